//! Going somewhere in time, a slice at a time, so that keys are never kept waiting.

use std::time::{Duration, Instant};

use num_bigint::BigUint;

use super::seek::Seek;
use super::{Found, Indexer, Landing, Leap, Number, Step, Stop, Timeline};
use crate::count::{self, Budget};
use crate::progress::Progress;
use crate::solver::EventKind;

/// How far past the known steps `backtrack` is stepped, to keep the clock absolute, before it leaps.
pub(super) const REACH: i64 = 10_000_000;
/// A pruning step may search the whole maze, so there the attempt is bounded in time as well.
const PRUNING_PATIENCE: Duration = Duration::from_secs(3);

/// Where to go.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Target {
    /// This step, or `done` if that comes first. A relative step needs a relative clock.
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

/// What a slice of a journey came to.
#[derive(Debug)]
pub enum Outcome {
    /// There is more to do.
    Going,
    /// It is there.
    Arrived,
    /// It is too far to step. Make the leap, on any thread, and [land](Timeline::land).
    Leap(Leap),
}

/// The way to a [`Target`]. Dropping it leaves the timeline on a true step.
#[derive(Debug)]
pub struct Journey {
    leg: Leg,
    /// The clock when it set out, for measuring progress.
    from: i64,
}

#[derive(Debug)]
enum Leg {
    Seek(Seek),
    /// Stepping to a solution, with the clock at which to leap for `target` instead.
    Solution {
        ordinal: i64,
        give_up: Option<(i64, Instant)>,
        target: Target,
    },
    Forward(Stop),
    Backward(Stop, Option<Seek>),
    Leap(Target),
}

impl Timeline {
    /// Sets out for `target`. A journey to a step never leaps.
    pub fn set_out(&mut self, target: Target) -> Journey {
        let leg = self.first_leg(target);
        Journey { leg, from: self.tally.clock }
    }

    fn first_leg(&mut self, target: Target) -> Leg {
        let ordinal = match &target {
            Target::Step(step) => {
                if self.tally.leapt && !step.is_relative() {
                    self.restore(|tally| tally.clock <= step.clock());
                }
                return Leg::Seek(Seek::to(step.clock()));
            }
            Target::Forward(stop) => return Leg::Forward(stop.clone()),
            Target::Backward(Stop::Better) => {
                let known = self.solution_before().map(|found| found.shortest_clock);
                return match known.unwrap_or((!self.tally.leapt).then_some(0)) {
                    Some(clock) => Leg::Seek(Seek::to(clock)),
                    None => self.first_leg(Target::Step(Step::Absolute(0))),
                };
            }
            Target::Backward(stop) => return Leg::Backward(stop.clone(), None),
            Target::End | Target::NextSolution if self.is_done() => return Leg::Seek(Seek::to(self.tally.clock)),
            Target::End => Some(i64::MAX),
            Target::Solution(number) => Some(i64::try_from(number).unwrap_or(i64::MAX)),
            Target::NextSolution => self.absolute_ordinal(1),
            Target::PreviousSolution => self.absolute_ordinal(-i64::from(self.is_on(EventKind::Solution))),
        };
        // No solution takes fewer than four steps, so some are surely out of reach.
        let is_near = |&ordinal: &i64| match target {
            _ if !self.can_leap() || self.horizon.covers(ordinal) => true,
            Target::Solution(_) => ordinal - self.horizon.solutions <= REACH / 4,
            _ => !self.tally.leapt,
        };
        match ordinal.filter(is_near) {
            Some(ordinal) => self.leg_to_solution(ordinal, target),
            None => Leg::Leap(target),
        }
    }

    fn leg_to_solution(&mut self, ordinal: i64, target: Target) -> Leg {
        let passed = self.solutions().iter().rfind(|found| found.ordinal == ordinal && !self.tally.leapt);
        if let Some(clock) = passed.and_then(|found| found.clock).or((ordinal == 0).then_some(0)) {
            return self.first_leg(Target::Step(Step::Absolute(clock as u64)));
        }
        let is_early = |tally: &super::Tally| tally.solutions.latest_ordinal() < ordinal;
        let checkpoint = self.checkpoints.last_that(is_early).map_or(0, |saved| saved.tally.clock);
        if self.tally.leapt || !is_early(&self.tally) || checkpoint > self.tally.clock {
            self.restore(is_early);
        }
        // A replay is never given up: a leap for the next or previous solution would start from the wrong place.
        let is_known = self.horizon.covers(ordinal);
        let give_up =
            (self.can_leap() && !is_known).then(|| (self.horizon.clock + REACH, Instant::now() + PRUNING_PATIENCE));
        Leg::Solution { ordinal, give_up, target }
    }

