//! Why an answer that breaks no rule lacks a solution that it should have.

use fixedbitset::FixedBitSet;

use super::findings::{Findings, Task};
use super::read::Trace;
use super::{Cause, Expect, Fault, Flaw, Point};
use crate::maze::{Dir, Grid, Maze, Order};
use crate::progress::Cancelled;
use crate::search::list::Solutions;
use crate::solver::EventKind;

/// The call depth at which the first of the common languages, Python, gives up.
pub const DEEP: usize = 900;

/// Runs the mistake itself, in each order that fits: a cause is named only if it prints just what the answer did.
pub fn of_paths(task: Task, found: &Findings) -> Result<Option<Cause>, Cancelled> {
    let given = found.seen.len();
    let mut cause = None;
    let orders = if task.expect == Expect::All { found.precedence } else { Default::default() }.orders();
    for order in orders.into_iter().filter(|_| given > 0) {
        task.progress.check()?;
        for marks_goals in [false, true] {
            // Each arrival's length, and whether the answer has it.
            let mut arrivals = Vec::new();
            never_unmarking(task.maze, order, marks_goals, |moves| {
                arrivals.push((moves.len(), found.seen.contains(moves)));
                task.expect == Expect::Shortest || arrivals.len() <= given
            });
            let is_first = given == 1 && arrivals.first().is_some_and(|&(_, is_given)| is_given);
            let matched = arrivals.iter().filter(|&&(_, is_given)| is_given).count();
            let least = arrivals.iter().map(|&(moves, _)| moves).min().unwrap_or_default();
            let fits = match task.expect {
                Expect::Shortest => given == 1 && arrivals.contains(&(least, true)) && Some(least) > task.shortest,
                _ => matched == given && arrivals.len() == given,
            };
            match (fits, is_first) {
                (true, false) => return Ok(Some(Cause::VisitedStays)),
                (true, true) => cause = Some(Cause::VisitedStaysOrStops),
                (false, true) => cause = cause.or(Some(Cause::StopsAtFirst)),
                (false, false) => {}
            }
        }
    }
    if cause.is_none() && task.expect == Expect::All && given > 1 && fills_the_square(task, found)? {
        cause = Some(Cause::Swapped);
    }
    Ok(cause)
}

/// Whether the answer is just the solutions that stay within the square that swapped bounds leave.
fn fills_the_square(task: Task, found: &Findings) -> Result<bool, Cancelled> {
    let (maze, side) = (task.maze, task.maze.rows().min(task.maze.cols()));
    let square =
        Grid::from_fn(side, side, |pos| !maze.is_open(maze.cell(pos))).ok().filter(|_| maze.rows() != maze.cols());
    let goals = maze.goals().iter().map(|&goal| maze.pos(goal)).filter(|goal| goal.row.max(goal.col) < side);
    let Some(square) = square.and_then(|grid| Maze::new(grid, maze.pos(maze.start()), goals).ok()) else {
        return Ok(false);
    };
    let (mut solutions, mut count) = (Solutions::new(&square, Order::UDLR), 0);
    while let Some(moves) = solutions.next_solution() {
        task.progress.check()?;
        if !found.seen.contains(moves) {
            return Ok(false);
        }
        count += 1;
    }
    Ok(count == found.seen.len())
}

/// A walk that never clears a mark, and goes on after a solution for as long as `arrive` says.
fn never_unmarking(maze: &Maze, order: Order, marks_goals: bool, mut arrive: impl FnMut(&[Dir]) -> bool) {
    let mut marked = FixedBitSet::with_capacity(maze.slots());
    let (mut cell, mut moves, mut tried) = (maze.start(), Vec::new(), 0);
    marked.insert(cell.index());
    loop {
        let is_free =
            |&&dir: &&Dir| maze.is_open(maze.neighbour(cell, dir)) && !marked[maze.neighbour(cell, dir).index()];
        if let Some(&dir) = order.dirs()[tried..].iter().find(is_free).filter(|_| !maze.is_goal(cell)) {
            (cell, tried) = (maze.neighbour(cell, dir), 0);
            moves.push(dir);
            marked.set(cell.index(), marks_goals || !maze.is_goal(cell));
            if maze.is_goal(cell) && !arrive(&moves) {
                return;
            }
        } else if let Some(dir) = moves.pop() {
            (cell, tried) = (maze.neighbour(cell, dir.opposite()), order.rank(dir) + 1);
        } else {
            return;
        }
    }
}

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
pub fn of_trace(maze: &Maze, trace: &Trace, fault: &Fault) -> Option<Cause> {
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
