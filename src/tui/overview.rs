//! Summaries of the maze in blocks of 2×2, 4×4, 8×8… cells. A zoomed-out frame then reads one byte for each dot,
//! however many cells the dot covers.

use crate::maze::{Cell, Grid, Pos, Tile};
use crate::solver::Walk;

/// A byte for each block of each size. Level 1 has blocks of 2×2.
pub struct Blocks(Vec<BlockGrid>);

/// The blocks of one size.
struct BlockGrid {
    cols: usize,
    bytes: Vec<u8>,
}

impl Blocks {
    fn empty(grid: &Grid) -> Blocks {
        let levels = grid.rows().max(grid.cols()).next_power_of_two().ilog2();
        let level = |level: u32| {
            let cols = grid.cols().div_ceil(1 << level);
            BlockGrid { cols, bytes: vec![0; grid.rows().div_ceil(1 << level) * cols] }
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

    /// Not 0 for each block that holds any of `cells`, which are all different.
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
    pub blocks: Blocks,
}

impl StackBlocks {
    pub fn new(grid: &Grid) -> StackBlocks {
        StackBlocks { cells: Vec::new(), blocks: Blocks::empty(grid) }
    }

    /// Catches up with `walk`, whose first `unchanged` cells are as they were.
    pub fn catch_up(&mut self, maze: &Grid, walk: &Walk, unchanged: usize) {
        let kept = unchanged.min(self.cells.len());
        self.cells.drain(kept..).for_each(|cell| self.blocks.count(maze.pos(cell), -1));
        self.cells.extend((kept..).map_while(|depth| walk.cell_at(depth)));
        self.cells[kept..].iter().for_each(|&cell| self.blocks.count(maze.pos(cell), 1));
    }
}
