//! The rules for a move, applied to the stack of another program.

use super::{Flaw, Point};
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
    /// Whether each cell is on the stack, by [`Cell::index`]. Bits would be slower: each change to a word would wait
    /// for the one before.
    holds: Vec<bool>,
    pub recording: Option<Recording>,
}

/// The move from `from`, which is open, to `to`, unless the grid or a goal forbids it.
#[inline]
pub fn step(maze: &Maze, (from, cell): (Point, Cell), to: Point) -> Result<(Dir, Cell), Flaw> {
    let Some(dir) = from.dir_to(to) else {
        return Err(if from == to { Flaw::Repeat } else { Flaw::Jump { from } });
    };
    match to.cell(maze) {
        _ if maze.is_goal(cell) => Err(Flaw::PastGoal { goal: from }),
        Some(next) if maze.is_open(next) => Ok((dir, next)),
        Some(_) => Err(Flaw::Wall { from }),
        None => Err(Flaw::Outside { from }),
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
    pub fn push(&mut self, point: Point, line: u32) -> Result<(), Flaw> {
        self.extend(&[point], |_| line).map_err(|(_, flaw)| flaw)
    }

    /// Pushes `points` in turn. At an illegal one it stops, and returns its depth. `line` gives the line of a depth.
    #[inline(always)]
    pub fn extend(&mut self, points: &[Point], line: impl Fn(usize) -> u32) -> Result<(), (usize, Flaw)> {
        let had = self.cells.len();
        let verdict = self.enter(points);
        self.points.extend_from_slice(&points[..self.cells.len() - had]);
        if self.recording.is_some() {
            (had..self.cells.len()).for_each(|depth| self.record(Act::Push(self.cells[depth]), line(depth)));
        }
        verdict.map_err(|flaw| (self.cells.len(), flaw))
    }

    /// The part of `extend` that applies the rules. It works on slices, so that its state stays in registers.
    #[inline(always)]
    fn enter(&mut self, points: &[Point]) -> Result<(), Flaw> {
        let maze = self.maze;
        let (mut top, points) = match (self.top(), points) {
            (Some(top), _) => (top, points),
            (None, [first, rest @ ..]) if first.is_start(maze) => {
                self.holds[maze.start().index()] = true;
                self.cells.push(maze.start());
                ((*first, maze.start()), rest)
            }
            (None, _) => return Err(Flaw::WrongStart { start: Point::of(maze, maze.start()) }),
        };
        let (mut len, holds) = (self.cells.len(), &mut self.holds[..]);
        self.cells.resize(len + points.len(), top.1);
        self.moves.resize(len - 1 + points.len(), Dir::Up);
        let mut verdict = Ok(());
        for ((&point, cell), dir) in points.iter().zip(&mut self.cells[len..]).zip(&mut self.moves[len - 1..]) {
            match step(maze, top, point) {
                Ok(step) if !std::mem::replace(&mut holds[step.1.index()], true) => (*dir, *cell) = step,
                refused => {
                    verdict = refused.and(Err(Flaw::Repeat));
                    break;
                }
            }
            (top, len) = ((point, *cell), len + 1);
        }
        self.cells.truncate(len);
        self.moves.truncate(len - 1);
        verdict
    }

    /// Pops until `len` cells are left.
    #[inline]
    pub fn truncate(&mut self, len: usize, line: u32) {
        if self.recording.is_some() {
            (len..self.cells.len()).for_each(|_| self.record(Act::Pop, line));
        }
        let holds = &mut self.holds[..];
        self.cells[len..].iter().for_each(|cell| holds[cell.index()] = false);
        self.cells.truncate(len);
        self.points.truncate(len);
        self.moves.truncate(len.saturating_sub(1));
    }
}
