//! Leaps: to a solution or to `done`, over steps that are never run.

use std::sync::Arc;

use num_bigint::BigUint;

use super::solutions::Origin;
use super::{Indexer, Step, Target, Timeline};
use crate::count;
use crate::maze::{Cost, Dir, Order};
use crate::progress::Progress;
use crate::search::leap::{first_solution, next_solution};
use crate::solver::EventKind;

/// The cells of a stack that are copied, and that are built, between two looks at the keyboard.
const COPIED: usize = 1 << 14;
const BUILT: usize = 1 << 11;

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
    None,
    /// The one that is on the stack.
    This(Arc<Vec<Dir>>),
    First,
    /// The next after this stack, whose top has this many directions behind it.
    After(Arc<Vec<Dir>>, usize),
    Number(BigUint),
}

/// Where a leap lands.
#[derive(Debug)]
pub struct Landing {
    target: Target,
    solution: Option<(Vec<Dir>, Cost)>,
}

impl Leap {
    /// `None` until the stack has been copied, a slice with each call.
    pub(super) fn new(timeline: &mut Timeline, target: &Target) -> Option<Leap> {
        let stack = if matches!(target, Target::Solution(_)) { Arc::default() } else { timeline.trail(COPIED)? };
        let solver = timeline.solver();
        let (order, tried) = (solver.config().order, solver.walk().map_or(0, |walk| walk.tried()));
        let is_over = solver.latest().is_some() && solver.size() == 0;
        let will_report =
            solver.head().is_some_and(|top| solver.maze().is_goal(top)) && !solver.is_on(EventKind::Solution);
        let (order, wanted) = match target {
            Target::Solution(number) => (order, Wanted::Number(number.clone())),
            Target::NextSolution | Target::End if is_over => (order, Wanted::None),
            Target::NextSolution | Target::End if will_report => (order, Wanted::This(stack)),
            // For the end: if there is no next solution, the latest was the last, and so the last has a known number.
            Target::NextSolution | Target::End => (order, Wanted::After(stack, tried)),
            Target::PreviousSolution if !is_over => {
                (order.mirrored(), Wanted::After(stack, order.dirs().len() - tried))
            }
            _ => (order.mirrored(), Wanted::First),
        };
        Some(Leap { target: target.clone(), order, wanted })
    }

    /// Whether it needs a count, and so may take far more than linear time.
    pub fn needs_count(&self) -> bool {
        matches!(self.wanted, Wanted::Number(_))
    }

    /// Finds where it lands. `indexer` must be for the timeline's maze.
    pub fn compute(self, indexer: &Indexer, progress: &Progress) -> Result<Landing, count::Error> {
        let solution = match self.wanted {
            Wanted::None => None,
            Wanted::This(moves) => Some(Arc::unwrap_or_clone(moves)),
            Wanted::First => first_solution(&indexer.maze, self.order, progress)?,
            Wanted::After(trail, tried) => {
                // While the trail is shared, the timeline would have to copy all of it.
                next_solution(&indexer.maze, self.order, &Arc::unwrap_or_clone(trail), tried, progress)?
            }
            Wanted::Number(number) => indexer.solution(self.order, &number, progress)?.ok(),
        };
        if solution.is_none() && matches!(self.target, Target::Solution(_)) {
            let to_end = Leap { target: Target::End, order: self.order.mirrored(), wanted: Wanted::First };
            return to_end.compute(indexer, progress);
        }
        let with_cost = |moves: Vec<Dir>| {
            let cost = indexer.maze.cost(&moves);
            (moves, cost)
        };
        Ok(Landing { target: self.target, solution: solution.map(with_cost) })
    }
}

impl Timeline {
    /// Empties the stack, and numbers the steps and the solutions from where the leap will land.
    pub(super) fn begin_landing(&mut self, Landing { target, solution }: Landing) {
        let latest = self.counters.solutions.latest_ordinal();
        // A new origin for the ordinals, and the ordinal of the last solution that is strictly before the landing.
        let (origin, before) = match (&target, &solution) {
            (Target::PreviousSolution, None) => return self.restart(),
            (Target::PreviousSolution, _) => (None, latest - 1 - i64::from(self.is_on(EventKind::Solution))),
            (Target::Solution(number), _) => (Some(Origin::Nth(number.clone())), -1),
            (Target::End, Some(_)) => (Some(Origin::Last), 0),
            _ => (None, latest),
        };
        self.counters.solutions.leap(origin, before);
        self.counters.step = Step::Relative(0);
        self.forget_recent();
        self.landing = solution.filter(|_| target != Target::End);
        match self.solver.walk_mut() {
            Some(walk) if self.landing.is_some() => walk.clear(),
            walk => walk.into_iter().for_each(|walk| walk.land(None)),
        }
        self.go_on_landing();
    }

    /// Builds a slice of the stack on which a leap lands. Gives whether there is no more to build.
    pub(super) fn go_on_landing(&mut self) -> bool {
        let Some(((moves, cost), walk)) = self.landing.as_ref().zip(self.solver.walk_mut()) else { return true };
        if walk.land_in_part(moves, BUILT) {
            self.counters.solutions.push(moves.len() as u32, *cost, 0);
            self.landing = None;
        }
        self.landing.is_none()
    }
}
