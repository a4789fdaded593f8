//! Leaps: to a solution or to `done`, over steps that are never run.

use num_bigint::BigUint;

use super::solutions::Origin;
use super::{Indexer, Target, Timeline};
use crate::count;
use crate::maze::{Dir, Order};
use crate::progress::Progress;
use crate::search::leap::{first_solution, next_solution};
use crate::solver::{EventKind, Solver};

/// A leap that is still to be worked out.
#[derive(Debug)]
pub struct Leap {
    target: Target,
    order: Order,
    search: Search,
}

/// How to find the solution, with the order mirrored for one that lies behind.
#[derive(Debug)]
enum Search {
    Known(Option<Vec<Dir>>),
    First,
    After(Vec<Dir>, usize),
    Number(BigUint),
}

/// Where a leap comes down.
#[derive(Debug)]
pub struct Landing {
    target: Target,
    solution: Option<Vec<Dir>>,
}

impl Leap {
    /// Whether it needs a count, and so may take far more than linear time.
    pub fn needs_count(&self) -> bool {
        matches!(self.search, Search::Number(_))
    }

    /// Works it out. `indexer` must be for the timeline's maze.
    pub fn make(self, indexer: &Indexer, progress: &Progress) -> Result<Landing, count::Error> {
        let solution = match self.search {
            Search::Known(solution) => solution,
            Search::First => first_solution(&indexer.maze, self.order, progress)?,
            Search::After(moves, tried) => next_solution(&indexer.maze, self.order, &moves, tried, progress)?,
            Search::Number(number) => indexer.solution(self.order, &number, progress)?.ok(),
        };
        if solution.is_none() && matches!(self.target, Target::Solution(_)) {
            let order = self.order.mirrored();
            return Leap { target: Target::End, order, search: Search::First }.make(indexer, progress);
        }
        Ok(Landing { target: self.target, solution })
    }
}

impl Timeline {
    pub(super) fn leap_for(&self, target: &Target) -> Leap {
        let (order, walk) = (self.solver.config().order, self.solver.walk().expect("only a walk leaps"));
        let is_over = walk.latest().is_some() && walk.size() == 0;
        let about_to_report =
            walk.head().is_some_and(|top| walk.maze().is_goal(top)) && !self.is_on(EventKind::Solution);
        let (order, search) = match target {
            Target::Solution(number) => (order, Search::Number(number.clone())),
            Target::NextSolution | Target::End if is_over => (order, Search::Known(None)),
            Target::NextSolution | Target::End if about_to_report => (order, Search::Known(Some(self.solver.path()))),
            // For the end, the next solution tells whether the latest was the last, and so has its number.
            Target::NextSolution | Target::End => (order, Search::After(self.solver.path(), walk.tried())),
            Target::PreviousSolution if !is_over => {
                (order.mirrored(), Search::After(self.solver.path(), 4 - walk.tried()))
            }
            _ => (order.mirrored(), Search::First),
        };
        Leap { target: target.clone(), order, search }
    }

    pub(super) fn touch_down(&mut self, Landing { target, solution }: Landing) {
        let latest = self.tally.solutions.latest_ordinal();
        // The origin, and the ordinal of the last solution strictly before the landing.
        let (origin, before) = match (&target, &solution) {
            (Target::PreviousSolution, None) => return self.restore(|_| false),
            (Target::PreviousSolution, _) => (None, latest - 1 - i64::from(self.is_on(EventKind::Solution))),
            (Target::Solution(number), _) => (Some(Origin::Nth(number.clone())), -1),
            (Target::End, Some(_)) => (Some(Origin::Last), 0),
            _ => (None, latest),
        };
        let solution = solution.filter(|_| target != Target::End);
        if let Solver::Walk(walk) = &mut self.solver {
            walk.land(solution.as_deref());
        }
        self.tally.solutions.leap(origin, before);
        if let Some(moves) = solution {
            self.tally.solutions.push(moves.len() as u32, 0);
        }
        (self.tally.clock, self.tally.leapt) = (0, true);
        self.forget_recent();
    }
}
