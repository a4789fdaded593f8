//! The cursor that the arrow keys move over the maze.

use super::search::Focus;
use crate::maze::Pos;
use crate::tui::context::Context;
use crate::tui::dialogs::Prompt;
use crate::tui::effect::Effect;
use crate::tui::keys::Action;
use crate::tui::session::Session;
use crate::tui::viewport::moved;

#[derive(Clone, Copy)]
pub struct Cursor(pub Pos);

impl Cursor {
    /// Applies the keys that move it. After any key, the view follows it again.
    pub fn update(&mut self, action: Action, session: &mut Session, context: &Context) -> Effect {
        let (maze, view) = (session.open.maze(), &mut session.view);
        view.is_panned = false;
        match action {
            Action::GoToCell => return Effect::show(Prompt::for_cell(maze, context.settings.coords)),
            Action::Move(dir) => self.0 = moved(maze, self.0, dir, view.zoom().cells_per_dot()),
            _ => {}
        }
        Effect::None
    }

    pub fn focus(self) -> Focus<'static> {
        Focus { cursor: Some(self.0), is_followed: true, selection: None }
    }
}
