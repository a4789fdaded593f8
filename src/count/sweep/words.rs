//! Words of brackets and stars, which say how the pieces of a path pair up the cut edges that they use.
//!
//! The words of one length are numbered in dictionary order, those with fewer stars first. That number is a word's rank.

use std::sync::LazyLock;

/// The most edges that a sweep may cut at once. One more would mean ten billion states.
pub const MAX_WIDTH: usize = 24;
/// The most arcs that can lie one inside another.
pub const MAX_HEIGHT: usize = MAX_WIDTH / 2;

/// The complete path uses no cut edge, so it counts as a word of no symbols. This is its rank.
pub const DONE: usize = 0;

/// What a partial path does on one cut edge that it uses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    /// `(`: the left end of an arc, a piece of path with both ends on the cut.
    Open,
    /// `)`: the right end of an arc.
    Close,
    /// `*`: a piece that leads back to the entry or to an exit.
    Star,
}

/// The words that one level allows. Levels differ only in their stars.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Words {
    pub fewest_stars: u8,
    pub most_stars: u8,
    /// The most arcs that can span a star.
    pub star_height: u8,
}

/// All that the beginning of a word decides about its ending.
#[derive(Clone, Copy)]
struct Rest {
    symbols: usize,
    /// The arcs that are open.
    height: usize,
    stars: usize,
}

impl Rest {
    /// The symbols that can come next, in order, each with what is then left.
    fn branches(self, star_height: usize) -> impl Iterator<Item = (Symbol, Rest)> {
        let Rest { height, stars, .. } = self;
        let rest = |height, stars| Rest { symbols: self.symbols - 1, height, stars };
        let open = (height < MAX_HEIGHT).then(|| (Symbol::Open, rest(height + 1, stars)));
        let close = (height > 0).then(|| (Symbol::Close, rest(height - 1, stars)));
        let star = (stars > 0 && height <= star_height).then(|| (Symbol::Star, rest(height, stars - 1)));
        [open, close, star].into_iter().flatten()
    }
}

/// How many endings each [`Rest`] has, for one height of stars.
struct Endings([[[u32; 3]; MAX_HEIGHT + 1]; MAX_WIDTH + 1]);

impl Endings {
    fn new(star_height: usize) -> Endings {
        let mut endings = Endings(Default::default());
        endings.0[0][0][0] = 1;
        for symbols in 1..=MAX_WIDTH {
            for (height, stars) in (0..=MAX_HEIGHT).flat_map(|height| (0..3).map(move |stars| (height, stars))) {
                let branches = Rest { symbols, height, stars }.branches(star_height);
                endings.0[symbols][height][stars] = branches.map(|(_, rest)| endings.of(rest) as u32).sum();
            }
        }
        endings
    }

    fn of(&self, rest: Rest) -> usize {
        self.0[rest.symbols][rest.height][rest.stars] as usize
    }
}

impl Words {
    fn endings(self) -> &'static Endings {
        static ALL: LazyLock<Vec<Endings>> = LazyLock::new(|| (0..=MAX_HEIGHT).map(Endings::new).collect());
        &ALL[usize::from(self.star_height)]
    }

    /// Where words of this length begin, for each number of stars.
    fn beginnings(self, symbols: usize) -> impl Iterator<Item = Rest> {
        (self.fewest_stars..=self.most_stars).map(move |stars| Rest { symbols, height: 0, stars: stars.into() })
    }

    /// The rank of the first word of this length.
    pub fn first(len: usize) -> usize {
        if len == 0 { DONE + 1 } else { 0 }
    }

    /// The number of words of this length.
    pub fn count(self, len: usize) -> usize {
        Words::first(len) + self.beginnings(len).map(|rest| self.endings().of(rest)).sum::<usize>()
    }

    /// The rank of `word`, if it is one of these.
    pub fn rank(self, word: &[Symbol]) -> Option<usize> {
        let (endings, stars) = (self.endings(), stars(word));
        let mut rank = Words::first(word.len());
        let mut take = |is_wanted: bool, rest| {
            rank += if is_wanted { 0 } else { endings.of(rest) };
            is_wanted
        };
        let mut rest = self.beginnings(word.len()).find(|&rest| take(rest.stars == stars, rest))?;
        for &symbol in word {
            (_, rest) = rest.branches(self.star_height.into()).find(|&(next, rest)| take(next == symbol, rest))?;
        }
        Some(rank)
    }

    /// Visits the words of this length in order, apart from [`DONE`].
    pub fn for_each(self, len: usize, visit: &mut dyn FnMut(&[Symbol])) {
        self.beginnings(len).for_each(|rest| self.complete(&mut Vec::new(), rest, visit));
    }

    fn complete(self, word: &mut Vec<Symbol>, rest: Rest, visit: &mut dyn FnMut(&[Symbol])) {
        if self.endings().of(rest) == 0 {
            return;
        }
        if rest.symbols == 0 {
            return visit(word);
        }
        for (symbol, rest) in rest.branches(self.star_height.into()) {
            word.push(symbol);
            self.complete(word, rest, visit);
            word.pop();
        }
    }
}

/// The number of stars in `word`.
pub fn stars(word: &[Symbol]) -> usize {
    word.iter().filter(|&&symbol| symbol == Symbol::Star).count()
}
