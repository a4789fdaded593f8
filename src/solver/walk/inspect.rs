//! Reading a walk's state.

use std::sync::Arc;

use super::{Frame, Turn, Walk};
use crate::maze::{Cell, Dir, Maze};
use crate::solver::{Config, Event, EventKind, Method, Verdict};

impl Walk {
    /// The maze being searched.
    pub fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    /// The method and its settings.
    pub fn config(&self) -> Config {
        self.config
    }

    /// The event that made the present state; `None` at step 0.
    #[inline]
    pub fn latest(&self) -> Option<Event> {
        self.latest
    }

    /// The depth with which `cell` is marked.
    #[inline]
    pub fn mark(&self, cell: Cell) -> Option<u32> {
        self.marks[cell.index()].checked_sub(1)
    }

    /// The cells on the stack.
    #[inline]
    pub fn size(&self) -> usize {
        self.stack.len()
    }

    /// The top of the stack.
    #[inline]
    pub fn head(&self) -> Option<Cell> {
        self.stack.last().map(|frame| frame.cell)
    }

    /// The cell at this depth of the stack.
    #[inline]
    pub fn cell_at(&self, depth: usize) -> Option<Cell> {
        self.stack.get(depth).map(|frame| frame.cell)
    }

    /// The depth at which `cell` is on the stack, in constant time.
    #[inline]
    pub fn depth_on_stack(&self, cell: Cell) -> Option<usize> {
        if self.head() == Some(cell) {
            return Some(self.stack.len() - 1);
        }
        self.mark(cell).map(|depth| depth as usize).filter(|&depth| self.cell_at(depth) == Some(cell))
    }

    /// The move from the cell at `depth` to the one above it on the stack.
    #[inline]
    pub fn move_at(&self, depth: usize) -> Option<Dir> {
        (depth + 1 < self.stack.len()).then(|| self.config.order.dirs()[self.stack[depth].turn.tried() - 1])
    }

    /// The moves from the cell at `depth` to the top.
    pub fn path_from(&self, depth: usize) -> Vec<Dir> {
        (depth..self.stack.len()).map_while(|depth| self.move_at(depth)).collect()
    }

    /// How many of its directions the top cell has behind it.
    pub fn tried(&self) -> usize {
        self.stack.last().map_or(0, |frame| frame.turn.tried())
    }

    /// How many neighbours of the top cell could be entered now.
    #[inline]
    pub fn ways_on(&self) -> u32 {
        let ways = |top| self.maze.exits(top).filter(|&(_, next)| self.may_enter(next)).count() as u32;
        self.head().filter(|&top| !self.maze.is_goal(top)).map_or(0, ways)
    }

    /// What became of each direction of the frame at `depth`, in the order in which they are tried.
    pub fn verdicts(&self, depth: usize) -> [(Dir, Verdict); 4] {
        let frame = self.stack[depth];
        std::array::from_fn(|rank| {
            let dir = self.config.order.dirs()[rank];
            let verdict = match rank {
                _ if self.move_at(depth) == Some(dir) => Verdict::Current,
                _ if rank >= frame.turn.tried() && !frame.turn.entered(rank) => Verdict::Untried,
                _ => self.past_verdict(frame, depth, rank),
            };
            (dir, verdict)
        })
    }

    /// The neighbours that were refused on the way to the latest event, each with the reason.
    pub fn refusals(&self) -> Vec<(Dir, Cell, Verdict)> {
        let Some(Event { kind, cell, depth, erased }) = self.latest else { return Vec::new() };
        let (depth, turn) = (depth as usize, Turn(erased));
        let (frame, depth, end) = match kind {
            EventKind::Push | EventKind::Prune if depth > 0 => {
                (self.stack[depth - 1], depth - 1, self.stack[depth - 1].turn.tried() - 1)
            }
            EventKind::Backtrack if !self.maze.is_goal(cell) => (Frame { cell, turn }, depth, 4),
            _ => return Vec::new(),
        };
        let dirs = self.config.order.dirs();
        let refusal = |rank| (dirs[rank], self.neighbour(frame.cell, rank), self.past_verdict(frame, depth, rank));
        (turn.tried()..end).map(refusal).collect()
    }

    fn past_verdict(&self, frame: Frame, depth: usize, rank: usize) -> Verdict {
        let next = self.neighbour(frame.cell, rank);
        Verdict::of_tile(self.maze.tile(next)).unwrap_or_else(|| match self.mark(next) {
            _ if frame.turn.entered(rank) => Verdict::Tried,
            _ if self.depth_on_stack(next).is_some_and(|at| at < depth) => Verdict::OnPath,
            Some(mark) if self.config.method != Method::Backtrack => Verdict::Marked(mark),
            _ => Verdict::Tried,
        })
    }
}
