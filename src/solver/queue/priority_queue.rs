//! A queue whose entries leave by the least priority, and then by the earliest push.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::maze::Cell;
use crate::solver::description::Priority;
use crate::solver::undo::Ticket;

/// Entries are compared by their fields, from the first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Queued {
    pub priority: Priority,
    pub ticket: Ticket,
    pub cell: Cell,
}

/// An entry that belongs at either end goes into a sorted list, which is quick. All of `bfs`'s entries do, and most of
/// `astar`'s. Only the others go into the heap.
#[derive(Debug, Clone, Default)]
pub(super) struct PriorityQueue {
    sorted: VecDeque<Queued>,
    heap: BinaryHeap<Reverse<Queued>>,
}

impl PriorityQueue {
    #[inline]
    pub fn push(&mut self, entry: Queued) {
        if self.sorted.back().is_none_or(|&last| last <= entry) {
            self.sorted.push_back(entry);
        } else if self.sorted.front().is_some_and(|&first| entry <= first) {
            self.sorted.push_front(entry);
        } else {
            self.heap.push(Reverse(entry));
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Queued> {
        match (self.sorted.front(), self.heap.peek()) {
            (Some(first), Some(Reverse(top))) if first <= top => self.sorted.pop_front(),
            (_, None) => self.sorted.pop_front(),
            _ => self.heap.pop().map(|Reverse(entry)| entry),
        }
    }

    pub fn clear(&mut self) {
        self.sorted.clear();
        self.heap.clear();
    }

    /// The entries in the order in which they would leave, each in logarithmic time.
    pub fn in_order(&self) -> impl Iterator<Item = Queued> + '_ {
        let heap = self.heap.as_slice();
        let mut sorted = self.sorted.iter().copied().peekable();
        // In a heap, the next smallest entry is a child of one that has already been given.
        let mut candidates: BinaryHeap<_> = heap.first().map(|&entry| (entry, 0)).into_iter().collect();
        std::iter::from_fn(move || {
            sorted.next_if(|first| candidates.peek().is_none_or(|(Reverse(top), _)| first <= top)).or_else(|| {
                let (Reverse(entry), at) = candidates.pop()?;
                candidates.extend((2 * at + 1..=2 * at + 2).filter_map(|child| Some((*heap.get(child)?, child))));
                Some(entry)
            })
        })
    }

    pub fn bytes(&self) -> usize {
        (self.sorted.len() + self.heap.len()) * size_of::<Queued>()
    }
}
