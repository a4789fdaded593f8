//! Whether an edited maze differs from an earlier one, without comparing all of it after each edit.

use std::sync::Arc;

use fixedbitset::FixedBitSet;

use super::{Cell, Maze};

/// The slots that are compared together.
const PART: usize = 512;

/// Where a maze differs from an earlier one. It must be told of each change.
#[derive(Debug, Clone)]
pub(crate) struct Differences {
    earlier: Arc<Maze>,
    /// The parts that differ. They mean nothing while the two mazes have different sizes.
    parts: FixedBitSet,
}

impl Differences {
    /// For a maze that is now equal to `earlier`.
    pub fn since(earlier: Arc<Maze>) -> Differences {
        Differences { parts: FixedBitSet::with_capacity(earlier.slots().div_ceil(PART)), earlier }
    }

    /// Takes note that `maze` has changed in `cells`, or with `None` anywhere.
    pub fn update(&mut self, maze: &Maze, cells: Option<&[Cell]>) {
        match cells {
            _ if !self.has_same_size(maze) => {}
            Some(cells) => cells.iter().for_each(|cell| self.compare(maze, cell.index() / PART)),
            None => (0..self.parts.len()).for_each(|part| self.compare(maze, part)),
        }
    }

    /// Whether `maze` differs at all.
    pub fn any(&self, maze: &Maze) -> bool {
        let has_same_rules = (maze.start(), maze.moves()) == (self.earlier.start(), self.earlier.moves());
        !(self.has_same_size(maze) && has_same_rules && self.parts.is_clear())
    }

    fn has_same_size(&self, maze: &Maze) -> bool {
        (maze.rows(), maze.cols()) == (self.earlier.rows(), self.earlier.cols())
    }

    fn compare(&mut self, maze: &Maze, part: usize) {
        let slots = part * PART..maze.slots().min((part + 1) * PART);
        self.parts.set(part, !maze.agrees_with(&self.earlier, slots));
    }
}
