//! Seeking a target in time, a slice at a time, so that keys never wait.

use num_bigint::BigUint;

use super::step_seek::StepSeek;
use super::{Counters, Landing, Leap, Number, Step, Stop, Timeline};
use crate::solver::EventKind;

/// How far past the known steps a reversible solver is stepped, to keep the step absolute, before it leaps.
pub(super) const REACH: i64 = 10_000_000;
/// A step that looks ahead may search the whole maze, so the attempt also ends after this many cells.
const REACH_IN_CELLS: u64 = 400_000_000;

/// Where to go.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Target {
    /// This step, or `done` if that comes first. A relative step is for a timeline whose step is relative.
    Step(Step),
    /// The solution with this number, or `done` if there are fewer.
    Solution(BigUint),
    /// The nearest solution after this step, or `done`.
    NextSolution,
    /// The nearest solution before this step, or step 0.
    PreviousSolution,
    /// `done`.
    End,
    /// The nearest such place after this step, or `done`.
    Forward(Stop),
    /// The nearest such place before this step, or step 0.
    Backward(Stop),
}

/// The result of one slice of a seek.
#[derive(Debug)]
pub enum Poll {
    /// There is more to do.
    Pending,
    /// The timeline is at the target.
    Ready,
    /// It is too far to step. Compute the leap, on any thread, and then call `finish_leap`.
    Leap(Leap),
}

/// A move to a [`Target`] that is under way. If it is dropped, the timeline stays on a true step, or else the next seek
/// first finishes the landing of its leap.
#[derive(Debug)]
pub struct Seek {
    phase: Phase,
    /// The clock at its start, for measuring progress.
    from: i64,
}

#[derive(Debug)]
enum Phase {
    /// Every seek ends with this, which fills the log.
    Step(StepSeek),
    /// Stepping to the solution with this ordinal. At the limit, it leaps to the target instead.
    Solution(i64, Option<Limit>, Target),
    Forward(Stop),
    /// With a seek that fills the log again, when that has run out.
    Backward(Stop, Option<StepSeek>),
    Leap(Target),
}

#[derive(Debug, Clone, Copy)]
struct Limit {
    clock: i64,
    cells_searched: u64,
}

impl Seek {
    /// Starts to move `timeline` to `target`. A seek to a step never leaps.
    pub fn start(timeline: &mut Timeline, target: Target) -> Seek {
        timeline.due_checkpoint = None;
        Seek { phase: Phase::first(timeline, target), from: timeline.clock() }
    }

    /// Starts a leap to `target`, however near that is.
    pub(super) fn by_leap(timeline: &Timeline, target: Target) -> Seek {
        Seek { phase: Phase::Leap(target), from: timeline.clock() }
    }

    /// Starts to move `timeline` to where a leap lands, and to fill in the events before the landing.
    pub fn finish_leap(timeline: &mut Timeline, landing: Landing) -> Seek {
        timeline.begin_landing(landing);
        Seek { phase: Phase::Step(StepSeek::to(0)), from: 0 }
    }

    /// Does a slice of the work: mostly well under a millisecond of it.
    pub fn poll(&mut self, timeline: &mut Timeline) -> Poll {
        if timeline.restore_due() || !timeline.go_on_landing() {
            return Poll::Pending;
        }
        let is_there = match &mut self.phase {
            Phase::Step(seek) => {
                self.from = self.from.min(timeline.clock());
                return if seek.poll(timeline) { Poll::Ready } else { Poll::Pending };
            }
            Phase::Leap(target) => return Leap::new(timeline, target).map_or(Poll::Pending, Poll::Leap),
            Phase::Forward(stop) => timeline.forward(timeline.slice(), Some(stop)) || timeline.is_done(),
            Phase::Backward(stop, refill) => poll_backward(timeline, stop, refill),
            Phase::Solution(ordinal, limit, target) => {
                let steps = limit.map_or(i64::MAX, |limit| limit.clock - timeline.clock()).min(timeline.slice());
                let is_there = timeline.forward_to_solution(steps, *ordinal) || timeline.is_done();
                if !is_there && limit.is_some_and(|limit| limit.is_reached(timeline)) {
                    self.phase = Phase::Leap(target.clone());
                }
                is_there
            }
        };
        if is_there {
            self.phase = Phase::Step(StepSeek::to(timeline.clock()));
        }
        Poll::Pending
    }

    /// The share that is done, where the distance is known.
    pub fn fraction(&self, timeline: &Timeline) -> Option<f64> {
        let to = self.target_clock().filter(|&to| to > self.from)?;
        Some(((timeline.clock() - self.from) as f64 / (to - self.from) as f64).clamp(0.0, 1.0))
    }

