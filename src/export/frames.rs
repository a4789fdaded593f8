//! Which steps an animation shows.

use std::ops::RangeInclusive;

use crate::solver::{EventKind, Finds, Solver};

/// `backtrack` is shown for at least this many steps, and then up to its next solution.
const LEAST_BACKTRACKING: u64 = 400;
/// If it finds no solution, it is cut off after this many more steps for each cell. That is twice the steps of visiting
/// each cell once.
const BACKTRACKING_PER_CELL: u64 = 6;
/// The other solvers are shown to their end, or for this many steps.
const MOST_STEPS: u64 = 20_000_000;

/// The steps to show if the user names none: the whole search, or its beginning if it can take exponential time.
/// `solver` must be at step 0.
pub fn default_steps(solver: Solver) -> RangeInclusive<u64> {
    let is_exponential = solver.description().finds == Finds::EverySolution;
    let cells = (solver.maze().rows() * solver.maze().cols()) as u64;
    let most = if is_exponential { LEAST_BACKTRACKING + BACKTRACKING_PER_CELL * cells } else { MOST_STEPS };
    let mut last = 0;
    for (step, event) in (1..=most).zip(solver) {
        last = step;
        if is_exponential && step >= LEAST_BACKTRACKING && event.kind == EventKind::Solution {
            break;
        }
    }
    0..=last
}

/// All of `steps`. If there are more than `frames`, that many of them, spread evenly from the first to the last.
pub fn sample_steps(steps: RangeInclusive<u64>, frames: u16) -> Vec<u64> {
    let span = u128::from(steps.end().saturating_sub(*steps.start()));
    let gaps = span.min(u128::from(frames.saturating_sub(1)));
    (0..=gaps).map(|frame| steps.start() + (span * frame).checked_div(gaps).unwrap_or(0) as u64).collect()
}
