//! Why a solver has no solution to print.

use num_bigint::BigUint;

use crate::cli::{Exit, output};
use crate::maze::{Cost, Maze};
use crate::progress::Progress;
use crate::search::shortest::shortest;
use crate::solver::{Config, Method};
use crate::text::{count, tr};

/// Why there is nothing to print.
#[derive(Debug, thiserror::Error)]
pub enum NoSolution {
    #[error("{}", tr!("solve-unsolvable"))]
    Unsolvable,
    /// A mistaken solver reports none. That says nothing about the maze.
    #[error("{}", tr!("mistake-finds-none"))]
    NoneWithMistake,
    /// The solver gives up, though the maze has a solution.
    #[error("{}", tr!("solve-gives-up", solver = .0.name()))]
    Missed(Method),
    /// The maze has only this many solutions.
    #[error("{}", tr!("solve-too-few-in-maze", solutions = count(.0)))]
    TooFewInMaze(BigUint),
    /// The solver reports only this many solutions.
    #[error("{}", tr!("solve-too-few-reported", solver = .0.name(), solutions = count(.1)))]
    TooFewReported(Method, BigUint),
    /// The solver reports no solution with this many moves, which is the fewest.
    #[error("{}", tr!("solve-none-shortest", solver = .0.name(), moves = count(.1)))]
    NoneShortest(Method, usize),
    /// The solver reports no solution with this cost, which is the least.
    #[error("{}", tr!("solve-none-cheapest", solver = .0.name(), cost = .1))]
    NoneCheapest(Method, Cost),
}

impl NoSolution {
    /// Why this solver has reported no solution at all.
    pub fn of(maze: &Maze, config: Config) -> NoSolution {
        match config.mistake() {
            Some(_) => NoSolution::NoneWithMistake,
            None if config.can_miss() && matches!(shortest(maze, &Progress::default()), Ok(Some(_))) => {
                NoSolution::Missed(config.method)
            }
            None => NoSolution::Unsolvable,
        }
    }

    /// Says so, and gives the exit code.
    pub fn report(self) -> Exit {
        output::note(self);
        Exit::No
    }
}
