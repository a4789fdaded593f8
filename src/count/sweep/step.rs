//! One step of a sweep: its node, the weights of its choices, and what it costs.

use num_bigint::BigUint;
use num_traits::One;

use super::frontier::{Frontier, Window};
use super::graph::{Core, ENTRY, EXIT};
use super::limbs::Direction;
use super::ranks::{RankCache, Ranks};
use super::rule::{Choice, StepShape};
use super::stage::{Stage, Term};
use super::table::Table;
use crate::count::meter::{Meter, work};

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

/// Takes steps. It keeps its cache from one core to the next.
pub struct Stepper<'a> {
    pub meter: &'a Meter<'a>,
    cache: RankCache,
}

impl<'a> Stepper<'a> {
    pub fn new(meter: &'a Meter<'a>) -> Stepper<'a> {
        Stepper { meter, cache: RankCache::default() }
    }

    pub(super) fn ranks(&mut self, step: &EdgeStep, choice: Choice) -> Ranks {
        self.cache.get(&step.shape, choice, self.meter.spare())
    }

    /// Makes `step` ready for a [`Pass`](super::pass::Pass) over `table`, and counts its work as done. With `only`, paths
    /// must use just those slots of the node.
    pub(super) fn stage<'w>(
        &mut self,
        step: &EdgeStep,
        only: Option<Slots>,
        weight_of: &impl WeightOf<'w>,
        table: &Table,
        way: Direction,
    ) -> Stage {
        // A state goes on by the choices that use its edges in, so it is multiplied by at most the largest of these sums.
        let mut sums = [BigUint::ZERO; 16];
        let mut terms = Vec::from_iter((0..1 << way.order(&[step.shape.ins, step.shape.outs])[1]).map(|_| Vec::new()));
        for choice in step.shape.choices().filter(|&choice| only.is_none_or(|slots| slots == step.slots(choice))) {
            let (weight, patterns): (BigUint, _) =
                (step.factors(choice, weight_of).product(), step.shape.patterns(choice));
            let [source, target] = way.order(&patterns);
            terms[target].push(Term { source, ranks: self.ranks(step, choice), weight: weight.to_u64_digits() });
            sums[patterns[0]] += weight;
        }
        let growth = (sums.into_iter().fold(BigUint::one(), BigUint::max) - 1u8).bits();
        let limbs = (table.bits + growth).div_ceil(64);
        self.meter.spend(work(step.shape.to.states(), limbs as f64, growth.div_ceil(64).max(1) as f64));
        Stage { shape: step.shape, way, terms, growth }
    }
}
