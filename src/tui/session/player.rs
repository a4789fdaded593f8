//! Playing, pausing and seeking through the search, in slices short enough for keys to answer.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::facts::Facts;
use super::mistake::{self, Comparison};
use super::source::EventSource;
use super::speed::{FRAME, Speed};
use super::stride;
use super::surveyor::Surveyor;
use crate::count;
use crate::generate::Making;
use crate::maze::Maze;
use crate::memory::discard;
use crate::progress::Progress;
use crate::solver::{Config, Parting};
use crate::timeline::{Breakpoints, Landing, Lockstep, Poll, Step, Stop, Survey, Target, Timeline};
use crate::tui::job::{Job, Waker};
use crate::tui::keys::{Direction, StepKind};
use crate::tui::memory;

/// In a large maze, the search moves only this long before the frame that answers a key.
const FIRST_SLICE: Duration = Duration::from_micros(100);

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
    is_plain_for_lack_of_memory: bool,
    /// Whether a key has just set it going, and waits for a frame.
    is_fresh: bool,
    seek: Option<PendingSeek>,
    leap: Job<Result<Landing, count::Error>>,
    /// The steps still to take. Each begins where the one before it ends.
    steps_left: Vec<(StepKind, Direction)>,
    surveyor: Surveyor,
    comparison: Job<Comparison>,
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
            is_plain_for_lack_of_memory: false,
            is_fresh: false,
            seek: None,
            leap: Job::Idle,
            steps_left: Vec::new(),
            surveyor: Surveyor::default(),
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
        // These free their solvers as soon as they are stopped.
        discard((std::mem::take(&mut self.surveyor), std::mem::take(&mut self.comparison)));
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
        self.is_plain_for_lack_of_memory = false;
        if memory::has_room(needed, maze) {
            return discard(old);
        }
        drop(old);
        if !memory::has_room_soon(needed, maze, &Progress::default()) {
            (self.sources, self.is_plain_for_lack_of_memory) = (plain(maze), true);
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
        self.surveyor.survey.as_ref()
    }

    pub fn is_surveying(&self) -> bool {
        self.surveyor.is_working() || self.surveyor.is_due(&self.breakpoints)
    }

    /// The id of the sentence on what there was no memory for.
    pub fn shortage(&self, facts: &Facts) -> Option<&'static str> {
        let lacks_some = self.surveyor.lacks_memory || facts.lacks_memory;
        self.is_plain_for_lack_of_memory
            .then_some("memory-plain-solver")
            .or(lacks_some.then_some("memory-some-left-out"))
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
        let target = stride::target(kind, direction, self.lead().solver(), &self.breakpoints);
        if target.is_none() {
            self.start_seek(None, now);
            return self.runs.step_by(direction.sign() as i64);
        }
        self.start_seek(target, now);
    }

    /// Works for at most a frame's time. Gives the end of the last seek that ended in that time.
    pub fn tick(&mut self, now: Instant, facts: &Facts, waker: &Waker) -> Option<SeekEnd> {
        let (began, from) = (Instant::now(), self.runs.step());
        let (mut has_played, mut end) = (false, None);
        let is_brief = std::mem::take(&mut self.is_fresh) && !self.lead().solver().maze().is_small();
        if !is_brief {
            self.surveyor.update(self.runs.lead().solver().maze(), &self.sources, &self.breakpoints, waker);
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
                    let (indexer, quick) = (facts.indexer.clone(), self.lead().solver().maze().is_small());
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
        } else if self.runs.is_seeking() || self.is_seeking() || self.surveyor.is_due(&self.breakpoints) {
            Some(now)
        } else {
            self.is_playing.then(|| self.speed.next_due(now))
        }
    }
}