    /// The clock at which it will end, where that is known.
    pub(super) fn target_clock(&self) -> Option<i64> {
        if let Phase::Step(seek) = self.phase { Some(seek.clock) } else { None }
    }
}

impl Limit {
    fn is_reached(self, timeline: &Timeline) -> bool {
        timeline.clock() == self.clock || timeline.solver.cells_searched() > self.cells_searched
    }
}

impl Phase {
    fn first(timeline: &mut Timeline, target: Target) -> Phase {
        let is_relative = timeline.step().is_relative();
        let ordinal = match &target {
            Target::Step(step) => return Phase::to_step(timeline, *step),
            Target::Forward(stop) => return Phase::Forward(stop.clone()),
            Target::Backward(Stop::Better) => {
                return match timeline.counters.solutions.last_before(timeline.clock()) {
                    Some(solution) if let Some(clock) = solution.shortest_clock => Phase::Step(StepSeek::to(clock)),
                    _ => Phase::to_step(timeline, Step::Absolute(0)),
                };
            }
            Target::Backward(stop) => return Phase::Backward(stop.clone(), None),
            Target::End | Target::NextSolution if timeline.is_done() => {
                return Phase::to_step(timeline, timeline.step());
            }
            Target::End => Some(i64::MAX),
            Target::Solution(number) => Some(i64::try_from(number).unwrap_or(i64::MAX)),
            Target::NextSolution => absolute_ordinal(timeline, 1),
            Target::PreviousSolution => absolute_ordinal(timeline, -i64::from(timeline.is_on(EventKind::Solution))),
        };
        let is_worth_stepping = |&ordinal: &i64| match target {
            _ if !timeline.can_leap() || timeline.furthest.covers(ordinal) => true,
            // No solution takes fewer than four steps, so some are surely out of reach.
            Target::Solution(_) => ordinal - timeline.furthest.solutions <= REACH / 4,
            _ => !is_relative,
        };
        match ordinal.filter(is_worth_stepping) {
            Some(ordinal) => Phase::to_solution(timeline, ordinal, target),
            None => Phase::Leap(target),
        }
    }

    fn to_step(timeline: &mut Timeline, step: Step) -> Phase {
        if timeline.step().is_relative() && !step.is_relative() {
            timeline.restore_before(step.clock());
        }
        Phase::Step(StepSeek::to(step.clock()))
    }

    fn to_solution(timeline: &mut Timeline, ordinal: i64, target: Target) -> Phase {
        let is_relative = timeline.step().is_relative();
        let passed = timeline.solutions().iter().rfind(|solution| solution.ordinal == ordinal && !is_relative);
        if let Some(clock) = passed.and_then(|solution| solution.clock).or((ordinal == 0).then_some(0)) {
            return Phase::to_step(timeline, Step::Absolute(clock as u64));
        }
        let is_early = |counters: &Counters| counters.solutions.latest_ordinal() < ordinal;
        let has_nearer_checkpoint = timeline.checkpoints.clock_of_last_that(is_early) > timeline.clock();
        if is_relative || !is_early(&timeline.counters) || has_nearer_checkpoint {
            timeline.restore(is_early);
        }
        // Steps that were run before have no limit: from among them, a leap to the next solution would find the wrong one.
        let limit = (timeline.can_leap() && !timeline.furthest.covers(ordinal)).then(|| Limit {
            clock: timeline.furthest.clock + REACH,
            cells_searched: timeline.solver.cells_searched() + REACH_IN_CELLS,
        });
        Phase::Solution(ordinal, limit, target)
    }
}

/// The number of the solution that lies `by` after the latest, where that is known and small.
fn absolute_ordinal(timeline: &Timeline, by: i64) -> Option<i64> {
    match timeline.number_of(timeline.counters.solutions.latest_ordinal() + by) {
        Some(Number::Nth(number)) => i64::try_from(number).ok(),
        Some(Number::BeforeLast(_)) => None,
        None => Some(0),
    }
}

/// Runs a slice backwards, and gives whether it has come to `stop` or to step 0.
fn poll_backward(timeline: &mut Timeline, stop: &Stop, refill: &mut Option<StepSeek>) -> bool {
    if refill.is_some() {
        refill.take_if(|seek| seek.poll(timeline));
        return false;
    }
    if !timeline.prepare_back() {
        return false;
    }
    for _ in 0..timeline.slice() {
        let has_moved = timeline.back();
        if timeline.solver.latest().is_none() {
            timeline.restart();
            return true;
        } else if !has_moved {
            *refill = Some(StepSeek::with_full_log(timeline.clock()));
            return false;
        } else if stop.holds(timeline) {
            return true;
        }
    }
    false
}
