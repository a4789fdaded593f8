//! Choosing the order of a sweep. Each edge that is kept out of the cut saves nearly two thirds of the cost.

mod beam;
mod straight;

use super::frontier::{Frontier, Window};
use super::web::{Web, rim};
use crate::maze::Grid;
use crate::progress::{Cancelled, Progress};

/// What it costs to try one node in one place, in states swept.
const PLACING: f64 = 30.0;
/// The search stops once it has cost this share of the best sweep that it has found.
const WORTHWHILE: f64 = 0.5;
/// Each beam begins this far round the rim from the last: the golden ratio spreads them evenly.
const TURN: f64 = 0.618_034;

/// A search for an order, and the best that it has found.
struct Search<'a> {
    web: &'a Web,
    progress: &'a Progress,
    best: Option<Vec<Window>>,
    /// The sum of the states at the levels of `best`.
    states: f64,
    spent: f64,
    effort: f64,
}

/// The beginning of an order.
#[derive(Clone, Copy)]
struct Partial {
    frontier: Frontier,
    nodes: usize,
    /// The states at its last level, and at all of them.
    last: f64,
    states: f64,
}

impl Search<'_> {
    fn goes_on(&self) -> bool {
        self.spent < self.effort.min(self.states * WORTHWHILE)
    }

    fn begin(&self) -> Partial {
        Partial { frontier: Frontier::new(self.web), nodes: 0, last: 0.0, states: 0.0 }
    }

    /// Adds a node to `partial`, and says whether it can still beat the best.
    fn place(&mut self, partial: &mut Partial, window: Window) -> bool {
        self.spent += PLACING;
        partial.frontier.advance(self.web, window);
        partial.nodes += 1;
        partial.last = partial.frontier.most_states();
        partial.states += partial.last;
        partial.states < self.states
    }
}

/// The cheapest order found, if any is narrow enough to hold. The search costs about `effort` states at the most.
pub fn choose(web: &Web, grid: &Grid, effort: f64, progress: &Progress) -> Result<Option<Vec<Window>>, Cancelled> {
    let rim = rim(web, progress)?;
    let mut search = Search { web, progress, best: None, states: f64::INFINITY, spent: 0.0, effort };
    for heading in 0..straight::HEADINGS {
        // Rows and columns are both tried however small the effort: a long strip is narrow only one way.
        if search.goes_on() || (heading < 2 && search.states > search.spent) {
            search.straight(grid, &rim, heading)?;
        }
    }
    let mut breadth = 0;
    while search.goes_on() {
        let first = rim[((breadth as f64 * TURN).fract() * rim.len() as f64) as usize];
        breadth += 1;
        search.beam(first, breadth)?;
    }
    Ok(search.best)
}
