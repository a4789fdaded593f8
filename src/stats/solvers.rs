//! What each solver makes of a maze.

use std::sync::Arc;

use super::Stats;
use crate::maze::{Cost, Maze};
use crate::progress::{Cancelled, Progress};
use crate::solver::{Best, Config, EventKind, Method, Solver};

/// Each solver may take this many steps in any maze. Steps are counted, not seconds, so the table is always the same.
const BASE_STEPS: u64 = 5_000_000;
/// And this many more for each joined cell. A solver that enters each cell once takes three or four.
const STEPS_PER_CELL: u64 = 10;

/// One solver, run to its end with its usual settings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SolverStats {
    /// The solver.
    pub method: Method,
    /// `None` where it needs more than the [budget of steps](Stats::step_budget).
    pub outcome: Option<Outcome>,
}

/// How a search ended.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Outcome {
    /// Its steps.
    pub steps: u64,
    /// Its pushes. A cell counts each time that it is entered.
    pub entered: u64,
    /// The most cells that its stack or queue held at once.
    pub most_held: usize,
    /// The moves and the cost of the best solution that it found.
    pub best: Option<(usize, Cost)>,
}

impl Stats {
    /// The most steps that a solver may take in [`solvers`](Self::solvers).
    pub fn step_budget(&self) -> u64 {
        BASE_STEPS + STEPS_PER_CELL * self.joined() as u64
    }

    /// Runs each solver that suits `maze`, which must be the maze that was measured.
    pub fn solvers(&self, maze: &Arc<Maze>, progress: &Progress) -> Result<Vec<SolverStats>, Cancelled> {
        let methods = Vec::from_iter(Method::ALL.into_iter().filter(|method| method.suits(maze)));
        let measure = |(done, &method): (usize, &Method)| {
            progress.set(done as f64 / methods.len() as f64);
            let outcome = run(Solver::new(maze.clone(), Config::new(method)), self.step_budget(), progress)?;
            Ok(SolverStats { method, outcome })
        };
        methods.iter().enumerate().map(measure).collect()
    }
}

fn run(mut solver: Solver, budget: u64, progress: &Progress) -> Result<Option<Outcome>, Cancelled> {
    // A solver that is blind to costs must walk along each solution to learn its cost. That is paid from the budget too.
    let walks_solutions = solver.maze().is_weighted() && !solver.marks_costs();
    let (mut outcome, mut best, mut walked) = (Outcome::default(), Best::default(), 0);
    while let Some(event) = solver.next() {
        progress.check()?;
        outcome.steps += 1;
        outcome.entered += u64::from(event.kind == EventKind::Push);
        outcome.most_held = outcome.most_held.max(solver.size());
        best.note_depth(event.depth);
        if event.kind == EventKind::Solution {
            best.consider(event, solver.cost(), &solver);
            walked += if walks_solutions { u64::from(event.depth) } else { 0 };
        }
        if outcome.steps + walked > budget {
            return Ok(None);
        }
    }
    Ok(Some(Outcome { best: best.moves().map(|moves| (moves.len(), solver.maze().cost(moves))), ..outcome }))
}
