//! What a path costs, and the table in which cells are marked with that.

use std::num::NonZeroU32;
use std::ops::Add;

use crate::maze::{Cell, Maze};

/// The cost of a path. Each move costs 1, so it equals the path's depth; marks and priorities hold this type, and
/// places in the stack do not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cost(pub u32);

impl Cost {
    pub const ZERO: Cost = Cost(0);
    pub const MOVE: Cost = Cost(1);
}

impl Add for Cost {
    type Output = Cost;

    #[inline]
    fn add(self, other: Cost) -> Cost {
        Cost(self.0 + other.0)
    }
}

/// A mark, or none, for each cell.
///
/// It stores the cost plus 1, so that an empty table is all zeros. The system then gives it no memory until a part of
/// it is used, and a search of a huge maze starts at once.
#[derive(Debug, Clone, Default)]
pub(super) struct MarkTable(Vec<Option<NonZeroU32>>);

impl MarkTable {
    pub fn new(maze: &Maze) -> MarkTable {
        MarkTable(vec![None; maze.slots()])
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Cost> {
        self.0[cell.index()].map(|stored| Cost(stored.get() - 1))
    }

    /// Gives the mark that was there.
    #[inline]
    pub fn set(&mut self, cell: Cell, mark: Option<Cost>) -> Option<Cost> {
        let old = self.get(cell);
        self.0[cell.index()] = mark.and_then(|cost| NonZeroU32::new(cost.0 + 1));
        old
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}
