//! A fixed path, laid out so that any cell can ask how the path crosses it.

use crate::maze::{Cell, Dir, DirSet, Maze};

/// A path to draw over the maze: the best so far, the shortest, or a chosen solution.
#[derive(Debug)]
pub struct Route {
    start: Cell,
    moves: Vec<Dir>,
    /// For each cell, the sides by which the path leaves it.
    sides: Vec<DirSet>,
}

impl Route {
    /// Lays out `moves`, from the start of `maze`. They may come to a cell more than once.
    pub fn new(maze: &Maze, moves: Vec<Dir>) -> Route {
        let mut sides: Vec<DirSet> = bytemuck::zeroed_vec(maze.slots());
        for (at, cell) in maze.walk(&moves).enumerate() {
            let back = at.checked_sub(1).map(|before| moves[before].opposite());
            sides[cell.index()] = sides[cell.index()].with(back).with(moves.get(at).copied());
        }
        Route { start: maze.start(), moves, sides }
    }

    /// The path.
    pub fn moves(&self) -> &[Dir] {
        &self.moves
    }

    /// How the path crosses `cell`, if it does.
    #[inline]
    pub fn sides(&self, cell: Cell) -> Option<DirSet> {
        // A path of no moves leaves the start by no side.
        Some(self.sides[cell.index()]).filter(|&sides| sides != DirSet::default() || cell == self.start)
    }
}
