//! The rules for a move, applied to the stack of another program.

use crate::check::{Flaw, Point};
use crate::maze::{Cell, Dir, Maze};
use crate::solver::Act;

/// What was done to a [`Stack`], for playing it back.
#[derive(Debug, Clone, Default)]
pub struct Recording {
    pub acts: Vec<Act>,
    /// The line of each act.
    pub lines: Vec<u32>,
}

/// A legal path from the start, which may be empty.
#[derive(Debug)]
pub struct Stack<'a> {
    maze: &'a Maze,
    points: Vec<Point>,
    cells: Vec<Cell>,
    moves: Vec<Dir>,
    /// Whether each cell is on the stack, by [`Cell::index`].
    holds: Vec<bool>,
    pub recording: Option<Recording>,
}

/// The move from `from`, which is open, to `to`, unless the maze or a goal forbids it.
#[inline]
pub fn step(maze: &Maze, (from, cell): (Point, Cell), to: Point) -> Result<(Dir, Cell), Flaw> {
    match from.dir_to(to) {
        Some(dir) if !maze.is_goal(cell) && maze.can_move(cell, dir) => Ok((dir, maze.neighbour(cell, dir))),
        dir => Err(refusal(maze, (from, cell), dir, to)),
    }
}

#[cold]
fn refusal(maze: &Maze, (from, cell): (Point, Cell), dir: Option<Dir>, to: Point) -> Flaw {
    match (dir.filter(|dir| !dir.is_diagonal() || maze.moves().has_diagonals()), to.cell(maze)) {
        _ if from == to => Flaw::Repeat,
        (None, _) => Flaw::Jump { from },
        _ if maze.is_goal(cell) => Flaw::PastGoal { goal: from },
        (_, None) => Flaw::Outside { from },
        (_, Some(next)) if !maze.is_open(next) => Flaw::Wall { from },
        (Some(dir), _) if maze.moves().dirs().contains(dir) => Flaw::Corner { from },
        (Some(dir), _) => Flaw::Forbidden { from, dir },
    }
}

impl<'a> Stack<'a> {
    pub fn new(maze: &'a Maze, is_recorded: bool) -> Stack<'a> {
        let (holds, recording) = (vec![false; maze.slots()], is_recorded.then(Recording::default));
        Stack { maze, points: Vec::new(), cells: Vec::new(), moves: Vec::new(), holds, recording }
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    pub fn moves(&self) -> &[Dir] {
        &self.moves
    }

    #[inline]
    pub fn top(&self) -> Option<(Point, Cell)> {
        Some((*self.points.last()?, *self.cells.last()?))
    }

    pub fn holds(&self, cell: Cell) -> bool {
        self.holds[cell.index()]
    }

    pub fn is_at_goal(&self) -> bool {
        self.cells.last().is_some_and(|&top| self.maze.is_goal(top))
    }

    /// How many acts have been recorded.
    pub fn acts_recorded(&self) -> usize {
        self.recording.as_ref().map_or(0, |recording| recording.acts.len())
    }

    #[inline]
    pub fn record(&mut self, act: Act, line: u32) {
        if let Some(recording) = &mut self.recording {
            recording.acts.push(act);
            recording.lines.push(line);
        }
    }

    /// Pushes `point`. If that is illegal, the stack does not change.
    #[inline]
    pub fn push(&mut self, point: Point, line: impl Fn() -> u32) -> Result<(), Flaw> {
        let (dir, cell) = match self.top() {
            Some(top) => step(self.maze, top, point).map(|(dir, cell)| (Some(dir), cell))?,
            None if point.is_start(self.maze) => (None, self.maze.start()),
            None => return Err(Flaw::WrongStart { start: Point::of(self.maze, self.maze.start()) }),
        };
        if std::mem::replace(&mut self.holds[cell.index()], true) {
            return Err(Flaw::Repeat);
        }
        self.points.push(point);
        self.cells.push(cell);
        self.moves.extend(dir);
        if self.recording.is_some() {
            self.record(Act::Push(cell), line());
        }
        Ok(())
    }

    /// Pops until `len` cells are left.
    pub fn truncate(&mut self, len: usize, line: u32) {
        (len..self.cells.len()).for_each(|_| self.record(Act::Pop, line));
        self.cells.drain(len..).for_each(|cell| self.holds[cell.index()] = false);
        self.points.truncate(len);
        self.moves.truncate(len.saturating_sub(1));
    }
}
