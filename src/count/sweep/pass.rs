//! Taking a table across several steps in one reading of it.
//!
//! A large table does not fit in the processor's cache, and memory is slow. But a step changes only the few bits of a
//! pattern that belong to its node. So while the nodes lie between the same margins, no count leaves its slice. Each slice
//! is then taken through all those steps while it is in the cache, and each thread takes slices of its own.

use std::sync::Mutex;

use rayon::prelude::*;

use super::space::{Layout, Margins};
use super::stage::Stage;
use super::table::Table;
use crate::count::budget::Error;
use crate::count::meter::Meter;
use crate::progress::{Cancelled, Progress};

/// The mean number of limbs in a slice is at most this, where the margins allow.
const SLICE_LIMBS: f64 = 65_536.0;
/// The most bits that counts may gain in a pass of several steps. They are given that room before it begins.
pub const MOST_GROWTH: u64 = 12;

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
        self.stages.iter().map(|stage| stage.shape.margins()).reduce(narrower).expect("a first stage")
    }

    /// Each edge in the margins halves the slices.
    fn margin_edges_needed(&self) -> u8 {
        let states = self.stages.iter().map(|stage| stage.shape.to.states()).fold(0.0, f64::max);
        (states * self.stride as f64 / SLICE_LIMBS).log2().ceil() as u8
    }

    fn margins(&self) -> Margins {
        let (widest, needed) = (self.widest_margins(), self.margin_edges_needed());
        let right = widest.right.min(needed);
        Margins { left: widest.left.min(needed - right), right }
    }

    /// Fills `next` with the counts at the far end of the steps from `table`.
    pub fn run(&self, table: &Table, next: &mut Table, meter: &Meter) -> Result<(), Error> {
        let way = self.stages[0].way;
        (next.margins, next.bits) = (self.margins(), table.bits_after(self.growth(), way));
        let (margins, stride) = (next.margins, next.bits.div_ceil(64) as usize);
        let spaces = |stage: &Stage| way.order(&[stage.shape.from, stage.shape.to]);
        let first = spaces(&self.stages[0])[0];
        let levels = std::iter::once(first).chain(self.stages.iter().map(|stage| spaces(stage)[1]));
        let layouts: Vec<Layout> = levels.map(|space| Layout::new(space, margins)).collect();
        let last = &layouts[self.stages.len()];

        // The last slices are the largest. They go first, so that the threads end together.
        let mut rest = next.resize(last.states(), stride, meter)?;
        let slices = (0..1usize << margins.total())
            .rev()
            .map_while(move |slice| Some((slice, rest.split_off_mut(rest.len() - last.states_of(slice) * stride..)?)));
        let slices = Mutex::new(slices);
        let next_slice = || slices.lock().expect("no thread panics").next();
        let (stages, layouts, progress) = (&self.stages[..], &layouts[..], meter.progress);
        let job = Job { stages, layouts, margins, stride, table, table_layout: table.layout(first), progress };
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
    /// The stride of every level. The table's own may be less.
    stride: usize,
    table: &'a Table,
    table_layout: Layout,
    progress: &'a Progress,
}

impl Job<'_> {
    /// Takes `slice` from the table through every stage, by way of the two `buffers`, and into `target`.
    fn fill(&self, slice: usize, target: &mut [u64], buffers: &mut [Vec<u64>; 2]) -> Result<(), Cancelled> {
        let [old, new] = buffers;
        let is_in_shape = (self.table.margins, self.table.stride) == (self.margins, self.stride);
        if !is_in_shape {
            self.gather(slice, self.room(old, 0, slice));
        }
        for (at, stage) in self.stages.iter().enumerate() {
            self.progress.check()?;
            let source =
                if at == 0 && is_in_shape { self.table.counts(self.table_layout.start_of(slice)) } else { &old[..] };
            let target = if at + 1 == self.stages.len() { &mut *target } else { self.room(new, at + 1, slice) };
            let [sources, targets] = [at, at + 1].map(|level| self.layouts[level].blocks_of(slice));
            stage.take((source, sources), (target, targets), self.margins, slice, self.stride);
            std::mem::swap(old, new);
        }
        Ok(())
    }

    /// As much of `buffer` as `slice` takes at `level`.
    fn room<'b>(&self, buffer: &'b mut Vec<u64>, level: usize, slice: usize) -> &'b mut [u64] {
        let len = self.layouts[level].states_of(slice) * self.stride;
        buffer.resize(len.max(buffer.len()), 0);
        &mut buffer[..len]
    }

    /// Copies `slice` from the table, which has other margins or a smaller stride.
    fn gather(&self, slice: usize, mut target: &mut [u64]) {
        let (layout, narrow) = (&self.table_layout, self.table.stride);
        for pattern in self.layouts[0].patterns_of(slice).filter(|&pattern| layout.words(pattern) > 0) {
            let source = &self.table.counts(layout.block(pattern))[..layout.words(pattern) * narrow];
            let block = target.split_off_mut(..layout.words(pattern) * self.stride).expect("room for the slice");
            if narrow == self.stride {
                block.copy_from_slice(source);
            } else {
                block.fill(0);
                for (wide, count) in block.chunks_exact_mut(self.stride).zip(source.chunks_exact(narrow)) {
                    wide[..narrow].copy_from_slice(count);
                }
            }
        }
    }
}
