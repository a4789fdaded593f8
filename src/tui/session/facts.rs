//! What is known of a maze, worked out in the background. An edit replaces all of it and stops
//! the work, so an old figure is never shown.

use std::cell::OnceCell;
use std::sync::Arc;

use num_bigint::BigUint;

use crate::count::{self, Budget, Shares};
use crate::maze::{Cost, Maze};
use crate::picture::Route;
use crate::progress::{Cancelled, Progress};
use crate::search::leap::{self, Trap};
use crate::search::shortest::{self, Distances};
use crate::timeline::Indexer;
use crate::tui::job::{Job, Waker, is_small};
use crate::tui::overview::Overview;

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

pub struct Facts {
    maze: Arc<Maze>,
    /// What `--memory` gave.
    budget: Option<Budget>,
    waker: Waker,
    pub indexer: Indexer,
    shortest: Job<Result<Shortest, Cancelled>>,
    pub count: Job<Result<Total, count::Error>>,
    /// Whether the count was asked for, and so has the full budget.
    pub counts_hard: bool,
    pub heat: Job<Result<Shares, count::Error>>,
    distances: Job<Result<Distances, Cancelled>>,
    overview: OnceCell<Overview>,
}

impl Facts {
    pub fn new(maze: &Arc<Maze>, budget: Option<Budget>, waker: &Waker) -> Facts {
        let mut facts = Facts {
            maze: maze.clone(),
            budget,
            waker: waker.clone(),
            indexer: Indexer::new(maze.clone(), budget.unwrap_or_default()),
            shortest: Job::Idle,
            count: Job::Idle,
            counts_hard: false,
            heat: Job::Idle,
            distances: Job::Idle,
            overview: OnceCell::new(),
        };
        facts.shortest = facts.start(is_small(maze), |maze, progress| {
            Ok(match shortest::shortest(maze, progress)? {
                Some(moves) => {
                    let cost = maze.cost(&moves);
                    Shortest::Path(Arc::new(Route::new(maze, moves)), cost)
                }
                None => Shortest::None(leap::trap(maze, &[], progress)?.expect("the start is shut in")),
            })
        });
        facts.count_in_background();
        facts
    }

    /// New facts for the maze after an edit.
    pub fn renewed(&self, maze: &Arc<Maze>) -> Facts {
        Facts::new(maze, self.budget, &self.waker)
    }

    fn start<T: Send + 'static>(
        &self,
        quick: bool,
        work: impl FnOnce(&Maze, &Progress) -> T + Send + 'static,
    ) -> Job<T> {
        let maze = self.maze.clone();
        Job::start(quick, &self.waker, move |progress| work(&maze, progress))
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

    /// Built when the view is first zoomed out so far that it is needed.
    pub fn overview(&self) -> &Overview {
        self.overview.get_or_init(|| Overview::new(&self.maze, self.maze.goals()))
    }

    pub fn want_heat(&mut self) {
        if self.heat.is_idle() {
            let indexer = self.indexer.clone();
            self.heat = self.start(false, move |_, progress| indexer.index(progress)?.shares(progress));
        }
    }

    pub fn want_distances(&mut self) {
        if self.distances.is_idle() {
            self.distances = self.start(is_small(&self.maze), shortest::distances);
        }
    }

    pub fn poll(&mut self) {
        self.shortest.poll();
        self.count.poll();
        self.heat.poll();
        self.distances.poll();
    }

    pub fn is_working(&self) -> bool {
        self.shortest.is_working() || self.count.is_working() || self.heat.is_working() || self.distances.is_working()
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
        self.maze.is_weighted()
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
