//! The number of paths in each part.

use num_bigint::BigUint;
use num_traits::One;

use super::budget::Error;
use super::meter::Meter;
use super::parts::{Leg, Part};
use super::plan::{Plan, part_work};
use super::radix::product;
use super::sweep::Stepper;

/// The memory for transitions that a count may meet again.
const TRANSFER_BYTES: usize = 4 << 20;

/// Which counts to keep.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    /// Only that of the whole maze.
    Total,
    /// That of every part.
    All,
}

/// A [`Plan`], carried out.
#[derive(Debug)]
pub struct Tally {
    pub plan: Plan,
    /// For each compound part.
    counts: Vec<BigUint>,
    one: BigUint,
}

impl Tally {
    pub fn new(plan: Plan, keep: Keep, meter: &Meter) -> Result<Tally, Error> {
        let mut tally = Tally { counts: vec![BigUint::ZERO; plan.parts.compounds()], plan, one: BigUint::one() };
        let mut stepper = Stepper::new(meter, TRANSFER_BYTES);
        let parts = &tally.plan.parts;
        for (at, leg) in parts.counted() {
            meter.check()?;
            let (count, used) = match parts.get(leg) {
                Part::Parallel(one, other) => (tally.of(one) + tally.of(other), vec![one, other]),
                Part::Web(web) => {
                    let count = tally.plan.sweeps[web as usize].count(tally.weigh(web), &mut stepper)?;
                    (count, parts.webs[web as usize].as_flattened().to_vec())
                }
                _ => {
                    let chain = parts.chain(leg);
                    (product(&tally.of_each(&chain), meter.progress)?, chain)
                }
            };
            meter.spend(part_work(count.bits() as f64));
            meter.hold(bytes(&count))?;
            tally.counts[at] = count;
            if keep == Keep::Total {
                for at in used.into_iter().filter_map(|leg| parts.compound(leg)) {
                    meter.release(bytes(&std::mem::take(&mut tally.counts[at])));
                }
            }
        }
        Ok(tally)
    }

    /// The number of solutions.
    pub fn total(&self) -> &BigUint {
        static ZERO: BigUint = BigUint::ZERO;
        self.plan.whole.map_or(&ZERO, |whole| self.of(whole))
    }

    /// The number of paths in `leg`.
    pub fn of(&self, leg: Leg) -> &BigUint {
        self.plan.parts.compound(leg).map_or(&self.one, |at| &self.counts[at])
    }

    pub fn of_each(&self, legs: &[Leg]) -> Vec<&BigUint> {
        legs.iter().map(|&leg| self.of(leg)).collect()
    }

    /// The weight at each node and slot of a web.
    pub fn weigh<'a>(&'a self, web: u32) -> impl Fn(usize, usize) -> &'a BigUint {
        let legs = &self.plan.parts.webs[web as usize];
        move |node, slot| self.of(legs[node][slot])
    }

    /// The memory that the counts take.
    pub fn bytes(&self) -> usize {
        self.counts.iter().map(bytes).sum()
    }
}

fn bytes(count: &BigUint) -> usize {
    (count.bits() / 8) as usize
}
