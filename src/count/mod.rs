//! Exact counts of solutions, solution number K, and each cell's share of the solutions.
//!
//! No solution is walked. The maze's graph is split into a tree of *parts*. The counts of parts in parallel add, and
//! the counts of parts in series multiply. A biconnected piece that cannot be split in either way is a *core*, and its
//! paths are counted by a *sweep*:
//!
//! ```text
//!      ┌───┐   ┌──┬──┐
//!  S ──┤   ├───┤  │  ├── E       (1 + 1) × 4 = 8 solutions
//!      └───┘   └──┴──┘
//!    parallel   a core
//! ```
//!
//! The cost of a sweep is exponential in the width of its core, and is known before the sweep begins.
//!
//! All that is for four moves. `down_right.rs` and `listing.rs` count with the other kinds.

mod budget;
mod counts;
mod down_right;
mod index;
mod listing;
mod meter;
mod parts;
mod plan;
mod radix;
mod reduce;
mod sample;
mod shares;
mod shortest;
mod sweep;
mod unrank;

use num_bigint::BigUint;

pub use self::budget::{Budget, Error, OutOfReach};
use self::counts::{Counts, Keep};
pub use self::index::Index;
use self::listing::Listing;
use self::meter::Meter;
use self::plan::Plan;
#[doc(hidden)]
pub use self::shares::{Share, Shares};
#[doc(hidden)]
pub use self::shortest::shortest;
use crate::maze::{Maze, Moves};
use crate::progress::Progress;

/// The number of solutions.
///
/// ```
/// use maze_tui::{count::{self, Budget}, maze::Maze, progress::Progress};
///
/// let solutions = count::count(&Maze::room(8, 8)?, Budget::default(), &Progress::default())?;
/// assert_eq!(solutions.to_string(), "789360053252");
/// # anyhow::Ok(())
/// ```
pub fn count(maze: &Maze, budget: Budget, progress: &Progress) -> Result<BigUint, Error> {
    match maze.moves() {
        Moves::Four => {
            let plan = Plan::new(maze, budget, progress)?;
            Ok(Counts::new(plan, Keep::Total, budget, progress)?.total().clone())
        }
        Moves::Eight | Moves::Octile => Ok(Listing::new(maze, budget, progress)?.total().clone()),
        Moves::DownRight => down_right::count(maze, &Meter::new(budget, down_right::cost(maze), progress)?),
    }
}
