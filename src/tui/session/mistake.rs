//! What is known of the mistake that one side makes.

use crate::solver::{Parting, Solver, parting};
use crate::tui::job::{Job, Waker};

/// The two solvers are compared for this many steps at most.
const MOST_STEPS: u64 = 2_000_000;

/// What comes of running a mistaken solver beside the right one.
pub enum Comparison {
    Parts(Parting),
    /// They do the same to the end.
    Same,
    /// They do the same for this many steps, and go on.
    SameFor(u64),
}

/// Compares the mistaken `solver` with the right one, from step 0.
pub fn compare(solver: &Solver, waker: &Waker) -> Job<Comparison> {
    let (maze, config) = (solver.maze().clone(), solver.config());
    Job::start(false, waker, move |_| match parting(&maze, config, MOST_STEPS) {
        Some(parting) => Comparison::Parts(parting),
        None if Solver::new(maze, config).nth(MOST_STEPS as usize).is_none() => Comparison::Same,
        None => Comparison::SameFor(MOST_STEPS),
    })
}
