//! Saved states to replay from, thinned to a memory budget.

use super::Tally;
use crate::maze::Maze;
use crate::solver::Solver;

/// With the log and the solutions window, history stays under 64 MiB and 16 bytes a cell.
const BASE_BYTES: usize = 56 << 20;
const BYTES_A_CELL: usize = 16;
const MOST: usize = 2048;
/// What a checkpoint takes beside its arrays: mostly its latest solutions.
const OVERHEAD: usize = 4096;
const FIRST_INTERVAL: i64 = 1 << 16;

#[derive(Debug)]
pub(super) struct Checkpoint {
    pub solver: Solver,
    pub tally: Tally,
    bytes: usize,
}

#[derive(Debug)]
pub(super) struct Checkpoints {
    /// By clock. Step 0 needs none.
    saved: Vec<Checkpoint>,
    budget: usize,
    interval: i64,
}

impl Checkpoints {
    pub fn new(maze: &Maze) -> Checkpoints {
        let budget = BASE_BYTES + BYTES_A_CELL * maze.rows() * maze.cols();
        Checkpoints { saved: Vec::new(), budget, interval: FIRST_INTERVAL }
    }

    pub fn bytes(&self) -> usize {
        self.saved.iter().map(|checkpoint| checkpoint.bytes).sum()
    }

    /// Saves this state if it is far enough past the last. `reserved` bytes of the budget are in other use.
    pub fn offer(&mut self, solver: &Solver, tally: &Tally, reserved: usize) {
        let bytes = OVERHEAD + solver.snapshot_bytes() + tally.best.moves().map_or(0, <[_]>::len);
        let since = tally.clock - self.saved.last().map_or(0, |last| last.tally.clock);
        // Copying should cost little beside the steps between two copies.
        if since < self.interval.max(bytes as i64 / 4) {
            return;
        }
        while self.saved.len() >= MOST || self.bytes() + bytes + reserved > self.budget {
            if self.saved.is_empty() {
                return;
            }
            let mut keep = true;
            self.saved.retain(|_| {
                keep = !keep;
                keep
            });
            self.interval = tally.clock / (self.saved.len() as i64 + 1);
        }
        let tally = Tally { best: tally.best.clone(), solutions: tally.solutions.trimmed(), ..*tally };
        self.saved.push(Checkpoint { solver: solver.snapshot(), tally, bytes });
    }

    /// The last checkpoint that `is_early`, which must hold for a first part of them.
    pub fn last_that(&self, is_early: impl Fn(&Tally) -> bool) -> Option<&Checkpoint> {
        self.saved[..self.saved.partition_point(|checkpoint| is_early(&checkpoint.tally))].last()
    }
}
