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
mod queries;

use fixedbitset::FixedBitSet;

use self::lines::Lines;
pub use self::queries::least_costs;
use crate::maze::{Cell, Dir, DirSet, Grid, Maze, Tile};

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
    in_cols: usize,
}

impl Point {
    #[inline]
    fn new(grid: &Grid, cell: Cell) -> Point {
        let pos = grid.pos(cell);
        Point { cell, in_cols: (pos.col + 1) * (grid.rows() + 1) + pos.row + 1 }
    }

    /// The next point on a diagonal, if a path can move there.
    #[inline(always)]
    fn step(self, grid: &Grid, dir: Dir) -> Option<Point> {
        let (down, right) = dir.delta();
        let in_cols = self.in_cols.wrapping_add_signed(right * (grid.rows() + 1) as isize + down);
        grid.can_move(self.cell, dir).then(|| Point { cell: grid.neighbour(self.cell, dir), in_cols })
    }
}

impl Jumps {
    /// The jumps of `maze`, which also stop at its goals.
    pub fn new(maze: &Maze) -> Jumps {
        let mut jumps = Jumps::without_goals(maze);
        maze.goals().iter().for_each(|&goal| jumps.set_goal(Point::new(maze, goal), true));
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
        let Some(arrived) = arrived else { return grid.exit_dirs(cell) };
        let ahead = DirSet::default().with(arrived);
        if let Some([vertical, horizontal]) = arrived.parts() {
            return ahead.with(vertical).with(horizontal);
        }
        let behind = grid.neighbour(cell, arrived.opposite());
        let sides = if matches!(arrived, Dir::Up | Dir::Down) { [Dir::Left, Dir::Right] } else { [Dir::Up, Dir::Down] };
        let wall_ends =
            |&side: &Dir| grid.is_open(grid.neighbour(cell, side)) & !grid.is_open(grid.neighbour(behind, side));
        sides.into_iter().filter(wall_ends).fold(ahead, |dirs, side| dirs.with(side).with(arrived.and(side)))
    }

    /// The first jump point or goal from `cell` in `dir`, and the number of moves to it. `None` if a wall comes first.
    /// `maze` must be the one that these jumps were made for.
    pub fn jump(&self, maze: &Maze, cell: Cell, dir: Dir) -> Option<(Cell, u32)> {
        let mut point = Point::new(maze, cell);
        let Some(parts) = dir.parts() else { return self.straight(maze, point, dir) };
        (1..)
            .map_while(|moves| {
                point = point.step(maze, dir)?;
                Some((point, moves))
            })
            .find(|&(point, _)| {
                maze.is_goal(point.cell) || parts.iter().any(|&part| self.straight(maze, point, part).is_some())
            })
            .map(|(point, moves)| (point.cell, moves))
    }

    /// A [`jump`](Self::jump) that is not diagonal.
    #[inline(always)]
    fn straight(&self, grid: &Grid, from: Point, dir: Dir) -> Option<(Cell, u32)> {
        let moves = match dir {
            Dir::Up => self.cols.behind(from.in_cols),
            Dir::Down => self.cols.ahead(from.in_cols),
            Dir::Left => self.rows.behind(from.cell.index()),
            _ => self.rows.ahead(from.cell.index()),
        }?;
        Some((Cell(from.cell.0.wrapping_add(grid.offset(dir).wrapping_mul(moves))), moves))
    }
}
