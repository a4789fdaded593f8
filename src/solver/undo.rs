//! What an event must remember so that it can be taken back.

use std::num::NonZeroU32;

use crate::maze::{Cell, Cost, Dir, DirSet};

/// What an event changed, as it was before.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Undo {
    Nothing,
    /// The cell's old mark.
    Mark(Option<Cost>),
    /// What the frame below had tried before it came to this cell.
    Push(Tried),
    /// What the frame that left the stack had tried.
    Pop(Tried),
    /// The cell's old place in the queue, the old move to it, and its old depth.
    Enqueue(Option<Ticket>, Dir, u32),
    /// The place in the queue that the cell gave up, and the cell that was visited before it.
    Visit(Ticket, Option<Cell>),
}

/// The number of a push, counted from 1. Of two cells with the same priority, the smaller ticket leaves first.
pub(super) type Ticket = NonZeroU32;

/// How far a frame has got with its neighbours.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Tried {
    /// How many directions of the order are behind it. The last of them is the one that it entered last.
    count: u8,
    /// The directions that it entered. It refused the others.
    pub entered: DirSet,
}

impl Tried {
    #[inline]
    pub fn count(self) -> usize {
        self.count.into()
    }

    /// What the frame has tried once it enters `dir`, which has this `index` in the order.
    #[inline]
    pub fn after_entering(self, index: usize, dir: Dir) -> Tried {
        Tried { count: index as u8 + 1, entered: self.entered.with(dir) }
    }
}
