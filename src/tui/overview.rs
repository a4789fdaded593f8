//! Summaries of the maze in blocks of 2×2, 4×4, 8×8… cells. A zoomed-out frame then reads one byte for each dot,
//! however many cells the dot covers.

use crate::maze::{Cell, Grid, Pos, Tile};
use crate::memory::Table;
use crate::solver::Walk;

/// A byte for each block of each size. Level 1 has blocks of 2×2.
pub struct Blocks(Vec<BlockGrid>);

/// The blocks of one size.
struct BlockGrid {
    cols: usize,
    bytes: Table<u8>,
}

impl Blocks {
    fn empty(grid: &Grid) -> Blocks {
        let levels = grid.rows().max(grid.cols()).next_power_of_two().ilog2();
        let level = |level: u32| {
            let cols = grid.cols().div_ceil(1 << level);
            BlockGrid { cols, bytes: Table::new(grid.rows().div_ceil(1 << level) * cols) }
        };
        Blocks((1..=levels).map(level).collect())
    }

    /// How much of each block is wall, from 0 to 255.
    pub fn of_walls(grid: &Grid) -> Blocks {
        let mut blocks = Blocks::empty(grid);
        let mut finer: Option<&BlockGrid> = None;
        for level in &mut blocks.0 {
            match finer {
                None => level.average(grid.rows(), |row| grid.row(row), |tile| u16::from(tile == Tile::Wall) * 255),
                Some(BlockGrid { cols, bytes }) => {
                    level.average(bytes.len() / cols, |row| &bytes[row * cols..][..*cols], u16::from)
                }
            }
            finer = Some(level);
        }
        blocks
    }

    /// Not 0 for each block that holds any of `cells`.
    pub fn of_cells(grid: &Grid, cells: impl Iterator<Item = Cell>) -> Blocks {
        let mut blocks = Blocks::empty(grid);
        cells.for_each(|cell| blocks.count(grid.pos(cell), 1));
        blocks
    }

    /// Each block counts how many of its four quarters hold a cell. So a change seldom reaches the larger blocks.
    #[inline]
    fn count(&mut self, pos: Pos, change: i8) {
        for (level, shift) in self.0.iter_mut().zip(1..) {
            let byte = &mut level.bytes[(pos.row >> shift) * level.cols + (pos.col >> shift)];
            let before = std::mem::replace(byte, byte.wrapping_add_signed(change));
            if before != 0 && *byte != 0 {
                break;
            }
        }
    }

    /// Works out again the blocks that hold `pos`. `of_tile` is the byte of one cell, and `join` makes one of four.
    fn update(&mut self, grid: &Grid, pos: Pos, of_tile: fn(Tile) -> u8, join: fn([u8; 4]) -> u8) {
        for level in 0..self.0.len() {
            let (rows, cols) = (grid.rows().div_ceil(1 << level), grid.cols().div_ceil(1 << level));
            let (row, col) = (pos.row >> level >> 1, pos.col >> level >> 1);
            let quarters = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| {
                let (row, col) = ((2 * row + down).min(rows - 1), (2 * col + right).min(cols - 1));
                if level == 0 { of_tile(grid.row(row)[col]) } else { self.0[level - 1].bytes[row * cols + col] }
            });
            let BlockGrid { cols, bytes } = &mut self.0[level];
            bytes[row * *cols + col] = join(quarters);
        }
    }

    /// The blocks of `level` that hold the cells of `row`.
    pub fn row(&self, level: usize, row: usize) -> &[u8] {
        let BlockGrid { cols, bytes } = &self.0[level - 1];
        &bytes[(row >> level) * cols..][..*cols]
    }
}

