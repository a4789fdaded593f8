//! One shortest solution, as fast as possible, and the distance to every cell. *Shortest* means of least cost.

mod cheapest;
mod distances;
mod octile;
mod stack;
mod two_stacks;

#[doc(hidden)]
pub use distances::{Distances, distances};

use crate::maze::{Dir, Maze, Moves};
use crate::progress::{Cancelled, Progress};

/// The moves of a shortest solution, if there is one. It takes about linear time. For each cell that it reaches it
/// needs one byte with four or octile moves and no costs, and otherwise four or eight.
///
/// ```
/// use maze_tui::{maze::Maze, progress::Progress, search::shortest::shortest};
///
/// let moves = shortest(&Maze::room(3, 5)?, &Progress::default())?;
/// assert_eq!(moves.map(|moves| moves.len()), Some(6));
/// # anyhow::Ok(())
/// ```
pub fn shortest(maze: &Maze, progress: &Progress) -> Result<Option<Vec<Dir>>, Cancelled> {
    match maze.moves() {
        Moves::Four if !maze.has_costs() => two_stacks::shortest(maze, progress),
        Moves::Octile if !maze.has_costs() => octile::shortest(maze, progress),
        _ => cheapest::cheapest(maze, progress),
    }
}
