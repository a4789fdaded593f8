//! A solver moved through time: forward, back, to any step, and by leaps.
//!
//! The number of events is exponential, so they are never all recorded, and a timeline solves nothing ahead.
//! Three things make the past reachable:
//!
//! ```text
//! step 0        C              C              C        [ log ]now
//!               checkpoints, thinned to a budget        the latest events, each of which can be undone
//! ```
//!
//! and `backtrack` also runs backwards with no history at all. A **leap** puts it on a solution by
//! [`search::leap`](crate::search::leap), over steps that are never run. Steps are then counted from the landing.
//!
//! The invariant: when a seek has ended, the state, the last 1,024 events and the latest solutions are the same
//! however that step was reached. The screen draws only from those.
//!
//! ```
//! use maze_tui::maze::Maze;
//! use maze_tui::solver::{Config, Method, Solver};
//! use maze_tui::timeline::{Step, Target, Timeline};
//!
//! let mut timeline = Timeline::new(Solver::new(Maze::room(3, 3)?, Config::new(Method::Backtrack)));
//! timeline.go(Target::End, Default::default(), &Default::default())?;
//! timeline.go(Target::PreviousSolution, Default::default(), &Default::default())?;
//! assert_eq!(timeline.number().unwrap().to_string(), "12");
//! assert!(matches!(timeline.step(), Step::Absolute(_)));
//! # anyhow::Ok(())
//! ```

mod checkpoints;
mod indexer;
mod leap;
mod lockstep;
mod log;
mod seek;
mod solutions;
mod step;
mod step_seek;
mod stepping;
mod stop;
mod survey;
mod trail;
#[doc(hidden)]
pub mod tree;

use std::collections::VecDeque;
use std::sync::Arc;

use num_bigint::BigUint;

use self::checkpoints::Checkpoints;
#[doc(hidden)]
pub use self::indexer::Indexer;
#[doc(hidden)]
pub use self::leap::{Landing, Leap};
#[doc(hidden)]
pub use self::lockstep::Lockstep;
use self::log::Log;
pub use self::seek::Target;
#[doc(hidden)]
pub use self::seek::{Poll, Seek};
use self::solutions::SolutionWindow;
pub use self::solutions::{Number, SolutionRecord};
pub use self::step::Step;
pub use self::stop::{Breakpoints, Stop};
#[doc(hidden)]
pub use self::survey::Survey;
use self::trail::Trail;
use crate::count::{self, Budget};
use crate::maze::{Cost, Dir};
use crate::progress::Progress;
use crate::solver::{Best, Event, EventKind, Replaced, Solver};

/// How many events [`Timeline::recent`] gives, where there have been that many.
const RECENT: usize = 1024;

/// All that a checkpoint keeps beside the solver.
#[derive(Debug, Clone, Default)]
struct Counters {
    step: Step,
    pushes: i64,
    /// Not kept for a reversible solver, which could not work it out backwards.
    best: Best,
    solutions: SolutionWindow,
}

/// The furthest that the search has been stepped from step 0.
#[derive(Debug, Clone, Copy, Default)]
struct Furthest {
    clock: i64,
    solutions: i64,
    is_done: bool,
}

impl Furthest {
    /// Whether stepping has been as far as the solution with this ordinal, or to the end.
    fn covers(self, ordinal: i64) -> bool {
        self.is_done || ordinal <= self.solutions
    }
}

/// A solver with its past.
#[derive(Debug)]
pub struct Timeline {
    solver: Solver,
    counters: Counters,
    log: Log,
    /// For each better solution in the log, its clock and what it replaced.
    replaced: VecDeque<(i64, Replaced)>,
    checkpoints: Checkpoints,
    furthest: Furthest,
    /// The clock at which the stack or queue first held 1, 2, 3… cells.
    size_records: Vec<i64>,
    /// The number of the maze's solutions, once it has been told.
    total: Option<BigUint>,
    /// The least depth of an event since [`take_unchanged_depth`](Self::take_unchanged_depth).
    unchanged_depth: u32,
    best_changes: u64,
    trail: Trail,
    /// The solution on which a leap is landing, and its cost. No step is taken before its stack is built.
    landing: Option<(Vec<Dir>, Cost)>,
    /// The clock of a large checkpoint that the seek goes to with its next slice.
    due_checkpoint: Option<i64>,
}

impl Timeline {
    /// The timeline of a solver that is at step 0.
    pub fn new(solver: Solver) -> Timeline {
        Timeline {
            checkpoints: Checkpoints::new(solver.maze()),
            solver,
            counters: Counters::default(),
            log: Log::default(),
            replaced: VecDeque::new(),
            furthest: Furthest::default(),
            size_records: Vec::new(),
            total: None,
            unchanged_depth: 0,
            best_changes: 0,
            trail: Trail::default(),
            landing: None,
            due_checkpoint: None,
        }
    }

