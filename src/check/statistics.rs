//! Finds out why a trace that breaks no rule has missed a solution.

use fixedbitset::FixedBitSet;

use super::read::Trace;
use super::{Cause, Fault, Flaw, Point};
use crate::maze::Maze;
use crate::solver::EventKind;

/// Near Python's limit on recursion, which is the lowest of the common languages.
pub const DEEP_RECURSION: usize = 900;

/// What a whole trace did, before and after its fault.
#[derive(Debug, Default)]
struct Statistics {
    /// By [`Cell::index`](crate::maze::Cell::index).
    entered: FixedBitSet,
    enters_twice: bool,
    solutions: u64,
    pushes_after_solution: bool,
    /// Whether it left a cell with an open neighbour that it had never entered: before the first solution, and after
    /// it.
    skips: [bool; 2],
    /// A search with swapped bounds keeps to a square of the maze. This says that the trace skipped a cell inside that
    /// square, or entered one outside it.
    ignores_square: bool,
    ends_with_push: bool,
    /// Whether it is in the format of `maze-tui trace` and has no `done` at its end, so it was cut off.
    is_cut: bool,
    depth: usize,
}

fn statistics(maze: &Maze, trace: &Trace) -> Statistics {
    let mut statistics = Statistics { entered: FixedBitSet::with_capacity(maze.slots()), ..Statistics::default() };
    let mut stack = Vec::new();
    for event in trace.events() {
        statistics.is_cut = event.depth.is_some();
        match (event.kind, event.point.and_then(|point| point.cell(maze))) {
            (EventKind::Push, Some(cell)) => {
                statistics.enters_twice |= statistics.entered.put(cell.index()) && !maze.is_goal(cell);
                statistics.pushes_after_solution |= statistics.solutions > 0;
                statistics.solutions += u64::from(maze.is_goal(cell));
                statistics.ignores_square |= !is_in_square(maze, Point::of(maze, cell));
                statistics.ends_with_push = true;
                stack.push(cell);
            }
            (EventKind::Backtrack, _) => {
                statistics.ends_with_push = false;
                let exits = stack.pop().filter(|&top| !maze.is_goal(top)).into_iter().flat_map(|top| maze.exits(top));
                for (_, next) in exits.filter(|(_, next)| !statistics.entered[next.index()]) {
                    statistics.skips[usize::from(statistics.solutions > 0)] = true;
                    statistics.ignores_square |= is_in_square(maze, Point::of(maze, next));
                }
            }
            _ => {}
        }
    }
    Statistics { depth: stack.len(), ..statistics }
}

/// Whether `point` would be inside with the numbers of rows and columns exchanged.
fn is_in_square(maze: &Maze, point: Point) -> bool {
    point.transposed().cell(maze).is_some()
}

/// The mistake that made a stack's trace miss a solution.
pub fn cause(maze: &Maze, trace: &Trace, fault: &Fault) -> Option<Cause> {
    let statistics = statistics(maze, trace);
    let stops = statistics.solutions == 1 && !statistics.pushes_after_solution;
    let keeps_marks = !statistics.enters_twice && statistics.skips == [false; 2] && statistics.depth == 0;
    match fault.flaw {
        _ if statistics.is_cut => None,
        Flaw::Unfinished { .. }
            if statistics.solutions == 0 && statistics.depth >= DEEP_RECURSION && statistics.ends_with_push =>
        {
            Some(Cause::Overflow)
        }
        Flaw::Untried { dir } if !statistics.ignores_square && !is_in_square(maze, fault.at?.step(dir)) => {
            Some(Cause::Swapped)
        }
        Flaw::Untried { .. } | Flaw::Longer { .. } if keeps_marks && stops => Some(Cause::VisitedStaysOrStops),
        Flaw::Untried { .. } | Flaw::Longer { .. } if keeps_marks => Some(Cause::VisitedStays),
        Flaw::Untried { .. } | Flaw::Unfinished { .. } | Flaw::Longer { .. } if stops && !statistics.skips[0] => {
            Some(Cause::StopsAtFirst).filter(|_| statistics.depth == 0 || statistics.ends_with_push)
        }
        _ => None,
    }
}
