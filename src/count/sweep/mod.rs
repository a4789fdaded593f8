//! Counting the paths through a core without walking them: a frontier sweep, as in Knuth's SIMPATH.
//!
//! The sweep takes the nodes one at a time. The **cut** is the edges between the swept nodes and the rest. Inside the
//! swept nodes, a path is a few separate pieces. The rest of the graph needs to know only which cut edges the pieces
//! use, and how they pair them. That is a **state**. A **level** holds, for each state, the number of ways to reach it.
//! Pieces cannot cross, so the edges in use spell a word of brackets, with a star for a piece that leads to an end:
//!
//! ```text
//!  S─┐ ┌───────┐
//!    │ │ ┌─┐   │       swept
//!  ──┼─┼─┼─┼─┼─┼──     the cut
//!    1 1 1 1 0 1       the pattern of edges in use
//!    * ( ( )   )       their word
//! ```

mod frontier;
pub mod graph;
mod levels;
mod limbs;
mod order;
mod pass;
mod rule;
mod space;
mod step;
mod table;
mod transfer;
mod words;

use num_bigint::BigUint;

use self::frontier::{Frontier, Window};
use self::graph::{Core, Node};
pub use self::levels::LevelTables;
use self::limbs::Direction;
use self::pass::{MOST_GROWTH, Pass};
use self::step::EdgeStep;
pub use self::step::{Stepper, WeightOf};
use self::table::Table;
use self::words::MAX_WIDTH;
use super::budget::{Error, Reason, Resources};
use crate::maze::Grid;
use crate::progress::{Cancelled, Progress};

/// The bits that a count gains for each face (a loop with nothing inside) that the sweep closes. It is at most 1, and
/// about this much in an open room.
const BITS_PER_FACE: f64 = 0.83;

/// A core, and the order in which to sweep it.
#[derive(Debug)]
pub struct Sweep {
    core: Box<[Node]>,
    windows: Box<[Window]>,
}

/// What a sweep is expected to give and to cost.
pub struct Estimate {
    /// The number of bits in its count.
    pub bits: f64,
    /// One pass, which keeps two levels.
    pub pass: Resources,
    /// The memory of [`LevelTables`], which keep every level, and the work of one query at each node.
    pub tables: Resources,
}

impl Sweep {
    /// Looks for a cheap order, and spends at most `effort` steps of work on that.
    pub fn new(core: Box<[Node]>, grid: &Grid, effort: f64, progress: &Progress) -> Result<Sweep, Error> {
        let windows = order::choose(&core, grid, effort, progress)?;
        let windows = windows.ok_or(Reason::TooWide { width: MAX_WIDTH, junctions: core.len() })?;
        Ok(Sweep { core, windows: windows.into() })
    }

    pub fn core(&self) -> &Core {
        &self.core
    }

    fn steps(&self) -> impl Iterator<Item = EdgeStep> + '_ {
        self.windows
            .iter()
            .scan(Frontier::new(&self.core), |frontier, &window| Some(EdgeStep::take(&self.core, frontier, window)))
    }

    /// Predicts the cost from the order alone. `bits` gives the size of the weight at a node's slot.
    pub fn estimate(&self, bits: impl Fn(usize, usize) -> f64, progress: &Progress) -> Result<Estimate, Cancelled> {
        let (mut edge_bits, mut exit_bits, mut work) = (0.0, 0.0, 0.0);
        let mut levels = Vec::with_capacity(self.core.len());
        let limbs = |bits: f64| ((bits + MOST_GROWTH as f64) / 64.0).ceil();
        for step in self.steps() {
            progress.check()?;
            let weight_bits: f64 = step.out_slots().map(|slot| bits(step.node, slot)).sum();
            let exit = if step.shape.has_exit { bits(step.node, graph::EXIT) } else { 0.0 };
            edge_bits += weight_bits + BITS_PER_FACE * f64::from(step.shape.ins.saturating_sub(1));
            exit_bits = exit.max(exit_bits);
            let states = step.shape.to.states();
            work += step::work(states, limbs(edge_bits + exit_bits), limbs(weight_bits + exit));
            levels.push((states, edge_bits));
        }
        let bytes = |states: f64, bits: f64| states * limbs(bits + exit_bits) * size_of::<u64>() as f64;
        let largest = levels.iter().map(|&(states, bits)| bytes(states, bits)).fold(0.0, f64::max);
        // Each table will hold the ways to reach its states at one time, and the ways to go on from them at another.
        let mut tables = Resources::default();
        for (states, behind) in levels {
            tables.bytes += bytes(states, behind.max(edge_bits - behind));
            tables.work += step::work(states, limbs(behind + exit_bits), limbs(edge_bits - behind + exit_bits));
        }
        Ok(Estimate { bits: edge_bits + exit_bits, pass: Resources { bytes: 2.0 * largest, work }, tables })
    }

    /// The number of paths, each counted as the product of the weights of its edges and its exit.
    pub fn count<'w>(&self, weight_of: impl WeightOf<'w>, stepper: &mut Stepper) -> Result<BigUint, Error> {
        let meter = stepper.meter;
        let (mut table, mut next) = (Table::start(meter)?, Table::default());
        let mut steps = self.steps();
        let mut next_stage = |table: &Table| Some(stepper.stage(&steps.next()?, None, &weight_of, table));
        let mut waiting = next_stage(&table);
        while let Some(first) = waiting {
            let mut pass = Pass::new(first, &table);
            waiting = std::iter::from_fn(|| next_stage(&table)).find_map(|stage| pass.offer(stage));
            pass.run(&mut table, &mut next, Direction::Forward, meter)?;
            std::mem::swap(&mut table, &mut next);
        }
        meter.release(table.bytes() + next.bytes());
        Ok(table.done())
    }
}
