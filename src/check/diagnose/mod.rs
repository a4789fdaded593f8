//! The likely cause of a wrong answer.
//!
//! A mistake in the search is found by running the solvers that make it (`mistakes`). Other faults may be `slips` in the
//! printing, or the sign of other `--moves`.

mod mistakes;
mod slips;

use super::judge::{Findings, Task, Totals, judge_all};
use super::read::{Crash, Event, Item};
use super::{Cause, Expect, Flaw, Form, Point, Size, Terms};
use crate::count::Budget;
use crate::maze::{Dir, DirSet, Maze, Moves};
use crate::progress::Cancelled;
use crate::search::shortest::shortest;
use crate::solver::{Config, EventKind, Mistake};

/// Near Python's limit on recursion, which is the lowest of the common languages.
const DEEP_RECURSION: usize = 900;

/// The cause, and the mistaken solvers that print the same as the answer.
pub fn cause(
    task: Task,
    head: &[Item],
    found: &Findings,
    other_moves: Option<Moves>,
) -> Result<(Option<Cause>, Vec<Config>), Cancelled> {
    let events: Vec<Event> = head.iter().filter_map(Item::event).collect();
    let is_in_trace = found.form == Form::Trace && found.faults.first().is_some_and(|fault| fault.path.is_none());
    let events = if is_in_trace { &events[..] } else { &[] };
    if let Some(crash) = found.crash.filter(|_| !found.breaks_a_rule()) {
        return Ok(of_crash(task, crash));
    }
    // Our own trace ends with `done`. Without it, it was only cut off. And no mistaken solver keeps a queue.
    let is_cut = events.last().is_some_and(|last| last.depth.is_some()) && !found.breaks_a_rule();
    if is_cut || found.form == Form::Trace && !is_in_trace && found.sample.is_empty() {
        return Ok((None, Vec::new()));
    }
    if pops_the_start(task, events) {
        return Ok((Some(Cause::Queue), Vec::new()));
    }
    let is_zero = |flaw: &Flaw| matches!(flaw, Flaw::Total { stated, .. } if stated == "0");
    let is_denial = found.faults.iter().any(|at| at.flaw == Flaw::Denial || is_zero(&at.flaw));
    let fitting = match found.paths == 0 && !is_in_trace && is_denial {
        true if task.terms.is_settled => single_out(task, mistakes::fitting(task, events, found)?),
        true => Vec::new(),
        false => mistakes::fitting(task, events, found)?,
    };
    let lacks_two = other_moves == Some(Moves::DownRight) && fitting.is_empty();
    let cause = match () {
        () if lacks_two => Some(Cause::DirectionLeftOut {
            dirs: DirSet::from_iter([Dir::Up, Dir::Left]),
            or_stays: false,
            or_stops: false,
        }),
        () if !fitting.is_empty() => Cause::of(&fitting),
        () if !found.breaks_a_rule() && is_cut_short(task.maze, events, found) => Some(Cause::Overflow),
        () if !found.breaks_a_rule() => mistakes::keeps_to_a_square(task, events, found)?.then_some(Cause::Swapped),
        () if is_in_trace => slips::of_trace(task, events, found)?,
        () => slips::of_paths(task.maze, head, found),
    };
    let mut shown = fitting;
    shown.dedup_by_key(|config| config.mistake);
    Ok((
        cause.or(found.crash.and_then(|crash| of_crash(task, crash).0).filter(|&cause| cause != Cause::Overflow)),
        shown,
    ))
}

/// Almost any mistake can find no path. That shows a direction to be left out only if the program has solved a sample,
/// and this maze needs just one direction that leads away from the goal.
fn single_out(task: Task, mut fitting: Vec<Config>) -> Vec<Config> {
    let [start, goal] = [task.maze.start(), task.maze.goals()[0]].map(|cell| Point::of(task.maze, cell));
    let distance = |point: Point| point.row.abs_diff(goal.row) + point.col.abs_diff(goal.col);
    let last = |config: &Config| config.order.dirs().last().copied();
    fitting.retain(|config| last(config).is_some_and(|dir| distance(start.step(dir)) > distance(start)));
    if fitting.windows(2).all(|pair| last(&pair[0]) == last(&pair[1])) { fitting } else { Vec::new() }
}

