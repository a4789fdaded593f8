//! Judging another program's paths and traces.
//!
//! An answer is read (`read`), judged as a list of paths or as a trace (`paths`, `walk`, `queue`), and, if it is
//! wrong, examined again for the mistake behind it (`diagnose`). docs/checking.md says what is read and reported.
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
mod habits;
mod json;
mod missing;
mod omissions;
mod order;
mod paths;
mod point;
mod queue;
mod read;
mod replay;
mod report;
mod seen;
mod stack;
mod symptoms;
mod walk;

pub use cause::Cause;
pub use fault::{Fault, Flaw};
pub use missing::Missing;
pub use point::Point;
pub use replay::{Ending, Replay, replay};
pub use report::{Form, Report};

use self::answer::Answer;
use self::diagnose::Case;
use self::findings::Task;
use self::stack::Tape;
use crate::count::Budget;
use crate::maze::{Coords, Maze};
use crate::progress::{Cancelled, Progress};
use crate::search::shortest::shortest;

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
    #[error(
        "the answer is empty. If the program crashed, as deep recursion does when it overflows the call stack, \
         add 2>&1 to pass on its message; if it found nothing, have it print \"no solution\""
    )]
    Empty,
    /// It holds neither a path nor a trace.
    #[error(
        "no line holds a path or a trace. Print a path as cells, (0,0) (1,0) (1,1), or as moves, DR; \
         or print a trace as the lines \"push ROW COL\" and \"pop\""
    )]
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

fn examine(task: Task, text: &str, coords: Coords, budget: Budget) -> Result<(Report, Tape), Error> {
    let maze = task.maze;
    let shortest = shortest(maze, task.progress)?;
    let task = Task { shortest: shortest.as_ref().map(Vec::len), ..task };
    let text = read::tidy(text);
    // The moves of a solution that has none are an empty line.
    let is_blank = text.trim().is_empty();
    let own = (is_blank && !text.is_empty() && task.shortest == Some(0)).then(|| coords.show(maze.pos(maze.start())));
    let mut answer = Answer::new(maze, own.as_deref().unwrap_or(&text), coords);
    let (mut found, mut remarks) = answer.judge(task)?;
    // The line may as well be whole, so leaving it out can change the fault but never excuse it.
    if let Some(shorter) = answer.without_cut(&found)
        && let Some(judged) = Some(shorter.judge(task)?).filter(|(found, _)| !found.faults.is_empty())
    {
        (answer, (found, remarks)) = (shorter, judged);
    }

    let form = match answer {
        Answer::Paths(_) => Form::Paths,
        Answer::Walk(..) | Answer::Queue(..) => Form::Trace,
    };
    let is_silent = form == Form::Paths && found.paths == 0;
    let played = found.tape.acts.len();
    match (remarks.crash, remarks.denial) {
        (Some((line, _)), _) => found.faults.push(Fault::new(line, None, Flaw::Crash, played)),
        (None, Some(line)) if is_silent => {
            found.faults.extend(shortest.as_ref().map(|_| Fault::new(line, None, Flaw::Denial, played)));
        }
        (None, None) if is_silent => return Err(if is_blank { Error::Empty } else { Error::Unreadable }),
        _ => {}
    }
    let lists_all = task.expect == Expect::All && answer.lists_paths(&found);
    let missing = if lists_all { missing::find(task, &found.seen, budget)? } else { None };
    let case = Case { task, answer, coords, budget, found: &found, crash: remarks.crash.map(|(_, crash)| crash) };
    let cause = if found.faults.is_empty() && missing.is_none() { None } else { case.cause()? };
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
    Ok((report, found.tape))
}
