//! Inspecting: the arrow keys move a cursor, and the message area describes its cell.

use super::behaviour::ModeBehaviour;
use super::cursor::Cursor;
use super::search::Focus;
use crate::tui::context::Context;
use crate::tui::effect::Response;
use crate::tui::keys::hints::{BACK, COMMANDS, HELP, MOVE, play_or_pause};
use crate::tui::keys::{Action, Hint, Keymap, TimeAction};
use crate::tui::session::Session;

const BREAKPOINT: Hint = (&[Action::Time(TimeAction::Breakpoint)], "hint-breakpoint");

pub struct Inspect(pub Cursor);

impl ModeBehaviour for Inspect {
    fn keymap(&self) -> Keymap {
        Keymap::Inspect
    }

    fn hints(&self, session: &Session) -> Vec<Hint> {
        vec![MOVE, BREAKPOINT, play_or_pause(session.player.is_playing), BACK, COMMANDS, HELP]
    }

    fn update(&mut self, action: Action, session: &mut Session, context: &mut Context) -> Response {
        Ok(self.0.update(action, session, context))
    }

    fn focus(&self, _: &Session) -> Focus<'_> {
        self.0.focus()
    }

    fn cursor(&mut self) -> Option<&mut Cursor> {
        Some(&mut self.0)
    }
}
