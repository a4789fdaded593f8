//! Counting the paths through a web without walking them: a frontier sweep, as in Knuth's SIMPATH.
//!
//! Take the nodes one at a time. Inside the swept part, a path is a few separate pieces, and all
//! that matters to the rest is which of the cut edges they use and how they pair them. That is a
//! **state**, and a **level** holds, for each state, the number of ways to bring it about. Pieces
//! cannot cross, so a state is a word of brackets, with a star for a piece that leads to an end:
//!
//! ```text
//!  S─┐ ┌───────┐
//!    │ │ ┌─┐   │       swept
//!  ──┼─┼─┼─┼─┼─┼──     the cut
//!    * ( ( ) . )       its state
//! ```

mod frontier;
mod ledger;
mod order;
mod rule;
mod space;
mod step;
mod table;
mod transfer;
pub mod web;

use num_bigint::BigUint;

use self::frontier::{Frontier, Window};
pub use self::ledger::Ledger;
use self::space::{DONE, MAX_WIDTH, Ranks};
use self::step::Step;
pub use self::step::{Stepper, Weigh};
use self::table::{FORWARD, MERGE_BITS, Table};
use self::web::{Node, Web};
use super::budget::{Cost, Error, Reason};
use crate::maze::Grid;
use crate::progress::{Cancelled, Progress};

/// The bits that a count gains for each face that the sweep closes. It is at most 1, and about this in an open room.
const BITS_PER_FACE: f64 = 0.83;

/// A web, and the order in which to sweep it.
#[derive(Debug)]
pub struct Sweep {
    web: Box<[Node]>,
    windows: Box<[Window]>,
}

/// What a sweep is expected to give and to cost.
pub struct Forecast {
    /// The size of its count.
    pub bits: f64,
    /// One pass, which keeps two levels.
    pub pass: Cost,
    /// The memory of a [`Ledger`], which keeps every level, and the work of one question at each node.
    pub ledger: Cost,
}

impl Sweep {
    /// Looks for a cheap order, and spends at most `effort` steps of work on that.
    pub fn new(web: Box<[Node]>, grid: &Grid, effort: f64, progress: &Progress) -> Result<Sweep, Error> {
        let windows = order::choose(&web, grid, effort / step::WORK_PER_STATE, progress)?;
        let windows = windows.ok_or(Reason::Wide { width: MAX_WIDTH, junctions: web.len() })?;
        Ok(Sweep { web, windows: windows.into() })
    }

    pub fn web(&self) -> &Web {
        &self.web
    }

    fn steps(&self) -> impl Iterator<Item = Step> + '_ {
        self.windows
            .iter()
            .scan(Frontier::new(&self.web), |frontier, &window| Some(Step::take(&self.web, frontier, window)))
    }

    /// Predicts the cost from the order alone. `bits` gives the size of the weight at a node's slot.
    pub fn forecast(&self, bits: impl Fn(usize, usize) -> f64, progress: &Progress) -> Result<Forecast, Cancelled> {
        let (mut edge_bits, mut exit_bits, mut work) = (0.0, 0.0, 0.0);
        let mut levels = Vec::with_capacity(self.web.len());
        let limbs = |bits: f64| ((bits + 2.0 * MERGE_BITS as f64) / 64.0).ceil();
        for step in self.steps() {
            progress.check()?;
            let weight_bits: f64 = step.out_slots().map(|slot| bits(step.node, slot)).sum();
            let exit = if step.shape.has_exit { bits(step.node, web::EXIT) } else { 0.0 };
            edge_bits += weight_bits + BITS_PER_FACE * f64::from(step.shape.ins.saturating_sub(1));
            exit_bits = exit.max(exit_bits);
            let states = Ranks::new(step.shape.to).states() as f64;
            work += step::work(states, limbs(edge_bits + exit_bits), limbs(weight_bits + exit));
            levels.push((states, edge_bits));
        }
        let bytes = |states: f64, bits: f64| states * limbs(bits + exit_bits) * size_of::<u64>() as f64;
        let largest = levels.iter().map(|&(states, bits)| bytes(states, bits)).fold(0.0, f64::max);
        // In time a ledger's level holds both the ways to reach its states and the ways to go on.
        let mut ledger = Cost::default();
        for (states, behind) in levels {
            ledger.bytes += bytes(states, behind.max(edge_bits - behind));
            ledger.work += step::work(states, limbs(behind + exit_bits), limbs(edge_bits - behind + exit_bits));
        }
        Ok(Forecast { bits: edge_bits + exit_bits, pass: Cost { bytes: 2.0 * largest, work }, ledger })
    }

    /// The number of paths, each counted as the product of the weights of its edges and its exit.
    pub fn count<'w>(&self, weigh: impl Weigh<'w>, stepper: &mut Stepper) -> Result<BigUint, Error> {
        let (mut table, mut next) = (Table::start(stepper.meter)?, Table::default());
        for step in self.steps() {
            stepper.step::<FORWARD>(&step, None, &weigh, &mut table, &mut next)?;
            std::mem::swap(&mut table, &mut next);
        }
        stepper.meter.release(table.bytes() + next.bytes());
        Ok(table.get(DONE))
    }
}
