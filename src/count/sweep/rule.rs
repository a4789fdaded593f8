//! The transition rule: what a path may do at a node, and how that changes its word.
//!
//! The **arms** of a node are its edges, its exit and the entry. A path uses none of them, or two:
//!
//! ```text
//! two edges out            →  ( )        two edges in    ) (          →
//! one in, one out      x   →  x                          ( ( … ) … )  →  … ( … )
//! an end, one out          →  *                          * ( … )      →  … *
//! ```
//!
//! The cases with `)` mirror those with `(`. An end of the path acts as a `*` that comes in. `( )` would close a loop,
//! and `* *` completes the path.

use super::graph::{ENTRY, EXIT};
use super::space::{Margins, Pattern, StateSpace, low};
use super::words::{DONE, Symbol, Words, stars};

/// The arms that a path uses at a node, one bit each: the edges in, the edges out, [`EXIT`] and [`ENTRY`].
pub type Choice = u8;

/// All that the rule needs to know about one step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct StepShape {
    pub from: StateSpace,
    pub to: StateSpace,
    /// Where the node's edges lie in the cut.
    pub at: u8,
    pub ins: u8,
    pub outs: u8,
    pub has_exit: bool,
    pub is_entry: bool,
    /// Whether the entry was swept before this step.
    pub entered: bool,
}

impl StepShape {
    /// What a path may do at the node.
    pub fn choices(&self) -> impl Iterator<Item = Choice> + use<> {
        let entry = u8::from(self.is_entry) << ENTRY;
        let arms = ((1 << (self.ins + self.outs)) - 1) | u8::from(self.has_exit) << EXIT;
        let fits = move |choice: &Choice| matches!(choice.count_ones(), 0 | 2);
        (0..=arms).filter(move |choice| choice & !arms == 0).map(move |choice| choice | entry).filter(fits)
    }

    /// The edges in, and the edges out, that `choice` uses.
    pub fn patterns(&self, choice: Choice) -> [Pattern; 2] {
        [low(choice.into(), self.ins), low((choice >> self.ins).into(), self.outs)]
    }

    /// The cut edges on each side of the node's own. The step leaves them as they are.
    pub fn margins(&self) -> Margins {
        Margins { left: self.at, right: self.from.width - self.at - self.ins }
    }

    pub fn rewrite(&self, choice: Choice) -> Rewrite {
        let [ins, outs] = self.patterns(choice).map(|pattern| pattern.count_ones() as u8);
        let ends = (choice >> EXIT).count_ones() as u8;
        // A path takes one exit, so until then the only star is the entry's.
        let stars = (choice >> EXIT & 1 == 1).then_some(self.entered.into());
        Rewrite { from: self.from.words, to: self.to.words, ins, outs, ends, stars }
    }
}

/// What a [`Choice`] does to a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rewrite {
    from: Words,
    to: Words,
    /// How many edges in, edges out and ends of the path it uses.
    pub ins: u8,
    outs: u8,
    ends: u8,
    /// The number of stars that the word must have.
    stars: Option<u8>,
}

impl Rewrite {
    /// Whether every word stays as it is, with the same rank.
    pub fn changes_nothing(self) -> bool {
        self.from == self.to && self.ins == self.outs && self.ends == 0
    }

    /// The old and the new rank of each word of length `len` that can go on. The node comes after `at` symbols.
    pub fn pairs(self, len: usize, at: usize) -> Vec<[u32; 2]> {
        let stays_done = len == 0 && self.outs + self.ends == 0;
        let mut pairs = Vec::from_iter(stays_done.then_some([DONE as u32; 2]));
        let (mut rank, mut new) = (Words::first(len), Vec::new());
        self.from.for_each(len, &mut |word| {
            word.clone_into(&mut new);
            pairs.extend(self.apply(&mut new, at).map(|new_rank| [rank as u32, new_rank as u32]));
            rank += 1;
        });
        pairs
    }

    /// Rewrites `word`, and gives its new rank.
    fn apply(self, word: &mut Vec<Symbol>, at: usize) -> Option<usize> {
        if self.stars.is_some_and(|needed| stars(word) != usize::from(needed)) {
            return None;
        }
        (0..self.ends).for_each(|_| word.insert(at, Symbol::Star));
        if self.outs == 2 {
            word.splice(at..at, [Symbol::Open, Symbol::Close]);
        } else if self.ins + self.ends == 2 {
            // Two pieces become one, which runs between their far ends.
            match (partner(word, at), partner(word, at + 1)) {
                (None, None) => return (word.len() == 2).then_some(DONE),
                (Some(far), _) if far == at + 1 => return None,
                (Some(far), None) | (None, Some(far)) => word[far] = Symbol::Star,
                (Some(one), Some(other)) => {
                    (word[one.min(other)], word[one.max(other)]) = (Symbol::Open, Symbol::Close)
                }
            }
            word.drain(at..at + 2);
        }
        self.to.rank(word)
    }
}

/// Where the other bracket of the one at `at` is. A star has none.
fn partner(word: &[Symbol], at: usize) -> Option<usize> {
    let mut height = 0;
    let closes = |&place: &usize| {
        height += i32::from(word[place] == Symbol::Open) - i32::from(word[place] == Symbol::Close);
        height == 0
    };
    match word[at] {
        Symbol::Open => (at..word.len()).find(closes),
        Symbol::Close => (0..=at).rev().find(closes),
        Symbol::Star => None,
    }
}
