//! A maze that has been counted, and can now give solution K and the heat map.

use std::sync::Arc;

use num_bigint::BigUint;
use num_traits::Zero;

use super::budget::{Budget, Error, Resources};
use super::counts::{Counts, Keep};
use super::down_right;
use super::listing::Listing;
use super::meter::Meter;
use super::plan::Plan;
use super::shares::Shares;
use super::sweep::Stepper;
use super::unrank::Unranker;
use crate::maze::{Dir, Maze, Moves, Order};
use crate::progress::Progress;

/// A counted maze, which can give any of its solutions by number.
///
/// Without diagonals it keeps little memory. Each query allocates what it needs, and frees that at its end.
///
/// ```
/// use maze_tui::{count::{Budget, Index}, maze::{Dir::*, Maze, Order}, progress::Progress};
///
/// let progress = Progress::default();
/// let index = Index::new(Maze::room(2, 2)?.into(), Budget::default(), &progress)?;
/// assert_eq!(index.solution(Order::UDLR, index.total(), &progress)?, Some(vec![Right, Down]));
/// # anyhow::Ok(())
/// ```
#[derive(Debug)]
pub struct Index {
    maze: Arc<Maze>,
    budget: Budget,
    counted: Counted,
}

/// What the count has left for the queries.
#[derive(Debug)]
enum Counted {
    Parts(Box<Counts>),
    Listing(Listing),
    DownRight { total: BigUint },
}

impl Index {
    /// Counts `maze`, if `budget` also covers finding a solution by its number.
    pub fn new(maze: Arc<Maze>, budget: Budget, progress: &Progress) -> Result<Index, Error> {
        let counted = match maze.moves() {
            Moves::Four => {
                let plan = Plan::new(&maze, budget, progress)?;
                budget.allow(plan.lookup)?;
                Counted::Parts(Box::new(Counts::new(plan, Keep::All, budget, progress)?))
            }
            Moves::Eight | Moves::Octile => Counted::Listing(Listing::new(&maze, budget, progress)?),
            Moves::DownRight => {
                budget.allow(down_right::query_cost(&maze))?;
                Counted::DownRight { total: super::count(&maze, budget, progress)? }
            }
        };
        Ok(Index { maze, budget, counted })
    }

    /// The number of solutions.
    pub fn total(&self) -> &BigUint {
        match &self.counted {
            Counted::Parts(counts) => counts.total(),
            Counted::Listing(listing) => listing.total(),
            Counted::DownRight { total } => total,
        }
    }

    /// Solution number `k`, counted from 1; `None` for 0 or past the last.
    pub fn solution(&self, order: Order, k: &BigUint, progress: &Progress) -> Result<Option<Vec<Dir>>, Error> {
        if k.is_zero() || k > self.total() {
            return Ok(None);
        }
        let (order, rank) = (order.fitted(self.maze.moves()), k - 1u8);
        match &self.counted {
            Counted::Parts(counts) => {
                let meter = self.meter(counts.plan.lookup, counts.bytes(), progress)?;
                let mut unranker = Unranker { counts, order, stepper: Stepper::new(&meter) };
                counts.plan.whole.map(|whole| unranker.path(whole, rank)).transpose()
            }
            Counted::Listing(listing) => Ok(Some(listing.solution(order, rank))),
            Counted::DownRight { .. } => {
                let meter = self.meter(down_right::query_cost(&self.maze), 0, progress)?;
                down_right::solution(&self.maze, order, rank, &meter).map(Some)
            }
        }
    }

    /// The share of all solutions that pass through each cell.
    #[doc(hidden)]
    pub fn shares(&self, progress: &Progress) -> Result<Shares, Error> {
        match &self.counted {
            Counted::Parts(counts) => {
                let meter = self.meter(counts.plan.sharing, counts.bytes(), progress)?;
                Shares::new(&self.maze, counts, &mut Stepper::new(&meter))
            }
            Counted::Listing(listing) => listing.shares(&self.maze, progress),
            Counted::DownRight { .. } => {
                down_right::shares(&self.maze, &self.meter(down_right::query_cost(&self.maze), 0, progress)?)
            }
        }
    }

    /// A meter for a query, while the index itself `holds` so many bytes.
    fn meter<'a>(&self, predicted: Resources, holds: usize, progress: &'a Progress) -> Result<Meter<'a>, Error> {
        let meter = Meter::new(self.budget, predicted, progress)?;
        meter.hold(holds)?;
        Ok(meter)
    }
}
