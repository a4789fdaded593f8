//! Why a trace that breaks no rule leaves a solution unfound.

use fixedbitset::FixedBitSet;

use super::read::Trace;
use super::{Cause, Fault, Flaw, Point};
use crate::maze::Maze;
use crate::solver::EventKind;

/// The call depth at which the first of the common languages, Python, gives up.
pub const DEEP: usize = 900;

/// What a whole trace did, before and after its fault.
#[derive(Debug, Default)]
struct Habits {
    /// By [`Cell::index`](crate::maze::Cell::index).
    entered: FixedBitSet,
    enters_twice: bool,
    solutions: u64,
    pushes_after_solution: bool,
    /// Left a cell while an open neighbour had never been entered, before or after the first solution.
    skips: [bool; 2],
    /// Skipped a cell within the square that swapped bounds leave, or entered one beyond it.
    ignores_square: bool,
    ends_with_push: bool,
    /// In our own format, which would have ended with `done` had nothing cut it short.
    is_cut: bool,
    depth: usize,
}

fn habits(maze: &Maze, trace: &Trace) -> Habits {
    let mut habits = Habits { entered: FixedBitSet::with_capacity(maze.slots()), ..Habits::default() };
    let mut stack = Vec::new();
    for event in trace.events() {
        habits.is_cut = event.depth.is_some();
        match (event.kind, event.point.and_then(|point| point.cell(maze))) {
            (EventKind::Push, Some(cell)) => {
                habits.enters_twice |= habits.entered.put(cell.index()) && !maze.is_goal(cell);
                habits.pushes_after_solution |= habits.solutions > 0;
                habits.solutions += u64::from(maze.is_goal(cell));
                habits.ignores_square |= !is_in_square(maze, Point::of(maze, cell));
                habits.ends_with_push = true;
                stack.push(cell);
            }
            (EventKind::Backtrack, _) => {
                habits.ends_with_push = false;
                let exits = stack.pop().filter(|&top| !maze.is_goal(top)).into_iter().flat_map(|top| maze.exits(top));
                for (_, next) in exits.filter(|(_, next)| !habits.entered[next.index()]) {
                    habits.skips[usize::from(habits.solutions > 0)] = true;
                    habits.ignores_square |= is_in_square(maze, Point::of(maze, next));
                }
            }
            _ => {}
        }
    }
    Habits { depth: stack.len(), ..habits }
}

/// Whether `point` would be inside with the numbers of rows and columns exchanged.
fn is_in_square(maze: &Maze, point: Point) -> bool {
    point.transposed().cell(maze).is_some()
}

/// The mistake behind a stack's trace that left a solution unfound.
pub fn cause(maze: &Maze, trace: &Trace, fault: &Fault) -> Option<Cause> {
    let habits = habits(maze, trace);
    let stops = habits.solutions == 1 && !habits.pushes_after_solution;
    let keeps_marks = !habits.enters_twice && habits.skips == [false; 2] && habits.depth == 0;
    match fault.flaw {
        _ if habits.is_cut => None,
        Flaw::Unfinished { .. } if habits.solutions == 0 && habits.depth >= DEEP && habits.ends_with_push => {
            Some(Cause::Overflow)
        }
        Flaw::Untried { dir } if !habits.ignores_square && !is_in_square(maze, fault.at?.step(dir)) => {
            Some(Cause::Swapped)
        }
        Flaw::Untried { .. } | Flaw::Longer { .. } if keeps_marks && stops => Some(Cause::VisitedStaysOrStops),
        Flaw::Untried { .. } | Flaw::Longer { .. } if keeps_marks => Some(Cause::VisitedStays),
        Flaw::Untried { .. } | Flaw::Unfinished { .. } | Flaw::Longer { .. } if stops && !habits.skips[0] => {
            Some(Cause::StopsAtFirst).filter(|_| habits.depth == 0 || habits.ends_with_push)
        }
        _ => None,
    }
}
