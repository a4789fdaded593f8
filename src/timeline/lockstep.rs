//! One timeline, or several on one clock.

use std::ops::Range;

use super::seek::REACH;
use super::{Landing, Poll, Seek, Step, Stop, Target, Timeline};

/// Timelines that move together. One that is done waits there while the others go on. A leap has no
/// step for the others to share, so after one they all wait, until the lead's clock is absolute again.
#[derive(Debug)]
pub struct Lockstep {
    timelines: Vec<Timeline>,
    /// The one whose forks, frames and solution numbers are meant.
    lead: usize,
    seek: Option<GroupSeek>,
    stopped: bool,
}

/// A seek of several timelines.
#[derive(Debug)]
enum GroupSeek {
    /// Each has its own seek, to the same step or to its end.
    Each(Vec<Option<Seek>>),
    /// The lead goes, and then the others join it.
    Lead(Seek),
    /// All step on, until any comes to a stop or the clock reads `until`. Then one may leap for a target.
    Together { stop: Stop, until: i64, then: Option<Target> },
}

impl Lockstep {
    /// Joins one or more timelines that are at step 0.
    pub fn new(timelines: Vec<Timeline>, lead: usize) -> Lockstep {
        assert!(lead < timelines.len());
        Lockstep { timelines, lead, seek: None, stopped: false }
    }

    /// The timelines.
    pub fn all(&self) -> &[Timeline] {
        &self.timelines
    }

    /// The timelines, for [`Timeline::set_total`] and [`Timeline::take_unchanged_depth`].
    pub(crate) fn all_mut(&mut self) -> &mut [Timeline] {
        &mut self.timelines
    }

    /// The timeline that leads.
    pub(crate) fn lead(&self) -> &Timeline {
        &self.timelines[self.lead]
    }

    /// Its index among them.
    pub(crate) fn lead_index(&self) -> usize {
        self.lead
    }

    /// Lets the next one lead, unless this one has leapt. Gives whether it did.
    pub fn pass_lead(&mut self) -> bool {
        self.cancel();
        self.lead = (self.lead + usize::from(self.is_together())) % self.timelines.len();
        self.is_together()
    }

    fn is_together(&self) -> bool {
        !self.lead().step().is_relative()
    }

    /// The indexes of those that share the clock.
    fn moving(&self) -> Range<usize> {
        if self.is_together() { 0..self.timelines.len() } else { self.lead..self.lead + 1 }
    }

    fn clock(&self) -> i64 {
        self.timelines[self.moving()].iter().map(|timeline| timeline.clock()).max().unwrap_or(0)
    }

    fn step_at(&self, clock: i64) -> Step {
        self.lead().step().at(clock)
    }

    /// The shared step.
    pub fn step(&self) -> Step {
        self.step_at(self.clock())
    }

    /// Whether all are done.
    pub fn is_done(&self) -> bool {
        self.timelines[self.moving()].iter().all(Timeline::is_done)
    }

    /// Whether there is a seek to [`poll`](Self::poll).
    pub(crate) fn is_seeking(&self) -> bool {
        self.seek.is_some()
    }

    /// Whether its next slice may take as long as a frame, or longer.
    pub(crate) fn is_next_slice_long(&self) -> bool {
        self.is_seeking() && self.timelines.iter().any(Timeline::is_next_slice_long)
    }

    /// Whether the last [`play`](Self::play) ended at its stop. Asking clears it.
    pub(crate) fn take_stopped(&mut self) -> bool {
        std::mem::take(&mut self.stopped)
    }

    /// The share of the seek that is done, where the distance is known.
    pub fn fraction(&self) -> Option<f64> {
        self.seeks().find_map(|(seek, timeline)| seek?.fraction(timeline))
    }

    /// The timelines that are part of the seek, each with its seek unless it is there.
    fn seeks(&self) -> impl Iterator<Item = (Option<&Seek>, &Timeline)> {
        self.timelines.iter().enumerate().filter_map(|(at, timeline)| match &self.seek {
            Some(GroupSeek::Each(seeks)) if self.moving().contains(&at) => Some((seeks[at].as_ref(), timeline)),
            Some(GroupSeek::Lead(seek)) if at == self.lead => Some((Some(seek), timeline)),
            _ => None,
        })
    }

