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

    /// Takes note of the event that `solver` has just given.
    #[inline]
    pub fn follow(&mut self, event: Event, solver: &Solver) -> Option<Replaced> {
        self.shared = self.shared.min(event.depth.saturating_sub(1));
        let is_better = |depth| self.moves().is_none_or(|best| depth < best.len());
        (event.kind == EventKind::Solution && is_better(event.depth as usize)).then(|| self.replace(event, solver))
    }

    fn replace(&mut self, event: Event, solver: &Solver) -> Replaced {
        let kept = std::mem::replace(&mut self.shared, event.depth) as usize;
        let tail = self.moves.as_mut().map(|moves| moves.split_off(kept));
        self.moves.get_or_insert_default().extend(solver.path_from(kept));
        Replaced { kept, tail }
    }

    /// Takes note that `event` was undone, and with it what [`follow`](Self::follow) gave for it.
    pub fn undo(&mut self, event: Event, replaced: Option<Replaced>) {
        self.shared = self.shared.min(event.depth.saturating_sub(1));
        let Some(Replaced { kept, tail }) = replaced else { return };
        self.shared = kept as u32;
        self.moves = self.moves.take().zip(tail).map(|(mut moves, tail)| {
            moves.splice(kept.., tail);
            moves
        });
    }
}
