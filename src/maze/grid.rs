//! A rectangle of walls and floor, and the rule for neighbours.
//!
//! The cells lie row by row in one array. Its entries are called *slots*. A frame of [`Tile::Outside`] fills one row
//! above, one row below, one slot before each row, and one slot at the very end. So every real cell has eight neighbours
//! in the array, and no search needs a bounds test:
//!
//! ```text
//! ~ ~ ~ ~
//! ~ . # .      a 2×3 grid in 17 slots
//! ~ . . .
//! ~ ~ ~ ~ ~
//! ```

use std::ops::Range;

use super::terrain::TerrainMap;
use super::{Cell, Cost, Dir, DirSet, Moves, Pos, Terrain};
use crate::memory::Table;
use crate::text::{count, tr};

/// The most cells that a grid may have.
pub const MAX_CELLS: usize = 256_000_000;

/// What a slot holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, bytemuck::NoUninit, bytemuck::Zeroable)]
#[repr(u8)]
pub enum Tile {
    /// Open floor. The start is floor.
    Floor = 0,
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

/// Walls, floor, its costs and the moves between cells, with no start yet.
#[derive(Debug, Clone, Eq)]
pub struct Grid {
    rows: usize,
    cols: usize,
    tiles: Table<Tile>,
    /// See [`offset`](Self::offset).
    offsets: [u32; Dir::EIGHT.len()],
    moves: Moves,
    terrain: TerrainMap,
}

impl PartialEq for Grid {
    /// Compares bytes, which is many times quicker than comparing tiles.
    fn eq(&self, other: &Grid) -> bool {
        (self.cols, self.moves, &self.terrain) == (other.cols, other.moves, &other.terrain)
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

    /// A grid of nothing but plain floor, with four moves.
    pub fn new(rows: usize, cols: usize) -> Result<Grid, SizeError> {
        Self::check_size(rows, cols)?;
        let stride = cols + 1;
        let mut tiles = Table::new((rows + 2) * stride + 1);
        tiles[..stride].fill(Tile::Outside);
        tiles[(rows + 1) * stride..].fill(Tile::Outside);
        tiles.chunks_exact_mut(stride).for_each(|row| row[0] = Tile::Outside);
        let offsets = Dir::EIGHT.map(Dir::delta).map(|(down, right)| (down * stride as isize + right) as u32);
        Ok(Grid { rows, cols, tiles, offsets, moves: Moves::Four, terrain: TerrainMap::default() })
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

    /// Whether a pass over all of it takes less time than drawing a frame, and so needs no thread and no slices.
    pub(crate) fn is_small(&self) -> bool {
        self.slots() <= 21_000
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
        &self.tiles[(row + 1) * self.stride() + 1..][..self.cols]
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
        Cell(((pos.row + 1) * self.stride() + pos.col + 1) as u32)
    }

    /// Where `cell` is. It must not be part of the frame.
    #[inline]
    pub fn pos(&self, cell: Cell) -> Pos {
        let stride = self.stride() as u32;
        Pos::new((cell.0 / stride - 1) as usize, (cell.0 % stride - 1) as usize)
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

    /// The kind of moves that it allows.
    #[inline]
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// Whether a path may go from `cell` in `dir`. This is the rule for neighbours.
    #[inline(always)]
    pub fn can_move(&self, cell: Cell, dir: Dir) -> bool {
        self.moves.dirs().contains(dir) & self.is_clear(cell, dir)
    }

    /// Whether the neighbour in `dir` is open, and the move there [cuts no corner](Self::cuts_corner). For a
    /// direction that the moves are known to have, it is the whole rule.
    #[inline(always)]
    pub(crate) fn is_clear(&self, cell: Cell, dir: Dir) -> bool {
        self.is_open(self.neighbour(cell, dir)) & !self.cuts_corner(cell, dir)
    }

    /// Whether the move is a diagonal that passes a wall, where the moves forbid that.
    #[inline(always)]
    pub fn cuts_corner(&self, cell: Cell, dir: Dir) -> bool {
        let is_open = |side| self.is_open(self.neighbour(cell, side));
        self.moves == Moves::Octile && dir.parts().is_some_and(|[one, other]| !(is_open(one) & is_open(other)))
    }

    /// The directions that are [clear](Self::is_clear). It has no branch on a tile, because a processor cannot predict
    /// the walls of a maze.
    #[inline(always)]
    fn clear_dirs(&self, cell: Cell) -> u8 {
        let straight = self.clear_among(cell, Dir::ALL);
        if self.moves.has_diagonals() { straight | self.clear_among(cell, Dir::DIAGONAL) } else { straight }
    }

    #[inline(always)]
    fn clear_among(&self, cell: Cell, [a, b, c, d]: [Dir; 4]) -> u8 {
        // They are written out, because the compiler makes no separate code for each direction of a loop.
        u8::from(self.is_clear(cell, a)) << a as u8
            | u8::from(self.is_clear(cell, b)) << b as u8
            | u8::from(self.is_clear(cell, c)) << c as u8
            | u8::from(self.is_clear(cell, d)) << d as u8
    }

    /// The sides on which a move leaves the open `cell`, or leads to it.
    #[inline(always)]
    pub(crate) fn clear_sides(&self, cell: Cell) -> DirSet {
        DirSet::from_bits(self.clear_dirs(cell))
    }

    /// The directions in which a path [can move](Self::can_move) from `cell`.
    #[inline(always)]
    pub fn exit_dirs(&self, cell: Cell) -> DirSet {
        DirSet::from_bits(self.clear_dirs(cell) & self.moves.dirs().bits() as u8)
    }

    /// The moves that are possible from `cell`, and where each leads.
    #[inline(always)]
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = (Dir, Cell)> + '_ {
        self.exit_dirs(cell).into_iter().map(move |dir| (dir, self.neighbour(cell, dir)))
    }

    /// The moves that lead to the open `cell`, and where each comes from.
    #[inline(always)]
    pub fn entrances(&self, cell: Cell) -> impl Iterator<Item = (Dir, Cell)> + '_ {
        let sides = self.clear_sides(cell).into_iter();
        let entrances = sides.map(move |side| (side.opposite(), self.neighbour(cell, side)));
        entrances.filter(|&(dir, _)| self.moves.dirs().contains(dir))
    }

    /// The direction from one cell to the other, if the moves have one. It does not look at walls.
    #[inline]
    pub fn dir_between(&self, from: Cell, to: Cell) -> Option<Dir> {
        self.moves.dirs().into_iter().find(|&dir| self.neighbour(from, dir) == to)
    }

    /// What `cell` costs to enter.
    #[inline]
    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.terrain.get(cell)
    }

