//! The grid, its cells and directions, and edits to it.
//!
//! A path is always a slice of [`Dir`]: the moves from the start. [`Maze::walk`] gives its cells.

mod cell;
mod dir;
mod dir_set;
mod edit;
mod ends;
mod grid;
mod history;

pub use cell::{Cell, Coords, Pos};
pub use dir::{Dir, Order, OrderError};
#[doc(hidden)]
pub use dir_set::DirSet;
#[doc(hidden)]
pub use edit::{Axis, Edit, Refusal};
pub use ends::{EndsError, Maze};
pub use grid::{Grid, MAX_CELLS, SizeError, Tile};
#[doc(hidden)]
pub use history::History;
