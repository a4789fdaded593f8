//! Tells a log of the search from a path, where no label does.

use rustc_hash::FxHashSet;

use super::Task;
use crate::check::Point;
use crate::check::read::{Pair, Printed, Spelling};

/// What a list of cells is taken for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Taken {
    Path,
    Log,
    /// A log of visits, or a path that keeps its dead ends.
    Either,
}

/// The kinds of log that the head of an answer shows.
pub struct Logs<'a> {
    task: Task<'a>,
    /// Whether there is just one list. It stands where a path would, and a queue is printed again and again.
    pub is_single: bool,
    /// Whether bare columns of cells are a log, beside paths in another form.
    has_columns: bool,
    /// Whether the program prints the cells that wait in its queue.
    has_queue: bool,
    /// What a list is that has its cells in the order of a depth-first search.
    depth_first: Taken,
}

impl<'a> Logs<'a> {
    pub fn new(task: Task<'a>, head: &[&Printed]) -> Logs<'a> {
        let list = |path| List { task, path };
        let lists = || head.iter().copied().map(list);
        let has_whole_list = lists().any(|list| !list.path.is_bare_column && list.joins_ends());
        let depth_first = match *head {
            // The dead ends may be printed on purpose, if the path without them follows.
            [visits, path] if list(path).is_way_through(visits) && path.is_named => Taken::Log,
            [visits, path] if list(path).is_way_through(visits) => Taken::Either,
            // A search that prints each cell as it enters it gives one such column.
            [visits] if visits.is_bare_column && !task.terms.is_settled => Taken::Either,
            _ => Taken::Path,
        };
        Logs {
            task,
            is_single: head.len() == 1,
            has_columns: has_whole_list && lists().any(|list| list.is_column_of_visits()),
            has_queue: lists().any(|list| list.is_queue()),
            depth_first,
        }
    }

    pub fn take(&self, path: &Printed) -> Taken {
        let list = List { task: self.task, path };
        if self.has_columns && path.is_bare_column || self.has_queue && list.may_be_log() && !list.joins_ends() {
            return Taken::Log;
        }
        if !list.jumps() || !list.may_be_log() {
            return Taken::Path;
        }
        if !list.spreads() {
            return if self.has_queue { Taken::Either } else { Taken::Path };
        }
        // A solver that never pops prints just this, so only what is printed beside it can tell.
        if list.joins_ends() && list.is_depth_first() { self.depth_first } else { Taken::Log }
    }
}

/// Printed steps, as cells of the maze.
struct List<'a> {
    task: Task<'a>,
    path: &'a Printed,
}

impl List<'_> {
    fn points(&self) -> impl DoubleEndedIterator<Item = Point> {
        self.path.steps.iter().map(|&pair| Point::read(pair, self.task.coords))
    }

    /// Whether its first cell is an end of the maze, and whether its last is.
    fn ends(&self) -> [bool; 2] {
        [self.points().next(), self.points().next_back()].map(|end| end.is_some_and(|end| end.is_end(self.task.maze)))
    }

    fn joins_ends(&self) -> bool {
        self.path.spelling == Spelling::Moves || self.path.steps.len() > 1 && self.ends() == [true, true]
    }

    fn is_move(&self, from: Point, to: Point) -> bool {
        from.dir_to(to).is_some_and(|dir| self.task.maze.moves().dirs().contains(dir))
    }

    fn jumps(&self) -> bool {
        let point = |pair| Point::read(pair, self.task.coords);
        let is_jump = |pair: &[Pair]| !self.is_move(point(pair[0]), point(pair[1]));
        self.path.spelling == Spelling::Cells && self.path.steps.windows(2).any(is_jump)
    }

    /// Whether nothing calls it a path, and a search could have been on each of its cells.
    fn may_be_log(&self) -> bool {
        let maze = self.task.maze;
        let is_open = |point: Point| point.cell(maze).is_some_and(|cell| maze.is_open(cell));
        self.path.spelling == Spelling::Cells && !self.path.is_named && self.points().all(is_open)
    }

    fn is_column_of_visits(&self) -> bool {
        let [begins_at_end, _] = self.ends();
        self.path.is_bare_column && self.path.spelling == Spelling::Cells && (self.jumps() || !begins_at_end)
    }

    fn is_queue(&self) -> bool {
        self.ends() == [false, false] && self.jumps() && self.may_be_log()
    }

    /// Whether it is a walk between the ends, on cells of `visits` alone.
    fn is_way_through(&self, visits: &Printed) -> bool {
        let visited: FxHashSet<_> = visits.steps.iter().collect();
        let is_inside = self.path.spelling == Spelling::Moves || self.path.steps.iter().all(|at| visited.contains(at));
        is_inside && self.joins_ends() && !self.jumps()
    }

    /// Whether it begins at the start, and each later cell is one move from an earlier one.
    fn spreads(&self) -> bool {
        let maze = self.task.maze;
        let mut reached = FxHashSet::default();
        self.points().all(|point| {
            let was_reached = if reached.is_empty() { point.is_start(maze) } else { reached.contains(&point) };
            reached.extend(maze.moves().dirs().into_iter().map(|dir| point.step(dir)));
            was_reached
        })
    }

    /// Whether it never returns to a branch that it has left.
    fn is_depth_first(&self) -> bool {
        let mut stack: Vec<Point> = self.points().take(1).collect();
        self.points().skip(1).all(|point| {
            let Some(parent) = stack.iter().rposition(|&from| self.is_move(from, point)) else { return false };
            stack.truncate(parent + 1);
            stack.push(point);
            true
        })
    }
}
