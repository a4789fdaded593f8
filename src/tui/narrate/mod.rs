//! The longer sentences: what just happened and why, what a solver promises, what is known of a cell.

mod events;
mod facts;
mod methods;
mod position;

pub use self::events::{Narrator, latest};
pub use self::facts::{comparison, digits, inspection, no_solution, progress_of_facts, shortfall, working};
pub use self::methods::{code, promise};
pub use self::position::{SearchPosition, source_name};
