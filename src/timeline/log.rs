//! The latest events.

use std::collections::VecDeque;

use crate::solver::Event;

/// How many events can be undone without a replay.
pub(super) const CAPACITY: usize = 1 << 15;

#[derive(Debug, Default)]
pub(super) struct Log(VecDeque<Event>);

impl Log {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub fn push(&mut self, event: Event) {
        if self.0.len() == CAPACITY {
            self.0.pop_front();
        }
        self.0.push_back(event);
    }

    /// Drops the latest event, and gives the one before it.
    pub fn pop(&mut self) -> Option<Event> {
        self.0.pop_back();
        self.0.back().copied()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Up to `count` events, the latest first.
    pub fn latest(&self, count: usize) -> impl DoubleEndedIterator<Item = Event> + '_ {
        self.0.iter().rev().take(count).copied()
    }

    pub fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<Event>()
    }
}
