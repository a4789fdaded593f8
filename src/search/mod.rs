//! Answers with no events: one shortest path, listing, and the leap from one solution to the next.

pub mod graph;
pub mod leap;
pub mod list;
pub mod shortest;

mod probe;

pub(crate) use probe::Probe;
