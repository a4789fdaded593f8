//! Judging a list of paths.

use std::ops::ControlFlow;

use super::findings::{Findings, Task};
use super::read::{Paths, PrintedPath, Remarks, Role};
use super::stack::Stack;
use super::{Expect, Fault, Flaw};
use crate::progress::Cancelled;
use crate::solver::Act;

/// Judges each path of an answer. It does not look for missing solutions.
pub fn judge(task: Task, paths: &Paths) -> Result<(Findings, Remarks), Cancelled> {
    let mut judge = Judge::new(task);
    let remarks = paths.each(|path| {
        judge.path(path);
        let goes_on = judge.found.faults.len() < task.fault_limit && task.progress.check().is_ok();
        if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    task.progress.check()?;
    Ok((judge.finish(), remarks.continue_value().unwrap_or_default()))
}

/// Keeps one stack for all the paths, so it works only on the cells in which a path differs from the one before.
#[derive(Debug)]
pub struct Judge<'a> {
    task: Task<'a>,
    stack: Stack<'a>,
    found: Findings,
    /// The strongest label so far that calls a path the shortest. Once there is one, other paths may be longer.
    pub claim: Option<Role>,
    /// How many of the faults stay, whatever claim comes later.
    settled: usize,
    /// Whether the program prints each path that it finds, besides each new best.
    lists_all: bool,
    /// Whether the paths so far are sorted by one direction order. If so, none of them is a duplicate.
    is_sorted: bool,
}

impl<'a> Judge<'a> {
    pub fn new(task: Task<'a>) -> Judge<'a> {
        Judge {
            task,
            stack: Stack::new(task.maze, task.is_recorded),
            found: Findings::default(),
            claim: None,
            settled: 0,
            lists_all: false,
            is_sorted: true,
        }
    }

    pub fn path(&mut self, path: &PrintedPath) {
        self.found.paths += 1;
        self.record_claim(path.role);
        let last = path.points.len() - 1;
        let verdict = self.follow(path).and_then(|()| self.arrive(path).map_err(|flaw| (last, flaw)));
        if let Err((depth, flaw)) = verdict {
            let fault = Fault::new(path.line(depth), Some(path.points[depth]), flaw, self.stack.acts_recorded());
            self.found.faults.push(Fault { path: Some(self.found.paths), ..fault });
        }
        if verdict.is_ok() || verdict.is_err_and(|(_, flaw)| matches!(flaw, Flaw::Longer { .. })) {
            self.stack.record(Act::Solution, path.line(last));
        }
    }

    /// A path that claims to be the shortest cancels the [`Flaw::Longer`] of the paths before it. After the first
    /// [`Role::Shortest`], later claims cancel nothing.
    fn record_claim(&mut self, role: Option<Role>) {
        self.lists_all |= role.is_none() && self.claim.is_none();
        if matches!(role, Some(Role::BestSoFar | Role::Shortest)) && self.claim != Some(Role::Shortest) {
            let faults = &mut self.found.faults;
            faults.extract_if(self.settled.., |fault| matches!(fault.flaw, Flaw::Longer { .. })).for_each(drop);
            (self.claim, self.settled) = (role, faults.len());
        }
    }

    /// Whether a path must have the fewest moves, where that is expected.
    fn must_be_shortest(&self, role: Option<Role>) -> bool {
        match (self.claim, role) {
            (None, _) | (Some(Role::BestSoFar), Some(Role::Result)) => true,
            (Some(Role::BestSoFar), None) => !self.lists_all,
            (claim, role) => claim == role,
        }
    }

    /// Puts `path` on the stack. At an illegal move it stops, and returns the depth of that move.
    fn follow(&mut self, path: &PrintedPath) -> Result<(), (usize, Flaw)> {
        let shared = self.stack.points().iter().zip(&path.points).take_while(|(old, new)| old == new).count();
        // If the same path is printed again, pop its goal, so that a replay has a step to show.
        let shared = shared.min(path.points.len() - 1);
        let left = shared.checked_sub(1).and_then(|fork| self.stack.moves().get(fork).copied());
        self.stack.truncate(shared, path.line(shared));
        self.stack.extend(&path.points[shared..], |depth| path.line(depth))?;
        let follows = left.is_some_and(|left| self.found.precedence.admits(left, self.stack.moves()[shared - 1]));
        self.is_sorted &= self.found.paths == 1 || follows && self.found.faults.is_empty();
        Ok(())
    }

    /// Judges a path whose moves are all legal.
    fn arrive(&mut self, path: &PrintedPath) -> Result<(), Flaw> {
        match path.stray {
            Some(letter) => return Err(Flaw::Stray { letter }),
            None if !self.stack.is_at_goal() => return Err(Flaw::Short),
            None => self.found.solutions += 1,
        }
        let (moves, line) = (self.stack.moves(), path.line(0));
        // A list may give each path in both notations, and may end by repeating the shortest and the longest.
        let style = path.role.map_or(0, |role| role as u32) << 1 | u32::from(path.as_moves);
        match (self.task.expect, self.task.shortest) {
            (Expect::All, _) => self
                .found
                .printed
                .insert(moves, style, line, self.is_sorted)
                .map_or(Ok(()), |first| Err(Flaw::Duplicate { first })),
            (Expect::Shortest, Some(shortest)) if moves.len() > shortest && self.must_be_shortest(path.role) => {
                self.found.printed.insert(moves, style, line, false);
                Err(Flaw::Longer { moves: moves.len(), shortest })
            }
            _ => Ok(()),
        }
    }

    pub fn finish(self) -> Findings {
        Findings { recording: self.stack.recording.unwrap_or_default(), ..self.found }
    }
}
