//! Drawing: one file for each pane. Nothing here changes the state, and the work for a frame depends
//! on the size of the terminal alone.

mod code;
mod counters;
mod editor;
mod footer;
pub mod front;
mod legend;
mod maze;
mod message;
mod page;
mod popup;
mod solutions;
pub mod stack;
mod top;
pub mod tree;
mod versus;

use std::ops::Range;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

pub use self::maze::scene;
pub use self::page::extent as page_extent;
pub use self::top::caption;
use super::app::App;
use super::layout::{cut_left, cut_top};
use super::theme::{Theme, Tone};
use crate::text::printable;

pub fn draw(app: &App, frame: &mut Frame) {
    let buffer = frame.buffer_mut();
    if let Some(front) = &app.front {
        front::draw(app, front, buffer);
    } else {
        top::draw(app, buffer);
        maze::draw(app, buffer);
        legend::draw(app, buffer);
        message::draw(app, buffer);
        if app.session.editor.is_some() {
            editor::draw(app, buffer);
        } else {
            for pane in [code::draw, tree::draw, stack::draw, solutions::draw, counters::draw, versus::draw] {
                pane(app, buffer);
            }
        }
    }
    footer::draw(app, buffer);
    if let Some(cursor) = app.popup.as_ref().and_then(|popup| popup::draw(app, popup, buffer)) {
        frame.set_cursor_position(cursor);
    }
}

/// Writes `lines` down `area`. One that is too long ends in `…`, so that a cut number cannot pass for a whole one.
fn write<'a>(buffer: &mut Buffer, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
    for (row, line) in area.rows().zip(lines).filter(|(row, _)| row.width > 0) {
        // The screen's own signs are each one column wide, which spares the search for graphemes.
        let is_simple = |letter| matches!(letter, ' '..='~' | '·' | '×' | '←'..='↓' | '─'..='◆' | '★' | '✓' | '✗');
        let is_cut = if line.alignment.is_none() && line.spans.iter().all(|span| span.content.chars().all(is_simple)) {
            let mut letters = line
                .spans
                .iter()
                .flat_map(|span| span.content.chars().map(|letter| (letter, line.style.patch(span.style))));
            row.positions()
                .zip(&mut letters)
                .for_each(|(at, (letter, style))| _ = buffer[at].set_char(letter).set_style(style));
            letters.any(|(letter, _)| !matches!(letter, ' ' | '─'))
        } else {
            (&line).render(row, buffer);
            line.to_string().trim_end_matches([' ', '─']).width() > usize::from(row.width)
        };
        if is_cut {
            buffer[(row.right() - 1, row.y)].set_char('…');
        }
    }
}

/// Keeps at most `rows` of `lines`, and says so at the end of the last if there were more.
fn cut_to(lines: &mut Vec<Line>, rows: usize) {
    if lines.drain(rows.min(lines.len())..).next().is_some() {
        lines.last_mut().into_iter().for_each(|last| last.push_span("…"));
    }
}

/// `text`, made safe to show, in lines of at most `width`.
fn wrapped(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = text.lines().map(printable).flat_map(|line| {
        textwrap::wrap(&line, usize::from(width.max(1))).into_iter().map(String::from).collect::<Vec<_>>()
    });
    lines.map(|line| Line::styled(line, style)).collect()
}

/// The rows of a pane, under its title.
fn body(mut pane: Rect) -> Rect {
    cut_top(&mut pane, 1);
    cut_left(&mut pane, 1);
    pane
}

/// Draws a pane's title on a rule, and gives its body. The pane that has the keys stands out.
fn titled(buffer: &mut Buffer, theme: Theme, pane: Rect, title: &str, has_keys: bool) -> Rect {
    let style = if has_keys { theme.selected(Tone::Lit) } else { theme.strong(Tone::Info) };
    let rule = "─".repeat(usize::from(pane.width));
    let spans = [Span::raw(" "), Span::styled(title, style), Span::raw(" "), Span::styled(rule, theme.tone(Tone::Dim))];
    write(buffer, Rect { width: pane.width.saturating_sub(1), ..pane }, [Line::from_iter(spans)]);
    body(pane)
}

/// The row of a pane's body that is at `at`.
pub fn row_at(pane: Rect, at: Position) -> Option<usize> {
    body(pane).contains(at).then(|| usize::from(at.y - body(pane).y))
}

/// Which of `rows` a pane shows: the last ones, or as near to those as keeps `selected` in view.
pub fn window(rows: usize, selected: Option<usize>, pane: Rect) -> Range<usize> {
    let shown = usize::from(body(pane).height).min(rows);
    let first = (rows - shown).min(selected.map_or(rows, |at| at.saturating_sub(shown / 3)));
    first..first + shown
}
