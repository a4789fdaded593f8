//! What a solver would end with, found without stepping where its promise already tells.
//!
//! `backtrack`, `marks` and `idastar` can take exponential time to step to their end. `search` gets the same results quickly.

use std::sync::Arc;

use super::{Config, Finds, Mistake, Solver};
use crate::maze::{Cell, Cost, CostTable, Dir, Maze};
use crate::progress::{Cancelled, Progress};
use crate::search::list::Solutions;
use crate::search::shortest::{distances, shortest};

/// The first of the shortest solutions that the solver reports.
pub fn best(maze: &Arc<Maze>, config: Config) -> Option<Vec<Dir>> {
    match config.description().finds {
        // Where there is no solution, it would try every path before it gave up.
        Finds::FirstShortest if config.can_overestimate(maze.moves()) => {
            shortest(maze, &Progress::default()).ok().flatten().and_then(|_| Solver::new(maze.clone(), config).finish())
        }
        // Depth marks would refuse a cell of the first shortest path only after an earlier way there that is as short.
        // But then that path would not be the first.
        Finds::EverySolution | Finds::EveryDistance | Finds::EveryShortest | Finds::FirstShortest | Finds::TooMuch => {
            Solutions::shortest(maze, config.order).next_solution().map(<[Dir]>::to_vec)
        }
        Finds::FirstSolution => Solutions::new(maze, config.order).next_solution().map(<[Dir]>::to_vec),
        Finds::OneShortest | Finds::FewestMoves | Finds::AnySolution | Finds::OneOrNone | Finds::NoPromise => {
            Solver::new(maze.clone(), config).finish()
        }
    }
}

/// Whether its [`best`] is the only solution that it reports.
pub fn stops_at_first(config: Config) -> bool {
    use Finds::{AnySolution, FewestMoves, FirstShortest, FirstSolution, OneOrNone, OneShortest};
    matches!(
        config.description().finds,
        OneShortest | FirstShortest | FewestMoves | AnySolution | OneOrNone | FirstSolution
    )
}

/// Whether it ends in a stack overflow. A solver that can do so takes linear time.
pub fn overflows(maze: &Arc<Maze>, config: Config) -> bool {
    config.mistake() == Some(Mistake::NoMark) && {
        let mut solver = Solver::new(maze.clone(), config);
        solver.by_ref().for_each(drop);
        solver.has_overflowed()
    }
}

/// Whether it reports every shortest solution, in solution order.
pub fn finds_every_shortest(config: Config) -> bool {
    matches!(config.description().finds, Finds::EverySolution | Finds::EveryShortest)
}

/// The mark that each cell has when the solver is done.
pub fn final_marks(maze: &Arc<Maze>, config: Config) -> Result<Box<dyn Fn(Cell) -> Option<Cost>>, Cancelled> {
    Ok(match config.description().finds {
        // It stops with its solution on the stack.
        Finds::FirstShortest if let Some(moves) = best(maze, config) => {
            let (mut marks, mut cost) = (CostTable::new(maze), Cost::ZERO);
            marks.set(maze.start(), Some(cost));
            for (&dir, cell) in moves.iter().zip(maze.walk(&moves).skip(1)) {
                cost = cost + maze.move_cost(dir, cell);
                marks.set(cell, Some(cost));
            }
            Box::new(move |cell| marks.get(cell))
        }
        _ if !config.description().keeps_marks => Box::new(|_| None),
        Finds::EveryDistance | Finds::EveryShortest => {
            let distances = distances(maze, &Progress::default())?;
            Box::new(move |cell| distances.cost(cell))
        }
        _ => {
            let mut solver = Solver::new(maze.clone(), config);
            solver.by_ref().for_each(drop);
            Box::new(move |cell| solver.mark(cell))
        }
    })
}
