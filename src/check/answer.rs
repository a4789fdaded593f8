//! An answer of any form: which it is, and its judging.

use super::findings::{Findings, Task};
use super::read::{Paths, Remarks, Trace};
use super::{Expect, Fault, Flaw, paths, queue, walk};
use crate::maze::{Coords, Maze};
use crate::progress::Cancelled;
use crate::solver::EventKind;

/// What a program printed.
#[derive(Debug, Clone, Copy)]
pub enum Answer<'a> {
    Paths(Paths<'a>),
    /// The trace of a stack, and the paths printed among its lines.
    Walk(Trace<'a>, Paths<'a>),
    Queue(Trace<'a>, Paths<'a>),
}

impl<'a> Answer<'a> {
    pub fn new(maze: &'a Maze, text: &'a str, coords: Coords) -> Answer<'a> {
        let firm = Paths::firm(maze, text, coords);
        // Beside a path, pushes with no pop are somebody's debugging and not a trace.
        let pops = |trace: &Trace| trace.events().any(|event| event.kind != EventKind::Push);
        // Nobody prints a megabyte of paths before a trace, so a long list need not be searched for one.
        let head = &text[..text.floor_char_boundary(1 << 20)];
        let is_list =
            head.len() < text.len() && Trace::new(head, coords).is_none() && Paths::firm(maze, head, coords).any();
        let trace = if is_list { None } else { Trace::new(text, coords) };
        match trace.filter(|trace| pops(trace) || !firm.any()) {
            Some(trace) if queue::is_queue(&trace) => Answer::Queue(trace, firm),
            Some(trace) => Answer::Walk(trace, firm),
            None => Answer::Paths(Paths::new(maze, text, coords)),
        }
    }

    /// The same text in another notation.
    pub fn in_coords(mut self, coords: Coords) -> Answer<'a> {
        match &mut self {
            Answer::Paths(paths) => paths.coords = coords,
            Answer::Walk(trace, paths) | Answer::Queue(trace, paths) => (trace.coords, paths.coords) = (coords, coords),
        }
        self
    }

    /// The trace without its last line, if that broke a rule and may only have been cut short.
    pub fn without_cut(mut self, found: &Findings) -> Option<Answer<'a>> {
        let (Answer::Walk(trace, _) | Answer::Queue(trace, _)) = &mut self else { return None };
        *trace = trace.without_cut(found.faults.first().filter(|fault| fault.flaw.is_illegal())?.line)?;
        Some(self)
    }

    /// Whether what it found is a list, which may lack solutions. A stack's trace shows that by a fault of its own.
    pub fn lists_paths(&self, found: &Findings) -> bool {
        matches!(self, Answer::Paths(_)) || matches!(self, Answer::Queue(..)) && found.faults.is_empty()
    }

    pub fn judge(&self, task: Task) -> Result<(Findings, Remarks), Cancelled> {
        let (mut found, trace, beside) = match self {
            Answer::Paths(paths) => return paths::judge(task, paths),
            Answer::Walk(trace, paths) => (walk::judge(task, trace)?, trace, paths),
            Answer::Queue(trace, paths) => (queue::judge(task, trace)?, trace, paths),
        };
        let mut remarks = trace.remarks();
        if found.faults.is_empty() && remarks.skipped > 0 {
            let (beside, played) = (judge_beside(task, beside), found.tape.acts.len());
            found.faults.extend(beside.faults.first().map(|&fault| Fault { played, ..fault }));
            remarks.skipped = remarks.skipped.saturating_sub(beside.paths);
        }
        Ok((found, remarks))
    }
}

/// A right trace does not excuse a wrong path printed with it. Those that stop short may be just the stack so far.
fn judge_beside(task: Task, paths: &Paths) -> Findings {
    let expect = if task.expect == Expect::All { Expect::Any } else { task.expect };
    let mut judge = paths::Judge::new(Task { expect, taped: false, ..task });

    let _ = paths.each(|path| {
        if path.last().is_goal(task.maze) && path.points.len() > 1 {
            judge.path(path);
        }
        std::ops::ControlFlow::<()>::Continue(())
    });
    let (has_claim, mut found) = (judge.claim.is_some(), judge.finish());
    // As in the trace, the best solution counts.
    if !has_claim && (found.faults.len() as u64) < found.paths {
        found.faults.retain(|fault| !matches!(fault.flaw, Flaw::Longer { .. }));
    }
    found
}
