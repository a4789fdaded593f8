//! Every transition of one step, in far less memory than a list of them would take.
//!
//! What becomes of a word does not depend on which cut edges are unused. So one short list of ranks serves every block
//! that has the same number of edges in use on the left of the node, and the same number on its right.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::rule::{Rewrite, StepShape};
use super::space::{Margins, Pattern};

/// How one choice takes the words of a block to those of another.
pub struct Transition {
    /// Its place among the [`choices`](StepShape::choices).
    pub choice: usize,
    /// The edges in and the edges out that it uses, counted from the node's first.
    patterns: [Pattern; 2],
    /// Whether no transition before it has the same old block, and whether none has the same new block.
    pub is_first: [bool; 2],
    pub ranks: Ranks,
}

/// Which word becomes which.
pub enum Ranks {
    /// Each of this many words keeps its rank.
    Same(usize),
    Pairs(Pairs),
}

/// Each old rank with its new one.
type Pairs = Arc<[[u32; 2]]>;

/// The transitions of one step.
pub struct Transfer {
    pub shape: StepShape,
    /// By the number of edges in use on the left of the node, and then on its right.
    transitions: Vec<Vec<Vec<Transition>>>,
}

impl Transfer {
    /// Visits each transition of `slice`, with the patterns between the margins that it leads from and to.
    #[inline]
    pub fn for_each(&self, margins: Margins, slice: usize, mut visit: impl FnMut([Pattern; 2], &Transition)) {
        let (used, sides) = (margins.used(slice), self.shape.margins());
        let at = sides.left - margins.left;
        for right in 0..1usize << (sides.right - margins.right) {
            let on_right = usize::from(used.right) + right.count_ones() as usize;
            let [old, new] = [self.shape.ins, self.shape.outs].map(|edges| right << (at + edges));
            for left in 0..1usize << at {
                for transition in &self.transitions[usize::from(used.left) + left.count_ones() as usize][on_right] {
                    let [ins, outs] = transition.patterns;
                    visit([old | ins << at | left, new | outs << at | left], transition);
                }
            }
        }
    }
}

/// A cache of transfers. The rows of a room, and the small blocks of a large maze, repeat a few shapes, and all shapes
/// share their lists of ranks.
#[derive(Default)]
pub struct Transfers {
    transfers: FxHashMap<StepShape, Arc<Transfer>>,
    /// By the length of the old word, and the number of symbols before the node.
    pairs: FxHashMap<(Rewrite, u8, u8), Pairs>,
    bytes: usize,
}

impl Transfers {
    /// The transfer of `shape`. The cache starts again once it holds more than `room` bytes.
    pub fn get(&mut self, shape: StepShape, room: usize) -> Arc<Transfer> {
        if let Some(transfer) = self.transfers.get(&shape) {
            return transfer.clone();
        }
        if self.bytes > room {
            *self = Transfers::default();
        }
        let sides = shape.margins();
        let transitions = (0..=sides.left)
            .map(|left| (0..=sides.right).map(|right| self.transitions(&shape, Margins { left, right })).collect());
        let transfer = Arc::new(Transfer { shape, transitions: transitions.collect() });
        self.transfers.insert(shape, transfer.clone());
        transfer
    }

    /// The transitions of the blocks in which so many edges are `used` on each side of the node.
    fn transitions(&mut self, shape: &StepShape, used: Margins) -> Vec<Transition> {
        let mut transitions: Vec<Transition> = Vec::new();
        for (place, choice) in shape.choices().enumerate() {
            let (patterns, rewrite) = (shape.patterns(choice), shape.rewrite(choice));
            let len = used.total() + rewrite.ins;
            let ranks = match shape.from.words.count(len.into()) {
                0 => continue,
                words if rewrite.changes_nothing() => Ranks::Same(words),
                _ => Ranks::Pairs(self.pairs(rewrite, len, used.left)),
            };
            let is_first = [0, 1].map(|level| transitions.iter().all(|other| other.patterns[level] != patterns[level]));
            transitions.push(Transition { choice: place, patterns, is_first, ranks });
        }
        self.bytes += size_of::<Vec<Transition>>() + size_of_val(&transitions[..]);
        transitions
    }

    fn pairs(&mut self, rewrite: Rewrite, len: u8, at: u8) -> Pairs {
        let work_out = || {
            let pairs = rewrite.pairs(len.into(), at.into());
            self.bytes += size_of_val(&pairs[..]);
            pairs.into()
        };
        self.pairs.entry((rewrite, len, at)).or_insert_with(work_out).clone()
    }
}
