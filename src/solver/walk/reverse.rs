//! A walk run backwards.
//!
//! Any walk can undo an event when it is told the one before. `backtrack` need not be told: its
//! stack is its whole state, so the event before is the one that the mirrored order would do next.

use super::{Frame, Turn, Walk};
use crate::maze::Cell;
use crate::solver::{Event, EventKind};

impl Walk {
    /// Takes back the latest event, with no history. It does nothing, and gives `false`, at step 0
    /// and for any method but `backtrack`.
    pub fn back(&mut self) -> bool {
        let Some(undone) = self.latest.filter(|_| self.stack_is_whole_state()) else { return false };
        self.undo(None);
        self.latest = match undone.kind {
            EventKind::Mark => Some(Event::new(EventKind::Push, undone.cell, undone.depth, self.turn_before_last().0)),
            EventKind::Solution => Some(Event::new(EventKind::Mark, undone.cell, undone.depth, 0)),
            EventKind::Backtrack if self.maze.is_goal(undone.cell) => {
                Some(Event::new(EventKind::Solution, undone.cell, undone.depth, 0))
            }
            EventKind::Done => Some(self.farewell(self.maze.start(), Turn::default())),
            _ => self.stack.last().copied().map(|Frame { cell, turn }| match turn.tried().checked_sub(1) {
                None => Event::new(EventKind::Mark, cell, self.stack.len() as u32 - 1, 0),
                Some(rank) => {
                    self.farewell(self.neighbour(cell, rank), self.turn_before(self.stack.len() - 1, cell, rank))
                }
            }),
        };
        true
    }

    /// The event with which the search was done with `cell`, a neighbour of the top. `before` is the
    /// top's turn before it came to that cell.
    fn farewell(&mut self, cell: Cell, before: Turn) -> Event {
        let depth = self.stack.len();
        if self.is_hopeless(cell, self.config.order.mirrored()) {
            return Event::new(EventKind::Prune, cell, depth as u32, before.0);
        }
        let last = if self.maze.is_goal(cell) { Turn::default() } else { self.turn_before(depth, cell, 4) };
        Event::new(EventKind::Backtrack, cell, depth as u32, last.0)
    }

    /// The turn of `cell`, at `depth`, after the last direction that it could enter before `rank`.
    fn turn_before(&self, depth: usize, cell: Cell, rank: usize) -> Turn {
        let is_free = |next| self.maze.is_open(next) && self.mark(next).is_none_or(|at| at as usize > depth);
        let last = (0..rank).rfind(|&rank| is_free(self.neighbour(cell, rank)));
        last.map_or(Turn::default(), |rank| Turn::default().past(rank, false))
    }

    /// The turn that the frame below the top had before it entered the top.
    fn turn_before_last(&self) -> Turn {
        self.stack.len().checked_sub(2).map_or(Turn::default(), |depth| {
            let Frame { cell, turn } = self.stack[depth];
            self.turn_before(depth, cell, turn.tried() - 1)
        })
    }

    pub(in crate::solver) fn undo(&mut self, previous: Option<Event>) {
        let Some(Event { kind, cell, depth, erased }) = std::mem::replace(&mut self.latest, previous) else { return };
        match kind {
            EventKind::Push | EventKind::Prune => {
                self.stack.truncate(depth as usize);
                if let Some(parent) = self.stack.last_mut() {
                    parent.turn = Turn(erased);
                }
            }
            EventKind::Mark => self.marks[cell.index()] = erased,
            EventKind::Backtrack => {
                if let Some(pruner) = &mut self.pruner {
                    pruner.entered(cell, depth as usize);
                }
                self.stack.push(Frame { cell, turn: Turn(erased) });
                self.marks[cell.index()] = depth + 1;
            }
            _ => {}
        }
    }
}
