//! Backtracking as a student writes it, with room for one mistake.

use std::collections::HashSet;
use std::fmt::Write;

use maze_tui::maze::{Dir, Maze, Order, Pos};

pub type Point = (isize, isize);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bug {
    None,
    StartUnmarked,
    /// `<=` in the bounds test, over an array with spare zeros.
    BoundsInclusive,
    /// The bounds test is of the cell that it stands on.
    BoundsOfCurrent,
    /// One flat array, so the end of a row touches the beginning of the next.
    WrapsRows,
    PastGoal,
    VisitedStays,
    /// The row is tested against the columns, and the column against the rows.
    SwappedBounds,
    /// It looks for the goal at `(col,row)`.
    SwappedGoal,
    /// It dies at this depth.
    Overflows(usize),
    StopsAtFirst,
    /// Only a goal leaves the path.
    NeverPops,
    /// Not even that.
    NeverPopsAtAll,
    NeverTries(Dir),
    GoalUnpopped,
    PushesUntested,
}

/// What the solver printed.
#[derive(Debug, Default)]
pub struct Output {
    pub paths: Vec<Vec<Point>>,
    pub trace: String,
}

struct Student<'a> {
    maze: &'a Maze,
    order: Order,
    bug: Bug,
    visited: HashSet<Point>,
    path: Vec<Point>,
    output: Output,
    is_over: bool,
}

pub fn solve(maze: &Maze, order: Order, bug: Bug) -> Output {
    let (visited, path, output) = Default::default();
    let mut student = Student { maze, order, bug, visited, path, output, is_over: false };
    let Pos { row, col } = maze.pos(maze.start());
    let start = (row as isize, col as isize);
    if bug != Bug::StartUnmarked {
        student.visited.insert(start);
    }
    student.explore(start);
    student.output
}

impl Student<'_> {
    fn cell(&self, (row, col): Point) -> Option<maze_tui::maze::Cell> {
        let pos = Pos::new(row.try_into().ok()?, col.try_into().ok()?);
        self.maze.contains(pos).then(|| self.maze.cell(pos))
    }

    fn neighbour(&self, from: Point, dir: Dir) -> (Point, bool) {
        let (rows, cols) = (self.maze.rows() as isize, self.maze.cols() as isize);
        let mut to = (from.0 + dir.delta().0, from.1 + dir.delta().1);
        if self.bug == Bug::WrapsRows {
            let at = to.0 * cols + to.1;
            to = (at.div_euclid(cols), at.rem_euclid(cols));
        }
        let within = |(row, col): Point, rows, cols| (0..rows).contains(&row) && (0..cols).contains(&col);
        let is_inside = match self.bug {
            Bug::BoundsInclusive => within(to, rows + 1, cols + 1),
            Bug::BoundsOfCurrent => within(from, rows, cols),
            Bug::SwappedBounds => within(to, cols, rows),
            _ => within(to, rows, cols),
        };
        (to, is_inside && self.cell(to).is_none_or(|cell| self.maze.is_open(cell)) && !self.visited.contains(&to))
    }

    fn explore(&mut self, here: Point) {
        self.is_over |= self.bug == Bug::Overflows(self.path.len());
        if self.is_over {
            return;
        }
        self.path.push(here);
        writeln!(self.output.trace, "push {} {}", here.0, here.1).unwrap();
        let sought = if self.bug == Bug::SwappedGoal { (here.1, here.0) } else { here };
        let is_goal = self.cell(sought).is_some_and(|cell| self.maze.is_goal(cell));
        if is_goal {
            self.output.paths.push(self.path.clone());
            self.is_over = self.bug == Bug::StopsAtFirst;
        }
        for dir in self.order.dirs().into_iter().filter({
            let goes_on = !is_goal || self.bug == Bug::PastGoal;
            let bug = self.bug;
            move |&dir| goes_on && bug != Bug::NeverTries(dir)
        }) {
            match self.neighbour(here, dir) {
                (to, true) => {
                    self.visited.insert(to);
                    self.explore(to);
                    if self.bug != Bug::VisitedStays || self.cell(to).is_some_and(|to| self.maze.is_goal(to)) {
                        self.visited.remove(&to);
                    }
                }
                (to, false) if self.bug == Bug::PushesUntested => {
                    writeln!(self.output.trace, "push {} {}\npop", to.0, to.1).unwrap();
                }
                _ => {}
            }
        }
        if self.bug != Bug::NeverPopsAtAll && (self.bug != Bug::NeverPops || is_goal) {
            self.path.pop();
        }
        if !(self.is_over || is_goal && self.bug == Bug::GoalUnpopped) {
            self.output.trace.push_str("pop\n");
        }
    }
}
