//! Which part of the maze is shown, and how large.

use std::collections::VecDeque;

use ratatui::layout::{Position, Rect, Size};

use crate::maze::{Dir, Grid, Pos};
use crate::timeline::Step;

/// At zoom `n` above 0, a cell is `n` characters high and `2n` wide. At 0 it is a dot: half a character.
/// Below 0, a dot stands for a block of 2×2 cells, then 4×4, and so on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Zoom(pub i8);

impl Zoom {
    pub const LARGEST: Zoom = Zoom(8);

    /// The largest at which all of `grid` shows in `room`.
    pub fn fitting(grid: &Grid, room: Size) -> Zoom {
        let fits = |zoom: &Zoom| {
            let (rows, cols) = zoom.cells_fitting(room);
            rows >= grid.rows() && cols >= grid.cols()
        };
        let smallest = -(grid.rows().max(grid.cols()).next_power_of_two().ilog2() as i8);
        (smallest..=Self::LARGEST.0).rev().map(Zoom).find(fits).unwrap_or(Zoom(smallest))
    }

    /// Whether cells are drawn half a row lower. A cell of even height then has a row of text in its middle, and the
    /// maze takes one more row.
    pub fn is_lowered(self) -> bool {
        self.cell_height().is_some_and(|height| height.is_multiple_of(2))
    }

    /// The rows and columns of cells that can be drawn in `room`.
    fn cells_fitting(self, room: Size) -> (usize, usize) {
        self.cells_in(Size::new(room.width, room.height.saturating_sub(self.is_lowered().into())))
    }

    /// The height of a cell in characters, where it has whole characters.
    pub fn cell_height(self) -> Option<u16> {
        (self.0 > 0).then_some(self.0 as u16)
    }

    /// Whether a character shows more than one cell.
    pub fn has_dots(self) -> bool {
        self.0 < 1
    }

    /// A dot's side is 2 to this power, in cells.
    pub fn level(self) -> usize {
        (-self.0).max(0) as usize
    }

    /// The cells along the side of one dot: how far an arrow key moves a cursor.
    pub fn cells_per_dot(self) -> usize {
        1 << self.level()
    }

    /// The whole rows and columns of cells in so many characters.
    pub fn cells_in(self, room: Size) -> (usize, usize) {
        let (height, width) = (usize::from(room.height), usize::from(room.width));
        match self.cell_height().map(usize::from) {
            Some(size) => (height / size, width / (2 * size)),
            None => ((2 * height) << self.level(), width << self.level()),
        }
    }

    /// The characters, across and down, that lie wholly before the cell at `offset`.
    fn chars_before(self, offset: Pos) -> (usize, usize) {
        match self.cell_height().map(usize::from) {
            Some(size) => (offset.col * 2 * size, offset.row * size),
            None => (offset.col >> self.level(), offset.row >> self.level() >> 1),
        }
    }

    /// The characters that one cell touches.
    fn cell_size(self) -> Size {
        self.cell_height().map_or(Size::new(1, 1), |size| Size::new(2 * size, size))
    }

    /// The characters that `rows` by `cols` cells take, up to the most that a screen has.
    pub fn extent(self, rows: usize, cols: usize) -> Size {
        let (x, y) = self.chars_before(Pos::new(rows.saturating_sub(1), cols.saturating_sub(1)));
        let with = |before: usize, own: u16| u16::try_from(before).unwrap_or(u16::MAX).saturating_add(own);
        Size::new(with(x, self.cell_size().width), with(y, self.cell_size().height + u16::from(self.is_lowered())))
    }
}

impl Default for Zoom {
    /// The smallest with whole characters.
    fn default() -> Zoom {
        Zoom(1)
    }
}

/// A part of a grid, placed on the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Viewport {
    /// The characters that the cells cover.
    pub area: Rect,
    /// The characters that they could have covered.
    pub room: Rect,
    pub zoom: Zoom,
    /// The cell at the top left.
    pub origin: Pos,
    pub rows: usize,
    pub cols: usize,
    /// Columns that each cell has beyond its square.
    stretch: u16,
}

impl Viewport {
    /// As much of `grid` around `centre` as `room` holds, in the middle of it.
    pub fn new(grid: &Grid, room: Rect, zoom: Zoom, centre: Pos) -> Viewport {
        let (most_rows, most_cols) = zoom.cells_fitting(room.as_size());
        // A dot's cells must be one block of the overview, so the origin moves in whole dots.
        let dot = zoom.cells_per_dot();
        let first = |centre: usize, most: usize, all: usize| {
            (centre.saturating_sub(most / 2) / dot * dot).min(all.saturating_sub(most).next_multiple_of(dot)).min(all)
        };
        let origin = Pos::new(first(centre.row, most_rows, grid.rows()), first(centre.col, most_cols, grid.cols()));
        let (rows, cols) = (most_rows.min(grid.rows() - origin.row), most_cols.min(grid.cols() - origin.col));
        let size = if rows * cols == 0 { Size::ZERO } else { zoom.extent(rows, cols) };
        let (x, y) = (room.x + (room.width - size.width) / 2, room.y + (room.height - size.height) / 2);
        Viewport { area: Rect::new(x, y, size.width, size.height), room, zoom, origin, rows, cols, stretch: 0 }
    }

