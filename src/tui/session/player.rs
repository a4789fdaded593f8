//! Playing, pausing and moving through the search, in slices short enough for keys to answer.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Facts;
use super::speed::{FRAME, Speed};
use crate::check::Replay;
use crate::count;
use crate::maze::{Maze, Order};
use crate::solver::{Config, EventKind, Script, Solver};
use crate::timeline::{Breakpoints, Landing, Lockstep, Outcome, Step, Stop, Target, Timeline};
use crate::tui::job::{Job, Waker, is_small};
use crate::tui::keys::{Stride, Way};

/// A move asked for this soon after another began waits its turn. Later, it takes that one's place.
const PATIENCE: Duration = Duration::from_millis(1500);

/// What gives a timeline its events.
#[derive(Clone)]
pub enum Source {
    Solver(Config),
    /// Another program's answer, and the name of its file.
    Replay(Arc<Replay>, String),
}

/// How a move ended.
pub enum Report {
    /// It got as far as there was to go for this target.
    Ended(Target),
    OutOfReach(count::Error),
}

/// A move that is under way.
struct Errand {
    target: Option<Target>,
    from: Step,
    began: Instant,
}

pub struct Player {
    pub runs: Lockstep,
    pub sources: Vec<Source>,
    pub is_playing: bool,
    pub speed: Speed,
    pub pauses_at_solutions: bool,
    pub breakpoints: Breakpoints,
    /// A random solution was asked for before the count was in.
    pub wants_random: bool,
    errand: Option<Errand>,
    leap: Job<Result<Landing, count::Error>>,
    waiting: VecDeque<(Stride, Way)>,
}

fn lockstep(maze: &Arc<Maze>, sources: &[Source], lead: usize) -> Lockstep {
    let solver = |source: &Source| match source {
        Source::Solver(config) => Solver::new(maze.clone(), *config),
        Source::Replay(replay, _) => {
            Solver::Script(Script::new(maze.clone(), replay.order.unwrap_or(Order::UDLR), replay.acts[..].into()))
        }
    };
    Lockstep::new(sources.iter().map(solver).map(Timeline::new).collect(), lead.min(sources.len() - 1))
}

impl Player {
    pub fn new(maze: &Arc<Maze>, sources: Vec<Source>) -> Player {
        Player {
            runs: lockstep(maze, &sources, 0),
            sources,
            is_playing: false,
            speed: Speed::for_grid(maze),
            pauses_at_solutions: true,
            breakpoints: Breakpoints::default(),
            wants_random: false,
            errand: None,
            leap: Job::Idle,
            waiting: VecDeque::new(),
        }
    }

    pub(super) fn restart(&mut self, maze: &Arc<Maze>, sources: Vec<Source>) {
        let old = self.lead().solver().maze();
        if (old.rows(), old.cols()) != (maze.rows(), maze.cols()) {
            self.breakpoints = Breakpoints::default();
        }
        Arc::make_mut(&mut self.breakpoints).retain(|&cell| maze.is_open(cell));
        self.halt();
        self.runs = lockstep(maze, &sources, self.runs.lead_index());
        self.sources = sources;
    }

    pub fn lead(&self) -> &Timeline {
        self.runs.lead()
    }

    pub fn configs(&self) -> Vec<Config> {
        self.runs.all().iter().map(|timeline| timeline.solver().config()).collect()
    }

    /// Whether a move is under way.
    pub fn is_moving(&self) -> bool {
        self.errand.is_some() || !self.waiting.is_empty()
    }

    pub fn has_moved_for(&self, time: Duration, now: Instant) -> bool {
        self.errand.as_ref().is_some_and(|errand| now >= errand.began + time)
    }

    /// How far a move has got, where that is known, and whether it has come to a leap.
    pub fn progress(&self) -> (Option<f64>, bool) {
        (self.leap.fraction().filter(|&done| done > 0.0).or(self.runs.fraction()), self.leap.is_working())
    }

    /// Pauses, and gives up any move.
    pub fn halt(&mut self) {
        (self.is_playing, self.errand, self.leap) = (false, None, Job::Idle);
        self.wants_random = false;
        self.waiting.clear();
        self.runs.cancel();
    }

    pub fn play(&mut self) {
        self.halt();
        if self.runs.is_done() {
            self.runs.set_out(Target::Step(Step::Absolute(0)));
        }
        self.is_playing = true;
        self.speed.reset();
    }

    /// Has play take up a new speed or new stops.
    pub fn replan(&mut self) {
        if self.is_playing {
            self.runs.cancel();
        }
    }

    pub fn go(&mut self, target: Target, now: Instant) {
        self.halt();
        self.set_out(Some(target), now);
    }

    /// Asks for a move from wherever the moves before it end.
    pub fn stride(&mut self, stride: Stride, way: Way, now: Instant) {
        if self.is_playing || self.has_moved_for(PATIENCE, now) {
            self.halt();
        }
        self.waiting.push_back((stride, way));
    }

