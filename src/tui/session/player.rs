//! Playing, pausing and seeking through the search, in slices short enough for keys to answer.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::facts::Facts;
use super::mistake::{self, Comparison};
use super::speed::{FRAME, Speed};
use crate::check::Replay;
use crate::count;
use crate::generate::{Making, Recording};
use crate::maze::{Maze, Order};
use crate::memory::discard;
use crate::progress::{Cancelled, Progress};
use crate::solver::{Config, EventKind, Parting, Solver};
use crate::timeline::{Breakpoints, Landing, Lockstep, Poll, Step, Stop, Survey, Target, Timeline};
use crate::tui::job::{Job, Waker, is_small};
use crate::tui::keys::{Direction, StepKind};
use crate::tui::memory;

/// In a large maze, the search moves only this long before the frame that answers a key.
const FIRST_SLICE: Duration = Duration::from_micros(100);

/// What gives a timeline its events.
#[derive(Clone)]
pub enum EventSource {
    Solver(Config),
    /// Another program's answer, and the name of its file.
    Replay(Arc<Replay>, String),
    /// The steps that made the maze.
    Making(Arc<Recording>),
}

/// How a seek ended.
pub enum SeekEnd {
    /// It is at this target, or at the end of the search if that came first.
    Arrived(Target),
    OutOfReach(count::Error),
}

/// A seek that has begun and has not arrived.
struct PendingSeek {
    target: Option<Target>,
    from: Step,
    began: Instant,
}

pub struct Player {
    pub runs: Lockstep,
    pub sources: Vec<EventSource>,
    pub is_playing: bool,
    pub speed: Speed,
    pub pauses_at_solutions: bool,
    pub breakpoints: Breakpoints,
    /// A random solution was asked for before the count was ready.
    pub wants_random: bool,
    /// The id of the sentence on what there was no memory for.
    pub shortage: Option<&'static str>,
    /// Whether a key has just set it going, and waits for a frame.
    is_fresh: bool,
    seek: Option<PendingSeek>,
    leap: Job<Result<Landing, count::Error>>,
    /// The steps still to take. Each begins where the one before it ends.
    steps_left: Vec<(StepKind, Direction)>,
    /// The latest survey. It stays while a new one is made for other breakpoints.
    survey: Option<Survey>,
    surveying: Job<Result<Survey, Cancelled>>,
    /// The breakpoints for which a survey was last begun.
    surveyed: Option<Breakpoints>,
    comparison: Job<Comparison>,
}

impl EventSource {
    fn solver(&self, maze: &Arc<Maze>) -> Solver {
        match self {
            EventSource::Solver(config) => Solver::new(maze.clone(), *config),
            EventSource::Making(recording) => Solver::of_recording(recording.clone()),
            EventSource::Replay(replay, _) => {
                Solver::replay(maze.clone(), replay.order.unwrap_or(Order::UDLR), replay.acts[..].into())
            }
        }
    }
}

fn lockstep(maze: &Arc<Maze>, sources: &[EventSource], lead: usize) -> Lockstep {
    let timelines = sources.iter().map(|source| Timeline::new(source.solver(maze)));
    Lockstep::new(timelines.collect(), lead.min(sources.len() - 1))
}

impl Player {
    pub fn new(maze: &Arc<Maze>, sources: Vec<EventSource>) -> Player {
        Player {
            runs: lockstep(maze, &sources, 0),
            sources,
            is_playing: false,
            speed: Speed::for_grid(maze),
            pauses_at_solutions: true,
            breakpoints: Breakpoints::default(),
            wants_random: false,
            shortage: None,
            is_fresh: false,
            seek: None,
            leap: Job::Idle,
            steps_left: Vec::new(),
            survey: None,
            surveying: Job::Idle,
            surveyed: None,
            comparison: Job::Idle,
        }
    }

