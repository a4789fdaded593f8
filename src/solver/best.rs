//! The cheapest solution so far.

use super::{Event, Solver};
use crate::maze::{Cost, Dir};

/// Follows a solver's events. A better solution replaces only the moves that have left the stack since the last one,
/// so many long solutions that differ at their ends are cheap.
#[derive(Debug, Clone, Default)]
pub(crate) struct Best {
    moves: Option<Vec<Dir>>,
    cost: Cost,
    /// This many of its first moves are still on the stack.
    shared: u32,
}

/// What is needed to get back the solution that a better one replaced.
#[derive(Debug, Clone)]
pub(crate) struct Replaced {
    /// The number of moves that the two have in common.
    kept: usize,
    /// The rest of the old one; `None` where there was none.
    tail: Option<Vec<Dir>>,
    cost: Cost,
}

impl Best {
    pub fn moves(&self) -> Option<&[Dir]> {
        self.moves.as_deref()
    }

    /// Takes note that there has been an event at this depth, so that the stack may have changed from there up.
    #[inline]
    pub fn note_depth(&mut self, depth: u32) {
        self.shared = self.shared.min(depth.saturating_sub(1));
    }

    /// Takes the `solution` that `solver` has just reported, if its `cost` is less.
    pub fn consider(&mut self, solution: Event, cost: Cost, solver: &Solver) -> Option<Replaced> {
        if self.moves.is_some() && self.cost <= cost {
            return None;
        }
        let kept = std::mem::replace(&mut self.shared, solution.depth) as usize;
        let tail = self.moves.as_mut().map(|moves| moves.split_off(kept));
        self.moves.get_or_insert_default().extend(solver.path_from(kept));
        Some(Replaced { kept, tail, cost: std::mem::replace(&mut self.cost, cost) })
    }

    /// Takes note that `event` was undone. `replaced` is what [`consider`](Self::consider) gave for it.
    pub fn undo(&mut self, event: Event, replaced: Option<Replaced>) {
        self.note_depth(event.depth);
        let Some(Replaced { kept, tail, cost }) = replaced else { return };
        (self.shared, self.cost) = (kept as u32, cost);
        self.moves = self.moves.take().zip(tail).map(|(mut moves, tail)| {
            moves.splice(kept.., tail);
            moves
        });
    }
}
