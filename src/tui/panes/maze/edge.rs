//! The edge of the maze: a border where no colour shows it, and a cross where it has refused a way.

use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::signs::{middle_column, middle_row};
use crate::maze::{Dir, Grid};
use crate::picture::Sign;
use crate::tui::painter::Painter;
use crate::tui::theme::Tone;
use crate::tui::viewport::Viewport;

/// The row or the column of the screen that lies just outside one `side` of the cells, if there is room for it.
fn outside(painter: &Painter, shown: Viewport, side: Dir, has_rulers: bool) -> Option<u16> {
    let Viewport { area, room, .. } = shown;
    match side {
        // Lowered cells leave half of their first and last rows free.
        Dir::Up if shown.zoom.is_lowered() => Some(area.y),
        Dir::Down if shown.zoom.is_lowered() => Some(area.bottom() - 1),
        Dir::Up => (has_rulers || area.y > room.y).then(|| area.y - 1),
        Dir::Down => (area.bottom() < room.bottom()).then(|| area.bottom()),
        Dir::Left => (has_rulers || area.x > room.x).then(|| area.x - 1),
        // A pane on the right begins with a blank column.
        _ => (area.right() < painter.buffer.area.right()).then(|| area.right()),
    }
}

/// Whether this `side` of the view is the edge of the maze.
fn is_edge(Viewport { origin, rows, cols, .. }: Viewport, grid: &Grid, side: Dir) -> bool {
    match side {
        Dir::Up => origin.row == 0,
        Dir::Down => origin.row + rows == grid.rows(),
        Dir::Left => origin.col == 0,
        _ => origin.col + cols == grid.cols(),
    }
}

/// Draws a line beside each open cell on the edge. It covers nothing.
pub fn draw_border(painter: &mut Painter, shown: Viewport, grid: &Grid, has_rulers: bool) {
    let (area, style) = (shown.area, painter.theme.tone(Tone::Dim));
    let is_open = |x, y| grid.is_open(grid.cell(shown.pos_near(Position::new(x, y))));
    let [top, bottom, left, right] =
        Dir::ALL.map(|side| outside(painter, shown, side, has_rulers).filter(|_| is_edge(shown, grid, side)));
    if bottom.is_none() && is_edge(shown, grid, Dir::Down) {
        for x in (area.x..area.right()).filter(|&x| is_open(x, area.bottom())) {
            painter.buffer[(x, area.bottom() - 1)].modifier |= Modifier::UNDERLINED;
        }
    }
    let mut put = |x: Option<u16>, y: Option<u16>, sign: char| {
        if let Some(at) = x.zip(y).filter(|&(x, y)| is_open(x, y) && painter.buffer[(x, y)].symbol() == " ") {
            painter.buffer[at].set_char(sign).set_style(style);
        }
    };
    for (x, y, corner) in [(left, top, '╭'), (right, top, '╮'), (left, bottom, '╰'), (right, bottom, '╯')] {
        put(x, y, corner);
    }
    (area.x..area.right()).for_each(|x| [top, bottom].into_iter().for_each(|y| put(Some(x), y, '─')));
    (area.y..area.bottom()).for_each(|y| [left, right].into_iter().for_each(|x| put(x, Some(y), '│')));
}

/// Draws a cross just outside the cell at `place`, for the way in `dir` that leads off the maze.
pub fn draw_refusal(painter: &mut Painter, shown: Viewport, place: Rect, dir: Dir, has_rulers: bool) {
    let (middle, (down, right)) = (Position::new(middle_column(place), middle_row(place)), dir.delta());
    let (width, height) = (place.width as isize, place.height as isize);
    // The middle of the cell that would lie there is brought back to the border.
    let bound = |side, or: u16| outside(painter, shown, side, has_rulers).unwrap_or(or) as isize;
    let area = shown.area;
    let x = (middle.x as isize + right * width).clamp(bound(Dir::Left, area.x), bound(Dir::Right, area.right() - 1));
    let y = (middle.y as isize + down * height).clamp(bound(Dir::Up, area.y), bound(Dir::Down, area.bottom() - 1));
    let mut at = Position::new(x as u16, y as u16);
    if at == middle {
        // There is no room outside. This column of the cell never has text.
        at.x = if place.width > 2 { place.x } else { place.x + 1 };
    } else if at.y < area.y {
        // A column's number may be there. A blank always follows it.
        at.x = (at.x..painter.buffer.area.right()).find(|&x| !has_digit(painter, (x, at.y))).unwrap_or(at.x);
    } else if at.x < area.x {
        push_number_left(painter, at);
    }
    painter.buffer[at].reset();
    painter.buffer[at].set_char(Sign::Refused(dir).glyph()).set_style(painter.theme.strong(Tone::Bad));
}

fn has_digit(painter: &Painter, at: (u16, u16)) -> bool {
    painter.buffer[at].symbol().starts_with(|letter: char| letter.is_ascii_digit())
}

/// Moves a row's number one column away from a `cross` that would touch it, if that column is free.
fn push_number_left(painter: &mut Painter, cross: Position) {
    let before = (0..cross.x).rfind(|&x| !has_digit(painter, (x, cross.y)));
    if let Some(blank) = before.filter(|&x| painter.buffer[(x, cross.y)].symbol() == " ") {
        let first = painter.buffer.index_of(blank, cross.y);
        painter.buffer.content[first..][..usize::from(cross.x - blank)].rotate_left(1);
    }
}
