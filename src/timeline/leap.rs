//! Leaps: to a solution or to `done`, over steps that are never run.

use num_bigint::BigUint;

use super::solutions::Origin;
use super::{Indexer, Step, Target, Timeline};
use crate::count;
use crate::maze::{Dir, Order};
use crate::progress::Progress;
use crate::search::leap::{first_solution, next_solution};
use crate::solver::EventKind;

/// A leap that is still to be computed.
#[derive(Debug)]
pub struct Leap {
    target: Target,
    /// Mirrored for a solution that lies behind.
    order: Order,
    wanted: Wanted,
}

/// Which solution to land on.
#[derive(Debug)]
enum Wanted {
    Known(Option<Vec<Dir>>),
    First,
    /// The next after this stack, whose top has this many directions behind it.
    After(Vec<Dir>, usize),
    Number(BigUint),
}

/// Where a leap lands.
#[derive(Debug)]
pub struct Landing {
    target: Target,
    solution: Option<Vec<Dir>>,
}

impl Leap {
    pub(super) fn new(timeline: &Timeline, target: &Target) -> Leap {
        let solver = timeline.solver();
        let (order, tried) = (solver.config().order, solver.walk().map_or(0, |walk| walk.tried()));
        let is_over = solver.latest().is_some() && solver.size() == 0;
        let will_report =
            solver.head().is_some_and(|top| solver.maze().is_goal(top)) && !solver.is_on(EventKind::Solution);
        let (order, wanted) = match target {
            Target::Solution(number) => (order, Wanted::Number(number.clone())),
            Target::NextSolution | Target::End if is_over => (order, Wanted::Known(None)),
            Target::NextSolution | Target::End if will_report => (order, Wanted::Known(Some(solver.path()))),
            // For the end: if there is no next solution, the latest was the last, and so the last has a known number.
            Target::NextSolution | Target::End => (order, Wanted::After(solver.path(), tried)),
            Target::PreviousSolution if !is_over => {
                (order.mirrored(), Wanted::After(solver.path(), order.dirs().len() - tried))
            }
            _ => (order.mirrored(), Wanted::First),
        };
        Leap { target: target.clone(), order, wanted }
    }

    /// Whether it needs a count, and so may take far more than linear time.
    pub fn needs_count(&self) -> bool {
        matches!(self.wanted, Wanted::Number(_))
    }

    /// Finds where it lands. `indexer` must be for the timeline's maze.
    pub fn compute(self, indexer: &Indexer, progress: &Progress) -> Result<Landing, count::Error> {
        let solution = match self.wanted {
            Wanted::Known(solution) => solution,
            Wanted::First => first_solution(&indexer.maze, self.order, progress)?,
            Wanted::After(moves, tried) => next_solution(&indexer.maze, self.order, &moves, tried, progress)?,
            Wanted::Number(number) => indexer.solution(self.order, &number, progress)?.ok(),
        };
        if solution.is_none() && matches!(self.target, Target::Solution(_)) {
            let to_end = Leap { target: Target::End, order: self.order.mirrored(), wanted: Wanted::First };
            return to_end.compute(indexer, progress);
        }
        Ok(Landing { target: self.target, solution })
    }
}

impl Landing {
    pub(super) fn apply(self, timeline: &mut Timeline) {
        let Landing { target, solution } = self;
        let latest = timeline.counters.solutions.latest_ordinal();
        // A new origin for the ordinals, and the ordinal of the last solution that is strictly before the landing.
        let (origin, before) = match (&target, &solution) {
            (Target::PreviousSolution, None) => return timeline.restart(),
            (Target::PreviousSolution, _) => (None, latest - 1 - i64::from(timeline.is_on(EventKind::Solution))),
            (Target::Solution(number), _) => (Some(Origin::Nth(number.clone())), -1),
            (Target::End, Some(_)) => (Some(Origin::Last), 0),
            _ => (None, latest),
        };
        let solution = solution.filter(|_| target != Target::End);
        timeline.solver.land(solution.as_deref());
        timeline.counters.solutions.leap(origin, before);
        if let Some(moves) = solution {
            timeline.counters.solutions.push(moves.len() as u32, timeline.solver.cost(), 0);
        }
        timeline.counters.step = Step::Relative(0);
        timeline.forget_recent();
    }
}
