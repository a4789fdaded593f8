//! The places at which a run through time stops.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Timeline;
use crate::maze::Cell;
use crate::solver::{Event, EventKind};

/// Cells at whose `push` a run stops.
pub type Breakpoints = Arc<FxHashSet<Cell>>;

/// A kind of event to run to, forwards or backwards.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Stop {
    /// A `solution`, if `solutions` is set, or the `push` of a breakpoint.
    Any {
        /// Whether solutions stop it.
        solutions: bool,
        /// The breakpoints.
        cells: Breakpoints,
    },
    /// A solution shorter than all before it.
    Better,
    /// The search comes to a cell with two or more ways on.
    Fork,
    /// The search comes to a cell that is no goal and has no way on.
    DeadEnd,
    /// The search is done with a cell of at most this depth.
    Leave(u32),
    /// The search comes to a cell of at most this depth.
    Enter(u32),
}

impl Stop {
    /// Whether it can hold only at a `solution` event.
    pub(super) fn is_only_at_solutions(&self) -> bool {
        matches!(self, Stop::Any { cells, .. } if cells.is_empty()) || *self == Stop::Better
    }

    /// Whether `timeline` is at such a place.
    #[inline]
    pub(super) fn holds(&self, timeline: &Timeline) -> bool {
        let solver = timeline.solver();
        let Some(Event { kind, cell, depth, .. }) = solver.latest() else { return false };
        match (self, kind) {
            (Stop::Any { solutions, .. }, EventKind::Solution) => *solutions,
            (Stop::Any { cells, .. }, EventKind::Push) => cells.contains(&cell),
            (Stop::Better, EventKind::Solution) => timeline.solutions().back().is_some_and(|latest| latest.is_better),
            (Stop::Fork, _) => solver.has_arrived() && solver.ways_left(cell) >= 2,
            (Stop::DeadEnd, _) => solver.has_arrived() && solver.ways_left(cell) == 0 && !solver.maze().is_goal(cell),
            (Stop::Leave(most), EventKind::Backtrack | EventKind::Prune) => depth <= *most,
            (Stop::Enter(most), EventKind::Push | EventKind::Prune) => depth <= *most,
            _ => false,
        }
    }
}
