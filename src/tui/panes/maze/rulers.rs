//! The row and column numbers, and arrows where the maze goes on past the view.

use super::signs::{middle_row, stamp};
use crate::maze::{Grid, Pos};
use crate::picture::ruler_steps;
use crate::tui::layout::ruler_width;
use crate::tui::painter::Painter;
use crate::tui::theme::Tone;
use crate::tui::viewport::Viewport;

/// The least of 1, 2, 5, 10, 20… that is at least `cells`.
fn round_step(cells: usize) -> usize {
    ruler_steps().find(|&step| step >= cells).unwrap_or(cells)
}

pub fn draw(painter: &mut Painter, shown: Viewport, grid: &Grid) {
    let (base, style) = (painter.coords.base(), painter.theme.tone(Tone::Dim));
    let (area, origin, margin) = (shown.area, shown.origin, ruler_width(grid));
    // The cells that so many characters span, rounded up.
    let spanned = |chars: usize, cells: usize, extent: u16| (chars * cells).div_ceil(usize::from(extent));
    let marks = |first: usize, count: usize, step: usize| {
        ((first + base).next_multiple_of(step)..first + base + count)
            .step_by(step)
            .map(move |number| (number, number - base))
    };

    let rows_apart = if shown.zoom.cell_height().is_some() { 1 } else { 2 };
    for (number, row) in marks(origin.row, shown.rows, round_step(spanned(rows_apart, shown.rows, area.height))) {
        if let Some(place) = shown.rect_of(Pos::new(row, origin.col)) {
            let text = format!("{number:>0$}", usize::from(margin - 1));
            painter.buffer.set_string(area.x - margin, middle_row(place), text, style);
        }
    }
    let digits = (origin.col + shown.cols - 1 + base).max(1).ilog10() as usize + 1;
    for (number, col) in marks(origin.col, shown.cols, round_step(spanned(digits + 1, shown.cols, area.width))) {
        let (text, place) = (number.to_string(), shown.rect_of(Pos::new(origin.row, col)));
        let x = place.map(|place| place.x + place.width.saturating_sub(text.len() as u16) / 2);
        if let Some(x) = x.filter(|x| x + text.len() as u16 <= area.right()) {
            painter.buffer.set_string(x, area.y - 1, text, style);
        }
    }

    let (middle, last_row) = (area.x + area.width / 2, area.bottom() - 1);
    let (centre, last_col) = (area.y + area.height / 2, area.right() - 1);
    let beyond = [
        (origin.row > 0, middle, area.y, '↑'),
        (origin.row + shown.rows < grid.rows(), middle, last_row, '↓'),
        (origin.col > 0, area.x, centre, '←'),
        (origin.col + shown.cols < grid.cols(), last_col, centre, '→'),
    ];
    beyond.into_iter().filter(|side| side.0).for_each(|(_, x, y, arrow)| stamp(painter, (x, y), arrow, Tone::Plain));
}
