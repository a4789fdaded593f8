//! Reading a queue search between two events.

use super::QueueSearch;
use crate::maze::{Cell, Cost};
use crate::solver::view::Precedence;
use crate::solver::{Event, EventKind, Outlook, Real, Verdict, Waiting, Way};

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
        entries.filter(move |&entry| previous.replace(entry) != Some(entry)).take(self.waiting).map(|entry| {
            let Outlook { g, h, .. } = self.estimator.outlook(&self.maze, entry.cell, self.cost_now(entry.cell));
            Waiting { cell: entry.cell, mark: g, distance: h }
        })
    }

    pub(in crate::solver) fn precedence(&self, cell: Cell) -> Option<Precedence> {
        let ticket = self.tickets[cell.index()]?.get();
        let priority =
            self.priority.map(|priority| priority(self.estimator.outlook(&self.maze, cell, self.cost_now(cell))));
        Some(Precedence { priority: priority.unwrap_or((Real::ZERO, Real::ZERO)), ticket })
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

    /// Whether `cell` has been pushed.
    #[inline]
    pub(in crate::solver) fn has_reached(&self, cell: Cell) -> bool {
        self.marks.get(cell).is_some() || self.is_waiting(cell)
    }

    /// What becomes of each direction from `head`, in the order in which they are tried. A jump that finds nothing is
    /// left out.
    pub(in crate::solver) fn ways(&self, head: Cell) -> impl Iterator<Item = Way> + '_ {
        self.dirs_from(head).filter_map(move |dir| {
            if let Some(verdict) = Verdict::of_move(&self.maze, head, dir) {
                return Some(Way { dir, cell: self.maze.neighbour(head, dir), verdict });
            }
            let cell = self.successor(head, dir)?;
            let mark = self.has_reached(cell).then(|| self.cost_now(cell));
            let verdict = match mark.filter(|_| !self.description.may_enter.allows(mark, self.next_cost(dir, cell))) {
                None => Verdict::Untried,
                Some(_) if self.reached_by(cell) == Some(dir) => Verdict::Tried,
                Some(mark) => Verdict::Marked(mark),
            };
            Some(Way { dir, cell, verdict })
        })
    }
}