    /// Starts a seek to `target`, in place of any other seek.
    pub fn start_seek(&mut self, target: Target) {
        let alone = self.moving().len() == 1;
        match target {
            Target::Step(step) => self.each_to(step),
            Target::End | Target::NextSolution if !alone => {
                let stop = Stop::Any { solutions: target == Target::NextSolution, cells: Default::default() };
                let known = self.timelines.iter().map(|timeline| timeline.furthest.clock).max().unwrap_or(0);
                self.seek = Some(GroupSeek::Together { stop, until: known + REACH, then: Some(target) });
            }
            Target::Forward(stop @ Stop::Any { .. }) => self.play(u64::MAX, stop),
            Target::PreviousSolution if !alone => {
                let previous = |timeline: &Timeline| timeline.counters.solutions.last_before(timeline.clock())?.clock;
                self.each_to(self.step_at(self.timelines.iter().filter_map(previous).max().unwrap_or(0)));
            }
            // A lead that is done has nowhere to go, and must not pull the others back.
            Target::Forward(_) if self.lead().is_done() => {}
            _ => self.seek = Some(GroupSeek::Lead(Seek::start(&mut self.timelines[self.lead], target))),
        }
    }

    /// Starts a seek to the step that lies `by` after this one, or after the one that it is seeking.
    pub fn step_by(&mut self, by: i64) {
        let sought =
            self.seeks().filter_map(|(seek, timeline)| seek.map_or(Some(timeline.clock()), Seek::target_clock)).max();
        self.each_to(self.step_at(sought.unwrap_or(self.clock()).saturating_add(by)));
    }

    /// Starts to run `steps` forward, or until any of them comes to `stop`.
    pub fn play(&mut self, steps: u64, stop: Stop) {
        self.stopped = false;
        self.seek = Some(GroupSeek::Together { stop, until: self.clock().saturating_add_unsigned(steps), then: None });
    }

    /// Gives up the seek. What remains is to bring the timelines together, with their logs filled.
    pub fn cancel(&mut self) {
        if self.seek.is_some() {
            let waiting = self.timelines[self.moving()].iter().filter(|timeline| !timeline.is_done());
            let clock = waiting.map(|timeline| timeline.clock()).min().unwrap_or(self.clock());
            self.each_to(self.step_at(clock));
        }
    }

    fn each_to(&mut self, step: Step) {
        let (lead, is_for_all) = (self.lead, !step.is_relative());
        let seek = |(at, timeline): (usize, &mut Timeline)| {
            (is_for_all || at == lead).then(|| Seek::start(timeline, Target::Step(step)))
        };
        let seeks = self.timelines.iter_mut().enumerate().map(seek);
        self.seek = Some(GroupSeek::Each(seeks.collect()));
    }

    /// Ends the leap that [`poll`](Self::poll) asked for.
    pub fn finish_leap(&mut self, landing: Landing) {
        self.seek = Some(GroupSeek::Lead(Seek::finish_leap(&mut self.timelines[self.lead], landing)));
    }

    /// Does a slice of the seek. After [`Poll::Leap`] there is no seek until it lands.
    pub fn poll(&mut self) -> Poll {
        match self.seek.take() {
            None => return Poll::Ready,
            Some(GroupSeek::Lead(mut seek)) => match seek.poll(&mut self.timelines[self.lead]) {
                Poll::Pending => self.seek = Some(GroupSeek::Lead(seek)),
                Poll::Ready => self.each_to(self.lead().step()),
                leap @ Poll::Leap(_) => return leap,
            },
            Some(GroupSeek::Each(mut seeks)) => {
                for (seek, timeline) in seeks.iter_mut().zip(&mut self.timelines) {
                    seek.take_if(|seek| matches!(seek.poll(timeline), Poll::Ready));
                }
                self.seek = seeks.iter().any(Option::is_some).then_some(GroupSeek::Each(seeks));
            }
            Some(GroupSeek::Together { stop, until, then }) => self.poll_together(stop, until, then),
        }
        if self.seek.is_some() { Poll::Pending } else { Poll::Ready }
    }

    fn poll_together(&mut self, stop: Stop, until: i64, then: Option<Target>) {
        let moving = self.moving();
        if until > self.clock() && !self.timelines[moving.clone()].iter_mut().all(Timeline::prepare_step) {
            self.seek = Some(GroupSeek::Together { stop, until, then });
            return;
        }
        let slice = self.timelines.iter().map(Timeline::slice).min().unwrap_or(1);
        let mut clock = until.min(self.clock() + slice);
        self.stopped = false;
        for timeline in &mut self.timelines[moving] {
            if timeline.forward(clock - timeline.clock(), Some(&stop)) {
                (clock, self.stopped) = (timeline.clock(), true);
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
                    self.seek = Some(GroupSeek::Lead(Seek::by_leap(self.lead(), target)));
                } else {
                    self.seek = Some(GroupSeek::Together { stop, until: until + REACH, then: Some(target) });
                }
            }
            _ => self.seek = Some(GroupSeek::Together { stop, until, then }),
        }
    }
}
