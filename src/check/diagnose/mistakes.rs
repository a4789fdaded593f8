//! Runs the solvers that make a mistake, and finds those that print what the answer does.

use crate::check::judge::{Findings, Task, usual_first};
use crate::check::read::Event;
use crate::check::{Expect, Flaw, Form, Point, Size};
use crate::maze::{Dir, Maze, Order};
use crate::progress::Cancelled;
use crate::solver::{Config, EventKind, Method, Mistake, Solver};

/// The events that one run may take, beyond a few for each cell.
const PATIENCE: usize = 100_000;
/// The cells that the orders of one mistake may search in all. In a large maze only the usual orders are worth their time.
const CELLS: usize = 1 << 19;
/// To copy this many moves of a path takes about as long as one event.
const MOVES_PER_STEP: usize = 4;

/// The mistaken solvers that fit, in each direction order that does.
pub fn fitting(task: Task, events: &[Event], found: &Findings) -> Result<Vec<Config>, Cancelled> {
    let mut fitting = Vec::new();
    for mistake in Mistake::ALL {
        let breaks_rules =
            matches!(mistake, Mistake::StartUnmarked | Mistake::NoMark | Mistake::NoPop | Mistake::PastGoal);
        // Keeping marks is a mistake of one method where all paths are wanted, and of the other where the shortest is.
        let is_beside_the_point = match mistake {
            Mistake::NoUnmark => task.expect == Expect::Shortest && !events.is_empty(),
            Mistake::NoOverwrite => task.expect != Expect::Shortest,
            Mistake::NoPop => !events.is_empty(),
            _ => false,
        };
        if breaks_rules != found.breaks_a_rule() && found.form != Form::Number || is_beside_the_point {
            continue;
        }
        for order in orders(task) {
            task.progress.check()?;
            let config = Config { order, ..Config::mistaken(mistake) };
            fitting.extend(fits(task, task.maze, config, events, found).then_some(config));
        }
    }
    Ok(fitting)
}

/// Whether the answer is that of a right search whose bounds for rows and columns are swapped, so that it keeps to a
/// square of the maze.
pub fn keeps_to_a_square(task: Task, events: &[Event], found: &Findings) -> Result<bool, Cancelled> {
    let maze = task.maze;
    let (mut grid, side) = (maze.clone().into_grid(), maze.rows().min(maze.cols()));
    let outside =
        maze.cells().filter(|&cell| maze.pos(cell).row.max(maze.pos(cell).col) >= side && !maze.is_goal(cell));
    outside.for_each(|cell| grid.set_wall(cell, true));
    let square = Maze::new(grid, maze.pos(maze.start()), maze.goals().iter().map(|&goal| maze.pos(goal)));
    let is_telling = found.printed.len() > 1 || !events.is_empty();
    let Some(square) = square.ok().filter(|square| square != maze && is_telling) else { return Ok(false) };
    task.progress.check()?;
    Ok(orders(task).any(|order| fits(task, &square, Config { order, ..Config::new(Method::Backtrack) }, events, found)))
}

fn orders(task: Task) -> impl Iterator<Item = Order> {
    usual_first(task.maze.moves()).into_iter().take((CELLS / task.maze.slots()).max(2))
}

fn fits(task: Task, maze: &Maze, config: Config, events: &[Event], found: &Findings) -> bool {
    let run = |reports_each_arrival| Run::new(maze, config, reports_each_arrival);
    if !events.is_empty() {
        return pushes_the_same(task, run(false), events, found.breaks_a_rule());
    }
    // A program that keeps its marks may test for the goal first, and so reach it from each side.
    let keeps_marks = matches!(config.mistake, Some(Mistake::NoUnmark | Mistake::NoOverwrite));
    prints_the_same(task, run(false), found) || keeps_marks && prints_the_same(task, run(true), found)
}

/// A solver that gives up after some steps. As an iterator it gives the cells and the moves of each path that it prints.
struct Run {
    solver: Solver,
    steps: usize,
    /// The paths of the latest event that have not been given yet.
    ready: Vec<(Vec<Point>, Vec<Dir>)>,
    reports_each_arrival: bool,
}

impl Run {
    fn new(maze: &Maze, config: Config, reports_each_arrival: bool) -> Run {
        let (solver, steps) = (Solver::new(maze.clone(), config), PATIENCE + 8 * maze.slots());
        Run { solver, steps, ready: Vec::new(), reports_each_arrival }
    }

    fn event(&mut self) -> Option<crate::solver::Event> {
        self.steps = self.steps.checked_sub(1)?;
        self.solver.next()
    }
}

