//! Exact counts of solutions, solution number K, and each cell's share of the solutions.
//!
//! No solution is walked. The maze's graph is taken apart into a tree of parts, whose counts add
//! and multiply, and each web of loops that will not come apart is swept:
//!
//! ```text
//!      ┌───┐   ┌──┬──┐
//!  S ──┤   ├───┤  │  ├── E       (1 + 1) × 4 = 8 solutions
//!      └───┘   └──┴──┘
//!    parallel   a web
//! ```
//!
//! A sweep's cost is exponential in the width of its web, and is known before it begins.

mod budget;
mod index;
mod meter;
mod parts;
mod plan;
mod radix;
mod reduce;
mod shares;
mod shortest;
mod sweep;
mod tally;
mod unrank;

use num_bigint::BigUint;

pub use self::budget::{Budget, Error, Refusal};
pub use self::index::Index;
use self::meter::Meter;
use self::plan::Plan;
pub use self::shares::{Share, Shares};
pub use self::shortest::shortest;
use self::tally::{Keep, Tally};
use crate::maze::Maze;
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
    let plan = Plan::new(maze, budget, progress)?;
    let meter = Meter::new(budget, plan.counting, progress)?;
    Ok(Tally::new(plan, Keep::Total, &meter)?.total().clone())
}
