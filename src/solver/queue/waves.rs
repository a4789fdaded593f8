//! A second wave, which spreads from the goals until it meets the one from the start.

use super::QueueSearch;
use crate::maze::{Cell, Dir};
use crate::memory::Table;

/// Where the search that reached a cell began.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wave {
    /// At the start.
    Start,
    /// At one of the goals.
    Goals,
}

#[derive(Debug, Clone)]
pub(super) struct GoalWave {
    /// Whether it is the wave that has reached each cell, by [`Cell::index`].
    pub cells: Table<bool>,
    /// How many of them are in the queue.
    pub waiting: usize,
}

impl QueueSearch {
    /// The next goal to put in the queue. The goals follow the start, before any cell is visited.
    pub(in crate::solver) fn next_goal(&self) -> Option<Cell> {
        let is_needed = self.head.is_none() && !self.maze.is_goal(self.maze.start());
        self.maze.goals().get(self.pushes as usize - 1).copied().filter(|_| is_needed)
    }

    pub(in crate::solver) fn push_goal(&mut self, goal: Cell) {
        self.push_cell(goal, Dir::Up);
    }

    /// Whether each of the two waves has a cell in the queue. If one has none, they can never meet.
    pub(in crate::solver) fn can_waves_meet(&self) -> bool {
        let from_goals = self.goal_wave.as_ref().map_or(0, |wave| wave.waiting);
        self.waiting > from_goals && (from_goals > 0 || self.head.is_none())
    }

    /// The move from the head to a neighbour that the other wave has reached.
    pub(in crate::solver) fn meeting(&self) -> Option<Dir> {
        let head = self.head.filter(|_| self.goal_wave.is_some())?;
        self.dirs_from(head).find(|&dir| {
            let cell = self.maze.neighbour(head, dir);
            self.maze.is_clear(head, dir) && self.marks.get(cell).is_some() && self.wave_of(cell) != self.wave_of(head)
        })
    }

    /// The wave of a cell that has been pushed.
    #[inline]
    pub(in crate::solver) fn wave_of(&self, cell: Cell) -> Wave {
        if self.goal_wave.as_ref().is_some_and(|wave| wave.cells[cell.index()]) { Wave::Goals } else { Wave::Start }
    }

    /// Takes note that `cell` is pushed. It is of the head's wave, or it is the root of one.
    #[inline]
    pub(super) fn join_wave(&mut self, cell: Cell) {
        let Some(wave) = &mut self.goal_wave else { return };
        let is_from_goals = self.head.map_or(cell != self.maze.start(), |head| wave.cells[head.index()]);
        wave.cells[cell.index()] = is_from_goals;
    }

    /// The directions in which the wave of `head` spreads. The one from the goals takes moves backwards.
    pub(super) fn dirs_from(&self, head: Cell) -> impl Iterator<Item = Dir> + '_ {
        let is_backwards = self.wave_of(head) == Wave::Goals;
        let is_one_way = |dir: Dir| !self.maze.moves().dirs().contains(dir.opposite());
        let dirs = self.config.order.as_slice().iter();
        dirs.map(move |&dir| if is_backwards && is_one_way(dir) { dir.opposite() } else { dir })
    }
}
