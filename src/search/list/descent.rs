//! The shortest solutions: the paths on which every move is one nearer to a goal.
//!
//! Such a move can always be followed by another, so the search meets no dead end.

use crate::maze::{Cell, Dir, Maze, Order};
use crate::progress::{Cancelled, Progress};
use crate::search::shortest::Distances;

#[derive(Debug, Clone)]
pub(super) struct Descent<'a> {
    maze: &'a Maze,
    order: Order,
    to_goal: Distances,
    /// Where the last solution ended; at first, the start.
    head: Cell,
}

impl<'a> Descent<'a> {
    pub fn new(maze: &'a Maze, order: Order, progress: &Progress) -> Result<Descent<'a>, Cancelled> {
        let to_goal = Distances::spread(maze, maze.goals(), |cell| cell == maze.start(), progress)?;
        Ok(Descent { maze, order, to_goal, head: maze.start() })
    }

    /// The first direction after the first `tried` that leads from the head nearer to a goal.
    #[inline]
    fn way_down(&self, tried: usize) -> Option<Dir> {
        let nearer = self.to_goal.of(self.head)?.checked_sub(1)?;
        let leads_down = |&dir: &Dir| self.to_goal.of(self.maze.neighbour(self.head, dir)) == Some(nearer);
        self.order.dirs().into_iter().skip(tried).find(leads_down)
    }

    /// Turns `moves` into the next solution, and gives the number of moves that stayed.
    pub fn advance(&mut self, moves: &mut Vec<Dir>) -> Option<usize> {
        let mut way = self.way_down(0);
        while way.is_none() {
            let dir = moves.pop()?;
            self.head = self.maze.neighbour(self.head, dir.opposite());
            way = self.way_down(self.order.rank(dir) + 1);
        }
        let shared = moves.len();
        while let Some(dir) = way {
            moves.push(dir);
            self.head = self.maze.neighbour(self.head, dir);
            way = self.way_down(0);
        }
        Some(shared)
    }
}