    /// The number of the solution that lies `by` after the latest, where that is known and small.
    fn absolute_ordinal(&self, by: i64) -> Option<i64> {
        match self.number_of(self.tally.solutions.latest_ordinal() + by) {
            Some(Number::Nth(number)) => i64::try_from(number).ok(),
            Some(Number::BeforeLast(_)) => None,
            None => Some(0),
        }
    }

    /// The latest solution in the window that is strictly before this step.
    fn solution_before(&self) -> Option<&Found> {
        self.solutions().iter().rfind(|found| found.clock != Some(self.tally.clock))
    }

    /// The step of the nearest solution before this one, or 0. The clock must be absolute.
    pub(super) fn previous_solution_step(&self) -> u64 {
        self.solution_before().and_then(|found| found.clock).unwrap_or(0) as u64
    }

    /// Does a slice of `journey`: well under a millisecond's work, unless the maze is huge.
    pub fn travel(&mut self, journey: &mut Journey) -> Outcome {
        let there = match &mut journey.leg {
            Leg::Seek(seek) => {
                journey.from = journey.from.min(self.tally.clock);
                return if self.seek(seek) { Outcome::Arrived } else { Outcome::Going };
            }
            Leg::Leap(target) => return Outcome::Leap(self.leap_for(target)),
            Leg::Forward(stop) => self.forward(self.quantum(), Some(stop)) || self.is_done(),
            Leg::Backward(stop, replay) => self.backward(stop, replay),
            Leg::Solution { ordinal, give_up, target } => {
                let (limit, deadline) = give_up.unzip();
                let left = limit.map_or(i64::MAX, |limit| limit - self.tally.clock);
                let there = self.forward_to_solution(left.min(self.quantum()), *ordinal) || self.is_done();
                let is_late = || self.solver.config().prunes() && deadline.is_some_and(|time| time < Instant::now());
                if !there && (limit == Some(self.tally.clock) || is_late()) {
                    return Outcome::Leap(self.leap_for(target));
                }
                there
            }
        };
        if there {
            journey.leg = Leg::Seek(Seek::to(self.tally.clock));
        }
        Outcome::Going
    }

    /// Runs a slice backwards, and gives whether it has come to `stop` or to step 0.
    fn backward(&mut self, stop: &Stop, replay: &mut Option<Seek>) -> bool {
        if let Some(seek) = replay {
            if self.seek(seek) {
                *replay = None;
            }
            return false;
        }
        for _ in 0..self.quantum() {
            let moved = self.back();
            match self.solver.latest() {
                None => {
                    self.anchor();
                    return true;
                }
                Some(_) if !moved => {
                    *replay = Some(Seek::refill(self.tally.clock));
                    break;
                }
                Some(event) if stop.holds(event, self) => return true,
                Some(_) => {}
            }
        }
        false
    }

    /// Ends a leap. The journey that it gives fills in the events before the landing.
    pub fn land(&mut self, landing: Landing) -> Journey {
        self.touch_down(landing);
        Journey { leg: Leg::Seek(Seek::to(0)), from: 0 }
    }

    /// Goes the whole way to `target` on this thread. Only a far solution number can be out of reach.
    pub fn go(&mut self, target: Target, budget: Budget, progress: &Progress) -> Result<(), count::Error> {
        let mut journey = self.set_out(target);
        loop {
            progress.check()?;
            match self.travel(&mut journey) {
                Outcome::Going => progress.set(journey.fraction(self).unwrap_or(0.0)),
                Outcome::Arrived => return Ok(()),
                Outcome::Leap(leap) => {
                    let indexer = Indexer::new(self.solver.maze().clone(), budget);
                    journey = self.land(leap.make(&indexer, progress)?);
                }
            }
        }
    }
}

impl Journey {
    /// The share that is done, where the distance is known.
    pub fn fraction(&self, timeline: &Timeline) -> Option<f64> {
        let to = self.clock().filter(|&to| to > self.from)?;
        Some(((timeline.tally.clock - self.from) as f64 / (to - self.from) as f64).clamp(0.0, 1.0))
    }

    /// The clock that it is bound for, where that is known.
    pub(super) fn clock(&self) -> Option<i64> {
        if let Leg::Seek(seek) = self.leg { Some(seek.clock) } else { None }
    }
}
