//! One timeline, or several on one clock.

use std::ops::Range;

use super::journey::REACH;
use super::{Journey, Landing, Outcome, Step, Stop, Target, Timeline};

/// Timelines that move together. One that is done waits there while the others go on. A leap has no
/// step for the others to share, so after one they all wait, until the lead's clock is absolute again.
#[derive(Debug)]
pub struct Lockstep {
    timelines: Vec<Timeline>,
    /// The one whose forks, frames and solution numbers are meant.
    lead: usize,
    trip: Option<Trip>,
    stopped: bool,
}

#[derive(Debug)]
enum Trip {
    /// Each goes its own way, to the same step or to its end.
    Each(Vec<Option<Journey>>),
    /// The lead goes, and then the others join it.
    Lead(Journey),
    /// All step on, until any comes to a stop or the clock reads `until`. Then one may leap for a target.
    Race { stop: Stop, until: i64, then: Option<Target> },
}

impl Lockstep {
    /// Joins one or more timelines that are at step 0.
    pub fn new(timelines: Vec<Timeline>, lead: usize) -> Lockstep {
        assert!(lead < timelines.len());
        Lockstep { timelines, lead, trip: None, stopped: false }
    }

    /// The timelines.
    pub fn all(&self) -> &[Timeline] {
        &self.timelines
    }

    /// The timelines, for [`Timeline::learn_total`] and [`Timeline::take_low_water`].
    pub fn all_mut(&mut self) -> &mut [Timeline] {
        &mut self.timelines
    }

    /// The timeline that leads.
    pub fn lead(&self) -> &Timeline {
        &self.timelines[self.lead]
    }

    /// Its place among them.
    pub fn lead_index(&self) -> usize {
        self.lead
    }

    /// Lets the next one lead, unless this one has leapt. Gives whether it did.
    pub fn pass_lead(&mut self) -> bool {
        self.cancel();
        self.lead = (self.lead + usize::from(self.is_together())) % self.timelines.len();
        self.is_together()
    }

    fn is_together(&self) -> bool {
        !self.lead().tally.leapt
    }

    /// The places of those that share the clock.
    fn moving(&self) -> Range<usize> {
        if self.is_together() { 0..self.timelines.len() } else { self.lead..self.lead + 1 }
    }

    fn clock(&self) -> i64 {
        self.timelines[self.moving()].iter().map(|timeline| timeline.tally.clock).max().unwrap_or(0)
    }

    fn step_at(&self, clock: i64) -> Step {
        if self.lead().tally.leapt { Step::Relative(clock) } else { Step::Absolute(clock.max(0) as u64) }
    }

    /// The shared step.
    pub fn step(&self) -> Step {
        self.step_at(self.clock())
    }

    /// Whether all are done.
    pub fn is_done(&self) -> bool {
        self.timelines[self.moving()].iter().all(Timeline::is_done)
    }

    /// Whether there is [travelling](Self::travel) to do.
    pub fn is_travelling(&self) -> bool {
        self.trip.is_some()
    }

    /// Whether the last [`play`](Self::play) ended at its stop. Asking clears it.
    pub fn take_stopped(&mut self) -> bool {
        std::mem::take(&mut self.stopped)
    }

    /// The share of the trip that is done, where the distance is known.
    pub fn fraction(&self) -> Option<f64> {
        self.journeys().find_map(|(journey, timeline)| journey?.fraction(timeline))
    }

    /// The timelines that are part of the trip, each with its journey unless it has arrived.
    fn journeys(&self) -> impl Iterator<Item = (Option<&Journey>, &Timeline)> {
        self.timelines.iter().enumerate().filter_map(|(at, timeline)| match &self.trip {
            Some(Trip::Each(journeys)) if self.moving().contains(&at) => Some((journeys[at].as_ref(), timeline)),
            Some(Trip::Lead(journey)) if at == self.lead => Some((Some(journey), timeline)),
            _ => None,
        })
    }

    /// Sets out for `target`, in place of any other trip.
    pub fn set_out(&mut self, target: Target) {
        let alone = self.moving().len() == 1;
        match target {
            Target::Step(step) => self.each_to(step),
            Target::End | Target::NextSolution if !alone => {
                let stop = Stop::Any { solutions: target == Target::NextSolution, cells: Default::default() };
                let known = self.timelines.iter().map(|timeline| timeline.horizon.clock).max().unwrap_or(0);
                self.trip = Some(Trip::Race { stop, until: known + REACH, then: Some(target) });
            }
            Target::Forward(stop @ Stop::Any { .. }) => self.play(u64::MAX, stop),
            Target::PreviousSolution if !alone => {
                let step = self.timelines.iter().map(Timeline::previous_solution_step).max().unwrap_or(0);
                self.each_to(Step::Absolute(step));
            }
            // A lead that is done has nowhere to go, and must not pull the others back.
            Target::Forward(_) if self.lead().is_done() => {}
            _ => self.trip = Some(Trip::Lead(self.timelines[self.lead].set_out(target))),
        }
    }

