//! What one pass over an answer found.

use super::order::Precedence;
use super::seen::Seen;
use super::stack::Tape;
use super::{Expect, Fault};
use crate::maze::Maze;
use crate::progress::Progress;

/// What an answer is held to.
#[derive(Debug, Clone, Copy)]
pub struct Task<'a> {
    pub maze: &'a Maze,
    pub expect: Expect,
    /// The moves of a shortest solution; `None` where there is none.
    pub shortest: Option<usize>,
    /// Whether to record the acts for a replay.
    pub taped: bool,
    /// The number of faults at which to give up, in a trial of another reading.
    pub patience: usize,
    pub progress: &'a Progress,
}

impl<'a> Task<'a> {
    /// Judges the whole answer, and keeps no tape.
    pub fn new(maze: &'a Maze, expect: Expect, progress: &'a Progress) -> Task<'a> {
        Task { maze, expect, shortest: None, taped: false, patience: usize::MAX, progress }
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
    /// The printed solutions, unless any one would do.
    pub seen: Seen,
    pub precedence: Precedence,
    pub tape: Tape,
}

impl Findings {
    pub fn breaks_a_rule(&self) -> bool {
        self.faults.iter().any(|fault| fault.flaw.is_illegal())
    }
}
