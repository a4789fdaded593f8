//! A count for each state of a level, and the arithmetic that takes it to the next.
//!
//! The counts lie end to end. Each has the same number of *limbs* (64-bit words), and always has spare bits. So no
//! carry ever leaves a count, and a whole run of counts can be added as one long number.

use num_bigint::BigUint;
use rayon::prelude::*;

use super::rule::Choice;
use super::space::DONE;
use super::transfer::Transfer;
use crate::count::budget::Error;
use crate::count::meter::Meter;
use crate::progress::{Cancelled, Progress};

/// The number of values that a [`Choice`] can have.
const CHOICES: usize = 64;
/// One choice takes fewer than 2^6 old states to the same new state, because each differs from it in one bracket.
pub const MERGE_BITS: u64 = 6;
/// After clearing this many limbs, look whether the work was cancelled.
const CHUNK: usize = 1 << 18;
/// From this many limbs on, a level is shared out among threads.
const THREADED: usize = 1 << 19;
/// The fewest jobs for the threads, and the most limbs in one job. Each job reads every head, so there must not be
/// many.
const FEWEST_JOBS: usize = 16;
const LARGEST_JOB: usize = 1 << 19;

/// The number of ways to make each [`Choice`], as limbs. A choice with no limbs is not allowed.
pub struct Weights([Vec<u64>; CHOICES]);

impl Weights {
    pub fn new() -> Weights {
        Weights([const { Vec::new() }; CHOICES])
    }

    pub fn set(&mut self, choice: Choice, weight: &BigUint) {
        let limbs = &mut self.0[usize::from(choice)];
        limbs.clear();
        limbs.extend(weight.iter_u64_digits());
    }

    fn of(&self, choice: Choice) -> &[u64] {
        &self.0[usize::from(choice) % CHOICES]
    }
}

/// Which of a step's two levels is filled: the new from the old, or the old from the new.
pub const FORWARD: usize = 1;
pub const BACKWARD: usize = 0;

