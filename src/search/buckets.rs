//! A priority queue for searches on a grid, with no heap.
//!
//! A cell's priority is its cost so far plus an estimate from [`Moves::distance`](crate::maze::Moves::distance). A move
//! raises that by nothing, or by at least 2 − √2, which is more than the width of a bucket. So a bucket is sorted once,
//! when its turn comes. What joins it later has the very priority that is leaving, and goes on top.

use std::cmp::Reverse;

use crate::maze::Cost;

const BUCKETS_PER_UNIT: u32 = 4;
/// The number of buckets. They are used again and again, in a ring.
const RING: usize = 256;

#[derive(Debug, Clone)]
pub(super) struct Buckets<P, T> {
    ring: Box<[Vec<(P, T)>; RING]>,
    /// The number of the bucket whose turn it is. Its least priority is last.
    current: usize,
    len: usize,
}

/// A cost, in some form.
pub(super) trait Priority: Copy + Ord {
    /// Its value times `factor`, which is a power of two, rounded down.
    fn times(self, factor: u32) -> usize;
}

impl Priority for Cost {
    #[inline]
    fn times(self, factor: u32) -> usize {
        (self.to_f64() * f64::from(factor)) as i64 as usize
    }
}

#[inline]
fn bucket_of(priority: impl Priority) -> usize {
    priority.times(BUCKETS_PER_UNIT)
}

impl<P: Priority, T: Copy> Buckets<P, T> {
    pub fn new() -> Buckets<P, T> {
        Buckets { ring: Box::new([const { Vec::new() }; RING]), current: 0, len: 0 }
    }

    /// Empties it, for a search whose least priority is `first`.
    pub fn restart(&mut self, first: P) {
        self.ring.iter_mut().for_each(Vec::clear);
        (self.current, self.len) = (bucket_of(first), 0);
    }

    /// `priority` must be that of the last [`pop`](Self::pop), or higher by at least the width of a bucket.
    #[inline]
    pub fn push(&mut self, priority: P, item: T) {
        // What is too far ahead for the ring waits in its last bucket.
        let bucket = bucket_of(priority).min(self.current + RING - 1);
        self.ring[bucket % RING].push((priority, item));
        self.len += 1;
    }

    /// An item with the least priority.
    #[inline]
    pub fn pop(&mut self) -> Option<(P, T)> {
        while self.len > 0 && self.ring[self.current % RING].is_empty() {
            self.advance();
        }
        self.len = self.len.checked_sub(1)?;
        self.ring[self.current % RING].pop()
    }

    /// Goes on to the next bucket that holds anything, and sorts it.
    fn advance(&mut self) {
        while self.ring[self.current % RING].is_empty() {
            self.current += 1;
        }
        let mut bucket = std::mem::take(&mut self.ring[self.current % RING]);
        bucket.sort_unstable_by_key(|&(priority, _)| Reverse(priority));
        let too_early = bucket.iter().take_while(|&&(priority, _)| bucket_of(priority) > self.current).count();
        self.len -= too_early;
        bucket.drain(..too_early).for_each(|(priority, item)| self.push(priority, item));
        self.ring[self.current % RING] = bucket;
    }
}
