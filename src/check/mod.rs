//! Judging another program's answer, and testing the program on many mazes.
//!
//! An *answer* is the text that the program printed. `read` turns it into items, and `judge` holds each against the
//! maze. If the answer is wrong, `diagnose` looks for the mistake in the program. The `verdict` is a [`Report`],
//! which is right or wrong, or an [`Error`], which is "cannot tell". `examine` leads an answer through these steps.
//! docs/checking.md says what is read and reported.
//!
//! ```
//! use maze_tui::check::{Expect, Flaw, check};
//! use maze_tui::maze::Maze;
//!
//! let (room, answer) = (Maze::room(2, 2)?, "Path 1: DR\nPath 2: DR");
//! let report = check(&room, answer, Expect::All, <_>::default(), <_>::default(), &<_>::default())?;
//! assert_eq!(report.faults[0].flaw, Flaw::Duplicate { first: 1 });
//! assert_eq!(report.missing.and_then(|missing| missing.count()), Some(1u32.into()));
//! # anyhow::Ok(())
//! ```

mod diagnose;
mod examine;
mod judge;
mod notation;
mod point;
mod read;
mod replay;
pub(crate) mod trials;
mod verdict;

use std::io::Read;

pub(crate) use judge::Totals;
pub use point::Point;
pub use read::Quote;
#[doc(hidden)]
pub use replay::{Ending, Replay, replay_stream};
pub use verdict::{Cause, Doubt, Error, Fault, Flaw, Form, Missing, Report, Size};
pub(crate) use verdict::{JsonReport, cells_of};

use crate::count::Budget;
use crate::format::Encoding;
use crate::maze::{Coords, Maze};
use crate::progress::Progress;

/// What an answer should hold.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Expect {
    /// One or more solutions.
    #[default]
    #[value(help = "help-expect-any")]
    Any,
    /// A solution with the fewest moves, or the least cost.
    #[value(help = "help-expect-shortest")]
    Shortest,
    /// Every solution, once each, in any order.
    #[value(help = "help-expect-all")]
    All,
}

impl Expect {
    /// The flag that asks for it.
    pub(crate) fn flag(self) -> String {
        format!("--expect {}", clap::ValueEnum::to_possible_value(&self).expect("no value is hidden").get_name())
    }
}

/// What a printed length counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    /// The moves of the path.
    #[value(help = "help-length-moves")]
    Moves,
    /// Its cells, which are one more.
    #[value(help = "help-length-cells")]
    Cells,
}

/// The terms on which an answer is judged.
#[derive(Debug, Clone, Default)]
pub struct Terms {
    /// What it should hold.
    pub expect: Expect,
    /// The notation that the user gave.
    pub coords: Coords,
    /// The notation in which the maze's file states its ends.
    pub file_coords: Coords,
    /// The symbols of floor in the maze's file. In a drawing they are no marks.
    pub floor: Vec<String>,
    /// What a length counts. With `None`, either will do.
    pub unit: Option<Unit>,
    /// How the bytes of the answer become text.
    pub encoding: Encoding,
    /// The limit on counting the solutions.
    pub budget: Budget,
    /// Whether a right answer of the same program has shown that `coords` is its notation, and that it reads this
    /// kind of maze.
    pub is_settled: bool,
}

/// Judges what a program printed. `coords` is its notation, and `budget` limits the counting of missing solutions.
pub fn check(
    maze: &Maze,
    answer: &str,
    expect: Expect,
    coords: Coords,
    budget: Budget,
    progress: &Progress,
) -> Result<Report, Error> {
    check_stream(maze, answer.as_bytes(), &Terms { expect, coords, budget, ..Terms::default() }, progress)
}

/// Judges an answer as it arrives. Soon after a fault it stops reading, so the answer need not end.
///
/// An `answer` that gives [`WouldBlock`](std::io::ErrorKind::WouldBlock) has paused. It is read on only if it may still
/// be right.
pub fn check_stream(maze: &Maze, answer: impl Read, terms: &Terms, progress: &Progress) -> Result<Report, Error> {
    check_with(maze, answer, terms, &Totals::default(), progress)
}

/// As [`check_stream`], for one of many answers that share the `totals` of their maze.
pub(crate) fn check_with(
    maze: &Maze,
    answer: impl Read,
    terms: &Terms,
    totals: &Totals,
    progress: &Progress,
) -> Result<Report, Error> {
    Ok(examine::examine(maze, answer, terms, totals, false, progress)?.0)
}
