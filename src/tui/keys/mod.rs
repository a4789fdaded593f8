//! From keys to actions, and from actions back to the names of keys.

mod action;
mod commands;
mod escape;
pub mod hints;
mod names;
mod table;

use crossterm::event::{KeyEvent, MouseEvent, MouseEventKind};

pub use self::action::{
    Action, Direction, EditAction, FileAction, QuizAction, ShapeKind, SolverAction, StepKind, TimeAction, ViewAction,
};
pub use self::commands::Command;
pub use self::escape::EscapeSplitter;
pub use self::hints::Hint;
pub use self::names::{is_from_input_method, key_named};
use self::table::{
    Binding, EDITING_HELP, GROUPS, Group, MAKING_HELP, MOUSE, QUIZ_HELP, WATCHING, WATCHING_HELP, WITH_MAZE,
};
pub use self::table::{Keymap, LESSON_HELP};
use crate::maze::Dir;
use crate::text::tr;

impl Group {
    /// Each name in it, with the keys of all the actions that have that name.
    fn rows(&self) -> impl Iterator<Item = (Vec<&'static str>, String)> + use<> {
        let keys = |same: &[Binding]| same.iter().flat_map(|&(keys, ..)| keys).copied().collect();
        self.bindings.chunk_by(|one, next| one.2 == next.2).map(move |same| (keys(same), tr!(same[0].2)))
    }
}

impl Keymap {
    fn groups(self) -> impl Iterator<Item = &'static Group> {
        GROUPS.iter().filter(move |group| group.keymaps.is_empty() || group.keymaps.contains(&self))
    }

    fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        self.groups().flat_map(|group| group.bindings)
    }

    fn action_named(self, name: &str) -> Option<Action> {
        self.bindings().find(|(keys, ..)| keys.contains(&name)).map(|&(_, action, _)| action)
    }

    pub fn action(self, key: KeyEvent) -> Option<Action> {
        self.action_named(&names::name_of(key)?)
    }

    /// The first key for `action` in this keymap.
    pub fn key_for(self, action: Action) -> &'static str {
        first_key(self.bindings(), action)
    }

    pub fn has_maze(self) -> bool {
        WITH_MAZE.contains(&self)
    }

    pub fn has_search(self) -> bool {
        WATCHING.contains(&self)
    }

    /// The rows of its help: some keys, and what they do. Those of `first` whose keys work here come first.
    pub fn help(self, first: &[Hint]) -> Vec<(String, String)> {
        let row = |&(actions, id): &Hint| {
            (actions.iter().map(|&action| self.key_for(action)).collect::<Vec<_>>().join(" "), tr!(id))
        };
        let is_usable = |(actions, _): &&Hint| self.action_named(self.key_for(actions[0])) == Some(actions[0]);
        let own: Vec<_> = match self {
            Keymap::Inspect => {
                let rows = [(hints::MOVE.0, "keys-cursor"), (&[Action::Escape], "keys-escape")];
                rows.iter().chain(WATCHING_HELP.iter().filter(is_usable)).map(row).collect()
            }
            Keymap::Making => MAKING_HELP.iter().map(row).collect(),
            _ if self.has_search() => WATCHING_HELP.iter().map(row).collect(),
            Keymap::Quiz => QUIZ_HELP.iter().map(row).collect(),
            Keymap::Edit => EDITING_HELP.iter().map(row).collect(),
            _ => {
                let named = self.groups().flat_map(|group| group.bindings.chunk_by(|one, next| one.2 == next.2));
                let first_keys = |same: &[Binding]| same.iter().map(|(keys, ..)| keys[0]).collect::<Vec<_>>().join(" ");
                named.map(|same| (first_keys(same), tr!(same[0].2))).collect()
            }
        };
        first.iter().filter(is_usable).map(row).chain(own).collect()
    }
}

fn first_key(mut bindings: impl Iterator<Item = &'static Binding>, action: Action) -> &'static str {
    bindings.find(|&&(_, bound, _)| bound == action).and_then(|(keys, ..)| keys.first()).unwrap_or(&"")
}

/// The first key for `action`, to name in a sentence.
pub fn key(action: Action) -> &'static str {
    first_key(GROUPS.iter().flat_map(|group| group.bindings), action)
}

/// What the wheel does over a list or a page.
pub fn scroll_action(mouse: MouseEvent) -> Option<Action> {
    match mouse.kind {
        MouseEventKind::ScrollUp => Some(Action::Move(Dir::Up)),
        MouseEventKind::ScrollDown => Some(Action::Move(Dir::Down)),
        _ => None,
    }
}

/// Every key, as the Markdown tables of docs/keys.md.
pub fn manual() -> String {
    let heading = |id| format!("\n## {}\n\n{}\n|---|---|\n", tr!(id), tr!("keys-manual-columns"));
    let mut text = String::new();
    for group in GROUPS.iter().filter(|group| !group.title.is_empty()) {
        text += &heading(group.title);
        for (keys, name) in group.rows() {
            let keys = if keys.is_empty() { key(Action::Commands).into() } else { keys.join("` `") };
            text += &format!("| `{}` | {name} |\n", keys.replace('|', "\\|"));
        }
    }
    text += &heading("keys-title-mouse");
    text.extend(MOUSE.iter().map(|&(gesture, name)| format!("| {} | {} |\n", tr!(gesture), tr!(name))));
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_can_be_pressed_and_is_bound_once() {
        for &keymap in GROUPS.iter().flat_map(|group| group.keymaps) {
            let mut seen = Vec::new();
            for &(keys, bound, _) in keymap.bindings() {
                for &name in keys {
                    // While inspecting, the arrows move the cursor and do not step.
                    let is_shadowed = seen.contains(&name) && keymap == Keymap::Inspect;
                    let pressed = keymap.action(key_named(name).unwrap());
                    assert!(is_shadowed || (!seen.contains(&name) && pressed == Some(bound)), "{name} in {keymap:?}");
                    seen.push(name);
                }
            }
        }
    }
}