    /// Goes to `target`. Only a solution with a large number can be out of reach, since that needs a count.
    pub fn go(&mut self, target: Target, budget: Budget, progress: &Progress) -> Result<(), count::Error> {
        let mut seek = Seek::start(self, target);
        loop {
            if self.landing.is_none() {
                progress.check()?;
            }
            match seek.poll(self) {
                Poll::Pending => progress.set(seek.fraction(self).unwrap_or(0.0)),
                Poll::Ready => return Ok(()),
                Poll::Leap(leap) => {
                    let indexer = Indexer::new(self.solver.maze().clone(), budget);
                    seek = Seek::finish_leap(self, leap.compute(&indexer, progress)?);
                }
            }
        }
    }

    /// The solver, as it is at this step.
    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    /// Where in time it is.
    pub fn step(&self) -> Step {
        self.counters.step
    }

    fn clock(&self) -> i64 {
        self.step().clock()
    }

    /// Whether the latest event is `done`.
    pub fn is_done(&self) -> bool {
        self.is_on(EventKind::Done)
    }

    /// Whether the latest event is of this kind.
    pub fn is_on(&self, kind: EventKind) -> bool {
        self.solver.is_on(kind)
    }

    /// Whether it can leap, and run backwards with no history. Only `backtrack` can.
    pub fn can_leap(&self) -> bool {
        self.solver.is_reversible()
    }

    /// Whether it can shut itself in a [trap](crate::search::leap::trap), and spend exponential time there.
    pub(crate) fn can_be_trapped(&self) -> bool {
        self.can_leap() && !self.solver.looks_ahead() && self.solver.size() > 0
    }

    /// The last 1,024 events, the latest first.
    pub fn recent(&self) -> impl DoubleEndedIterator<Item = Event> + '_ {
        self.log.latest(RECENT)
    }

    /// The number of the latest solution at or before this step.
    pub fn number(&self) -> Option<Number> {
        self.number_of(self.counters.solutions.latest_ordinal())
    }

    /// The latest solutions that it has passed or landed on, the earliest first. While the step is absolute, the
    /// last 64 are the same however this step was reached. There may be more before them.
    pub fn solutions(&self) -> &VecDeque<SolutionRecord> {
        self.counters.solutions.records()
    }

    /// The number of the solution with this [`SolutionRecord::ordinal`].
    pub fn number_of(&self, ordinal: i64) -> Option<Number> {
        self.counters.solutions.number(ordinal, self.total.as_ref())
    }

    /// Tells it how many solutions the maze has, so that it can number those that it counts from the last.
    pub fn set_total(&mut self, total: BigUint) {
        self.total = Some(total);
    }

    /// The shortest solution so far. `backtrack` keeps none.
    pub fn best(&self) -> Option<&[Dir]> {
        self.counters.best.moves()
    }

    /// The moves to draw under the search: the best so far, or else a walk that has ended at no goal.
    pub(crate) fn route(&self) -> Option<&[Dir]> {
        self.best().or(self.solver.failed_walk())
    }

    /// A number that changes whenever [`best`](Self::best) may have changed.
    pub(crate) fn best_changes(&self) -> u64 {
        self.best_changes
    }

    /// The pushes so far; unknown after a leap.
    pub fn cells_entered(&self) -> Option<u64> {
        (!self.step().is_relative()).then_some(self.counters.pushes as u64)
    }

    /// The most cells that the stack or queue has held so far; unknown after a leap.
    pub fn deepest(&self) -> Option<usize> {
        (!self.step().is_relative()).then(|| self.size_records.partition_point(|&clock| clock <= self.clock()))
    }

    /// How many cells at the bottom of the stack have surely not changed since the last call.
    pub(crate) fn take_unchanged_depth(&mut self) -> usize {
        std::mem::replace(&mut self.unchanged_depth, u32::MAX) as usize
    }

    /// The moves on the stack, once they are copied. Each call copies up to `most` of those that have changed.
    pub(crate) fn trail(&mut self, most: usize) -> Option<Arc<Vec<Dir>>> {
        self.trail.catch_up(self.solver.walk()?, most)
    }

    /// The memory that its past takes.
    #[doc(hidden)]
    pub fn history_bytes(&self) -> usize {
        self.checkpoints.bytes() + self.bytes_beside_checkpoints()
    }

    fn bytes_beside_checkpoints(&self) -> usize {
        self.log.bytes() + self.size_records.capacity() * size_of::<i64>()
    }
}