impl Iterator for Run {
    type Item = (Vec<Point>, Vec<Dir>);

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            let event = self.event()?;
            let maze = self.solver.maze();
            let last_moves = match event.kind {
                EventKind::Solution if !self.reports_each_arrival => vec![None],
                EventKind::Push if self.reports_each_arrival && !maze.is_goal(event.cell) => {
                    maze.exits(event.cell).filter(|&(_, next)| maze.is_goal(next)).map(Some).collect()
                }
                _ => continue,
            };
            for last in last_moves {
                let (moves, cells): (Vec<_>, Vec<_>) = self.solver.reported_moves().chain(last).unzip();
                // Some mistakes make each path longer than the last, so copying them must count as work too.
                self.steps = self.steps.saturating_sub(moves.len() / MOVES_PER_STEP);
                let points = std::iter::once(maze.start()).chain(cells).map(|cell| Point::of(maze, cell));
                self.ready.push((points.collect(), moves));
            }
        }
        self.ready.pop()
    }
}

/// Whether a trace enters the same cells as `run`. One that breaks a rule need only agree as far as both go.
fn pushes_the_same(task: Task, mut run: Run, events: &[Event], is_illegal: bool) -> bool {
    // A pop is `None`. A legal trace may leave out its last pops, and may reach the goal from each side.
    let is_telling = |step: &Option<Point>| is_illegal || step.is_some_and(|point| !point.is_goal(task.maze));
    let step = |kind, point: &dyn Fn() -> Option<Point>| match kind {
        EventKind::Push => Some(point()),
        kind => (kind == EventKind::Backtrack).then_some(None),
    };
    let printed = events.iter().filter_map(|event| step(event.kind, &|| event.point(task.coords))).filter(is_telling);
    let taken = std::iter::from_fn(|| run.event());
    let taken =
        taken.filter_map(|event| step(event.kind, &|| Some(Point::of(task.maze, event.cell)))).filter(is_telling);
    let is_same =
        if is_illegal { printed.zip(taken).all(|(printed, taken)| printed == taken) } else { printed.eq(taken) };
    is_same && (is_illegal || run.steps > 0)
}

fn prints_the_same(task: Task, mut run: Run, found: &Findings) -> bool {
    let maze = task.maze;
    let best = |run: &mut Run| {
        run.map(|(_, moves)| Size::of(maze, &moves)).min_by_key(|size| size.cost).filter(|_| run.steps > 0)
    };
    let Some(first) = found.faults.iter().find(|fault| fault.flaw.is_illegal()).or(found.faults.first()) else {
        let count = run.by_ref().try_fold(0, |count, (_, moves)| found.printed.contains(&moves).then_some(count + 1));
        return count == Some(found.printed.len()) && run.steps > 0;
    };
    match &first.flaw {
        flaw if flaw.is_illegal() => {
            // Some programs pop the goal and nothing else, and some keep moves and not cells.
            let may_pop_goals = run.solver.config().mistake == Some(Mistake::NoPop);
            let is_kept = |point: &&Point| !may_pop_goals || !point.is_goal(maze);
            let same_cells = |a: &[Point], b: &[Point]| {
                a.iter().filter(is_kept).eq(b.iter().filter(is_kept)) && a.last() == b.last()
            };
            let same_moves = |path: &[Point], moves: &[Dir]| {
                path.windows(2).map(|pair| pair[0].dir_to(pair[1])).eq(moves.iter().copied().map(Some))
            };
            let sample = found.sample.get(..first.path.unwrap_or(u64::MAX) as usize);
            sample.is_some_and(|sample| {
                sample.iter().all(|path| {
                    run.next().is_some_and(|(cells, moves)| same_cells(path, &cells) || same_moves(path, &moves))
                })
            })
        }
        flaw if flaw.is_longer() && task.expect == Expect::Shortest => {
            let paths: Vec<Vec<Dir>> = run.by_ref().map(|(_, moves)| moves).collect();
            let least = paths.iter().map(|moves| maze.cost(moves)).min().filter(|_| run.steps > 0);
            paths.iter().any(|moves| Some(maze.cost(moves)) == least && found.printed.contains(moves))
        }
        Flaw::Total { stated, printed: 0, .. } => run.by_ref().count().to_string() == *stated && run.steps > 0,
        Flaw::Least { stated, unit, .. } if found.paths == 0 => {
            let extras = unit.map_or(0..=1, |unit| unit as usize..=unit as usize);
            best(&mut run)
                .is_some_and(|size| extras.into_iter().any(|extra| (size.moves + extra).to_string() == *stated))
        }
        Flaw::Denial => {
            found.paths == 0
                && run.next().is_none()
                && run.steps > 0
                && !run.reports_each_arrival
                && !run.solver.has_overflowed()
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_gives_up_before_its_growing_paths_take_long_to_copy() {
        let mut run = Run::new(&Maze::room(6, 6).unwrap(), Config::mistaken(Mistake::NoPop), false);
        let most = MOVES_PER_STEP * run.steps;
        let lengths: Vec<usize> = run.by_ref().map(|(_, moves)| moves.len()).collect();
        let copied: usize = lengths[..lengths.len() - 1].iter().sum();
        assert!(run.steps == 0 && (most / 2..most).contains(&copied), "{copied}");
    }
}
