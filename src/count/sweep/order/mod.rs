//! Choosing the order of a sweep. Each edge that is kept out of the cut saves nearly two thirds of the cost.

mod beam;
mod straight;

use super::frontier::{Frontier, Window};
use super::graph::{Core, outer_face};
use crate::maze::Grid;
use crate::progress::{Cancelled, Progress};

/// The cost of trying one node in one place. The unit is the work of sweeping one state.
const COST_OF_PLACING: f64 = 90.0;
/// In a room, beam search gains little over rows and columns. So after this many beams it may spend only a part of what
/// it has saved, and a small share of the best sweep.
const TRIAL_BEAMS: usize = 4;
const SHARE_OF_SAVING: f64 = 0.25;
const LEAST_SEARCH_SHARE: f64 = 0.01;
/// Memory runs out before time does. So the largest level of an order counts as this many more levels. Then in a room
/// that is in reach, no saving in time makes up for one more edge in the widest cut.
const PEAK_LEVELS: f64 = 150.0;
/// Each beam search begins this fraction further around the outer face than the last, which spreads them evenly.
const GOLDEN_RATIO: f64 = 0.618_034;

/// A search for an order, and the best that it has found.
struct OrderSearch<'a> {
    core: &'a Core,
    progress: &'a Progress,
    /// The best order, and its cost.
    best: Option<Vec<Window>>,
    least: Cost,
    spent: f64,
    effort: f64,
}

/// The beginning of an order.
#[derive(Clone, Copy)]
struct Prefix {
    frontier: Frontier,
    nodes: usize,
    /// The states at its last level.
    last: f64,
    cost: Cost,
}

/// The states at all the levels of an order, which decide its time, and at the largest, which decide its memory.
#[derive(Clone, Copy, Default)]
struct Cost {
    states: f64,
    peak: f64,
}

impl Cost {
    fn total(self) -> f64 {
        self.states + self.peak * PEAK_LEVELS
    }
}

impl OrderSearch<'_> {
    /// The search stops once it has cost as much as the best sweep that it has found.
    fn goes_on(&self) -> bool {
        self.spent < self.effort.min(self.least.states)
    }

    fn begin(&self) -> Prefix {
        Prefix { frontier: Frontier::new(self.core), nodes: 0, last: 0.0, cost: Cost::default() }
    }

    /// Adds a node to `prefix`, and says whether it can still beat the best.
    fn place(&mut self, prefix: &mut Prefix, window: Window) -> bool {
        self.spent += COST_OF_PLACING;
        prefix.frontier.advance(self.core, window);
        prefix.nodes += 1;
        prefix.last = prefix.frontier.space().states();
        prefix.cost = Cost { states: prefix.cost.states + prefix.last, peak: prefix.cost.peak.max(prefix.last) };
        prefix.cost.total() < self.least.total()
    }
}

/// The cheapest order found, if any is narrow enough to hold. The search costs about `effort` states at the most.
pub fn choose(core: &Core, grid: &Grid, effort: f64, progress: &Progress) -> Result<Option<Vec<Window>>, Cancelled> {
    let outer_face = outer_face(core, progress)?;
    let least = Cost { states: f64::INFINITY, peak: 0.0 };
    let mut search = OrderSearch { core, progress, best: None, least, spent: 0.0, effort };
    for reading_order in 0..straight::READING_ORDERS {
        // Rows and columns are both tried however small the effort: a long strip is narrow only one way.
        if search.goes_on() || (reading_order < 2 && search.least.states > search.spent) {
            search.straight(grid, &outer_face, reading_order)?;
        }
    }
    let (mut breadth, straight) = (0, search.least.total());
    let pays = |search: &OrderSearch| {
        let earned = (straight - search.least.total()) * SHARE_OF_SAVING + search.least.states * LEAST_SEARCH_SHARE;
        straight.is_infinite() || search.spent < earned
    };
    while search.goes_on() && (breadth < TRIAL_BEAMS || pays(&search)) {
        let first = outer_face[((breadth as f64 * GOLDEN_RATIO).fract() * outer_face.len() as f64) as usize];
        breadth += 1;
        search.beam(first, breadth)?;
    }
    Ok(search.best)
}
