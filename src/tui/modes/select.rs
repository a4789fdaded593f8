//! Selecting: the up and down keys move through the rows of one pane.

use crossterm::event::MouseEvent;
use ratatui::layout::Position;

use super::behaviour::ModeBehaviour;
use super::search::Focus;
use super::selection::Selection;
use crate::tui::context::Context;
use crate::tui::effect::{Effect, Response};
use crate::tui::keys::hints::{BACK, CHOOSE, COMMANDS, HELP, QUIT};
use crate::tui::keys::{self, Action, Direction, Hint, Keymap};
use crate::tui::session::Session;

pub struct Select(pub Selection);

impl ModeBehaviour for Select {
    fn keymap(&self) -> Keymap {
        Keymap::Select
    }

    fn hints(&self, _: &Session) -> Vec<Hint> {
        vec![CHOOSE, (&[Action::Switch], "hint-next-pane"), BACK, COMMANDS, HELP, QUIT]
    }

    fn update(&mut self, action: Action, session: &mut Session, _: &mut Context) -> Response {
        if let Action::Move(dir) = action {
            self.0.move_by(Direction::of(dir), session);
            session.view.is_panned = false;
        }
        Ok(Effect::None)
    }

    fn focus(&self, session: &Session) -> Focus<'_> {
        let cell = self.0.cell(session.player.lead().solver(), &session.tree);
        Focus { cursor: cell.map(|cell| session.open.maze().pos(cell)), is_followed: true, selection: Some(&self.0) }
    }

    /// Away from the maze, the wheel moves the selection.
    fn mouse(&mut self, mouse: MouseEvent, session: &mut Session, context: &mut Context) -> Option<Response> {
        let at = Position::new(mouse.column, mouse.row);
        let is_on_maze = session.view.layout.boards.iter().any(|board| board.room.contains(at));
        Some(self.update(keys::scroll_action(mouse).filter(|_| !is_on_maze)?, session, context))
    }
}
