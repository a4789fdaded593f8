//! A maze that has been counted, and can now give solution K and the heat map.

use std::sync::Arc;

use num_bigint::BigUint;
use num_traits::Zero;

use super::budget::{Budget, Cost, Error};
use super::counts::{Counts, Keep};
use super::meter::Meter;
use super::plan::Plan;
use super::shares::Shares;
use super::sweep::Stepper;
use super::unrank::Unranker;
use crate::maze::{Dir, Maze, Order};
use crate::progress::Progress;

/// The size of the cache of transitions. One query goes over the same steps many times.
const TRANSFER_BYTES: usize = 64 << 20;

/// A counted maze, which can give any of its solutions by number.
///
/// It keeps little memory. Each query allocates what it needs, and frees that at its end.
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
    counts: Counts,
}

impl Index {
    /// Counts `maze`, if `budget` also covers finding a solution by its number.
    pub fn new(maze: Arc<Maze>, budget: Budget, progress: &Progress) -> Result<Index, Error> {
        let plan = Plan::new(&maze, budget, progress)?;
        budget.allow(plan.lookup)?;
        let meter = Meter::new(budget, plan.counting, progress)?;
        Ok(Index { maze, budget, counts: Counts::new(plan, Keep::All, &meter)? })
    }

    /// The number of solutions.
    pub fn total(&self) -> &BigUint {
        self.counts.total()
    }

    /// Solution number `k`, counted from 1; `None` for 0 or past the last.
    pub fn solution(&self, order: Order, k: &BigUint, progress: &Progress) -> Result<Option<Vec<Dir>>, Error> {
        let Some(whole) = self.counts.plan.whole.filter(|_| !k.is_zero() && k <= self.total()) else { return Ok(None) };
        let meter = self.meter(self.counts.plan.lookup, progress)?;
        let stepper = Stepper::new(&meter, TRANSFER_BYTES);
        Unranker { counts: &self.counts, order, stepper }.path(whole, k - 1u8).map(Some)
    }

    /// The share of all solutions that pass through each cell.
    #[doc(hidden)]
    pub fn shares(&self, progress: &Progress) -> Result<Shares, Error> {
        let meter = self.meter(self.counts.plan.sharing, progress)?;
        Shares::new(&self.maze, &self.counts, &mut Stepper::new(&meter, TRANSFER_BYTES))
    }

    fn meter<'a>(&self, predicted: Cost, progress: &'a Progress) -> Result<Meter<'a>, Error> {
        let meter = Meter::new(self.budget, predicted, progress)?;
        meter.hold(self.counts.bytes())?;
        Ok(meter)
    }
}
