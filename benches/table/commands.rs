//! The commands section.

use crate::measure::Bench;

pub fn run(_: &Bench) {}

/// The whole of a peer process: `--peer NAME FILE`.
pub fn peer(_: &[String]) {}
