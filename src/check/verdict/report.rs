//! The verdict on an answer, and its text.

use super::{Cause, FAULTS, Fault, Flaw, Missing, alternatives};
use crate::check::{Expect, Unit};
use crate::maze::{Coords, Cost, Dir, Maze, Moves, Order};
use crate::solver::Config;
use crate::text::{count, tr};

/// The most faults that the text lists, so that the verdict and the cause show together on a small screen.
const LISTED: usize = 8;
/// If more direction orders than this fit a trace, the text does not mention them.
const LISTED_ORDERS: usize = 6;

/// What kind of answer it was.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    /// Paths, printed or drawn, or the remark that there is none.
    #[default]
    Paths,
    /// The events of a search.
    Trace,
    /// Only a length or a total.
    Number,
    /// Only the remark that there is a solution.
    Remark,
}

/// All that was found out about an answer.
#[derive(Debug, Clone, PartialEq)]
pub struct Report {
    /// What it was expected to hold.
    pub expect: Expect,
    /// What it held.
    pub form: Form,
    /// The notation in which it was read.
    pub coords: Coords,
    /// What its lengths count, if it states any.
    pub unit: Option<Unit>,
    /// The paths printed, or a trace's arrivals at a goal before its first fault.
    pub paths: u64,
    /// How many of those are solutions, duplicates included.
    pub solutions: u64,
    /// Whether the paths are meant to be all that there are. If not, a total stands for the others.
    pub lists_paths: bool,
    /// The lines that held only other text.
    pub skipped: u64,
    /// Whether it was read to its end. A long answer is not, once it has a fault.
    pub is_whole: bool,
    /// The direction orders that fit: none where the order varies, and `None` where nothing shows it.
    pub orders: Option<Vec<Order>>,
    /// The first fault of each path or of a trace, and each false statement.
    pub faults: Vec<Fault>,
    /// What a list of every solution lacks.
    pub missing: Option<Missing>,
    /// A shortest solution of the maze, if it has any.
    pub shortest: Option<Vec<Dir>>,
    /// Its cost, where that is not its moves.
    pub least_cost: Option<Cost>,
    /// The mistake in the program, where the evidence points to one.
    pub cause: Option<Cause>,
    /// The mistaken solvers that print the same.
    pub mistakes: Vec<Config>,
    /// The moves with which a wrong answer would be right.
    pub other_moves: Option<Moves>,
}

impl Report {
    /// Whether the answer is all that was expected.
    pub fn is_right(&self) -> bool {
        self.faults.is_empty() && self.missing.is_none()
    }

    /// The first of the orders that fit, unless the answer shows nothing of its order.
    pub fn order(&self) -> Option<Order> {
        self.orders.as_ref()?.first().copied()
    }

