//! Searches that do one small thing at a time.
//!
//! A [`Solver`] is an iterator of [`Event`]s with an explicit stack or queue, which can be read
//! between any two of them. docs/solvers.md gives the rules.
//!
//! ```
//! use maze_tui::maze::Maze;
//! use maze_tui::solver::{Config, EventKind, Method, Solver};
//!
//! let solver = Solver::new(Maze::room(3, 3)?, Config::new(Method::Backtrack));
//! assert_eq!(solver.filter(|event| event.kind == EventKind::Solution).count(), 12);
//! # anyhow::Ok(())
//! ```

mod best;
mod config;
mod event;
mod queue;
mod script;
mod walk;

use std::sync::Arc;

pub(crate) use best::{Best, Replaced};
pub use config::{Config, Method};
pub use event::{Event, EventKind, Verdict};
pub use queue::{QueueSearch, Waiting};
pub use script::{Act, Script};
pub use walk::Walk;

use crate::maze::{Cell, Dir, Maze};

/// Any of the stepping machines.
#[derive(Debug, Clone)]
pub enum Solver {
    /// `backtrack`, `marks` or `dfs`.
    Walk(Walk),
    /// `bfs`, `astar` or `greedy`.
    Queue(QueueSearch),
    /// Another program's walk, played back.
    Script(Script),
}

/// Runs `$body` on whichever machine it is. A loop inside it is compiled once for each.
macro_rules! each_machine {
    ($solver:expr, $machine:ident => $body:expr) => {
        match $solver {
            $crate::solver::Solver::Walk($machine) => $body,
            $crate::solver::Solver::Queue($machine) => $body,
            $crate::solver::Solver::Script($machine) => $body,
        }
    };
}

impl Solver {
    /// A solver at step 0.
    pub fn new(maze: impl Into<Arc<Maze>>, config: Config) -> Solver {
        if config.method.has_queue() {
            Solver::Queue(QueueSearch::new(maze.into(), config))
        } else {
            Solver::Walk(Walk::new(maze.into(), config))
        }
    }

    /// The maze being searched.
    pub fn maze(&self) -> &Arc<Maze> {
        each_machine!(self, machine => machine.maze())
    }

    /// The method and its settings.
    pub fn config(&self) -> Config {
        each_machine!(self, machine => machine.config())
    }

    /// The event that made the present state; `None` at step 0.
    #[inline]
    pub fn latest(&self) -> Option<Event> {
        each_machine!(self, machine => machine.latest())
    }

    /// The depth with which `cell` is marked.
    #[inline]
    pub fn mark(&self, cell: Cell) -> Option<u32> {
        each_machine!(self, machine => machine.mark(cell))
    }

    /// The cells on the stack or in the queue.
    #[inline]
    pub fn size(&self) -> usize {
        each_machine!(self, machine => machine.size())
    }

    /// The cell whose neighbours are being tried: the top of the stack, or the last one visited.
    #[inline]
    pub fn head(&self) -> Option<Cell> {
        each_machine!(self, machine => machine.head())
    }

    /// The moves to the [`head`](Self::head). After a `solution` event, that solution.
    pub fn path(&self) -> Vec<Dir> {
        each_machine!(self, machine => machine.path_from(0))
    }

    /// How many neighbours of the head could be entered now.
    #[inline]
    pub fn ways_on(&self) -> u32 {
        each_machine!(self, machine => machine.ways_on())
    }

    /// The stack, for the solvers that have one.
    #[inline]
    pub fn walk(&self) -> Option<&Walk> {
        match self {
            Solver::Walk(walk) => Some(walk),
            Solver::Script(script) => Some(script),
            Solver::Queue(_) => None,
        }
    }

    /// Runs to `done`, and gives the first of the shortest solutions reported on the way.
    pub fn finish(&mut self) -> Option<Vec<Dir>> {
        let mut best = Best::default();
        while self.latest().is_none_or(|event| event.kind != EventKind::Done) {
            self.run_until(|event, _| {
                best.retreat(event.depth);
                event.kind == EventKind::Solution
            });
            best.consider(self);
        }
        best.moves().map(<[Dir]>::to_vec)
    }

    /// Steps on to `done`, or until `stops` says so, given an event and the [`size`](Self::size) after it.
    #[inline(always)]
    pub fn run_until(&mut self, mut stops: impl FnMut(Event, usize) -> bool) {
        if let Solver::Walk(walk) = self {
            return walk.run(stops);
        }
        while self.next().is_some_and(|event| !stops(event, self.size())) {}
    }

    /// Takes back the latest event, given the one before it.
    pub(crate) fn undo(&mut self, previous: Option<Event>) {
        each_machine!(self, machine => machine.undo(previous))
    }

    /// Goes back to step 0.
    pub(crate) fn restart(&mut self) {
        match self {
            Solver::Script(script) => script.restart(),
            _ => *self = Solver::new(self.maze().clone(), self.config()),
        }
    }

    /// A copy that is good only for [`restore`](Self::restore), and leaves out what that can work out.
    pub(crate) fn snapshot(&self) -> Solver {
        match self {
            Solver::Walk(walk) => Solver::Walk(walk.snapshot()),
            _ => self.clone(),
        }
    }

    pub(crate) fn restore(&mut self, snapshot: &Solver) {
        match (self, snapshot) {
            (Solver::Walk(walk), Solver::Walk(snapshot)) => walk.restore(snapshot),
            (solver, _) => *solver = snapshot.clone(),
        }
    }

    /// The memory that a snapshot takes.
    pub(crate) fn snapshot_bytes(&self) -> usize {
        match self {
            Solver::Walk(walk) => walk.snapshot_bytes(),
            Solver::Queue(search) => search.bytes(),
            Solver::Script(script) => script.snapshot_bytes() + script.maze().slots() * size_of::<u32>(),
        }
    }

    fn path_from(&self, depth: usize) -> Vec<Dir> {
        each_machine!(self, machine => machine.path_from(depth))
    }
}

impl Iterator for Solver {
    type Item = Event;

    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        each_machine!(self, machine => machine.next())
    }

    #[inline]
    fn fold<B, F: FnMut(B, Event) -> B>(self, first: B, combine: F) -> B {
        each_machine!(self, machine => machine.fold(first, combine))
    }
}
