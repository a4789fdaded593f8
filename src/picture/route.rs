//! A fixed path, laid out so that any cell can ask how the path crosses it.

use super::Links;
use crate::maze::{Cell, Dir, Maze};

const ON_ROUTE: u8 = 1 << 4;

/// A path to draw over the maze: the best so far, the shortest, or a chosen solution.
#[derive(Debug)]
pub struct Route {
    moves: Vec<Dir>,
    /// [`Links`] and `ON_ROUTE`, by cell.
    cells: Vec<u8>,
}

impl Route {
    /// Lays out `moves`, from the start of `maze`.
    pub fn new(maze: &Maze, moves: Vec<Dir>) -> Route {
        let mut cells = vec![0; maze.slots()];
        for (at, cell) in maze.walk(&moves).enumerate() {
            let back = at.checked_sub(1).map(|before| moves[before].opposite());
            cells[cell.index()] = ON_ROUTE | Links::default().with(back).with(moves.get(at).copied()).0;
        }
        Route { moves, cells }
    }

    /// The path.
    pub fn moves(&self) -> &[Dir] {
        &self.moves
    }

    /// How the path crosses `cell`, if it does.
    #[inline]
    pub fn links(&self, cell: Cell) -> Option<Links> {
        let bits = self.cells[cell.index()];
        (bits != 0).then_some(Links(bits & !ON_ROUTE))
    }
}
