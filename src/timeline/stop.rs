//! The places at which a run through time stops.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Timeline;
use crate::maze::Cell;
use crate::solver::{Event, EventKind, Solver};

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
    /// Every `solution` event.
    pub fn solution() -> Stop {
        Stop::Any { solutions: true, cells: Breakpoints::default() }
    }

    /// Whether `timeline`, whose latest event is `event`, is at such a place.
    #[inline(always)]
    pub(super) fn holds(&self, event: Event, timeline: &Timeline) -> bool {
        let solver = &timeline.solver;
        let arrives =
            || event.kind == if matches!(solver, Solver::Queue(_)) { EventKind::Visit } else { EventKind::Mark };
        match self {
            Stop::Any { solutions, cells } => {
                (*solutions && event.kind == EventKind::Solution)
                    || (!cells.is_empty() && event.kind == EventKind::Push && cells.contains(&event.cell))
            }
            Stop::Better => {
                event.kind == EventKind::Solution && timeline.solutions().back().is_some_and(|found| found.is_better)
            }
            Stop::Fork => arrives() && solver.ways_on() >= 2,
            Stop::DeadEnd => arrives() && solver.ways_on() == 0 && !solver.maze().is_goal(event.cell),
            Stop::Leave(depth) => {
                matches!(event.kind, EventKind::Backtrack | EventKind::Prune) && event.depth <= *depth
            }
            Stop::Enter(depth) => matches!(event.kind, EventKind::Push | EventKind::Prune) && event.depth <= *depth,
        }
    }
}
