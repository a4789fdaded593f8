//! The maze itself, at any zoom.

mod colour;
mod dots;
mod monochrome;
mod rulers;
mod signs;

use ratatui::layout::Rect;

use self::colour::Surroundings;
use self::signs::stamp;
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
    let (Viewport { area, origin, rows, cols, .. }, size, is_labelled) =
        (shown, shown.cell_size(), scene.is_labelled());
    for (row, y) in (origin.row..origin.row + rows).zip((area.y..).step_by(size.height.into())) {
        for (col, x) in (origin.col..origin.col + cols).zip((area.x..).step_by(size.width.into())) {
            let look = scene.look(scene.grid().cell(Pos::new(row, col)));
            let around = Surroundings { is_labelled, is_odd: (row + col) % 2 == 1 };
            draw_cell(painter, Rect::new(x, y, size.width, size.height), &look, around);
        }
    }
}

#[inline]
fn draw_cell(painter: &mut Painter, place: Rect, look: &Look, around: Surroundings) {
    if painter.theme.paints() {
        colour::cell(painter.buffer, painter.theme.palette, place, look, around);
    } else {
        monochrome::cell(painter.buffer, painter.theme, place, look);
    }
}

/// One cell by itself, for the legend.
pub fn draw_sample(painter: &mut Painter, place: Rect, look: &Look) {
    draw_cell(painter, place, look, Surroundings::default());
}

pub fn draw_cursor(painter: &mut Painter, shown: Viewport, pos: Pos) {
    let Some(place) = shown.rect_of(pos) else { return };
    let (left, top, right, bottom) = (place.x, place.y, place.right() - 1, place.bottom() - 1);
    let holds_letter = matches!(painter.buffer[(left, top)].symbol(), "S" | "E");
    let signs: &[_] = match (place.width, place.height) {
        (1, _) => &[(left, top, '+')],
        (_, 1) if holds_letter => &[(right, top, ']')],
        (_, 1) => &[(left, top, '['), (right, top, ']')],
        _ => &[(left, top, '┏'), (right, top, '┓'), (left, bottom, '┗'), (right, bottom, '┛')],
    };
    for &(x, y, sign) in signs {
        stamp(painter, (x, y), sign, Tone::Lit);
    }
}

pub fn draw_breakpoint(painter: &mut Painter, shown: Viewport, pos: Pos) {
    let Some(place) = shown.rect_of(pos) else { return };
    let corner = (place.right() - 1, place.y);
    stamp(painter, corner, '●', Tone::Bad);
    if painter.theme.paints() {
        painter.buffer[corner].fg = theme::colour(painter.theme.palette.marker(Marker::Fault));
    }
}
