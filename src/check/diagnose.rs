//! The likely cause of a wrong answer.

use super::answer::Answer;
use super::findings::{Findings, Task};
use super::read::{Crash, MoveReading, Paths, Trace};
use super::{Cause, Expect, Flaw, missing, omissions, statistics, symptoms};
use crate::count::Budget;
use crate::maze::{Coords, Maze};
use crate::progress::Cancelled;
use crate::solver::EventKind;

/// When an answer is read again in another way, give up after this many faults.
const FAULT_LIMIT: usize = 200;

/// Everything that is known of a wrong answer.
pub struct Diagnosis<'a> {
    pub task: Task<'a>,
    pub answer: Answer<'a>,
    pub coords: Coords,
    pub budget: Budget,
    pub found: &'a Findings,
    pub crash: Option<Crash>,
}

impl Diagnosis<'_> {
    /// The one mistake that explains the faults, if the evidence points to one.
    pub fn cause(&self) -> Result<Option<Cause>, Cancelled> {
        let (maze, found) = (self.task.maze, self.found);
        let of_crash = self.crash.and_then(|crash| of_crash(maze, crash));
        if found.breaks_a_rule() {
            let cause = match (self.notation()?, &self.answer) {
                (Some(cause), _) => Some(cause),
                (None, Answer::Paths(paths)) => {
                    self.move_reading(paths)?.or_else(|| symptoms::of_paths(maze, paths, found.solutions))
                }
                (None, Answer::StackTrace(trace, _)) if pops_the_start(trace) => Some(Cause::Queue),
                (None, Answer::StackTrace(trace, _)) if found.faults[0].path.is_none() => {
                    symptoms::of_trace(maze, trace)
                }
                (None, Answer::StackTrace(_, paths)) => symptoms::never_pops(maze, paths).then_some(Cause::NeverPopped),
                (None, _) => None,
            };
            // A search that breaks the rules can recurse deeply even if no path is long.
            return Ok(cause.or(of_crash.filter(|&cause| cause != Cause::Overflow)));
        }
        let only_longer = found.faults.iter().all(|fault| matches!(fault.flaw, Flaw::Longer { .. }));
        Ok(match (&self.answer, found.faults.first()) {
            _ if self.crash.is_some() => of_crash,
            (Answer::Paths(paths), _) if only_longer => omissions::cause(self.task, paths, found)?,
            (Answer::StackTrace(trace, _), Some(fault)) if fault.path.is_none() => {
                statistics::cause(maze, trace, fault)
            }
            _ => None,
        })
    }

    fn judge_again(&self, answer: Answer) -> Result<Findings, Cancelled> {
        let fault_limit =
            if self.found.solutions == 0 { FAULT_LIMIT } else { 1 + FAULT_LIMIT.min(self.found.faults.len()) };
        Ok(answer.judge(Task { is_recorded: false, fault_limit, ..self.task })?.0)
    }

    /// Another notation in which the answer is right. If there is none, one in which at least its moves make sense.
    fn notation(&self) -> Result<Option<Cause>, Cancelled> {
        let (given, mut partly) = (self.coords, None);
        for (xy, one_based) in [(true, false), (false, true), (true, true)] {
            let coords = Coords { xy: given.xy ^ xy, one_based: given.one_based ^ one_based };
            let answer = self.answer.in_coords(coords);
            let found = self.judge_again(answer)?;
            let lists_all = self.task.expect == Expect::All && answer.lists_paths(&found);
            let is_right = found.faults.is_empty()
                && found.solutions > 0
                && !(lists_all && missing::find(self.task, &found.printed, self.budget)?.is_some());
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

    /// If exactly one other way to read the moves makes them all legal, the cause that it points to.
    fn move_reading(&self, paths: &Paths) -> Result<Option<Cause>, Cancelled> {
        let mut fits = Vec::new();
        for (move_reading, cause) in
            [(MoveReading::LastFirst, Cause::LastFirst), (MoveReading::Transposed, Cause::Swapped)]
        {
            let mut paths = *paths;
            paths.move_reading = move_reading;
            if !self.judge_again(Answer::Paths(paths))?.breaks_a_rule() {
                fits.push(cause);
            }
        }
        Ok(fits.pop().filter(|_| fits.is_empty()))
    }
}

fn of_crash(maze: &Maze, crash: Crash) -> Option<Cause> {
    let is_large = || maze.cells().filter(|&cell| maze.is_open(cell)).nth(statistics::DEEP_RECURSION).is_some();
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
