//! The solver's code, with the line that made the latest event lit. For a replay, the verdict.

use ratatui::layout::{Rect, Size};

use crate::check::Ending;
use crate::pane::{Room, code};
use crate::solver::ListingLine;
use crate::text::tr;
use crate::tui::context::as_sentence;
use crate::tui::painter::{Painter, cut_to, wrapped};
use crate::tui::theme::Tone;

pub const VERDICT_ROWS: u16 = 7;

/// The size at which all of `listing` shows.
pub fn size(listing: &[ListingLine]) -> Size {
    let Room { rows, columns } = code::room(listing);
    Size::new(columns as u16, rows)
}

pub fn draw(painter: &mut Painter, pane: Rect, listing: &[ListingLine]) {
    painter.write_rows(pane, code::rows(listing, Room { rows: pane.height, columns: usize::from(pane.width) - 1 }));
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
