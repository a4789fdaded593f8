//! The number of paths in each part.

use num_bigint::BigUint;
use num_traits::One;

use super::budget::{Budget, Error};
use super::meter::Meter;
use super::parts::{Part, Segment};
use super::plan::{Plan, part_work};
use super::radix::product;
use super::sweep::Stepper;
use crate::progress::Progress;

/// Which counts to keep.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    /// Only the count of the whole maze.
    Total,
    /// The count of every part of the maze.
    All,
}

/// A [`Plan`], and the count of each of its parts.
#[derive(Debug)]
pub struct Counts {
    pub plan: Plan,
    /// For each compound part.
    values: Vec<BigUint>,
    one: BigUint,
}

impl Counts {
    /// Counts, unless the plan is over the `budget`. The `progress` goes on from where the planning left it.
    pub fn new(plan: Plan, keep: Keep, budget: Budget, progress: &Progress) -> Result<Counts, Error> {
        let progress = &progress.stage(1.0);
        let meter = &Meter::new(budget, plan.counting, progress)?;
        let mut counts = Counts { values: vec![BigUint::ZERO; plan.parts.compounds()], plan, one: BigUint::one() };
        let mut stepper = Stepper::new(meter);
        let parts = &counts.plan.parts;
        for (at, segment) in parts.needing_counts() {
            meter.check()?;
            let (count, used) = match parts.get(segment) {
                Part::Parallel(one, other) => (counts.of(one) + counts.of(other), vec![one, other]),
                Part::Core(core) => {
                    let (sweep, meeting) = (&counts.plan.sweeps[core as usize], counts.plan.meetings[core as usize]);
                    let count = sweep.count(meeting, counts.weight_of(core), &mut stepper)?;
                    (count, parts.cores[core as usize].as_flattened().to_vec())
                }
                _ => {
                    let chain = parts.chain(segment);
                    (product(&counts.of_each(&chain), progress)?, chain)
                }
            };
            meter.spend(part_work(count.bits() as f64));
            meter.hold(bytes(&count))?;
            counts.values[at] = count;
            if keep == Keep::Total {
                for at in used.into_iter().filter_map(|segment| parts.compound(segment)) {
                    meter.release(bytes(&std::mem::take(&mut counts.values[at])));
                }
            }
        }
        Ok(counts)
    }

    /// The number of solutions.
    pub fn total(&self) -> &BigUint {
        static ZERO: BigUint = BigUint::ZERO;
        self.plan.whole.map_or(&ZERO, |whole| self.of(whole))
    }

    /// The number of paths in `segment`.
    pub fn of(&self, segment: Segment) -> &BigUint {
        self.plan.parts.compound(segment).map_or(&self.one, |at| &self.values[at])
    }

    pub fn of_each(&self, segments: &[Segment]) -> Vec<&BigUint> {
        segments.iter().map(|&segment| self.of(segment)).collect()
    }

    /// The weights of a core: for each node and slot, the number of paths in the segment there.
    pub fn weight_of<'a>(&'a self, core: u32) -> impl Fn(usize, usize) -> &'a BigUint {
        let segments = &self.plan.parts.cores[core as usize];
        move |node, slot| self.of(segments[node][slot])
    }

    /// The memory that the counts take.
    pub fn bytes(&self) -> usize {
        self.values.iter().map(bytes).sum()
    }
}

fn bytes(count: &BigUint) -> usize {
    (count.bits() / 8) as usize
}
