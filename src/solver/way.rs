//! What a search makes of each direction from a cell.

use crate::maze::{Cell, Cost, Dir, Maze, Tile};

/// One direction from a cell, and what the search makes of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Way {
    /// The direction.
    pub dir: Dir,
    /// The neighbour there, or the jump point. It may be a wall, or lie outside the maze.
    pub cell: Cell,
    /// What has become of it.
    pub verdict: Verdict,
}

/// What has become of a [`Way`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// Still to come.
    Untried,
    /// The search is down that way now.
    Current,
    /// Entered, and done with.
    Tried,
    /// Refused: off the grid.
    Outside,
    /// Refused: a wall.
    Wall,
    /// Refused: a diagonal that would cut the corner of a wall.
    Corner,
    /// Refused: already on the path.
    OnPath,
    /// Refused: it has this mark, and the new one may not replace it.
    Marked(Cost),
    /// Refused: its cost plus its estimate is past the [bound](super::Solver::bound).
    TooFar,
}

impl Verdict {
    /// The refusal that the maze alone decides, for the move from `cell` in `dir`.
    pub(crate) fn of_move(maze: &Maze, cell: Cell, dir: Dir) -> Option<Verdict> {
        match maze.tile(maze.neighbour(cell, dir)) {
            Tile::Outside => Some(Verdict::Outside),
            Tile::Wall => Some(Verdict::Wall),
            Tile::Floor | Tile::Goal => maze.cuts_corner(cell, dir).then_some(Verdict::Corner),
        }
    }
}
