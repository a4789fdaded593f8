//! What an answer is judged against.

use std::sync::OnceLock;

use num_bigint::BigUint;

use crate::check::{Expect, Size, Terms};
use crate::count::{self, OutOfReach};
use crate::maze::{Coords, Maze};
use crate::progress::{Cancelled, Progress};

/// The maze, what is known of it, and how the answer is read.
#[derive(Debug, Clone, Copy)]
pub struct Task<'a> {
    pub maze: &'a Maze,
    pub terms: &'a Terms,
    pub expect: Expect,
    /// The notation in which cells are read.
    pub coords: Coords,
    /// The size of a shortest solution; `None` where there is none.
    pub shortest: Option<Size>,
    pub totals: &'a Totals,
    /// Whether to record the acts for a replay.
    pub is_recorded: bool,
    pub progress: &'a Progress,
}

/// The counts of one maze. Each can take seconds, so it is made only if an answer needs it, and kept for the next.
#[derive(Debug, Default)]
pub struct Totals {
    all: OnceLock<Result<BigUint, count::Error>>,
    shortest: OnceLock<Result<Option<BigUint>, Cancelled>>,
}

impl Task<'_> {
    /// How many solutions the maze has, or why that is not known.
    pub fn total(self) -> Result<Result<BigUint, OutOfReach>, Cancelled> {
        match kept(&self.totals.all, || count::count(self.maze, self.terms.budget, self.progress)) {
            Ok(total) => Ok(Ok(total.clone())),
            Err(count::Error::OutOfReach(refusal)) => Ok(Err(refusal.clone())),
            Err(count::Error::Cancelled) => Err(Cancelled),
        }
    }

    /// How many shortest solutions it has, if it has any.
    pub fn total_of_shortest(self) -> Result<Option<BigUint>, Cancelled> {
        let count = || Ok(count::shortest(self.maze, self.progress)?.map(|(_, total)| total));
        kept(&self.totals.shortest, count).clone()
    }
}

/// The value of `cell`, which `count` makes if there is none yet. It holds no lock meanwhile, because a thread that waits
/// in a count may be given another answer to judge.
fn kept<T>(cell: &OnceLock<T>, count: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let value = count();
        cell.get_or_init(|| value)
    })
}
