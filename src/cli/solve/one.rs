//! Finding the one solution that was asked for.

use std::sync::Arc;

use num_bigint::BigUint;

use super::Missing;
use crate::cli::output::with_progress;
use crate::count::{self, Budget, Index};
use crate::maze::{Dir, Maze, Order};
use crate::progress::{Cancelled, Progress};
use crate::search::list::Solutions;
use crate::search::shortest::shortest;
use crate::solver::{Config, EventKind, Method, Solver};

pub type Found = Result<Vec<Dir>, Missing>;

/// The [effort](Solutions::effort) spent on listing before counting is tried, and after it has refused.
const LISTING_FIRST: u64 = 1 << 25;
const LISTING_LAST: u64 = 1 << 29;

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
    if let Some(found) = listed(maze, config.order, small, LISTING_FIRST) {
        return Ok(found);
    }
    counted(maze, config.order, number, budget)
        .or_else(|refusal| listed(maze, config.order, small, LISTING_LAST).ok_or(refusal))
}

fn reported(maze: &Arc<Maze>, config: Config, number: u64) -> Found {
    let (mut solver, mut seen) = (Solver::new(maze.clone(), config), 0);
    while seen < number {
        solver.find(|event| event.kind == EventKind::Solution).ok_or(Missing::PastTheReports(config.method, seen))?;
        seen += 1;
    }
    Ok(solver.path())
}

/// The answer by listing; `None` if it takes more than `effort`.
fn listed(maze: &Maze, order: Order, number: u64, effort: u64) -> Option<Found> {
    let mut solutions = (number <= effort).then(|| Solutions::new(maze, order))?;
    let mut seen = 0;
    while solutions.effort() <= effort {
        match solutions.next_solution() {
            None => return Some(Err(Missing::PastTheCount(seen.into()))),
            Some(moves) if seen + 1 == number => return Some(Ok(moves.to_vec())),
            Some(_) => seen += 1,
        }
    }
    None
}

fn counted(maze: &Arc<Maze>, order: Order, number: &BigUint, budget: Budget) -> Result<Found, count::Error> {
    let index = with_progress("counting", |progress| Index::new(maze.clone(), budget, progress))?;
    let moves = with_progress("finding the solution", |progress| index.solution(order, number, progress))?;
    Ok(moves.ok_or_else(|| Missing::PastTheCount(index.total().clone())))
}
