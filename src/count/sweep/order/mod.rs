//! Choosing the order of a sweep. Each edge that is kept out of the cut saves nearly two thirds of the cost.

mod beam;
mod straight;

use super::frontier::{Frontier, Window};
use super::graph::{Core, outer_face};
use crate::maze::Grid;
use crate::progress::{Cancelled, Progress};

/// The cost of trying one node in one place. The unit is the work of sweeping one state.
const COST_OF_PLACING: f64 = 90.0;
/// The search stops once it has cost this share of the best sweep that it has found.
const MOST_SEARCH_SHARE: f64 = 0.5;
/// In a room, beam search gains little over rows and columns. So after this many beams it may spend only a part of what
/// it has saved, and a small share of the best sweep.
const TRIAL_BEAMS: usize = 4;
const SHARE_OF_SAVING: f64 = 0.25;
const LEAST_SEARCH_SHARE: f64 = 0.01;
/// Memory runs out before time does. So a level with more states than this is weighed by their square, and an order
/// with no such peak is preferred.
const MANY_STATES: f64 = 2e7;
/// Each beam search begins this fraction further around the outer face than the last, which spreads them evenly.
const GOLDEN_RATIO: f64 = 0.618_034;

/// A search for an order, and the best that it has found.
struct OrderSearch<'a> {
    core: &'a Core,
    progress: &'a Progress,
    best: Option<Vec<Window>>,
    /// The sum of the states at the levels of `best`.
    states: f64,
    spent: f64,
    effort: f64,
}

/// The beginning of an order.
#[derive(Clone, Copy)]
struct Prefix {
    frontier: Frontier,
    nodes: usize,
    /// The states at its last level, and at all of them.
    last: f64,
    states: f64,
}

impl OrderSearch<'_> {
    fn goes_on(&self) -> bool {
        self.spent < self.effort.min(self.states * MOST_SEARCH_SHARE)
    }

    fn begin(&self) -> Prefix {
        Prefix { frontier: Frontier::new(self.core), nodes: 0, last: 0.0, states: 0.0 }
    }

    /// Adds a node to `prefix`, and says whether it can still beat the best.
    fn place(&mut self, prefix: &mut Prefix, window: Window) -> bool {
        self.spent += COST_OF_PLACING;
        prefix.frontier.advance(self.core, window);
        prefix.nodes += 1;
        let states = prefix.frontier.space().states();
        prefix.last = if states > MANY_STATES { states * states / MANY_STATES } else { states };
        prefix.states += prefix.last;
        prefix.states < self.states
    }
}

/// The cheapest order found, if any is narrow enough to hold. The search costs about `effort` states at the most.
pub fn choose(core: &Core, grid: &Grid, effort: f64, progress: &Progress) -> Result<Option<Vec<Window>>, Cancelled> {
    let outer_face = outer_face(core, progress)?;
    let mut search = OrderSearch { core, progress, best: None, states: f64::INFINITY, spent: 0.0, effort };
    for reading_order in 0..straight::READING_ORDERS {
        // Rows and columns are both tried however small the effort: a long strip is narrow only one way.
        if search.goes_on() || (reading_order < 2 && search.states > search.spent) {
            search.straight(grid, &outer_face, reading_order)?;
        }
    }
    let (mut breadth, straight) = (0, search.states);
    let pays = |search: &OrderSearch| {
        let earned = (straight - search.states) * SHARE_OF_SAVING + search.states * LEAST_SEARCH_SHARE;
        straight.is_infinite() || search.spent < earned
    };
    while search.goes_on() && (breadth < TRIAL_BEAMS || pays(&search)) {
        let first = outer_face[((breadth as f64 * GOLDEN_RATIO).fract() * outer_face.len() as f64) as usize];
        breadth += 1;
        search.beam(first, breadth)?;
    }
    Ok(search.best)
}
