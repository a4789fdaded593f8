//! Inspecting: the arrow keys move a cursor, and the message area describes its cell.

use super::behaviour::ModeBehaviour;
use super::search::Focus;
use crate::maze::Pos;
use crate::tui::context::Context;
use crate::tui::dialogs::Prompt;
use crate::tui::effect::{Effect, Response};
use crate::tui::keys::hints::{BACK, COMMANDS, HELP, MOVE, play_or_pause};
use crate::tui::keys::{Action, Hint, Keymap, TimeAction};
use crate::tui::session::Session;
use crate::tui::viewport::moved;

const BREAKPOINT: Hint = (&[Action::Time(TimeAction::Breakpoint)], "hint-breakpoint");

pub struct Inspect {
    pub cursor: Pos,
}

impl ModeBehaviour for Inspect {
    fn keymap(&self) -> Keymap {
        Keymap::Inspect
    }

    fn hints(&self, session: &Session) -> Vec<Hint> {
        vec![MOVE, BREAKPOINT, play_or_pause(session.player.is_playing), BACK, COMMANDS, HELP]
    }

    fn update(&mut self, action: Action, session: &mut Session, context: &mut Context) -> Response {
        let maze = session.open.maze();
        match action {
            Action::GoToCell => return Ok(Effect::show(Prompt::for_cell(maze, context.settings.coords))),
            Action::Move(dir) => self.cursor = moved(maze, self.cursor, dir, session.view.zoom().cells_per_dot()),
            _ => {}
        }
        session.view.is_panned = false;
        Ok(Effect::None)
    }

    fn focus(&self, _: &Session) -> Focus<'_> {
        Focus { cursor: Some(self.cursor), is_followed: true, selection: None }
    }

    fn put_cursor(&mut self, pos: Pos) -> bool {
        self.cursor = pos;
        true
    }
}
