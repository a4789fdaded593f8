//! The solutions of a maze as a tree of parts: in series, in parallel, and cores that are neither.

use super::sweep::graph::EXIT;
use crate::search::graph::DirectedCorridor;

/// A [`Part`], and the end from which it is walked. It stands for a set of paths that all begin at one junction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Segment(u32);

impl Segment {
    /// The one path of no moves.
    pub const EMPTY: Segment = Segment(0);

    fn new(number: usize) -> Segment {
        Segment(number as u32 * 2)
    }

    /// One corridor. Corridors are numbered after [`EMPTY`](Self::EMPTY), and compound parts after them.
    pub fn corridor(way: DirectedCorridor) -> Segment {
        Segment::new(way.corridor() + 1).reversed_if(way.is_reversed())
    }

    /// The same paths, from their other end. This has meaning only if all the paths end at one junction.
    pub fn reversed_if(self, reversed: bool) -> Segment {
        Segment(self.0 ^ u32::from(reversed))
    }
}

/// What a [`Segment`] is made of.
#[derive(Debug, Clone, Copy)]
pub enum Part {
    Empty,
    Corridor(DirectedCorridor),
    /// A path of the first, then a path of the second.
    Series(Segment, Segment),
    /// A path of either.
    Parallel(Segment, Segment),
    /// A path through the core with this number, then a path of the exit by which it leaves the core.
    Core(u32),
}

/// For each node of a core, the segment in each of its slots and in its exit. Unused slots hold [`Segment::EMPTY`].
pub type CoreSegments = Box<[[Segment; EXIT + 1]]>;

/// Every part of one maze. A compound part comes after those that it is made of.
#[derive(Debug)]
pub struct Parts {
    corridors: usize,
    compounds: Vec<Part>,
    /// Whether each compound is a series inside a longer series.
    is_inner_series: Vec<bool>,
    pub cores: Vec<CoreSegments>,
}

impl Parts {
    pub fn new(corridors: usize) -> Parts {
        Parts { corridors, compounds: Vec::new(), is_inner_series: Vec::new(), cores: Vec::new() }
    }

    fn add(&mut self, part: Part) -> Segment {
        self.compounds.push(part);
        self.is_inner_series.push(false);
        Segment::new(self.corridors + self.compounds.len())
    }

    pub fn series(&mut self, first: Segment, second: Segment) -> Segment {
        if second == Segment::EMPTY {
            return first;
        }
        for at in [self.compound(first), self.compound(second)].into_iter().flatten() {
            self.is_inner_series[at] = matches!(self.compounds[at], Part::Series(..));
        }
        self.add(Part::Series(first, second))
    }

    pub fn parallel(&mut self, one: Segment, other: Segment) -> Segment {
        self.add(Part::Parallel(one, other))
    }

    pub fn core(&mut self, segments: CoreSegments) -> Segment {
        self.cores.push(segments);
        self.add(Part::Core(self.cores.len() as u32 - 1))
    }

    /// The number of compound parts.
    pub fn compounds(&self) -> usize {
        self.compounds.len()
    }

    /// The index of `segment` among the compound parts. Any other segment has exactly one path.
    pub fn compound(&self, segment: Segment) -> Option<usize> {
        (segment.0 as usize / 2).checked_sub(self.corridors + 1)
    }

    /// The compound parts that need a count, each with its index. Each comes after the parts that it is made of.
    ///
    /// A long series is counted as one [`chain`](Self::chain). A count for each inner series would take quadratic
    /// memory.
    pub fn needing_counts(&self) -> impl Iterator<Item = (usize, Segment)> + '_ {
        (0..self.compounds.len())
            .filter(|&at| !self.is_inner_series[at])
            .map(|at| (at, Segment::new(self.corridors + 1 + at)))
    }

    pub fn get(&self, segment: Segment) -> Part {
        let reversed = segment.0 & 1 == 1;
        match self.compound(segment).map(|at| self.compounds[at]) {
            None if segment == Segment::EMPTY => Part::Empty,
            None => {
                let way = DirectedCorridor::along(segment.0 as usize / 2 - 1);
                Part::Corridor(if reversed { way.reversed() } else { way })
            }
            Some(Part::Series(first, second)) if reversed => {
                Part::Series(second.reversed_if(true), first.reversed_if(true))
            }
            Some(Part::Parallel(one, other)) => Part::Parallel(one.reversed_if(reversed), other.reversed_if(reversed)),
            Some(part) => part,
        }
    }

    /// The segments that a path of `segment` takes, one after another. None of them is a series.
    pub fn chain(&self, segment: Segment) -> Vec<Segment> {
        let (mut chain, mut waiting) = (Vec::new(), vec![segment]);
        while let Some(segment) = waiting.pop() {
            match self.get(segment) {
                Part::Series(first, second) => waiting.extend([second, first]),
                _ => chain.push(segment),
            }
        }
        chain
    }
}
