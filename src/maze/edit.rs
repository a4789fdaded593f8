//! Changes to a maze, as values. Applying an edit returns the edit that undoes it.

use super::{Cell, Grid, Maze, Moves, Patch, Pos, SizeError, Terrain, Tile};
use crate::text::tr;

/// Rows or columns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    /// A row.
    Row,
    /// A column.
    Col,
}

impl Axis {
    /// The row or the column of `pos`.
    pub fn of(self, pos: Pos) -> usize {
        if self == Axis::Row { pos.row } else { pos.col }
    }

    fn with(self, pos: Pos, at: usize) -> Pos {
        if self == Axis::Row { Pos::new(at, pos.col) } else { Pos::new(pos.row, at) }
    }

    /// The positions along line number `at` of `grid`.
    pub fn line(self, grid: &Grid, at: usize) -> impl Iterator<Item = Pos> + use<> {
        let length = if self == Axis::Row { grid.cols() } else { grid.rows() };
        (0..length).map(move |along| self.with(Pos::new(along, along), at))
    }
}

/// One change. Its positions must be inside the maze.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Edit {
    /// Makes a cell a wall, floor or a goal.
    Tile(Pos, Tile),
    /// Sets what a cell costs to enter. A wall becomes floor.
    Terrain(Pos, Terrain),
    /// Gives many cells a new ground.
    Patch(Patch),
    /// Changes the kind of moves.
    Moves(Moves),
    /// Moves the start.
    Start(Pos),
    /// Adds a row or column, which will have this number and these tiles.
    Insert(Axis, usize, Vec<Tile>),
    /// Removes a row or column.
    Delete(Axis, usize),
    /// Swaps in another maze.
    Replace(Box<Maze>),
}

/// Why an edit would leave something that is not a maze.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// It would put a wall on the start, or delete its row or column.
    #[error("{}", tr!("maze-edit-start"))]
    Start,
    /// It would remove the last goal.
    #[error("{}", tr!("maze-edit-last-goal"))]
    LastGoal,
    /// It would put the start and a goal on one cell.
    #[error("{}", tr!("maze-edit-shared"))]
    Shared,
    /// It would pass the limit on size.
    #[error("{}", tr!("maze-edit-size", error = .0))]
    Size(#[from] SizeError),
}

impl Maze {
    /// Whether `edit` leaves a maze that can be saved and searched.
    pub fn allows(&self, edit: &Edit) -> Result<(), Refusal> {
        let on = |axis: Axis, at, &cell: &Cell| axis.of(self.pos(cell)) == at;
        match *edit {
            Edit::Tile(pos, Tile::Goal) if self.cell(pos) == self.start => Err(Refusal::Shared),
            Edit::Tile(pos, Tile::Wall) if self.cell(pos) == self.start => Err(Refusal::Start),
            Edit::Tile(pos, tile) if tile != Tile::Goal && self.goals == [self.cell(pos)] => Err(Refusal::LastGoal),
            Edit::Start(pos) if self.is_goal(self.cell(pos)) => Err(Refusal::Shared),
            Edit::Delete(axis, at) if on(axis, at, &self.start) => Err(Refusal::Start),
            Edit::Delete(axis, at) if self.goals.iter().all(|goal| on(axis, at, goal)) => Err(Refusal::LastGoal),
            Edit::Insert(axis, ..) => {
                let size = self.resized(axis, 1);
                Ok(Grid::check_size(size.row, size.col)?)
            }
            _ => Ok(()),
        }
    }

    /// The edits that must come before `edit`: a wall is opened before anything is put on it, and a cell is made plain
    /// before it is lost. So each edit changes only what its inverse puts back.
    pub(super) fn preparations(&self, edit: &Edit) -> Vec<Edit> {
        let has_cost = |&pos: &Pos| self.terrain(self.cell(pos)) != Terrain::PLAIN;
        let make_plain = |pos| Edit::Terrain(pos, Terrain::PLAIN);
        match *edit {
            Edit::Start(pos) | Edit::Terrain(pos, _) if !self.is_open(self.cell(pos)) => {
                vec![Edit::Tile(pos, Tile::Floor)]
            }
            Edit::Tile(pos, Tile::Wall) if has_cost(&pos) => vec![make_plain(pos)],
            Edit::Delete(axis, at) => axis.line(self, at).filter(has_cost).map(make_plain).collect(),
            _ => Vec::new(),
        }
    }

