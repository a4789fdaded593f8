//! Passes each item of an answer to its judge, and puts their findings together.

mod drawings;
mod findings;
mod logs;
mod numbers;
mod order;
mod paths;
mod remarks;
mod solutions;
mod stack;
mod task;
mod trace;

use self::drawings::Drawings;
pub use self::findings::Findings;
use self::logs::{Logs, Taken};
use self::numbers::Numbers;
pub use self::order::usual_first;
use self::remarks::Remarks;
pub use self::stack::{Recording, Stack};
pub use self::task::{Task, Totals};
use self::trace::Trace;
use super::read::{Item, Printed, Spelling, Standing};
use super::{Doubt, Expect, Fault, Flaw, Form};
use crate::progress::Cancelled;

/// Judges `items` as a whole answer.
pub fn judge_all(task: Task, items: &[Item]) -> Result<Findings, Cancelled> {
    Judge::new(Task { is_recorded: false, ..task }, items)?.finish(true, 0)
}

/// Judges `items` as the beginning of an answer.
pub fn judge_part(task: Task, items: &[Item]) -> Result<Findings, Cancelled> {
    Judge::new(Task { is_recorded: false, ..task }, items)?.finish(false, 0)
}

pub struct Judge<'a> {
    task: Task<'a>,
    paths: paths::Judge<'a>,
    trace: Option<Trace<'a>>,
    numbers: Numbers<'a>,
    drawings: Drawings<'a>,
    remarks: Remarks,
    logs: Logs<'a>,
    /// The log to fall back on, if the answer has no path.
    log: Option<Printed>,
}

impl<'a> Judge<'a> {
    /// A judge that has judged `head`.
    pub fn new(task: Task<'a>, head: &[Item]) -> Result<Judge<'a>, Cancelled> {
        let paths = head.iter().filter_map(Item::path);
        let paths: Vec<&Printed> = paths.filter(|path| path.standing == Standing::Path).collect();
        let mut judge = Judge {
            task,
            paths: paths::Judge::new(task),
            trace: None,
            numbers: Numbers::new(task),
            drawings: Drawings::new(task, !paths.is_empty()),
            remarks: Remarks::default(),
            logs: Logs::new(task, &paths),
            log: None,
        };
        judge.head(head, &paths)?;
        Ok(judge)
    }

    fn head(&mut self, head: &[Item], paths: &[&Printed]) -> Result<(), Cancelled> {
        let is_list = |path: &&Printed| !path.is_bare_column && path.spelling == Spelling::Cells;
        let lists: Vec<&Printed> = paths.iter().copied().filter(is_list).collect();
        let grows = |pair: &&[&Printed]| pair[1].steps.split_last().is_some_and(|(_, before)| before == pair[0].steps);
        self.paths.skips_unfinished = lists.windows(2).filter(grows).count() > 1;
        self.trace = Trace::of(self.task, head.iter().filter_map(Item::event), !paths.is_empty());
        if self.trace.is_some() {
            (self.paths.is_beside_trace, self.paths.skips_unfinished) = (true, true);
        }
        head.iter().try_for_each(|item| self.item(item))
    }

    pub fn item(&mut self, item: &Item) -> Result<(), Cancelled> {
        match item {
            Item::Path(path) if path.standing != Standing::Path => self.log = Some(path.clone()),
            Item::Path(path) => match self.logs.take(path) {
                Taken::Path => self.path(path),
                Taken::Log => self.keep_log(path),
                Taken::Either => self.paths.found.doubt(&path.quote(), Doubt::Visits),
            },
            Item::Grid(grid) => {
                if let Some(path) = self.drawings.grid(grid, &mut self.paths.found)? {
                    self.path(&path);
                }
            }
            Item::Event(event) => self.trace.as_mut().map_or(Ok(()), |trace| trace.event(*event))?,
            Item::Number(number) => self.numbers.number(number, &mut self.paths.found),
            Item::Remark(quote, remark) => self.remarks.remark(quote, *remark, self.paths.found.paths),
            Item::Crash(quote, crash) => self.remarks.crash(quote, *crash),
            Item::Lack(quote, lack) => self.remarks.lack(quote, *lack),
            Item::Unread(quote) => self.paths.found.doubt(quote, Doubt::Unread),
        }
        Ok(())
    }

    fn path(&mut self, path: &Printed) {
        if let Some(size) = self.paths.printed(path) {
            self.numbers.path(size, [path.line, path.line_of(path.steps.len())], &mut self.paths.found);
        }
    }

    /// Keeps the longest log that has no label, to quote it if the answer has no path.
    fn keep_log(&mut self, log: &Printed) {
        if self.log.as_ref().is_none_or(|kept| kept.steps.len() < log.steps.len()) {
            self.log = Some(log.clone());
        }
    }

    /// Whether nothing that follows could make the answer right.
    pub fn has_sure_fault(&self) -> bool {
        let in_trace = self.trace.as_ref().is_some_and(Trace::has_fault);
        in_trace
            || self.remarks.has_sure_fault(self.task)
            || self.paths.has_sure_fault()
            || self.paths.found.doubt.is_some()
    }

    /// `is_whole` says whether the answer was read to its end, and `skipped` how many lines of it were other text.
    pub fn finish(mut self, is_whole: bool, skipped: u64) -> Result<Findings, Cancelled> {
        while self.trace.is_none()
            && let Some(path) = self.drawings.covering(&self.paths.found, !self.numbers.is_empty())?
        {
            self.path(&path);
        }
        self.remarks.weigh(self.numbers.affirms() && self.task.shortest.is_some(), self.log.is_some());
        if self.paths.found.paths == 0 && self.trace.is_none() {
            self.last_resort();
        }
        let mut found = self.paths.finish(self.numbers.claims_shortest());
        let paths = found.paths;
        if let Some(trace) = self.trace {
            found = trace.finish(is_whole, found)?;
        }
        found.has_answer = paths > 0 || found.form == Form::Trace;
        if is_whole {
            self.numbers.finish(&mut found, self.remarks.has_denial())?;
        } else {
            self.numbers.interrupt(&mut found);
        }
        // Only a total can stand for the paths that are not the shortest or the longest.
        found.lists_paths |= found.form == Form::Paths && paths > 0 && !found.has_total;
        let has_drawing = self.drawings.has_broken();
        self.remarks.finish(self.task, skipped == 0, has_drawing, &mut found);
        self.drawings.finish(&mut found);
        found.has_answer |= !found.faults.is_empty();
        Ok(found)
    }

    /// With no path in the answer, a log may be meant as one.
    fn last_resort(&mut self) {
        let Some(log) = self.log.take() else { return };
        let mut trial = paths::Judge::new(Task { is_recorded: false, expect: Expect::Any, ..self.task });
        trial.printed(&log);
        let is_telling = |fault: &Fault| {
            log.standing == Standing::Story && matches!(fault.flaw, Flaw::Wall { .. } | Flaw::Outside { .. })
        };
        if trial.found.paths > 0 && trial.found.faults.iter().all(is_telling) {
            self.path(&log);
            self.paths.found.log_lines = 1 + log.later_lines.len() as u64;
        } else if log.steps.len() > 2 && !self.remarks.has_denial() && !self.drawings.has_broken() {
            if self.numbers.is_empty() {
                self.paths.found.doubt(&log.quote(), Doubt::Log);
            } else if self.logs.is_single && log.standing == Standing::Path && self.task.shortest.is_some() {
                self.paths.found.doubt(&log.quote(), Doubt::Visits);
            }
        }
    }
}
