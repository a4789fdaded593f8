//! The third verdict: cannot tell.

use crate::check::Quote;
use crate::maze::{Coords, Moves};
use crate::progress::Cancelled;
use crate::text::{foreign, tr};

/// Why an answer is called neither right nor wrong.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// It holds no text.
    #[error("{}", tr!("check-empty"))]
    Empty,
    /// It holds nothing that answers the maze. This is its first line.
    #[error("{}", tr!("check-unreadable", line = .0.line, text = .0.text))]
    Unreadable(Quote),
    /// A line could change the verdict.
    #[error("{}", tr!("check-unclear", line = .0.line, text = .0.text, reason = tr!(.1.id())))]
    Unclear(Quote, Doubt),
    /// It is right only in a notation that nothing supports.
    #[error("{}", tr!("check-only-in-notation", advice = super::cause::notation(*.fits, *.given)))]
    Notation {
        /// The notation in which it is right.
        fits: Coords,
        /// The one that the user gave.
        given: Coords,
    },
    /// It is right only with other moves.
    #[error("{}", tr!("check-only-with-moves", moves = .0.name()))]
    Moves(Moves),
    /// It could not be read to its end.
    #[error("{0}")]
    Io(String),
    /// The [`Progress`](crate::progress::Progress) was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Error {
        Error::Io(foreign::translated(&error.to_string(), foreign::SYSTEM))
    }
}

/// What is unclear about a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    /// It looks like part of an answer, and fits no rule.
    Unread,
    /// Some of its bytes are not text in the encoding.
    Undecoded,
    /// It is a log of the search, and the answer has no path.
    Log,
    /// It lists the cells that were visited, or is a path that keeps its dead ends.
    Visits,
    /// Its cells are near neither end of the maze, or its label gives it another start.
    Elsewhere,
    /// It may say that there is no solution.
    Denial,
    /// It states a number that may measure something else.
    Number,
    /// It states steps that are not those of the path, and may be those of the search.
    Steps,
    /// It states a length that is not the least, and the answer has no path.
    Unprinted,
    /// It announces a path, and the answer has none.
    NoPath,
    /// The words before it may claim that it is the shortest or the longest, which it is not.
    Claim,
    /// It states a total, and the count is out of reach.
    Uncounted,
    /// It begins a drawing whose marks are not one path.
    Marks,
    /// It begins a drawing with other walls.
    OtherMaze,
}

impl Doubt {
    fn id(self) -> &'static str {
        match self {
            Doubt::Unread => "check-doubt-unread",
            Doubt::Undecoded => "check-doubt-undecoded",
            Doubt::Log => "check-doubt-log",
            Doubt::Visits => "check-doubt-visits",
            Doubt::Elsewhere => "check-doubt-other-ends",
            Doubt::Denial => "check-doubt-denial",
            Doubt::Number => "check-doubt-number",
            Doubt::Steps => "check-doubt-steps",
            Doubt::Unprinted => "check-doubt-unprinted",
            Doubt::NoPath => "check-doubt-no-path",
            Doubt::Claim => "check-doubt-claim",
            Doubt::Uncounted => "check-doubt-uncounted",
            Doubt::Marks => "check-doubt-marks",
            Doubt::OtherMaze => "check-doubt-other-maze",
        }
    }
}
