//! Figures on a maze: how its open cells hang together, and what each solver makes of it.
//!
//! docs/making.md defines each figure.
//!
//! ```
//! use maze_tui::{maze::Maze, progress::Progress, stats::Stats};
//!
//! let stats = Stats::of(&Maze::room(3, 3)?, &Progress::default())?;
//! assert_eq!((stats.open, stats.forks, stats.loops), (9, 5, 4));
//! # anyhow::Ok(())
//! ```

mod solution;
mod solvers;

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;

pub use self::solution::SolutionStats;
pub use self::solvers::{Outcome, SolverStats};
use crate::maze::{Cell, Dir, Maze};
use crate::progress::{Cancelled, Progress};
use crate::search::shortest::shortest;

/// What can be counted in a maze, in time linear in its size.
///
/// A cell is *joined* if moves lead to it from the start, through a goal or not. Two joined cells are *neighbours* if
/// one move leads from either to the other.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stats {
    /// The cells that are not walls.
    pub open: usize,
    /// The open cells that are not joined.
    pub unreachable: usize,
    /// The joined cells with one neighbour, apart from the start and the goals.
    pub dead_ends: usize,
    /// The joined cells with three neighbours or more.
    pub forks: usize,
    /// The pairs of neighbours that would have to be parted to leave one way to each cell.
    pub loops: usize,
    /// The figures of one shortest solution, if there is a solution.
    pub solution: Option<SolutionStats>,
    /// The unreachable cells, by [`Cell::index`].
    pub(crate) unreachable_cells: FixedBitSet,
}

impl Stats {
    /// Measures `maze`.
    pub fn of(maze: &Maze, progress: &Progress) -> Result<Stats, Cancelled> {
        Stats::along(maze, shortest(maze, progress)?.as_deref(), progress)
    }

    /// Measures `maze`, whose shortest solution is known.
    pub(crate) fn along(maze: &Maze, solution: Option<&[Dir]>, progress: &Progress) -> Result<Stats, Cancelled> {
        let joined = Spread::of(maze, [maze.start()], |_| true, progress)?.reached;
        let mut stats = Stats {
            open: 0,
            unreachable: 0,
            dead_ends: 0,
            forks: 0,
            loops: 0,
            solution: solution.map(|moves| SolutionStats::of(maze, moves, progress)).transpose()?,
            unreachable_cells: FixedBitSet::with_capacity(maze.slots()),
        };
        let mut ends_of_edges = 0;
        for cell in maze.cells().filter(|&cell| maze.is_open(cell)) {
            progress.check()?;
            stats.open += 1;
            if !joined[cell.index()] {
                stats.unreachable += 1;
                stats.unreachable_cells.insert(cell.index());
                continue;
            }
            let sides = maze.clear_sides(cell).into_iter();
            let neighbours = sides.filter(|&side| joined[maze.neighbour(cell, side).index()]).count();
            ends_of_edges += neighbours;
            stats.dead_ends += usize::from(neighbours == 1 && !maze.is_end(cell));
            stats.forks += usize::from(neighbours >= 3);
        }
        stats.loops = ends_of_edges / 2 + 1 - stats.joined();
        Ok(stats)
    }

    /// The cells to which moves lead from the start, and the start.
    pub fn joined(&self) -> usize {
        self.open - self.unreachable
    }
}

/// What a breadth-first search finds.
struct Spread {
    reached: FixedBitSet,
    /// The moves to the last cell that it reached.
    furthest: usize,
}

impl Spread {
    /// Spreads from `sources`, over the cells that it `may_enter`.
    fn of(
        maze: &Maze,
        sources: impl IntoIterator<Item = Cell>,
        may_enter: impl Fn(Cell) -> bool,
        progress: &Progress,
    ) -> Result<Spread, Cancelled> {
        let (mut reached, mut queue) = (FixedBitSet::with_capacity(maze.slots()), VecDeque::from_iter(sources));
        reached.extend(queue.iter().map(|cell| cell.index()));
        let (mut furthest, mut left_at_this_distance) = (0, queue.len());
        while let Some(cell) = queue.pop_front() {
            progress.check()?;
            if left_at_this_distance == 0 {
                (furthest, left_at_this_distance) = (furthest + 1, queue.len() + 1);
            }
            left_at_this_distance -= 1;
            for (_, next) in maze.exits(cell) {
                if may_enter(next) && !reached.put(next.index()) {
                    queue.push_back(next);
                }
            }
        }
        Ok(Spread { reached, furthest })
    }
}
