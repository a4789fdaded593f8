//! The solver's code, with the line that made the latest event lit. For a replay, the verdict.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::check::Ending;
use crate::solver::ListingLine;
use crate::text::{tr, width};
use crate::tui::context::as_sentence;
use crate::tui::layout::first_rows;
use crate::tui::painter::{Painter, cut_to, padded, wrapped};
use crate::tui::theme::Tone;

pub const VERDICT_ROWS: u16 = 7;
/// The columns before each line, for the pointer.
const GUTTER: usize = 2;

/// The room in which all of `code` shows.
pub fn size(code: &[ListingLine]) -> Size {
    let widest = code.iter().map(|line| width(&line.text)).max().unwrap_or(0);
    Size::new((GUTTER + widest) as u16, code.len() as u16)
}

/// Code that is too long for the pane keeps its first line, which names the function. The rest scrolls to the lit line.
pub fn draw(painter: &mut Painter, pane: Rect, code: &[ListingLine]) {
    let (theme, Some((first, rest))) = (painter.theme, code.split_first()) else { return };
    let rows = first_rows(pane.height - 1, rest.len(), rest.iter().position(|line| line.is_lit).unwrap_or(0));
    let has_more = |at| (at == rows.start && at > 0) || (at + 1 == rows.end && rows.end < rest.len());
    let shown = std::iter::once((first, false)).chain(rows.clone().map(|at| (&rest[at], has_more(at))));
    let lines = shown.map(|(ListingLine { text, is_lit, is_changed }, has_more)| {
        let tone = if *is_changed {
            Tone::Bad
        } else if *is_lit {
            Tone::Accent
        } else {
            Tone::Plain
        };
        if *is_lit {
            Line::styled(padded(&format!("▶ {text}"), usize::from(pane.width) - 1), theme.selected(tone))
        } else {
            Line::styled(format!("{} {text}", if has_more { '┊' } else { ' ' }), theme.tone(tone))
        }
    });
    painter.write(pane, lines);
}

pub fn draw_verdict(painter: &mut Painter, pane: Rect, ending: &Ending, is_done: bool) {
    let area = painter.title(pane, &tr!("verdict-title"), false);
    // At the end, the full verdict is the sentence under the maze.
    let text = match (is_done, ending.right) {
        (false, _) => as_sentence(&ending.sentence),
        (true, true) => tr!("verdict-right"),
        (true, false) => tr!("verdict-wrong"),
    };
    let style = painter.theme.tone(if ending.right { Tone::Good } else { Tone::Bad });
    let mut lines = wrapped(&text, area.width.saturating_sub(1), style);
    cut_to(&mut lines, area.height.into());
    painter.write(area, lines);
}
