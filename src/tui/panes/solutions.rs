//! The solutions so far, with the shortest starred.

use ratatui::buffer::Buffer;
use ratatui::text::Line;

use super::{titled, window, wrapped, write};
use crate::tui::app::App;
use crate::tui::session::Focus;
use crate::tui::theme::Tone;

pub fn draw(app: &App, buffer: &mut Buffer) {
    let (theme, session, pane) = (app.settings.theme, &app.session, app.layout.solutions);
    let latest = session.listed(usize::from(pane.height));
    let (listed, selected, has_keys) = match &session.focus {
        Focus::Solution(listed, selected) => (listed, *selected, true),
        _ => (&latest, None, false),
    };
    let area = titled(buffer, theme, pane, "solutions", has_keys);
    if listed.is_empty() {
        let text = if app.step().is_relative() { "leapt over" } else { "none yet" };
        return write(buffer, area, wrapped(text, area.width, theme.tone(Tone::Dim)));
    }
    let rows = window(listed.len(), selected, pane);
    let moves_width = listed[rows.clone()].iter().map(|row| row.moves.to_string().len()).max().unwrap_or(0);
    let room = usize::from(area.width).saturating_sub(moves_width + 4);
    let labels: Vec<String> =
        listed[rows.clone()].iter().map(|row| label(row.number.fitted(usize::MAX), room)).collect();
    let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let unit = if width + " moves".len() <= room { " moves" } else { "" };
    let lines = rows.zip(labels).map(|(at, label)| {
        let (star, tone) = if listed[at].is_shortest { (" ★", Tone::Good) } else { ("", Tone::Plain) };
        let style = if selected == Some(at) { theme.selected(Tone::Lit) } else { theme.tone(tone) };
        Line::styled(format!("{label:>width$}: {:>moves_width$}{unit}{star}", listed[at].moves), style)
    });
    write(buffer, area, lines);
}

/// Neighbours differ in their last digits, so those are what a long number keeps.
fn label(number: String, room: usize) -> String {
    if number.len() <= room.max(2) { number } else { format!("…{}", &number[number.len() + 1 - room.max(2)..]) }
}
