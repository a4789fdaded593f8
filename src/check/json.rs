//! A report for a grader. Cells are `[row,col]` from 0, whatever the answer's notation.

use std::io::{self, Write};

use serde::Serialize;

use super::{Expect, Flaw, Form, Report};
use crate::maze::{Coords, Dir, Maze};

type Path = Vec<[usize; 2]>;

#[derive(Serialize)]
struct Document {
    right: bool,
    verdict: String,
    expect: Expect,
    form: Form,
    paths: u64,
    solutions: u64,
    skipped_lines: u64,
    orders: Option<Vec<String>>,
    faults: Vec<Fault>,
    missing: Option<Missing>,
    shortest_moves: Option<usize>,
    shortest: Option<Path>,
    cause: Option<Cause>,
}

#[derive(Serialize)]
struct Fault {
    line: u32,
    path: Option<u64>,
    kind: &'static str,
    cell: Option<[i32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    longer_by: Option<usize>,
    message: String,
}

/// Numbers that can outgrow a JSON reader's integers are strings.
#[derive(Serialize)]
struct Missing {
    count: Option<String>,
    total: Option<String>,
    unchecked: Option<String>,
    first: Vec<Path>,
}

#[derive(Serialize)]
struct Cause {
    kind: &'static str,
    message: String,
}

impl Report {
    /// Writes the report as one line of JSON.
    pub fn write_json(&self, maze: &Maze, out: &mut impl Write) -> io::Result<()> {
        let path = |moves: &[Dir]| maze.walk(moves).map(|cell| maze.pos(cell)).map(|pos| [pos.row, pos.col]).collect();
        let fault = |fault: &super::Fault| Fault {
            line: fault.line,
            path: fault.path,
            kind: fault.flaw.name(),
            cell: fault.at.map(|at| [at.row, at.col]),
            longer_by: if let Flaw::Longer { moves, shortest } = fault.flaw { Some(moves - shortest) } else { None },
            message: fault.describe(Coords::default()),
        };
        let missing = |missing: &super::Missing| Missing {
            count: missing.count().map(|count| count.to_string()),
            total: missing.total.as_ref().ok().map(ToString::to_string),
            unchecked: missing.total.as_ref().err().map(ToString::to_string),
            first: missing.examples.iter().map(|(_, moves)| path(moves)).collect(),
        };
        let document = Document {
            right: self.is_right(),
            verdict: self.verdict(),
            expect: self.expect,
            form: self.form,
            paths: self.paths,
            solutions: self.solutions,
            skipped_lines: self.skipped,
            orders: (self.orders.len() < 24).then(|| self.orders.iter().map(ToString::to_string).collect()),
            faults: self.faults.iter().map(fault).collect(),
            missing: self.missing.as_ref().map(missing),
            shortest_moves: self.shortest.as_ref().map(Vec::len),
            shortest: self.shortest.as_deref().filter(|_| self.expect == Expect::Shortest).map(path),
            cause: self.cause.map(|cause| Cause { kind: cause.name(), message: cause.to_string() }),
        };
        serde_json::to_writer(&mut *out, &document)?;
        writeln!(out)
    }
}
