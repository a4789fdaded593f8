//! A count for each state of a level.

use num_bigint::BigUint;
use rayon::prelude::*;

use super::limbs::{Direction, add_product};
use super::space::{Layout, Margins, StateSpace};
use super::transfer::{Ranks, Transfer};
use super::words::DONE;
use crate::count::budget::Error;
use crate::count::meter::Meter;

/// After clearing this many limbs, look whether the work was cancelled.
const CHUNK: usize = 1 << 21;
const CHUNK_OF_THREAD: usize = 1 << 16;

/// The counts of one level.
#[derive(Debug, Default)]
pub struct Table {
    pub limbs: Vec<u64>,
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
        let mut table = Table { stride: 1, bits: 1, ..Table::default() };
        table.resize(state + 1, meter)?;
        table.limbs[state] = 1;
        Ok(table)
    }

    /// The number of complete paths.
    pub fn done(&self) -> BigUint {
        BigUint::new(self.count(DONE).iter().flat_map(|&limb| [limb as u32, (limb >> 32) as u32]).collect())
    }

    fn count(&self, state: usize) -> &[u64] {
        &self.limbs[state * self.stride..][..self.stride]
    }

    pub fn layout(&self, space: StateSpace) -> Layout {
        Layout::new(space, self.margins)
    }

    /// The memory that the meter holds for it.
    pub fn bytes(&self) -> usize {
        self.limbs.capacity() * size_of::<u64>()
    }

    /// Makes it `len` limbs long, with zeros for any that are new.
    pub fn resize(&mut self, len: usize, meter: &Meter) -> Result<(), Error> {
        let more = len.saturating_sub(self.limbs.capacity()).saturating_mul(size_of::<u64>());
        meter.hold(more)?;
        self.limbs.truncate(len);
        self.limbs.try_reserve_exact(len - self.limbs.len()).map_err(|_| meter.exhausted())?;
        while self.limbs.len() < len {
            meter.check()?;
            // The system is slow to hand out new pages, so all threads ask for them.
            let zeros = rayon::iter::repeat_n(0, CHUNK.min(len - self.limbs.len()));
            self.limbs.par_extend(zeros.with_min_len(CHUNK_OF_THREAD));
        }
        Ok(())
    }

    /// Gives each count room for `growth` more bits.
    pub fn widen(&mut self, growth: u64, way: Direction, meter: &Meter) -> Result<(), Error> {
        let old = self.stride;
        if self.bits + growth <= 64 * old as u64 {
            return Ok(());
        }
        // `bits` is only an upper bound, and often far too high. Measure the real size before adding a limb.
        let tops = self.limbs.chunks_exact(old).map(|count| u128::from(count[old - 1]) + 1);
        let top = if way == Direction::Forward { tops.sum() } else { tops.fold(1, u128::max) };
        self.bits = self.bits.min(64 * (old as u64 - 1) + u64::from(top.ilog2()) + 1);
        let (new, states) = ((self.bits + growth).div_ceil(64) as usize, self.limbs.len() / old);
        if new > old {
            self.resize(states.saturating_mul(new), meter)?;
            for state in (0..states).rev() {
                meter.check()?;
                for limb in (0..new).rev() {
                    self.limbs[state * new + limb] = if limb < old { self.limbs[state * old + limb] } else { 0 };
                }
            }
            self.stride = new;
        }
        Ok(())
    }

    /// For each choice that is `wanted`: the sum, over its transitions, of this table's count times that in `ahead`.
    pub fn sum_products(&self, ahead: &Table, transfer: &Transfer, wanted: &[bool]) -> Vec<BigUint> {
        let mut sums = vec![vec![0; self.stride + ahead.stride]; wanted.len()];
        let layouts = [self.layout(transfer.shape.from), ahead.layout(transfer.shape.to)];
        transfer.for_each(Margins::default(), 0, |[old, new], transition| {
            let (old, new, sum) = (layouts[0].block(old), layouts[1].block(new), &mut sums[transition.choice]);
            let mut add = |from, to| add_product(sum, self.count(old + from), ahead.count(new + to));
            match &transition.ranks {
                _ if !wanted[transition.choice] => {}
                &Ranks::Same(words) => (0..words).for_each(|rank| add(rank, rank)),
                Ranks::Pairs(pairs) => pairs.iter().for_each(|&[from, to]| add(from as usize, to as usize)),
            }
        });
        sums.iter().map(|sum| sum.iter().rfold(BigUint::ZERO, |high, &place| (high << 64u8) + place)).collect()
    }
}