impl BlockGrid {
    /// An odd last row or column counts twice.
    fn average<'a, T: Copy + 'a>(&mut self, rows: usize, row: impl Fn(usize) -> &'a [T], value: impl Fn(T) -> u16) {
        let mean = |[a, b]: [T; 2], [c, d]: [T; 2]| ((value(a) + value(b) + value(c) + value(d)).div_ceil(4)) as u8;
        for (at, out) in self.bytes.chunks_exact_mut(self.cols).enumerate() {
            let ((upper, odd_upper), (lower, odd_lower)) =
                (row(2 * at).as_chunks(), row((2 * at + 1).min(rows - 1)).as_chunks());
            out.iter_mut().zip(upper.iter().zip(lower)).for_each(|(out, (&upper, &lower))| *out = mean(upper, lower));
            if let ([upper], [lower]) = (odd_upper, odd_lower) {
                out[out.len() - 1] = mean([*upper; 2], [*lower; 2]);
            }
        }
    }
}

/// What does not change while a search runs.
pub struct Overview {
    pub walls: Blocks,
    pub goals: Blocks,
}

impl Overview {
    pub fn new(grid: &Grid, goals: &[Cell]) -> Overview {
        Overview { walls: Blocks::of_walls(grid), goals: Blocks::of_cells(grid, goals.iter().copied()) }
    }

    /// One that shows no wall and no goal. It takes no time to make.
    pub fn blank(grid: &Grid) -> Overview {
        Overview { walls: Blocks::empty(grid), goals: Blocks::empty(grid) }
    }

    /// Catches up with a change of `cell`.
    pub fn update(&mut self, grid: &Grid, cell: Cell) {
        let mean = |quarters: [u8; 4]| quarters.into_iter().map(u16::from).sum::<u16>().div_ceil(4) as u8;
        let any = |quarters| u8::from(quarters != [0; 4]);
        self.walls.update(grid, grid.pos(cell), |tile| u8::from(tile == Tile::Wall) * 255, mean);
        self.goals.update(grid, grid.pos(cell), |tile| u8::from(tile == Tile::Goal), any);
    }
}

/// The summaries from which one zoomed-out frame is drawn.
#[derive(Clone, Copy)]
pub struct Summaries<'a> {
    pub overview: &'a Overview,
    pub route: Option<&'a Blocks>,
    pub stack: Option<&'a Blocks>,
}

/// The blocks that a stack covers. An update costs only as much as the stack has changed.
pub struct StackBlocks {
    cells: Vec<Cell>,
    /// How many of those cells are still on the stack.
    unchanged: usize,
    pub blocks: Blocks,
}

impl StackBlocks {
    pub fn new(grid: &Grid) -> StackBlocks {
        StackBlocks { cells: Vec::new(), unchanged: 0, blocks: Blocks::empty(grid) }
    }

    /// Takes note that only the first `depth` cells of the stack are as they were.
    pub fn note_unchanged(&mut self, depth: usize) {
        self.unchanged = self.unchanged.min(depth);
    }

    /// Catches up with `walk` by at most this many `cells`, and gives how many it took.
    pub fn catch_up(&mut self, maze: &Grid, walk: &Walk, cells: usize) -> usize {
        let gone = (self.cells.len() - self.unchanged).min(cells);
        let kept = self.cells.len() - gone;
        self.cells.drain(kept..).for_each(|cell| self.blocks.count(maze.pos(cell), -1));
        self.cells.extend((kept..).map_while(|depth| walk.cell_at(depth)).take(cells - gone));
        self.cells[kept..].iter().for_each(|&cell| self.blocks.count(maze.pos(cell), 1));
        self.unchanged += self.cells.len() - kept;
        gone + self.cells.len() - kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_overview_that_follows_edits_is_as_good_as_a_new_one() {
        let (mut grid, mut random) = (Grid::new(11, 21).unwrap(), fastrand::Rng::with_seed(1));
        let mut overview = Overview::new(&grid, &[]);
        for _ in 0..300 {
            let cell = grid.cell(Pos::new(random.usize(..11), random.usize(..21)));
            grid.set_wall(cell, random.bool());
            overview.update(&grid, cell);
            assert!(overview.walls.0.iter().zip(Blocks::of_walls(&grid).0).all(|(kept, new)| kept.bytes == new.bytes));
        }
    }
}
