//! A rectangle of walls and floor, and the rule for neighbours.
//!
//! The cells lie row by row in one array. Its entries are called *slots*. A frame of [`Tile::Outside`] fills one row
//! above, one row below, and one slot after each row. So every real cell has four neighbours in the array, and no
//! search needs a bounds test:
//!
//! ```text
//! ~ ~ ~ ~
//! . # . ~      a 2×3 grid in 16 slots
//! . . . ~
//! ~ ~ ~ ~
//! ```

use super::{Cell, Dir, Pos};
use crate::text::{count, tr};

/// The most cells that a grid may have.
pub const MAX_CELLS: usize = 256_000_000;

/// What a slot holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, bytemuck::NoUninit)]
#[repr(u8)]
pub enum Tile {
    /// Open floor. The start is floor.
    Floor,
    /// Floor at which a solution ends. Only a [`Maze`](super::Maze) places these.
    Goal,
    /// A wall.
    Wall,
    /// The frame around the grid.
    Outside,
}

impl Tile {
    /// Whether a path may stand here.
    #[inline]
    pub fn is_open(self) -> bool {
        matches!(self, Tile::Floor | Tile::Goal)
    }
}

/// A size that no grid can have.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// No rows or no columns.
    #[error("{}", tr!("maze-empty"))]
    Empty,
    /// More than [`MAX_CELLS`]; holds the rows and columns asked for.
    #[error("{}", tr!("maze-too-large", rows = .0, cols = .1, limit = count(MAX_CELLS)))]
    TooLarge(usize, usize),
}

/// Walls and floor, with no start yet.
#[derive(Debug, Clone, Eq)]
pub struct Grid {
    rows: usize,
    cols: usize,
    tiles: Vec<Tile>,
    /// See [`offset`](Self::offset).
    offsets: [u32; Dir::ALL.len()],
}

impl PartialEq for Grid {
    /// Compares bytes, which is many times quicker than comparing tiles.
    fn eq(&self, other: &Grid) -> bool {
        self.cols == other.cols
            && bytemuck::cast_slice::<_, u8>(&self.tiles) == bytemuck::cast_slice::<_, u8>(&other.tiles)
    }
}

impl Grid {
    /// Whether a grid may have this size. It allocates nothing.
    pub(crate) fn check_size(rows: usize, cols: usize) -> Result<(), SizeError> {
        match rows.saturating_mul(cols) {
            0 => Err(SizeError::Empty),
            1..=MAX_CELLS => Ok(()),
            _ => Err(SizeError::TooLarge(rows, cols)),
        }
    }

    /// A grid of nothing but floor.
    pub fn new(rows: usize, cols: usize) -> Result<Grid, SizeError> {
        Self::check_size(rows, cols)?;
        let stride = cols + 1;
        let mut tiles = vec![Tile::Floor; (rows + 2) * stride];
        tiles[..stride].fill(Tile::Outside);
        tiles[(rows + 1) * stride..].fill(Tile::Outside);
        tiles.chunks_exact_mut(stride).for_each(|row| row[cols] = Tile::Outside);
        let offsets = Dir::ALL.map(Dir::delta).map(|(down, right)| (down * stride as isize + right) as u32);
        Ok(Grid { rows, cols, tiles, offsets })
    }

    /// A grid with a wall wherever `is_wall` says.
    pub fn from_fn(rows: usize, cols: usize, mut is_wall: impl FnMut(Pos) -> bool) -> Result<Grid, SizeError> {
        let mut grid = Grid::new(rows, cols)?;
        for row in 0..rows {
            grid.fill_row(row, (0..cols).map(|col| is_wall(Pos::new(row, col))));
        }
        Ok(grid)
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The difference in index between a cell and the cell below it.
    #[inline]
    pub(crate) fn stride(&self) -> usize {
        self.cols + 1
    }

    /// The length of an array with an entry for each [`Cell`], the frame included.
    #[inline]
    #[doc(hidden)]
    pub fn slots(&self) -> usize {
        self.tiles.len()
    }

    /// Every slot, by [`Cell::index`].
    #[inline]
    #[doc(hidden)]
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The tiles of one row.
    #[inline]
    #[doc(hidden)]
    pub fn row(&self, row: usize) -> &[Tile] {
        &self.tiles[(row + 1) * self.stride()..][..self.cols]
    }

    /// Whether `pos` is inside.
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// The cell at `pos`, which must be [inside](Self::contains).
    #[inline]
    pub fn cell(&self, pos: Pos) -> Cell {
        debug_assert!(self.contains(pos));
        Cell(((pos.row + 1) * self.stride() + pos.col) as u32)
    }

    /// Where `cell` is. It must not be part of the frame.
    #[inline]
    pub fn pos(&self, cell: Cell) -> Pos {
        let stride = self.stride() as u32;
        Pos::new((cell.0 / stride - 1) as usize, (cell.0 % stride) as usize)
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.rows).flat_map(|row| {
            let first = self.cell(Pos::new(row, 0)).0;
            (first..first + self.cols as u32).map(Cell)
        })
    }

    /// The tile at `cell`.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell.index()]
    }

    /// Whether a path may stand on `cell`.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.tile(cell).is_open()
    }

    /// What a move adds to the index of a cell, in wrapping arithmetic. All neighbours are found through this.
    #[inline]
    #[doc(hidden)]
    pub fn offset(&self, dir: Dir) -> u32 {
        self.offsets[dir as usize]
    }

    /// The slot next to `cell`, which may be a wall or part of the frame.
    #[inline]
    pub fn neighbour(&self, cell: Cell, dir: Dir) -> Cell {
        Cell(cell.0.wrapping_add(self.offset(dir)))
    }

    /// The moves that are possible from `cell`, and where each leads.
    #[inline]
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = (Dir, Cell)> + '_ {
        Dir::ALL.into_iter().map(move |dir| (dir, self.neighbour(cell, dir))).filter(|&(_, to)| self.is_open(to))
    }

    /// The move from one cell to the other, if they are neighbours.
    #[inline]
    pub fn dir_between(&self, from: Cell, to: Cell) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| self.neighbour(from, dir) == to)
    }

    /// Makes `cell` a wall or floor.
    #[inline]
    pub fn set_wall(&mut self, cell: Cell, wall: bool) {
        self.set(cell, if wall { Tile::Wall } else { Tile::Floor });
    }

    /// Sets the walls of a row from its left end, as far as `walls` goes.
    #[inline]
    pub(crate) fn fill_row(&mut self, row: usize, walls: impl IntoIterator<Item = bool>) {
        let first = self.cell(Pos::new(row, 0)).index();
        for (tile, wall) in self.tiles[first..][..self.cols].iter_mut().zip(walls) {
            *tile = if wall { Tile::Wall } else { Tile::Floor };
        }
    }

    pub(super) fn paste(&mut self, pos: Pos, tiles: &[Tile]) {
        let first = self.cell(pos).index();
        self.tiles[first..][..tiles.len()].copy_from_slice(tiles);
    }

    #[inline]
    pub(super) fn set(&mut self, cell: Cell, tile: Tile) {
        debug_assert_ne!(self.tile(cell), Tile::Outside);
        self.tiles[cell.index()] = tile;
    }
}
