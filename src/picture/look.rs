//! The parts of a cell's appearance, from the bottom up: background, lines, marker and label.

use std::fmt;

use crate::count::Share;
use crate::maze::{Dir, DirSet};

/// What fills a cell.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Background {
    /// A wall.
    Wall,
    /// Plain floor.
    Floor,
    /// It has a mark that stays.
    Marked,
    /// It is in the queue.
    Waiting,
    /// The search has just backtracked from it; from 0, the freshest, to [`Background::FADES`] - 1.
    Trail(u8),
    /// It has just been pruned.
    Pruned,
    /// No goal can be reached from it.
    Trapped,
    /// It is on the best path.
    Route,
    /// Its mark has just been overwritten.
    Overwritten,
    /// The share of all solutions that pass through it.
    Heat(Share),
}

impl Background {
    /// The stages in which the trail fades.
    pub const FADES: u8 = 6;
}

/// What a line stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    /// The current path.
    Path,
    /// The current path, just reported as a solution.
    Solution,
    /// The part of the path that leads to a selected frame.
    Selected,
    /// The best or the shortest path.
    Route,
}

/// What stands on a cell. A marker covers the lines.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Marker {
    /// The start.
    Start,
    /// A goal.
    Goal,
    /// The head of the search, with the move that brought it there.
    Head(Option<Dir>),
    /// The head, on a goal.
    HeadOnGoal,
    /// The cell at which another program went wrong.
    Fault,
}

/// A number written on a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Label {
    /// Its mark.
    Depth(u32),
    /// The share of all solutions that pass through it. Only all of them make 100, and only none 0.
    Percent(u8),
}

impl Label {
    /// The number.
    #[inline]
    pub fn number(self) -> u32 {
        match self {
            Label::Depth(depth) => depth,
            Label::Percent(percent) => percent.into(),
        }
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// Everything about how one cell looks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Look {
    /// What fills it.
    pub background: Background,
    /// The sides by which the best path's line leaves it. It is drawn in [`LineKind::Route`].
    pub route: Option<DirSet>,
    /// The current path's line, drawn over that.
    pub path: Option<(DirSet, LineKind)>,
    /// What stands on it.
    pub marker: Option<Marker>,
    /// What is written on it.
    pub label: Option<Label>,
}

impl Look {
    /// Nothing but background.
    pub const fn bare(background: Background) -> Look {
        Look { background, route: None, path: None, marker: None, label: None }
    }

    /// The line that is on top.
    #[inline]
    pub fn line(&self) -> Option<(DirSet, LineKind)> {
        self.path.or(self.route.map(|sides| (sides, LineKind::Route)))
    }
}
