//! Finds a slip in the printing: it mends the answer, and sees whether its moves are then legal.

use crate::check::judge::{Findings, Stack, Task, judge_all};
use crate::check::read::{Event, Item, Spelling};
use crate::check::{Cause, Expect, Fault, Flaw, Point};
use crate::maze::Maze;
use crate::progress::Cancelled;
use crate::solver::EventKind;

pub fn of_paths(maze: &Maze, head: &[Item], found: &Findings) -> Option<Cause> {
    let start = Point::of(maze, maze.start());
    let mut stack = Stack::new(maze, false);
    let mut mends = |mend: &dyn Fn(&[Point]) -> Vec<Point>| {
        found.sample.iter().all(|path| {
            stack.truncate(0, 0);
            mend(path).into_iter().all(|point| stack.push(point, || 0).is_ok()) && stack.is_at_goal()
        })
    };
    let goal_after = |path: &[Point]| {
        maze.moves().dirs().into_iter().map(|dir| path[path.len() - 1].step(dir)).find(|next| next.is_goal(maze))
    };
    let deltas = |path: &[Point]| {
        path.windows(2).map(|pair| [pair[1].row - pair[0].row, pair[1].col - pair[0].col]).collect::<Vec<_>>()
    };
    let walk = |deltas: Vec<[i32; 2]>| {
        deltas.into_iter().fold(vec![start], |mut path, delta| {
            path.push(path[path.len() - 1].moved(delta));
            path
        })
    };
    let is_moves = head.iter().any(|item| matches!(item, Item::Path(path) if path.spelling == Spelling::Moves));
    let last_first = is_moves && mends(&|path| walk(deltas(path).into_iter().rev().collect()));
    let transposed =
        is_moves && mends(&|path| walk(deltas(path).into_iter().map(|[down, right]| [right, down]).collect()));
    let ends_transposed = |path: &Vec<Point>| path[path.len() - 1].transposed().is_goal(maze);
    match () {
        () if found.sample.is_empty() => None,
        () if mends(&|path| [&[start], path].concat()) => Some(Cause::StartLeftOut),
        () if mends(&|path| path.iter().copied().chain(goal_after(path).filter(|_| path.len() > 1)).collect())
            && found.solutions == 0 =>
        {
            Some(Cause::GoalLeftOut)
        }
        () if found.faults.iter().all(|fault| matches!(fault.flaw, Flaw::PastGoal { .. })) => Some(Cause::PastGoal),
        () if last_first != transposed => Some(if last_first { Cause::LastFirst } else { Cause::Swapped }),
        () if found.solutions == 0 && maze.rows() != maze.cols() && found.sample.iter().all(ends_transposed) => {
            Some(Cause::Swapped)
        }
        () => of_edges(maze, found, found.sample.iter().flatten().copied()),
    }
}

/// The cause of faults that all cross the edge of the maze. `points` are the cells that the search entered.
fn of_edges(maze: &Maze, found: &Findings, points: impl Iterator<Item = Point> + Clone) -> Option<Cause> {
    let (rows, cols) = (maze.rows() as i32, maze.cols() as i32);
    let wraps = |from: Point, to: Point| {
        (to.col - from.col).abs() == cols - 1 && to.row - from.row == (from.col - to.col).signum()
    };
    let crosses = |fault: &Fault| match (&fault.flaw, fault.at) {
        (&Flaw::Jump { from }, Some(to)) => wraps(from, to),
        (flaw, _) => matches!(flaw, Flaw::Outside { .. }) || !flaw.is_illegal(),
    };
    // Python counts a negative index from the other end.
    let is_near =
        points.clone().all(|point| (-rows..=rows).contains(&point.row) && (-cols..=cols).contains(&point.col));
    let is_swapped = rows != cols && points.clone().all(|point| point.transposed().cell(maze).is_some());
    let ends_outside = found
        .sample
        .iter()
        .any(|path| path.len() > 2 && path.iter().skip(1).all(|point| point.row < 0 && point.col == path[0].col));
    match (is_near, is_swapped) {
        _ if !found.faults.iter().all(crosses) || ends_outside => None,
        // Here a bounds test with `<=` and swapped bounds both give one row or column too many.
        (true, true) => None,
        (false, true) => Some(Cause::Swapped),
        (true, false) => Some(Cause::Bounds),
        (false, false) => None,
    }
}

pub fn of_trace(task: Task, events: &[Event], found: &Findings) -> Result<Option<Cause>, Cancelled> {
    let (maze, point) = (task.maze, |event: &Event| event.point(task.coords));
    let is_legal = |events: Vec<Event>| {
        let found =
            judge_all(Task { expect: Expect::Any, ..task }, &events.into_iter().map(Item::Event).collect::<Vec<_>>())?;
        Ok(found
            .faults
            .iter()
            .all(|fault| matches!(fault.flaw, Flaw::Untried { .. } | Flaw::Unfinished { .. } | Flaw::NoGoal)))
    };
    let is_push = |event: &Event| event.kind == EventKind::Push;
    let is_goal = |event: &Event| is_push(event) && point(event).is_some_and(|point| point.is_goal(maze));
    let is_leaf =
        |at: usize| is_push(&events[at]) && events.get(at + 1).is_some_and(|next| next.kind == EventKind::Backtrack);
    let with_pops =
        events.iter().flat_map(|event| std::iter::once(*event).chain(is_goal(event).then(|| event.popped())));
    if is_legal(with_pops.collect())? {
        return Ok(Some(Cause::GoalUnpopped));
    }
    let without_leaves =
        (0..events.len()).filter(|&at| !(is_leaf(at) || at > 0 && is_leaf(at - 1))).map(|at| events[at]);
    let pushed = events.iter().filter(|event| is_push(event)).filter_map(point);
    let turns_back = events
        .windows(2)
        .any(|pair| pair.iter().all(is_push) && point(&pair[1]).is_some_and(|point| point.is_start(maze)));
    let has_wall = pushed.clone().any(|point| point.cell(maze).is_some_and(|cell| !maze.is_open(cell)));
    if (has_wall || turns_back) && is_legal(without_leaves.collect())? {
        return Ok(Some(Cause::PushedUntested));
    }
    Ok(of_edges(maze, found, pushed))
}