/// Whether each path would be a solution with the start before it.
pub fn lacks_start(maze: &Maze, found: &Findings) -> bool {
    slips::of_paths(maze, &[], found) == Some(Cause::StartLeftOut)
}

fn of_crash(Task { maze, shortest, .. }: Task, crash: Crash) -> (Option<Cause>, Vec<Config>) {
    let is_large = || maze.cells().filter(|&cell| maze.is_open(cell)).nth(DEEP_RECURSION).is_some();
    let no_mark = vec![Config::mistaken(Mistake::NoMark)];
    match crash {
        Crash::Overflow if is_large() => (Some(Cause::Overflow), Vec::new()),
        Crash::Overflow => (Some(Cause::Endless), no_mark),
        // A search that finds nothing may as well have taken from its empty stack or queue.
        Crash::Memory | Crash::Index if shortest.is_none() => (None, Vec::new()),
        Crash::Memory => (Some(Cause::EndlessOrBounds), no_mark),
        Crash::Index if maze.rows() == maze.cols() => (Some(Cause::Bounds), Vec::new()),
        Crash::Index => (Some(Cause::BoundsOrSwapped), Vec::new()),
        Crash::Other | Crash::Quoted => (None, Vec::new()),
    }
}

/// Whether a trace that the program printed itself ends with a push, at a depth at which call stacks overflow.
fn is_cut_short(maze: &Maze, events: &[Event], found: &Findings) -> bool {
    let count = |kind| events.iter().filter(|event| event.kind == kind).count();
    let ends_with_push = events.last().is_some_and(|last| last.kind == EventKind::Push && last.depth.is_none());
    let depth = count(EventKind::Push).saturating_sub(count(EventKind::Backtrack));
    ends_with_push && found.solutions == 0 && (DEEP_RECURSION..maze.slots()).contains(&depth)
}

/// Whether the start is popped at once, with no cell named, and a neighbour of it pushed.
fn pops_the_start(task: Task, events: &[Event]) -> bool {
    let [start, pop, push, ..] = events else { return false };
    let [start_at, pop_at, push_at] = [start, pop, push].map(|event| event.point(task.coords));
    (pop.kind, pop_at, push.kind) == (EventKind::Backtrack, None, EventKind::Push)
        && start_at.zip(push_at).is_some_and(|(start, next)| start.dir_to(next).is_some())
}

/// The `--moves` with which the answer would be right.
pub fn other_moves(task: Task, answer: &[Item], found: &Findings) -> Result<Option<Moves>, Cancelled> {
    // A denial or a number can fit other moves by chance, and a large maze would take long.
    if !answer.iter().any(|item| matches!(item, Item::Path(_) | Item::Grid(_) | Item::Event(_)))
        || task.maze.slots() > 1 << 20
    {
        return Ok(None);
    }
    // Diagonals cannot mend an answer whose moves are legal without them, or whose marks already join the ends.
    let has_way = found.paths > 0 || found.faults.iter().any(|fault| fault.flaw == Flaw::Stray);
    let is_legal = has_way && !found.breaks_a_rule() && !task.maze.moves().has_diagonals();
    let may_mend = |&moves: &Moves| moves != task.maze.moves() && !(is_legal && moves.has_diagonals());
    // Nobody asked for these counts, so they must not keep the verdict waiting.
    let terms = &Terms { budget: Budget::background(), ..task.terms.clone() };
    for moves in Moves::ALL.into_iter().filter(may_mend) {
        let maze = &task.maze.clone().with_moves(moves);
        let shortest = shortest(maze, task.progress)?.map(|moves| Size::of(maze, &moves));
        let task = Task { maze, terms, shortest, totals: &Totals::default(), ..task };
        let (paths, found) = (found.paths, judge_all(task, answer)?);
        let is_complete = || task.expect != Expect::All || !found.lists_paths || found.printed.is_all(task);
        // With fewer moves, a faulty path may pass for a log. That does not mend it.
        if found.faults.is_empty() && found.doubt.is_none() && found.solutions >= paths.max(1) && is_complete() {
            return Ok(Some(moves));
        }
    }
    Ok(None)
}
