//! A depth-first search that never clears its marks, and so takes linear time.
//!
//! The path that it finds is the first that plain backtracking would find from the same stack: a
//! cell from which it failed once cannot help later, since the stack has only grown around it.

use fixedbitset::FixedBitSet;

use crate::maze::{Cell, Dir, Maze, Order};
use crate::progress::{Cancelled, Progress};

/// The marks of the searches since the last [`clear`](Self::clear), which costs no more than they did.
#[derive(Debug, Clone)]
pub(crate) struct Probe {
    seen: FixedBitSet,
    /// The blocks of `seen` that are not zero.
    touched: Vec<u32>,
    /// The moves of the last successful search, from the cell where it began.
    pub path: Vec<Dir>,
}

const BLOCK: usize = usize::BITS as usize;

impl Probe {
    pub fn new(maze: &Maze) -> Probe {
        Probe { seen: FixedBitSet::with_capacity(maze.slots()), touched: Vec::new(), path: Vec::new() }
    }

    pub fn seen(&self) -> &FixedBitSet {
        &self.seen
    }

    #[inline]
    pub fn mark(&mut self, cell: Cell) {
        let block = cell.index() / BLOCK;
        if self.seen.as_slice()[block] == 0 {
            self.touched.push(block as u32);
        }
        self.seen.insert(cell.index());
    }

    pub fn clear(&mut self) {
        let blocks = self.seen.as_mut_slice();
        self.touched.drain(..).for_each(|block| blocks[block as usize] = 0);
    }

    /// Whether a goal can be reached from `from` over cells that are open, unmarked and not `blocked`.
    pub fn reaches_goal(
        &mut self,
        maze: &Maze,
        order: Order,
        from: Cell,
        blocked: impl Fn(Cell) -> bool,
        progress: &Progress,
    ) -> Result<bool, Cancelled> {
        let free = |probe: &Probe, cell: Cell| maze.is_open(cell) && !probe.seen[cell.index()] && !blocked(cell);
        if !free(self, from) {
            return Ok(false);
        }
        self.path.clear();
        self.mark(from);
        let mut cell = from;
        while !maze.is_goal(cell) {
            // Directions already tried lead to marked cells, so no frame needs to remember them.
            if let Some(dir) = order.dirs().into_iter().find(|&dir| free(self, maze.neighbour(cell, dir))) {
                progress.check()?;
                cell = maze.neighbour(cell, dir);
                self.mark(cell);
                self.path.push(dir);
            } else if let Some(dir) = self.path.pop() {
                cell = maze.neighbour(cell, dir.opposite());
            } else {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
