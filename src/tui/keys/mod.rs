//! From keys to actions, and back to the names of keys.

mod action;
mod table;
mod untangle;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

pub use self::action::{Action, Edit, File, Look, Stride, Watch, Way};
use self::table::{GROUPS, Group, MOUSE};
pub use self::untangle::Untangler;

/// What the keys are talking to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Watch,
    Inspect,
    /// Watching, with a row of a pane selected.
    Pane,
    Edit,
    Menu,
    Roles,
    Ends,
    Generator,
    Page,
    Question,
    Prompt,
}

impl Mode {
    const ALL: [Mode; 11] = {
        use Mode::*;
        [Watch, Inspect, Pane, Edit, Menu, Roles, Ends, Generator, Page, Question, Prompt]
    };
}

const NAMED: &[(&str, KeyCode)] = &[
    ("Space", KeyCode::Char(' ')),
    ("←", KeyCode::Left),
    ("↓", KeyCode::Down),
    ("↑", KeyCode::Up),
    ("→", KeyCode::Right),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PgUp", KeyCode::PageUp),
    ("PgDn", KeyCode::PageDown),
    ("Tab", KeyCode::Tab),
    ("Enter", KeyCode::Enter),
    ("Esc", KeyCode::Esc),
    ("Backspace", KeyCode::Backspace),
];

fn name_of(key: KeyEvent) -> Option<String> {
    let named = NAMED.iter().position(|&(_, code)| code == key.code);
    Some(match (key.code, named) {
        (KeyCode::Char(letter), _) if key.modifiers == KeyModifiers::CONTROL => {
            format!("Ctrl-{}", letter.to_ascii_uppercase())
        }
        // Shift and an arrow is the capital of that arrow's letter.
        (_, Some(arrow @ 1..=4)) if key.modifiers == KeyModifiers::SHIFT => ["H", "J", "K", "L"][arrow - 1].into(),
        (_, Some(at)) => NAMED[at].0.into(),
        (KeyCode::Char(letter), _) => letter.into(),
        _ => return None,
    })
}

/// The key that the manual calls `name`: `n`, `Space`, `→`, `Ctrl-S`.
pub fn key_named(name: &str) -> Option<KeyEvent> {
    if let Some(&(_, code)) = NAMED.iter().find(|(known, _)| *known == name) {
        return Some(code.into());
    }
    Some(match name.strip_prefix("Ctrl-") {
        Some(letter) => KeyEvent::new(KeyCode::Char(letter.to_lowercase().parse().ok()?), KeyModifiers::CONTROL),
        None => KeyCode::Char(name.parse().ok()?).into(),
    })
}

fn keys_in(mode: Mode) -> impl Iterator<Item = &'static (&'static str, Action)> {
    let groups = GROUPS.iter().filter(move |group| group.modes.contains(&mode));
    groups.flat_map(|group| group.bindings).flat_map(|(keys, _)| *keys)
}

pub fn action(mode: Mode, key: KeyEvent) -> Option<Action> {
    let name = name_of(key)?;
    keys_in(mode).find(|(key, _)| *key == name).map(|&(_, action)| action)
}

/// The first key that does `action` in `mode`.
pub fn key_for(mode: Mode, action: Action) -> &'static str {
    keys_in(mode).find(|&&(_, bound)| bound == action).map_or("", |(key, _)| key)
}

/// A heading, and under it keys with what they do.
pub type Section = (&'static str, Vec<(Vec<&'static str>, &'static str)>);

fn section(group: &Group) -> Section {
    let rows = group.bindings.iter().map(|(keys, help)| (keys.iter().map(|&(key, _)| key).collect(), *help));
    (group.title, rows.collect())
}

/// All the keys, with those that work in `first` before the others.
pub fn sections(first: Mode) -> Vec<Section> {
    let mut groups: Vec<&Group> = GROUPS.iter().filter(|group| !group.title.is_empty()).collect();
    groups.sort_by_key(|group| !group.modes.contains(&first));
    let mut sections: Vec<Section> = groups.iter().map(|group| section(group)).collect();
    let mouse = MOUSE.iter().map(|&(gesture, help)| (vec![gesture], help)).collect();
    sections.insert(groups.partition_point(|group| group.modes.contains(&first)), ("Mouse", mouse));
    sections
}

/// Every key, as the Markdown tables of docs/keys.md.
pub fn manual() -> String {
    let mut text = String::new();
    for (title, rows) in sections(Mode::Watch) {
        text += &format!("\n## {title}\n\n| Keys | Do |\n|---|---|\n");
        for (keys, help) in rows {
            text += &format!("| `{}` | {help} |\n", keys.join("` `").replace('|', "\\|"));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_can_be_pressed_and_is_bound_once() {
        for mode in Mode::ALL {
            let mut seen = Vec::new();
            for &(name, bound) in keys_in(mode) {
                // A cursor takes the arrows from time.
                let is_shadowed = seen.contains(&name) && mode == Mode::Inspect;
                let pressed = action(mode, key_named(name).unwrap());
                assert!(is_shadowed || (!seen.contains(&name) && pressed == Some(bound)), "{name} in {mode:?}");
                seen.push(name);
            }
        }
    }
}
