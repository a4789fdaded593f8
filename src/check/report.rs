//! The verdict on an answer, and its text.

use std::io::{self, Write};

use super::{Cause, Expect, Fault, Flaw, Missing};
use crate::maze::{Coords, Dir, Maze, Order};
use crate::text::{counted, grouped};

/// The faults that the text lists. JSON has them all.
const LISTED: usize = 20;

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
    /// What it was held to.
    pub expect: Expect,
    /// What it held.
    pub form: Form,
    /// The paths printed, or a trace's arrivals at a goal before its first fault.
    pub paths: u64,
    /// How many of those are solutions, duplicates included.
    pub solutions: u64,
    /// The lines taken for chatter.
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
        let (paths, moves) = (counted(self.paths, "path"), counted(self.shortest.as_ref().map_or(0, Vec::len), "move"));
        if self.is_right() {
            let lead = if self.form == Form::Trace { "the trace breaks no rule and finds" } else { "the answer has" };
            return match self.expect {
                _ if self.shortest.is_none() => "Right: the maze has no solution.".into(),
                Expect::Any => format!("Right: {lead} {}.", counted(self.solutions, "solution")),
                Expect::Shortest => format!("Right: {lead} a shortest solution, of {moves}."),
                Expect::All => format!("Right: {lead} every solution, in {paths}."),
            };
        }
        let faulty = self.faults.iter().filter(|fault| fault.path.is_some()).count();
        let faults = match (self.form, self.faults.first()) {
            (_, None) => None,
            (Form::Trace, Some(fault)) => Some(format!("the trace has a fault on line {}", fault.line)),
            (Form::Paths, Some(fault)) => Some(match (faulty, self.paths) {
                (0, _) if fault.flaw == Flaw::Crash => "the program did not finish".into(),
                (0, _) => "the maze has a solution".into(),
                (1, 1) => "the path has a fault".into(),
                (1, _) => format!("1 of {paths} has a fault"),
                _ => format!("{} of {paths} have a fault", grouped(faulty)),
            }),
        };
        let missing = self.missing.as_ref().filter(|_| !self.is_misread()).map(|missing| match missing.count() {
            Some(count) => {
                let (total, verb) = (&count + missing.given, if count == 1u8.into() { "is" } else { "are" });
                format!("{} of {} {verb} missing", grouped(count), counted(total, "solution"))
            }
            None => "solutions are missing".into(),
        });
        format!("Wrong: {}.", faults.into_iter().chain(missing).collect::<Vec<_>>().join(", and "))
    }

    /// Whether the faults come of reading it in the wrong notation, and so would only mislead.
    pub(super) fn is_misread(&self) -> bool {
        matches!(self.cause, Some(Cause::Notation { .. }))
    }

    /// Writes the report for a person.
    pub fn write_text(&self, maze: &Maze, coords: Coords, out: &mut impl Write) -> io::Result<()> {
        let cells =
            |moves: &[Dir]| maze.walk(moves).map(|cell| coords.show(maze.pos(cell))).collect::<Vec<_>>().join(" ");
        writeln!(out, "{}", self.verdict())?;
        for fault in self.faults.iter().take(if self.is_misread() { 1 } else { LISTED }) {
            writeln!(out, "line {}: {}", fault.line, fault.describe(coords))?;
        }
        if !self.is_misread() {
            if self.faults.len() > LISTED {
                writeln!(out, "and {} more, which --format json lists", grouped(self.faults.len() - LISTED))?;
            }
            let needs_one = |fault: &Fault| matches!(fault.flaw, Flaw::Longer { .. } | Flaw::Denial);
            if let Some(missing) = &self.missing {
                if let Err(refusal) = &missing.total {
                    writeln!(out, "Not checked: how many are missing, since the count is out of reach: {refusal}")?;
                }
                let is_all = missing.count() == Some(missing.examples.len().into());
                writeln!(out, "{}, numbered as in solve --all:", if is_all { "Missing" } else { "The first missing" })?;
                missing.examples.iter().try_for_each(|(number, moves)| writeln!(out, "{number}: {}", cells(moves)))?;
            } else if let Some(shortest) = self.shortest.as_ref().filter(|_| self.faults.iter().any(needs_one)) {
                writeln!(out, "A shortest path: {}", cells(shortest))?;
            }
            if let Some(order) = self.order_sentence().filter(|_| self.form == Form::Trace) {
                writeln!(out, "{order}")?;
            }
        }
        if let Some(cause) = self.cause {
            writeln!(out, "Likely cause: {cause}.")?;
        }
        if self.skipped > 0 {
            writeln!(out, "Skipped {} of other text.", counted(self.skipped, "line"))?;
        }
        Ok(())
    }

    fn order_sentence(&self) -> Option<String> {
        Some(match &self.orders[..] {
            [] => "The direction order varies, which is no fault.".into(),
            [order] => format!("The direction order is {order}."),
            [first, others @ ..] if others.len() < 6 => {
                let others: Vec<_> = others.iter().map(Order::to_string).collect();
                format!(
                    "The direction order is {first} or {}: the trace does not tell them apart.",
                    others.join(" or ")
                )
            }
            _ => return None,
        })
    }
}
