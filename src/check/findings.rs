//! What one pass over an answer found.

use super::order::Precedence;
use super::solution_set::SolutionSet;
use super::stack::Recording;
use super::{Expect, Fault};
use crate::maze::Maze;
use crate::progress::Progress;

/// What an answer is judged against, and how.
#[derive(Debug, Clone, Copy)]
pub struct Task<'a> {
    pub maze: &'a Maze,
    pub expect: Expect,
    /// The moves of a shortest solution; `None` where there is none.
    pub shortest: Option<usize>,
    /// Whether to record the acts for a replay.
    pub is_recorded: bool,
    /// Judging stops after this many faults.
    pub fault_limit: usize,
    pub progress: &'a Progress,
}

impl<'a> Task<'a> {
    /// A task that judges the whole answer and records no acts.
    pub fn new(maze: &'a Maze, expect: Expect, progress: &'a Progress) -> Task<'a> {
        Task { maze, expect, shortest: None, is_recorded: false, fault_limit: usize::MAX, progress }
    }
}

/// The faults of an answer, and the evidence for their cause.
#[derive(Debug, Default)]
pub struct Findings {
    /// In the order of their lines. A trace has one at most.
    pub faults: Vec<Fault>,
    /// The paths printed, or the arrivals at a goal.
    pub paths: u64,
    /// How many of those are solutions.
    pub solutions: u64,
    /// The solutions that were printed. It is empty if any solution is enough.
    pub printed: SolutionSet,
    pub precedence: Precedence,
    pub recording: Recording,
}

impl Findings {
    pub fn breaks_a_rule(&self) -> bool {
        self.faults.iter().any(|fault| fault.flaw.is_illegal())
    }
}
