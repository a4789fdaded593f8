//! Searches that do one small thing at a time.
//!
//! A [`Solver`] is an iterator of [`Event`]s. Its stack or queue and its marks can be read between any two of them.
//! docs/solvers.md gives the rules.
//!
//! ```
//! use maze_tui::maze::Maze;
//! use maze_tui::solver::{Config, EventKind, Method, Solver};
//!
//! let solver = Solver::new(Maze::room(3, 3)?, Config::new(Method::Backtrack));
//! assert_eq!(solver.filter(|event| event.kind == EventKind::Solution).count(), 12);
//! # anyhow::Ok(())
//! ```
//!
//! To read the source, begin with `methods/backtrack.rs`: it has the lines that the screen shows. `walk/` and
//! `queue/` are what those lines work on.

mod best;
mod config;
mod deferred;
mod description;
mod estimator;
mod event;
mod heuristic;
mod history;
mod listing;
mod making;
mod methods;
mod mistake;
mod outlook;
mod parting;
mod queue;
pub(crate) mod shortcuts;
mod undo;
mod view;
mod walk;
mod way;
mod wording;

use std::sync::Arc;

pub(crate) use self::best::{Best, Replaced};
pub use self::config::{Config, Method};
use self::description::Machine;
pub(crate) use self::description::{Finds, Variant};
pub use self::event::{Event, EventKind};
pub use self::heuristic::{Heuristic, Outlook, Real, Weight};
pub(crate) use self::history::Snapshot;
pub use self::listing::{Language, ListingLine};
pub use self::mistake::Mistake;
pub use self::parting::{Lost, Parting, parting};
pub use self::queue::{QueueSearch, Wave};
pub use self::view::Waiting;
#[doc(hidden)]
pub use self::walk::Act;
pub(crate) use self::walk::Turn;
pub use self::walk::Walk;
pub use self::way::{Verdict, Way};
use crate::generate::Making;
use crate::maze::{Dir, Maze, Order};

/// A search, stopped between two events.
#[derive(Debug, Clone)]
pub enum Solver {
    /// One with a stack, such as `backtrack`.
    Walk(Walk),
    /// One with a queue, such as `bfs`.
    Queue(QueueSearch),
    /// A generator, played from its recording.
    Making(Box<Making>),
}

impl Solver {
    /// A solver at step 0. Its [`config`](Self::config) is [fitted](Config::fitted) to the maze.
    pub fn new(maze: impl Into<Arc<Maze>>, config: Config) -> Solver {
        let maze = maze.into();
        let config = config.fitted(&maze);
        match config.description().machine {
            Machine::Backtracking | Machine::Stack { .. } => Solver::Walk(Walk::new(maze, config)),
            Machine::Queue { .. } => Solver::Queue(QueueSearch::new(maze, config)),
            Machine::Recording => unreachable!("no method is a recording"),
        }
    }

    /// A solver at step 0 that does what another program did. Each of `acts` must be possible when its turn comes.
    #[doc(hidden)]
    pub fn replay(maze: Arc<Maze>, order: Order, acts: Arc<[Act]>) -> Solver {
        Solver::Walk(Walk::replay(maze, order, acts))
    }

    /// Runs to `done`, and gives the first of the cheapest solutions reported on the way.
    pub fn finish(&mut self) -> Option<Vec<Dir>> {
        let mut best = Best::default();
        while let Some(event) = self.next() {
            best.note_depth(event.depth);
            if event.kind == EventKind::Solution {
                best.consider(event, self.cost(), self);
            }
        }
        best.moves().map(<[Dir]>::to_vec)
    }

    /// Steps on to `done`, or until `stops` says so, given an event and the [`size`](Self::size) after it.
    #[inline]
    pub fn run_until(&mut self, mut stops: impl FnMut(Event, usize) -> bool) {
        while self.next().is_some_and(|event| !stops(event, self.size())) {}
    }
}

impl Iterator for Solver {
    type Item = Event;

    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        match self {
            Solver::Walk(walk) => walk.next(),
            Solver::Queue(search) => search.next(),
            Solver::Making(making) => making::next(making),
        }
    }
}
