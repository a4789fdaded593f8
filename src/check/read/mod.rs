//! Turns the text of an answer into [`Item`]s, as it arrives. Nothing here knows whether a path is legal.
//!
//! The `reader` passes each of its `lines` to `rows`, which keeps those of a grid, and passes the others to `prose`. There
//! `tokens` cuts a line into cells, numbers and words, and `words` says what each known word is about. The grammar, with
//! the file that reads each part:
//!
//! ```text
//! answer   = { grid | line }                                               rows
//! grid     = as many rows as the maze has, each with as many symbols       grid
//! line     = crash | event | runs and numbers | remark | other text        prose, line
//! crash    = the first words of a known crash message                      crash
//! event    = [tag] ("push" | "pop") [cell]  |  a line of `trace`           events
//! run      = [label] cell { link cell }  |  [label] move { link move }     runs
//! path     = a run, and the runs on the next lines that go on from it      join
//! number   = [label] NUMBER [unit], where those say "length" or "paths"    numbers
//! remark   = nothing but known words, which say "no path" or "a path"      remarks
//! lack     = label, and then nothing, an empty list or an address          lack
//! ```
//!
//! Other text is skipped, unless it looks like part of an answer. Then it is [`Item::Unread`].

mod crash;
mod cut;
mod events;
mod grid;
mod join;
mod lack;
mod line;
mod lines;
mod numbers;
mod prose;
mod reader;
mod remarks;
mod rows;
mod runs;
mod tokens;
mod words;

use std::collections::VecDeque;

pub use crash::Crash;
pub use events::Event;
pub use grid::Grid;
pub use lack::Lack;
pub use numbers::{Measure, Stated};
pub use reader::{Next, Reader};
pub use remarks::Remark;
pub use runs::Spelling;
pub use words::{Role, Sense};

/// Two numbers as they were printed, or a move as its change of row and of column.
pub type Pair = [i32; 2];

/// One thing that an answer says.
#[derive(Debug, Clone)]
pub enum Item {
    Path(Printed),
    Grid(Grid),
    Event(Event),
    Number(Stated),
    Remark(Quote, Remark),
    Crash(Quote, Crash),
    /// Of the places that may lack a path, the one that says most. It comes last.
    Lack(Quote, Lack),
    /// A line that looks like part of an answer, and fits no rule.
    Unread(Quote),
}

impl Item {
    pub fn path(&self) -> Option<&Printed> {
        if let Item::Path(path) = self { Some(path) } else { None }
    }

    pub fn event(&self) -> Option<Event> {
        if let Item::Event(event) = self { Some(*event) } else { None }
    }
}

/// What has been read so far.
#[derive(Debug, Clone, Default)]
pub struct Output {
    /// The items that have not been taken yet.
    items: VecDeque<Item>,
    /// How many lines held only other text.
    pub skipped: u64,
    /// The first of those lines, or of a grid.
    pub first_skipped: Option<Quote>,
    /// The first line with bytes that did not decode.
    pub undecoded: Option<Quote>,
}

/// A line of the answer, for a message.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Quote {
    /// Counted from 1.
    pub line: u32,
    /// Its beginning, with no control characters.
    pub text: String,
}

impl Quote {
    pub(super) fn new(line: u32, text: &str) -> Quote {
        let text = text.trim();
        let head = &text[..text.floor_char_boundary(120)];
        let rest = if head.len() < text.len() { "..." } else { "" };
        Quote { line, text: crate::text::printable(&head.replace('\t', " ")) + rest }
    }
}

/// How surely the words around some cells or moves call them a path.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    #[default]
    Path,
    /// A story such as `Move down`, which may include the dead ends.
    Story,
    /// A log such as `Trying (1,0)`, which may include anything.
    Log,
}

/// A path as it was printed.
#[derive(Debug, Clone, Default)]
pub struct Printed {
    pub steps: Vec<Pair>,
    pub spelling: Spelling,
    pub line: u32,
    /// Each later line, after the index of its first step.
    pub later_lines: Vec<(usize, u32)>,
    pub role: Option<Role>,
    /// Whether the words that give it that role may be a title, or may mean something else.
    pub is_vague: bool,
    pub standing: Standing,
    /// Whether it has one step on each line, and no words call it a path.
    pub is_bare_column: bool,
    /// Whether its label, or a heading right above it, calls it a path or a result.
    pub is_named: bool,
    /// Whether its label says where it begins, as in `Path from (1,0)`.
    pub has_own_start: bool,
    /// Whether it is inside brackets on its line, as when a program prints a whole list at once.
    pub is_bracketed: bool,
}

impl Printed {
    /// Its first steps, for a message.
    pub fn quote(&self) -> Quote {
        let cells = self.steps.iter().take(20).filter(|_| self.spelling != Spelling::Moves);
        let moves = self.steps.iter().take(60).filter(|_| self.spelling == Spelling::Moves);
        let origin = super::Point { row: 0, col: 0 };
        let moves = moves.filter_map(|&delta| Some(origin.dir_to(origin.moved(delta))?.name().to_owned()));
        Quote::new(self.line, &cells.map(|[a, b]| format!("({a},{b})")).chain(moves).collect::<Vec<_>>().join(" "))
    }

    /// The line of the step at `index`.
    pub fn line_of(&self, index: usize) -> u32 {
        let later = self.later_lines.partition_point(|&(first, _)| first <= index);
        later.checked_sub(1).map_or(self.line, |at| self.later_lines[at].1)
    }
}
