//! What a solver reports, and why it refused a neighbour.

use crate::maze::{Cell, Tile};

/// The small things that a solver does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum EventKind {
    /// A cell goes on the stack or in the queue.
    Push,
    /// That cell is marked with its depth.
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
        ["push", "mark", "solution", "backtrack", "prune", "visit", "done"][self as usize]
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
    /// What the event destroyed, in its machine's own code, so that it can be undone.
    pub(super) erased: u32,
}

impl Event {
    /// For a place in an array that holds no event yet.
    pub(crate) const FILLER: Event = Event { kind: EventKind::Done, cell: Cell(0), depth: 0, erased: 0 };

    #[inline]
    pub(super) fn new(kind: EventKind, cell: Cell, depth: u32, erased: u32) -> Event {
        Event { kind, cell, depth, erased }
    }

    /// For a `mark`, the depth that it replaced.
    pub fn overwrote(self) -> Option<u32> {
        self.erased.checked_sub(1).filter(|_| self.kind == EventKind::Mark)
    }
}

/// What became of one direction from a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// Still to come.
    Untried,
    /// The search is down that way now.
    Current,
    /// Tried, and done with.
    Tried,
    /// Refused: off the grid.
    Outside,
    /// Refused: a wall.
    Wall,
    /// Refused: already on the path.
    OnPath,
    /// Refused: it has this mark, and the new depth may not replace it.
    Marked(u32),
}

impl Verdict {
    /// The refusal that the tile alone decides.
    pub(super) fn of_tile(tile: Tile) -> Option<Verdict> {
        match tile {
            Tile::Outside => Some(Verdict::Outside),
            Tile::Wall => Some(Verdict::Wall),
            Tile::Floor | Tile::Goal => None,
        }
    }
}
