//! Taking a table across several steps in one reading of it.
//!
//! A large table does not fit in the processor's cache, and memory is slow. But a step changes only the few bits of a
//! pattern that belong to its node. So while the nodes lie between the same margins, no count leaves its slice. Each slice
//! is then taken through all those steps while it is in the cache, and each thread takes slices of its own.

use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use super::limbs::{Direction, add_block};
use super::space::{Layout, Margins};
use super::table::Table;
use super::transfer::Transfer;
use crate::count::budget::Error;
use crate::count::meter::Meter;
use crate::progress::{Cancelled, Progress};

/// The mean number of limbs in a slice is at most this, where the margins allow.
const SLICE_LIMBS: f64 = 65_536.0;
/// The most bits that counts may gain in a pass of several steps. They are given that room before it begins.
pub const MOST_GROWTH: u64 = 12;

/// A step that is ready to be taken.
pub struct Stage {
    pub transfer: Arc<Transfer>,
    /// The number of ways to make each choice, as limbs. A choice that is not allowed has none.
    pub weights: Vec<Vec<u64>>,
    /// The most bits that it adds to [`Table::bits`].
    pub growth: u64,
}

/// Steps that are taken together, in the order in which they are taken.
pub struct Pass {
    stages: Vec<Stage>,
    /// The stride of the table before it.
    stride: usize,
}

impl Pass {
    pub fn new(first: Stage, table: &Table) -> Pass {
        Pass { stages: vec![first], stride: table.stride }
    }

    /// Adds `stage` if the slices stay small enough. Otherwise gives it back.
    pub fn offer(&mut self, stage: Stage) -> Option<Stage> {
        self.stages.push(stage);
        let fits = self.widest_margins().total() >= self.margin_edges_needed() && self.growth() <= MOST_GROWTH;
        if fits { None } else { self.stages.pop() }
    }

    fn growth(&self) -> u64 {
        self.stages.iter().map(|stage| stage.growth).sum()
    }

    fn widest_margins(&self) -> Margins {
        let narrower = |a: Margins, b: Margins| Margins { left: a.left.min(b.left), right: a.right.min(b.right) };
        self.stages.iter().map(|stage| stage.transfer.shape.margins()).reduce(narrower).expect("a first stage")
    }

    /// Each edge in the margins halves the slices.
    fn margin_edges_needed(&self) -> u8 {
        let states = self.stages.iter().map(|stage| stage.transfer.shape.to.states()).fold(0.0, f64::max);
        (states * self.stride as f64 / SLICE_LIMBS).log2().ceil() as u8
    }

    fn margins(&self) -> Margins {
        let (widest, needed) = (self.widest_margins(), self.margin_edges_needed());
        let right = widest.right.min(needed);
        Margins { left: widest.left.min(needed - right), right }
    }

    /// Fills `next` with the counts at the far end of the steps from `table`.
    pub fn run(&self, table: &mut Table, next: &mut Table, way: Direction, meter: &Meter) -> Result<(), Error> {
        table.widen(self.growth(), way, meter)?;
        let (margins, stride) = (self.margins(), table.stride);
        let spaces = |stage: &Stage| way.order(&[stage.transfer.shape.from, stage.transfer.shape.to]);
        let first = spaces(&self.stages[0])[0];
        let levels = std::iter::once(first).chain(self.stages.iter().map(|stage| spaces(stage)[1]));
        let layouts: Vec<Layout> = levels.map(|space| Layout::new(space, margins)).collect();
        let last = &layouts[self.stages.len()];
        next.resize(last.states().saturating_mul(stride), meter)?;
        (next.stride, next.margins, next.bits) = (stride, margins, table.bits + self.growth());

        // The last slices are the largest. They go first, so that the threads end together.
        let mut rest = &mut next.limbs[..];
        let slices = (0..1usize << margins.total())
            .rev()
            .map_while(move |slice| Some((slice, rest.split_off_mut(rest.len() - last.states_of(slice) * stride..)?)));
        let slices = Mutex::new(slices);
        let next_slice = || slices.lock().expect("no thread panics").next();
        let (stages, layouts, progress) = (&self.stages[..], &layouts[..], meter.progress);
        let job = Job { stages, layouts, margins, way, table, table_layout: table.layout(first), progress };
        let work = |_| {
            let mut buffers = Default::default();
            std::iter::from_fn(next_slice).try_for_each(|(slice, target)| job.fill(slice, target, &mut buffers))
        };
        match margins.total() {
            0 => Ok(work(0)?),
            _ => Ok((0..rayon::current_num_threads()).into_par_iter().try_for_each(work)?),
        }
    }
}

/// What the threads of a pass share.
struct Job<'a> {
    stages: &'a [Stage],
    /// The level before each stage, and the one after the last.
    layouts: &'a [Layout],
    margins: Margins,
    way: Direction,
    table: &'a Table,
    table_layout: Layout,
    progress: &'a Progress,
}

impl Job<'_> {
    /// Takes `slice` from the table through every stage, by way of the two `buffers`, and into `target`.
    fn fill(&self, slice: usize, target: &mut [u64], buffers: &mut [Vec<u64>; 2]) -> Result<(), Cancelled> {
        let (stride, way) = (self.table.stride, self.way);
        let in_table: Vec<_> = self.layouts[0].patterns_of(slice).map(|whole| self.table_layout.block(whole)).collect();
        for (at, stage) in self.stages.iter().enumerate() {
            self.progress.check()?;
            let [old, new] = buffers;
            let (source, sources) = match at {
                0 => (&self.table.limbs[..], &in_table[..]),
                _ => (&old[..], self.layouts[at].blocks_of(slice)),
            };
            let layout = &self.layouts[at + 1];
            let (target, targets) = if at + 1 == self.stages.len() {
                target.fill(0);
                (&mut *target, layout.blocks_of(slice))
            } else {
                new.clear();
                new.resize(layout.states_of(slice) * stride, 0);
                (&mut new[..], layout.blocks_of(slice))
            };
            stage.transfer.for_each(self.margins, slice, |patterns, transition| {
                let [from, to] = way.order(&patterns);
                let (source, target) = (&source[sources[from] * stride..], &mut target[targets[to] * stride..]);
                add_block(target, source, stride, &stage.weights[transition.choice], transition, way);
            });
            buffers.swap(0, 1);
        }
        Ok(())
    }
}
