//! From keys to actions, and from actions back to the names of keys.

mod action;
mod escape;
pub mod hints;
mod names;
mod table;

use crossterm::event::{KeyEvent, MouseEvent, MouseEventKind};

pub use self::action::{Action, Direction, EditAction, FileAction, SolverAction, StepKind, TimeAction, ViewAction};
pub use self::escape::EscapeSplitter;
pub use self::hints::Hint;
pub use self::names::key_named;
pub use self::table::Keymap;
use self::table::{GROUPS, Group, MOUSE};
use crate::maze::Dir;
use crate::text::tr;

impl Group {
    fn keys(&self) -> impl Iterator<Item = &'static (&'static str, Action)> + use<> {
        self.bindings.iter().flat_map(|(keys, _)| *keys)
    }

    fn help(&self) -> Section {
        let row = |&(keys, id): &table::Binding| (keys.iter().map(|&(key, _)| key.into()).collect(), tr!(id));
        Section { title: tr!(self.title), rows: self.bindings.iter().map(row).collect() }
    }
}

impl Keymap {
    fn has(self, group: &Group) -> bool {
        group.keymaps.is_empty() || group.keymaps.contains(&self)
    }

    fn keys(self) -> impl Iterator<Item = &'static (&'static str, Action)> {
        GROUPS.iter().filter(move |group| self.has(group)).flat_map(Group::keys)
    }

    pub fn action(self, key: KeyEvent) -> Option<Action> {
        let name = names::name_of(key)?;
        self.keys().find(|(key, _)| *key == name).map(|&(_, action)| action)
    }

    /// The first key for `action` in this keymap.
    pub fn key_for(self, action: Action) -> &'static str {
        self.keys().find(|&&(_, bound)| bound == action).map_or("", |(key, _)| key)
    }

    /// The help for its first group of keys.
    pub fn own_help(self) -> Option<Section> {
        GROUPS.iter().find(|group| self.has(group)).map(Group::help)
    }

    /// The help for all keys: its own, then the mouse, then the others.
    pub fn help(self) -> Vec<Section> {
        let listed = GROUPS.iter().filter(|group| !group.title.is_empty());
        let (own, others): (Vec<&Group>, Vec<&Group>) = listed.partition(|group| self.has(group));
        let gestures = MOUSE.iter().map(|&(name, help)| (vec![tr!(name)], tr!(help)));
        let mouse = Section { title: tr!("keys-title-mouse"), rows: gestures.collect() };
        own.into_iter().map(Group::help).chain([mouse]).chain(others.into_iter().map(Group::help)).collect()
    }
}

/// The first key for `action`, to name in a sentence.
pub fn key(action: Action) -> &'static str {
    GROUPS.iter().flat_map(Group::keys).find(|&&(_, bound)| bound == action).map_or("", |(key, _)| key)
}

/// What the wheel does over a list or a page.
pub fn scroll_action(mouse: MouseEvent) -> Option<Action> {
    match mouse.kind {
        MouseEventKind::ScrollUp => Some(Action::Move(Dir::Up)),
        MouseEventKind::ScrollDown => Some(Action::Move(Dir::Down)),
        _ => None,
    }
}

/// One part of the help.
pub struct Section {
    pub title: String,
    /// Keys, and what they do.
    pub rows: Vec<(Vec<String>, String)>,
}

/// Every key, as the Markdown tables of docs/keys.md.
pub fn manual() -> String {
    let mut text = String::new();
    for Section { title, rows } in Keymap::Watch.help() {
        text += &format!("\n## {title}\n\n{}\n|---|---|\n", tr!("keys-manual-columns"));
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
        for &keymap in GROUPS.iter().flat_map(|group| group.keymaps) {
            let mut seen = Vec::new();
            for &(name, bound) in keymap.keys() {
                // While inspecting, the arrows move the cursor and do not step.
                let is_shadowed = seen.contains(&name) && keymap == Keymap::Inspect;
                let pressed = keymap.action(key_named(name).unwrap());
                assert!(is_shadowed || (!seen.contains(&name) && pressed == Some(bound)), "{name} in {keymap:?}");
                seen.push(name);
            }
        }
    }
}
