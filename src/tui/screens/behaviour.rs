//! What a screen must do.

use crossterm::event::MouseEvent;

use crate::maze::Pos;
use crate::tui::context::Context;
use crate::tui::effect::Response;
use crate::tui::keys::{Action, Hint, Keymap};
use crate::tui::painter::Painter;

pub trait ScreenBehaviour {
    fn keymap(&self) -> Keymap;

    fn hints(&self) -> Vec<Hint>;

    /// The rows that it adds to the help of its keymap.
    fn help_rows(&self) -> &'static [Hint] {
        &[]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response;

    fn mouse(&mut self, mouse: MouseEvent, context: &mut Context) -> Response;

    /// Moves the cursor, if there is one.
    fn put_cursor(&mut self, _pos: Pos) {}

    /// Lets time pass, and lays out the next frame. It is called before each input and each frame.
    fn refresh(&mut self, context: &mut Context);

    /// Draws all but the footer.
    fn draw(&self, painter: &mut Painter, context: &Context);
}
