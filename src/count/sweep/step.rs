//! One step of a sweep: its node, the weights of its choices, and working out the next level.

use num_bigint::BigUint;
use num_traits::One;

use super::frontier::{Frontier, Window};
use super::graph::{Core, ENTRY, EXIT};
use super::rule::{Choice, StepShape};
use super::table::{Table, Weights};
use super::transfer::Transfers;
use crate::count::budget::Error;
use crate::count::meter::Meter;

/// The work for a state whose count is two limbs (64-bit words) long.
pub const WORK_PER_STATE: f64 = 3.0;

/// The work of going over a level once, multiplying counts of so many limbs by factors of so many.
pub fn work(states: f64, limbs: f64, factor_limbs: f64) -> f64 {
    200.0 + states * (1.0 + limbs * factor_limbs)
}

/// Gives the number of ways along the edge or exit at a node's slot.
pub trait WeightOf<'w>: Fn(usize, usize) -> &'w BigUint {}

impl<'w, F: Fn(usize, usize) -> &'w BigUint> WeightOf<'w> for F {}

/// A set of a node's slots, one bit each.
pub type Slots = u8;

/// The sweeping of one node.
#[derive(Debug, Clone, Copy)]
pub struct EdgeStep {
    pub node: usize,
    pub shape: StepShape,
    /// The slot of each edge that a [`Choice`] has a bit for.
    slots: [u8; 4],
}

impl EdgeStep {
    /// Advances `frontier` through `window`.
    pub fn take(core: &Core, frontier: &mut Frontier, window: Window) -> EdgeStep {
        let (Window { at, ins, outs, .. }, node) = (window, window.port.node());
        let (from, entered) = (frontier.space(), frontier.entered());
        frontier.advance(core, window);
        let (to, has_exit) = (frontier.space(), core[node].has_exit);
        let shape = StepShape { from, to, at, ins, outs, has_exit, is_entry: node == 0, entered };
        EdgeStep { node, shape, slots: window.slots(core) }
    }

    /// The slots of the edges that this step brings into the cut.
    pub fn out_slots(&self) -> impl Iterator<Item = usize> + '_ {
        self.slots[usize::from(self.shape.ins)..][..usize::from(self.shape.outs)].iter().map(|&slot| usize::from(slot))
    }

    /// The slots that `choice` uses.
    pub fn slots(&self, choice: Choice) -> Slots {
        let edges = (0..4).filter(|arm| choice >> arm & 1 == 1).map(|arm| 1 << self.slots[arm]).sum::<Slots>();
        edges | (choice & (1 << EXIT | 1 << ENTRY))
    }

    /// The weights that `choice` multiplies by. Each edge counts once, in the step that brings it into the cut.
    pub fn factors<'w>(&self, choice: Choice, weight_of: &impl WeightOf<'w>) -> impl Iterator<Item = &'w BigUint> {
        let used = self.slots(choice);
        let paid = self.out_slots().chain([EXIT]).filter(move |slot| used >> slot & 1 == 1);
        paid.map(|slot| weight_of(self.node, slot)).filter(|weight| !weight.is_one())
    }
}

/// Takes steps. It keeps its cache and its buffers from one core to the next.
pub struct Stepper<'a> {
    pub meter: &'a Meter<'a>,
    pub(super) transfers: Transfers,
    weights: Weights,
}

impl<'a> Stepper<'a> {
    /// A stepper that may keep up to `bytes` of transitions to use again.
    pub fn new(meter: &'a Meter<'a>, bytes: usize) -> Stepper<'a> {
        Stepper { meter, transfers: Transfers::new(meter.spare(bytes)), weights: Weights::new() }
    }

    /// Fills `next` from `table`, across `step`. With `only`, paths must use just those slots of the node.
    pub(super) fn step<'w, const DIRECTION: usize>(
        &mut self,
        step: &EdgeStep,
        only: Option<Slots>,
        weight_of: &impl WeightOf<'w>,
        table: &mut Table,
        next: &mut Table,
    ) -> Result<(), Error> {
        let (mut choices, mut weight_bits) = (0u64, 0);
        for choice in step.shape.choices() {
            let weight: BigUint = match only {
                Some(slots) if slots != step.slots(choice) => BigUint::ZERO,
                _ => step.factors(choice, weight_of).product(),
            };
            self.weights.set(choice, &weight);
            (choices, weight_bits) = (choices + 1, weight_bits.max(weight.bits()));
        }
        let transfer = self.transfers.get(&step.shape);
        let sum_bits = weight_bits + u64::from(choices.next_power_of_two().ilog2());
        table.step::<DIRECTION>(next, &transfer, (&self.weights, sum_bits), self.meter)?;
        self.meter.spend(work(transfer.states[1] as f64, next.stride() as f64, weight_bits.div_ceil(64) as f64));
        Ok(())
    }
}
