//! The distance of every cell. A distance is the cost of a cheapest path.

use std::collections::VecDeque;

use super::cheapest::Frontier;
use crate::maze::{Cell, Cost, CostTable, Maze};
use crate::progress::{Cancelled, Progress};

/// The distance between each cell and the start, or the nearest goal.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Distances(CostTable);

/// The true distance of each cell from the start, never passing through a goal.
pub fn distances(maze: &Maze, progress: &Progress) -> Result<Distances, Cancelled> {
    let onward = |cell| maze.exits(cell).map(|(dir, to)| (to, maze.move_cost(dir, to)));
    Distances::spread(maze, &[maze.start()], |cell| maze.is_goal(cell), onward, progress)
}

impl Distances {
    /// The distance from each cell to its nearest goal, never passing through the start.
    pub(in crate::search) fn to_goals(maze: &Maze, progress: &Progress) -> Result<Distances, Cancelled> {
        let back = |cell| maze.entrances(cell).map(move |(dir, from)| (from, maze.move_cost(dir, cell)));
        Distances::spread(maze, maze.goals(), |cell| cell == maze.start(), back, progress)
    }

    /// Spreads from `sources`. `neighbours` gives the cells that are one move further, and the cost of that move. It is
    /// not asked about a cell for which `stops` is true.
    fn spread<I: Iterator<Item = (Cell, Cost)>>(
        maze: &Maze,
        sources: &[Cell],
        stops: impl Fn(Cell) -> bool,
        neighbours: impl Fn(Cell) -> I,
        progress: &Progress,
    ) -> Result<Distances, Cancelled> {
        if maze.is_weighted() {
            let mut frontier = Frontier::new(maze, sources, |_| Cost::ZERO);
            while let Some((cell, cost)) = frontier.settle() {
                progress.check()?;
                if !stops(cell) {
                    neighbours(cell).for_each(|(next, step)| frontier.offer(next, cost + step));
                }
            }
            return Ok(Distances(frontier.costs));
        }
        // Every move costs the same, so breadth-first search is enough, and it is quicker.
        let mut costs = CostTable::new(maze);
        sources.iter().for_each(|&source| _ = costs.set(source, Some(Cost::ZERO)));
        let mut queue: VecDeque<(Cell, u32)> = sources.iter().map(|&source| (source, 0)).collect();
        while let Some((cell, depth)) = queue.pop_front() {
            progress.check()?;
            if stops(cell) {
                continue;
            }
            for (next, _) in neighbours(cell) {
                if costs.get(next).is_none() {
                    costs.set(next, Some(Cost::whole(depth + 1)));
                    queue.push_back((next, depth + 1));
                }
            }
        }
        Ok(Distances(costs))
    }

    /// The distance of `cell`; `None` for a wall, or where no path leads.
    #[inline]
    pub fn cost(&self, cell: Cell) -> Option<Cost> {
        self.0.get(cell)
    }
}