    /// Makes cells three columns wide, not two, if all of `grid` still fits. Two-digit numbers then stand apart.
    pub fn stretched(self, grid: &Grid, room: Rect) -> Viewport {
        if self.zoom != Zoom(1) || !self.shows_all(grid) || 3 * self.cols > usize::from(room.width) {
            return self;
        }
        let width = 3 * self.cols as u16;
        Viewport { area: Rect { x: room.x + (room.width - width) / 2, width, ..self.area }, stretch: 1, ..self }
    }

    /// The characters that one cell touches.
    pub fn cell_size(&self) -> Size {
        Size::new(self.zoom.cell_size().width + self.stretch, self.zoom.cell_size().height)
    }

    pub fn centre(&self) -> Pos {
        Pos::new(self.origin.row + self.rows / 2, self.origin.col + self.cols / 2)
    }

    pub fn shows_all(&self, grid: &Grid) -> bool {
        (self.rows, self.cols) == (grid.rows(), grid.cols())
    }

    /// How far `pos` is from the origin, if it is in view.
    pub fn offset_of(&self, pos: Pos) -> Option<Pos> {
        let offset = Pos::new(pos.row.checked_sub(self.origin.row)?, pos.col.checked_sub(self.origin.col)?);
        (offset.row < self.rows && offset.col < self.cols).then_some(offset)
    }

    /// The characters of the cell at `pos`, if it is in view.
    pub fn rect_of(&self, pos: Pos) -> Option<Rect> {
        self.offset_of(pos).map(|offset| {
            let ((x, y), size) = (self.zoom.chars_before(offset), self.cell_size());
            Rect::new(
                self.area.x + x as u16 + offset.col as u16 * self.stretch,
                self.area.y + y as u16,
                size.width,
                size.height,
            )
        })
    }

    /// The cell that is drawn at a place on the screen.
    pub fn pos_at(&self, at: Position) -> Option<Pos> {
        self.area.contains(at).then(|| self.pos_near(at))
    }

    /// The cell in view that is nearest to a place on the screen.
    pub fn pos_near(&self, at: Position) -> Pos {
        let (across, down) = (at.x.saturating_sub(self.area.x), at.y.saturating_sub(self.area.y));
        let (rows, cols) = self.zoom.cells_in(Size::new(if self.stretch > 0 { across / 3 * 2 } else { across }, down));
        let within = |offset: usize, shown: usize| offset.min(shown.saturating_sub(1));
        Pos::new(self.origin.row + within(rows, self.rows), self.origin.col + within(cols, self.cols))
    }

    /// Whether the row of `pos`, and its column, are in view and away from the edges.
    fn is_central(&self, pos: Pos) -> (bool, bool) {
        let inside =
            |at: usize, first: usize, shown: usize| (first + shown / 6..first + shown - shown / 6).contains(&at);
        (inside(pos.row, self.origin.row, self.rows), inside(pos.col, self.origin.col, self.cols))
    }
}

/// `pos` moved `by` cells towards `dir`. It stops at the edge of the grid.
pub fn moved(grid: &Grid, pos: Pos, dir: Dir, by: usize) -> Pos {
    let (down, right) = dir.delta();
    let along = |at: usize, sign: isize, all: usize| at.saturating_add_signed(sign * by as isize).min(all - 1);
    Pos::new(along(pos.row, down, grid.rows()), along(pos.col, right, grid.cols()))
}

/// The centre of the view.
#[derive(Debug, Clone, Default)]
pub struct Camera {
    pub centre: Pos,
    /// Where it was at the latest steps, so that a step back brings back the same view.
    memory: VecDeque<(Step, Zoom, Pos)>,
}

impl Camera {
    const REMEMBERED: usize = 512;

    pub fn point_at(&mut self, centre: Pos) {
        self.centre = centre;
        self.memory.clear();
    }

    /// Moves only if `subject` has come near an edge of `shown`, since a still picture is easier to watch.
    pub fn keep(&mut self, subject: Pos, shown: &Viewport) {
        let (row_is_central, col_is_central) = shown.is_central(subject);
        let row = if row_is_central { self.centre.row } else { subject.row };
        self.centre = Pos::new(row, if col_is_central { self.centre.col } else { subject.col });
    }

    /// Keeps the head of a search in view at `step`. `place` gives the viewport around a centre.
    pub fn follow(&mut self, head: Pos, step: Step, place: impl Fn(Pos) -> Viewport) {
        let shown = place(self.centre);
        let remembered = self.memory.iter().rfind(|&&(at, zoom, _)| (at, zoom) == (step, shown.zoom));
        match remembered.filter(|&&(_, _, centre)| place(centre).rect_of(head).is_some()) {
            Some(&(_, _, centre)) => self.centre = centre,
            None => {
                self.keep(head, &shown);
                if self.memory.len() == Self::REMEMBERED {
                    self.memory.pop_front();
                }
                self.memory.push_back((step, shown.zoom, self.centre));
            }
        }
    }
}
