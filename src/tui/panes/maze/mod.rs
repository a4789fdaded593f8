//! The maze itself, at any zoom.

mod colour;
mod dots;
mod edge;
mod monochrome;
mod rulers;
mod signs;
mod thin;
mod writing;

use std::ops::Range;

use ratatui::layout::{Rect, Size};

use self::signs::{first_whole_row, stamp};
use crate::maze::{DirSet, Pos};
use crate::picture::{Background, Label, LegendItem, LineKind, Look, Marker, Scene, fit_labels};
use crate::tui::overview::Summaries;
use crate::tui::painter::Painter;
use crate::tui::theme::{self, Theme, Tone};
use crate::tui::viewport::Viewport;

/// How much the cells had room for. The legend explains no more than that.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Dots,
    Signs,
    /// A number hides the arrow of its cell.
    Numbers,
    NumbersAndArrows,
    Estimates,
}

pub fn draw(
    painter: &mut Painter,
    shown: Viewport,
    scene: &Scene,
    summaries: Option<Summaries>,
    has_rulers: bool,
) -> Detail {
    if shown.area.is_empty() {
        return Detail::Dots;
    }
    let mut cells = looks(shown, scene, painter.theme);
    let detail = if cells.is_empty() {
        dots::draw(painter, shown, scene, summaries);
        Detail::Dots
    } else {
        let detail = fit(&mut cells, shown);
        draw_cells(painter, shown, &cells);
        detail
    };
    if has_rulers {
        rulers::draw(painter, shown, scene.grid());
    }
    if !painter.theme.paints() {
        edge::draw_border(painter, shown, scene.grid(), has_rulers);
    }
    for (place, look) in &cells {
        look.refused_edges.into_iter().for_each(|dir| edge::draw_refusal(painter, shown, *place, dir, has_rulers));
    }
    detail
}

/// Each cell in view with its place, row by row. There are none if cells are dots.
fn looks(shown: Viewport, scene: &Scene, theme: Theme) -> Vec<(Rect, Look)> {
    let (Viewport { area, origin, rows, cols, .. }, size) = (shown, shown.cell_size());
    let rows = if shown.zoom.cell_height().is_some() { rows } else { 0 };
    let mut cells = Vec::with_capacity(rows * cols);
    for (row, y) in (origin.row..origin.row + rows).zip((area.y..).step_by(size.height.into())) {
        cells.extend((0..cols).map(|col| {
            let place = Rect { x: area.x + col as u16 * size.width, y, width: size.width, height: size.height };
            let cell = scene.grid().cell(Pos::new(row, origin.col + col));
            (place, if theme.thin_walls { thin::look(scene, cell) } else { scene.look(cell) })
        }));
    }
    cells
}

/// Leaves numbers only if all of them stand apart. Otherwise the shades of the marks show the depths.
fn fit(cells: &mut [(Rect, Look)], shown: Viewport) -> Detail {
    let size = shown.cell_size();
    let fits = |label| writing::fits(label, size.width, size.height);
    let is_unmarked = cells.iter().all(|(_, look)| look.label.is_none());
    match fit_labels(cells, fits).or(Some(Label::Whole(0)).filter(|&first| is_unmarked && fits(first))) {
        None => Detail::Signs,
        Some(Label::Estimate(..)) => Detail::Estimates,
        Some(_) if writing::is_tall(size.height) => Detail::NumbersAndArrows,
        Some(_) => Detail::Numbers,
    }
}

/// A diagonal reaches into the cells beside it, so all backgrounds come before it, and all text after it.
fn draw_cells(painter: &mut Painter, shown: Viewport, cells: &[(Rect, Look)]) {
    let (area, theme) = (shown.area, painter.theme);
    cells.iter().for_each(|(place, look)| draw_ground(painter, *place, look));
    for (place, look) in cells.iter().filter(|(place, _)| place.height > 1) {
        let arms = look.lines().flat_map(|(sides, kind)| sides.into_iter().map(move |dir| (dir, kind)));
        for arm in arms.filter(|(dir, _)| dir.is_diagonal()) {
            if theme.paints() {
                colour::diagonal(painter.buffer, theme.palette, area, *place, look, arm);
            } else {
                monochrome::diagonal(painter.buffer, theme, area, *place, arm);
            }
        }
    }
    cells.iter().for_each(|(place, look)| draw_text(painter, *place, look));
    if theme.paints() && shown.zoom.is_lowered() {
        colour::end_half_way(painter.buffer, Rect { y: area.bottom() - 1, height: 1, ..area });
    }
}

#[inline]
fn draw_ground(painter: &mut Painter, place: Rect, look: &Look) {
    if painter.theme.paints() {
        colour::ground(painter.buffer, painter.theme.palette, place, look);
    } else {
        monochrome::ground(painter.buffer, painter.theme, place, look);
    }
    if let Background::ThinWall(wall) = look.background {
        thin::draw(painter.buffer, painter.theme, place, wall);
    }
}

#[inline]
fn draw_text(painter: &mut Painter, place: Rect, look: &Look) {
    if painter.theme.paints() {
        colour::text(painter.buffer, painter.theme.palette, place, look);
    } else {
        monochrome::text(painter.buffer, painter.theme, place, look);
    }
}

/// How `look` shows where cells are dots, as a sample for a legend. `None` if it does not show there.
pub fn from_afar(look: Look, theme: Theme) -> Option<Look> {
    let floor = Look::bare(Background::Floor);
    match (look.background, look.line()) {
        _ if look.sign.is_some() => None,
        (Background::Set(_), _) => theme.paints().then_some(Look::bare(look.background)),
        (_, Some(_)) if theme.paints() => Some(look),
        (_, Some((_, LineKind::Route))) => Some(Look { label: Some(Label::Name('○')), ..floor }),
        (_, Some((_, kind))) => Some(Look { path: Some((DirSet::default(), kind)), ..floor }),
        _ => Some(look),
    }
}

/// Draws one cell of a legend.
pub fn draw_sample(painter: &mut Painter, place: Rect, look: &Look) {
    let is_thin = painter.theme.thin_walls && *look == LegendItem::Wall.look();
    let look = &if is_thin { LegendItem::ThinWall.look() } else { *look };
    // A narrow screen can cut a sample down to less than a cell.
    if place.width >= 2 && place.height > 0 {
        draw_ground(painter, place, look);
        draw_text(painter, place, look);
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

/// Writes `sign` on each character that shows a cell of some shape. `touches` says whether the shape has a cell in the
/// block of some rows and columns.
pub fn draw_preview(
    painter: &mut Painter,
    shown: Viewport,
    sign: char,
    touches: impl Fn(Range<usize>, Range<usize>) -> bool,
) {
    let (rows, cols) = shown.zoom.cells_in(Size::new(1, 1));
    // Where cells are drawn half a row lower, the first row of each is shared with the cell above.
    let is_shared = |y: u16| shown.zoom.is_lowered() && (y - shown.area.y).is_multiple_of(shown.cell_size().height);
    for at in shown.area.positions().filter(|at| !is_shared(at.y)) {
        let Pos { row, col } = shown.pos_near(at);
        if touches(row..row + rows.max(1), col..col + cols.max(1)) && !matches!(painter.buffer[at].symbol(), "S" | "E")
        {
            stamp(painter, at, sign, Tone::Lit);
        }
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
