//! The pane beside the editor: where the cursor is, and the editor's keys.

use ratatui::layout::Rect;

use crate::maze::Pos;
use crate::text::tr;
use crate::tui::keys::Keymap;
use crate::tui::painter::{Painter, key_lines};

pub fn draw(painter: &mut Painter, pane: Rect, cursor: Pos) {
    let area = painter.title(pane, &tr!("edit-cursor-title", cell = painter.coords.show(cursor)), false);
    if let Some(help) = Keymap::Edit.own_help().filter(|_| !area.is_empty()) {
        // The first row is the arrow keys, which need no help.
        painter.write(area, key_lines(painter.theme, &help.rows[1..], 7));
    }
}
