//! A cost for each cell.

use std::num::NonZeroU32;

use super::{Cell, Cost, Grid, Moves};
use crate::memory;

/// A [`Cost`], or none, for each cell.
///
/// An empty table is all zeros. The system then gives it no memory until a part of it is used, and a search of a huge
/// maze starts at once.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct CostTable {
    /// The whole part of each cost, plus 1.
    ones: Vec<Option<NonZeroU32>>,
    /// The other part. It is empty where no move has the length √2.
    roots: Vec<u32>,
}

impl CostTable {
    pub fn new(grid: &Grid) -> CostTable {
        let roots = if grid.moves() == Moves::Octile { grid.slots() } else { 0 };
        CostTable { ones: vec![None; grid.slots()], roots: vec![0; roots] }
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
        memory::clear(&mut self.ones);
        memory::clear(&mut self.roots);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.ones[..]) + size_of_val(&self.roots[..])
    }
}
