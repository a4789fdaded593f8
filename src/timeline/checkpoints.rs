//! Saved states to replay from, thinned to a memory budget.

use super::Counters;
use crate::maze::Maze;
use crate::solver::{Snapshot, Solver};

/// With the latest solutions, history stays under 64 MiB and 16 bytes for each cell.
const BASE_BYTES: usize = 56 << 20;
const BYTES_PER_CELL: usize = 16;
/// The budget of the largest mazes.
const MOST_BYTES: usize = 256 << 20;
/// To copy more than this would hold the screen for several frames. Few such copies would fit the budget anyway.
const LARGEST: usize = 20 << 20;
const MAX_CHECKPOINTS: usize = 2048;
/// What a checkpoint takes beside its arrays: mostly its latest solutions.
const OVERHEAD: usize = 4096;
const FIRST_INTERVAL: i64 = 1 << 16;

#[derive(Debug)]
pub(super) struct Checkpoint {
    pub solver: Snapshot,
    pub counters: Counters,
    pub bytes: usize,
}

#[derive(Debug)]
pub(super) struct Checkpoints {
    /// The earliest first. Step 0 needs none.
    saved: Vec<Checkpoint>,
    budget: usize,
    interval: i64,
}

impl Checkpoints {
    pub fn new(maze: &Maze) -> Checkpoints {
        let budget = (BASE_BYTES + BYTES_PER_CELL * maze.rows() * maze.cols()).min(MOST_BYTES);
        Checkpoints { saved: Vec::new(), budget, interval: FIRST_INTERVAL }
    }

    pub fn bytes(&self) -> usize {
        self.saved.iter().map(|checkpoint| checkpoint.bytes).sum()
    }

    /// Saves this state if it is far enough past the last. `reserved` bytes of the budget are in other use.
    pub fn offer(&mut self, solver: &Solver, counters: &Counters, reserved: usize) {
        let bytes = OVERHEAD + solver.snapshot_bytes() + counters.best.moves().map_or(0, <[_]>::len);
        let clock = counters.step.clock();
        // Copying should cost little beside the steps between two copies.
        if bytes > LARGEST || clock - self.clock_of_last_that(|_| true) < self.interval.max(bytes as i64 / 4) {
            return;
        }
        while self.saved.len() >= MAX_CHECKPOINTS || self.bytes() + bytes + reserved > self.budget {
            if self.saved.is_empty() {
                return;
            }
            self.saved = std::mem::take(&mut self.saved).into_iter().skip(1).step_by(2).collect();
            self.interval = clock / (self.saved.len() as i64 + 1);
        }
        let counters = Counters { best: counters.best.clone(), solutions: counters.solutions.trimmed(), ..*counters };
        self.saved.push(Checkpoint { solver: solver.snapshot(), counters, bytes });
    }

    /// The last checkpoint that `is_early`. If one is early, all before it must be too.
    pub fn last_that(&self, is_early: impl Fn(&Counters) -> bool) -> Option<&Checkpoint> {
        self.saved[..self.saved.partition_point(|checkpoint| is_early(&checkpoint.counters))].last()
    }

    /// The clock of that checkpoint, or 0.
    pub fn clock_of_last_that(&self, is_early: impl Fn(&Counters) -> bool) -> i64 {
        self.last_that(is_early).map_or(0, |checkpoint| checkpoint.counters.step.clock())
    }
}
