//! Runs another program on many mazes, and finds a small one on which it fails.
//!
//! A *trial* is the sample maze with other walls (`mazes`), written in the sample's own form. `program` runs the command
//! on it, and `shrink` adds walls to the first trial that fails.

mod mazes;
mod process;
mod program;
mod shrink;

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

pub use self::mazes::{Frame, is_solvable};
pub use self::process::Guard;
use self::program::Ending;
pub use self::program::{FLOOD, Program};
use super::{Doubt, Error, Flaw, Report, Terms, check_stream};
use crate::format::{Document, Obstacle, Options};
use crate::maze::Maze;
use crate::progress::{Cancelled, Progress};
use crate::text::tr;

/// How many mazes are tried for one trial, until one can be written in the sample's form.
const ATTEMPTS: u64 = 20;

/// A program, and the mazes to try it on.
pub struct Test<'a> {
    pub document: &'a Document,
    /// How the document is read. They name its walls and its ends, so that other walls cannot change a guess.
    pub options: Options,
    pub frame: Frame<'a>,
    pub terms: Terms,
    pub program: Program,
    pub timeout: Duration,
    pub runs: usize,
    pub seed: u64,
    pub is_all_solvable: bool,
}

/// One run of the program.
pub struct Trial {
    pub maze: Maze,
    /// The maze in the sample's form.
    pub bytes: Vec<u8>,
    pub printed: Vec<u8>,
    /// What it wrote to standard error.
    pub errors: Vec<u8>,
    pub time: Duration,
    pub outcome: Outcome,
}

pub enum Outcome {
    /// With no report, it rightly printed no path.
    Right(Option<Box<Report>>),
    Wrong(Box<Report>),
    /// It printed no answer, though there is a solution.
    Silent(Error),
    Hang,
    Flood,
    Unclear(Error),
}

impl Outcome {
    fn is_failure(&self) -> bool {
        !matches!(self, Outcome::Right(_) | Outcome::Unclear(_))
    }

    /// Whether the run had to be ended.
    pub fn is_endless(&self) -> bool {
        matches!(self, Outcome::Hang | Outcome::Flood)
    }
}

