//! A cell as an answer names it, which may lie anywhere.

use crate::maze::{Cell, Coords, Dir, Maze, Pos};

/// A row and a column, counted from 0. Unlike a [`Pos`], it may be above or left of the maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Point {
    /// Counted down from the top.
    pub row: i32,
    /// Counted from the left.
    pub col: i32,
}

impl Point {
    /// What two printed numbers mean.
    #[inline]
    pub(super) fn read([first, second]: [i32; 2], coords: Coords) -> Point {
        let base = coords.base() as i32;
        let point = Point { row: first - base, col: second - base };
        if coords.xy { point.transposed() } else { point }
    }

    /// What they mean in each notation.
    pub(super) fn readings(pair: [i32; 2]) -> impl Iterator<Item = Point> {
        NOTATIONS.into_iter().map(move |coords| Point::read(pair, coords))
    }

    pub(super) fn of(maze: &Maze, cell: Cell) -> Point {
        let pos = maze.pos(cell);
        Point { row: pos.row as i32, col: pos.col as i32 }
    }

    /// As a person reads it: `(2,-1)`.
    pub fn show(self, coords: Coords) -> String {
        let (base, shown) = (coords.base() as i32, if coords.xy { self.transposed() } else { self });
        format!("({},{})", shown.row + base, shown.col + base)
    }

    /// The cell here, if it is inside `maze`.
    #[inline]
    pub(super) fn cell(self, maze: &Maze) -> Option<Cell> {
        // A negative number becomes one too large for any maze.
        let pos = Pos::new(self.row as u32 as usize, self.col as u32 as usize);
        maze.contains(pos).then(|| maze.cell(pos))
    }

    #[inline]
    pub(super) fn is_start(self, maze: &Maze) -> bool {
        self.cell(maze) == Some(maze.start())
    }

    #[inline]
    pub(super) fn is_goal(self, maze: &Maze) -> bool {
        self.cell(maze).is_some_and(|cell| maze.is_goal(cell))
    }

    pub(super) fn is_end(self, maze: &Maze) -> bool {
        self.cell(maze).is_some_and(|cell| maze.is_end(cell))
    }

    #[inline]
    pub(super) fn transposed(self) -> Point {
        Point { row: self.col, col: self.row }
    }

    #[inline]
    pub(super) fn step(self, dir: Dir) -> Point {
        let (down, right) = dir.delta();
        self.moved([down as i32, right as i32])
    }

    #[inline]
    pub(super) fn moved(self, [down, right]: [i32; 2]) -> Point {
        Point { row: self.row + down, col: self.col + right }
    }

    /// The moves along `path`, less its jumps.
    pub(super) fn moves(path: &[Point]) -> Vec<Dir> {
        path.windows(2).filter_map(|pair| pair[0].dir_to(pair[1])).collect()
    }

    /// The move to `other`, if they share a side or a corner. It uses a table, because a processor cannot predict
    /// these branches.
    #[inline]
    pub(super) fn dir_to(self, other: Point) -> Option<Dir> {
        use Dir::*;
        const DIRS: [[Option<Dir>; 3]; 3] = [
            [Some(UpLeft), Some(Up), Some(UpRight)],
            [Some(Left), None, Some(Right)],
            [Some(DownLeft), Some(Down), Some(DownRight)],
        ];
        *DIRS.get((other.row - self.row + 1) as usize)?.get((other.col - self.col + 1) as usize)?
    }
}

/// Every notation.
pub(super) const NOTATIONS: [Coords; 4] = [
    Coords { xy: false, one_based: false },
    Coords { xy: false, one_based: true },
    Coords { xy: true, one_based: false },
    Coords { xy: true, one_based: true },
];
