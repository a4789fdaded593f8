//! An answer as acts that the screen can play, up to its first fault.

use std::io::Read;

use super::examine::examine;
use super::judge::Recording;
use super::{Error, Fault, Flaw, Report, Terms};
use crate::maze::{Cell, Coords, Dir, Maze, Order, Pos};
use crate::progress::{Cancelled, Progress};
use crate::search::leap;
use crate::search::shortest::shortest;
use crate::solver::Act;
use crate::text::tr;

/// What another program did, as far as it was right.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replay {
    /// The legal acts before the first fault. The stack is left as it was at that fault.
    pub acts: Vec<Act>,
    /// The line of the answer for each act, counted from 1.
    pub lines: Vec<u32>,
    /// The direction order, where one was worked out.
    pub order: Option<Order>,
    /// What to show after the last act.
    pub ending: Ending,
}

/// The verdict on an answer, for the screen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ending {
    /// Whether the answer is all that was expected.
    pub right: bool,
    /// The verdict, or the first fault with its line, what should have happened there, and the likely cause.
    pub sentence: String,
    /// The cell at fault, if it is inside the grid.
    pub at: Option<Pos>,
    /// A path from the start that shows what should have happened; empty where there is none.
    pub instead: Vec<Dir>,
}

/// Judges an answer as [`check_stream`](super::check_stream) does, and gives it as acts.
///
/// In a list of paths, each path is popped back to the part that it shares with the next. The trace of a queue becomes
/// the path that it found.
pub fn replay_stream(maze: &Maze, answer: impl Read, terms: &Terms, progress: &Progress) -> Result<Replay, Error> {
    let (report, Recording { mut acts, mut lines }) = examine(maze, answer, terms, &<_>::default(), true, progress)?;
    // The screen numbers its rows and columns as the user asked.
    let coords = terms.coords;
    let first_missing = report.missing.as_ref().map(|missing| missing.examples[0].1.clone());
    let (mut sentence, at, instead) = match report.faults.first() {
        None => (report.verdict(), None, first_missing.unwrap_or_default()),
        Some(fault) => {
            acts.truncate(fault.acts_before);
            lines.truncate(fault.acts_before);
            let stack = stack_after(&acts);
            let instead = match fault.flaw {
                Flaw::Duplicate { .. } | Flaw::Again => first_missing,
                _ => corrected_path(maze, &report, fault, &stack, progress)?,
            };
            let mended = instead.as_ref().filter(|_| fault.flaw.is_illegal());
            let plain = || tr!("check-replay-fault", line = fault.line, fault = fault.describe(coords));
            let sentence =
                mended.and_then(|moves| with_advice(maze, fault, &stack, moves, coords)).unwrap_or_else(plain);
            (sentence, fault.at.and_then(|at| at.cell(maze)).map(|cell| maze.pos(cell)), instead.unwrap_or_default())
        }
    };
    if let Some(cause) = report.cause {
        sentence = tr!("check-replay-with-cause", verdict = sentence, cause = cause);
    }
    Ok(Replay {
        acts,
        lines,
        order: report.order(),
        ending: Ending { right: report.is_right(), sentence, at, instead },
    })
}

/// The stack that `acts` leave.
fn stack_after(acts: &[Act]) -> Vec<Cell> {
    let mut stack = Vec::new();
    for act in acts {
        match *act {
            Act::Push(cell) => stack.push(cell),
            Act::Pop => drop(stack.pop()),
            Act::Solution => {}
        }
    }
    stack
}

/// A solution to show in place of the faulty path. It keeps as much of `stack` as it can, or takes the branch that was
/// left out. From there it is as short as possible.
fn corrected_path(
    maze: &Maze,
    report: &Report,
    fault: &Fault,
    stack: &[Cell],
    progress: &Progress,
) -> Result<Option<Vec<Dir>>, Cancelled> {
    if stack.is_empty() || report.shortest.is_none() || fault.flaw.is_longer() {
        return Ok(report.shortest.clone());
    }
    let mut moves: Vec<Dir> = stack.windows(2).filter_map(|pair| maze.dir_between(pair[0], pair[1])).collect();
    if let Flaw::Untried { dir } | Flaw::Unfinished { dir } = fault.flaw {
        let fork = fault.at.and_then(|at| at.cell(maze));
        moves.truncate(stack.iter().position(|&cell| Some(cell) == fork).unwrap_or_default());
        moves.push(dir);
    } else if let Some(trap) = leap::trap(maze, &moves, progress)? {
        moves.truncate(trap.depth.saturating_sub(1));
    }
    let (mut grid, mut top) = (maze.clone().into_grid(), maze.start());
    maze.walk(&moves).skip(1).for_each(|cell| grid.set_wall(std::mem::replace(&mut top, cell), true));
    let Ok(rest) = Maze::new(grid, maze.pos(top), maze.goals().iter().map(|&goal| maze.pos(goal))) else {
        return Ok(None);
    };
    Ok(shortest(&rest, progress)?.map(|rest| [moves, rest].concat()))
}

/// The `fault`, and the first thing that the path `instead` does differently from `stack`.
fn with_advice(maze: &Maze, fault: &Fault, stack: &[Cell], instead: &[Dir], coords: Coords) -> Option<String> {
    let kept = maze.walk(instead).zip(stack).take_while(|(new, old)| new == *old).count();
    let cell = coords.show(maze.pos(*stack.get(kept.checked_sub(1)?)?));
    let (line, fault) = (fault.line, fault.describe(coords));
    Some(match instead.get(kept - 1) {
        None => tr!("check-replay-should-stop", line = line, fault = fault),
        Some(_) if kept < stack.len() => tr!("check-replay-should-backtrack", line = line, fault = fault, cell = cell),
        Some(&dir) => tr!("check-replay-should-go", line = line, fault = fault, dir = dir, cell = cell),
    })
}
