//! Reading a queue search between two events.

use super::QueueSearch;
use crate::maze::{Cell, Cost, Dir};
use crate::solver::{Event, EventKind, Verdict, Waiting, Way};

impl QueueSearch {
    /// The event that made the present state; `None` at step 0.
    #[inline]
    pub fn latest(&self) -> Option<Event> {
        self.latest
    }

    /// The number of cells in the queue.
    #[inline]
    pub fn size(&self) -> usize {
        self.waiting
    }

    /// The queue, from the cell that leaves next.
    pub fn queue(&self) -> impl Iterator<Item = Waiting> + '_ {
        // To undo a push and do it again leaves the same entry in the queue twice.
        let mut previous = None;
        let entries = self.queue.in_order().filter(|&entry| self.is_current(entry));
        entries.filter(move |&entry| previous.replace(entry) != Some(entry)).take(self.waiting).map(|entry| Waiting {
            cell: entry.cell,
            mark: self.cost_now(entry.cell),
            distance: self.distance(entry.cell),
        })
    }

    /// The mark of `cell`, or the one that it will get if it has just been pushed.
    pub(in crate::solver) fn cost_now(&self, cell: Cell) -> Cost {
        let is_unmarked = self.latest.is_some_and(|event| event.kind == EventKind::Push && event.cell == cell);
        if is_unmarked { self.next_cost(self.moves[cell.index()], cell) } else { self.cost_of(cell) }
    }

    #[inline]
    pub(in crate::solver) fn head(&self) -> Option<Cell> {
        self.head
    }

    #[inline]
    pub(in crate::solver) fn is_waiting(&self, cell: Cell) -> bool {
        self.tickets[cell.index()].is_some()
    }

    #[inline]
    pub(in crate::solver) fn reached_by(&self, cell: Cell) -> Option<Dir> {
        let was_pushed = self.marks.get(cell).is_some() || self.is_waiting(cell);
        (was_pushed && cell != self.maze.start()).then(|| self.moves[cell.index()])
    }

    pub(in crate::solver) fn distance(&self, cell: Cell) -> Cost {
        self.estimate.of(&self.maze, cell)
    }

    /// The moves from the start to the head.
    pub(in crate::solver) fn path(&self) -> Vec<Dir> {
        let (mut moves, mut cell) = (Vec::new(), self.head.unwrap_or(self.maze.start()));
        while let Some(dir) = self.reached_by(cell) {
            moves.push(dir);
            cell = self.maze.neighbour(cell, dir.opposite());
        }
        moves.reverse();
        moves
    }

    /// What becomes of each direction from `head`, in the order in which they are tried.
    pub(in crate::solver) fn ways(&self, head: Cell) -> impl Iterator<Item = Way> + '_ {
        self.config.order.dirs().into_iter().map(move |dir| {
            let cell = self.maze.neighbour(head, dir);
            let verdict = Verdict::of_move(&self.maze, head, dir).unwrap_or_else(|| match self.marks.get(cell) {
                _ if self.reached_by(cell) == Some(dir) => Verdict::Tried,
                Some(mark) if !(self.description.may_enter)(Some(mark), self.next_cost(dir, cell)) => {
                    Verdict::Marked(mark)
                }
                _ => Verdict::Untried,
            });
            Way { dir, cell, verdict }
        })
    }
}
