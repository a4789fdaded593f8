//! The rules for a move, applied to the stack of another program.

use super::{Flaw, Point};
use crate::maze::{Cell, Dir, Maze};
use crate::solver::Act;

/// What was done to a [`Stack`], for playing it back.
#[derive(Debug, Clone, Default)]
pub struct Tape {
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
    /// By [`Cell::index`]. With bits, each change would wait for the one before it to the same word.
    holds: Vec<bool>,
    pub tape: Option<Tape>,
}

/// The move from `from`, which is open, to `to`, unless the grid or a goal forbids it.
#[inline]
pub fn step(maze: &Maze, (from, cell): (Point, Cell), to: Point) -> Result<(Dir, Cell), Flaw> {
    let Some(dir) = from.dir_to(to) else {
        return Err(if from == to { Flaw::Repeat } else { Flaw::Jump { from } });
    };
    let next = maze.neighbour(cell, dir);
    match () {
        () if maze.is_goal(cell) => Err(Flaw::PastGoal { goal: from }),
        () if maze.is_open(next) => Ok((dir, next)),
        () if to.cell(maze).is_some() => Err(Flaw::Wall { from }),
        () => Err(Flaw::Outside { from }),
    }
}

impl<'a> Stack<'a> {
    pub fn new(maze: &'a Maze, taped: bool) -> Stack<'a> {
        let (holds, tape) = (vec![false; maze.slots()], taped.then(Tape::default));
        Stack { maze, points: Vec::new(), cells: Vec::new(), moves: Vec::new(), holds, tape }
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

    /// How many acts are on the tape.
    pub fn played(&self) -> usize {
        self.tape.as_ref().map_or(0, |tape| tape.acts.len())
    }

    #[inline]
    pub fn record(&mut self, act: Act, line: u32) {
        if let Some(tape) = &mut self.tape {
            tape.acts.push(act);
            tape.lines.push(line);
        }
    }

    /// Enters `point`, or says why not and stays as it is.
    #[inline(always)]
    pub fn push(&mut self, point: Point, line: u32) -> Result<(), Flaw> {
        let cell = match self.top() {
            None if point.is_start(self.maze) => self.maze.start(),
            None => return Err(Flaw::WrongStart { start: Point::of(self.maze, self.maze.start()) }),
            Some(top) => {
                let (dir, cell) = step(self.maze, top, point)?;
                if self.holds(cell) {
                    return Err(Flaw::Repeat);
                }
                self.moves.push(dir);
                cell
            }
        };
        self.holds[cell.index()] = true;
        self.points.push(point);
        self.cells.push(cell);
        self.record(Act::Push(cell), line);
        Ok(())
    }

    /// Pops until `len` cells are left.
    #[inline]
    pub fn truncate(&mut self, len: usize, line: u32) {
        if self.tape.is_some() {
            (len..self.cells.len()).for_each(|_| self.record(Act::Pop, line));
        }
        self.cells.drain(len..).for_each(|cell| self.holds[cell.index()] = false);
        self.points.truncate(len);
        self.moves.truncate(len.saturating_sub(1));
    }
}
