//! An answer as acts that the screen can play, up to its first fault.

use super::findings::Task;
use super::stack::Tape;
use super::{Error, Expect, Fault, Flaw, Report, examine};
use crate::count::Budget;
use crate::maze::{Cell, Coords, Dir, Maze, Order, Pos};
use crate::progress::{Cancelled, Progress};
use crate::search::leap;
use crate::search::shortest::shortest;
use crate::solver::Act;

/// What another program did, as far as it was right.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replay {
    /// Legal acts that stop just before the first fault, with the stack left standing there.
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

/// Judges an answer as [`check`](super::check) does, and gives it as acts.
///
/// A list of paths pops back to the part that each shares with the next. A queue's trace is the path that it found.
pub fn replay(
    maze: &Maze,
    answer: &str,
    expect: Expect,
    coords: Coords,
    budget: Budget,
    progress: &Progress,
) -> Result<Replay, Error> {
    let task = Task { taped: true, ..Task::new(maze, expect, progress) };
    let (report, Tape { mut acts, mut lines }) = examine(task, answer, coords, budget)?;
    let first_missing = report.missing.as_ref().map(|missing| missing.examples[0].1.clone());
    let (mut sentence, at, instead) = match report.faults.first() {
        None => (report.verdict(), None, first_missing.unwrap_or_default()),
        Some(fault) => {
            acts.truncate(fault.played);
            lines.truncate(fault.played);
            let stack = standing(&acts);
            let instead = match fault.flaw {
                Flaw::Duplicate { .. } | Flaw::Again => first_missing,
                _ => instead(maze, &report, fault, &stack, progress)?,
            };
            let advice = instead.as_ref().and_then(|moves| advice(maze, fault, &stack, moves, coords));
            let advice = advice.filter(|_| !report.is_misread()).map(|advice| format!("; it should {advice}"));
            let sentence = format!("Line {}: {}{}.", fault.line, fault.describe(coords), advice.unwrap_or_default());
            (sentence, fault.at.and_then(|at| at.cell(maze)).map(|cell| maze.pos(cell)), instead.unwrap_or_default())
        }
    };
    sentence.extend(report.cause.map(|cause| format!(" Likely cause: {cause}.")));
    Ok(Replay {
        acts,
        lines,
        order: report.order(),
        ending: Ending { right: report.is_right(), sentence, at, instead },
    })
}

/// The stack that `acts` leave.
fn standing(acts: &[Act]) -> Vec<Cell> {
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

/// The solution that keeps most of `stack`, or takes the branch that was left out, and is then as short as can be.
fn instead(
    maze: &Maze,
    report: &Report,
    fault: &Fault,
    stack: &[Cell],
    progress: &Progress,
) -> Result<Option<Vec<Dir>>, Cancelled> {
    if stack.is_empty() || report.shortest.is_none() || matches!(fault.flaw, Flaw::Longer { .. }) {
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

/// The first thing that `instead` does differently, where the fault's own sentence does not say it.
fn advice(maze: &Maze, fault: &Fault, stack: &[Cell], instead: &[Dir], coords: Coords) -> Option<String> {
    let kept = maze.walk(instead).zip(stack).take_while(|(new, old)| new == *old).count();
    let fork = coords.show(maze.pos(*stack.get(kept.checked_sub(1)?)?));
    let advice = match instead.get(kept - 1) {
        None => "stop there".into(),
        Some(_) if kept < stack.len() => format!("backtrack to {fork}"),
        Some(dir) => format!("go {} from {fork}", dir.name()),
    };
    fault.flaw.is_illegal().then_some(advice)
}
