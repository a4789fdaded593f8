//! The settings for a new maze, and what can be wrong with them.

use std::fmt;
use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;

use crate::maze::{Grid, MAX_CELLS, SizeError};
use crate::progress::Cancelled;
use crate::text::{count, tr};

/// The most cells whose making is recorded. A recording takes about 10 bytes for each, and Wilson's about 30.
const MOST_RECORDED: usize = 20_000_000;

/// A way to make a maze. The first six make a perfect one, with one path between any two cells. The last three
/// make a blank one, to draw on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Algorithm {
    /// A depth-first walk: long winding corridors and few forks.
    #[default]
    #[value(help = "help-algorithm-backtracker")]
    Backtracker,
    /// Growth from one room: many short dead ends.
    #[value(help = "help-algorithm-prim")]
    Prim,
    /// Walls opened in random order: an even texture.
    #[value(help = "help-algorithm-kruskal")]
    Kruskal,
    /// Loop-erased random walks: every perfect maze is as likely as any other.
    #[value(help = "help-algorithm-wilson")]
    Wilson,
    /// Chambers split again and again: long straight walls.
    #[value(help = "help-algorithm-division")]
    Division,
    /// Each room opens up or left: a strong diagonal grain.
    #[value(help = "help-algorithm-binary-tree")]
    BinaryTree,
    /// Walls on 30% of the cells, at random, that leave a solution.
    #[value(help = "help-algorithm-scatter")]
    Scatter,
    /// Nothing but floor.
    #[value(help = "help-algorithm-open")]
    Open,
    /// Nothing but wall, except for the start and the goal.
    #[value(help = "help-algorithm-solid")]
    Solid,
    /// Rooms with no door between them.
    #[value(help = "help-algorithm-rooms")]
    Rooms,
}

impl Algorithm {
    /// Every algorithm that is not [blank](Self::is_blank), the default first.
    #[doc(hidden)]
    pub const ALL: [Algorithm; 7] =
        [Self::Backtracker, Self::Prim, Self::Kruskal, Self::Wilson, Self::Division, Self::BinaryTree, Self::Scatter];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        ["backtracker", "prim", "kruskal", "wilson", "division", "binary-tree", "scatter", "open", "solid", "rooms"]
            [self as usize]
    }

    /// Whether its maze is left for a person to draw.
    pub fn is_blank(self) -> bool {
        matches!(self, Self::Open | Self::Solid | Self::Rooms)
    }

    /// Whether it works on rooms and posts, and not on single cells.
    pub(crate) fn has_rooms(self) -> bool {
        !matches!(self, Self::Scatter | Self::Open | Self::Solid)
    }
}

/// Everything that decides a new maze.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Recipe {
    /// How it is made.
    pub algorithm: Algorithm,
    /// Its rows of cells, walls included.
    pub rows: usize,
    /// Its columns of cells, walls included.
    pub cols: usize,
    /// The share of its inner walls that are opened afterwards, from 0 to 1.
    pub loops: f64,
    /// The seed of its random choices.
    pub seed: u64,
}

impl Recipe {
    /// Whether a maze can be made from it. This takes no time, whatever the size.
    pub fn check(&self) -> Result<(), Error> {
        Grid::check_size(self.rows, self.cols)?;
        match self.algorithm {
            _ if !(0.0..=1.0).contains(&self.loops) => Err(Error::Loops(self.loops)),
            blank if blank.is_blank() && self.loops > 0.0 => Err(Error::Blank(blank)),
            algorithm if algorithm.has_rooms() && self.rows.min(self.cols) < 3 => Err(Error::NoRooms(self.size())),
            _ if self.rows * self.cols < 2 => Err(Error::OneCell),
            _ => Ok(()),
        }
    }

    /// Whether its making can be [recorded](super::record). This takes no time either.
    pub(crate) fn check_for_recording(&self) -> Result<(), Error> {
        self.check()?;
        match self.algorithm {
            blank if blank.is_blank() => Err(Error::Blank(blank)),
            _ if self.rows * self.cols > MOST_RECORDED => Err(Error::TooLargeToRecord(self.size())),
            _ => Ok(()),
        }
    }

    pub(crate) fn size(&self) -> Size {
        Size { rows: self.rows, cols: self.cols }
    }
}

/// Why no maze was made.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Error {
    /// Text that is not a [`Size`].
    #[error("{}", tr!("generate-bad-size"))]
    NotASize,
    /// A number in the size is too large for a `usize`.
    #[error("{}", tr!("generate-overflow", limit = count(MAX_CELLS)))]
    Overflow,
    /// No grid can have the size.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The size leaves nothing inside the border.
    #[error("{}", tr!("generate-no-rooms", size = .0))]
    NoRooms(Size),
    /// The size is 1×1.
    #[error("{}", tr!("generate-one-cell"))]
    OneCell,
    /// The share of loops is not from 0 to 1.
    #[error("{}", tr!("generate-bad-loops", share = .0))]
    Loops(f64),
    /// A [blank](Algorithm::is_blank) maze was to have loops, or to be recorded.
    #[error("{}", tr!("generate-blank", algorithm = .0.name()))]
    Blank(Algorithm),
    /// The maze has too many cells for its making to be recorded.
    #[error("{}", tr!("generate-too-large-to-watch", size = .0, limit = count(MOST_RECORDED)))]
    TooLargeToRecord(Size),
    /// The [`Progress`](crate::progress::Progress) was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// Rows and columns that a grid may have, written `21x41`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    /// The first number.
    pub rows: usize,
    /// The second number.
    pub cols: usize,
}

impl Size {
    /// Whether either number is even.
    pub(crate) fn is_even(self) -> bool {
        self.rows.is_multiple_of(2) || self.cols.is_multiple_of(2)
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Size, Error> {
        let (rows, cols) = text.split_once(['x', 'X', '×', '*']).ok_or(Error::NotASize)?;
        let number = |text: &str| {
            text.trim().parse().map_err(|error: ParseIntError| match error.kind() {
                IntErrorKind::PosOverflow => Error::Overflow,
                _ => Error::NotASize,
            })
        };
        let size = Size { rows: number(rows)?, cols: number(cols)? };
        Grid::check_size(size.rows, size.cols)?;
        Ok(size)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}