    pub(super) fn restart(&mut self, maze: &Arc<Maze>, solvers: &[Config]) {
        let old = self.lead().solver().maze();
        let has_other_moves = old.moves() != maze.moves();
        if (old.rows(), old.cols()) != (maze.rows(), maze.cols()) || self.making().is_some() {
            self.breakpoints = Breakpoints::default();
        }
        // An order was chosen for one kind of moves.
        let reordered = |&config: &Config| Config {
            order: if has_other_moves { config.method.default_order() } else { config.order },
            ..config
        };
        Arc::make_mut(&mut self.breakpoints).retain(|&cell| maze.is_open(cell));
        self.halt();
        self.sources = solvers.iter().map(reordered).map(|config| EventSource::Solver(config.fitted(maze))).collect();
        (self.survey, self.surveyed) = (None, None);
        // These free their solvers as soon as they are stopped.
        discard((std::mem::take(&mut self.surveying), std::mem::take(&mut self.comparison)));
        let lead = self.runs.lead_index();
        self.free_for(maze);
        self.runs = lockstep(maze, &self.sources, lead);
    }

    /// Frees the solvers that run now. If the memory is still too little for the `sources`, the plainest solver takes
    /// their place.
    fn free_for(&mut self, maze: &Maze) {
        let plain = |maze: &Maze| vec![EventSource::Solver(Config::default().fitted(maze))];
        let tiny = Arc::new(Maze::room(1, 2).expect("a size that is allowed"));
        let old = std::mem::replace(&mut self.runs, lockstep(&tiny, &plain(&tiny), 0));
        let needed = self.sources.len() * memory::of_solver(maze);
        self.shortage = None;
        if memory::has_room(needed, maze) {
            return discard(old);
        }
        drop(old);
        if !memory::has_room_soon(needed, maze, &Progress::default()) {
            (self.sources, self.shortage) = (plain(maze), Some("memory-plain-solver"));
        }
    }

    /// The side whose solver has a mistake.
    pub fn mistaken_side(&self) -> Option<usize> {
        self.runs.all().iter().position(|timeline| timeline.solver().config().mistake().is_some())
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        self.comparison.result()
    }

    pub fn is_comparing(&self) -> bool {
        self.comparison.is_working()
    }

    /// Where the mistaken side parts from the right solver, if that is at the present step.
    pub fn parting_here(&self) -> Option<&Parting> {
        match self.comparison()? {
            Comparison::Parts(parting) if self.runs.step() == Step::Absolute(parting.step) => Some(parting),
            _ => None,
        }
    }

    fn update_comparison(&mut self, waker: &Waker) {
        if let Some(side) = self.mistaken_side().filter(|_| self.comparison.is_idle()) {
            self.comparison = mistake::compare(self.runs.all()[side].solver(), waker);
        }
        self.comparison.poll();
    }

    pub fn survey(&self) -> Option<&Survey> {
        self.survey.as_ref()
    }

    pub fn is_surveying(&self) -> bool {
        self.surveying.is_working() || self.is_survey_due()
    }

    fn is_survey_due(&self) -> bool {
        self.surveyed.as_ref() != Some(&self.breakpoints)
    }

    /// Takes in the survey, and begins one if the search or its breakpoints are new.
    fn update_survey(&mut self, waker: &Waker) {
        if self.is_survey_due() {
            let (maze, sources) = (self.lead().solver().maze().clone(), self.sources.clone());
            let breakpoints = self.surveyed.insert(self.breakpoints.clone()).clone();
            discard(std::mem::take(&mut self.surveying));
            self.surveying = Job::start(false, waker, move |progress| {
                // Its stack grows too.
                if !memory::has_room_soon(memory::of_solver(&maze) * 3 / 2, &maze, progress) {
                    return Err(Cancelled);
                }
                Survey::of(sources.iter().map(|source| source.solver(&maze)), &breakpoints, progress)
            });
        }
        if let Some(survey) = self.surveying.take() {
            self.survey = survey.ok();
            self.shortage = self.shortage.or(self.survey.is_none().then_some("memory-some-left-out"));
        }
    }

