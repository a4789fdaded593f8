//! The top line. The state, the step and the solution get their room first.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::text::width;
use crate::tui::context::Remark;
use crate::tui::narrate::SearchPosition;
use crate::tui::painter::Painter;
use crate::tui::session::MazeFile;
use crate::tui::theme::Tone;

pub struct TopLine<'a> {
    pub file: &'a MazeFile,
    /// What follows the name: the first of these that fits.
    pub details: &'a [String],
    /// Playing, paused and so on.
    pub state: Remark,
    pub position: SearchPosition<'a>,
}

pub fn draw(painter: &mut Painter, area: Rect, TopLine { file, details, state: (tone, state), position }: TopLine) {
    let (theme, columns) = (painter.theme, usize::from(area.width));
    let position = position.fitted(columns.saturating_sub(width(&state) + 5));
    let dot = Span::styled(" · ", theme.tone(Tone::Dim));
    let mut right = Line::from_iter([Span::styled(state, theme.strong(tone)), dot, Span::raw(position)]);
    if right.width() < columns {
        right.push_span(" ");
        right = right.right_aligned();
    }

    let room = columns.saturating_sub(right.width() + 3);
    let name = file.title.as_ref().filter(|_| file.path.is_none()).unwrap_or(&file.name);
    let name = format!("{name}{}", if file.is_dirty { "*" } else { "" });
    match details.iter().find(|details| width(&name) + 3 + width(details) <= room) {
        Some(details) => draw_name(painter, area, &name, &format!(" · {details}")),
        None if width(&name) <= room => draw_name(painter, area, &name, ""),
        None => draw_name(painter, area, &tail(&name, room), ""),
    }
    painter.write(area, [right]);
}

/// The left part of the top line.
pub fn draw_name(painter: &mut Painter, area: Rect, name: &str, details: &str) {
    let name = Span::styled(name, painter.theme.strong(Tone::Plain));
    let details = Span::styled(details, painter.theme.tone(Tone::Dim));
    painter.write(area, [Line::from_iter([Span::raw(" "), name, details])]);
}

/// The end of `text`, in at most `room` columns.
fn tail(text: &str, room: usize) -> String {
    let first = text.char_indices().map(|(at, _)| at).find(|&at| width(&text[at..]) < room);
    first.filter(|_| room >= 4).map_or(String::new(), |at| format!("…{}", &text[at..]))
}
