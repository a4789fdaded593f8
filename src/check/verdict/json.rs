//! A report for a grader. Cells are `[row,col]` from 0, whatever the answer's notation.

use serde::Serialize;

use super::{Fault, Flaw, Form, Missing, Report};
use crate::check::{Expect, Unit};
use crate::maze::{Coords, Dir, Maze};

type Path = Vec<[usize; 2]>;

#[derive(Serialize)]
pub(crate) struct JsonReport {
    right: bool,
    verdict: String,
    expect: Expect,
    form: Form,
    paths: u64,
    solutions: u64,
    skipped_lines: u64,
    orders: Option<Vec<String>>,
    faults: Vec<JsonFault>,
    missing: Option<JsonMissing>,
    shortest_moves: Option<usize>,
    shortest: Option<Path>,
    cause: Option<JsonCause>,
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<JsonNotation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<Unit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    right_with_moves: Option<&'static str>,
}

#[derive(Serialize)]
struct JsonNotation {
    xy: bool,
    one_based: bool,
}

#[derive(Serialize)]
struct JsonFault {
    line: u32,
    path: Option<u64>,
    kind: &'static str,
    cell: Option<[i32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    longer_by: Option<usize>,
    message: String,
}

/// The counts are strings, because they can be too large for a JSON number.
#[derive(Serialize)]
struct JsonMissing {
    count: Option<String>,
    total: Option<String>,
    unchecked: Option<String>,
    first: Vec<Path>,
}

#[derive(Serialize)]
struct JsonCause {
    kind: &'static str,
    message: String,
    mistakes: Vec<&'static str>,
    commands: Vec<String>,
}

impl Report {
    /// The report for a grader. `file` is as for [`lines`](Self::lines).
    pub(crate) fn json(&self, maze: &Maze, file: &str) -> JsonReport {
        let path = |moves: &[Dir]| maze.walk(moves).map(|cell| maze.pos(cell)).map(|pos| [pos.row, pos.col]).collect();
        let fault = |fault: &Fault| JsonFault {
            line: fault.line,
            path: fault.path,
            kind: fault.flaw.name(),
            cell: fault.at.map(|at| [at.row, at.col]),
            longer_by: if let Flaw::Longer { moves, shortest } = fault.flaw { Some(moves - shortest) } else { None },
            message: fault.describe(Coords::default()),
        };
        let missing = |missing: &Missing| JsonMissing {
            count: missing.count().map(|count| count.to_string()),
            total: missing.total.as_ref().ok().map(ToString::to_string),
            unchecked: missing.total.as_ref().err().map(ToString::to_string),
            first: missing.examples.iter().map(|(_, moves)| path(moves)).collect(),
        };
        JsonReport {
            right: self.is_right(),
            verdict: self.verdict(),
            expect: self.expect,
            form: self.form,
            paths: self.paths,
            solutions: self.solutions,
            skipped_lines: self.skipped,
            orders: self.orders.as_ref().map(|orders| orders.iter().map(ToString::to_string).collect()),
            faults: self.faults.iter().map(fault).collect(),
            missing: self.missing.as_ref().map(missing),
            shortest_moves: self.shortest.as_ref().map(Vec::len),
            shortest: self.shortest.as_deref().filter(|_| self.expect == Expect::Shortest).map(path),
            cause: self.cause.map(|cause| JsonCause {
                kind: cause.name(),
                message: cause.to_string(),
                mistakes: self.mistakes.iter().filter_map(|config| Some(config.mistake?.name())).collect(),
                commands: self.commands(file).collect(),
            }),
            notation: (self.coords != Coords::default())
                .then_some(JsonNotation { xy: self.coords.xy, one_based: self.coords.one_based }),
            length: self.unit,
            right_with_moves: self.other_moves.map(|moves| moves.name()),
        }
    }
}