    /// Applies `edit` and returns its inverse. The edit must be [allowed](Self::allows) and
    /// [prepared](Self::preparations), or be such an inverse.
    pub(super) fn apply(&mut self, edit: Edit) -> Edit {
        match edit {
            Edit::Tile(pos, tile) => Edit::Tile(pos, self.put(self.cell(pos), tile)),
            Edit::Terrain(pos, terrain) => {
                let old = self.terrain(self.cell(pos));
                self.grid.set_terrain(self.cell(pos), terrain);
                Edit::Terrain(pos, old)
            }
            Edit::Patch(patch) => Edit::Patch(self.lay(&patch)),
            Edit::Moves(moves) => {
                let old = self.moves();
                self.grid.set_moves(moves);
                Edit::Moves(old)
            }
            Edit::Start(pos) => {
                let old = std::mem::replace(&mut self.start, self.grid.cell(pos));
                Edit::Start(self.pos(old))
            }
            Edit::Insert(axis, at, tiles) => {
                self.shift(axis, at, 1);
                for (pos, tile) in axis.line(self, at).zip(tiles) {
                    let cell = self.cell(pos);
                    self.grid.set(cell, tile);
                    self.goals.extend((tile == Tile::Goal).then_some(cell));
                }
                self.goals.sort();
                Edit::Delete(axis, at)
            }
            Edit::Delete(axis, at) => {
                let tiles = axis.line(self, at).map(|pos| self.tile(self.cell(pos))).collect();
                self.goals.retain(|&goal| axis.of(self.grid.pos(goal)) != at);
                self.shift(axis, at, -1);
                Edit::Insert(axis, at, tiles)
            }
            Edit::Replace(mut other) => {
                std::mem::swap(self, &mut other);
                Edit::Replace(other)
            }
        }
    }

    /// The cells that `edits` can change, unless those are more than `most`, or the size of the maze can change.
    pub(crate) fn cells_changed_by(&self, edits: &[Edit], most: usize) -> Option<Vec<Cell>> {
        if edits.len() > most
            || edits.iter().any(|edit| matches!(edit, Edit::Insert(..) | Edit::Delete(..) | Edit::Replace(_)))
        {
            return None;
        }
        let mut cells = Vec::new();
        for edit in edits {
            match edit {
                Edit::Tile(pos, _) | Edit::Terrain(pos, _) | Edit::Start(pos) => cells.push(self.cell(*pos)),
                Edit::Patch(patch) if cells.len() + patch.size() > most => return None,
                Edit::Patch(patch) => cells.extend(patch.cells().map(|(cell, _)| cell)),
                _ => {}
            }
        }
        Some(cells)
    }

    /// Sets a tile, keeps the list of goals right, and returns the old tile.
    fn put(&mut self, cell: Cell, tile: Tile) -> Tile {
        match (self.goals.binary_search(&cell), tile == Tile::Goal) {
            (Ok(at), false) => _ = self.goals.remove(at),
            (Err(at), true) => self.goals.insert(at, cell),
            _ => {}
        }
        let old = self.tile(cell);
        self.grid.set(cell, tile);
        old
    }

    /// The numbers of rows and columns, with `by` added to one of them.
    fn resized(&self, axis: Axis, by: isize) -> Pos {
        let size = Pos::new(self.rows(), self.cols());
        axis.with(size, axis.of(size).saturating_add_signed(by))
    }

    /// Inserts a row or column of floor at `at` if `by` is 1, or deletes it if `by` is -1. Neither the start nor any
    /// of `goals` may be on a deleted line.
    fn shift(&mut self, axis: Axis, at: usize, by: isize) {
        let size = self.resized(axis, by);
        let mut grid = Grid::new(size.row, size.col).expect("the size was allowed");
        grid.set_moves(self.moves());
        let moved = |pos| if axis.of(pos) < at { pos } else { axis.with(pos, axis.of(pos).saturating_add_signed(by)) };
        let kept = at + usize::from(by < 0);
        for row in (0..self.rows()).filter(|row| axis == Axis::Col || !(at..kept).contains(row)) {
            let parts = if axis == Axis::Col { [0..at, kept..self.cols()] } else { [0..self.cols(), 0..0] };
            for part in parts.into_iter().filter(|part| !part.is_empty()) {
                let from = Pos::new(row, part.start);
                grid.paste(moved(from), self, from, part.len());
            }
        }
        let place = |&cell: &Cell| grid.cell(moved(self.pos(cell)));
        let (start, goals) = (place(&self.start), self.goals.iter().map(place).collect());
        *self = Maze { grid, start, goals };
    }
}
