//! Side by side: the code round the line in which a mistaken solver differs from the right one.

use ratatui::layout::Rect;

use crate::pane::{Room, code};
use crate::solver::ListingLine;
use crate::tui::painter::Painter;
use crate::tui::theme::Tone;

/// Draws one side's `listing`. `mistaken` is the listing of the side that has the mistake.
pub fn draw(painter: &mut Painter, pane: Rect, mut listing: Vec<ListingLine>, mistaken: &[ListingLine]) {
    let changed = mistaken.iter().position(|line| line.is_changed).unwrap_or(0);
    let is_mistaken = listing == mistaken;
    // The other side may be any solver. Only the same code has a line to compare.
    let has_twin = listing.first().map(|line| &line.text) == mistaken.first().map(|line| &line.text);
    let (sign, tone) = if is_mistaken { ('✗', Tone::Bad) } else { ('✓', Tone::Good) };
    let marked = listing.get_mut(changed).filter(|_| has_twin).map(|line| line.text = format!("{} {sign}", line.text));

    let room = Room { rows: listing.len() as u16, columns: usize::from(pane.width).saturating_sub(1) };
    let mut rows = code::rows(&listing, room);
    if marked.is_some() {
        rows[changed].iter_mut().for_each(|phrase| phrase.tone = tone);
    }
    let shown = usize::from(pane.height).min(rows.len());
    let first = changed.saturating_sub(shown / 2).min(rows.len() - shown);
    painter.write_rows(pane, rows.split_off(first));
}