/// The counts of one level.
#[derive(Debug, Default)]
pub struct Table {
    limbs: Vec<u64>,
    /// The limbs of each count.
    stride: usize,
    /// No count has more bits.
    bits: u64,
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
        let mut table = Table { limbs: Vec::new(), stride: 1, bits: 1 };
        table.resize(state + 1, meter)?;
        table.limbs[state] = 1;
        Ok(table)
    }

    pub fn get(&self, state: usize) -> BigUint {
        let limbs = &self.limbs[state * self.stride..][..self.stride];
        BigUint::new(limbs.iter().flat_map(|&limb| [limb as u32, (limb >> 32) as u32]).collect())
    }

    pub fn stride(&self) -> usize {
        self.stride
    }

    /// The memory that the meter holds for it.
    pub fn bytes(&self) -> usize {
        self.limbs.capacity() * size_of::<u64>()
    }

    /// Makes it `len` limbs long, with zeros for any that are new.
    fn resize(&mut self, len: usize, meter: &Meter) -> Result<(), Error> {
        let more = len.saturating_sub(self.limbs.capacity()).saturating_mul(size_of::<u64>());
        meter.hold(more)?;
        self.limbs.truncate(len);
        self.limbs.try_reserve_exact(len - self.limbs.len()).map_err(|_| meter.exhausted())?;
        while self.limbs.len() < len {
            meter.check()?;
            self.limbs.resize(len.min(self.limbs.len() + CHUNK), 0);
        }
        Ok(())
    }

    /// Gives each count room for `growth` more bits.
    fn widen(&mut self, growth: u64, meter: &Meter) -> Result<(), Error> {
        let old = self.stride;
        if self.bits + growth <= 64 * old as u64 {
            return Ok(());
        }
        // `bits` is only an upper bound, and often far too high. Measure the real size before adding a limb.
        let top = self.limbs.chunks_exact(old).fold(0, |top, count| top | count[old - 1]);
        self.bits = self.bits.min(64 * old as u64 - u64::from(top.leading_zeros()));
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

    /// Fills `next` with the counts one step on. The weights of the step's choices sum to at most `weight_bits` bits.
    pub fn step<const DIRECTION: usize>(
        &mut self,
        next: &mut Table,
        transfer: &Transfer,
        (weights, weight_bits): (&Weights, u64),
        meter: &Meter,
    ) -> Result<(), Error> {
        let growth = weight_bits + if DIRECTION == FORWARD { MERGE_BITS } else { 0 };
        self.widen(growth, meter)?;
        let stride = self.stride;
        let states = transfer.states[DIRECTION];
        next.resize(states.saturating_mul(stride), meter)?;
        (next.stride, next.bits) = (stride, self.bits + growth);
        let progress = meter.progress;
        if next.limbs.len() < THREADED {
            return Ok(self.fill::<DIRECTION>(&mut next.limbs, 0, transfer, weights, progress)?);
        }
        let job_size = states.div_ceil(FEWEST_JOBS).min(LARGEST_JOB.div_ceil(stride));
        let fill = |(at, part)| self.fill::<DIRECTION>(part, at * job_size, transfer, weights, progress);
        Ok(next.limbs.par_chunks_mut(job_size * stride).enumerate().try_for_each(fill)?)
    }

    /// Works out `part` of the next level, which begins at state `first`.
    fn fill<const DIRECTION: usize>(
        &self,
        part: &mut [u64],
        first: usize,
        transfer: &Transfer,
        weights: &Weights,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        let stride = self.stride;
        let end = first + part.len() / stride;
        part.fill(0);
        for group in &transfer.groups {
            for head in group
                .heads
                .iter()
                .filter(|head| head[DIRECTION] < end && head[DIRECTION] + group.reach[DIRECTION] > first)
            {
                progress.check()?;
                for run in &group.runs {
                    let (source, target) = (
                        head[1 - DIRECTION] + run.first[1 - DIRECTION] as usize,
                        head[DIRECTION] + run.first[DIRECTION] as usize,
                    );
                    let (low, high) = (target.max(first), end.min(target + run.len as usize));
                    if low < high {
                        let len = (high - low) * stride;
                        let source = &self.limbs[(source + low - target) * stride..][..len];
                        add_multiple(&mut part[(low - first) * stride..][..len], source, weights.of(run.choice));
                    }
                }
            }
        }
        Ok(())
    }

    /// The sum, over the transitions of each of `choices`, of this table's count times that in `ahead`.
    pub fn sum_products(
        &self,
        ahead: &Table,
        transfer: &Transfer,
        choices: &[Choice],
        meter: &Meter,
    ) -> Result<Vec<BigUint>, Error> {
        // Each place of a sum has 64 bits to spare, so carries can wait until the end.
        let mut sums = vec![vec![0; self.stride + ahead.stride]; choices.len()];
        for group in &transfer.groups {
            for run in &group.runs {
                let Some(at) = choices.iter().position(|&choice| choice == run.choice) else { continue };
                let sum = &mut sums[at];
                meter.check()?;
                for &[from, to] in &group.heads {
                    let behind = self.counts(from + run.first[0] as usize, run.len);
                    for (behind, ahead) in behind.zip(ahead.counts(to + run.first[1] as usize, run.len)) {
                        add_product(sum, behind, ahead);
                    }
                }
            }
        }
        Ok(sums.iter().map(|sum| sum.iter().rfold(BigUint::ZERO, |high, &place| (high << 64u8) + place)).collect())
    }

    fn counts(&self, first: usize, len: u32) -> impl Iterator<Item = &[u64]> {
        (first..first + len as usize).map(|state| &self.limbs[state * self.stride..][..self.stride])
    }
}

/// `target += source * weight`.
#[inline(always)]
fn add_multiple(target: &mut [u64], source: &[u64], weight: &[u64]) {
    if weight == [1] {
        let mut carry = false;
        for (target, &source) in target.iter_mut().zip(source) {
            (*target, carry) = target.carrying_add(source, carry);
        }
        return;
    }
    for (shift, &factor) in weight.iter().enumerate() {
        let mut carry = 0;
        for (target, &source) in target[shift..].iter_mut().zip(source) {
            (*target, carry) = source.carrying_mul_add(factor, carry, *target);
        }
    }
}

/// `sum += a * b`, with no carry between places.
#[inline(always)]
fn add_product(sum: &mut [u128], a: &[u64], b: &[u64]) {
    for (shift, &a) in a.iter().enumerate().filter(|&(_, &a)| a != 0) {
        let mut carry = 0;
        for (place, &b) in sum[shift..].iter_mut().zip(b) {
            let low;
            (low, carry) = a.carrying_mul(b, carry);
            *place += u128::from(low);
        }
        sum[shift + b.len()] += u128::from(carry);
    }
}
