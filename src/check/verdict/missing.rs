//! The solutions that a list lacks.

use num_bigint::BigUint;

use crate::count::OutOfReach;
use crate::maze::Dir;
use crate::text::{count, tr};

/// What a list of every solution lacks.
#[derive(Debug, Clone, PartialEq)]
pub struct Missing {
    /// How many solutions the maze has, or why that is not known.
    pub total: Result<BigUint, OutOfReach>,
    /// How many different ones the list has.
    pub given: usize,
    /// The first few that it lacks, each with its number in solution order.
    pub examples: Vec<(u64, Vec<Dir>)>,
}

impl Missing {
    /// How many solutions are missing, where the maze could be counted.
    pub fn count(&self) -> Option<BigUint> {
        self.total.as_ref().ok().map(|total| total - self.given)
    }

    /// The clause for the verdict: `2 of 8 solutions are missing`.
    pub(super) fn summary(&self) -> String {
        match &self.total {
            Ok(total) => tr!("check-summary-missing", missing = count(total - self.given), total = count(total)),
            Err(_) => tr!("check-summary-missing-uncounted"),
        }
    }
}
