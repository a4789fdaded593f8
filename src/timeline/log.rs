//! A ring of the latest events.

use crate::solver::Event;

/// How many events can be undone without a replay.
pub(super) const CAPACITY: usize = 1 << 15;

#[derive(Debug)]
pub(super) struct Log {
    ring: Box<[Event; CAPACITY]>,
    /// Events pushed less those popped. The ring is indexed by its low bits.
    end: usize,
    /// The greatest `end` before the last pop; what lies `CAPACITY` before either is overwritten.
    high: usize,
}

/// Adds to a log, with its place in a register until it is dropped.
pub(super) struct Writer<'a> {
    ring: &'a mut [Event; CAPACITY],
    end: usize,
    log_end: &'a mut usize,
}

impl Writer<'_> {
    #[inline(always)]
    pub fn push(&mut self, event: Event) {
        self.ring[self.end % CAPACITY] = event;
        self.end += 1;
    }
}

impl Drop for Writer<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.log_end = self.end;
    }
}

impl Default for Log {
    fn default() -> Log {
        Log { ring: vec![Event::FILLER; CAPACITY].try_into().expect("the right length"), end: 0, high: 0 }
    }
}

impl Log {
    pub fn len(&self) -> usize {
        self.end - self.end.max(self.high).saturating_sub(CAPACITY)
    }

    #[inline(always)]
    pub fn writer(&mut self) -> Writer<'_> {
        Writer { ring: &mut self.ring, end: self.end, log_end: &mut self.end }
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
