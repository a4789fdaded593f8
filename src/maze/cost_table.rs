//! A cost for each cell.

use std::num::NonZeroU32;

use super::{Cell, Cost, Grid, Moves};
use crate::memory::Table;

/// A [`Cost`], or none, for each cell.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct CostTable {
    /// The whole part of each cost, plus 1.
    ones: Table<Option<NonZeroU32>>,
    /// The other part. It is empty where no move has the length √2.
    roots: Table<u32>,
}

impl CostTable {
    pub fn new(grid: &Grid) -> CostTable {
        let roots = if grid.moves() == Moves::Octile { grid.slots() } else { 0 };
        CostTable { ones: Table::new(grid.slots()), roots: Table::new(roots) }
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Cost> {
        let ones = self.ones[cell.index()]?.get() - 1;
        Some(Cost::new(ones, self.roots.get(cell.index()).copied().unwrap_or(0)))
    }

    /// Gives the cost that was there.
    #[inline]
    pub fn set(&mut self, cell: Cell, cost: Option<Cost>) -> Option<Cost> {
        let old = self.get(cell);
        self.ones[cell.index()] = cost.and_then(|cost| NonZeroU32::new(cost.parts().0 + 1));
        if let Some(roots) = self.roots.get_mut(cell.index()) {
            *roots = cost.unwrap_or_default().parts().1;
        }
        old
    }

    pub fn clear(&mut self) {
        self.ones.clear();
        self.roots.clear();
    }

    pub fn bytes(&self) -> usize {
        self.ones.bytes() + self.roots.bytes()
    }
}
