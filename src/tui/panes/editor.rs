//! The pane beside the editor: where the cursor is, and the editor's keys.

use ratatui::buffer::Buffer;

use super::page::key_lines;
use super::{titled, write};
use crate::tui::app::App;
use crate::tui::keys::{self, Mode};

pub fn draw(app: &App, buffer: &mut Buffer) {
    let Some(editor) = &app.session.editor else { return };
    let title = format!("cursor {}", app.settings.coords.show(editor.cursor));
    let area = titled(buffer, app.settings.theme, app.layout.panel, &title, false);
    let (_, rows) = &keys::sections(Mode::Edit)[0];
    // The first row is the arrows, which need no telling.
    write(buffer, area, key_lines(app.settings.theme, &rows[1..], 7));
}
