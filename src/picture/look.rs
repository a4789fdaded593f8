//! The parts of a cell's appearance, from the bottom up: background, lines, marker, label and sign.

use super::{Label, ThinWall};
use crate::count::Share;
use crate::maze::{Dir, DirSet, Terrain};

/// It stands before what a cell costs to enter, so that the digit cannot be taken for a mark.
pub const TERRAIN_SIGN: char = '~';

/// What fills a cell.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Background {
    /// A wall.
    Wall,
    /// A wall that is drawn as thin lines on the floor.
    ThinWall(ThinWall),
    /// Plain floor.
    Floor,
    /// It has a mark that stays. The shade, below [`Background::SHADES`], changes with its depth, so that a wave shows.
    Marked(u8),
    /// It has a mark from a second wave, which began at the goals.
    MarkedFromGoal,
    /// It is in the queue.
    Waiting,
    /// No goal can be reached from it.
    Trapped,
    /// No moves lead to it from the start.
    Unreachable,
    /// Its mark has just been overwritten.
    Overwritten,
    /// The share of all solutions that pass through it.
    Heat(Share),
    /// It is in a set of connected rooms, whose hue is this, below [`Background::HUES`].
    Set(u8),
}

impl Background {
    /// The number of shades that a mark can have.
    pub const SHADES: u8 = 8;
    /// The number of hues that a set can have.
    pub const HUES: u8 = 18;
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
    /// The head of the search.
    Head,
    /// The head, on a goal.
    HeadOnGoal,
    /// The cell at which another program went wrong.
    Fault,
}

/// What the search makes of a cell. A direction is that of the move into the cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    /// The search goes here next.
    Next(Dir),
    /// An open way from the head, whose turn comes later.
    Later(Dir),
    /// A way that the search may not take.
    Refused(Dir),
    /// A way from the head that the search has taken and come back from. The cell has kept its mark.
    Tried(Dir),
    /// The search has come back from here, and has removed the mark.
    Freed,
    /// A queue solver reached the cell by this move.
    ReachedBy(Dir),
    /// A wall will be built through here.
    Post,
}

impl Sign {
    /// Whether it helps to tell the search's next move.
    pub(crate) fn foretells(self) -> bool {
        matches!(self, Sign::Next(_) | Sign::Later(_) | Sign::Refused(_))
    }

    /// Its character.
    #[inline]
    pub fn glyph(self) -> char {
        match self {
            Sign::Next(dir) => ['▲', '▼', '◀', '▶', '◤', '◢', '◥', '◣'][dir as usize],
            Sign::Later(_) => '?',
            Sign::Refused(_) => '×',
            Sign::Tried(Dir::Up | Dir::Down) => '↕',
            Sign::Tried(_) => '↔',
            Sign::Freed => '◌',
            Sign::Post => '+',
            Sign::ReachedBy(dir) => ['↑', '↓', '←', '→', '↖', '↘', '↗', '↙'][dir as usize],
        }
    }

    /// For a way, the side of its cell at which it is drawn: the side that touches the cell from which it leads.
    #[inline]
    pub fn side(self) -> Option<Dir> {
        match self {
            Sign::Next(dir) | Sign::Later(dir) | Sign::Refused(dir) | Sign::Tried(dir) => Some(dir.opposite()),
            Sign::Freed | Sign::ReachedBy(_) | Sign::Post => None,
        }
    }
}

/// Everything about how one cell looks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Look {
    /// What fills it.
    pub background: Background,
    /// What it costs to enter. That tints the background.
    pub terrain: Terrain,
    /// The sides by which the best path's line leaves it. It is drawn in [`LineKind::Route`].
    pub route: Option<DirSet>,
    /// The current path's line, drawn over that.
    pub path: Option<(DirSet, LineKind)>,
    /// What stands on it.
    pub marker: Option<Marker>,
    /// What is written on it.
    pub label: Option<Label>,
    /// Whether the latest event is about it. The sentence then names its label, so no sign should hide that.
    pub is_spoken_of: bool,
    /// What the search makes of it.
    pub sign: Option<Sign>,
    /// The ways from it that were refused because they lead off the maze.
    pub refused_edges: DirSet,
}

impl Look {
    /// Nothing but background.
    pub const fn bare(background: Background) -> Look {
        let (terrain, refused_edges) = (Terrain::PLAIN, DirSet::from_bits(0));
        Look {
            background,
            terrain,
            route: None,
            path: None,
            marker: None,
            label: None,
            is_spoken_of: false,
            sign: None,
            refused_edges,
        }
    }

    /// Its lines, the lower one first.
    #[inline]
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = (DirSet, LineKind)> + use<> {
        self.route.map(|sides| (sides, LineKind::Route)).into_iter().chain(self.path)
    }

    /// Whether anything is written on it.
    #[inline]
    pub fn has_writing(&self) -> bool {
        self.marker.is_some() || self.label.is_some() || self.sign.is_some() || self.terrain != Terrain::PLAIN
    }

    /// The line that is on top.
    #[inline]
    pub fn line(&self) -> Option<(DirSet, LineKind)> {
        self.path.or(self.route.map(|sides| (sides, LineKind::Route)))
    }
}
