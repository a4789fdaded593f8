//! The solutions that a list lacks.

use num_bigint::BigUint;

use super::findings::Task;
use super::seen::Seen;
use crate::count::{self, Budget, OutOfReach};
use crate::maze::{Dir, Order};
use crate::progress::Cancelled;
use crate::search::list::Solutions;

/// How many missing solutions are shown.
const EXAMPLES: usize = 5;

/// What a list of every solution lacks.
#[derive(Debug, Clone, PartialEq)]
pub struct Missing {
    /// How many solutions the maze has, or why that is not known.
    pub total: Result<BigUint, OutOfReach>,
    /// How many different ones the list has.
    pub given: usize,
    /// The first few that it lacks, each with its number in solution order.
    pub examples: Vec<(u64, Vec<Dir>)>,
}

impl Missing {
    /// How many solutions are missing, where the maze could be counted.
    pub fn count(&self) -> Option<BigUint> {
        self.total.as_ref().ok().map(|total| total - self.given)
    }
}

/// What `seen` lacks, if anything. Listing settles that even where counting is out of reach, and it is never longer
/// than the answer: every solution that it passes is one that was given.
pub fn find(task: Task, seen: &Seen, budget: Budget) -> Result<Option<Missing>, Cancelled> {
    let total = match count::count(task.maze, budget, task.progress) {
        Ok(total) => Ok(total),
        Err(count::Error::OutOfReach(refusal)) => Err(refusal),
        Err(count::Error::Cancelled) => return Err(Cancelled),
    };
    if total == Ok(seen.len().into()) {
        return Ok(None);
    }
    let (mut solutions, mut number, mut examples) = (Solutions::new(task.maze, Order::UDLR), 0, Vec::new());
    while examples.len() < EXAMPLES
        && let Some(moves) = solutions.next_solution()
    {
        task.progress.check()?;
        number += 1;
        if !seen.contains(moves) {
            examples.push((number, moves.to_vec()));
        }
    }
    // A list that ran out has counted the maze after all.
    let total = if examples.len() < EXAMPLES { Ok(number.into()) } else { total };
    Ok((!examples.is_empty()).then_some(Missing { total, given: seen.len(), examples }))
}
