//! Finding the one solution that was asked for.

use std::sync::Arc;

use num_bigint::BigUint;

use super::Missing;
use crate::cli::output::with_progress;
use crate::count::{self, Budget};
use crate::maze::{Dir, Maze};
use crate::progress::{Cancelled, Progress};
use crate::search::list::Solutions;
use crate::search::shortest::shortest;
use crate::solver::{Config, EventKind, Method, Solver};
use crate::timeline::Indexer;

pub type Found = Result<Vec<Dir>, Missing>;

pub fn any_shortest(maze: &Maze) -> Result<Found, Cancelled> {
    Ok(shortest(maze, &Progress::default())?.ok_or(Missing::Unsolvable))
}

/// The first of the shortest solutions that the solver reports.
pub fn best(maze: &Arc<Maze>, config: Config) -> Found {
    let moves = match config.method {
        // Stepping these could take for ever, and both end with the first shortest in solution order:
        // `marks` would refuse a cell of it only after an equally short way there that comes earlier.
        Method::Backtrack | Method::Marks => Solutions::shortest(maze, config.order).next_solution().map(<[_]>::to_vec),
        _ => Solver::new(maze.clone(), config).finish(),
    };
    moves.ok_or(Missing::Unsolvable)
}

/// The solver's solution `number`, counted from 1.
pub fn numbered(maze: &Arc<Maze>, config: Config, number: &BigUint, budget: Budget) -> Result<Found, count::Error> {
    let small = u64::try_from(number).unwrap_or(u64::MAX);
    if config.method != Method::Backtrack {
        return Ok(reported(maze, config, small));
    }
    let indexer = Indexer::new(maze.clone(), budget);
    Ok(with_progress("counting", |progress| indexer.solution(config.order, number, progress))?
        .map_err(Missing::PastTheCount))
}

fn reported(maze: &Arc<Maze>, config: Config, number: u64) -> Found {
    let (mut solver, mut seen) = (Solver::new(maze.clone(), config), 0);
    while seen < number {
        solver
            .find(|event| event.kind == EventKind::Solution)
            .ok_or_else(|| Missing::PastTheReports(config.method, seen.into()))?;
        seen += 1;
    }
    Ok(solver.path())
}
