//! The verdict on an answer, and its text.

use std::io::{self, Write};

use super::{Cause, Expect, Fault, Flaw, Missing, alternatives};
use crate::maze::{Coords, Dir, Maze, Order};
use crate::text::{count, tr};

/// The most faults that the text lists. JSON has them all.
const LISTED: usize = 20;
/// If more direction orders than this fit a trace, the text does not mention them.
const LISTED_ORDERS: usize = 6;

/// What kind of answer it was.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    /// Paths, or the remark that there is none.
    Paths,
    /// The events of a search.
    Trace,
}

/// All that was found out about an answer.
#[derive(Debug, Clone, PartialEq)]
pub struct Report {
    /// What it was expected to hold.
    pub expect: Expect,
    /// What it held.
    pub form: Form,
    /// The paths printed, or a trace's arrivals at a goal before its first fault.
    pub paths: u64,
    /// How many of those are solutions, duplicates included.
    pub solutions: u64,
    /// The lines that held no path and no event.
    pub skipped: u64,
    /// The direction orders that fit: all 24 where nothing shows the order, and none where it varies.
    pub orders: Vec<Order>,
    /// The first fault of each path, or the first of a trace.
    pub faults: Vec<Fault>,
    /// What a list of every solution lacks.
    pub missing: Option<Missing>,
    /// A shortest solution of the maze, if it has any.
    pub shortest: Option<Vec<Dir>>,
    /// The mistake in the program, where the evidence points to one.
    pub cause: Option<Cause>,
}

impl Report {
    /// Whether the answer is all that was expected.
    pub fn is_right(&self) -> bool {
        self.faults.is_empty() && self.missing.is_none()
    }

    /// The first of the orders that fit, unless the answer shows nothing of its order.
    pub fn order(&self) -> Option<Order> {
        self.orders.first().copied().filter(|_| self.orders.len() < 24)
    }

    /// The verdict in one sentence.
    pub fn verdict(&self) -> String {
        if self.is_right() {
            return self.right_verdict();
        }
        let missing = self.missing.as_ref().filter(|_| !self.is_in_other_notation()).map(Missing::summary);
        match (self.fault_summary(), missing) {
            (Some(faults), Some(missing)) => tr!("check-wrong-twice", faults = faults, missing = missing),
            (faults, missing) => tr!("check-wrong", reason = faults.or(missing).unwrap_or_default()),
        }
    }

    fn right_verdict(&self) -> String {
        let Some(shortest) = &self.shortest else { return tr!("check-right-no-solution") };
        let id = match (self.form, self.expect) {
            (Form::Paths, Expect::Any) => "check-right-paths-any",
            (Form::Paths, Expect::Shortest) => "check-right-paths-shortest",
            (Form::Paths, Expect::All) => "check-right-paths-all",
            (Form::Trace, Expect::Any) => "check-right-trace-any",
            (Form::Trace, Expect::Shortest) => "check-right-trace-shortest",
            (Form::Trace, Expect::All) => "check-right-trace-all",
        };
        tr!(id, solutions = count(self.solutions), moves = count(shortest.len()), paths = count(self.paths))
    }

    fn fault_summary(&self) -> Option<String> {
        let first = self.faults.first()?;
        let faulty = self.faults.iter().filter(|fault| fault.path.is_some()).count();
        Some(match (self.form, faulty, self.paths) {
            (Form::Trace, ..) => tr!("check-summary-trace", line = first.line),
            (_, 0, _) if first.flaw == Flaw::Crash => tr!("check-summary-crash"),
            (_, 0, _) => tr!("check-summary-denial"),
            (_, 1, 1) => tr!("check-summary-only-path"),
            _ => tr!("check-summary-paths", faulty = count(faulty), paths = count(self.paths)),
        })
    }

    /// Whether the answer was read in the wrong notation. A list of its faults would then only confuse.
    pub(super) fn is_in_other_notation(&self) -> bool {
        matches!(self.cause, Some(Cause::Notation { .. }))
    }

    /// Writes the report for a person.
    pub fn write_text(&self, maze: &Maze, coords: Coords, out: &mut impl Write) -> io::Result<()> {
        let mut lines = vec![self.verdict()];
        let listed = self.faults.iter().take(if self.is_in_other_notation() { 1 } else { LISTED });
        lines.extend(listed.map(|fault| tr!("check-fault-line", line = fault.line, fault = fault.describe(coords))));
        if !self.is_in_other_notation() {
            if self.faults.len() > LISTED {
                lines.push(tr!("check-more-faults", faults = count(self.faults.len() - LISTED)));
            }
            lines.extend(self.example_lines(maze, coords));
            lines.extend(self.order_sentence().filter(|_| self.form == Form::Trace));
        }
        lines.extend(self.cause.map(|cause| tr!("check-likely-cause", cause = cause)));
        if self.skipped > 0 {
            lines.push(tr!("check-skipped", lines = count(self.skipped)));
        }
        lines.iter().try_for_each(|line| writeln!(out, "{line}"))
    }

    /// The first missing solutions, or a shortest solution if the answer should have had one.
    fn example_lines(&self, maze: &Maze, coords: Coords) -> Vec<String> {
        let cells =
            |moves: &[Dir]| maze.walk(moves).map(|cell| coords.show(maze.pos(cell))).collect::<Vec<_>>().join(" ");
        let needs_shortest = |fault: &Fault| matches!(fault.flaw, Flaw::Longer { .. } | Flaw::Denial);
        let mut lines = Vec::new();
        if let Some(missing) = &self.missing {
            if let Err(reason) = &missing.total {
                lines.push(tr!("check-missing-not-counted", reason = reason));
            }
            let lists_all = missing.count() == Some(missing.examples.len().into());
            lines.push(if lists_all { tr!("check-missing-all") } else { tr!("check-missing-first") });
            lines.extend(missing.examples.iter().map(|(number, moves)| format!("{number}: {}", cells(moves))));
        } else if let Some(shortest) = self.shortest.as_ref().filter(|_| self.faults.iter().any(needs_shortest)) {
            lines.push(tr!("check-shortest-path", cells = cells(shortest)));
        }
        lines
    }

    fn order_sentence(&self) -> Option<String> {
        match self.orders[..] {
            [] => Some(tr!("check-order-varies")),
            [order] => Some(tr!("check-order", order = order)),
            _ if self.orders.len() > LISTED_ORDERS => None,
            _ => Some(tr!("check-orders", orders = alternatives(self.orders.iter()))),
        }
    }
}
