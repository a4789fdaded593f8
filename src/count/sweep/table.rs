//! A count for each state of a level.

use num_bigint::BigUint;
use rayon::prelude::*;

use super::limbs::{Direction, Precision, add_product, carried};
use super::ranks::Ranks;
use super::rule::{Choice, StepShape};
use super::space::{Layout, Margins, StateSpace};
use super::words::DONE;
use crate::count::budget::Error;
use crate::count::meter::{Meter, work};
use crate::progress::Cancelled;

/// After clearing this many limbs, look whether the work was cancelled.
const CHUNK: usize = 1 << 21;
/// Less than this is not worth a thread.
const CHUNK_OF_THREAD: usize = 1 << 16;
const PATTERNS_OF_THREAD: usize = 1 << 10;

/// The counts of one level.
#[derive(Debug, Default)]
pub struct Table {
    /// Its counts, and then any that are left from a larger level. To clear that memory again would take time.
    limbs: Vec<u64>,
    states: usize,
    /// The limbs of each count.
    pub stride: usize,
    /// The margins of its [`Layout`].
    pub margins: Margins,
    /// No count has more bits. In a table that was counted forwards, nor has the sum of them all.
    pub bits: u64,
}

impl Table {
    /// The level before the first step: one way to have no pieces, and none to be [`DONE`].
    pub fn start(meter: &Meter) -> Result<Table, Error> {
        Table::unit(DONE + 1, meter)
    }

    /// The level after the last step, counted backwards: only a path that is [`DONE`] goes on.
    pub fn finish(meter: &Meter) -> Result<Table, Error> {
        Table::unit(DONE, meter)
    }

    fn unit(state: usize, meter: &Meter) -> Result<Table, Error> {
        let mut table = Table { bits: 1, ..Table::default() };
        table.resize(state + 1, 1, meter)?[state] = 1;
        Ok(table)
    }

    /// The limbs of the counts from `state` on.
    pub fn counts(&self, state: usize) -> &[u64] {
        &self.limbs[state * self.stride..self.states * self.stride]
    }

    fn count(&self, state: usize) -> &[u64] {
        &self.limbs[state * self.stride..][..self.stride]
    }

    pub fn layout(&self, space: StateSpace) -> Layout {
        Layout::new(space, self.margins)
    }

    /// The memory that the meter holds for it.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.limbs[..])
    }

    /// Gives it room for so many `states`, with counts of `stride` limbs. Only the limbs that are new are zeros.
    pub fn resize(&mut self, states: usize, stride: usize, meter: &Meter) -> Result<&mut [u64], Error> {
        let len = states.saturating_mul(stride);
        let more = len.saturating_sub(self.limbs.len());
        meter.hold(more.saturating_mul(size_of::<u64>()))?;
        self.limbs.try_reserve_exact(more).map_err(|_| meter.exhausted())?;
        while self.limbs.len() < len {
            meter.check()?;
            // The system is slow to hand out new pages, so all threads ask for them.
            let zeros = rayon::iter::repeat_n(0, CHUNK.min(len - self.limbs.len()));
            self.limbs.par_extend(zeros.with_min_len(CHUNK_OF_THREAD));
        }
        (self.states, self.stride) = (states, stride);
        Ok(&mut self.limbs[..len])
    }

    /// Frees what is left from larger levels.
    pub fn shrink(&mut self, meter: &Meter) {
        meter.release(self.bytes() - size_of_val(self.counts(0)));
        self.limbs.truncate(self.states * self.stride);
        self.limbs.shrink_to_fit();
    }

    /// The [`bits`](Self::bits) of a level whose counts have gained at most `growth` more.
    pub fn bits_after(&self, growth: u64, way: Direction) -> u64 {
        let below_top = 64 * (self.stride as u64 - 1);
        if self.bits + growth <= below_top + 64 {
            return self.bits + growth;
        }
        // `bits` is only an upper bound, and often far too high. Measure the real size before adding a limb.
        let counts = self.counts(0).par_chunks_exact(self.stride).with_min_len(CHUNK_OF_THREAD);
        let tops = counts.map(|count| u128::from(count[self.stride - 1]) + 1);
        let top = if way == Direction::Forward { tops.sum() } else { tops.max().unwrap_or(1) };
        self.bits.min(below_top + u64::from(top.ilog2()) + 1) + growth
    }

    /// The sum, over the states of `space`, of this table's count times that in `ahead`.
    pub fn meet(&self, ahead: &Table, space: StateSpace, meter: &Meter) -> Result<BigUint, Cancelled> {
        meter.spend(work(space.states(), self.stride as f64, ahead.stride as f64));
        let (layouts, progress) = ([self.layout(space), ahead.layout(space)], meter.progress);
        let add_block = |mut sum: Vec<u128>, pattern: usize| {
            progress.check()?;
            let blocks = layouts.each_ref().map(|layout| layout.block(pattern));
            let ranks = (0..layouts[0].words(pattern) as u32).map(|rank| [rank; 2]);
            self.add_products(&mut sum, ahead, blocks, ranks, Precision::EXACT);
            Ok(sum)
        };
        let patterns = (0..1usize << space.width).into_par_iter().with_min_len(PATTERNS_OF_THREAD);
        patterns.try_fold(|| vec![0; self.stride + ahead.stride], add_block).map(|sum| Ok(carried(&sum?))).sum()
    }

    /// The sum, over the states that `choice` takes from this table to `ahead`, of the count here times that there.
    pub fn sum_products(
        &self,
        ahead: &Table,
        layouts: &[Layout; 2],
        shape: &StepShape,
        choice: Choice,
        ranks: &Ranks,
        precision: Precision,
    ) -> BigUint {
        let mut sum = vec![0; self.stride + ahead.stride];
        let (sides, [ins, outs]) = (shape.margins(), shape.patterns(choice));
        for right in 0..1usize << sides.right {
            for left in 0..1usize << sides.left {
                let [old, new] = [(ins, shape.ins), (outs, shape.outs)]
                    .map(|(own, edges)| (right << edges | own) << sides.left | left);
                let (blocks, words) = ([layouts[0].block(old), layouts[1].block(new)], layouts[0].words(old) as u32);
                match ranks {
                    _ if words == 0 => {}
                    Ranks::Same => {
                        self.add_products(&mut sum, ahead, blocks, (0..words).map(|rank| [rank; 2]), precision)
                    }
                    Ranks::Pairs(lists) => {
                        let pairs = &lists[right.count_ones() as usize][left.count_ones() as usize];
                        self.add_products(&mut sum, ahead, blocks, pairs.iter().copied(), precision);
                    }
                }
            }
        }
        carried(&sum)
    }

    /// For each pair of `ranks`, adds to `sum` the product of a count in a block here and one in a block of `ahead`.
    #[inline]
    fn add_products(
        &self,
        sum: &mut [u128],
        ahead: &Table,
        blocks: [usize; 2],
        ranks: impl Iterator<Item = [u32; 2]>,
        precision: Precision,
    ) {
        for [one, other] in ranks {
            add_product(sum, self.count(blocks[0] + one as usize), ahead.count(blocks[1] + other as usize), precision);
        }
    }
}
