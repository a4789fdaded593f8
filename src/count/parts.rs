//! The solutions of a maze as a tree of parts: in series, in parallel, and webs that are neither.

use super::sweep::web::EXIT;
use crate::search::graph::Way;

/// A part, taken from one of its ends. It stands for a set of paths that all begin at one junction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Leg(u32);

impl Leg {
    /// The one path of no moves.
    pub const STAY: Leg = Leg(0);

    fn new(number: usize) -> Leg {
        Leg(number as u32 * 2)
    }

    /// One corridor. Corridors are numbered after [`STAY`](Self::STAY), and compound parts after them.
    pub fn corridor(way: Way) -> Leg {
        Leg::new(way.corridor() + 1).reversed_if(way.is_reversed())
    }

    /// The same paths, from their other end. Only legs that end at one junction have one.
    pub fn reversed_if(self, reversed: bool) -> Leg {
        Leg(self.0 ^ u32::from(reversed))
    }
}

/// What a [`Leg`] is made of.
#[derive(Debug, Clone, Copy)]
pub enum Part {
    Stay,
    Corridor(Way),
    /// A path of the first, then a path of the second.
    Series(Leg, Leg),
    /// A path of either.
    Parallel(Leg, Leg),
    /// A path through the web with this number, then a path of the exit at which it ends.
    Web(u32),
}

/// For each node of a web, the leg in each of its slots and in its exit. Unused slots hold [`Leg::STAY`].
pub type WebLegs = Box<[[Leg; EXIT + 1]]>;

/// Every part of one maze. A compound part comes after those that it is made of.
#[derive(Debug)]
pub struct Parts {
    corridors: usize,
    compounds: Vec<Part>,
    /// Whether each compound is a series inside a longer series.
    is_link: Vec<bool>,
    pub webs: Vec<WebLegs>,
}

impl Parts {
    pub fn new(corridors: usize) -> Parts {
        Parts { corridors, compounds: Vec::new(), is_link: Vec::new(), webs: Vec::new() }
    }

    fn add(&mut self, part: Part) -> Leg {
        self.compounds.push(part);
        self.is_link.push(false);
        Leg::new(self.corridors + self.compounds.len())
    }

    pub fn series(&mut self, first: Leg, second: Leg) -> Leg {
        if second == Leg::STAY {
            return first;
        }
        for at in [self.compound(first), self.compound(second)].into_iter().flatten() {
            self.is_link[at] = matches!(self.compounds[at], Part::Series(..));
        }
        self.add(Part::Series(first, second))
    }

    pub fn parallel(&mut self, one: Leg, other: Leg) -> Leg {
        self.add(Part::Parallel(one, other))
    }

    pub fn web(&mut self, legs: WebLegs) -> Leg {
        self.webs.push(legs);
        self.add(Part::Web(self.webs.len() as u32 - 1))
    }

    /// The number of compound parts.
    pub fn compounds(&self) -> usize {
        self.compounds.len()
    }

    /// The place of `leg` among the compound parts. Any other leg has exactly one path.
    pub fn compound(&self, leg: Leg) -> Option<usize> {
        (leg.0 as usize / 2).checked_sub(self.corridors + 1)
    }

    /// The compound parts that need a count, each with its place, and each after those that it is made of.
    ///
    /// A series is counted as one [`chain`](Self::chain): a count for each link would take quadratic room.
    pub fn counted(&self) -> impl Iterator<Item = (usize, Leg)> + '_ {
        (0..self.compounds.len()).filter(|&at| !self.is_link[at]).map(|at| (at, Leg::new(self.corridors + 1 + at)))
    }

    pub fn get(&self, leg: Leg) -> Part {
        let reversed = leg.0 & 1 == 1;
        match self.compound(leg).map(|at| self.compounds[at]) {
            None if leg == Leg::STAY => Part::Stay,
            None => {
                let way = Way::along(leg.0 as usize / 2 - 1);
                Part::Corridor(if reversed { way.reversed() } else { way })
            }
            Some(Part::Series(first, second)) if reversed => {
                Part::Series(second.reversed_if(true), first.reversed_if(true))
            }
            Some(Part::Parallel(one, other)) => Part::Parallel(one.reversed_if(reversed), other.reversed_if(reversed)),
            Some(part) => part,
        }
    }

    /// The legs, none of them a series, that a path of `leg` takes one after another.
    pub fn chain(&self, leg: Leg) -> Vec<Leg> {
        let (mut chain, mut waiting) = (Vec::new(), vec![leg]);
        while let Some(leg) = waiting.pop() {
            match self.get(leg) {
                Part::Series(first, second) => waiting.extend([second, first]),
                _ => chain.push(leg),
            }
        }
        chain
    }
}
