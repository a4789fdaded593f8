//! The searches that give no events, against brute force and the `pathfinding` crate.

#[path = "../common/mod.rs"]
mod common;

mod graph;
mod jumps;
mod list;
mod shortest;
