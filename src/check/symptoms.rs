//! From every rule that an answer breaks, and not just the first, to the one mistake that explains them all.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::read::{Paths, Trace};
use super::{Cause, Point};
use crate::maze::{Dir, Maze};
use crate::solver::EventKind;

/// The cells of an answer that are looked at. More would only repeat the evidence.
const SAMPLE: usize = 500_000;

const REPEATS_START: u32 = 1;
const REPEATS: u32 = 1 << 1;
const WALL: u32 = 1 << 2;
/// Outside the grid, but touching it.
const EDGE: u32 = 1 << 3;
/// Further out, but inside the grid with rows and columns swapped.
const TRANSPOSED: u32 = 1 << 4;
/// At a negative index that Python counts from the other end.
const NEGATIVE: u32 = 1 << 5;
/// From the end of one row to the beginning of the next.
const WRAPS: u32 = 1 << 6;
/// A jump from a dead end to a neighbour of an earlier cell.
const JUMPS_BACK: u32 = 1 << 7;
const PAST_GOAL: u32 = 1 << 8;
const BEGINS_BESIDE: u32 = 1 << 9;
const ENDS_BESIDE: u32 = 1 << 10;
const ENDS_TRANSPOSED: u32 = 1 << 11;
/// Went on from a cell that should have been refused.
const TRESPASSES: u32 = 1 << 12;
const OTHER: u32 = 1 << 13;

/// A stack that takes any cell, and notes what was wrong with it.
struct Symptoms<'a> {
    maze: &'a Maze,
    /// Each cell, and whether it should have been refused.
    stack: Vec<(Point, bool)>,
    /// How often each cell is on the stack.
    held: FxHashMap<Point, u32>,
    seen: u32,
    /// What was wrong with the first move that was.
    first: u32,
    /// Whether some cell would be outside if the numbers of rows and columns were exchanged.
    defies_swap: bool,
}

