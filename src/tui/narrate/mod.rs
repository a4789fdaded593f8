//! The longer sentences: where the search is, and what is known of the maze and of a cell.

mod counters;
mod facts;
mod position;

pub use self::counters::{counters, progress, speed};
pub use self::facts::{comparison, digits, inspection, no_solution, progress_of_facts, shortfall, stats, working};
pub use self::position::{SearchPosition, source_name, with_moves};
