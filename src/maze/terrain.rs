//! What each cell costs to enter.

use std::ops::Range;

use super::Cell;
use crate::memory::Table;

/// What a cell costs to enter, from 1 to 9.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Terrain {
    /// The cost less 1.
    extra: u8,
}

impl Terrain {
    /// Ordinary floor, which costs 1. Walls have this too.
    pub const PLAIN: Terrain = Terrain { extra: 0 };
    /// The dearest.
    pub const MAX: Terrain = Terrain { extra: 8 };

    /// The terrain that costs this much, if any does.
    pub const fn new(cost: u32) -> Option<Terrain> {
        if matches!(cost, 1..=9) { Some(Terrain { extra: cost as u8 - 1 }) } else { None }
    }

    /// From 1 to 9.
    #[inline]
    pub fn cost(self) -> u32 {
        u32::from(self.extra) + 1
    }

    /// Its cost as a character.
    #[inline]
    pub fn digit(self) -> char {
        char::from(b'1' + self.extra)
    }
}

/// The terrain of every slot of a grid. It takes no memory while all of it is plain.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct TerrainMap {
    /// Empty exactly when `costly` is 0.
    extras: Table<u8>,
    /// How many cells are not plain.
    costly: usize,
}

impl TerrainMap {
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.extras.is_empty()
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Terrain {
        Terrain { extra: self.extras.get(cell.index()).copied().unwrap_or(0) }
    }

    pub fn agrees_with(&self, other: &TerrainMap, slots: Range<usize>) -> bool {
        match (self.extras.get(slots.clone()), other.extras.get(slots)) {
            (Some(extras), None) | (None, Some(extras)) => extras.iter().max() <= Some(&0),
            (extras, others) => extras == others,
        }
    }

    /// Sets the cells from `first` on, in a grid of this many `slots`.
    #[inline]
    pub fn fill(&mut self, first: Cell, terrains: impl IntoIterator<Item = Terrain>, slots: usize) {
        let mut terrains = (first.index()..).zip(terrains).peekable();
        if self.is_plain() {
            while terrains.next_if(|&(_, terrain)| terrain == Terrain::PLAIN).is_some() {}
            if terrains.peek().is_none() {
                return;
            }
            self.extras = Table::new(slots);
        }
        let (extras, mut costly) = (&mut self.extras[..], self.costly);
        terrains.for_each(|(at, terrain)| {
            let old = std::mem::replace(&mut extras[at], terrain.extra);
            costly = costly + usize::from(terrain.extra != 0) - usize::from(old != 0);
        });
        self.costly = costly;
        if costly == 0 {
            self.extras = Table::default();
        }
    }
}
