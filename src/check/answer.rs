//! Tells which kind of answer a text is, and passes it to the right judge.

use super::findings::{Findings, Task};
use super::read::{Paths, Remarks, Trace};
use super::{Expect, Fault, Flaw, paths, queue_trace, stack_trace};
use crate::maze::{Coords, Maze};
use crate::progress::Cancelled;
use crate::solver::EventKind;

/// What a program printed.
#[derive(Debug, Clone, Copy)]
pub enum Answer<'a> {
    Paths(Paths<'a>),
    /// The trace of a stack, and the paths printed among its lines.
    StackTrace(Trace<'a>, Paths<'a>),
    /// The trace of a queue, and the paths printed among its lines.
    QueueTrace(Trace<'a>, Paths<'a>),
}

impl<'a> Answer<'a> {
    pub fn new(maze: &'a Maze, text: &'a str, coords: Coords) -> Answer<'a> {
        let certain = Paths::certain(maze, text, coords);
        // If there is a path too, pushes with no pop are debugging output and not a trace.
        let pops = |trace: &Trace| trace.events().any(|event| event.kind != EventKind::Push);
        // If the first megabyte holds paths and no trace, the rest is not searched for one.
        let head = &text[..text.floor_char_boundary(1 << 20)];
        let is_list =
            head.len() < text.len() && Trace::new(head, coords).is_none() && Paths::certain(maze, head, coords).any();
        let trace = if is_list { None } else { Trace::new(text, coords) };
        match trace.filter(|trace| pops(trace) || !certain.any()) {
            Some(trace) if queue_trace::is_queue(&trace) => Answer::QueueTrace(trace, certain),
            Some(trace) => Answer::StackTrace(trace, certain),
            None => Answer::Paths(Paths::new(maze, text, coords)),
        }
    }

    /// The same text in another notation.
    pub fn in_coords(mut self, coords: Coords) -> Answer<'a> {
        match &mut self {
            Answer::Paths(paths) => paths.coords = coords,
            Answer::StackTrace(trace, paths) | Answer::QueueTrace(trace, paths) => {
                (trace.coords, paths.coords) = (coords, coords)
            }
        }
        self
    }

    /// The trace without its last line, if that line broke a rule and may have been cut off.
    pub fn without_cut(mut self, found: &Findings) -> Option<Answer<'a>> {
        let (Answer::StackTrace(trace, _) | Answer::QueueTrace(trace, _)) = &mut self else { return None };
        *trace = trace.without_cut(found.faults.first().filter(|fault| fault.flaw.is_illegal())?.line)?;
        Some(self)
    }

    /// Whether to look for missing solutions. The trace of a stack shows those by a fault of its own.
    pub fn lists_paths(&self, found: &Findings) -> bool {
        matches!(self, Answer::Paths(_)) || matches!(self, Answer::QueueTrace(..)) && found.faults.is_empty()
    }

    pub fn judge(&self, task: Task) -> Result<(Findings, Remarks), Cancelled> {
        let (mut found, trace, paths) = match self {
            Answer::Paths(paths) => return paths::judge(task, paths),
            Answer::StackTrace(trace, paths) => (stack_trace::judge(task, trace)?, trace, paths),
            Answer::QueueTrace(trace, paths) => (queue_trace::judge(task, trace)?, trace, paths),
        };
        let mut remarks = trace.remarks();
        if found.faults.is_empty() && remarks.skipped > 0 {
            let (of_paths, acts_before) = (judge_paths_in_trace(task, paths), found.recording.acts.len());
            found.faults.extend(of_paths.faults.first().map(|&fault| Fault { acts_before, ..fault }));
            remarks.skipped = remarks.skipped.saturating_sub(of_paths.paths);
        }
        Ok((found, remarks))
    }
}

/// Judges the paths that are printed among the lines of a trace. A path that does not end at a goal is skipped, because
/// it may be only the stack so far.
fn judge_paths_in_trace(task: Task, paths: &Paths) -> Findings {
    let expect = if task.expect == Expect::All { Expect::Any } else { task.expect };
    let mut judge = paths::Judge::new(Task { expect, is_recorded: false, ..task });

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
