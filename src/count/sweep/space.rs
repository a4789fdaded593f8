//! The states of one level, and the rank of each in a flat table.
//!
//! The rank of a state is its position in dictionary order, so states that begin alike lie side by side.

use std::sync::LazyLock;

/// The most edges that a sweep may cut at once. One more would mean ten billion states.
pub const MAX_WIDTH: usize = 24;
const MAX_HEIGHT: usize = MAX_WIDTH / 2;

/// The rank, at every level, of the state in which the path is complete.
pub const DONE: usize = 0;

/// What a partial path does on one cut edge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// It does not use the edge.
    Empty,
    /// `(`: the left end of an arc, a piece of path with both ends on the cut.
    Open,
    /// `)`: the right end of an arc.
    Close,
    /// `*`: a piece that leads back to the entry or to an exit.
    Star,
}

impl Symbol {
    pub const ALL: [Symbol; 4] = [Symbol::Empty, Symbol::Open, Symbol::Close, Symbol::Star];
}

/// All the words that one level allows.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct StateSpace {
    /// The number of cut edges.
    pub width: u8,
    /// The most arcs that can span each gap between them. Arcs share no node, so where few nodes are swept, few arcs
    /// fit.
    pub heights: [u8; MAX_WIDTH + 1],
    /// The most arcs that can span a star.
    pub star_height: u8,
    /// The fewest and the most stars.
    pub stars: [u8; 2],
}

/// All that the beginning of a word decides about its ending.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Context {
    /// The symbols so far.
    pub at: u8,
    /// The arcs that are open.
    pub height: u8,
    /// The stars still to come.
    pub stars: u8,
}

/// How many endings each [`Context`] of a [`StateSpace`] has.
pub struct Ranks {
    space: StateSpace,
    endings: [[[usize; 3]; MAX_HEIGHT + 2]; MAX_WIDTH + 1],
}

impl Ranks {
    pub fn new(space: StateSpace) -> Ranks {
        let mut ranks = Ranks { space, endings: [[[0; 3]; MAX_HEIGHT + 2]; MAX_WIDTH + 1] };
        ranks.endings[usize::from(space.width)][0][0] = 1;
        for at in (0..space.width).rev() {
            for height in 0..=space.heights[usize::from(at)].min(space.width - at).min(MAX_HEIGHT as u8) {
                for stars in 0..=space.stars[1] {
                    let endings = ranks.branches(Context { at, height, stars }).iter().fold(0, saturating_sum);
                    ranks.endings[usize::from(at)][usize::from(height)][usize::from(stars)] = endings;
                }
            }
        }
        ranks
    }

    #[inline]
    pub fn endings(&self, context: Context) -> usize {
        self.endings[usize::from(context.at)][usize::from(context.height)][usize::from(context.stars)]
    }

    /// The endings of `context` that begin with each symbol.
    #[inline]
    fn branches(&self, context: Context) -> [usize; 4] {
        let next = &self.endings[usize::from(context.at) + 1];
        let (height, stars) = (usize::from(context.height), usize::from(context.stars));
        let star_fits = stars > 0 && context.height <= self.space.star_height;
        [
            next[height][stars],
            next[height + 1][stars],
            if height > 0 { next[height - 1][stars] } else { 0 },
            if star_fits { next[height][stars - 1] } else { 0 },
        ]
    }

    /// The context after `symbol`, and what the symbol adds to the rank; `None` where no word goes on so.
    #[inline]
    pub fn read(&self, context: Context, symbol: Symbol) -> Option<(Context, usize)> {
        let branches = self.branches(context);
        let (at, Context { height, stars, .. }) = (context.at + 1, context);
        (branches[symbol as usize] > 0).then(|| match symbol {
            Symbol::Empty => (Context { at, height, stars }, 0),
            Symbol::Open => (Context { at, height: height + 1, stars }, branches[0]),
            Symbol::Close => (Context { at, height: height - 1, stars }, branches[0] + branches[1]),
            Symbol::Star => (Context { at, height, stars: stars - 1 }, branches[0] + branches[1] + branches[2]),
        })
    }

    /// The rank of the first word with this many stars.
    fn first(&self, stars: u8) -> usize {
        self.endings[0][0][usize::from(self.space.stars[0])..usize::from(stars)].iter().fold(DONE + 1, saturating_sum)
    }

    /// The context and rank at which words with this many stars begin, if there are any.
    pub fn begin(&self, stars: u8) -> Option<(Context, usize)> {
        let context = Context { at: 0, height: 0, stars };
        let allowed = (self.space.stars[0]..=self.space.stars[1]).contains(&stars);
        (allowed && self.endings(context) > 0).then(|| (context, self.first(stars)))
    }

    /// The number of states, [`DONE`] included.
    pub fn states(&self) -> usize {
        self.first(self.space.stars[1] + 1)
    }
}

/// A 32-bit machine cannot count the widest spaces, and has no room for them either.
fn saturating_sum(sum: usize, more: &usize) -> usize {
    sum.saturating_add(*more)
}

/// An upper bound on a space's states. It costs one look-up, because it ignores [`StateSpace::heights`].
#[inline]
pub fn most_states(width: usize, star_height: u8, stars: [u8; 2]) -> f64 {
    static UNBOUNDED: LazyLock<Vec<Ranks>> = LazyLock::new(|| {
        let heights = [MAX_HEIGHT as u8; MAX_WIDTH + 1];
        let space = |star_height| StateSpace { width: MAX_WIDTH as u8, heights, star_height, stars: [0, 2] };
        (0..=MAX_HEIGHT as u8).map(|star_height| Ranks::new(space(star_height))).collect()
    });
    let words = &UNBOUNDED[usize::from(star_height).min(MAX_HEIGHT)].endings[MAX_WIDTH - width][0];
    words[usize::from(stars[0])..=usize::from(stars[1])].iter().fold(1, saturating_sum) as f64
}
