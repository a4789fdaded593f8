//! Fast searches that report no events: one shortest path, every solution, and the next solution after any path.

pub mod graph;
pub mod jumps;
pub mod leap;
pub mod list;
pub mod shortest;

mod buckets;
mod length;
mod probe;

pub(crate) use probe::Probe;
