//! Reading a queue solver's state.

use std::sync::Arc;

use super::{QueueSearch, VISITED, Waiting};
use crate::maze::{Cell, Dir, Maze};
use crate::solver::{Config, Event, EventKind, Verdict};

impl QueueSearch {
    /// The maze being searched.
    pub fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    /// The method and its settings.
    pub fn config(&self) -> Config {
        self.config
    }

    /// The event that made the present state; `None` at step 0.
    #[inline]
    pub fn latest(&self) -> Option<Event> {
        self.latest
    }

    /// The depth with which `cell` is marked.
    #[inline]
    pub fn mark(&self, cell: Cell) -> Option<u32> {
        (self.node(cell).mark & !VISITED).checked_sub(1)
    }

    /// The cells in the queue.
    #[inline]
    pub fn size(&self) -> usize {
        self.waiting
    }

    /// The cell last visited.
    #[inline]
    pub fn head(&self) -> Option<Cell> {
        self.head
    }

    /// Whether `cell` is in the queue.
    #[inline]
    pub fn is_waiting(&self, cell: Cell) -> bool {
        let node = self.node(cell);
        node.via != 0 && node.mark & VISITED == 0
    }

    /// The move by which `cell` was reached; `None` for the start and for a cell not yet pushed.
    #[inline]
    pub fn reached_by(&self, cell: Cell) -> Option<Dir> {
        let via = self.node(cell).via;
        (via != 0 && cell != self.maze.start()).then_some(Dir::ALL[via as usize & 3])
    }

    /// The Manhattan distance from `cell` to the nearest goal.
    pub fn distance(&self, cell: Cell) -> u32 {
        self.nearest.distance(&self.maze, cell)
    }

    /// The queue, next to leave first.
    pub fn queue(&self) -> impl Iterator<Item = Waiting> + '_ {
        // Undoing and redoing a push leaves two entries alike.
        let mut previous = None;
        let fresh = self
            .frontier
            .in_order()
            .filter(move |&entry| self.is_fresh(entry) && previous.replace(entry) != Some(entry));
        fresh.take(self.waiting).map(|entry| {
            let cell = entry.cell();
            let pushed = self.latest.filter(|event| event.kind == EventKind::Push && event.cell == cell);
            let depth = pushed.map(|event| event.depth).or(self.mark(cell)).unwrap_or(0);
            Waiting { cell, depth, distance: self.distance(cell) }
        })
    }

    /// The moves to the head, from the cell on the way that has this depth.
    pub fn path_from(&self, depth: usize) -> Vec<Dir> {
        let (mut moves, mut cell) = (Vec::new(), self.head.unwrap_or(self.maze.start()));
        while let Some(dir) = self.reached_by(cell) {
            moves.push(dir);
            cell = self.maze.neighbour(cell, dir.opposite());
        }
        moves.truncate(moves.len().saturating_sub(depth));
        moves.reverse();
        moves
    }

    /// What becomes of each direction from the head, in the order in which they are tried.
    pub fn verdicts(&self) -> Option<[(Dir, Verdict); 4]> {
        let head = self.head?;
        let depth = self.mark(head)? + 1;
        Some(self.config.order.dirs().map(|dir| {
            let next = self.maze.neighbour(head, dir);
            let verdict = Verdict::of_tile(self.maze.tile(next)).unwrap_or_else(|| match self.mark(next) {
                _ if self.reached_by(next) == Some(dir) => Verdict::Tried,
                Some(mark) if !self.may_enter(next, depth) => Verdict::Marked(mark),
                _ => Verdict::Untried,
            });
            (dir, verdict)
        }))
    }

    /// How many neighbours of the head could be pushed now.
    pub fn ways_on(&self) -> u32 {
        let verdicts = self.verdicts().filter(|_| self.head.is_some_and(|head| !self.maze.is_goal(head)));
        verdicts.iter().flatten().filter(|(_, verdict)| *verdict == Verdict::Untried).count() as u32
    }
}
