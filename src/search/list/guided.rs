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
    /// For each cell that a path has met, a bit for each direction to follow, by its place in the order.
    ways: Vec<u8>,
    /// Where the last solution ended; at first, the start.
    head: Cell,
}

impl<'a> Guided<'a> {
    pub fn new(maze: &'a Maze, order: Order, follow: Follow, progress: &Progress) -> Result<Guided<'a>, Cancelled> {
        let (to_goal, ways) = (Distances::to_goals(maze, progress)?, vec![0; maze.slots()]);
        Ok(Guided { maze, order, follow, to_goal, ways, head: maze.start() })
    }

    /// The first direction to follow from the head, skipping the first `tried` directions.
    #[inline]
    fn dir_to_goal(&mut self, tried: usize) -> Option<Dir> {
        if self.ways[self.head.index()] == 0 && !self.maze.is_goal(self.head) {
            self.ways[self.head.index()] = self.find_ways();
        }
        let untried = u32::from(self.ways[self.head.index()]) >> tried << tried;
        self.order.as_slice().get(untried.trailing_zeros() as usize).copied()
    }

    #[inline(never)]
    fn find_ways(&self) -> u8 {
        let Some(distance) = self.to_goal.cost(self.head) else { return 0 };
        let is_wanted = |&(dir, next): &(Dir, Cell)| {
            let is_shortest = |rest| rest + self.maze.move_cost(dir, next) == distance;
            self.to_goal.cost(next).is_some_and(|rest| self.follow == Follow::Any || is_shortest(rest))
        };
        self.maze.exits(self.head).filter(is_wanted).map(|(dir, _)| 1 << self.order.rank(dir)).sum()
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
