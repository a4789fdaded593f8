//! The shortest solutions: the paths on which every move is one nearer to a goal.
//!
//! After such a move there is always another, so the search meets no dead end.

use crate::maze::{Cell, Dir, Maze, Order};
use crate::progress::{Cancelled, Progress};
use crate::search::shortest::Distances;

#[derive(Debug, Clone)]
pub(super) struct ShortestPaths<'a> {
    maze: &'a Maze,
    order: Order,
    to_goal: Distances,
    /// Where the last solution ended; at first, the start.
    head: Cell,
}

impl<'a> ShortestPaths<'a> {
    pub fn new(maze: &'a Maze, order: Order, progress: &Progress) -> Result<ShortestPaths<'a>, Cancelled> {
        let to_goal = Distances::from_sources(maze, maze.goals(), |cell| cell == maze.start(), progress)?;
        Ok(ShortestPaths { maze, order, to_goal, head: maze.start() })
    }

    /// The first direction that leads from the head nearer to a goal, skipping the first `tried` directions.
    #[inline]
    fn dir_to_goal(&self, tried: usize) -> Option<Dir> {
        let nearer = self.to_goal.of(self.head)?.checked_sub(1)?;
        let leads_nearer = |&dir: &Dir| self.to_goal.of(self.maze.neighbour(self.head, dir)) == Some(nearer);
        self.order.dirs().into_iter().skip(tried).find(leads_nearer)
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
