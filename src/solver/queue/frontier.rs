//! The queue of the queue solvers: entries leave by the smallest rank, then the earliest push.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::maze::Cell;

/// Rank, ticket and cell, from the high bits down, so that one comparison orders two entries.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry(u128);

impl Entry {
    #[inline(always)]
    pub fn new(rank: u64, ticket: u32, cell: Cell) -> Entry {
        Entry(u128::from(rank) << 64 | u128::from(ticket) << 32 | u128::from(cell.0))
    }

    #[inline(always)]
    pub fn ticket(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline(always)]
    pub fn cell(self) -> Cell {
        Cell(self.0 as u32)
    }
}

/// A priority queue that is quick for entries that come in order at either end, as all of `bfs`'s
/// do and most of `astar`'s. Only the others go through the heap.
///
/// Nothing is taken out of the middle: the owner skips entries that are stale.
#[derive(Debug, Clone, Default)]
pub(super) struct Frontier {
    sorted: VecDeque<Entry>,
    heap: BinaryHeap<Reverse<Entry>>,
}

impl Frontier {
    #[inline(always)]
    pub fn push(&mut self, entry: Entry) {
        if self.sorted.back().is_none_or(|&last| last <= entry) {
            self.sorted.push_back(entry);
        } else if self.sorted.front().is_some_and(|&first| entry <= first) {
            self.sorted.push_front(entry);
        } else {
            self.heap.push(Reverse(entry));
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Entry> {
        match (self.sorted.front(), self.heap.peek()) {
            (Some(first), Some(Reverse(top))) if first <= top => self.sorted.pop_front(),
            (_, None) => self.sorted.pop_front(),
            _ => self.heap.pop().map(|Reverse(entry)| entry),
        }
    }

    /// The entries in the order in which they would leave, each in logarithmic time.
    pub fn in_order(&self) -> impl Iterator<Item = Entry> + '_ {
        let heap = self.heap.as_slice();
        let mut sorted = self.sorted.iter().copied().peekable();
        // The smallest entry of the heap not yet given is a child of one that was.
        let mut edge: BinaryHeap<_> = heap.first().map(|&entry| (entry, 0)).into_iter().collect();
        std::iter::from_fn(move || {
            sorted.next_if(|first| edge.peek().is_none_or(|(Reverse(top), _)| first <= top)).or_else(|| {
                let (Reverse(entry), at) = edge.pop()?;
                edge.extend((2 * at + 1..=2 * at + 2).filter_map(|child| Some((*heap.get(child)?, child))));
                Some(entry)
            })
        })
    }

    pub fn bytes(&self) -> usize {
        (self.sorted.len() + self.heap.len()) * size_of::<Entry>()
    }
}
