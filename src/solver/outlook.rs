//! Reading what a solver estimates, and what it promises.

use super::description::Estimates;
use super::{Config, Outlook, Real, Solver, Weight};
use crate::maze::{Cell, Cost, Moves};
use crate::text::tr;

impl Solver {
    /// Whether it adds an estimate to the cost so far, as A* does.
    #[inline]
    pub(crate) fn adds_estimate(&self) -> bool {
        self.description().weighs && self.description().estimates != Estimates::Nothing
    }

    /// The g, h and f of a cell that it has reached, if it adds an estimate.
    pub fn outlook(&self, cell: Cell) -> Option<Outlook> {
        let cost = match self {
            _ if !self.adds_estimate() => None,
            Solver::Walk(walk) => walk.depth_on_stack(cell).map(|depth| walk.cost_at(depth, cell)),
            Solver::Queue(search) => search.has_reached(cell).then(|| search.cost_now(cell)),
            Solver::Making(_) => None,
        };
        Some(self.outlook_at(cell, cost?))
    }

    /// How `cell` would look at this `cost`. For a solver that makes no estimate, h is 0.
    pub(crate) fn outlook_at(&self, cell: Cell, cost: Cost) -> Outlook {
        let estimated = match self {
            Solver::Queue(search) => Some(search.estimator.outlook(self.maze(), cell, cost)),
            _ => self.walk().and_then(|walk| walk.outlook(cell, cost)),
        };
        estimated.unwrap_or(Outlook { g: cost, h: Real::ZERO, f: cost.into() })
    }

    /// The most that g + h may be in this round, once a solver that searches in rounds has begun.
    pub fn bound(&self) -> Option<Real> {
        self.walk()?.bound()
    }

    /// How many such rounds have begun.
    pub(crate) fn rounds(&self) -> usize {
        self.walk().map_or(0, |walk| walk.rounds())
    }

    /// What it finds and what that costs, in words.
    pub fn promise(&self) -> String {
        match self.lost_promise() {
            Some(warning) => tr!("two-sentences", first = warning, second = tr!("promise-overestimate")),
            None => tr!(self.worded(self.description().sentences.promise)),
        }
    }

    /// A warning, if its estimate can be too high.
    pub(crate) fn lost_promise(&self) -> Option<String> {
        self.config().lost_promise(self.maze().moves())
    }
}

impl Config {
    /// A warning, if its estimate can be too high with these moves.
    pub(crate) fn lost_promise(self, moves: Moves) -> Option<String> {
        let (heuristic, weight) = (self.heuristic_for(moves).name(), self.chosen_weight());
        let id = if weight.is_some() { "promise-lost-by-weight" } else { "promise-lost" };
        self.can_overestimate(moves)
            .then(|| tr!(id, heuristic = heuristic, weight = weight.unwrap_or(Weight::ONE), moves = moves))
    }
}
