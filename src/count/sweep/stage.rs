//! Taking one slice across one step. Nearly all the time of a count is spent here.
//!
//! The blocks of a slice that differ only on the left of the node lie side by side, as a **run**. A choice leads from
//! one run to one other. Most choices change no word, and then the two runs are added as a whole.

use super::limbs::{Direction, add_blocks, add_multiple, sum_counts};
use super::ranks::Ranks;
use super::rule::StepShape;
use super::space::{Margins, Pattern};

/// A step that is ready to be taken in one direction.
pub struct Stage {
    pub shape: StepShape,
    pub way: Direction,
    /// For each pattern of the node's own edges in the level that is filled, the choices that lead to it.
    pub terms: Vec<Vec<Term>>,
    /// The most bits that it adds to [`Table::bits`](super::table::Table::bits).
    pub growth: u64,
}

/// A choice, as one term of the sums that it leads to.
pub struct Term {
    /// The pattern of the node's own edges in the level that is read.
    pub source: Pattern,
    pub ranks: Ranks,
    /// The number of ways to make it, as limbs.
    pub weight: Vec<u64>,
}

/// The limbs that hold a slice, and the state at which each of its blocks begins there.
pub type Blocks<'a, Limbs> = (Limbs, &'a [usize]);

impl Stage {
    /// Fills `target` from `source`. Both are slice number `slice`, with counts of `stride` limbs.
    pub fn take(
        &self,
        (source, sources): Blocks<&[u64]>,
        (target, targets): Blocks<&mut [u64]>,
        margins: Margins,
        slice: usize,
        stride: usize,
    ) {
        let (used, sides, way) = (margins.used(slice), self.shape.margins(), self.way);
        let at = sides.left - margins.left;
        let [source_edges, target_edges] = way.order(&[self.shape.ins, self.shape.outs]);
        for right in 0..1usize << (sides.right - margins.right) {
            let on_right = usize::from(used.right) + right.count_ones() as usize;
            let first_block = |own: Pattern, edges: u8| (right << edges | own) << at;
            for (own, terms) in self.terms.iter().enumerate() {
                let targets = &targets[first_block(own, target_edges)..][..=1 << at];
                let run = &mut target[targets[0] * stride..targets[1 << at] * stride];
                let len = run.len();
                if len == 0 {
                    continue;
                }
                let sources = |term: &Term| &sources[first_block(term.source, source_edges)..][..1 << at];
                let run_of = |term: &Term| &source[sources(term)[0] * stride..][..len];
                for term in begin(run, terms, run_of, stride) {
                    let Ranks::Pairs(lists) = &term.ranks else {
                        add_multiple(run, run_of(term), &term.weight);
                        continue;
                    };
                    let lists = &lists[on_right][usize::from(used.left)..];
                    let blocks =
                        sources(term).iter().zip(targets).enumerate().map(|(left, (&from, &to))| {
                            ([from, to - targets[0]], &lists[left.count_ones() as usize][..])
                        });
                    add_blocks(run, source, stride, &term.weight, blocks, way);
                }
            }
        }
    }
}

/// Overwrites `run` with the sum of the first few `terms`, and gives the rest. That is far quicker than to add them all
/// to zeros.
#[inline]
fn begin<'t, 's>(run: &mut [u64], terms: &'t [Term], run_of: impl Fn(&Term) -> &'s [u64], stride: usize) -> &'t [Term] {
    let is_plain = |term: &&Term| matches!(term.ranks, Ranks::Same) && term.weight == [1];
    let (first, rest) = terms.split_at(terms.iter().take(2).take_while(is_plain).count());
    match first {
        [one, other] => sum_counts(run, run_of(one), run_of(other), stride),
        [only] => run.copy_from_slice(run_of(only)),
        _ => run.fill(0),
    }
    rest
}
