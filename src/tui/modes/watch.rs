//! The usual mode: the keys move through time.

use super::behaviour::ModeBehaviour;
use super::making::SOLVE;
use super::search::Focus;
use crate::maze::Pos;
use crate::tui::context::Context;
use crate::tui::effect::{Effect, Response};
use crate::tui::keys::Direction::{Back, Forward};
use crate::tui::keys::hints::{CANCEL, COMMANDS, HELP, QUIT, play_or_pause};
use crate::tui::keys::{Action, Hint, Keymap, StepKind, TimeAction};
use crate::tui::session::Session;

const STEP: Hint = (
    &[Action::Time(TimeAction::Step(StepKind::Event, Back)), Action::Time(TimeAction::Step(StepKind::Event, Forward))],
    "hint-step",
);
const NEXT: Hint = (&[Action::Time(TimeAction::Step(StepKind::Solution, Forward))], "hint-next-solution");
const PARTING: Hint = (&[Action::Parting], "hint-parting");
const EDIT: Hint = (&[Action::StartEditing], "hint-edit");

#[derive(Default)]
pub struct Watch {
    /// A cell that was clicked. The message area describes it.
    pub clicked: Option<Pos>,
}

impl ModeBehaviour for Watch {
    fn keymap(&self) -> Keymap {
        Keymap::Watch
    }

    fn hints(&self, session: &Session) -> Vec<Hint> {
        if session.player.is_seeking() {
            return vec![CANCEL, HELP, QUIT];
        }
        let jump = match session.player.mistaken_side() {
            _ if session.player.making().is_some() => SOLVE,
            Some(_) => PARTING,
            None => NEXT,
        };
        vec![play_or_pause(session.player.is_playing), STEP, jump, EDIT, COMMANDS, HELP, QUIT]
    }

    /// Each Esc ends one more thing.
    fn update(&mut self, action: Action, session: &mut Session, _: &mut Context) -> Response {
        match action {
            Action::Escape if self.clicked.is_some() => self.clicked = None,
            Action::Escape if session.player.is_playing => session.player.halt(),
            Action::Escape if session.view.shows_heat => session.view.shows_heat = false,
            Action::Escape => session.open.file.note = None,
            _ => {}
        }
        Ok(Effect::None)
    }

    fn takes_escape(&self) -> bool {
        true
    }

    fn focus(&self, _: &Session) -> Focus<'_> {
        Focus { cursor: self.clicked, is_followed: false, selection: None }
    }
}
