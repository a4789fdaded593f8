//! What is known of a maze, worked out in the background. An edit replaces all of it and stops
//! the work, so an old figure is never shown.

use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use fixedbitset::FixedBitSet;
use num_bigint::BigUint;

use crate::count::{self, Budget, Shares};
use crate::maze::{Cost, Grid, Maze, Snapshot};
use crate::picture::Route;
use crate::progress::{Cancelled, Progress};
use crate::search::leap::{self, Trap};
use crate::search::shortest::{self, Distances};
use crate::stats::Stats;
use crate::timeline::Indexer;
use crate::tui::job::{Job, Waker};
use crate::tui::memory;

enum Shortest {
    Path(Arc<Route>, Cost),
    /// There is no solution; holds what the start can reach.
    None(Trap),
}

/// The number of solutions, and its digits. Those are kept because a huge number is slow to print.
pub struct Total {
    pub number: BigUint,
    pub digits: String,
}

/// The figures that the editor compares before and after an edit; `None` where not known.
#[derive(Debug, Clone, Default)]
pub struct Figures {
    pub solutions: Option<String>,
    pub least_cost: Option<Option<Cost>>,
}

/// After an edit the work waits this long for each cell, so that a run of edits on a huge maze starts it only once.
const DELAY_PER_CELL: Duration = Duration::from_nanos(1);

/// An [`Indexer`] that reads the maze only when it is first used.
type LazyIndexer = LazyLock<Indexer, Box<dyn FnOnce() -> Indexer + Send>>;

pub struct Facts {
    maze: Arc<Snapshot>,
    is_small: bool,
    is_weighted: bool,
    /// What `--memory` gave.
    budget: Option<Budget>,
    waker: Waker,
    /// When the work begins, if it waits.
    due: Option<Instant>,
    pub indexer: Arc<LazyIndexer>,
    /// It is idle only while the work waits.
    shortest: Job<Result<Shortest, Cancelled>>,
    pub count: Job<Result<Total, count::Error>>,
    /// Whether the count was asked for, and so has the full budget.
    pub counts_hard: bool,
    /// Whether the distances were wanted, and there was no memory for them.
    pub lacks_memory: bool,
    pub heat: Job<Result<Shares, count::Error>>,
    distances: Job<Result<Distances, Cancelled>>,
    stats: Job<Result<Stats, Cancelled>>,
}

impl Facts {
    /// `grid` is that of the `snapshot`.
    pub fn new(snapshot: &Arc<Snapshot>, grid: &Grid, budget: Option<Budget>, waker: &Waker) -> Facts {
        let mut facts = Facts::unknown(snapshot, grid, budget, waker);
        facts.begin();
        facts
    }

    /// New facts for the maze after an edit. The next [`poll`](Self::poll) begins the work, or says when to.
    pub fn renewed(&self, snapshot: &Arc<Snapshot>, grid: &Grid) -> Facts {
        Facts::unknown(snapshot, grid, self.budget, &self.waker)
    }

    fn unknown(snapshot: &Arc<Snapshot>, grid: &Grid, budget: Option<Budget>, waker: &Waker) -> Facts {
        let indexed = snapshot.clone();
        let indexer = move || Indexer::new(indexed.maze().clone(), budget.unwrap_or_default());
        Facts {
            maze: snapshot.clone(),
            is_small: grid.is_small(),
            is_weighted: grid.is_weighted(),
            budget,
            waker: waker.clone(),
            due: None,
            indexer: Arc::new(LazyLock::new(Box::new(indexer))),
            shortest: Job::Idle,
            count: Job::Idle,
            counts_hard: false,
            lacks_memory: false,
            heat: Job::Idle,
            distances: Job::Idle,
            stats: Job::Idle,
        }
    }

    fn begin(&mut self) {
        self.shortest = self.start(self.is_small, |maze, progress| {
            Ok(match shortest::shortest(maze, progress)? {
                Some(moves) => {
                    let cost = maze.cost(&moves);
                    Shortest::Path(Arc::new(Route::new(maze, moves)), cost)
                }
                None => Shortest::None(leap::trap(maze, &[], progress)?.expect("the start is shut in")),
            })
        });
        if self.count.is_idle() {
            self.count_in_background();
        }
    }