    pub fn lead(&self) -> &Timeline {
        self.runs.lead()
    }

    /// The making of the maze, if that is what plays.
    pub fn making(&self) -> Option<&Making> {
        self.lead().solver().making()
    }

    pub fn configs(&self) -> Vec<Config> {
        self.runs.all().iter().map(|timeline| timeline.solver().config()).collect()
    }

    pub fn is_seeking(&self) -> bool {
        self.seek.is_some() || !self.steps_left.is_empty()
    }

    /// Whether it is playing or at rest, and not on its way to some step.
    pub fn is_settled(&self) -> bool {
        self.is_playing || !(self.is_seeking() || self.runs.is_seeking() || self.wants_random)
    }

    pub fn has_been_seeking_for(&self, time: Duration, now: Instant) -> bool {
        self.seek.as_ref().is_some_and(|seek| now >= seek.began + time)
    }

    /// How far the seek has got, if that is known, and whether it is making a leap.
    pub fn progress(&self) -> (Option<f64>, bool) {
        (self.leap.fraction().filter(|&done| done > 0.0).or(self.runs.fraction()), self.leap.is_working())
    }

    /// Pauses, and gives up any seek.
    pub fn halt(&mut self) {
        (self.is_playing, self.seek, self.leap) = (false, None, Job::Idle);
        (self.wants_random, self.is_fresh) = (false, true);
        self.steps_left.clear();
        self.runs.cancel();
    }

    pub fn play(&mut self) {
        self.halt();
        if self.runs.is_done() {
            self.runs.start_seek(Target::Step(Step::Absolute(0)));
        }
        self.is_playing = true;
        self.speed.reset();
    }

    /// Makes play use a new speed or new breakpoints.
    pub fn replan(&mut self) {
        if self.is_playing {
            self.runs.cancel();
        }
    }

    pub fn seek(&mut self, target: Target, now: Instant) {
        self.halt();
        self.start_seek(Some(target), now);
    }

    /// Goes to `step`. If it is playing, it plays on from there.
    pub fn go_on_from(&mut self, step: Step, now: Instant) {
        self.start_seek(Some(Target::Step(step)), now);
    }

    /// Takes `times` steps of this kind.
    pub fn step(&mut self, kind: StepKind, direction: Direction, times: usize) {
        self.halt();
        self.steps_left = vec![(kind, direction); times];
    }

    fn start_seek(&mut self, target: Option<Target>, now: Instant) {
        self.seek = Some(PendingSeek { target: target.clone(), from: self.runs.step(), began: now });
        if let Some(target) = target {
            self.runs.start_seek(target);
        }
    }

    fn begin_step(&mut self, kind: StepKind, direction: Direction, now: Instant) {
        let solver = self.lead().solver();
        let (size, latest) = (solver.size() as u32, solver.latest().map(|event| event.kind));
        let top = size.saturating_sub(1);
        let stop = match (kind, direction) {
            (StepKind::Event, _) => {
                self.start_seek(None, now);
                return self.runs.step_by(direction.sign() as i64);
            }
            (StepKind::Solution, Direction::Forward) => return self.start_seek(Some(Target::NextSolution), now),
            (StepKind::Solution, Direction::Back) => return self.start_seek(Some(Target::PreviousSolution), now),
            (StepKind::Better, _) => Stop::Better,
            (StepKind::Fork, _) => Stop::Fork,
            (StepKind::DeadEnd, _) => Stop::DeadEnd,
            (StepKind::Breakpoint, _) => Stop::Any { solutions: false, cells: self.breakpoints.clone() },
            // Just after a push, "this subtree" is the new cell's; otherwise it is the top cell's next child's.
            (StepKind::Over, Direction::Forward) if latest == Some(EventKind::Push) => Stop::Leave(top),
            (StepKind::Over, Direction::Forward) => Stop::Leave(size),
            (StepKind::Over, Direction::Back) if latest == Some(EventKind::Push) => Stop::Enter(top),
            (StepKind::Over, Direction::Back) => Stop::Enter(size),
            (StepKind::Out, Direction::Forward) => Stop::Leave(top),
            (StepKind::Out, Direction::Back) => {
                Stop::Enter(top.saturating_sub(u32::from(latest == Some(EventKind::Push))))
            }
        };
        self.start_seek(
            Some(if direction == Direction::Forward { Target::Forward(stop) } else { Target::Backward(stop) }),
            now,
        );
    }

