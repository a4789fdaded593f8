//! Exact counts of solutions, solution number K, and each cell's share of the solutions.

mod budget;
mod radix;
mod shortest;

use std::sync::Arc;

use num_bigint::BigUint;

pub use budget::{Budget, Error, Refusal};
pub use shortest::shortest;

use crate::maze::{Cell, Dir, Maze, Order};
use crate::progress::Progress;
use crate::search::leap;

fn list(maze: &Maze, order: Order, budget: Budget, progress: &Progress) -> Result<Vec<Vec<Dir>>, Error> {
    let mut all = Vec::new();
    let mut next = leap::first_solution(maze, order, progress)?;
    while let Some(moves) = next {
        budget.allow(budget::Cost { bytes: (all.len() * maze.slots()) as f64 * 100.0, work: 0.0 })?;
        next = leap::next_solution(maze, order, &moves, 0, progress)?;
        all.push(moves);
    }
    Ok(all)
}

/// The number of solutions.
pub fn count(maze: &Maze, budget: Budget, progress: &Progress) -> Result<BigUint, Error> {
    Ok(list(maze, Order::UDLR, budget, progress)?.len().into())
}

/// A counted maze, which can give any of its solutions by number.
#[derive(Debug)]
pub struct Index {
    maze: Arc<Maze>,
    budget: Budget,
    total: BigUint,
}

impl Index {
    /// Counts `maze`, if `budget` also covers finding a solution by its number.
    pub fn new(maze: Arc<Maze>, budget: Budget, progress: &Progress) -> Result<Index, Error> {
        Ok(Index { total: count(&maze, budget, progress)?, maze, budget })
    }

    /// The number of solutions.
    pub fn total(&self) -> &BigUint {
        &self.total
    }

    /// Solution number `k`, counted from 1; `None` for 0 or past the last.
    pub fn solution(&self, order: Order, k: &BigUint, progress: &Progress) -> Result<Option<Vec<Dir>>, Error> {
        let all = list(&self.maze, order, self.budget, progress)?;
        Ok(usize::try_from(k).ok().and_then(|k| all.get(k.checked_sub(1)?).cloned()))
    }

    /// The number, counted from 1, of the solution `moves`.
    pub fn number(&self, order: Order, moves: &[Dir], progress: &Progress) -> Result<BigUint, Error> {
        let all = list(&self.maze, order, self.budget, progress)?;
        Ok((all.iter().take_while(|&other| other != moves).count() + 1).into())
    }

    /// The share of all solutions that pass through each cell.
    pub fn shares(&self, progress: &Progress) -> Result<Shares, Error> {
        let all = list(&self.maze, Order::UDLR, self.budget, progress)?;
        let mut through = vec![0; self.maze.slots()];
        all.iter().flat_map(|moves| self.maze.walk(moves)).for_each(|cell| through[cell.index()] += 1);
        let share = |through| match through {
            0 => Share::None,
            _ if through == all.len() => Share::All,
            _ => Share::Some(through as f32 / all.len() as f32),
        };
        Ok(Shares(through.into_iter().map(share).collect()))
    }
}

/// How many of the solutions pass through a cell.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Share {
    /// Exactly none.
    None,
    /// This fraction of them, above 0 and below 1.
    Some(f32),
    /// Exactly all, and there is at least one.
    All,
}

/// A [`Share`] for each cell.
#[derive(Debug, Clone)]
pub struct Shares(Vec<Share>);

impl Shares {
    /// The share of `cell`.
    pub fn of(&self, cell: Cell) -> Share {
        self.0[cell.index()]
    }
}
