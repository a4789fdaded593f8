//! The grid, its cells, moves and costs, and edits to it.
//!
//! A path is always a slice of [`Dir`]: the moves from the start. [`Maze::walk`] gives its cells.

mod cell;
mod cost;
mod cost_table;
mod differences;
mod dir;
mod dir_set;
mod edit;
mod ends;
mod grid;
mod history;
mod moves;
mod order;
mod patch;
mod snapshot;
mod terrain;

pub use cell::{Cell, Coords, Pos};
pub use cost::Cost;
pub(crate) use cost_table::CostTable;
pub(crate) use differences::Differences;
pub use dir::Dir;
pub use dir_set::{DirSet, DirSetIter};
#[doc(hidden)]
pub use edit::{Axis, Edit, Refusal};
pub use ends::{EndsError, Maze};
pub use grid::{Grid, MAX_CELLS, SizeError, Tile};
#[doc(hidden)]
pub use history::History;
pub use moves::Moves;
pub use order::{Dirs, Order, OrderError};
#[doc(hidden)]
pub use patch::{Ground, Patch};
#[doc(hidden)]
pub use snapshot::Snapshot;
pub use terrain::Terrain;
