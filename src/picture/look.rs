//! The parts of a cell's appearance, from the bottom up: ground, lines, piece and label.

use std::fmt;

use crate::count::Share;
use crate::maze::Dir;

/// What fills a cell.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ground {
    /// A wall.
    Wall,
    /// Floor with nothing to tell.
    Floor,
    /// It has a mark that stays.
    Marked,
    /// It is in the queue.
    Waiting,
    /// The search has just backtracked from it; from 0, the freshest, to [`Ground::FADES`] - 1.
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

impl Ground {
    /// The stages in which the trail fades.
    pub const FADES: u8 = 6;
}

/// The sides of a cell through which a line leaves it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Links(pub(super) u8);

impl Links {
    /// These and one more.
    #[inline]
    pub fn with(self, dir: Option<Dir>) -> Links {
        Links(self.0 | dir.map_or(0, |dir| 1 << dir as u8))
    }

    /// Whether the line leaves by this side.
    #[inline]
    pub fn has(self, dir: Dir) -> bool {
        self.0 >> dir as u8 & 1 == 1
    }

    /// A number below 16, with a bit for each side in the order of [`Dir::ALL`].
    pub fn bits(self) -> usize {
        usize::from(self.0)
    }
}

/// What a line stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    /// The current path.
    Path,
    /// The current path, just reported as a solution.
    Solution,
    /// The part of the path that leads to a selected frame.
    Lit,
    /// The best or the shortest path.
    Route,
}

/// What stands on a cell. A piece covers the lines.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Piece {
    /// The start.
    Start,
    /// A goal.
    Goal,
    /// The head of the search, with the move that brought it there.
    Head(Option<Dir>),
    /// The head, on a goal.
    Arrived,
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
    pub ground: Ground,
    /// The best path's line, drawn in [`Ink::Route`].
    pub route: Option<Links>,
    /// The current path's line, drawn over that.
    pub path: Option<(Links, Ink)>,
    /// What stands on it.
    pub piece: Option<Piece>,
    /// What is written on it.
    pub label: Option<Label>,
}

impl Look {
    /// Nothing but ground.
    pub const fn bare(ground: Ground) -> Look {
        Look { ground, route: None, path: None, piece: None, label: None }
    }

    /// The line that is on top.
    #[inline]
    pub fn line(&self) -> Option<(Links, Ink)> {
        self.path.or(self.route.map(|links| (links, Ink::Route)))
    }
}
