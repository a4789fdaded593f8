//! Listing that is guided by the distance of each cell to a goal, and so meets no dead end.
//!
//! The shortest solutions are the paths on which every move lowers that distance by its whole cost. With only down and
//! right, a path cannot be in its own way, so every move to a cell that has a distance leads to a solution.

use crate::maze::{Cell, Dir, Maze, Order};
use crate::progress::{Cancelled, Progress};
use crate::search::shortest::Distances;

/// Which moves may be taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Follow {
    Shortest,
    /// Any that leads to a goal. It is only for moves that can never come back to a cell.
    Any,
}

#[derive(Debug, Clone)]
pub(super) struct Guided<'a> {
    maze: &'a Maze,
    order: Order,
    follow: Follow,
    to_goal: Distances,
    /// Where the last solution ended; at first, the start.
    head: Cell,
}

impl<'a> Guided<'a> {
    pub fn new(maze: &'a Maze, order: Order, follow: Follow, progress: &Progress) -> Result<Guided<'a>, Cancelled> {
        Ok(Guided { maze, order, follow, to_goal: Distances::to_goals(maze, progress)?, head: maze.start() })
    }

    /// The first direction to follow from the head, skipping the first `tried` directions.
    #[inline]
    fn dir_to_goal(&self, tried: usize) -> Option<Dir> {
        let distance = self.to_goal.cost(self.head).filter(|_| !self.maze.is_goal(self.head))?;
        self.order.dirs()[tried..].iter().copied().find(|&dir| {
            let next = self.maze.neighbour(self.head, dir);
            let is_wanted = |rest| self.follow == Follow::Any || rest + self.maze.move_cost(dir, next) == distance;
            self.to_goal.cost(next).is_some_and(is_wanted) && self.maze.can_move(self.head, dir)
        })
    }

    /// Turns `moves` into the next solution, and returns how many of its first moves did not change.
    pub fn advance(&mut self, moves: &mut Vec<Dir>) -> Option<usize> {
        let mut next = self.dir_to_goal(0);
        while next.is_none() {
            let dir = moves.pop()?;
            self.head = self.maze.neighbour(self.head, dir.opposite());
            next = self.dir_to_goal(self.order.rank(dir) + 1);
        }
        let shared = moves.len();
        while let Some(dir) = next {
            moves.push(dir);
            self.head = self.maze.neighbour(self.head, dir);
            next = self.dir_to_goal(0);
        }
        Some(shared)
    }
}
