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

mod estimate;
mod frontier;
pub mod graph;
mod levels;
mod limbs;
mod order;
mod pass;
mod ranks;
mod rule;
mod space;
mod stage;
mod step;
mod table;
mod words;

use num_bigint::BigUint;

use self::estimate::Estimate;
use self::frontier::{Frontier, Window};
use self::graph::{Core, Node};
pub use self::levels::LevelTables;
use self::limbs::Direction;
pub use self::limbs::Precision;
use self::pass::Pass;
use self::step::EdgeStep;
pub use self::step::{Stepper, WeightOf};
use self::table::Table;
use self::words::MAX_WIDTH;
use super::budget::{Error, Reason};
use crate::maze::Grid;
use crate::progress::{Cancelled, Progress};

/// A core, and the order in which to sweep it.
#[derive(Debug)]
pub struct Sweep {
    core: Box<[Node]>,
    windows: Box<[Window]>,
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

    /// Predicts the cost. `bits` gives the size of the weight at a node's slot.
    pub fn estimate(&self, bits: impl Fn(usize, usize) -> f64, progress: &Progress) -> Result<Estimate, Cancelled> {
        Estimate::new(self.steps(), bits, progress)
    }

    /// The number of paths, each counted as the product of the weights of its edges and its exit.
    ///
    /// Counts grow with every step, and large counts are slow. So it sweeps from both ends, up to the level `meeting`.
    /// There it multiplies the ways to reach each state by the ways to go on from it.
    pub fn count<'w>(
        &self,
        meeting: usize,
        weight_of: impl WeightOf<'w>,
        stepper: &mut Stepper,
    ) -> Result<BigUint, Error> {
        let (meter, steps, mut spare) = (stepper.meter, Vec::from_iter(self.steps()), Table::default());
        let mut half = |mut table: Table, steps: &mut dyn Iterator<Item = &EdgeStep>, way| {
            let mut next_stage = |table: &Table| Some(stepper.stage(steps.next()?, None, &weight_of, table, way));
            let mut waiting = next_stage(&table);
            while let Some(first) = waiting {
                let mut pass = Pass::new(first, &table);
                waiting = std::iter::from_fn(|| next_stage(&table)).find_map(|stage| pass.offer(stage));
                pass.run(&table, &mut spare, meter)?;
                std::mem::swap(&mut table, &mut spare);
            }
            table.shrink(meter);
            Ok::<_, Error>(table)
        };
        let behind = half(Table::start(meter)?, &mut steps[..meeting].iter(), Direction::Forward)?;
        let ahead = half(Table::finish(meter)?, &mut steps[meeting..].iter().rev(), Direction::Backward)?;
        let paths = behind.meet(&ahead, steps[meeting - 1].shape.to, meter);
        meter.release(behind.bytes() + ahead.bytes() + spare.bytes());
        Ok(paths?)
    }
}
