//! What a mistake changes in how a walk is read and rewound. The changed lines themselves are in `methods/`.

use super::Walk;
use crate::maze::{Cell, Dir};
use crate::solver::{EventKind, Mistake};

impl Walk {
    /// Whether the cell at this depth of the stack gets a mark.
    pub(in crate::solver) fn marks_depth(&self, depth: usize) -> bool {
        match self.mistake {
            Some(Mistake::NoMark) => false,
            Some(Mistake::StartUnmarked) => depth > 0,
            _ => self.hand.is_none(),
        }
    }

    /// Whether a call for `cell` returns without trying any neighbour.
    pub(in crate::solver) fn ends_at(&self, cell: Cell) -> bool {
        self.maze.is_goal(cell) && self.mistake != Some(Mistake::PastGoal)
    }

    /// The directions that it tries.
    pub(in crate::solver) fn dirs(&self) -> impl Iterator<Item = Dir> + use<> {
        let dirs = self.config.order.dirs();
        dirs.into_iter().take(dirs.len() - usize::from(self.mistake == Some(Mistake::DirectionLeftOut)))
    }

    /// Whether the stack has more cells than any path could have.
    pub(in crate::solver) fn is_too_deep(&self) -> bool {
        self.most_cells.as_deref().is_some_and(|&most| self.size() > most)
    }

    /// Every move that it has made so far, with the cell entered, whether or not it has come back from there.
    ///
    /// There can be billions, so they are not stored. The search is run again, until it has the same stack.
    pub(in crate::solver) fn every_move(&self) -> impl Iterator<Item = (Dir, Cell)> + '_ {
        let mut again = Walk::new(self.maze.clone(), self.config);
        again.next();
        // The two stacks have this many cells in common.
        let mut shared = 1;
        std::iter::from_fn(move || {
            if shared >= self.size() {
                return None;
            }
            let push = again.find(|event| event.kind == EventKind::Push)?;
            let depth = push.depth as usize;
            shared += usize::from(depth == shared && self.cell_at(depth) == Some(push.cell));
            Some((again.move_at(depth - 1)?, push.cell))
        })
    }
}
