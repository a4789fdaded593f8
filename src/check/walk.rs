//! Judging the trace of a search that keeps a stack.
//!
//! A branch may be left untried only if no goal can be reached through it. The marks of the probes that show this
//! stay until a cell with a solution beneath it is popped, since only that can open a way for them. So a trace costs
//! at most about one flood of the maze for each solution, and none if it prunes nothing.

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
    /// Whether a solution was found beneath it.
    is_live: bool,
}

struct Judge<'a> {
    task: Task<'a>,
    stack: Stack<'a>,
    frames: Vec<Frame>,
    probe: Probe,
    found: Findings,
    /// The first of the shortest arrivals, as the fault that it is if nothing shorter comes.
    best: Option<(Fault, usize)>,
}

impl<'a> Judge<'a> {
    fn new(task: Task<'a>) -> Judge<'a> {
        let (stack, probe) = (Stack::new(task.maze, task.taped), Probe::new(task.maze));
        Judge { task, stack, frames: Vec::new(), probe, found: Findings::default(), best: None }
    }

    fn run(mut self, trace: &Trace) -> Result<Findings, Cancelled> {
        let fault = self.first_fault(trace)?;
        Ok(Findings { faults: fault.into_iter().collect(), tape: self.stack.tape.unwrap_or_default(), ..self.found })
    }

    fn first_fault(&mut self, trace: &Trace) -> Result<Option<Fault>, Cancelled> {
        let (mut line, mut has_begun) = (0, false);
        for event in trace.events() {
            self.task.progress.check()?;
            line = event.line;
            let played = self.stack.played();
            let fault = |at, flaw| Ok(Some(Fault::new(line, at, flaw, played)));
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
        let played = self.stack.played();
        if self.task.expect == Expect::All && !has_begun && self.task.shortest.is_some() {
            return Ok(Some(Fault::new(line, None, Flaw::NoGoal, played)));
        }
        if self.task.expect == Expect::Shortest {
            return Ok(self.best.filter(|&(_, moves)| Some(moves) > self.task.shortest).map(|(fault, _)| fault));
        }
        self.unwind(line, played)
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
        let is_live = self.stack.is_at_goal();
        self.frames.push(Frame { is_live, ..Frame::default() });
        self.has_depth(event)?;
        if is_live {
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
            let fault = Fault::new(line, Some(goal), Flaw::Longer { moves, shortest }, self.stack.played());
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
            if let Some(dir) = self.way_left(cell, frame)? {
                return Ok(Some((point, dir)));
            }
            self.probe.popped(cell, frame.is_live);
        }
        if let Some(parent) = self.frames.last_mut() {
            parent.is_live |= frame.is_live;
        }
        self.stack.truncate(self.frames.len(), line);
        Ok(None)
    }

    fn way_left(&mut self, top: Cell, frame: Frame) -> Result<Option<Dir>, Cancelled> {
        let Task { maze, progress, .. } = self.task;
        let untried = Dir::ALL.into_iter().filter(|&dir| frame.tried >> dir as u8 & 1 == 0 && !maze.is_goal(top));
        self.probe.first_dir_to_goal(maze, Order::UDLR, top, untried, |cell| self.stack.holds(cell), progress)
    }

    /// A trace may end with cells on the stack, provided that none of them has a solution still to give.
    fn unwind(&mut self, line: u32, played: usize) -> Result<Option<Fault>, Cancelled> {
        let (tape, mut fault) = (self.stack.tape.take(), None);
        while self.task.expect == Expect::All && !self.frames.is_empty() && fault.is_none() {
            fault = self.pop(line)?.map(|(at, dir)| Fault::new(line, Some(at), Flaw::Unfinished { dir }, played));
        }
        self.stack.tape = tape;
        Ok(fault)
    }
}