    /// Works for at most a frame's time. Gives the end of the last seek that ended in that time.
    pub fn tick(&mut self, now: Instant, facts: &Facts, waker: &Waker) -> Option<SeekEnd> {
        let (began, from) = (Instant::now(), self.runs.step());
        let (mut has_played, mut end) = (false, None);
        let is_brief = std::mem::take(&mut self.is_fresh) && !is_small(self.lead().solver().maze());
        if !is_brief {
            self.update_survey(waker);
        }
        self.update_comparison(waker);
        self.leap.poll();
        let has_time = |runs: &Lockstep| match is_brief {
            true => began.elapsed() < FIRST_SLICE && !runs.is_next_slice_long(),
            false => began.elapsed() < FRAME,
        };
        while has_time(&self.runs) && !self.leap.is_working() {
            if let Some(result) = self.leap.take() {
                end = self.finish_leap(result, now);
            }
            match self.runs.poll() {
                Poll::Pending => continue,
                Poll::Leap(leap) => {
                    let (indexer, quick) = (facts.indexer.clone(), is_small(self.lead().solver().maze()));
                    self.leap = Job::start(quick && !leap.needs_count(), waker, move |progress| {
                        leap.compute(&indexer, progress)
                    });
                    continue;
                }
                Poll::Ready => {}
            }
            let target = self.seek.take().and_then(|seek| seek.target);
            if !matches!(end, Some(SeekEnd::OutOfReach(_))) {
                end = target.map(SeekEnd::Arrived);
            }
            self.is_playing &= !(self.runs.take_stopped() || self.runs.is_done());
            if let Some((kind, direction)) = self.steps_left.pop() {
                self.begin_step(kind, direction, now);
            } else if self.is_playing && !std::mem::replace(&mut has_played, true) {
                let stop = Stop::Any { solutions: self.pauses_at_solutions, cells: self.breakpoints.clone() };
                self.runs.play(self.speed.take_due(now), stop);
            } else {
                break;
            }
        }
        if self.is_playing && self.speed.rate().is_none() && began.elapsed() >= FRAME {
            let steps = (self.runs.step().clock() - from.clock()) as f64;
            self.speed.measured_rate = Some(steps / began.elapsed().as_secs_f64()).filter(|&rate| rate > 0.0);
        }
        end
    }

    fn finish_leap(&mut self, result: Result<Landing, count::Error>, now: Instant) -> Option<SeekEnd> {
        let error = result.map(|landing| self.runs.finish_leap(landing)).err()?;
        // The leap failed, so go back to where the seek began.
        let from = self.seek.take().map_or(self.runs.step(), |seek| seek.from);
        let is_same_clock = matches!(from, Step::Absolute(_)) || from == self.runs.step();
        self.seek(Target::Step(if is_same_clock { from } else { self.runs.step() }), now);
        Some(SeekEnd::OutOfReach(error))
    }

    /// When [`tick`](Self::tick) next has work, unless a job wakes it first.
    pub fn next_due(&self, now: Instant) -> Option<Instant> {
        if self.leap.is_working() {
            None
        } else if self.runs.is_seeking() || self.is_seeking() || self.is_survey_due() {
            Some(now)
        } else {
            self.is_playing.then(|| self.speed.next_due(now))
        }
    }
}
