//! Whether a cell can still reach a goal, in linear time for each solution and not for each step.

use crate::maze::{Cell, Maze, Order};
use crate::progress::Progress;
use crate::search::Probe;

/// Keeps a witness: a solution that begins with the stack. A cell that follows it needs no search.
/// A search that succeeds finds just the solution that the walk will come to next, which becomes the
/// witness, so until then only the cells that are pruned are searched.
#[derive(Debug, Clone)]
pub(super) struct Pruner {
    witness: Vec<Cell>,
    probe: Probe,
    unwatched: Progress,
}

impl Pruner {
    pub fn new(maze: &Maze) -> Pruner {
        Pruner { witness: Vec::new(), probe: Probe::new(maze), unwatched: Progress::default() }
    }

    /// Whether a goal can be reached from `cell`, as the next on a stack of `depth` cells.
    pub fn is_live(
        &mut self,
        maze: &Maze,
        order: Order,
        cell: Cell,
        depth: usize,
        on_stack: impl Fn(Cell) -> bool,
    ) -> bool {
        if self.witness.get(depth) == Some(&cell) {
            return true;
        }
        let live = self.probe.reaches_goal(maze, order, cell, on_stack, &self.unwatched) == Ok(true);
        self.probe.clear();
        if live {
            self.entered(cell, depth);
            for (at, &dir) in self.probe.path.iter().enumerate() {
                self.witness.push(maze.neighbour(self.witness[depth + at], dir));
            }
        }
        live
    }

    /// Keeps the witness in line with a stack that has gained `cell`, which is known to be live.
    pub fn entered(&mut self, cell: Cell, depth: usize) {
        if self.witness.get(depth) != Some(&cell) {
            self.witness.truncate(depth);
            self.witness.push(cell);
        }
    }

    /// Starts afresh from a stack that is known to be live.
    pub fn adopt(&mut self, stack: impl Iterator<Item = Cell>) {
        self.witness = stack.collect();
    }
}
