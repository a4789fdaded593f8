//! The flags that must be known before a grid is looked for.

use std::fmt;
use std::str::FromStr;

use super::Encoding;
use crate::maze::Moves;
use crate::text::tr;

/// Which text of a file is read, and what its footer could have said.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Scope {
    /// The lines that hold the maze. With `None` they are worked out.
    pub lines: Option<Lines>,
    /// How the file's bytes become text.
    pub encoding: Encoding,
    /// Whether the digits 1 to 9 are costs, even if the file does not say so.
    pub has_costs: bool,
    /// The moves, whatever the file says.
    pub moves: Option<Moves>,
}

impl fmt::Display for Scope {
    /// As the flags that give it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.lines.map(|lines| format!("--lines {lines}"));
        let encoding = self.encoding.label().map(|label| format!("--encoding {label}"));
        let (costs, moves) =
            (self.has_costs.then(|| "--costs".into()), self.moves.map(|moves| format!("--moves {moves}")));
        f.write_str(&[lines, encoding, costs, moves].into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}

/// Some lines of a file, counted from 1, as in `3..12`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lines {
    pub(super) first: usize,
    /// It is included.
    pub(super) last: usize,
}

impl FromStr for Lines {
    type Err = String;

    fn from_str(text: &str) -> Result<Lines, String> {
        let numbers = text.split_once("..").and_then(|(first, last)| first.parse().ok().zip(last.parse().ok()));
        let lines = numbers.map(|(first, last)| Lines { first, last });
        lines.filter(|lines| (1..=lines.last).contains(&lines.first)).ok_or_else(|| tr!("read-bad-lines"))
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.first, self.last)
    }
}
