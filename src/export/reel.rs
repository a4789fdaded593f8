//! Which steps an animation shows.

use std::ops::RangeInclusive;

use crate::solver::{EventKind, Method, Solver};

/// `backtrack` is shown for at least this many steps, and then up to its next solution.
const LEAST_BACKTRACKING: u64 = 400;
/// It is given up as trapped after this many for each cell, which is twice what one pass takes.
const BACKTRACKING_A_CELL: u64 = 6;
/// The other solvers are shown to their end, if that comes within this many.
const MOST_STEPS: u64 = 20_000_000;

/// The steps that show best what `solver`, which is at step 0, does: the whole search where that is
/// not exponential, and otherwise its beginning.
pub fn opening(solver: Solver) -> RangeInclusive<u64> {
    let backtracks = solver.config().method == Method::Backtrack;
    let cells = (solver.maze().rows() * solver.maze().cols()) as u64;
    let most = if backtracks { LEAST_BACKTRACKING + BACKTRACKING_A_CELL * cells } else { MOST_STEPS };
    let mut last = 0;
    for (step, event) in (1..=most).zip(solver) {
        last = step;
        if backtracks && step >= LEAST_BACKTRACKING && event.kind == EventKind::Solution {
            break;
        }
    }
    0..=last
}

/// Each of `steps`, or where they are more than `frames`, that many spread evenly from the first to the last.
pub fn sample(steps: RangeInclusive<u64>, frames: u16) -> Vec<u64> {
    let span = u128::from(steps.end().saturating_sub(*steps.start()));
    let gaps = span.min(u128::from(frames.saturating_sub(1)));
    (0..=gaps).map(|frame| steps.start() + (span * frame).checked_div(gaps).unwrap_or(0) as u64).collect()
}
