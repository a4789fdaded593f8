//! The jumps of jump point search, for octile moves with no costs (Harabor and Grastien, 2012 and 2014).
//!
//! On open ground many paths tie. It is enough to search the one that makes its diagonal moves first. That path turns
//! only at a *jump point*: a cell where a wall beside it has just ended, or a cell from which a straight line leads to
//! such a one. So a search can jump over all the cells between.
//!
//! ```text
//! . . . # . .
//! S ─ ─ ─ J .      past the wall, up and up-right can be reached in no better way
//! ```

mod lines;
mod network;
mod queries;

use fixedbitset::FixedBitSet;

use self::lines::{JumpEnd, Lines};
pub use self::queries::least_costs;
use crate::maze::Dir::{self, *};
use crate::maze::{Cell, DirSet, Grid, Maze, Pos, Tile};

/// Where jumps stop in one grid. It takes six bits for each cell.
#[derive(Debug, Clone)]
pub struct Jumps {
    rows: Lines,
    cols: Lines,
}

/// A cell, and its place among the columns. Its place among the rows is its index.
#[derive(Debug, Clone, Copy)]
struct Point {
    cell: Cell,
    pos: Pos,
    in_cols: usize,
}

impl Point {
    #[inline(always)]
    fn at(grid: &Grid, pos: Pos) -> Point {
        Point { cell: grid.cell(pos), pos, in_cols: (pos.col + 1) * (grid.rows() + 1) + pos.row + 1 }
    }

    /// The next point in `dir`, if a path can move there.
    #[inline(always)]
    fn step(self, grid: &Grid, dir: Dir) -> Option<Point> {
        let (down, right) = dir.delta();
        let pos = Pos::new(self.pos.row.wrapping_add_signed(down), self.pos.col.wrapping_add_signed(right));
        grid.is_clear(self.cell, dir).then(|| Point::at(grid, pos))
    }

    /// The cell that is so many `moves` away in `dir`.
    #[inline(always)]
    fn after(self, grid: &Grid, dir: Dir, moves: u32) -> Cell {
        Cell(self.cell.0.wrapping_add(grid.offset(dir).wrapping_mul(moves)))
    }
}

#[inline(always)]
fn bit(dir: Dir) -> u8 {
    1 << dir as u8
}

impl Jumps {
    /// The jumps of `maze`, which also stop at its goals. It must have octile moves and no costs.
    pub fn new(maze: &Maze) -> Jumps {
        let mut jumps = Jumps::without_goals(maze);
        maze.goals().iter().for_each(|&goal| jumps.set_goal(Point::at(maze, maze.pos(goal)), true));
        jumps
    }

    fn without_goals(grid: &Grid) -> Jumps {
        const BLOCK: usize = usize::BITS as usize;
        let pack = |tiles: &[Tile]| tiles.iter().rev().fold(0, |bits, tile| bits << 1 | usize::from(tile.is_open()));
        let by_rows = FixedBitSet::with_capacity_and_blocks(grid.slots(), grid.tiles().chunks(BLOCK).map(pack));
        let height = grid.rows() + 1;
        let mut by_cols = FixedBitSet::with_capacity((grid.cols() + 2) * height + 1);
        let blocks = by_cols.as_mut_slice();
        for row in 0..grid.rows() {
            for (tile, place) in grid.row(row).iter().zip((height + row + 1..).step_by(height)) {
                blocks[place / BLOCK] |= usize::from(tile.is_open()) << (place % BLOCK);
            }
        }
        Jumps { rows: Lines::new(by_rows, grid.stride()), cols: Lines::new(by_cols, height) }
    }

    fn set_goal(&mut self, goal: Point, is_goal: bool) {
        self.rows.set_goal(goal.cell.index(), is_goal);
        self.cols.set_goal(goal.in_cols, is_goal);
    }

    /// The directions in which to jump from `cell`, if the last move to it went in `arrived`. Every other neighbour is
    /// as near by a path that does not pass `cell`.
    #[inline(always)]
    pub fn onward(grid: &Grid, cell: Cell, arrived: Option<Dir>) -> DirSet {
        let is_open = |dir: Dir| grid.is_open(grid.neighbour(cell, dir));
        // A side is wanted where the wall that lay beside the last move has ended. So is the diagonal ahead of it.
        let turn = |side: Dir, behind: Dir, ahead: Dir| u8::from(!is_open(behind)) * (bit(side) | bit(ahead));
        let wanted = match arrived {
            None => u8::MAX,
            Some(Up) => bit(Up) | turn(Left, DownLeft, UpLeft) | turn(Right, DownRight, UpRight),
            Some(Down) => bit(Down) | turn(Left, UpLeft, DownLeft) | turn(Right, UpRight, DownRight),
            Some(Left) => bit(Left) | turn(Up, UpRight, UpLeft) | turn(Down, DownRight, DownLeft),
            Some(Right) => bit(Right) | turn(Up, UpLeft, UpRight) | turn(Down, DownLeft, DownRight),
            Some(diagonal) => diagonal.parts().into_iter().flatten().fold(bit(diagonal), |bits, part| bits | bit(part)),
        };
        DirSet::from_bits(wanted & grid.exit_dirs(cell).bits() as u8)
    }

    /// The first jump point or goal from `cell` in `dir`, and the number of moves to it. `None` if a wall comes first.
    /// `maze` must be the one that these jumps were made for.
    pub fn jump(&self, maze: &Maze, cell: Cell, dir: Dir) -> Option<(Cell, u32)> {
        let mut point = Point::at(maze, maze.pos(cell));
        let Some(parts) = dir.parts() else {
            let JumpEnd { moves, is_wall } = self.straight(point, dir);
            return (!is_wall).then(|| (point.after(maze, dir, moves), moves));
        };
        let mut moves = 0;
        loop {
            (point, moves) = (point.step(maze, dir)?, moves + 1);
            if maze.is_goal(point.cell) || parts.iter().any(|&part| !self.straight(point, part).is_wall) {
                return Some((point.cell, moves));
            }
        }
    }

    /// The end of a jump that is not diagonal.
    #[inline(always)]
    fn straight(&self, from: Point, dir: Dir) -> JumpEnd {
        match dir {
            Up => self.cols.behind(from.in_cols),
            Down => self.cols.ahead(from.in_cols),
            Left => self.rows.behind(from.cell.index()),
            _ => self.rows.ahead(from.cell.index()),
        }
    }
}