    /// The name of the first fault, or `missing`.
    pub(crate) fn first_kind(&self) -> Option<&'static str> {
        self.faults.first().map(|fault| fault.flaw.name()).or(self.missing.as_ref().map(|_| "missing"))
    }

    /// The verdict in one sentence.
    pub fn verdict(&self) -> String {
        if self.is_right() {
            return self.right_verdict();
        }
        match (self.fault_summary(), self.missing.as_ref().map(Missing::summary)) {
            (Some(faults), Some(missing)) => tr!("check-wrong-twice", faults = faults, missing = missing),
            (faults, missing) => tr!("check-wrong", reason = faults.or(missing).unwrap_or_default()),
        }
    }

    fn right_verdict(&self) -> String {
        let Some(shortest) = &self.shortest else { return tr!("check-right-no-solution") };
        let id = match (self.form, self.expect) {
            (Form::Remark, _) => "check-right-remark",
            (Form::Number, _) if self.unit.is_some() => "check-right-length",
            (Form::Number, _) => "check-right-total",
            (Form::Paths, Expect::Any) => "check-right-paths-any",
            (Form::Paths, Expect::Shortest) => "check-right-paths-shortest",
            (Form::Paths, Expect::All) if !self.lists_paths => "check-right-total",
            (Form::Paths, Expect::All) => "check-right-paths-all",
            (Form::Trace, Expect::Any) => "check-right-trace-any",
            (Form::Trace, Expect::Shortest) => "check-right-trace-shortest",
            (Form::Trace, Expect::All) => "check-right-trace-all",
        };
        let size = match self.least_cost {
            Some(cost) => tr!("check-size-cost", cost = cost),
            None => tr!("length-in-moves", moves = count(shortest.len())),
        };
        tr!(id, solutions = count(self.solutions), size = size, paths = count(self.paths))
    }

    fn fault_summary(&self) -> Option<String> {
        let first = self.faults.first()?;
        let faulty = self.faults.iter().filter(|fault| fault.path.is_some()).count();
        Some(match (&first.flaw, faulty) {
            (Flaw::Crash { .. }, _) => tr!("check-summary-crash"),
            (Flaw::Denial, 0) => tr!("check-summary-denial"),
            (Flaw::Unsolvable, 0) => tr!("check-summary-unsolvable"),
            (Flaw::EmptyPath | Flaw::Address, _) => tr!("check-summary-no-path"),
            (Flaw::Gap | Flaw::Stray, _) => tr!("check-summary-drawing"),
            (Flaw::Length { .. } | Flaw::Least { .. } | Flaw::Total { .. }, 0) => tr!("check-summary-number"),
            _ if self.form == Form::Trace => tr!("check-summary-trace", line = first.line),
            _ if !self.is_whole || faulty == FAULTS => tr!("check-summary-first", line = first.line),
            (_, 1) if self.paths == 1 => tr!("check-summary-only-path"),
            _ => tr!("check-summary-paths", faulty = count(faulty), paths = count(self.paths)),
        })
    }

    /// The report for a person, line by line. `file` is the maze's file and its flags, as a shell takes them.
    pub fn lines(&self, maze: &Maze, file: &str) -> Vec<String> {
        let rest = self.advice(file).into_iter().chain(self.notes()).collect();
        [self.fault_lines(), self.example_lines(maze), self.cause_lines(file), rest].concat()
    }

    /// Points to `test` where a wrong answer breaks no rule, and does not single out a cause.
    fn advice(&self, file: &str) -> Option<String> {
        let is_open = self.cause.is_none() && self.other_moves.is_none() || self.mistakes.len() > 1;
        let is_plain = self.is_right() || self.faults.iter().any(|fault| fault.flaw.is_illegal());
        let command = format!("maze-tui test {file} {} --", self.expect.flag());
        (is_open && !is_plain).then(|| tr!("check-try-test", command = command))
    }

    /// Only the verdict, the faults and their cause.
    pub(crate) fn findings(&self, file: &str) -> Vec<String> {
        [self.fault_lines(), self.cause_lines(file)].concat()
    }

    fn fault_lines(&self) -> Vec<String> {
        let line = |fault: &Fault| tr!("check-fault-line", line = fault.line, fault = fault.describe(self.coords));
        let more =
            self.faults.len().checked_sub(LISTED + 1).map(|more| tr!("check-more-faults", faults = count(more + 1)));
        std::iter::once(self.verdict()).chain(self.faults.iter().take(LISTED).map(line)).chain(more).collect()
    }

    fn cause_lines(&self, file: &str) -> Vec<String> {
        let mut lines = Vec::from_iter(self.order_sentence().filter(|_| self.form == Form::Trace));
        lines.extend(self.cause.map(|cause| tr!("check-likely-cause", cause = cause)));
        lines.extend(self.commands(file).map(|command| tr!("check-watch-mistake", command = command)));
        lines.extend(self.other_moves.map(|moves| tr!("check-right-with-moves", moves = moves.name())));
        lines
    }

    /// The commands that show each mistake on the screen.
    pub(super) fn commands(&self, file: &str) -> impl Iterator<Item = String> {
        self.mistakes.iter().filter_map(move |config| {
            let (mistake, order) = (config.mistake?, config.order);
            let order =
                if order == Config::mistaken(mistake).order { String::new() } else { format!(" --order {order}") };
            Some(format!("maze-tui {file} --mistake {}{order}", mistake.name()))
        })
    }

    /// How the answer was read, where there was a choice.
    fn notes(&self) -> impl Iterator<Item = String> {
        let notation = match (self.coords.xy, self.coords.one_based) {
            (false, false) => None,
            (false, true) => Some(tr!("check-read-from-1")),
            (true, one_based) => Some(tr!("check-read-xy", base = u8::from(one_based))),
        };
        let unit = self.unit.map(|unit| tr!(if unit == Unit::Moves { "check-read-moves" } else { "check-read-cells" }));
        let skipped = (self.skipped > 0).then(|| tr!("check-skipped", lines = count(self.skipped)));
        [notation, unit, skipped].into_iter().flatten()
    }

    /// The first missing solutions, or a shortest solution if the answer should have had one.
    fn example_lines(&self, maze: &Maze) -> Vec<String> {
        let cells = |moves| cells_of(maze, moves, self.coords);
        let needs_shortest =
            |fault: &Fault| fault.flaw.is_longer() || matches!(fault.flaw, Flaw::Denial | Flaw::Least { .. });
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
        match self.orders.as_deref()? {
            [] => Some(tr!("check-order-varies")),
            [order] => Some(tr!("check-order", order = order)),
            orders if orders.len() > LISTED_ORDERS => None,
            orders => Some(tr!("check-orders", orders = alternatives(orders.iter()))),
        }
    }
}

/// The cells of a solution, as a person reads them: `(0,0) (1,0) (1,1)`.
pub fn cells_of(maze: &Maze, moves: &[Dir], coords: Coords) -> String {
    maze.walk(moves).map(|cell| coords.show(maze.pos(cell))).collect::<Vec<_>>().join(" ")
}
