//! The states of one level, and where each lies in the level's table.
//!
//! A state is a **pattern**, which has a bit for each cut edge that is in use, and a word with a symbol for each of those
//! edges. The states of one pattern lie side by side, as a **block**, in the order of their words.
//!
//! A few edges at each end of the cut may be its **margins**. The blocks that agree in the margins lie side by side, as a
//! **slice**.

use std::sync::OnceLock;

use super::words::{MAX_HEIGHT, MAX_WIDTH, Words};

/// The cut edges that are in use. The leftmost edge is the lowest bit.
pub type Pattern = usize;

/// All the states of one level.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct StateSpace {
    /// The number of cut edges.
    pub width: u8,
    pub words: Words,
}

impl StateSpace {
    /// The number of states. The search for an order asks this at every turn, so it is looked up.
    #[inline]
    pub fn states(self) -> f64 {
        type ByWidth = [f64; MAX_WIDTH + 1];
        static KNOWN: [[[OnceLock<ByWidth>; 3]; 3]; MAX_HEIGHT + 1] =
            [const { [const { [const { OnceLock::new() }; 3] }; 3] }; MAX_HEIGHT + 1];
        let Words { fewest_stars, most_stars, star_height } = self.words;
        let known = &KNOWN[usize::from(star_height)][usize::from(fewest_stars)][usize::from(most_stars)];
        let of_length = |width, len| num_integer::binomial(width, len) as f64 * self.words.count(len) as f64;
        let of_width = |width| (0..=width).map(|len| of_length(width, len)).sum();
        known.get_or_init(|| std::array::from_fn(of_width))[usize::from(self.width)]
    }
}

/// A number of edges at the left end of the cut, and a number at its right end.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Margins {
    pub left: u8,
    pub right: u8,
}

impl Margins {
    pub fn total(self) -> u8 {
        self.left + self.right
    }

    /// How many edges of each margin are in use in slice number `slice`.
    pub fn used(self, slice: usize) -> Margins {
        Margins { left: low(slice, self.left).count_ones() as u8, right: (slice >> self.left).count_ones() as u8 }
    }
}

/// The lowest `bits` of `number`.
pub fn low(number: usize, bits: u8) -> usize {
    number & ((1 << bits) - 1)
}

/// Where each block of a level begins, counted in states.
pub struct Layout {
    margins: Margins,
    /// The number of edges between the margins.
    inner: u8,
    /// The number of words of each length.
    words: Vec<usize>,
    /// Where each block begins in its slice, and where the last ends: a list for each number of margin edges in use.
    blocks: Vec<Vec<usize>>,
    /// Where each slice begins, and where the last ends.
    slices: Vec<usize>,
}

impl Layout {
    pub fn new(space: StateSpace, margins: Margins) -> Layout {
        let inner = space.width - margins.total();
        let words: Vec<usize> = (0..=space.width).map(|len| space.words.count(len.into())).collect();
        let blocks: Vec<_> = (0..=margins.total()).map(|used| starts(inner, &words[used.into()..])).collect();
        let sizes: Vec<usize> = blocks.iter().map(|starts| starts[1 << inner]).collect();
        Layout { margins, inner, words, blocks, slices: starts(margins.total(), &sizes) }
    }

    pub fn states(&self) -> usize {
        self.slices[self.slices.len() - 1]
    }

    /// Where `slice` begins in the table.
    pub fn start_of(&self, slice: usize) -> usize {
        self.slices[slice]
    }

    /// The number of states in `slice`.
    pub fn states_of(&self, slice: usize) -> usize {
        self.slices[slice + 1] - self.slices[slice]
    }

    /// Where each block begins in `slice`, by its pattern between the margins.
    pub fn blocks_of(&self, slice: usize) -> &[usize] {
        &self.blocks[slice.count_ones() as usize]
    }

    /// The whole pattern of each block in `slice`.
    pub fn patterns_of(&self, slice: usize) -> impl Iterator<Item = Pattern> + use<> {
        let left = self.margins.left;
        let outside = low(slice, left) | (slice >> left) << (left + self.inner);
        (0..1 << self.inner).map(move |inner| outside | inner << left)
    }

    /// The number of states in the block of `pattern`.
    #[inline]
    pub fn words(&self, pattern: Pattern) -> usize {
        self.words[pattern.count_ones() as usize]
    }

    /// Where the block of `pattern` begins in the table.
    #[inline]
    pub fn block(&self, pattern: Pattern) -> usize {
        let left = self.margins.left;
        let slice = low(pattern, left) | (pattern >> (left + self.inner)) << left;
        self.slices[slice] + self.blocks_of(slice)[low(pattern >> left, self.inner)]
    }
}

/// Lays one thing for each number of so many `bits` end to end. The size of each depends on how many bits are set.
fn starts(bits: u8, sizes: &[usize]) -> Vec<usize> {
    let (mut starts, mut end, mut ones) = (vec![0; (1 << bits) + 1], 0usize, 0);
    for (number, start) in starts[1..].iter_mut().enumerate() {
        // A 32-bit machine cannot count the widest spaces, and has no room for them either.
        end = end.saturating_add(sizes[ones]);
        (*start, ones) = (end, ones + 1 - number.trailing_ones() as usize);
    }
    starts
}
