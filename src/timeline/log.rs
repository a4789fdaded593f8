//! A ring of the latest events.

use crate::solver::Event;

/// How many events can be undone without a replay.
pub(super) const CAPACITY: usize = 1 << 15;

#[derive(Debug, Default)]
pub(super) struct Log {
    /// Empty until the first event, then always `CAPACITY` long.
    ring: Vec<Event>,
    /// Events pushed less those popped. The ring is indexed by its low bits.
    end: usize,
    /// The greatest `end` before the last pop; what lies `CAPACITY` before either is overwritten.
    high: usize,
}

impl Log {
    pub fn len(&self) -> usize {
        self.end - self.end.max(self.high).saturating_sub(CAPACITY)
    }

    #[inline(always)]
    pub fn push(&mut self, event: Event) {
        match self.ring.get_mut(self.end % CAPACITY) {
            Some(slot) => *slot = event,
            None => self.allocate(event),
        }
        self.end += 1;
    }

    #[cold]
    fn allocate(&mut self, first: Event) {
        self.ring = vec![first; CAPACITY];
    }

    /// Drops the latest event, and gives the one before it.
    pub fn pop(&mut self) -> Option<Event> {
        self.high = self.high.max(self.end);
        self.end -= self.len().min(1);
        self.latest(1).next()
    }

    pub fn clear(&mut self) {
        (self.end, self.high) = (0, 0);
    }

    /// Up to `count` events, the latest first.
    pub fn latest(&self, count: usize) -> impl DoubleEndedIterator<Item = Event> + '_ {
        (1..=count.min(self.len())).map(|back| self.ring[(self.end - back) % CAPACITY])
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.ring[..])
    }
}
