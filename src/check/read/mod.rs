//! From what a program printed to paths and events. Nothing here judges.

mod cells;
mod events;
mod label;
mod letters;
mod lines;
mod paths;
mod printed;
mod remarks;
mod table;

pub(super) use events::{Event, Trace};
pub(super) use lines::tidy;
pub(super) use paths::{Paths, Spelling};
pub(super) use printed::Printed;
pub(super) use remarks::{Crash, Remarks};

/// How surely some text is meant as a path. Only the surest kind that an answer holds is read, so that
/// `Trying (1,0)` is chatter beside real paths and a path where there is nothing else.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    /// Could be nothing else.
    Firm,
    /// A table of marks.
    Table,
    /// One cell on each line, bare or among words.
    Loose,
    /// Could as well be a word, or a log of the cells tried.
    Doubtful,
}