    fn start<T: Send + 'static>(
        &self,
        quick: bool,
        work: impl FnOnce(&Maze, &Progress) -> T + Send + 'static,
    ) -> Job<T> {
        let snapshot = self.maze.clone();
        Job::start(quick, &self.waker, move |progress| work(snapshot.maze(), progress))
    }

    fn begin_count(&mut self, budget: Budget) {
        self.count = self.start(false, move |maze, progress| {
            count::count(maze, budget, progress).map(|number| Total { digits: number.to_string(), number })
        });
    }

    pub fn count_hard(&mut self) {
        self.counts_hard = true;
        self.begin_count(self.budget.unwrap_or_default());
    }

    /// Counts with the small budget, in place of any count that was asked for.
    pub fn count_in_background(&mut self) {
        self.counts_hard = false;
        self.begin_count(self.budget.unwrap_or_else(Budget::background));
    }

    pub fn is_counting_hard(&self) -> bool {
        self.counts_hard && self.count.is_working()
    }

    pub fn cancel_heat(&mut self) {
        if self.heat.is_working() {
            self.heat = Job::Idle;
        }
    }

    pub fn want_heat(&mut self) {
        if self.heat.is_idle() && !self.shortest.is_idle() {
            let indexer = self.indexer.clone();
            self.heat = self.start(false, move |_, progress| indexer.index(progress)?.shares(progress));
        }
    }

    /// `grid` is that of the maze.
    pub fn want_distances(&mut self, grid: &Grid) {
        self.lacks_memory = self.distances.is_idle() && !memory::has_room(memory::of_solver(grid) / 2, grid);
        if self.distances.is_idle() && !self.lacks_memory {
            self.distances = self.start(self.is_small, shortest::distances);
        }
    }

    /// The statistics follow the route that is drawn, so they begin once that is known.
    pub fn want_stats(&mut self) {
        if self.stats.is_idle() && self.shortest().is_some() {
            let route = self.route().cloned();
            self.stats = self.start(self.is_small, move |maze, progress| {
                Stats::along(maze, route.as_deref().map(Route::moves), progress)
            });
        }
    }

    pub fn poll(&mut self, now: Instant) {
        let delay = if self.is_small { Duration::ZERO } else { DELAY_PER_CELL * self.maze.size() as u32 };
        if self.shortest.is_idle() && *self.due.get_or_insert(now + delay) <= now {
            self.begin();
        }
        self.shortest.poll();
        self.count.poll();
        self.heat.poll();
        self.distances.poll();
        self.stats.poll();
    }

    /// When to [`poll`](Self::poll) again, unless a job ends first.
    pub fn next_due(&self) -> Option<Instant> {
        self.due.filter(|_| self.shortest.is_idle())
    }

    pub fn is_working(&self) -> bool {
        self.shortest.result().is_none()
            || self.count.is_working()
            || self.heat.is_working()
            || self.distances.is_working()
            || self.stats.is_working()
    }

    pub fn stats(&self) -> Option<&Stats> {
        self.stats.result()?.as_ref().ok()
    }

    /// The cells that are not joined to the start, if there are any.
    pub fn unreachable_cells(&self) -> Option<&FixedBitSet> {
        self.stats().filter(|stats| stats.unreachable > 0).map(|stats| &stats.unreachable_cells)
    }

    fn shortest(&self) -> Option<&Shortest> {
        self.shortest.result()?.as_ref().ok()
    }

    pub fn total(&self) -> Option<&Total> {
        self.count.result()?.as_ref().ok()
    }

    pub fn shares(&self) -> Option<&Shares> {
        self.heat.result()?.as_ref().ok()
    }

    pub fn distances(&self) -> Option<&Distances> {
        self.distances.result()?.as_ref().ok()
    }

    /// The cost of a shortest solution, or that there is none, once that is known.
    pub fn least_cost(&self) -> Option<Option<Cost>> {
        self.shortest().map(|shortest| match shortest {
            Shortest::Path(_, cost) => Some(*cost),
            Shortest::None(_) => None,
        })
    }

    /// Whether a path can cost something else than its number of moves.
    pub fn is_weighted(&self) -> bool {
        self.is_weighted
    }

    pub fn route(&self) -> Option<&Arc<Route>> {
        if let Shortest::Path(route, _) = self.shortest()? { Some(route) } else { None }
    }

    /// What the start can reach, where that holds no goal.
    pub fn shut_in(&self) -> Option<&Trap> {
        if let Shortest::None(region) = self.shortest()? { Some(region) } else { None }
    }

    pub fn figures(&self) -> Figures {
        Figures { solutions: self.total().map(|total| total.digits.clone()), least_cost: self.least_cost() }
    }
}