    /// Whether any cell costs more than 1.
    #[inline]
    pub fn has_costs(&self) -> bool {
        !self.terrain.is_plain()
    }

    /// Whether the cost of a path can differ from its number of moves.
    #[inline]
    pub fn is_weighted(&self) -> bool {
        self.has_costs() || self.moves == Moves::Octile
    }

    /// The cost of a move in `dir` that enters `to`.
    #[inline]
    pub fn move_cost(&self, dir: Dir, to: Cell) -> Cost {
        self.moves.length(dir) * self.terrain(to).cost()
    }

    /// Changes the kind of moves.
    pub fn set_moves(&mut self, moves: Moves) {
        self.moves = moves;
    }

    /// Sets what `cell` costs to enter. A wall stays plain.
    pub fn set_terrain(&mut self, cell: Cell, terrain: Terrain) {
        self.fill_terrain(cell, [terrain]);
    }

    /// Sets what the cells of a row cost to enter, from `first` on and as far as `terrains` goes.
    #[inline]
    pub(crate) fn fill_terrain(&mut self, first: Cell, terrains: impl IntoIterator<Item = Terrain>) {
        let tiles = self.tiles[first.index()..].iter().zip(terrains);
        let terrains = tiles.map(|(tile, terrain)| if tile.is_open() { terrain } else { Terrain::PLAIN });
        self.terrain.fill(first, terrains, self.tiles.len());
    }

    /// Makes `cell` a wall or floor.
    #[inline]
    pub fn set_wall(&mut self, cell: Cell, wall: bool) {
        self.set(cell, if wall { Tile::Wall } else { Tile::Floor });
        if wall && self.has_costs() {
            self.set_terrain(cell, Terrain::PLAIN);
        }
    }

    /// Makes each goal floor.
    pub(super) fn clear_goals(&mut self) {
        let goals = Vec::from_iter(memchr::memchr_iter(Tile::Goal as u8, bytemuck::cast_slice(&self.tiles)));
        goals.into_iter().for_each(|at| self.tiles[at] = Tile::Floor);
    }

    /// Sets the walls of a row from its left end, as far as `walls` goes.
    #[inline]
    pub(crate) fn fill_row(&mut self, row: usize, walls: impl IntoIterator<Item = bool>) {
        let first = self.cell(Pos::new(row, 0)).index();
        for (tile, wall) in self.tiles[first..][..self.cols].iter_mut().zip(walls) {
            *tile = if wall { Tile::Wall } else { Tile::Floor };
        }
    }

    /// Copies `length` cells of a row of `source`, from `from` on, to `to`.
    pub(super) fn paste(&mut self, to: Pos, source: &Grid, from: Pos, length: usize) {
        let (to, from) = (self.cell(to), source.cell(from));
        self.tiles[to.index()..][..length].copy_from_slice(&source.tiles[from.index()..][..length]);
        if source.has_costs() {
            self.fill_terrain(to, (from.0..).take(length).map(|at| source.terrain(Cell(at))));
        }
    }

    /// Whether these `slots` hold the same in `other`, which has the same size.
    pub(super) fn agrees_with(&self, other: &Grid, slots: Range<usize>) -> bool {
        let [tiles, others] = [self, other].map(|grid| bytemuck::cast_slice::<_, u8>(&grid.tiles[slots.clone()]));
        tiles == others && self.terrain.agrees_with(&other.terrain, slots)
    }

    #[inline]
    pub(super) fn set(&mut self, cell: Cell, tile: Tile) {
        debug_assert_ne!(self.tile(cell), Tile::Outside);
        self.tiles[cell.index()] = tile;
    }
}