    fn set_out(&mut self, target: Option<Target>, now: Instant) {
        self.errand = Some(Errand { target: target.clone(), from: self.runs.step(), began: now });
        target.into_iter().for_each(|target| self.runs.set_out(target));
    }

    fn begin_stride(&mut self, stride: Stride, way: Way, now: Instant) {
        let solver = self.lead().solver();
        let (size, latest) = (solver.size() as u32, solver.latest().map(|event| event.kind));
        let top = size.saturating_sub(1);
        let stop = match (stride, way) {
            (Stride::Step, _) => {
                self.set_out(None, now);
                return self.runs.step_by(way.sign() as i64);
            }
            (Stride::Solution, Way::Forward) => return self.set_out(Some(Target::NextSolution), now),
            (Stride::Solution, Way::Back) => return self.set_out(Some(Target::PreviousSolution), now),
            (Stride::Better, _) => Stop::Better,
            (Stride::Fork, _) => Stop::Fork,
            (Stride::DeadEnd, _) => Stop::DeadEnd,
            (Stride::Breakpoint, _) => Stop::Any { solutions: false, cells: self.breakpoints.clone() },
            // Just after a push, "this subtree" is the new cell's; otherwise it is the top cell's next child's.
            (Stride::Over, Way::Forward) if latest == Some(EventKind::Push) => Stop::Leave(top),
            (Stride::Over, Way::Forward) => Stop::Leave(size),
            (Stride::Over, Way::Back) if latest == Some(EventKind::Push) => Stop::Enter(top),
            (Stride::Over, Way::Back) => Stop::Enter(size),
            (Stride::Out, Way::Forward) => Stop::Leave(top),
            (Stride::Out, Way::Back) => Stop::Enter(top.saturating_sub(u32::from(latest == Some(EventKind::Push)))),
        };
        self.set_out(Some(if way == Way::Forward { Target::Forward(stop) } else { Target::Backward(stop) }), now);
    }

    /// Works for at most a frame's time. Tells of the last move that ended in it.
    pub fn tick(&mut self, now: Instant, facts: &Facts, waker: &Waker) -> Option<Report> {
        let (began, from) = (Instant::now(), self.runs.step());
        let (mut has_played, mut report) = (false, None);
        self.leap.poll();
        while began.elapsed() < FRAME && !self.leap.is_working() {
            if let Some(leapt) = self.leap.take() {
                report = self.come_down(leapt, now);
            }
            match self.runs.travel() {
                Outcome::Going => continue,
                Outcome::Leap(leap) => {
                    let (indexer, quick) = (facts.indexer.clone(), is_small(self.lead().solver().maze()));
                    self.leap =
                        Job::start(quick && !leap.needs_count(), waker, move |progress| leap.make(&indexer, progress));
                    continue;
                }
                Outcome::Arrived => {}
            }
            let target = self.errand.take().and_then(|errand| errand.target);
            if !matches!(report, Some(Report::OutOfReach(_))) {
                report = target.map(Report::Ended);
            }
            self.is_playing &= !(self.runs.take_stopped() || self.runs.is_done());
            if let Some((stride, way)) = self.waiting.pop_front() {
                self.begin_stride(stride, way, now);
            } else if self.is_playing && !std::mem::replace(&mut has_played, true) {
                let stop = Stop::Any { solutions: self.pauses_at_solutions, cells: self.breakpoints.clone() };
                self.runs.play(self.speed.take_due(now), stop);
            } else {
                break;
            }
        }
        if self.is_playing && self.speed.rate().is_none() && began.elapsed() >= FRAME {
            let steps = (self.runs.step().clock() - from.clock()) as f64;
            self.speed.flat_out = Some(steps / began.elapsed().as_secs_f64()).filter(|&rate| rate > 0.0);
        }
        report
    }

    fn come_down(&mut self, leapt: Result<Landing, count::Error>, now: Instant) -> Option<Report> {
        let error = leapt.map(|landing| self.runs.land(landing)).err()?;
        // Go back to where the attempt began.
        let from = self.errand.take().map_or(self.runs.step(), |errand| errand.from);
        let is_same_clock = matches!(from, Step::Absolute(_)) || from == self.runs.step();
        self.go(Target::Step(if is_same_clock { from } else { self.runs.step() }), now);
        Some(Report::OutOfReach(error))
    }

    /// When [`tick`](Self::tick) next has work, unless a job wakes it first.
    pub fn next_due(&self, now: Instant) -> Option<Instant> {
        if self.leap.is_working() {
            None
        } else if self.runs.is_travelling() || self.is_moving() {
            Some(now)
        } else {
            self.is_playing.then(|| self.speed.next_due(now))
        }
    }
}
