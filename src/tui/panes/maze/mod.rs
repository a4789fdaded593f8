//! The maze itself, at any zoom.

mod colour;
mod dots;
mod monochrome;
mod rulers;
mod signs;

use ratatui::layout::Rect;

use self::signs::{first_whole_row, stamp};
use crate::maze::Pos;
use crate::picture::{Look, Marker, Scene};
use crate::tui::overview::Summaries;
use crate::tui::painter::Painter;
use crate::tui::theme::{self, Tone};
use crate::tui::viewport::Viewport;

pub fn draw(painter: &mut Painter, shown: Viewport, scene: &Scene, summaries: Option<Summaries>, has_rulers: bool) {
    if shown.area.is_empty() {
        return;
    }
    match shown.zoom.cell_height() {
        Some(_) => draw_cells(painter, shown, scene),
        None => dots::draw(painter, shown, scene, summaries),
    }
    if has_rulers {
        rulers::draw(painter, shown, scene.grid());
    }
}

fn draw_cells(painter: &mut Painter, shown: Viewport, scene: &Scene) {
    let (Viewport { area, origin, rows, cols, .. }, size) = (shown, shown.cell_size());
    let cells_in = |row| (origin.col..origin.col + cols).map(move |col| scene.grid().cell(Pos::new(row, col)));
    // Numbers are written only if all of them stand apart. Otherwise the shades of the marks show the depths.
    let greatest = scene.greatest_label((origin.row..origin.row + rows).flat_map(cells_in));
    let has_labels = greatest.max(10).ilog10() + 1 < u32::from(size.width);
    for (row, y) in (origin.row..origin.row + rows).zip((area.y..).step_by(size.height.into())) {
        for (cell, x) in cells_in(row).zip((area.x..).step_by(size.width.into())) {
            let mut look = scene.look(cell);
            look.label = look.label.filter(|_| has_labels);
            draw_sample(painter, Rect::new(x, y, size.width, size.height), &look);
        }
    }
    if painter.theme.paints() && shown.zoom.is_lowered() {
        colour::end_half_way(painter.buffer, Rect { y: area.bottom() - 1, height: 1, ..area });
    }
}

/// Draws one cell, of the maze or of a legend.
#[inline]
pub fn draw_sample(painter: &mut Painter, place: Rect, look: &Look) {
    // A narrow screen can cut a legend's sample down to less than a cell.
    if place.width < 2 || place.height == 0 {
        return;
    }
    if painter.theme.paints() {
        colour::cell(painter.buffer, painter.theme.palette, place, look);
    } else {
        monochrome::cell(painter.buffer, painter.theme, place, look);
    }
}

pub fn draw_cursor(painter: &mut Painter, shown: Viewport, pos: Pos) {
    let Some(place) = shown.rect_of(pos) else { return };
    let (left, top, right, bottom) = (place.x, first_whole_row(place), place.right() - 1, place.bottom() - 1);
    let holds_letter = matches!(painter.buffer[(left, top)].symbol(), "S" | "E");
    let signs: &[_] = match place.width {
        1 => &[(left, top, '+')],
        _ if top < bottom => &[(left, top, '┏'), (right, top, '┓'), (left, bottom, '┗'), (right, bottom, '┛')],
        _ if holds_letter => &[(right, top, ']')],
        _ => &[(left, top, '['), (right, top, ']')],
    };
    for &(x, y, sign) in signs {
        stamp(painter, (x, y), sign, Tone::Lit);
    }
}

pub fn draw_breakpoint(painter: &mut Painter, shown: Viewport, pos: Pos) {
    let Some(place) = shown.rect_of(pos) else { return };
    let corner = (place.right() - 1, first_whole_row(place));
    stamp(painter, corner, '●', Tone::Bad);
    if painter.theme.paints() {
        painter.buffer[corner].fg = theme::colour(painter.theme.palette.marker(Marker::Fault));
    }
}
