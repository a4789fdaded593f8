//! What one pass over an answer found.

use super::order::Precedence;
use super::solutions::SolutionSet;
use super::stack::Recording;
use crate::check::read::{Crash, Quote};
use crate::check::{Doubt, Fault, Flaw, Form, Point, Unit};

/// The faults of an answer, and the evidence for their cause.
#[derive(Debug, Default)]
pub struct Findings {
    pub form: Form,
    /// In the order of their lines. A trace has one at most.
    pub faults: Vec<Fault>,
    pub doubt: Option<(Quote, Doubt)>,
    /// The paths printed, or the arrivals at a goal.
    pub paths: u64,
    /// How many of those are solutions.
    pub solutions: u64,
    /// The solutions that were printed. It is empty if any solution is enough.
    pub printed: SolutionSet,
    /// Whether those are meant to be all that there are.
    pub lists_paths: bool,
    /// Whether a number counts the paths.
    pub has_total: bool,
    /// The first paths, up to one that breaks a rule and a few more.
    pub sample: Vec<Vec<Point>>,
    /// Whether a path of cells was also printed as moves or as a drawing. That shows its notation to be meant.
    pub confirms_notation: bool,
    /// The lines of a log that was judged as the path.
    pub log_lines: u64,
    pub unit: Option<Unit>,
    pub crash: Option<Crash>,
    /// Whether the text says anything about the solutions.
    pub has_answer: bool,
    pub precedence: Precedence,
    pub recording: Recording,
}

impl Findings {
    pub fn breaks_a_rule(&self) -> bool {
        self.faults.iter().any(|fault| fault.flaw.is_illegal())
    }

    /// Adds a fault that belongs to no one path. A replay shows all the paths before it.
    pub fn fault(&mut self, quote: &Quote, at: Option<Point>, flaw: Flaw) {
        self.faults.push(Fault::new(quote.line, at, flaw, usize::MAX));
    }

    /// Keeps the first doubt.
    pub fn doubt(&mut self, quote: &Quote, doubt: Doubt) {
        self.doubt.get_or_insert_with(|| (quote.clone(), doubt));
    }
}
