//! What a mode must do. Unless it says otherwise, a mode shows the search with all its panes.

use crossterm::event::MouseEvent;

use super::cursor::Cursor;
use super::search::{self, Focus};
use crate::picture::Scene;
use crate::tui::context::Context;
use crate::tui::effect::Response;
use crate::tui::keys::{Action, Hint, Keymap};
use crate::tui::narrate::SearchPosition;
use crate::tui::painter::Painter;
use crate::tui::session::Session;

pub trait ModeBehaviour {
    fn keymap(&self) -> Keymap;

    fn hints(&self, session: &Session) -> Vec<Hint>;

    /// Applies an action that the modes do not share.
    fn update(&mut self, action: Action, session: &mut Session, context: &mut Context) -> Response;

    /// Its cursor and its selection.
    fn focus(&self, session: &Session) -> Focus<'_>;

    /// The cursor that the arrow keys move, if the mode has one.
    fn cursor(&mut self) -> Option<&mut Cursor> {
        None
    }

    /// `None` leaves the event to the view.
    fn mouse(&mut self, _mouse: MouseEvent, _session: &mut Session, _context: &mut Context) -> Option<Response> {
        None
    }

    /// Whether Esc is for the mode itself now. If not, Esc ends the mode.
    fn takes_escape(&self) -> bool {
        false
    }

    /// Called when another mode takes its place.
    fn leave(&mut self, _session: &mut Session) {}

    /// Updates the caches and the layout for the next frame.
    fn arrange(&self, session: &mut Session, context: &Context) {
        let Focus { cursor, is_followed, .. } = self.focus(session);
        search::arrange(session, cursor, is_followed, context);
    }

    /// The step and the solution to report.
    fn position<'a>(&self, session: &'a Session) -> SearchPosition<'a> {
        search::position(session)
    }

    /// What there is to see on one side's maze.
    fn scene<'a>(&self, session: &'a Session, side: usize) -> Scene<'a> {
        search::scene(session, side, self.focus(session).selection)
    }

    fn draw(&self, painter: &mut Painter, session: &Session, context: &Context) {
        search::draw(painter, session, self.focus(session), context);
    }
}
