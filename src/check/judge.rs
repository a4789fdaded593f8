//! Passes each item of an answer to its judge, and puts their findings together.

use super::drawing::{self, Drawing};
use super::findings::{Findings, Task};
use super::logs::{Logs, Taken};
use super::numbers::Numbers;
use super::read::{Crash, Event, Grid, Item, Printed, Quote, Role, Spelling, Standing};
use super::{Doubt, Expect, Fault, Flaw, Form, Point, paths, queue_trace, stack_trace};
use crate::progress::Cancelled;
use crate::solver::EventKind;

pub struct Judge<'a> {
    task: Task<'a>,
    paths: paths::Judge<'a>,
    trace: Option<Trace<'a>>,
    numbers: Numbers<'a>,
    log: Option<Printed>,
    logs: Logs<'a>,
    has_drawings: bool,
    /// The symbol of floor in the latest echo of the maze.
    floor: Option<String>,
    /// An echo of a maze whose floor is all one path. It may also be a drawing of that path.
    corridor: Option<(u32, Vec<Point>)>,
    /// The latest drawing, if it shows no path. An earlier one may be a step of the search.
    broken: Option<(Quote, Drawing)>,
    /// The latest remark of each kind, and the paths before it.
    remarks: [Option<(Quote, u64)>; 4],
    crash: Option<(Quote, Crash)>,
    /// The line of a crash that names the program's own file.
    crash_place: Option<String>,
}

