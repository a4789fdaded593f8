//! Moving plain backtracking through time with no record of its past.
//!
//! Its stack is its whole state: each frame has entered every neighbour that is free and comes earlier in the
//! order. So the state at any solution can be built from that solution alone, and the event before the latest can be
//! worked out from the stack.

use super::{Frame, Walk};
use crate::maze::{Cell, Dir};
use crate::solver::undo::{Tried, Undo};
use crate::solver::{Event, EventKind};

impl Walk {
    /// Goes to the `solution` event of the solution with these moves, or to `done` for `None`, as if it had stepped
    /// there. It panics for any method but `backtrack`.
    pub fn land(&mut self, solution: Option<&[Dir]>) {
        assert!(self.description.is_reversible, "{} cannot leap", self.description.name);
        self.clear();
        match solution {
            Some(moves) => _ = self.land_in_part(moves, usize::MAX),
            None => self.finish(),
        }
    }

    /// Does a part of [`land`](Self::land), which began with [`clear`](Self::clear): it pushes and marks up to `most`
    /// more cells. Gives whether it has landed.
    pub(crate) fn land_in_part(&mut self, moves: &[Dir], most: usize) -> bool {
        for depth in (self.size()..=moves.len()).take(most) {
            let cell = self.stack.top().map_or(self.maze.start(), |top| {
                let dir = moves[depth - 1];
                self.stack.set_tried(self.tried_before(top.cell, depth - 1, self.config.order.rank(dir) + 1));
                self.maze.neighbour(top.cell, dir)
            });
            self.put_back(Frame { cell, cost: self.next_cost(cell), tried: Tried::default() });
            self.mark_top();
        }
        let has_landed = self.size() > moves.len();
        if has_landed {
            self.report();
        }
        has_landed
    }

    /// Takes back the latest event. It does nothing, and gives `false`, at step 0 and for any method but `backtrack`.
    pub fn back(&mut self) -> bool {
        let Some(undone) = self.latest.filter(|_| self.description.is_reversible) else { return false };
        self.undo_as_prepared();
        self.latest = self.event_before(undone);
        true
    }

    /// The event that came before `undone`, which has just been taken back.
    fn event_before(&mut self, undone: Event) -> Option<Event> {
        let Some(top) = self.stack.top() else {
            return (undone.kind == EventKind::Done).then(|| self.exit_event(self.maze.start()));
        };
        let depth = self.size() - 1;
        let event = |kind, undo| Event { kind, cell: top.cell, depth: depth as u32, undo };
        Some(match (undone.kind, top.tried.count().checked_sub(1)) {
            (EventKind::Mark, _) => event(EventKind::Push, Undo::Push(self.tried_before_entering(depth))),
            (EventKind::Backtrack, _) if self.is_at_goal() => event(EventKind::Solution, Undo::Nothing),
            (_, None) => event(EventKind::Mark, Undo::Mark(None)),
            (_, Some(index)) => self.exit_event(self.maze.neighbour(top.cell, self.config.order.dirs()[index])),
        })
    }

    /// The event with which the search left `cell`, the neighbour that the top tried last.
    fn exit_event(&mut self, cell: Cell) -> Event {
        let depth = self.size();
        let (kind, undo) =
            if self.description.looks_ahead && !self.reaches_goal(cell, depth, self.config.order.mirrored()) {
                (EventKind::Prune, Undo::Push(self.tried_before_entering(depth)))
            } else {
                let behind = if self.maze.is_goal(cell) { 0 } else { self.config.order.dirs().len() };
                (EventKind::Backtrack, Undo::Pop(self.tried_before(cell, depth, behind)))
            };
        Event { kind, cell, depth: depth as u32, undo }
    }

    /// What the frame below `depth` had tried before its latest neighbour.
    fn tried_before_entering(&self, depth: usize) -> Tried {
        let Some(below) = depth.checked_sub(1) else { return Tried::default() };
        let Frame { cell, tried, .. } = self.stack.frames()[below];
        self.tried_before(cell, below, tried.count() - 1)
    }

    /// What `cell`, at `depth`, has tried when it has the first `behind` directions of the order behind it.
    fn tried_before(&self, cell: Cell, depth: usize, behind: usize) -> Tried {
        let is_free = |next| self.depth_on_stack(next).is_none_or(|at| at > depth);
        let dirs = self.config.order.dirs().into_iter().enumerate().take(behind);
        let entered = dirs.filter(|&(_, dir)| self.maze.can_move(cell, dir) && is_free(self.maze.neighbour(cell, dir)));
        entered.fold(Tried::default(), |tried, (index, dir)| tried.after_entering(index, dir))
    }
}
