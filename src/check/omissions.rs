//! Finds out why a list of paths that breaks no rule has missed a solution.

use fixedbitset::FixedBitSet;

use super::findings::{Findings, Task};
use super::read::Paths;
use super::{Cause, Expect, Flaw, directions};
use crate::maze::{Cell, Grid, Maze, Order};
use crate::progress::Cancelled;
use crate::search::list::Solutions;

/// A cause is named only if it would print exactly what the answer did. If several would, they are all named.
pub fn cause(task: Task, paths: &Paths, found: &Findings) -> Result<Option<Cause>, Cancelled> {
    let other = by_running(task, found)?;
    let Some(dirs) = directions::left_out(task, paths, found) else { return Ok(other) };
    let or_stays = matches!(other, Some(Cause::VisitedStays | Cause::VisitedStaysOrStops));
    let or_stops = matches!(other, Some(Cause::StopsAtFirst | Cause::VisitedStaysOrStops));
    Ok((other != Some(Cause::Swapped)).then_some(Cause::DirectionLeftOut { dirs, or_stays, or_stops }))
}

/// Runs a search with each mistake, in each direction order that fits, and compares its solutions with the answer.
fn by_running(task: Task, found: &Findings) -> Result<Option<Cause>, Cancelled> {
    let (given, mut cause) = (found.printed.len(), None);
    let orders = match (task.expect, given) {
        (Expect::All, 1..) => found.precedence.orders(),
        (Expect::Shortest, 1) => Order::all().collect(),
        _ => Vec::new(),
    };
    for order in orders {
        task.progress.check()?;
        let mut arrivals = arrivals(task, found, order);
        let is_first = given == 1 && arrivals.first().is_some_and(|arrival| arrival.is_given);
        let mut fits = explains(task, &arrivals, given);
        // The program may also leave the goal itself marked.
        arrivals.retain(|arrival| arrival.is_new_goal);
        fits |= explains(task, &arrivals, given);
        match (fits, is_first) {
            (true, false) => return Ok(Some(Cause::VisitedStays)),
            (true, true) => cause = Some(Cause::VisitedStaysOrStops),
            (false, true) => cause = cause.or(Some(Cause::StopsAtFirst)),
            (false, false) => {}
        }
    }
    if cause.is_none() && task.expect == Expect::All && given > 1 && fills_the_square(task, found)? {
        cause = Some(Cause::Swapped);
    }
    Ok(cause)
}

/// Whether the answer is exactly the solutions that a search finds if its bounds for rows and columns are swapped. Such
/// a search keeps to a square of the maze.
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
        if !found.printed.contains(moves) {
            return Ok(false);
        }
        count += 1;
    }
    Ok(count == found.printed.len())
}

/// A solution found by a walk that never clears a mark.
struct Arrival {
    moves: usize,
    /// Whether the answer has it.
    is_given: bool,
    is_new_goal: bool,
}

/// Whether the answer is all of `arrivals` or, where the shortest is expected, their best.
fn explains(task: Task, arrivals: &[Arrival], given: usize) -> bool {
    let least = arrivals.iter().map(|arrival| arrival.moves).min();
    match task.expect {
        Expect::Shortest => arrivals.iter().any(|arrival| arrival.is_given && Some(arrival.moves) == least),
        _ => arrivals.len() == given && arrivals.iter().all(|arrival| arrival.is_given),
    }
}

/// The solutions of a walk that never clears a mark, as far as they could explain the answer.
fn arrivals(task: Task, found: &Findings, order: Order) -> Vec<Arrival> {
    let (maze, mut arrivals) = (task.maze, Vec::new());
    let longer = found
        .faults
        .iter()
        .find_map(|fault| if let Flaw::Longer { moves, .. } = fault.flaw { Some(moves) } else { None });
    let mut marked = FixedBitSet::with_capacity(maze.slots());
    let (mut cell, mut moves, mut tried) = (maze.start(), Vec::new(), 0);
    marked.insert(cell.index());
    loop {
        let is_free = |next: Cell| maze.is_goal(next) || maze.is_open(next) && !marked[next.index()];
        let onward = order.dirs().into_iter().skip(tried).find(|&dir| is_free(maze.neighbour(cell, dir)));
        if let Some(dir) = onward.filter(|_| !maze.is_goal(cell)) {
            (cell, tried) = (maze.neighbour(cell, dir), 0);
            moves.push(dir);
            let is_new_goal = !marked.put(cell.index());
            if maze.is_goal(cell) {
                let is_given = longer.is_none_or(|longer| longer == moves.len()) && found.printed.contains(&moves);
                arrivals.push(Arrival { moves: moves.len(), is_given, is_new_goal });
                if is_new_goal && longer.map_or(!is_given, |longer| moves.len() < longer) {
                    return arrivals;
                }
            }
        } else if let Some(dir) = moves.pop() {
            (cell, tried) = (maze.neighbour(cell, dir.opposite()), order.rank(dir) + 1);
        } else {
            return arrivals;
        }
    }
}