    /// Sets out for the step that lies `by` after this one, or after the one that it is bound for.
    pub fn step_by(&mut self, by: i64) {
        let bound_for = self
            .journeys()
            .filter_map(|(journey, timeline)| journey.map_or(Some(timeline.tally.clock), Journey::clock))
            .max();
        self.each_to(self.step_at(bound_for.unwrap_or(self.clock()).saturating_add(by)));
    }

    /// Sets out to run `steps` forward, or until any of them comes to `stop`.
    pub fn play(&mut self, steps: u64, stop: Stop) {
        self.stopped = false;
        self.trip = Some(Trip::Race { stop, until: self.clock().saturating_add_unsigned(steps), then: None });
    }

    /// Gives up the trip. What remains is to bring the timelines together, with their logs filled.
    pub fn cancel(&mut self) {
        if self.trip.is_some() {
            let waiting = self.timelines[self.moving()].iter().filter(|timeline| !timeline.is_done());
            let clock = waiting.map(|timeline| timeline.tally.clock).min().unwrap_or(self.clock());
            self.each_to(self.step_at(clock));
        }
    }

    fn each_to(&mut self, step: Step) {
        let (lead, is_for_all) = (self.lead, !step.is_relative());
        let journey = |(at, timeline): (usize, &mut Timeline)| {
            (is_for_all || at == lead).then(|| timeline.set_out(Target::Step(step)))
        };
        let journeys = self.timelines.iter_mut().enumerate().map(journey);
        self.trip = Some(Trip::Each(journeys.collect()));
    }

    /// Ends the leap that [`travel`](Self::travel) asked for.
    pub fn land(&mut self, landing: Landing) {
        self.trip = Some(Trip::Lead(self.timelines[self.lead].land(landing)));
    }

    /// Does a slice of the trip. After [`Outcome::Leap`] there is no trip until it lands.
    pub fn travel(&mut self) -> Outcome {
        match self.trip.take() {
            None => return Outcome::Arrived,
            Some(Trip::Lead(mut journey)) => match self.timelines[self.lead].travel(&mut journey) {
                Outcome::Going => self.trip = Some(Trip::Lead(journey)),
                Outcome::Arrived => self.each_to(self.lead().step()),
                leap @ Outcome::Leap(_) => return leap,
            },
            Some(Trip::Each(mut journeys)) => {
                for (journey, timeline) in journeys.iter_mut().zip(&mut self.timelines) {
                    journey.take_if(|journey| matches!(timeline.travel(journey), Outcome::Arrived));
                }
                self.trip = journeys.iter().any(Option::is_some).then_some(Trip::Each(journeys));
            }
            Some(Trip::Race { stop, until, then }) => return self.race(stop, until, then),
        }
        if self.trip.is_some() { Outcome::Going } else { Outcome::Arrived }
    }

    fn race(&mut self, stop: Stop, until: i64, then: Option<Target>) -> Outcome {
        let moving = self.moving();
        let quantum = self.timelines.iter().map(Timeline::quantum).min().unwrap_or(1);
        let mut clock = until.min(self.clock() + quantum);
        self.stopped = false;
        for timeline in &mut self.timelines[moving] {
            if timeline.forward(clock - timeline.tally.clock, Some(&stop)) {
                (clock, self.stopped) = (timeline.tally.clock, true);
            }
        }
        match then {
            _ if self.stopped || self.is_done() || (clock == until && then.is_none()) => {
                self.each_to(self.step_at(clock.min(self.clock())));
            }
            Some(target) if clock == until => {
                if self.timelines.iter().all(|timeline| timeline.is_done() || timeline.can_leap()) {
                    while self.lead().is_done() {
                        self.pass_lead();
                    }
                    return Outcome::Leap(self.lead().leap_for(&target));
                }
                self.trip = Some(Trip::Race { stop, until: until + REACH, then: Some(target) });
            }
            _ => self.trip = Some(Trip::Race { stop, until, then }),
        }
        Outcome::Going
    }
}
