//! A path as it was printed.

use super::Role;
use crate::check::Point;
use crate::maze::{Dir, Maze};

/// A path that has not been judged.
#[derive(Debug, Clone, Default)]
pub struct PrintedPath {
    /// Its cells, beginning at the start. There is at least one.
    pub points: Vec<Point>,
    /// The line of each cell, or the one line of them all.
    pub lines: Vec<u32>,
    /// Spelled as moves, not as cells.
    pub as_moves: bool,
    /// What its label or heading calls it.
    pub role: Option<Role>,
    /// A letter among its moves that is not a move. Reading stopped there.
    pub stray: Option<char>,
}

impl PrintedPath {
    /// The line of the cell at `depth`.
    #[inline]
    pub fn line(&self, depth: usize) -> u32 {
        self.lines[depth.min(self.lines.len() - 1)]
    }

    pub fn last(&self) -> Point {
        self.points[self.points.len() - 1]
    }

    /// Whether it has come from one end of the maze to the other, whichever way it runs.
    pub fn is_finished(&self, maze: &Maze) -> bool {
        let (first, last) = (self.points[0], self.last());
        self.points.len() > 1 && if first.is_goal(maze) { last.is_start(maze) } else { last.is_goal(maze) }
    }

    /// Whether `next` continues it: `next` is a neighbour of its last cell, and does not begin another path.
    pub fn leads_to(&self, next: Point, maze: &Maze) -> bool {
        let begins = next == self.points[0] || next.is_start(maze) && !self.points[0].is_goal(maze);
        !self.is_finished(maze) && !begins && self.last().dir_to(next).is_some()
    }

    pub fn extend(&mut self, points: impl Iterator<Item = Point>, line: u32) {
        let had = self.points.len();
        self.points.extend(points);
        if had == 0 {
            self.lines.clear();
            self.lines.push(line);
        } else {
            self.lines.resize(had, self.line(had));
            self.lines.resize(self.points.len(), line);
        }
    }

    /// Sets its cells to those that `moves` lead through from the start. Moves from a goal to the start are reversed
    /// first.
    pub fn spell(&mut self, maze: &Maze, moves: &mut [Dir], line: u32) {
        let start = Point::of(maze, maze.start());
        self.walk(start, moves, line);
        // Moves from a goal to the start end at that goal's mirror image when they are taken from the start.
        let end = self.last();
        let mirrored = Point { row: 2 * start.row - end.row, col: 2 * start.col - end.col };
        if !end.is_goal(maze) && mirrored.is_goal(maze) && moves.len() > 1 {
            moves.reverse();
            moves.iter_mut().for_each(|dir| *dir = dir.opposite());
            self.walk(start, moves, line);
        }
    }

    fn walk(&mut self, mut point: Point, moves: &[Dir], line: u32) {
        self.points.clear();
        self.extend([point].into_iter(), line);
        let deltas = Dir::ALL.map(|dir| Point { row: 0, col: 0 }.step(dir));
        self.points.extend(moves.iter().map(move |&dir| {
            point = Point { row: point.row + deltas[dir as usize].row, col: point.col + deltas[dir as usize].col };
            point
        }));
    }

    /// Reverses it, if it runs from the goal to the start.
    pub fn orient(&mut self, maze: &Maze) {
        let (first, last) = (self.points[0], self.last());
        if !first.is_start(maze) && (first.is_goal(maze) || last.is_start(maze)) {
            self.points.reverse();
            self.lines.reverse();
        }
    }
}
