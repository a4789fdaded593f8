//! Judging the trace of a search that keeps a stack.
//!
//! A branch may be left untried only if no goal can be reached through it. A [`Probe`] tests that. Its marks stay until
//! the trace pops a cell that led to a solution, because only that can open a new way. So a trace costs at most about
//! one search of the whole maze for each solution, and none if it prunes nothing.

use crate::check::judge::stack::Stack;
use crate::check::judge::{Findings, Task};
use crate::check::read::Event;
use crate::check::{Expect, Fault, Flaw, Point, Size};
use crate::maze::{Cell, Cost, Dir, DirSet, Order};
use crate::progress::Cancelled;
use crate::search::Probe;
use crate::solver::{Act, EventKind};

#[derive(Debug, Clone, Copy, Default)]
struct Frame {
    tried: DirSet,
    latest: Option<Dir>,
    /// Whether a solution was found through this cell.
    has_solution: bool,
}

pub struct Judge<'a> {
    task: Task<'a>,
    stack: Stack<'a>,
    frames: Vec<Frame>,
    probe: Probe,
    found: Findings,
    /// The first of the shortest solutions so far, and its moves. It becomes the fault if the maze has a shorter one.
    best: Option<(Fault, Cost)>,
    fault: Option<Fault>,
    /// The fault of a last line that may have been cut off.
    cut: Option<Fault>,
    /// The first branch to a solution that was left. If the search finds nothing, it went wrong there.
    untried: Option<Fault>,
    line: u32,
}

impl<'a> Judge<'a> {
    pub fn new(task: Task<'a>) -> Judge<'a> {
        let (stack, probe) = (Stack::new(task.maze, task.is_recorded), Probe::new(task.maze));
        let (frames, found) = Default::default();
        Judge { task, stack, frames, probe, found, best: None, fault: None, cut: None, untried: None, line: 0 }
    }

    pub fn has_fault(&self) -> bool {
        self.fault.is_some()
    }

    pub fn event(&mut self, event: Event) -> Result<(), Cancelled> {
        if self.has_fault() {
            return Ok(());
        }
        let (point, acts_before) = (event.point(self.task.coords), self.stack.acts_recorded());
        let begins_again = self.line > 0 && self.frames.is_empty() && self.task.expect == Expect::All;
        let verdict = match event.kind {
            EventKind::Push if begins_again => self.push(event).and(Err(Flaw::Again)),
            EventKind::Push => self.push(event),
            EventKind::Prune | EventKind::Done => Ok(()),
            _ => self.is_about_top(event),
        };
        if let Err(flaw) = verdict {
            let slot = if event.may_be_cut { &mut self.cut } else { &mut self.fault };
            *slot = Some(Fault::new(event.line, point, flaw, acts_before));
            return Ok(());
        }
        self.line = event.line;
        if event.kind == EventKind::Backtrack
            && let Some((at, dir)) = self.pop()?
        {
            let slot = if self.task.expect == Expect::All { &mut self.fault } else { &mut self.untried };
            *slot = Some(Fault::new(event.line, Some(at), Flaw::Untried { dir }, acts_before));
            if self.task.expect != Expect::All {
                self.stack.truncate(self.frames.len(), self.line);
            }
        }
        Ok(())
    }

    /// `is_whole` says whether the trace was read to its end.
    pub fn finish(mut self, is_whole: bool) -> Result<Findings, Cancelled> {
        let fault = match self.fault.take() {
            None if is_whole => self.shortfall()?.or(self.cut.take()),
            fault => fault,
        };
        let recording = self.stack.recording.unwrap_or_default();
        Ok(Findings { faults: fault.into_iter().collect(), recording, ..self.found })
    }

    /// The fault of a legal trace that does not have what is expected.
    fn shortfall(&mut self) -> Result<Option<Fault>, Cancelled> {
        let (Some(shortest), acts_before) = (self.task.shortest, self.stack.acts_recorded()) else { return Ok(None) };
        match (self.task.expect, self.best.take()) {
            (Expect::Any, Some(_)) => return Ok(None),
            (Expect::Shortest, Some((fault, cost))) => return Ok((cost > shortest.cost).then_some(fault)),
            _ => {}
        }
        // A trace may end with cells on the stack, if none of them has an untried direction that leads to a solution.
        let (recording, mut fault) = (self.stack.recording.take(), self.untried.take());
        while !self.frames.is_empty() && fault.is_none() {
            fault = self.pop()?.map(|(at, dir)| Fault::new(self.line, Some(at), Flaw::Unfinished { dir }, acts_before));
        }
        self.stack.recording = recording;
        Ok(fault.or((self.found.solutions == 0).then(|| Fault::new(self.line, None, Flaw::NoGoal, acts_before))))
    }

    fn push(&mut self, event: Event) -> Result<(), Flaw> {
        let point = event.point(self.task.coords).ok_or(Flaw::NoCell)?;
        self.stack.push(point, || event.line)?;
        if let (Some(parent), Some(&dir)) = (self.frames.last_mut(), self.stack.moves().last()) {
            if parent.tried.contains(dir) {
                return Err(Flaw::Again);
            }
            parent.tried = parent.tried.with(dir);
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
        let size = Size::of(self.task.maze, self.stack.moves());
        self.stack.record(Act::Solution, line);
        if self.best.as_ref().is_none_or(|&(_, best)| size.cost < best) {
            let flaw = Flaw::longer(size, self.task.shortest.unwrap_or(size), self.task.maze);
            self.best = Some((Fault::new(line, Some(goal), flaw, self.stack.acts_recorded()), size.cost));
        }
    }

    /// Whether a `pop`, `mark` or `solution` agrees with the stack.
    fn is_about_top(&self, event: Event) -> Result<(), Flaw> {
        let (top, _) = self.stack.top().ok_or(Flaw::EmptyPop)?;
        match event.point(self.task.coords) {
            Some(point) if point != top => Err(Flaw::NotTop { top }),
            _ if event.kind == EventKind::Solution && !self.stack.is_at_goal() => Err(Flaw::Short),
            _ => self.has_depth(event),
        }
    }

    fn has_depth(&self, event: Event) -> Result<(), Flaw> {
        let real = self.stack.moves().len();
        if event.depth.is_none_or(|depth| depth == real) { Ok(()) } else { Err(Flaw::Depth { real }) }
    }

    /// Pops, unless a solution is still wanted and the top has a direction left that leads to one.
    fn pop(&mut self) -> Result<Option<(Point, Dir)>, Cancelled> {
        let (Some((point, cell)), Some(frame)) = (self.stack.top(), self.frames.pop()) else { return Ok(None) };
        if self.task.expect == Expect::All || self.found.solutions == 0 && self.untried.is_none() {
            if let Some(dir) = self.untried_dir_to_goal(cell, frame)? {
                return Ok(Some((point, dir)));
            }
            self.probe.popped(cell, frame.has_solution);
        }
        if let Some(parent) = self.frames.last_mut() {
            parent.has_solution |= frame.has_solution;
        }
        self.stack.truncate(self.frames.len(), self.line);
        Ok(None)
    }

    fn untried_dir_to_goal(&mut self, top: Cell, frame: Frame) -> Result<Option<Dir>, Cancelled> {
        let Task { maze, progress, .. } = self.task;
        let untried = maze.moves().dirs().into_iter().filter(|&dir| !frame.tried.contains(dir) && !maze.is_goal(top));
        self.probe.first_dir_to_goal(maze, Order::UDLR, top, untried, |cell| self.stack.holds(cell), progress)
    }
}
