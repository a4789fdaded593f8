//! Finding a solution by its number, by listing or by counting, whichever serves.

use std::sync::{Arc, Mutex, PoisonError};

use num_bigint::BigUint;

use crate::count::{self, Budget, Index};
use crate::maze::{Dir, Maze, Order};
use crate::progress::{Cancelled, Progress};
use crate::search::list::Solutions;

/// The [effort](Solutions::effort) spent on listing before counting is tried, and after it has refused.
const LISTING_FIRST: u64 = 1 << 25;
const LISTING_LAST: u64 = 1 << 29;

/// The solution with the number that was asked for. If the maze has too few, how many it has.
pub type Numbered = Result<Vec<Dir>, BigUint>;

/// A maze's [`Index`], built when it is first needed and then shared.
#[derive(Clone)]
pub struct Indexer {
    pub(super) maze: Arc<Maze>,
    budget: Budget,
    built: Arc<Mutex<Option<Arc<Index>>>>,
}

impl Indexer {
    /// Builds nothing yet.
    pub fn new(maze: Arc<Maze>, budget: Budget) -> Indexer {
        Indexer { maze, budget, built: Arc::default() }
    }

    /// The index. A second caller waits for the first.
    pub fn index(&self, progress: &Progress) -> Result<Arc<Index>, count::Error> {
        let mut built = self.built.lock().unwrap_or_else(PoisonError::into_inner);
        match &*built {
            Some(index) => Ok(index.clone()),
            None => Ok(built.insert(Arc::new(Index::new(self.maze.clone(), self.budget, progress)?)).clone()),
        }
    }

    /// Solution `number`, counted from 1. An early one is found even where the count is out of reach.
    pub fn solution(&self, order: Order, number: &BigUint, progress: &Progress) -> Result<Numbered, count::Error> {
        let small = u64::try_from(number).unwrap_or(u64::MAX);
        if let Some(listed) = self.listed(order, small, LISTING_FIRST, progress)? {
            return Ok(listed);
        }
        let by_index =
            |index: Arc<Index>| Ok(index.solution(order, number, progress)?.ok_or_else(|| index.total().clone()));
        self.index(progress)
            .and_then(by_index)
            .or_else(|refusal| self.listed(order, small, LISTING_LAST, progress)?.ok_or(refusal))
    }

    /// The answer by listing; `None` if it takes more than `effort`.
    fn listed(
        &self,
        order: Order,
        number: u64,
        effort: u64,
        progress: &Progress,
    ) -> Result<Option<Numbered>, Cancelled> {
        progress.check()?;
        let Some(mut solutions) = (number <= effort).then(|| Solutions::new(&self.maze, order)) else {
            return Ok(None);
        };
        let mut seen = 0;
        while solutions.effort() <= effort {
            progress.check()?;
            match solutions.next_solution() {
                None => return Ok(Some(Err(seen.into()))),
                Some(moves) if seen + 1 == number => return Ok(Some(Ok(moves.to_vec()))),
                Some(_) => seen += 1,
            }
        }
        Ok(None)
    }
}
