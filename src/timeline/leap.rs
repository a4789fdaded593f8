//! Leaps: to a solution or to `done`, over steps that are never run.

use std::sync::{Arc, Mutex, PoisonError};

use num_bigint::BigUint;

use super::solutions::Origin;
use super::{Target, Timeline};
use crate::count::{self, Budget, Index};
use crate::maze::{Dir, Maze, Order};
use crate::progress::Progress;
use crate::search::leap::{first_solution, next_solution};
use crate::search::list::Solutions;
use crate::solver::{EventKind, Solver};

/// Where the count is out of reach, a solution with a number up to this is found by listing.
const LISTED: u32 = 1_000_000;

/// A maze's [`Index`], built when it is first needed and then shared.
#[derive(Clone)]
pub struct Indexer {
    maze: Arc<Maze>,
    budget: Budget,
    built: Arc<Mutex<Option<Arc<Index>>>>,
}

impl Indexer {
    /// Builds nothing yet.
    pub fn new(maze: Arc<Maze>, budget: Budget) -> Indexer {
        Indexer { maze, budget, built: Arc::default() }
    }

    /// The index. A second caller waits for the first.
    pub fn index(&self, progress: &Progress) -> Result<Arc<Index>, count::Error> {
        let mut built = self.built.lock().unwrap_or_else(PoisonError::into_inner);
        match &*built {
            Some(index) => Ok(index.clone()),
            None => Ok(built.insert(Arc::new(Index::new(self.maze.clone(), self.budget, progress)?)).clone()),
        }
    }

    fn solution(&self, order: Order, number: &BigUint, progress: &Progress) -> Result<Option<Vec<Dir>>, count::Error> {
        let counted = self.index(progress).and_then(|index| index.solution(order, number, progress));
        let (Err(count::Error::OutOfReach(_)), Ok(number @ ..=LISTED)) = (&counted, u32::try_from(number)) else {
            return counted;
        };
        let mut solutions = Solutions::new(&self.maze, order);
        for listed in 1..number {
            progress.check()?;
            progress.set(f64::from(listed) / f64::from(number));
            solutions.next_solution();
        }
        Ok(solutions.next_solution().map(<[Dir]>::to_vec))
    }
}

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
            Search::Number(number) => indexer.solution(self.order, &number, progress)?,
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
            Target::NextSolution if is_over => (order, Search::Known(None)),
            Target::NextSolution if about_to_report => (order, Search::Known(Some(self.solver.path()))),
            Target::NextSolution => (order, Search::After(self.solver.path(), walk.tried())),
            Target::PreviousSolution if !is_over => {
                (order.mirrored(), Search::After(self.solver.path(), 4 - walk.tried()))
            }
            // For the end, the last solution tells whether there is any.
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
