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
    /// What each direction adds to a cell, in the order in which they are tried.
    offsets: [u32; 4],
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
        let (offsets, frontier) = (config.order.dirs().map(|dir| maze.offset(dir)), Frontier::default());
        QueueSearch {
            maze,
            config,
            offsets,
            nearest,
            nodes,
            frontier,
            waiting: 0,
            tickets: 0,
            head: None,
            latest: None,
        }
    }

    #[inline(always)]
    fn node(&self, cell: Cell) -> Node {
        let [mark, via] = self.nodes[cell.index()];
        Node { mark, via }
    }

    #[inline(always)]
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

    #[inline(always)]
    fn is_fresh(&self, entry: Entry) -> bool {
        let node = self.node(entry.cell());
        node.via >> 2 == entry.ticket() && node.mark & VISITED == 0
    }

    #[inline(always)]
    fn may_enter(&self, cell: Cell, depth: u32) -> bool {
        // "No mark" wraps round to the greatest depth, which alone passes where nothing is overwritten.
        let least = if self.config.method == Method::Astar { depth + 1 } else { u32::MAX };
        self.maze.is_open(cell) & ((self.node(cell).mark & !VISITED).wrapping_sub(1) >= least)
    }

    #[inline(always)]
    fn push(&mut self, cell: Cell, depth: u32, dir: Dir) -> Event {
        self.tickets += 1;
        let old = std::mem::replace(&mut self.nodes[cell.index()][1], self.tickets << 2 | dir as u32);
        self.waiting += usize::from(old == 0);
        self.enqueue(cell, depth);
        Event::new(EventKind::Push, cell, depth, old)
    }

    /// Pushes the head's next neighbour, or visits the next cell. A neighbour that was pushed is now
    /// refused by its mark, so nothing needs to remember which were tried.
    #[inline(always)]
    fn advance(&mut self) -> Event {
        if let Some(head) = self.head {
            let depth = self.node(head).mark & !VISITED;
            // Among the many cells of a frontier, which neighbour is open cannot be predicted.
            let neighbour = |rank: usize| Cell(head.0.wrapping_add(self.offsets[rank & 3]));
            let open = (0..4).fold(0u32, |open, rank| open | u32::from(self.may_enter(neighbour(rank), depth)) << rank);
            if open != 0 {
                let rank = open.trailing_zeros() as usize;
                return self.push(neighbour(rank), depth, self.config.order.dirs()[rank & 3]);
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

    /// What follows the visit to a goal.
    #[cold]
    fn conclude(&self, latest: EventKind, goal: Cell, depth: u32) -> Option<Event> {
        match latest {
            EventKind::Visit => Some(Event::new(EventKind::Solution, goal, depth, 0)),
            EventKind::Solution => Some(Event::new(EventKind::Done, self.maze.start(), 0, 0)),
            _ => None,
        }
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

    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        let Some(Event { kind, cell, depth, .. }) = self.latest else {
            self.latest = Some(self.push(self.maze.start(), 0, Dir::Up));
            return self.latest;
        };
        let event = if kind == EventKind::Push {
            Event::new(EventKind::Mark, cell, depth, std::mem::replace(&mut self.nodes[cell.index()][0], depth + 1))
        } else if kind == EventKind::Mark || (kind == EventKind::Visit && !self.maze.is_goal(cell)) {
            self.advance()
        } else {
            self.conclude(kind, cell, depth)?
        };
        self.latest = Some(event);
        Some(event)
    }
}
