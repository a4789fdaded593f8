//! The frame round a dialog.

use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use crate::text::is_wide;
use crate::tui::layout::bars;
use crate::tui::painter::Painter;
use crate::tui::theme::Tone;

const WIDTH: u16 = 56;

/// The frame and its padding. A tiny screen has no room for them.
fn margin(middle: Rect) -> Margin {
    if middle.height >= 6 && middle.width >= 20 { Margin::new(2, 1) } else { Margin::new(0, 0) }
}

/// The most that a dialog can hold.
pub fn room(screen: Rect) -> Rect {
    let middle = bars(screen).middle;
    middle.inner(margin(middle))
}

/// The usual width of a dialog's text.
pub fn width(screen: Rect) -> u16 {
    WIDTH.min(room(screen).width)
}

/// Clears and frames the middle of the screen, and gives the inside.
pub fn draw(painter: &mut Painter, screen: Rect, title: &str, width: u16, height: u16) -> Rect {
    let (theme, middle) = (painter.theme, bars(screen).middle);
    let margin = margin(middle);
    let (width, height) = (width.saturating_add(2 * margin.horizontal), height.saturating_add(2 * margin.vertical));
    let outer = middle.centered(Constraint::Length(width), Constraint::Length(height));
    Clear.render(outer, painter.buffer);
    // A wide character just outside would cover the frame's left edge.
    for row in outer.rows().filter(|row| row.x > screen.x) {
        let outside = &mut painter.buffer[(row.x - 1, row.y)];
        if outside.symbol().starts_with(is_wide) {
            outside.set_char(' ');
        }
    }
    if margin.vertical > 0 {
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(theme.tone(Tone::Info));
        block.title(Span::styled(format!(" {title} "), theme.strong(Tone::Info))).render(outer, painter.buffer);
    }
    outer.inner(margin)
}

/// Draws `lines` in a frame of the usual width. Gives the place on the screen of `cursor`, a row and a column in them.
pub fn draw_lines(
    painter: &mut Painter,
    screen: Rect,
    title: &str,
    lines: Vec<Line>,
    cursor: Option<(usize, usize)>,
) -> Option<Position> {
    let area = draw(painter, screen, title, width(screen), lines.len().try_into().unwrap_or(u16::MAX));
    // On a short screen the end matters most: it has the keys, or what is typed.
    let skipped = lines.len().saturating_sub(usize::from(area.height));
    painter.write(area, lines.into_iter().skip(skipped));
    let (row, col) = cursor?;
    Some(Position::new(area.x + col as u16, area.y + row.checked_sub(skipped)? as u16)).filter(|&at| area.contains(at))
}
