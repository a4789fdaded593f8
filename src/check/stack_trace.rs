//! Judging the trace of a search that keeps a stack.
//!
//! A branch may be left untried only if no goal can be reached through it. A [`Probe`] tests that. Its marks stay until
//! the trace pops a cell that led to a solution, because only that can open a new way. So a trace costs at most about
//! one search of the whole maze for each solution, and none if it prunes nothing.

use super::findings::{Findings, Task};
use super::read::{Event, Trace};
use super::stack::Stack;
use super::{Expect, Fault, Flaw, Point};
use crate::maze::{Cell, Dir, Order};
use crate::progress::Cancelled;
use crate::search::Probe;
use crate::solver::{Act, EventKind};

/// Finds the first fault of a trace.
pub fn judge(task: Task, trace: &Trace) -> Result<Findings, Cancelled> {
    let found = Judge::new(task).run(trace)?;
    // A search that found nothing went wrong at the first branch to a solution that it left.
    if found.faults.is_empty() && found.solutions == 0 && task.shortest.is_some() && task.expect != Expect::All {
        return Judge::new(Task { expect: Expect::All, ..task }).run(trace);
    }
    Ok(found)
}

#[derive(Debug, Clone, Copy, Default)]
struct Frame {
    /// A bit for each direction entered.
    tried: u8,
    latest: Option<Dir>,
    /// Whether a solution was found through this cell.
    has_solution: bool,
}

struct Judge<'a> {
    task: Task<'a>,
    stack: Stack<'a>,
    frames: Vec<Frame>,
    probe: Probe,
    found: Findings,
    /// The first of the shortest solutions so far, and its moves. It becomes the fault if the maze has a shorter one.
    best: Option<(Fault, usize)>,
}

impl<'a> Judge<'a> {
    fn new(task: Task<'a>) -> Judge<'a> {
        let (stack, probe) = (Stack::new(task.maze, task.is_recorded), Probe::new(task.maze));
        Judge { task, stack, frames: Vec::new(), probe, found: Findings::default(), best: None }
    }

    fn run(mut self, trace: &Trace) -> Result<Findings, Cancelled> {
        let fault = self.first_fault(trace)?;
        Ok(Findings {
            faults: fault.into_iter().collect(),
            recording: self.stack.recording.unwrap_or_default(),
            ..self.found
        })
    }

    fn first_fault(&mut self, trace: &Trace) -> Result<Option<Fault>, Cancelled> {
        let (mut line, mut has_begun) = (0, false);
        for event in trace.events() {
            self.task.progress.check()?;
            line = event.line;
            let acts_before = self.stack.acts_recorded();
            let fault = |at, flaw| Ok(Some(Fault::new(line, at, flaw, acts_before)));
            let verdict = match event.kind {
                EventKind::Push if has_begun && self.frames.is_empty() && self.task.expect == Expect::All => {
                    self.push(event).and(Err(Flaw::Again))
                }
                EventKind::Push => self.push(event),
                EventKind::Prune | EventKind::Done => Ok(()),
                _ => self.is_about_top(event),
            };
            has_begun |= event.kind == EventKind::Push;
            if let Err(flaw) = verdict {
                return fault(event.point, flaw);
            }
            if event.kind == EventKind::Backtrack
                && let Some((at, dir)) = self.pop(line)?
            {
                return fault(Some(at), Flaw::Untried { dir });
            }
        }
        let acts_before = self.stack.acts_recorded();
        if self.task.expect == Expect::All && !has_begun && self.task.shortest.is_some() {
            return Ok(Some(Fault::new(line, None, Flaw::NoGoal, acts_before)));
        }
        if self.task.expect == Expect::Shortest {
            return Ok(self.best.filter(|&(_, moves)| Some(moves) > self.task.shortest).map(|(fault, _)| fault));
        }
        self.unwind(line, acts_before)
    }

    fn push(&mut self, event: Event) -> Result<(), Flaw> {
        let point = event.point.ok_or(Flaw::NoCell)?;
        self.stack.push(point, event.line)?;
        if let (Some(parent), Some(&dir)) = (self.frames.last_mut(), self.stack.moves().last()) {
            if parent.tried >> dir as u8 & 1 == 1 {
                return Err(Flaw::Again);
            }
            parent.tried |= 1 << dir as u8;
            if let Some(earlier) = parent.latest.replace(dir) {
                self.found.precedence.saw(earlier, dir);
            }
        }
        let has_solution = self.stack.is_at_goal();
        self.frames.push(Frame { has_solution, ..Frame::default() });
        self.has_depth(event)?;
        if has_solution {
            self.arrive(point, event.line);
        }
        Ok(())
    }

    fn arrive(&mut self, goal: Point, line: u32) {
        self.found.paths += 1;
        self.found.solutions += 1;
        let (moves, shortest) = (self.stack.moves().len(), self.task.shortest.unwrap_or_default());
        self.stack.record(Act::Solution, line);
        if self.best.is_none_or(|(_, best)| moves < best) {
            let fault = Fault::new(line, Some(goal), Flaw::Longer { moves, shortest }, self.stack.acts_recorded());
            self.best = Some((fault, moves));
        }
    }

    /// Whether a `pop`, `mark` or `solution` agrees with the stack.
    fn is_about_top(&self, event: Event) -> Result<(), Flaw> {
        let (top, _) = self.stack.top().ok_or(Flaw::EmptyPop)?;
        match event.point {
            Some(point) if point != top => Err(Flaw::NotTop { top }),
            _ if event.kind == EventKind::Solution && !self.stack.is_at_goal() => Err(Flaw::Short),
            _ => self.has_depth(event),
        }
    }

    fn has_depth(&self, event: Event) -> Result<(), Flaw> {
        let real = self.stack.moves().len();
        if event.depth.is_none_or(|depth| depth == real) { Ok(()) } else { Err(Flaw::Depth { real }) }
    }

    /// Pops, unless every solution is expected and the top has a direction left that leads to one.
    fn pop(&mut self, line: u32) -> Result<Option<(Point, Dir)>, Cancelled> {
        let (Some((point, cell)), Some(frame)) = (self.stack.top(), self.frames.pop()) else { return Ok(None) };
        if self.task.expect == Expect::All {
            if let Some(dir) = self.untried_dir_to_goal(cell, frame)? {
                return Ok(Some((point, dir)));
            }
            self.probe.popped(cell, frame.has_solution);
        }
        if let Some(parent) = self.frames.last_mut() {
            parent.has_solution |= frame.has_solution;
        }
        self.stack.truncate(self.frames.len(), line);
        Ok(None)
    }

    fn untried_dir_to_goal(&mut self, top: Cell, frame: Frame) -> Result<Option<Dir>, Cancelled> {
        let Task { maze, progress, .. } = self.task;
        let untried = Dir::ALL.into_iter().filter(|&dir| frame.tried >> dir as u8 & 1 == 0 && !maze.is_goal(top));
        self.probe.first_dir_to_goal(maze, Order::UDLR, top, untried, |cell| self.stack.holds(cell), progress)
    }

    /// A trace may end with cells on the stack, if none of them has an untried direction that leads to a solution.
    fn unwind(&mut self, line: u32, acts_before: usize) -> Result<Option<Fault>, Cancelled> {
        let (recording, mut fault) = (self.stack.recording.take(), None);
        while self.task.expect == Expect::All && !self.frames.is_empty() && fault.is_none() {
            fault = self.pop(line)?.map(|(at, dir)| Fault::new(line, Some(at), Flaw::Unfinished { dir }, acts_before));
        }
        self.stack.recording = recording;
        Ok(fault)
    }
}
