//! `bfs`, `astar` and `greedy`: one loop with three priorities.

mod frontier;
mod inspect;
mod nearest;

use std::sync::Arc;

use self::frontier::{Entry, Frontier};
use self::nearest::Nearest;
use super::{Config, Event, EventKind, Method};
use crate::maze::{Cell, Dir, Maze};

/// Set in a cell's mark once it has left the queue.
const VISITED: u32 = 1 << 31;

#[derive(Debug, Clone, Copy)]
struct Node {
    /// Depth + 1, or 0 for no mark; and `VISITED`.
    mark: u32,
    /// The ticket of its latest push, counted from 1, above two bits for the move that reached it.
    via: u32,
}

/// A cell in the queue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Waiting {
    /// Which cell.
    pub cell: Cell,
    /// The moves by which it was reached.
    pub depth: u32,
    /// Its Manhattan distance to the nearest goal.
    pub distance: u32,
}

/// A search that visits cells from a queue, and stops at its first solution.
#[derive(Debug, Clone)]
pub struct QueueSearch {
    maze: Arc<Maze>,
    config: Config,
    nearest: Nearest,
    /// Each a [`Node`]. As plain numbers, a fresh array costs nothing until it is touched.
    nodes: Vec<[u32; 2]>,
    frontier: Frontier,
    waiting: usize,
    tickets: u32,
    /// The cell last visited.
    head: Option<Cell>,
    latest: Option<Event>,
}

impl QueueSearch {
    /// A search at step 0. The method must be one that has a queue.
    pub fn new(maze: Arc<Maze>, config: Config) -> QueueSearch {
        assert!(config.method.has_queue(), "{} has no queue", config.method.name());
        let (nearest, nodes) = (Nearest::new(&maze), vec![[0; 2]; maze.slots()]);
        let frontier = Frontier::default();
        QueueSearch { maze, config, nearest, nodes, frontier, waiting: 0, tickets: 0, head: None, latest: None }
    }

    #[inline]
    fn node(&self, cell: Cell) -> Node {
        let [mark, via] = self.nodes[cell.index()];
        Node { mark, via }
    }

    #[inline]
    fn enqueue(&mut self, cell: Cell, depth: u32) {
        let distance = || u64::from(self.nearest.distance(&self.maze, cell));
        let rank = match self.config.method {
            // Of two equal sums, the one with less distance left has the greater depth.
            Method::Astar => distance() * ((1 << 32) + 1) + (u64::from(depth) << 32),
            Method::Greedy => distance(),
            _ => 0,
        };
        self.frontier.push(Entry::new(rank, self.node(cell).via >> 2, cell));
    }

    #[inline]
    fn is_fresh(&self, entry: Entry) -> bool {
        let node = self.node(entry.cell());
        node.via >> 2 == entry.ticket() && node.mark & VISITED == 0
    }

    #[inline]
    fn may_enter(&self, cell: Cell, depth: u32) -> bool {
        self.maze.is_open(cell)
            && self.mark(cell).is_none_or(|mark| self.config.method == Method::Astar && depth < mark)
    }

    #[inline]
    fn push(&mut self, cell: Cell, depth: u32, dir: Dir) -> Event {
        self.tickets += 1;
        let old = std::mem::replace(&mut self.nodes[cell.index()][1], self.tickets << 2 | dir as u32);
        self.waiting += usize::from(old == 0);
        self.enqueue(cell, depth);
        Event::new(EventKind::Push, cell, depth, old)
    }

    /// Pushes the head's next neighbour, or visits the next cell. A neighbour that was pushed is now
    /// refused by its mark, so nothing needs to remember which were tried.
    #[inline]
    fn advance(&mut self) -> Event {
        if let Some(head) = self.head {
            let depth = self.node(head).mark & !VISITED;
            for dir in self.config.order.dirs() {
                let next = self.maze.neighbour(head, dir);
                if self.may_enter(next, depth) {
                    return self.push(next, depth, dir);
                }
            }
        }
        while let Some(entry) = self.frontier.pop() {
            if self.is_fresh(entry) {
                let (cell, depth) = (entry.cell(), self.node(entry.cell()).mark - 1);
                self.nodes[cell.index()][0] |= VISITED;
                self.waiting -= 1;
                return Event::new(EventKind::Visit, cell, depth, self.head.replace(cell).map_or(0, |old| old.0));
            }
        }
        Event::new(EventKind::Done, self.maze.start(), 0, 0)
    }

    pub(super) fn undo(&mut self, previous: Option<Event>) {
        let Some(Event { kind, cell, depth, erased }) = std::mem::replace(&mut self.latest, previous) else { return };
        match kind {
            EventKind::Push => {
                self.tickets -= 1;
                self.nodes[cell.index()][1] = erased;
                match self.mark(cell) {
                    // Its earlier entry may have been dropped as stale.
                    Some(old) => self.enqueue(cell, old),
                    None => self.waiting -= 1,
                }
            }
            EventKind::Mark => self.nodes[cell.index()][0] = erased,
            EventKind::Visit => {
                self.nodes[cell.index()][0] &= !VISITED;
                self.waiting += 1;
                self.enqueue(cell, depth);
                self.head = (erased != 0).then_some(Cell(erased));
            }
            _ => {}
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + self.frontier.bytes()
    }
}

impl Iterator for QueueSearch {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        let event = match self.latest {
            None => self.push(self.maze.start(), 0, Dir::Up),
            Some(Event { kind, cell, depth, .. }) => match kind {
                EventKind::Push => Event::new(
                    EventKind::Mark,
                    cell,
                    depth,
                    std::mem::replace(&mut self.nodes[cell.index()][0], depth + 1),
                ),
                EventKind::Visit if self.maze.is_goal(cell) => Event::new(EventKind::Solution, cell, depth, 0),
                EventKind::Solution => Event::new(EventKind::Done, self.maze.start(), 0, 0),
                EventKind::Done => return None,
                _ => self.advance(),
            },
        };
        self.latest = Some(event);
        Some(event)
    }
}
