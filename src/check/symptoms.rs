//! Collects every rule that an answer breaks, not only the first, and looks for one mistake that explains them all.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::read::{Paths, Trace};
use super::{Cause, Point};
use crate::maze::{Dir, Maze};
use crate::solver::EventKind;

/// The most cells that are looked at after the first fault. More would only repeat the evidence.
const SAMPLE: usize = 500_000;

// Each symptom is one bit of a `u32`.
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
const CONTINUES_ILLEGAL: u32 = 1 << 12;
const OTHER: u32 = 1 << 13;

/// A stack that accepts any cell, and records what was wrong with it.
struct Symptoms<'a> {
    maze: &'a Maze,
    /// Each cell, and whether it should have been refused.
    stack: Vec<(Point, bool)>,
    /// How often each cell is on the stack.
    held: FxHashMap<Point, u32>,
    seen: u32,
    /// The symptoms of the first wrong move.
    first: u32,
    /// Whether some cell would be outside if the numbers of rows and columns were exchanged.
    rules_out_swap: bool,
}

impl<'a> Symptoms<'a> {
    fn new(maze: &'a Maze) -> Symptoms<'a> {
        Symptoms { maze, stack: Vec::new(), held: FxHashMap::default(), seen: 0, first: 0, rules_out_swap: false }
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
        self.rules_out_swap |= point.transposed().cell(self.maze).is_none();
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
        let Some(&(from, was_illegal)) = self.stack.last() else {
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
        kind | (CONTINUES_ILLEGAL * u32::from(was_illegal))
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

    /// Whether one of `signs` was seen, and no other symptom except `companions`.
    fn shows(&self, signs: u32, companions: u32) -> bool {
        self.seen & signs != 0 && self.seen & !(signs | companions | CONTINUES_ILLEGAL) == 0
    }

    fn cause(&self) -> Option<Cause> {
        // Here a bounds test with `<=` and swapped bounds both give one row or column too many.
        let is_nearly_square = self.maze.rows().abs_diff(self.maze.cols()) == 1;
        Some(match () {
            () if self.shows(REPEATS_START, 0) => Cause::StartUnmarked,
            () if self.shows(EDGE, 0) && is_nearly_square && !self.rules_out_swap => return None,
            () if self.shows(EDGE | NEGATIVE | WRAPS, 0) => Cause::Bounds,
            () if self.shows(TRANSPOSED, EDGE) && !self.rules_out_swap => Cause::Swapped,
            () if self.shows(ENDS_TRANSPOSED, PAST_GOAL) => Cause::Swapped,
            () if self.shows(PAST_GOAL, 0) => Cause::PastGoal,
            _ => return None,
        })
    }
}

/// Whether the paths still hold the dead ends from which the search went back.
pub fn never_pops(maze: &Maze, paths: &Paths) -> bool {
    keeps_dead_ends(&symptoms_of_paths(maze, paths), paths)
}

fn keeps_dead_ends(&Symptoms { maze, first, .. }: &Symptoms, paths: &Paths) -> bool {
    // After such a jump the rest of the path can look like anything, so only the first wrong move counts.
    if first == JUMPS_BACK {
        return true;
    }
    // If the search meets no dead end before its first solution, that solution is right. Each later path then begins
    // with all of the path before it.
    let (mut before, mut goes_back) = (Vec::new(), false);
    let grows = paths.each(|path| {
        let Some(added) = path.points.strip_prefix(&before[..]).filter(|added| !added.is_empty()) else {
            return ControlFlow::Break(());
        };
        if let Some(&end) = before.last().filter(|end: &&Point| end.is_goal(maze)) {
            let onward = &path.points[before.len() - 1..];
            // A search that only walks on past a goal never returns to that goal, and never jumps.
            goes_back |= path.last() == end || onward.windows(2).any(|pair| pair[0].dir_to(pair[1]).is_none());
        }
        before.extend_from_slice(added);
        ControlFlow::Continue(())
    });
    grows.is_continue() && goes_back
}

fn symptoms_of_paths<'a>(maze: &'a Maze, paths: &Paths) -> Symptoms<'a> {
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

/// The mistake behind the illegal moves of some paths. `solutions` is how many of the paths are legal.
pub fn of_paths(maze: &Maze, paths: &Paths, solutions: u64) -> Option<Cause> {
    let symptoms = symptoms_of_paths(maze, paths);
    match () {
        () if keeps_dead_ends(&symptoms, paths) => Some(Cause::NeverPopped),
        // A mistake at the ends of paths would affect every path, so none would be legal.
        () if solutions > 0 && symptoms.seen & (BEGINS_BESIDE | ENDS_BESIDE | ENDS_TRANSPOSED) != 0 => None,
        () if symptoms.shows(BEGINS_BESIDE, 0) => Some(Cause::StartLeftOut),
        () if symptoms.shows(ENDS_BESIDE, 0) => Some(Cause::GoalLeftOut),
        () => symptoms.cause(),
    }
}

/// The mistake behind the illegal moves of a trace.
pub fn of_trace(maze: &Maze, trace: &Trace) -> Option<Cause> {
    let symptoms = symptoms_of_trace(maze, trace, false);
    let refused = REPEATS_START | REPEATS | WALL | EDGE;
    if symptoms.seen & CONTINUES_ILLEGAL == 0 && symptoms.shows(REPEATS | WALL, refused) {
        return Some(Cause::PushedUntested);
    }
    if symptoms_of_trace(maze, trace, true).seen == 0 { Some(Cause::GoalUnpopped) } else { symptoms.cause() }
}

fn symptoms_of_trace<'a>(maze: &'a Maze, trace: &Trace, pops_goals: bool) -> Symptoms<'a> {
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
