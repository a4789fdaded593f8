//! The way by which a queue search came to a cell.

use super::{QueueSearch, Wave};
use crate::maze::{Cell, Dir};
use crate::solver::EventKind;

/// The moves of a way back, from where it ends.
pub(super) fn forwards(way_back: impl Iterator<Item = (Cell, Option<Dir>)>) -> Vec<Dir> {
    let mut moves = Vec::from_iter(way_back.filter_map(|(_, dir)| dir));
    moves.reverse();
    moves
}

impl QueueSearch {
    /// The last move to `cell`, if it has been pushed and is not the root of its wave.
    #[inline]
    pub(in crate::solver) fn reached_by(&self, cell: Cell) -> Option<Dir> {
        self.has_reached(cell).then(|| self.move_to(cell))?
    }

    /// The last move to `cell`, which has been pushed.
    #[inline]
    fn move_to(&self, cell: Cell) -> Option<Dir> {
        let is_root = cell == self.maze.start() || (self.wave_of(cell) == Wave::Goals && self.maze.is_goal(cell));
        (!is_root).then(|| self.moves[cell.index()])
    }

    /// The cells from the head back to where its wave began, each with the move that entered it. Once two waves have
    /// met, they are the cells of the solution, from its goal.
    pub(in crate::solver) fn way_back(&self) -> impl Iterator<Item = (Cell, Option<Dir>)> + '_ {
        let has_ended = matches!(self.last_step(), Some(EventKind::Solution | EventKind::Done));
        self.way_back_through(self.meeting().filter(|_| has_ended))
    }

    /// The way back, which crosses to the other wave if there is a `meeting` move from the head.
    pub(super) fn way_back_through(&self, meeting: Option<Dir>) -> impl Iterator<Item = (Cell, Option<Dir>)> + '_ {
        let (from_goal, rest) = match self.head.zip(meeting) {
            Some((head, dir)) if self.wave_of(head) == Wave::Start => (self.beyond(head, dir), Some(head)),
            Some((head, dir)) => {
                let neighbour = self.maze.neighbour(head, dir);
                (self.beyond(neighbour, dir.opposite()), Some(neighbour))
            }
            None => (Vec::new(), self.head),
        };
        from_goal.into_iter().rev().chain(rest.into_iter().flat_map(|cell| self.way_back_from(cell)))
    }

    /// The moves to the head, or those of the solution.
    pub(in crate::solver) fn path(&self) -> Vec<Dir> {
        if self.last_step() == Some(EventKind::Solution) { self.solution.clone() } else { forwards(self.way_back()) }
    }

    /// The cells from the neighbour of `last` in `dir`, which is in the goals' wave, to its goal.
    fn beyond(&self, last: Cell, dir: Dir) -> Vec<(Cell, Option<Dir>)> {
        let mut entered_by = Some(dir);
        let turned =
            |(cell, back): (Cell, Option<Dir>)| (cell, std::mem::replace(&mut entered_by, back.map(Dir::opposite)));
        self.way_back_from(self.maze.neighbour(last, dir)).map(turned).collect()
    }

    fn way_back_from(&self, cell: Cell) -> impl Iterator<Item = (Cell, Option<Dir>)> + '_ {
        let mut cost = self.cost_of(cell);
        std::iter::successors(Some((cell, self.move_to(cell))), move |&(cell, dir)| {
            let before = self.maze.neighbour(cell, dir?.opposite());
            if self.jumps.is_some() {
                // A jump began at the cell whose mark fits. It passed over all the others.
                cost = cost - self.maze.moves().length(dir?);
                if self.marks.get(before) != Some(cost) {
                    return Some((before, dir));
                }
            }
            Some((before, self.move_to(before)))
        })
    }
}