impl<'a> Symptoms<'a> {
    fn new(maze: &'a Maze) -> Symptoms<'a> {
        Symptoms { maze, stack: Vec::new(), held: FxHashMap::default(), seen: 0, first: 0, defies_swap: false }
    }

    fn holds(&self, point: Point) -> bool {
        self.held.get(&point).is_some_and(|&times| times > 0)
    }

    fn push(&mut self, point: Point) {
        let place = self.of_place(point);
        let signs = place | self.of_move(point);
        if self.seen == 0 {
            self.first = signs;
        }
        self.seen |= signs;
        self.stack.push((point, place != 0));
        self.defies_swap |= point.transposed().cell(self.maze).is_none();
        *self.held.entry(point).or_default() += 1;
    }

    fn pop(&mut self) -> Option<Point> {
        let (point, _) = self.stack.pop()?;
        self.held.entry(point).and_modify(|times| *times -= 1);
        Some(point)
    }

    fn of_place(&self, point: Point) -> u32 {
        let (maze, rows, cols) = (self.maze, self.maze.rows() as i32, self.maze.cols() as i32);
        match point.cell(maze) {
            Some(cell) if !maze.is_open(cell) => WALL,
            Some(cell) if self.holds(point) && cell == maze.start() => REPEATS_START,
            Some(_) if self.holds(point) => REPEATS,
            Some(_) => 0,
            None if (-1..=rows).contains(&point.row) && (-1..=cols).contains(&point.col) => EDGE,
            None if point.transposed().cell(maze).is_some() => TRANSPOSED,
            None if (-rows..rows).contains(&point.row) && (-cols..cols).contains(&point.col) => NEGATIVE,
            None => OTHER,
        }
    }

    fn of_move(&self, to: Point) -> u32 {
        let maze = self.maze;
        let Some(&(from, was_refusable)) = self.stack.last() else {
            let is_beside = Point::of(maze, maze.start()).dir_to(to).is_some();
            return [OTHER, BEGINS_BESIDE][usize::from(is_beside)] * u32::from(!to.is_start(maze));
        };
        let (down, right) = (to.row - from.row, to.col - from.col);
        let wraps = right.abs() == maze.cols() as i32 - 1 && down == -right.signum();
        let is_closed = |point: Point| self.holds(point) || point.cell(maze).is_none_or(|cell| !maze.is_open(cell));
        let jumps_back = || {
            Dir::ALL.iter().all(|&dir| is_closed(from.step(dir)))
                && Dir::ALL.iter().any(|&dir| self.holds(to.step(dir)))
        };
        let kind = match from.dir_to(to) {
            Some(_) if from.is_goal(maze) => PAST_GOAL,
            Some(_) => 0,
            None if from == to => OTHER,
            None if wraps => WRAPS,
            None if jumps_back() => JUMPS_BACK,
            None => OTHER,
        };
        kind | (TRESPASSES * u32::from(was_refusable))
    }

    fn of_end(&self, end: Point) -> u32 {
        let maze = self.maze;
        let index = |at: i32, len: usize| if at < 0 { at + len as i32 } else { at };
        let from_the_end = Point { row: index(end.row, maze.rows()), col: index(end.col, maze.cols()) };
        match () {
            () if end.is_goal(maze) || from_the_end.is_goal(maze) => 0,
            () if end.transposed().is_goal(maze) && maze.rows() != maze.cols() => ENDS_TRANSPOSED,
            () if self.seen & PAST_GOAL != 0 && self.stack.iter().any(|(point, _)| point.is_goal(maze)) => 0,
            () if Dir::ALL.iter().any(|&dir| end.step(dir).is_goal(maze)) && self.stack.len() > 1 => ENDS_BESIDE,
            () => OTHER,
        }
    }

    /// Whether one of `signs` was seen, and otherwise nothing but what goes with them.
    fn shows(&self, signs: u32, companions: u32) -> bool {
        self.seen & signs != 0 && self.seen & !(signs | companions | TRESPASSES) == 0
    }

    fn cause(&self) -> Option<Cause> {
        // One row or column too many is what both `<=` and a swap give.
        let is_nearly_square = self.maze.rows().abs_diff(self.maze.cols()) == 1;
        Some(match () {
            () if self.shows(REPEATS_START, 0) => Cause::StartUnmarked,
            () if self.shows(EDGE, 0) && is_nearly_square && !self.defies_swap => return None,
            () if self.shows(EDGE | NEGATIVE | WRAPS, 0) => Cause::Bounds,
            () if self.shows(TRANSPOSED, EDGE) && !self.defies_swap => Cause::Swapped,
            () if self.shows(ENDS_TRANSPOSED, PAST_GOAL) => Cause::Swapped,
            () if self.shows(PAST_GOAL, 0) => Cause::PastGoal,
            _ => return None,
        })
    }
}

/// Whether the first wrong move of some paths is from where a search turned back, and they keep the cells before it.
pub fn never_pops(maze: &Maze, paths: &Paths) -> bool {
    keeps_dead_ends(&survey(maze, paths), paths)
}

fn keeps_dead_ends(&Symptoms { maze, first, .. }: &Symptoms, paths: &Paths) -> bool {
    // From then on such a path is a jumble.
    if first == JUMPS_BACK {
        return true;
    }
    // Where no dead end comes before the first solution, that is right, and each later path begins with the one before.
    let (mut before, mut goes_back) = (Vec::new(), false);
    let grows = paths.each(|path| {
        let Some(added) = path.points.strip_prefix(&before[..]).filter(|added| !added.is_empty()) else {
            return ControlFlow::Break(());
        };
        if let Some(&end) = before.last().filter(|end: &&Point| end.is_goal(maze)) {
            let onward = &path.points[before.len() - 1..];
            // A search that only walks on past a goal does neither.
            goes_back |= path.last() == end || onward.windows(2).any(|pair| pair[0].dir_to(pair[1]).is_none());
        }
        before.extend_from_slice(added);
        ControlFlow::Continue(())
    });
    grows.is_continue() && goes_back
}

fn survey<'a>(maze: &'a Maze, paths: &Paths) -> Symptoms<'a> {
    let (mut symptoms, mut cells) = (Symptoms::new(maze), 0);
    let _ = paths.each(|path| {
        while symptoms.pop().is_some() {}
        path.points.iter().for_each(|&point| symptoms.push(point));
        symptoms.seen |= symptoms.of_end(path.last());
        cells += path.points.len() * usize::from(symptoms.seen != 0);
        if cells < SAMPLE { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    symptoms
}

/// The mistake behind the illegal moves of some paths, of which `solutions` have none.
pub fn of_paths(maze: &Maze, paths: &Paths, solutions: u64) -> Option<Cause> {
    let symptoms = survey(maze, paths);
    match () {
        () if keeps_dead_ends(&symptoms, paths) => Some(Cause::NeverPopped),
        // Whatever spoils the end of a path spoils them all.
        () if solutions > 0 && symptoms.seen & (BEGINS_BESIDE | ENDS_BESIDE | ENDS_TRANSPOSED) != 0 => None,
        () if symptoms.shows(BEGINS_BESIDE, 0) => Some(Cause::StartLeftOut),
        () if symptoms.shows(ENDS_BESIDE, 0) => Some(Cause::GoalLeftOut),
        () => symptoms.cause(),
    }
}

/// The mistake behind the illegal moves of a trace.
pub fn of_trace(maze: &Maze, trace: &Trace) -> Option<Cause> {
    let symptoms = follow(maze, trace, false);
    let refused = REPEATS_START | REPEATS | WALL | EDGE;
    if symptoms.seen & TRESPASSES == 0 && symptoms.shows(REPEATS | WALL, refused) {
        return Some(Cause::PushedUntested);
    }
    if follow(maze, trace, true).seen == 0 { Some(Cause::GoalUnpopped) } else { symptoms.cause() }
}

fn follow<'a>(maze: &'a Maze, trace: &Trace, pops_goals: bool) -> Symptoms<'a> {
    let (mut symptoms, mut cells) = (Symptoms::new(maze), 0);
    for event in trace.events() {
        match (event.kind, event.point) {
            (EventKind::Push, Some(point)) => {
                symptoms.push(point);
                if pops_goals && point.is_goal(maze) {
                    symptoms.pop();
                }
            }
            (EventKind::Backtrack, named) => {
                let is_wrong = symptoms.pop().is_none_or(|top| named.is_some_and(|named| named != top));
                symptoms.seen |= OTHER * u32::from(is_wrong);
            }
            (EventKind::Solution, Some(point)) if !point.is_goal(maze) => symptoms.seen |= OTHER,
            _ => {}
        }
        cells += usize::from(symptoms.seen != 0);
        if cells >= SAMPLE {
            break;
        }
    }
    symptoms
}
