//! Predicting what a sweep costs, from its order alone.

use super::graph::EXIT;
use super::levels::most_held;
use super::pass::MOST_GROWTH;
use super::step::EdgeStep;
use crate::count::budget::Resources;
use crate::count::meter::work;
use crate::progress::{Cancelled, Progress};

/// The bits that a count gains for each face (a loop with nothing inside) that the cut comes to. It is at most 1, and
/// about this much in an open room.
const BITS_PER_FACE: f64 = 0.83;

/// What a sweep is expected to give and to cost.
pub struct Estimate {
    /// The number of bits in its count.
    pub bits: f64,
    /// The level at which the two halves of the count should meet.
    pub meeting: usize,
    /// The count. It keeps two levels, and that one.
    pub count: Resources,
    /// The work of taking every step forwards.
    pub one_way: f64,
    /// The memory of [`LevelTables`](super::LevelTables), and the work of one query at each node.
    pub tables: Resources,
}

/// The sizes of one step.
struct Sizes {
    /// The states of the level after it.
    states: f64,
    /// The bits of the weights of its edges, of the faces between them, and of the weight of its exit.
    edges: f64,
    faces: f64,
    exit: f64,
}

/// A level, as a sweep in one direction comes to it.
#[derive(Clone, Copy, Default)]
struct Arrival {
    /// The size of its counts.
    bits: f64,
    /// All the work so far.
    work: f64,
}

impl Estimate {
    /// `bits` gives the size of the weight at a node's slot.
    pub(super) fn new(
        steps: impl Iterator<Item = EdgeStep>,
        bits: impl Fn(usize, usize) -> f64,
        progress: &Progress,
    ) -> Result<Estimate, Cancelled> {
        let sizes = |step: EdgeStep| Sizes {
            states: step.shape.to.states(),
            edges: step.out_slots().map(|slot| bits(step.node, slot)).sum(),
            faces: BITS_PER_FACE * f64::from(step.shape.outs.saturating_sub(1)),
            exit: if step.shape.has_exit { bits(step.node, EXIT) } else { 0.0 },
        };
        let steps = steps.map(|step| progress.check().map(|()| sizes(step))).collect::<Result<Vec<_>, _>>()?;
        let (behind, mut ahead) = (arrivals(steps.iter()), arrivals(steps.iter().rev()));
        ahead.reverse();

        let levels = 1..=steps.len();
        let states = |level: usize| steps[level - 1].states;
        let bytes = |level, bits| states(level) * limbs(bits) * size_of::<u64>() as f64;
        let products = |level| work(states(level), limbs(behind[level].bits), limbs(ahead[level].bits));
        let meeting_at = |level: usize| behind[level].work + ahead[level].work + products(level);
        // That level is kept in a third table, so a narrow one is worth a little more work.
        let kept = |level: usize| bytes(level, behind[level].bits);
        let cost = |&level: &usize| meeting_at(level) + kept(level);
        let meeting = levels.clone().min_by(|a, b| cost(a).total_cmp(&cost(b))).expect("a step");
        let forwards = (1..=meeting).map(|level| bytes(level, behind[level].bits));
        let backwards = (meeting..=steps.len()).map(|level| bytes(level, ahead[level].bits));
        let held = 2.0 * forwards.chain(backwards).fold(0.0, f64::max) + kept(meeting);
        // Each table will hold the ways to reach its states at one time, and the ways to go on from them at another.
        let mut sizes =
            Vec::from_iter(levels.clone().map(|level| bytes(level, behind[level].bits.max(ahead[level].bits))));
        sizes.sort_unstable_by(|a, b| b.total_cmp(a));
        let tables =
            Resources { bytes: sizes.iter().take(most_held(steps.len())).sum(), work: levels.map(products).sum() };
        let Arrival { bits, work: one_way } = behind[steps.len()];
        Ok(Estimate { bits, meeting, count: Resources { bytes: held, work: meeting_at(meeting) }, one_way, tables })
    }
}

/// The level before the first of `steps`, and the level after each.
fn arrivals<'a>(steps: impl Iterator<Item = &'a Sizes>) -> Vec<Arrival> {
    let (mut levels, mut edges, mut exit, mut done) = (vec![Arrival::default()], 0.0, 0.0, 0.0);
    for step in steps {
        // A path takes many edges, but only one exit.
        (edges, exit) = (edges + step.edges + step.faces, step.exit.max(exit));
        done += work(step.states, limbs(edges + exit), limbs(step.edges + step.exit));
        levels.push(Arrival { bits: edges + exit, work: done });
    }
    levels
}

fn limbs(bits: f64) -> f64 {
    ((bits + MOST_GROWTH as f64) / 64.0).ceil()
}
