//! Which word becomes which in one step, in far less memory than a list of the states would take.
//!
//! What becomes of a word does not depend on which cut edges are unused. So one short list of ranks serves every block
//! that has the same number of edges in use on the left of the node, and the same number on its right.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::rule::{Choice, Rewrite, StepShape};
use super::space::Margins;

/// Each old rank with its new one.
pub type Pairs = Arc<[[u32; 2]]>;

/// What one [`Choice`] does to the words of each block.
#[derive(Clone)]
pub enum Ranks {
    /// Every word keeps its rank.
    Same,
    /// By the number of edges in use on the right of the node, and then on its left.
    Pairs(Arc<[Vec<Pairs>]>),
}

/// The rows of a room, and the small blocks of a large maze, repeat a few shapes. And all shapes share their lists.
#[derive(Default)]
pub struct RankCache {
    ranks: FxHashMap<(Rewrite, Margins), Ranks>,
    /// By the length of the old word, and the number of symbols before the node.
    pairs: FxHashMap<(Rewrite, u8, u8), Pairs>,
    bytes: usize,
}

impl RankCache {
    /// The ranks of `choice`. The cache starts again once it holds more than `room` bytes.
    pub fn get(&mut self, shape: &StepShape, choice: Choice, room: usize) -> Ranks {
        let (rewrite, sides) = (shape.rewrite(choice), shape.margins());
        if rewrite.changes_nothing() {
            return Ranks::Same;
        }
        if let Some(ranks) = self.ranks.get(&(rewrite, sides)) {
            return ranks.clone();
        }
        if self.bytes > room {
            *self = RankCache::default();
        }
        let row = |right| (0..=sides.left).map(|left| self.pairs(rewrite, Margins { left, right })).collect();
        let ranks = Ranks::Pairs((0..=sides.right).map(row).collect());
        self.ranks.insert((rewrite, sides), ranks.clone());
        ranks
    }

    /// The list for the blocks in which so many edges are `used` on each side of the node.
    fn pairs(&mut self, rewrite: Rewrite, used: Margins) -> Pairs {
        let len = used.total() + rewrite.ins;
        self.bytes += size_of::<Pairs>();
        let work_out = || {
            let pairs = rewrite.pairs(len.into(), used.left.into());
            self.bytes += size_of_val(&pairs[..]);
            pairs.into()
        };
        self.pairs.entry((rewrite, len, used.left)).or_insert_with(work_out).clone()
    }
}
