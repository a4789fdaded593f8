//! A bound on cost plus estimate, which is raised each time that the walk begins again.

use std::sync::Arc;

use super::{Neighbour, Walk};
use crate::maze::{Cell, Cost, Maze};
use crate::solver::estimator::Estimator;
use crate::solver::{Config, Outlook, Real};

#[derive(Debug, Clone)]
pub(super) struct Bounds {
    estimator: Estimator,
    /// The bound of each round. The last is the least sum that the round before it has refused so far. Going back in
    /// time need not change this list, because each round refuses the same cells when it is run again.
    known: Vec<Real>,
    /// How many rounds have begun.
    pub rounds: usize,
}

impl Bounds {
    pub fn new(maze: &Arc<Maze>, config: Config) -> Bounds {
        Bounds { known: Vec::new(), estimator: Estimator::new(maze, config), rounds: 0 }
    }
}

impl Walk {
    /// Whether there is a bound that has not been tried. There is none if the last round refused no cell.
    pub(in crate::solver) fn can_raise_bound(&self) -> bool {
        self.bounds.as_ref().is_some_and(|bounds| bounds.rounds < bounds.known.len().max(1))
    }

    /// Takes the next bound, and pushes the start.
    pub(in crate::solver) fn begin_round(&mut self) {
        let Some(bounds) = &mut self.bounds else { return };
        if bounds.known.is_empty() {
            bounds.known.push(bounds.estimator.outlook(&self.maze, self.maze.start(), Cost::ZERO).f);
        }
        bounds.rounds += 1;
        self.push_start();
    }

    /// The first untried neighbour that is free and within the bound. The least sum past it is the next bound.
    pub(in crate::solver) fn next_neighbour_within_bound(&mut self) -> Option<Neighbour> {
        let mut least_refused: Option<Real> = None;
        let next = self.next_neighbour_that(|cell, cost| {
            if self.marks.get(cell).is_some() {
                return false;
            }
            let refused = self.sum_past_bound(cell, cost);
            least_refused = least_refused.into_iter().chain(refused).min();
            refused.is_none()
        });
        if let (Some(bounds), Some(sum)) = (&mut self.bounds, least_refused) {
            match bounds.known.get_mut(bounds.rounds) {
                Some(bound) => *bound = sum.min(*bound),
                None => bounds.known.push(sum),
            }
        }
        next
    }

    /// The cost plus the estimate of `cell`, if that is more than the bound.
    pub(super) fn sum_past_bound(&self, cell: Cell, cost: Cost) -> Option<Real> {
        Some(self.outlook(cell, cost)?.f).filter(|&sum| Some(sum) > self.bound())
    }

    pub(in crate::solver) fn bound(&self) -> Option<Real> {
        self.bounds.as_ref().and_then(|bounds| Some(bounds.known[bounds.rounds.checked_sub(1)?]))
    }

    /// Gives whether its estimates are ready.
    pub(in crate::solver) fn prepare_bounds(&mut self) -> bool {
        self.bounds.as_mut().is_none_or(|bounds| bounds.estimator.prepare())
    }

    pub(in crate::solver) fn rounds(&self) -> usize {
        self.bounds.as_ref().map_or(0, |bounds| bounds.rounds)
    }

    pub(in crate::solver) fn outlook(&self, cell: Cell, cost: Cost) -> Option<Outlook> {
        Some(self.bounds.as_ref()?.estimator.outlook(&self.maze, cell, cost))
    }
}
