//! The likely cause of a wrong answer.

use super::answer::Answer;
use super::findings::{Findings, Task};
use super::read::{Crash, Paths, Spelling, Trace};
use super::{Cause, Expect, Flaw, habits, missing, omissions, symptoms};
use crate::count::Budget;
use crate::maze::{Coords, Maze};
use crate::progress::Cancelled;
use crate::solver::EventKind;

/// Faults enough to give up on another reading of an answer.
const PATIENCE: usize = 200;

/// Everything that is known of a wrong answer.
pub struct Case<'a> {
    pub task: Task<'a>,
    pub answer: Answer<'a>,
    pub coords: Coords,
    pub budget: Budget,
    pub found: &'a Findings,
    pub crash: Option<Crash>,
}

impl Case<'_> {
    /// The one mistake that explains the faults, if the evidence points to one.
    pub fn cause(&self) -> Result<Option<Cause>, Cancelled> {
        let (maze, found) = (self.task.maze, self.found);
        let of_crash = self.crash.and_then(|crash| of_crash(maze, crash));
        if found.breaks_a_rule() {
            let cause = match (self.notation()?, &self.answer) {
                (Some(cause), _) => Some(cause),
                (None, Answer::Paths(paths)) => {
                    self.spelling(paths)?.or_else(|| symptoms::of_paths(maze, paths, found.solutions))
                }
                (None, Answer::Walk(trace, _)) if pops_the_start(trace) => Some(Cause::Queue),
                (None, Answer::Walk(trace, _)) if found.faults[0].path.is_none() => symptoms::of_trace(maze, trace),
                (None, Answer::Walk(_, beside)) => symptoms::never_pops(maze, beside).then_some(Cause::NeverPopped),
                (None, _) => None,
            };
            // A walk that breaks the rules can go deep with no long path to blame.
            return Ok(cause.or(of_crash.filter(|&cause| cause != Cause::Overflow)));
        }
        let only_longer = found.faults.iter().all(|fault| matches!(fault.flaw, Flaw::Longer { .. }));
        Ok(match (&self.answer, found.faults.first()) {
            _ if self.crash.is_some() => of_crash,
            (Answer::Paths(paths), _) if only_longer => omissions::cause(self.task, paths, found)?,
            (Answer::Walk(trace, _), Some(fault)) if fault.path.is_none() => habits::cause(maze, trace, fault),
            _ => None,
        })
    }

    fn trial(&self, answer: Answer) -> Result<Findings, Cancelled> {
        let patience = if self.found.solutions == 0 { PATIENCE } else { 1 + PATIENCE.min(self.found.faults.len()) };
        Ok(answer.judge(Task { taped: false, patience, ..self.task })?.0)
    }

    /// Another notation in which the answer is right or, failing that, makes sense where now it makes none.
    fn notation(&self) -> Result<Option<Cause>, Cancelled> {
        let (given, mut partly) = (self.coords, None);
        for (xy, one_based) in [(true, false), (false, true), (true, true)] {
            let coords = Coords { xy: given.xy ^ xy, one_based: given.one_based ^ one_based };
            let answer = self.answer.in_coords(coords);
            let found = self.trial(answer)?;
            let lists_all = self.task.expect == Expect::All && answer.lists_paths(&found);
            let is_right = found.faults.is_empty()
                && found.solutions > 0
                && !(lists_all && missing::find(self.task, &found.seen, self.budget)?.is_some());
            let cause = Some(Cause::Notation { coords, given, is_right });
            if is_right {
                return Ok(cause);
            }
            let begins_wrong = self.found.faults.iter().all(|fault| matches!(fault.flaw, Flaw::WrongStart { .. }));
            if found.solutions > 0 && (!found.breaks_a_rule() || self.found.solutions == 0 && begins_wrong) {
                partly = partly.or(cause);
            }
        }
        Ok(partly)
    }

    /// The one other way to take the moves, if there is just one, in which they are all legal.
    fn spelling(&self, paths: &Paths) -> Result<Option<Cause>, Cancelled> {
        let mut fits = Vec::new();
        for (spelling, cause) in [(Spelling::LastFirst, Cause::LastFirst), (Spelling::Transposed, Cause::Swapped)] {
            let mut paths = *paths;
            paths.spelling = spelling;
            if !self.trial(Answer::Paths(paths))?.breaks_a_rule() {
                fits.push(cause);
            }
        }
        Ok(fits.pop().filter(|_| fits.is_empty()))
    }
}

fn of_crash(maze: &Maze, crash: Crash) -> Option<Cause> {
    let is_large = || maze.cells().filter(|&cell| maze.is_open(cell)).nth(habits::DEEP).is_some();
    match crash {
        Crash::Overflow if is_large() => Some(Cause::Overflow),
        Crash::Overflow => Some(Cause::Endless),
        Crash::Index if maze.rows() == maze.cols() => Some(Cause::Bounds),
        Crash::Index => Some(Cause::BoundsOrSwapped),
        Crash::Other => None,
    }
}

/// Whether the start is popped at once, and a neighbour of it pushed.
fn pops_the_start(trace: &Trace) -> bool {
    let events: Vec<_> = trace.events().take(3).collect();
    matches!(events[..], [start, pop, push] if pop.kind == EventKind::Backtrack
        && push.kind == EventKind::Push
        && start.point.zip(push.point).is_some_and(|(start, next)| start.dir_to(next).is_some()))
}
