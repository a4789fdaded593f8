//! The shortest solution so far.

use super::{Event, EventKind, Solver};
use crate::maze::Dir;

/// Follows a solver's events. A better solution replaces only the part that has left the stack, so
/// many long solutions that differ at their ends cost no more than the steps between them.
#[derive(Debug, Clone, Default)]
pub(crate) struct Best {
    moves: Option<Vec<Dir>>,
    /// This many moves are known to be on the stack still.
    shared: u32,
}

/// What a better solution took from the one before it.
#[derive(Debug, Clone)]
pub(crate) struct Replaced {
    kept: usize,
    tail: Option<Vec<Dir>>,
}

impl Best {
    pub fn moves(&self) -> Option<&[Dir]> {
        self.moves.as_deref()
    }

    /// Takes note that there has been an event at this depth.
    #[inline]
    pub fn retreat(&mut self, depth: u32) {
        self.shared = self.shared.min(depth.saturating_sub(1));
    }

    /// Takes the solution that `solver` has just reported, if it has and that is better.
    pub fn consider(&mut self, solver: &Solver) -> Option<Replaced> {
        let is_better = |event: &Event| self.moves().is_none_or(|best| (event.depth as usize) < best.len());
        let event = solver.latest().filter(|event| event.kind == EventKind::Solution).filter(is_better)?;
        Some(self.replace(event, solver))
    }

    fn replace(&mut self, event: Event, solver: &Solver) -> Replaced {
        let kept = std::mem::replace(&mut self.shared, event.depth) as usize;
        let tail = self.moves.as_mut().map(|moves| moves.split_off(kept));
        self.moves.get_or_insert_default().extend(solver.path_from(kept));
        Replaced { kept, tail }
    }

    /// Takes note that `event` was undone, and with it what [`consider`](Self::consider) gave for it.
    pub fn undo(&mut self, event: Event, replaced: Option<Replaced>) {
        self.retreat(event.depth);
        let Some(Replaced { kept, tail }) = replaced else { return };
        self.shared = kept as u32;
        self.moves = self.moves.take().zip(tail).map(|(mut moves, tail)| {
            moves.splice(kept.., tail);
            moves
        });
    }
}
