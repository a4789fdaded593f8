//! The solutions that a list lacks.

use num_bigint::BigUint;

use super::findings::Task;
use super::solution_set::SolutionSet;
use crate::count::{self, OutOfReach};
use crate::maze::{Dir, Order};
use crate::progress::Cancelled;
use crate::search::list::Solutions;
use crate::text::{count, tr};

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

    /// The clause for the verdict: `2 of 8 solutions are missing`.
    pub(super) fn summary(&self) -> String {
        match &self.total {
            Ok(total) => tr!("check-summary-missing", missing = count(total - self.given), total = count(total)),
            Err(_) => tr!("check-summary-missing-uncounted"),
        }
    }
}

/// The solutions that are not among those `printed`, if there are any.
///
/// It finds them by listing solutions, which works even if the count is out of reach. That takes no longer than reading
/// the answer did, because every solution that it passes was in the answer.
pub fn find(task: Task, printed: &SolutionSet) -> Result<Option<Missing>, Cancelled> {
    let total = total(task)?;
    if total == Ok(printed.len().into()) {
        return Ok(None);
    }
    let (mut solutions, mut number, mut examples) = (Solutions::new(task.maze, Order::UDLR), 0, Vec::new());
    while examples.len() < EXAMPLES
        && let Some(moves) = solutions.next_solution()
    {
        task.progress.check()?;
        number += 1;
        if !printed.contains(moves) {
            examples.push((number, moves.to_vec()));
        }
    }
    // If the listing came to its end, it has counted the solutions.
    let total = if examples.len() < EXAMPLES { Ok(number.into()) } else { total };
    Ok((!examples.is_empty()).then_some(Missing { total, given: printed.len(), examples }))
}

/// How many solutions the maze has, or why that is not known.
pub fn total(task: Task) -> Result<Result<BigUint, OutOfReach>, Cancelled> {
    match count::count(task.maze, task.terms.budget, task.progress) {
        Ok(total) => Ok(Ok(total)),
        Err(count::Error::OutOfReach(refusal)) => Ok(Err(refusal)),
        Err(count::Error::Cancelled) => Err(Cancelled),
    }
}

/// Whether `printed` is every solution. It lists no more of them than were printed.
pub fn is_all(task: Task, printed: &SolutionSet) -> bool {
    let mut solutions = Solutions::new(task.maze, Order::UDLR);
    std::iter::from_fn(|| solutions.next_solution().map(|moves| printed.contains(moves))).all(|is_printed| is_printed)
}
