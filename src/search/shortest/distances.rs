//! The distance to every cell, by breadth-first search.

use std::collections::VecDeque;

use crate::maze::{Cell, Maze};
use crate::progress::{Cancelled, Progress};

/// The fewest moves to each cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Distances {
    /// Distance + 1, or 0 for no distance. An array of zeros costs nothing until it is written to.
    marks: Vec<u32>,
}

/// The true distance of each cell from the start, never passing through a goal.
pub fn distances(maze: &Maze, progress: &Progress) -> Result<Distances, Cancelled> {
    Distances::from_sources(maze, &[maze.start()], |cell| maze.is_goal(cell), progress)
}

impl Distances {
    /// The distance of each cell from the nearest of `sources`. No path continues from a cell for which `stops` is
    /// true.
    pub(in crate::search) fn from_sources(
        maze: &Maze,
        sources: &[Cell],
        stops: impl Fn(Cell) -> bool,
        progress: &Progress,
    ) -> Result<Distances, Cancelled> {
        let mut marks = vec![0; maze.slots()];
        sources.iter().for_each(|source| marks[source.index()] = 1);
        let mut queue: VecDeque<Cell> = sources.iter().copied().collect();
        while let Some(cell) = queue.pop_front() {
            progress.check()?;
            if stops(cell) {
                continue;
            }
            for (_, next) in maze.exits(cell) {
                if marks[next.index()] == 0 {
                    marks[next.index()] = marks[cell.index()] + 1;
                    queue.push_back(next);
                }
            }
        }
        Ok(Distances { marks })
    }

    /// The distance of `cell`; `None` for a wall, or where no path leads.
    #[inline]
    pub fn of(&self, cell: Cell) -> Option<u32> {
        self.marks[cell.index()].checked_sub(1)
    }
}
