//! What a walker meets along a solution.

use super::Spread;
use crate::maze::{Cost, Dir, Maze};
use crate::progress::{Cancelled, Progress};

/// The figures of one solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SolutionStats {
    /// Its moves.
    pub moves: usize,
    /// Its cost.
    pub cost: Cost,
    /// Its cells before the goal that have more than one way on. The way back is not a way on.
    pub decisions: usize,
    /// How far a walker can stray: the fewest moves from the solution to the cell that is furthest from it. The walker
    /// enters no goal, since a walk ends there.
    pub longest_false_branch: usize,
}

impl SolutionStats {
    pub(super) fn of(maze: &Maze, moves: &[Dir], progress: &Progress) -> Result<SolutionStats, Cancelled> {
        let before_goal = || maze.walk(moves).take(moves.len());
        let ways_back = std::iter::once(None).chain(moves.iter().map(|dir| Some(dir.opposite())));
        let ways_on = before_goal()
            .zip(ways_back)
            .map(|(cell, back)| maze.exit_dirs(cell).into_iter().filter(|&dir| Some(dir) != back).count());
        Ok(SolutionStats {
            moves: moves.len(),
            cost: maze.cost(moves),
            decisions: ways_on.filter(|&ways| ways > 1).count(),
            longest_false_branch: Spread::of(maze, before_goal(), |cell| !maze.is_goal(cell), progress)?.furthest,
        })
    }
}