/// How a test ended. A trial's number counts from 1, and 0 is the sample.
pub enum Verdict {
    Passed {
        unsolvable: usize,
    },
    Failed {
        number: usize,
        trial: Trial,
        is_shrunk: bool,
        is_like_sample: bool,
    },
    /// No trial failed, but `count` of them have no verdict. This is the first.
    Unclear {
        number: usize,
        trial: Trial,
        count: usize,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum TestError {
    #[error("{}", tr!("test-program-cannot-run"))]
    Run(#[from] std::io::Error),
    #[error("{}", tr!("test-cannot-write", cause = .0))]
    Write(Obstacle),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Test<'_> {
    pub fn run(mut self, progress: &Progress) -> Result<Verdict, TestError> {
        let maze = self.frame.sample.clone();
        let bytes = self.write(&maze).map_err(TestError::Write)?;
        let sample = self.try_on(maze, bytes, self.timeout, &|| progress.check().is_err())?;
        match &sample.outcome {
            Outcome::Unclear(_) | Outcome::Silent(_) => {
                return Ok(Verdict::Unclear { number: 0, trial: sample, count: 1 });
            }
            Outcome::Right(Some(report)) | Outcome::Wrong(report) if report.paths > 0 || report.is_right() => {
                let unit = self.terms.unit.or(report.unit);
                self.terms = Terms { coords: report.coords, unit, is_settled: true, ..self.terms };
            }
            _ => {}
        }
        let usual_time = if sample.outcome.is_endless() { self.timeout / 100 } else { sample.time };
        let usual_answer = sample.printed.clone();
        let unsolvable = if self.is_all_solvable || !self.frame.can_be_closed() {
            0
        } else {
            self.runs.div_ceil(10).min(self.runs / 2)
        };
        let unclear = Mutex::new(Vec::new());
        let run = |index: usize, is_needless: &dyn Fn() -> bool| {
            let (maze, bytes) = self.trial(index, index + unsolvable < self.runs)?;
            let trial = self.try_on(maze, bytes, self.timeout, is_needless)?;
            progress.set((index + 1) as f64 / self.runs as f64);
            if let Outcome::Unclear(_) = trial.outcome {
                unclear.lock().expect("no panic").push((index + 1, trial));
                return Ok(None);
            }
            Ok(Some((index + 1, trial)).filter(|(_, trial)| trial.outcome.is_failure()))
        };
        let failure = if sample.outcome.is_failure() { Some((0, sample)) } else { first(self.runs, progress, run)? };
        if let Some((number, trial)) = failure {
            let smaller = shrink::shrink(&self, &trial, usual_time, progress)?;
            let is_shrunk = smaller.as_ref().is_some_and(|smaller| smaller.maze != trial.maze);
            let trial = smaller.unwrap_or(trial);
            let is_like_sample = number > 0
                && trial.printed == usual_answer
                && matches!(&trial.outcome, Outcome::Wrong(report) if report.first_kind() == Some("wall"));
            return Ok(Verdict::Failed { number, trial, is_shrunk, is_like_sample });
        }
        let unclear = unclear.into_inner().expect("no panic");
        let count = unclear.len();
        let first = unclear.into_iter().min_by_key(|&(number, _)| number);
        Ok(first.map_or(Verdict::Passed { unsolvable }, |(number, trial)| Verdict::Unclear { number, trial, count }))
    }

    fn write(&self, maze: &Maze) -> Result<Vec<u8>, Obstacle> {
        self.document.patched(&self.options, maze)
    }

    fn trial(&self, index: usize, is_solvable: bool) -> Result<(Maze, Vec<u8>), TestError> {
        let attempt = |attempt: u64| {
            let maze = self.frame.trial([self.seed, attempt], index, is_solvable);
            self.write(&maze).map(|bytes| (maze, bytes))
        };
        (1..ATTEMPTS).fold(attempt(0), |result, next| result.or_else(|_| attempt(next))).map_err(TestError::Write)
    }

    fn try_on(
        &self,
        maze: Maze,
        bytes: Vec<u8>,
        timeout: Duration,
        stops: &dyn Fn() -> bool,
    ) -> Result<Trial, TestError> {
        let run = self.program.run(&bytes, timeout, stops)?;
        let outcome = match run.ending {
            Ending::Stopped => return Err(Cancelled.into()),
            Ending::Hang => Outcome::Hang,
            Ending::Flood => Outcome::Flood,
            Ending::Exit => self.judge(&maze, &run.printed, &run.errors),
        };
        Ok(Trial { maze, bytes, printed: run.printed, errors: run.errors, time: run.time, outcome })
    }

    /// Standard error counts only for a crash, because compilers write their warnings there.
    fn judge(&self, maze: &Maze, printed: &[u8], errors: &[u8]) -> Outcome {
        let judge = |answer| check_stream(maze, answer, &self.terms, &Progress::default());
        let is_crash = |fault: &super::Fault| matches!(fault.flaw, Flaw::Crash { .. });
        let crash = Some(errors).filter(|errors| !errors.is_empty()).and_then(|errors| judge(errors).ok());
        let crash = crash.filter(|report| report.faults.iter().any(is_crash));
        match crash.map_or_else(|| judge(printed), Ok) {
            Ok(report) if report.is_right() => Outcome::Right(Some(report.into())),
            Ok(report) => Outcome::Wrong(report.into()),
            // Many programs print nothing when they find nothing, or say so in words of their own.
            Err(
                Error::Empty | Error::Unreadable(_) | Error::Unclear(_, Doubt::Denial | Doubt::Undecoded | Doubt::Log),
            ) if self.terms.is_settled && !is_solvable(maze) => Outcome::Right(None),
            Err(error @ (Error::Empty | Error::Unreadable(_) | Error::Unclear(_, Doubt::NoPath))) => {
                Outcome::Silent(error)
            }
            Err(error) => Outcome::Unclear(error),
        }
    }
}

/// What `work` gives for the lowest index below `count` for which it gives something, or fails. It uses every core, and
/// the result does not depend on their timing. `work` may ask whether its index has become needless.
fn first<T: Send>(
    count: usize,
    progress: &Progress,
    work: impl Fn(usize, &dyn Fn() -> bool) -> Result<Option<T>, TestError> + Sync,
) -> Result<Option<T>, TestError> {
    let (next, limit) = (AtomicUsize::new(0), AtomicUsize::new(count));
    let worker = |_: rayon::BroadcastContext| loop {
        let index = next.fetch_add(1, Relaxed);
        let is_needless = || index >= limit.load(Relaxed) || progress.check().is_err();
        if is_needless() {
            return None;
        }
        if let Some(result) = work(index, &is_needless).transpose() {
            limit.fetch_min(index, Relaxed);
            return Some((index, result));
        }
    };
    let found = rayon::broadcast(worker).into_iter().flatten().min_by_key(|&(index, _)| index);
    progress.check()?;
    found.map(|(_, result)| result).transpose()
}
