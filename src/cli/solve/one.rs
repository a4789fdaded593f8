//! Finding the one solution that was asked for.

use std::sync::Arc;

use num_bigint::BigUint;

use super::NoSolution;
use crate::cli::output::with_progress;
use crate::count::{self, Budget};
use crate::maze::{Dir, Maze};
use crate::progress::{Cancelled, Progress};
use crate::search::shortest::shortest;
use crate::solver::{Config, EventKind, Solver, shortcuts};
use crate::timeline::Indexer;

/// The moves of the solution, or why there is none.
pub type Outcome = Result<Vec<Dir>, NoSolution>;

pub fn any_shortest(maze: &Maze) -> Result<Outcome, Cancelled> {
    Ok(shortest(maze, &Progress::default())?.ok_or(NoSolution::Unsolvable))
}

/// The first of the shortest solutions that the solver reports.
pub fn best(maze: &Arc<Maze>, config: Config) -> Outcome {
    shortcuts::best(maze, config).ok_or_else(|| NoSolution::of(maze, config))
}

/// The solver's solution `number`, counted from 1.
pub fn numbered(maze: &Arc<Maze>, config: Config, number: &BigUint, budget: Budget) -> Result<Outcome, count::Error> {
    let small = u64::try_from(number).unwrap_or(u64::MAX);
    if shortcuts::stops_at_first(config) {
        let too_few = |found: u8| NoSolution::TooFewReported(config.method, found.into());
        return Ok(match shortcuts::best(maze, config) {
            Some(moves) if small == 1 => Ok(moves),
            None if config.can_miss() => Err(NoSolution::of(maze, config)),
            found => Err(too_few(found.is_some().into())),
        });
    }
    if !config.finds_every_solution() {
        return Ok(at_solution(maze, config, small).map(|solver| solver.path()));
    }
    let indexer = Indexer::new(maze.clone(), budget);
    Ok(with_progress("progress-counting", |progress| indexer.solution(config.order, number, progress))?
        .map_err(NoSolution::TooFewInMaze))
}

/// Runs the solver until it has reported `number` solutions.
pub fn at_solution(maze: &Arc<Maze>, config: Config, number: u64) -> Result<Solver, NoSolution> {
    let (mut solver, mut seen) = (Solver::new(maze.clone(), config), 0);
    while seen < number {
        solver
            .find(|event| event.kind == EventKind::Solution)
            .ok_or_else(|| NoSolution::TooFewReported(config.method, seen.into()))?;
        seen += 1;
    }
    Ok(solver)
}