enum Trace<'a> {
    Stack(Box<stack_trace::Judge<'a>>),
    Queue(Box<queue_trace::Judge<'a>>),
}

impl<'a> Judge<'a> {
    /// A judge that has judged `head`.
    pub fn new(task: Task<'a>, head: &[Item]) -> Result<Judge<'a>, Cancelled> {
        let paths = head.iter().filter_map(|item| if let Item::Path(path) = item { Some(path) } else { None });
        let paths: Vec<&Printed> = paths.filter(|path| path.standing == Standing::Path).collect();
        let mut judge = Judge {
            task,
            paths: paths::Judge::new(task),
            trace: None,
            numbers: Numbers::new(task),
            log: None,
            logs: Logs::new(task, &paths),
            has_drawings: false,
            floor: None,
            corridor: None,
            broken: None,
            remarks: Default::default(),
            crash: None,
            crash_place: None,
        };
        judge.head(head, &paths)?;
        Ok(judge)
    }

    fn head(&mut self, head: &[Item], paths: &[&Printed]) -> Result<(), Cancelled> {
        let events = || head.iter().filter_map(|item| if let Item::Event(event) = item { Some(*event) } else { None });
        let begins = |event: Event| {
            matches!(event.kind, EventKind::Push | EventKind::Prune) && event.point(self.task.coords).is_some()
        };
        let is_list = |path: &&Printed| !path.is_bare_column && path.spelling == Spelling::Cells;
        let lists: Vec<&Printed> = paths.iter().copied().filter(is_list).collect();
        let grows = |pair: &&[&Printed]| pair[1].steps.split_last().is_some_and(|(_, before)| before == pair[0].steps);
        self.paths.skips_unfinished = lists.windows(2).filter(grows).count() > 1;
        // If there is a path too, pushes with no pop are debugging output and not a trace.
        if events().any(begins) && (paths.is_empty() || events().any(|event| event.kind != EventKind::Push)) {
            (self.paths.is_beside_trace, self.paths.skips_unfinished) = (true, true);
            self.trace = Some(match queue_trace::is_queue(events(), self.task.coords) {
                true => Trace::Queue(Box::new(queue_trace::Judge::new(self.task))),
                false => Trace::Stack(Box::new(stack_trace::Judge::new(self.task))),
            });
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
            Item::Grid(grid) => self.grid(grid)?,
            Item::Event(event) => match &mut self.trace {
                Some(Trace::Stack(trace)) => trace.event(*event)?,
                Some(Trace::Queue(trace)) => trace.event(*event),
                None => {}
            },
            Item::Number(number) => self.numbers.number(number, &mut self.paths.found),
            Item::Remark(quote, remark) => {
                self.remarks[*remark as usize] = Some((quote.clone(), self.paths.found.paths))
            }
            Item::Crash(quote, crash) => self.crashed(quote, *crash),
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

    fn grid(&mut self, grid: &Grid) -> Result<(), Cancelled> {
        let line = grid.quote.line;
        match drawing::read(grid, self.task, self.floor.as_deref(), &self.paths.found.printed)? {
            Drawing::Echo { floor, path } => {
                self.corridor = path.map(|path| (line, path)).or(self.corridor.take());
                self.floor = self.floor.take().or(floor);
            }
            Drawing::Path(points) => {
                (self.broken, self.has_drawings) = (None, true);
                self.drawn(line, points, grid.role);
            }
            _ if grid.is_log => {}
            Drawing::OtherMaze => self.paths.found.doubt = Some((grid.quote.clone(), Doubt::OtherMaze)),
            broken => self.broken = Some((grid.quote.clone(), broken)),
        }
        Ok(())
    }

    fn drawn(&mut self, line: u32, points: Vec<Point>, role: Option<Role>) {
        let steps = points.iter().map(|point| [point.row, point.col]).collect();
        let path = Printed { steps, spelling: Spelling::Drawn, line, role, ..Printed::default() };
        if let Some(size) = self.paths.printed(&path) {
            self.numbers.path(size, [line, line + self.task.maze.rows() as u32 - 1], &mut self.paths.found);
        }
    }

    /// Keeps the line that says most about a crash, and the innermost place that is not in a library.
    fn crashed(&mut self, quote: &Quote, crash: Crash) {
        let text = &quote.text;
        if text.starts_with("File \"") && !text.contains("/lib/") {
            self.crash_place = Some(text.clone());
        } else if text.starts_with("at ") && !text.contains("java.base") && !text.contains("node:") {
            self.crash_place.get_or_insert_with(|| text.clone());
        }
        let says_more = |(old, kind): &(Quote, Crash)| {
            *kind == Crash::Other
                && crash != Crash::Quoted
                && (crash != Crash::Other || old.text.starts_with("Traceback"))
        };
        if self.crash.as_ref().is_none_or(says_more) {
            self.crash = Some((quote.clone(), crash));
        }
    }

    /// Whether nothing that follows could make the answer right.
    pub fn has_sure_fault(&self) -> bool {
        let in_trace = match &self.trace {
            Some(Trace::Stack(trace)) => trace.has_fault(),
            Some(Trace::Queue(trace)) => trace.has_fault(),
            None => false,
        };
        in_trace || self.crash.is_some() || self.paths.has_sure_fault() || self.paths.found.doubt.is_some()
    }

    /// `is_whole` says whether the answer was read to its end, and `skipped` how many lines of it were other text.
    pub fn finish(mut self, is_whole: bool, skipped: u64) -> Result<Findings, Cancelled> {
        if self.paths.found.paths == 0 && self.trace.is_none() {
            self.last_resort();
        }
        // In a list of drawings, one with all its floor marked is a path too.
        let is_listed = self.task.expect == Expect::All && self.paths.found.paths > 0;
        if let Some((line, points)) = self.corridor.take().filter(|_| is_listed && self.has_drawings) {
            let moves: Vec<_> = points.windows(2).filter_map(|pair| pair[0].dir_to(pair[1])).collect();
            if !self.paths.found.printed.contains(&moves) {
                self.drawn(line, points, None);
            }
        }
        let mut found = self.paths.finish(self.numbers.claims_shortest());
        let paths = found.paths;
        found = match self.trace {
            Some(Trace::Stack(trace)) => with_paths(trace.finish(is_whole)?, found),
            Some(Trace::Queue(trace)) => with_paths(trace.finish(is_whole), found),
            None => found,
        };
        found.has_answer = paths > 0 || found.form == Form::Trace;
        let [denial, nothing, unclear, solvable] = self.remarks;
        let is_denied = denial.is_some() || nothing.is_some();
        if is_whole {
            self.numbers.finish(&mut found, is_denied)?;
        }
        let (task, acts_before) = (self.task, found.recording.acts.len());
        let fault = |quote: &Quote, at, flaw| Fault::new(quote.line, at, flaw, acts_before);
        let has_path = found.paths > 0;
        // After other text, `None` may be only what a function returned.
        let may_be_value = denial.is_none() && skipped > 0 && task.shortest.is_some();
        let is_one_word = |text: &str| text.starts_with(char::is_alphabetic) && !text.contains(' ');
        match denial.or(nothing.filter(|_| !found.has_answer)) {
            Some((quote, _)) if may_be_value && is_one_word(&quote.text) => found.doubt(&quote, Doubt::Denial),
            // A search may say so at each dead end, before it finds its path.
            Some((quote, 0)) if has_path => found.doubt(&quote, Doubt::Denial),
            Some((quote, _)) => {
                found.faults.extend(task.shortest.map(|_| fault(&quote, None, Flaw::Denial)));
                found.has_answer = true;
            }
            None => {}
        }
        if let Some((quote, paths_before)) = unclear {
            let would_be_false = paths_before == paths && task.shortest.is_some();
            if would_be_false || !found.has_answer {
                found.doubt(&quote, Doubt::Denial);
            }
        }
        if let Some((quote, _)) = solvable.filter(|_| !has_path && !is_denied) {
            if task.shortest.is_none() {
                found.faults.push(fault(&quote, None, Flaw::Unsolvable));
                found.has_answer = true;
            } else if !found.has_answer && task.expect == Expect::Any && skipped == 0 && self.broken.is_none() {
                (found.form, found.has_answer) = (Form::Remark, true);
            }
        }
        match self.broken {
            // The marks of a search that finds nothing join nothing.
            Some((_, Drawing::Gap(_) | Drawing::Unclear)) if task.shortest.is_none() => found.has_answer = true,
            Some((quote, Drawing::Gap(at))) if !has_path => found.faults.push(fault(&quote, Some(at), Flaw::Gap)),
            Some((quote, Drawing::Stray(at))) if !has_path => found.faults.push(fault(&quote, Some(at), Flaw::Stray)),
            Some((_, Drawing::Visited)) if has_path => {}
            Some((quote, _)) => found.doubt(&quote, Doubt::Marks),
            None => {}
        }
        if let Some((quote, crash)) = self.crash {
            let flaw = Flaw::Crash { message: quote.text.clone(), place: self.crash_place };
            found.faults.push(fault(&quote, None, flaw));
            found.crash = Some(crash);
        }
        found.has_answer |= !found.faults.is_empty();
        Ok(found)
    }

    /// With no path in the answer, a corridor or a log may be meant as one.
    fn last_resort(&mut self) {
        if let Some((line, points)) = self.corridor.take() {
            return self.drawn(line, points, None);
        }
        let Some(log) = self.log.take() else { return };
        let mut trial = paths::Judge::new(Task { is_recorded: false, expect: Expect::Any, ..self.task });
        trial.printed(&log);
        let is_telling = |fault: &Fault| {
            log.standing == Standing::Story && matches!(fault.flaw, Flaw::Wall { .. } | Flaw::Outside { .. })
        };
        if trial.found.paths > 0 && trial.found.faults.iter().all(is_telling) {
            self.path(&log);
        } else if log.steps.len() > 2
            && self.numbers.is_empty()
            && self.remarks[..2].iter().all(Option::is_none)
            && self.broken.is_none()
        {
            self.paths.found.doubt(&log.quote(), Doubt::Log);
        }
    }
}

/// The findings of a trace, with those of the paths that are printed beside it.
fn with_paths(mut trace: Findings, paths: Findings) -> Findings {
    if trace.faults.is_empty() {
        let acts_before = trace.recording.acts.len();
        trace.faults.extend(paths.faults.into_iter().take(1).map(|fault| Fault { acts_before, ..fault }));
        if paths.lists_paths {
            (trace.printed, trace.lists_paths) = (paths.printed, true);
        }
    }
    Findings { form: Form::Trace, sample: paths.sample, doubt: paths.doubt, ..trace }
}
