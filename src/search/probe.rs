//! A *probe* asks whether a goal can be reached. It is a depth-first search that keeps its marks, so it takes linear
//! time.
//!
//! It finds the same path that plain backtracking would find first from the same stack. A cell that has failed cannot
//! succeed later, because it failed with fewer cells in its way.

use fixedbitset::FixedBitSet;

use crate::maze::{Cell, Dir, Maze, Moves, Order};
use crate::progress::{Cancelled, Progress};

/// The marks of all searches since the last [`clear`](Self::clear). Clearing takes no longer than those searches did.
#[derive(Debug, Clone)]
pub(crate) struct Probe {
    seen: FixedBitSet,
    /// The blocks of `seen` that are not zero.
    touched: Vec<u32>,
    /// The moves of the last successful search, from the cell where it began.
    pub path: Vec<Dir>,
    /// Where the latest search began, and where it goes on.
    from: Cell,
    head: Cell,
    /// With only down and right, the stack is never in the way. So a cell that has failed has failed for good.
    is_one_way: bool,
}

const BLOCK: usize = usize::BITS as usize;

impl Probe {
    pub fn new(maze: &Maze) -> Probe {
        let mut probe = Probe::without_marks(maze);
        probe.grow(maze, usize::MAX);
        probe
    }

    /// A probe that must [`grow`](Self::grow) before it is used. For a huge maze, that takes many frames.
    pub fn without_marks(maze: &Maze) -> Probe {
        let (seen, is_one_way) = (FixedBitSet::new(), maze.moves() == Moves::DownRight);
        Probe { seen, touched: Vec::new(), path: Vec::new(), from: maze.start(), head: maze.start(), is_one_way }
    }

    /// Adds at most this many `blocks` of marks. Gives whether every cell now has one.
    pub fn grow(&mut self, maze: &Maze, blocks: usize) -> bool {
        self.seen.grow(self.seen.len().saturating_add(blocks.saturating_mul(BLOCK)).min(maze.slots()));
        self.seen.len() == maze.slots()
    }

    pub fn seen(&self) -> &FixedBitSet {
        &self.seen
    }

    #[inline]
    fn mark(&mut self, cell: Cell) {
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

    /// Updates the marks after the caller has popped `cell` from its stack.
    ///
    /// If a goal can be reached from `cell`, the marked cells may now reach it too, so all marks go. Otherwise they are
    /// still true, and `cell` joins them.
    pub fn popped(&mut self, cell: Cell, reaches_goal: bool) {
        if !reaches_goal {
            self.mark(cell);
        } else if !self.is_one_way {
            self.clear();
        }
    }

    /// The first of `dirs` by which a goal can be reached from `top`, without entering a cell that is `on_stack`.
    pub fn first_dir_to_goal(
        &mut self,
        maze: &Maze,
        order: Order,
        top: Cell,
        dirs: impl IntoIterator<Item = Dir>,
        on_stack: impl Fn(Cell) -> bool,
        progress: &Progress,
    ) -> Result<Option<Dir>, Cancelled> {
        for dir in dirs {
            if maze.can_move(top, dir)
                && self.reaches_goal(maze, order, maze.neighbour(top, dir), &on_stack, progress)?
            {
                return Ok(Some(dir));
            }
        }
        Ok(None)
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
        if !self.begin(maze, from, &blocked) {
            return Ok(false);
        }
        self.go_on(maze, order, blocked, || progress.check())
    }

    /// Begins the search of [`reaches_goal`](Self::reaches_goal), unless `from` itself cannot be entered.
    pub fn begin(&mut self, maze: &Maze, from: Cell, blocked: impl Fn(Cell) -> bool) -> bool {
        let is_free = maze.is_open(from) && !self.seen[from.index()] && !blocked(from);
        if is_free {
            self.path.clear();
            self.mark(from);
            (self.from, self.head) = (from, from);
        }
        is_free
    }

    /// Goes on with the search until it has its answer, or until `pause` gives an error. Then it can be called again.
    #[inline]
    pub fn go_on<E>(
        &mut self,
        maze: &Maze,
        order: Order,
        blocked: impl Fn(Cell) -> bool,
        mut pause: impl FnMut() -> Result<(), E>,
    ) -> Result<bool, E> {
        let free = |probe: &Probe, cell: Cell| maze.is_open(cell) && !probe.seen[cell.index()] && !blocked(cell);
        let (dirs, mut cell) = (order.fitted(maze.moves()).dirs(), self.head);
        while !maze.is_goal(cell) {
            pause().inspect_err(|_| self.head = cell)?;
            // Directions already tried lead to marked cells, so no frame needs to remember them.
            let leads_on = |&&dir: &&Dir| free(self, maze.neighbour(cell, dir)) && !maze.cuts_corner(cell, dir);
            if let Some(&dir) = dirs.iter().find(leads_on) {
                cell = maze.neighbour(cell, dir);
                self.mark(cell);
                self.path.push(dir);
            } else if let Some(dir) = self.path.pop() {
                cell = maze.neighbour(cell, dir.opposite());
            } else {
                return Ok(false);
            }
        }
        if self.is_one_way {
            self.unmark_path(maze, self.from);
        }
        Ok(true)
    }

    /// Leaves only the marks of the cells that have failed.
    fn unmark_path(&mut self, maze: &Maze, mut cell: Cell) {
        self.seen.remove(cell.index());
        for &dir in &self.path {
            cell = maze.neighbour(cell, dir);
            self.seen.remove(cell.index());
        }
    }
}
