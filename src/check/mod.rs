//! Judging another program's paths and traces.
//!
//! An *answer* is the text that the program printed. It is read (`read`), and judged as a list of paths (`paths`) or as
//! a trace (`stack_trace`, `queue_trace`). If it is wrong, it is examined again to find the mistake in the program
//! (`diagnose`). docs/checking.md says what is read and reported.
//!
//! ```
//! use maze_tui::check::{Expect, Flaw, check};
//! use maze_tui::maze::Maze;
//!
//! let (room, answer) = (Maze::room(2, 2)?, "Path 1: DR\nPath 2: DR");
//! let report = check(&room, answer, Expect::All, <_>::default(), <_>::default(), &<_>::default())?;
//! assert_eq!(report.faults[0].flaw, Flaw::Duplicate { first: 1 });
//! assert_eq!(report.missing.and_then(|missing| missing.count()), Some(1u32.into()));
//! # anyhow::Ok(())
//! ```

mod answer;
mod cause;
mod diagnose;
mod directions;
mod fault;
mod findings;
mod json;
mod missing;
mod omissions;
mod order;
mod paths;
mod point;
mod queue_trace;
mod read;
mod replay;
mod report;
mod solution_set;
mod stack;
mod stack_trace;
mod statistics;
mod symptoms;

pub use cause::Cause;
pub use fault::{Fault, Flaw};
pub use missing::Missing;
pub use point::Point;
#[doc(hidden)]
pub use replay::{Ending, Replay, replay};
pub use report::{Form, Report};

use self::answer::Answer;
use self::diagnose::Diagnosis;
use self::findings::Task;
use self::stack::Recording;
use crate::count::Budget;
use crate::maze::{Coords, Maze};
use crate::progress::{Cancelled, Progress};
use crate::search::shortest::shortest;
use crate::text::tr;

/// What an answer should hold.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Expect {
    /// One or more solutions.
    #[default]
    #[value(help = "help-expect-any")]
    Any,
    /// A solution with the fewest moves.
    #[value(help = "help-expect-shortest")]
    Shortest,
    /// Every solution, once each, in any order.
    #[value(help = "help-expect-all")]
    All,
}

/// Why an answer has no verdict.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// It holds no text.
    #[error("{}", tr!("check-empty"))]
    Empty,
    /// It holds neither a path nor a trace.
    #[error("{}", tr!("check-unreadable"))]
    Unreadable,
    /// The [`Progress`] was cancelled.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// Judges what a program printed. `coords` is its notation, and `budget` limits the counting of missing solutions.
pub fn check(
    maze: &Maze,
    answer: &str,
    expect: Expect,
    coords: Coords,
    budget: Budget,
    progress: &Progress,
) -> Result<Report, Error> {
    Ok(examine(Task::new(maze, expect, progress), answer, coords, budget)?.0)
}

fn examine(task: Task, text: &str, coords: Coords, budget: Budget) -> Result<(Report, Recording), Error> {
    let maze = task.maze;
    let shortest = shortest(maze, task.progress)?;
    let task = Task { shortest: shortest.as_ref().map(Vec::len), ..task };
    let text = read::normalise(text);
    // If the start is a goal, the solution has no moves, and printing it gives an empty line.
    let is_blank = text.trim().is_empty();
    let start_only =
        (is_blank && !text.is_empty() && task.shortest == Some(0)).then(|| coords.show(maze.pos(maze.start())));
    let mut answer = Answer::new(maze, start_only.as_deref().unwrap_or(&text), coords);
    let (mut found, mut remarks) = answer.judge(task)?;
    // The last line of a trace may have been cut off, or may be whole. So leaving it out can change which fault is
    // reported, but it never makes a wrong answer right.
    if let Some(shorter) = answer.without_cut(&found)
        && let Some(judged) = Some(shorter.judge(task)?).filter(|(found, _)| !found.faults.is_empty())
    {
        (answer, (found, remarks)) = (shorter, judged);
    }

    let form = match answer {
        Answer::Paths(_) => Form::Paths,
        Answer::StackTrace(..) | Answer::QueueTrace(..) => Form::Trace,
    };
    let has_no_path = form == Form::Paths && found.paths == 0;
    let acts_before = found.recording.acts.len();
    match (remarks.crash, remarks.denial) {
        (Some((line, _)), _) => found.faults.push(Fault::new(line, None, Flaw::Crash, acts_before)),
        (None, Some(line)) if has_no_path => {
            found.faults.extend(shortest.as_ref().map(|_| Fault::new(line, None, Flaw::Denial, acts_before)));
        }
        (None, None) if has_no_path => return Err(if is_blank { Error::Empty } else { Error::Unreadable }),
        _ => {}
    }
    let lists_all = task.expect == Expect::All && answer.lists_paths(&found);
    let missing = if lists_all { missing::find(task, &found.printed, budget)? } else { None };
    let diagnosis =
        Diagnosis { task, answer, coords, budget, found: &found, crash: remarks.crash.map(|(_, crash)| crash) };
    let cause = if found.faults.is_empty() && missing.is_none() { None } else { diagnosis.cause()? };
    let report = Report {
        expect: task.expect,
        form,
        paths: found.paths,
        solutions: found.solutions,
        skipped: remarks.skipped,
        orders: found.precedence.orders(),
        faults: found.faults,
        missing,
        shortest,
        cause,
    };
    Ok((report, found.recording))
}

/// `up`, or `up or left`, or `up or left or right`.
fn alternatives(items: impl Iterator<Item = impl ToString>) -> String {
    let joined = items.map(|item| item.to_string()).reduce(|first, last| tr!("check-or", first = first, last = last));
    joined.unwrap_or_default()
}
