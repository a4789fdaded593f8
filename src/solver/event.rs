//! What a solver reports.

use super::undo::Undo;
use crate::maze::{Cell, Cost};

/// The small things that a solver does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum EventKind {
    /// A cell goes on the stack or in the queue.
    Push,
    /// That cell is marked with its depth, or with its cost so far.
    Mark,
    /// The cell just marked or visited is a goal.
    Solution,
    /// The top cell leaves the stack.
    Backtrack,
    /// In place of a push: no goal can be reached from that cell without crossing the stack.
    Prune,
    /// A cell leaves the queue.
    Visit,
    /// The last event.
    Done,
}

impl EventKind {
    /// Its name in a trace.
    pub fn name(self) -> &'static str {
        match self {
            EventKind::Push => "push",
            EventKind::Mark => "mark",
            EventKind::Solution => "solution",
            EventKind::Backtrack => "backtrack",
            EventKind::Prune => "prune",
            EventKind::Visit => "visit",
            EventKind::Done => "done",
        }
    }
}

/// One step of a search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// Where; the start for `done`.
    pub cell: Cell,
    /// The moves by which the search reached the cell; 0 for `done`.
    pub depth: u32,
    pub(super) undo: Undo,
}

impl Event {
    /// The last event of a search that began at `start`.
    pub(crate) const fn done(start: Cell) -> Event {
        Event { kind: EventKind::Done, cell: start, depth: 0, undo: Undo::Nothing }
    }

    /// For a `mark`, the mark that it replaced.
    pub fn overwrote(self) -> Option<Cost> {
        if let Undo::Mark(old) = self.undo { old } else { None }
    }
}
