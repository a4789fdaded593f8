//! The making of a maze, played forward and back from its recording.

use std::sync::Arc;

use super::Recipe;
use super::canvas::odd;
use super::recorder::{Deed, Entry};
use super::script::{Keeps, Script};
use super::sets::Sets;
use super::site::{Change, Site};
use crate::maze::{Cell, Dir, Grid, Maze, Pos};

/// A new maze, with every step that made it. [`record`](super::record) gives one.
#[derive(Debug)]
pub struct Recording {
    /// What was asked for.
    pub recipe: Recipe,
    /// The finished maze.
    pub maze: Arc<Maze>,
    pub(crate) has_loops: bool,
    pub(super) entries: Vec<Entry>,
}

/// One step of a generator.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Move {
    pub deed: Deed,
    pub cell: Cell,
    pub dir: Option<Dir>,
}

impl Move {
    fn of(&Entry { deed, cell, dir, .. }: &Entry) -> Option<Move> {
        Some(Move { deed: deed?, cell, dir })
    }
}

/// A [`Recording`], stopped between two steps.
#[derive(Debug, Clone)]
pub struct Making {
    pub(crate) recording: Arc<Recording>,
    site: Site,
    /// How many entries have been applied to the site.
    played: usize,
}

impl Making {
    /// At step 0.
    pub(crate) fn new(recording: Arc<Recording>) -> Making {
        Making { site: Site::new(&recording.recipe), recording, played: 0 }
    }

    /// Takes one step. Gives whether there was one.
    pub(crate) fn forward(&mut self) -> bool {
        for entry in &self.recording.entries[self.played..] {
            self.site.apply(entry.change, entry.cell);
            self.played += 1;
            if entry.deed.is_some() {
                return true;
            }
        }
        false
    }

    /// Takes back the latest step.
    pub(crate) fn back(&mut self) {
        let first = self.first_of_latest();
        for entry in self.recording.entries[first..self.played].iter().rev() {
            self.site.undo(entry.change, entry.cell);
        }
        self.played = first;
    }

    fn first_of_latest(&self) -> usize {
        let earlier = &self.recording.entries[..self.played.saturating_sub(1)];
        earlier.iter().rposition(|entry| entry.deed.is_some()).map_or(0, |last| last + 1)
    }

    /// The step that made the present state; `None` at step 0.
    #[inline]
    pub(crate) fn latest(&self) -> Option<Move> {
        Move::of(&self.recording.entries[self.played.checked_sub(1)?])
    }

    #[inline]
    pub(crate) fn is_on(&self, deed: Deed) -> bool {
        self.latest().is_some_and(|latest| latest.deed == deed)
    }

    /// The steps still to come.
    pub(crate) fn coming(&self) -> impl Iterator<Item = Move> + '_ {
        self.recording.entries[self.played..].iter().filter_map(Move::of)
    }

    /// The cells at which the latest step made this `change`.
    pub(crate) fn changed(&self, change: Change) -> impl Iterator<Item = Cell> + '_ {
        let entries = self.recording.entries[self.first_of_latest()..self.played].iter();
        entries.filter(move |entry| entry.change == change).map(|entry| entry.cell)
    }

    pub(crate) fn script(&self) -> &'static Script {
        self.recording.recipe.algorithm.script()
    }

    /// What the generator keeps in mind now. That is nothing, once only the last touches are left.
    #[inline]
    pub(crate) fn keeps(&self) -> Keeps {
        let is_over = [Deed::Loop, Deed::Widen, Deed::Finish].into_iter().any(|deed| self.is_on(deed));
        if is_over { Keeps::Nothing } else { self.script().keeps }
    }

    /// The walls as they are now.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.site.grid
    }

    /// The rooms of a stack or a frontier, the posts of a walk, or two corners for each chamber.
    #[doc(hidden)]
    pub fn list(&self) -> &[Cell] {
        &self.site.list
    }

    /// Where a room or a post is in the [`list`](Self::list).
    #[inline]
    pub(crate) fn place(&self, cell: Cell) -> Option<usize> {
        self.site.place(cell)
    }

    /// The top left and bottom right room of each chamber, from the one that is being worked on.
    pub(crate) fn chambers(&self) -> impl ExactSizeIterator<Item = [Pos; 2]> + '_ {
        self.site.list.as_chunks().0.iter().rev().map(|corners| corners.map(|cell| self.grid().pos(cell)))
    }

    pub(crate) fn sets(&self) -> &Sets {
        &self.site.sets
    }

    /// The direction from one room or post to another that is next to it.
    pub(crate) fn dir_between(&self, from: Cell, to: Cell) -> Option<Dir> {
        let grid = self.grid();
        Dir::ALL.into_iter().find(|&dir| grid.neighbour(grid.neighbour(from, dir), dir) == to)
    }

    /// The directions in which the room beside `room` is still solid.
    pub(crate) fn ways_on(&self, room: Cell) -> Vec<Dir> {
        let (grid, from) = (self.grid(), self.grid().pos(room));
        let is_solid = |dir: &Dir| {
            let (down, right) = dir.delta();
            let next = Pos::new(from.row.wrapping_add_signed(2 * down), from.col.wrapping_add_signed(2 * right));
            next.row < odd(grid.rows()) && next.col < odd(grid.cols()) && !grid.is_open(grid.cell(next))
        };
        Dir::ALL.into_iter().filter(is_solid).collect()
    }

    /// The memory that a copy takes.
    pub(crate) fn bytes(&self) -> usize {
        self.site.bytes()
    }
}
