//! Another program's walk, played back as events.

use std::ops::Deref;
use std::sync::Arc;

use super::{Config, Event, EventKind, Walk};
use crate::maze::{Cell, Maze, Order};

/// One thing that another program did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Act {
    /// Entered the start, on an empty stack, or an open neighbour of the top that is not on the stack.
    Push(Cell),
    /// Reported the stack as a solution.
    Solution,
    /// Left the top cell.
    Pop,
}

/// A [`Walk`], whose state it shows, that does what it is told. Each push is followed by its mark.
#[derive(Debug, Clone)]
pub struct Script {
    walk: Walk,
    acts: Arc<[Act]>,
    played: usize,
}

impl Script {
    /// A playback at step 0. Each of `acts` must be possible when its turn comes.
    pub fn new(maze: Arc<Maze>, order: Order, acts: Arc<[Act]>) -> Script {
        let config = Config { order, ..Config::new(super::Method::Backtrack) };
        Script { walk: Walk::new(maze, config), acts, played: 0 }
    }

    /// How many acts are behind it.
    pub fn played(&self) -> usize {
        self.played
    }

    pub(super) fn restart(&mut self) {
        *self = Script::new(self.maze().clone(), self.config().order, self.acts.clone());
    }

    pub(super) fn undo(&mut self, previous: Option<Event>) {
        if self.walk.latest().is_some_and(|event| !matches!(event.kind, EventKind::Mark | EventKind::Done)) {
            self.played -= 1;
        }
        self.walk.undo(previous);
    }
}

impl Deref for Script {
    type Target = Walk;

    fn deref(&self) -> &Walk {
        &self.walk
    }
}

impl Iterator for Script {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if self.walk.latest().is_some_and(|event| matches!(event.kind, EventKind::Push | EventKind::Done)) {
            return self.walk.next();
        }
        let act = self.acts.get(self.played).copied();
        self.played += usize::from(act.is_some());
        Some(self.walk.obey(act))
    }
}
