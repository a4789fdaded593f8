//! A solver moved through time: forward, back, to any step, and by leaps.
//!
//! The number of events is exponential, so they are never all recorded, and nothing is solved ahead.
//! Three things make the past reachable:
//!
//! ```text
//! step 0        C              C              C        [ log ]now
//!               checkpoints, thinned to a budget        the latest events, each of which can be undone
//! ```
//!
//! and `backtrack` also runs backwards with no history at all. A **leap** puts it on a solution by
//! [`search::leap`](crate::search::leap), over steps that are never run; the clock is then relative
//! to the landing.
//!
//! The invariant: once a [`Journey`] has arrived, the state, the last [`RECENT`] events and the
//! latest solutions are the same however that step was reached. The screen draws only from those.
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
mod journey;
mod leap;
mod lockstep;
mod log;
mod seek;
mod solutions;
mod stepping;
mod stop;
mod tree;

use std::collections::VecDeque;
use std::fmt;

use num_bigint::BigUint;

use self::checkpoints::Checkpoints;
pub use self::indexer::{Indexer, Numbered};
pub use self::journey::{Journey, Outcome, Target};
pub use self::leap::{Landing, Leap};
pub use self::lockstep::Lockstep;
use self::log::Log;
use self::solutions::Solutions;
pub use self::solutions::{Found, Number};
pub use self::stop::{Breakpoints, Stop};
pub use self::tree::{Branch, Tip};
use crate::maze::Dir;
use crate::solver::{Best, Event, EventKind, Method, Replaced, Solver};
use crate::text::grouped;

/// How many events [`Timeline::recent`] gives, where there have been that many.
pub const RECENT: usize = 1024;

/// A place in time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// After this many events.
    Absolute(u64),
    /// This many events after the landing of a leap.
    Relative(i64),
}

impl Step {
    /// Whether it is counted from the landing of a leap.
    pub fn is_relative(self) -> bool {
        matches!(self, Step::Relative(_))
    }

    /// Its number, whatever that is counted from.
    pub fn clock(self) -> i64 {
        match self {
            Step::Absolute(step) => i64::try_from(step).unwrap_or(i64::MAX),
            Step::Relative(step) => step,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Step::Absolute(step) => f.write_str(&grouped(step)),
            Step::Relative(step) => write!(f, "{}{}", if step < 0 { '-' } else { '+' }, grouped(step.unsigned_abs())),
        }
    }
}

/// All that a checkpoint keeps beside the solver.
#[derive(Debug, Clone, Default)]
struct Tally {
    clock: i64,
    leapt: bool,
    pushes: i64,
    /// Not kept for `backtrack`, which could not run it backwards.
    best: Best,
    solutions: Solutions,
}

/// The furthest that the search has been stepped from step 0.
#[derive(Debug, Clone, Copy, Default)]
struct Horizon {
    clock: i64,
    solutions: i64,
    is_done: bool,
}

impl Horizon {
    /// Whether stepping has been as far as the solution with this ordinal, or to the end.
    fn covers(self, ordinal: i64) -> bool {
        self.is_done || ordinal <= self.solutions
    }
}

/// A solver with its past.
#[derive(Debug)]
pub struct Timeline {
    solver: Solver,
    tally: Tally,
    log: Log,
    /// For each better solution in the log, its step and what it replaced.
    replaced: VecDeque<(i64, Replaced)>,
    checkpoints: Checkpoints,
    horizon: Horizon,
    /// The step at which the stack or queue first held 1, 2, 3… cells.
    first_held: Vec<i64>,
    total: Option<BigUint>,
    low_water: u32,
    best_changes: u64,
}

impl Timeline {
    /// The timeline of a solver that is at step 0.
    pub fn new(solver: Solver) -> Timeline {
        Timeline {
            checkpoints: Checkpoints::new(solver.maze()),
            solver,
            tally: Tally::default(),
            log: Log::default(),
            replaced: VecDeque::new(),
            horizon: Horizon::default(),
            first_held: Vec::new(),
            total: None,
            low_water: 0,
            best_changes: 0,
        }
    }

    /// The solver, as it is at this step.
    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    /// Where in time it is.
    pub fn step(&self) -> Step {
        if self.tally.leapt { Step::Relative(self.tally.clock) } else { Step::Absolute(self.tally.clock as u64) }
    }

    /// Whether the latest event is `done`.
    pub fn is_done(&self) -> bool {
        self.is_on(EventKind::Done)
    }

    /// Whether the latest event is of this kind.
    pub fn is_on(&self, kind: EventKind) -> bool {
        self.solver.latest().is_some_and(|event| event.kind == kind)
    }

    /// Whether it is `backtrack`'s, which alone can leap and run backwards with no history.
    pub fn can_leap(&self) -> bool {
        matches!(&self.solver, Solver::Walk(walk) if walk.config().method == Method::Backtrack)
    }

    /// Whether it is plain backtracking under way, which can shut itself in a [trap](crate::search::leap::trap).
    pub fn can_be_trapped(&self) -> bool {
        self.can_leap() && !self.solver.config().prune && self.solver.size() > 0
    }

    /// The last [`RECENT`] events, the latest first.
    pub fn recent(&self) -> impl DoubleEndedIterator<Item = Event> + '_ {
        self.log.latest(RECENT)
    }

    /// The number of the latest solution at or before this step.
    pub fn number(&self) -> Option<Number> {
        self.number_of(self.tally.solutions.latest_ordinal())
    }

    /// The latest solutions that it has passed or landed on, the earliest first. While the clock is
    /// absolute, the last 64 are the same however this step was reached; there may be more before them.
    pub fn solutions(&self) -> &VecDeque<Found> {
        self.tally.solutions.window()
    }

    /// The number of the solution with this [`Found::ordinal`].
    pub fn number_of(&self, ordinal: i64) -> Option<Number> {
        self.tally.solutions.number(ordinal, self.total.as_ref())
    }

    /// Tells it how many solutions the maze has, so that it can number those counted from the last.
    pub fn learn_total(&mut self, total: BigUint) {
        self.total = Some(total);
    }

    /// The shortest solution so far. `backtrack` keeps none.
    pub fn best(&self) -> Option<&[Dir]> {
        self.tally.best.moves()
    }

    /// A number that changes whenever [`best`](Self::best) may have.
    pub fn best_changes(&self) -> u64 {
        self.best_changes
    }

    /// The pushes so far; unknown after a leap.
    pub fn cells_entered(&self) -> Option<u64> {
        (!self.tally.leapt).then_some(self.tally.pushes as u64)
    }

    /// The most cells that the stack or queue has held so far; unknown after a leap.
    pub fn deepest(&self) -> Option<usize> {
        (!self.tally.leapt).then(|| self.first_held.partition_point(|&step| step <= self.tally.clock))
    }

    /// How many cells at the bottom of the stack have surely stayed put since the last call.
    pub fn take_low_water(&mut self) -> usize {
        std::mem::replace(&mut self.low_water, u32::MAX) as usize
    }

    /// The memory that its past takes.
    pub fn history_bytes(&self) -> usize {
        self.checkpoints.bytes() + self.log.bytes() + self.first_held.capacity() * size_of::<i64>()
    }
}
