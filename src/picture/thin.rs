//! Walls as thin lines, on the screen and on paper alike.
//!
//! A line joins the middles of wall cells that touch. So every cell keeps its place, and the rule suits any maze:
//!
//! ```text
//! # # # # #      ┌───┬───┐
//! # . # . #      │   │   │
//! # . # . #      │   ╵   │
//! # . . . #      │       │
//! # # # . #      └────   ╵
//! ```

use super::{Background, Look, Scene};
use crate::maze::{Cell, Dir, DirSet, Moves, Tile};

/// One wall cell, drawn with thin lines.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct ThinWall {
    /// The lines from its middle. A diagonal one closes the gap to a wall that it touches only at a corner.
    pub arms: DirSet,
    /// The corners that lie inside a thick wall. Only the outline of such a wall has lines.
    pub solid: DirSet,
}

impl ThinWall {
    /// Whether one of its lines is a diagonal.
    pub(crate) fn slants(self) -> bool {
        self.arms.into_iter().any(Dir::is_diagonal)
    }
}

/// The two directions at right angles to `side`.
pub(crate) fn along(side: Dir) -> [Dir; 2] {
    if matches!(side, Dir::Up | Dir::Down) { [Dir::Left, Dir::Right] } else { [Dir::Up, Dir::Down] }
}

impl Scene<'_> {
    /// How `cell` looks where walls are thin.
    #[inline]
    pub(crate) fn thin_look(&self, cell: Cell) -> Look {
        let look = self.look(cell);
        match look.background {
            // While a maze is being made, the head or its line can be on a wall.
            Background::Wall if look.marker.is_none() && look.path.is_none() => {
                Look { background: Background::ThinWall(self.thin_wall(cell)), ..look }
            }
            _ => look,
        }
    }

    /// The lines of the wall at `cell`.
    pub(crate) fn thin_wall(&self, cell: Cell) -> ThinWall {
        let grid = self.grid();
        let tile = |dir| grid.tile(grid.neighbour(cell, dir));
        let is_wall = |dir| tile(dir) == Tile::Wall;
        let walls_beside = |corner: Dir| corner.parts().into_iter().flatten().filter(|&side| is_wall(side)).count();
        let solid: DirSet = Dir::DIAGONAL.into_iter().filter(|&dir| is_wall(dir) && walls_beside(dir) == 2).collect();
        let is_inside =
            |side| solid.into_iter().filter(|dir| dir.parts().is_some_and(|it| it.contains(&side))).count() == 2;
        let has_arm = |&dir: &Dir| match tile(dir) {
            // With eight moves, a path may slip through such a gap.
            Tile::Wall if dir.is_diagonal() => walls_beside(dir) == 0 && grid.moves() != Moves::Eight,
            Tile::Wall => !is_inside(dir),
            // It must reach the edge of the maze, or a path could go round its end.
            Tile::Outside if !dir.is_diagonal() => {
                along(dir).into_iter().any(|side| self.is_fenced(grid.neighbour(cell, side), dir))
            }
            _ => false,
        };
        ThinWall { arms: Dir::EIGHT.into_iter().filter(has_arm).collect(), solid }
    }

    /// Whether `cell` is an end in a gap of the outer wall on this `side`.
    pub(crate) fn is_door(&self, cell: Cell, side: Dir) -> bool {
        let grid = self.grid();
        grid.tile(grid.neighbour(cell, side)) == Tile::Outside
            && self.end(cell).is_some()
            && along(side).into_iter().all(|dir| !grid.is_open(grid.neighbour(cell, dir)))
    }

    /// Whether `cell` is open, and only the edge of the maze closes it on this `side`.
    pub(crate) fn is_fenced(&self, cell: Cell, side: Dir) -> bool {
        let grid = self.grid();
        grid.is_open(cell) && grid.tile(grid.neighbour(cell, side)) == Tile::Outside && !self.is_door(cell, side)
    }
}
