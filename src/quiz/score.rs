//! How a learner has done.

use std::collections::BTreeMap;

use super::Outcome;

/// A kind of error. Of two that were made equally often, the later in this list teaches more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    /// A move that the maze does not allow.
    Wall,
    /// A move on from a goal.
    PastGoal,
    /// A move to a marked cell.
    Marked,
    /// A backtrack too soon.
    EarlyReturn,
    /// A way that was tried already.
    Tried,
    /// An open way, out of its turn.
    Order,
    /// A mark that was overwritten or kept wrongly.
    Overwrite,
    /// A move past the bound.
    Bound,
    /// A cell of the queue that has not waited longest.
    Age,
    /// A cell of the queue whose number is not the least.
    Priority,
}

/// The answers so far.
#[derive(Debug, Clone, Default)]
pub struct Score {
    /// The right answers.
    pub right: u32,
    slips: BTreeMap<Slip, u32>,
}

impl Score {
    /// The wrong answers.
    pub fn wrong(&self) -> u32 {
        self.slips.values().sum()
    }

    /// Whether no answer has been given.
    pub fn is_empty(&self) -> bool {
        self.right == 0 && self.slips.is_empty()
    }

    /// The kind of error that was made most, and how often.
    pub fn commonest(&self) -> Option<(Slip, u32)> {
        self.slips.iter().map(|(&slip, &times)| (slip, times)).max_by_key(|&(_, times)| times)
    }

    pub(super) fn count(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Right => self.right += 1,
            Outcome::Wrong(reason) => *self.slips.entry(reason.slip()).or_default() += 1,
        }
    }
}
