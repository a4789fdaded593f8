//! The way by which a queue search came to a cell.

use std::iter::successors;

use super::{QueueSearch, Wave};
use crate::maze::{Cell, Dir};
use crate::solver::EventKind;

/// A path from the start to a goal.
#[derive(Debug, Clone)]
pub(super) struct Solution {
    pub moves: Vec<Dir>,
    pub goal: Cell,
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

    /// The solution, once it has been reported.
    fn reported(&self) -> Option<&Solution> {
        self.solution.as_ref().filter(|_| matches!(self.last_step(), Some(EventKind::Solution | EventKind::Done)))
    }

    /// The cells from the head back to where its wave began, each with the move that entered it. Once there is a
    /// solution, they are its cells, from its goal.
    pub(in crate::solver) fn way_back(&self) -> Box<dyn Iterator<Item = (Cell, Option<Dir>)> + '_> {
        let Some(Solution { moves, goal }) = self.reported() else {
            return Box::new(self.head.into_iter().flat_map(|head| self.way_back_from(head)));
        };
        let mut moves = moves.iter().rev().copied();
        Box::new(successors(Some((*goal, moves.next())), move |&(cell, dir)| {
            Some((self.maze.neighbour(cell, dir?.opposite()), moves.next()))
        }))
    }

    /// The moves to the head, or those of the solution.
    pub(in crate::solver) fn path(&self) -> Vec<Dir> {
        match self.reported() {
            Some(solution) => solution.moves.clone(),
            None => self.head.map_or(Vec::new(), |head| self.path_to(head)),
        }
    }

    /// The path through the head, which is a goal or touches the other wave.
    pub(super) fn trace_solution(&self) -> Solution {
        let head = self.head.expect("a solution is reported after a visit");
        let Some(dir) = self.meeting() else { return Solution { moves: self.path_to(head), goal: head } };
        let neighbour = self.maze.neighbour(head, dir);
        let (last, across, first) =
            if self.wave_of(head) == Wave::Start { (head, dir, neighbour) } else { (neighbour, dir.opposite(), head) };
        let mut solution = Solution { moves: self.path_to(last), goal: first };
        solution.moves.push(across);
        for (cell, back) in self.way_back_from(first) {
            solution.moves.extend(back.map(Dir::opposite));
            solution.goal = cell;
        }
        solution
    }

    fn path_to(&self, cell: Cell) -> Vec<Dir> {
        let mut moves = Vec::from_iter(self.way_back_from(cell).map_while(|(_, dir)| dir));
        moves.reverse();
        moves
    }

    fn way_back_from(&self, cell: Cell) -> impl Iterator<Item = (Cell, Option<Dir>)> + '_ {
        let mut cost = self.cost_of(cell);
        successors(Some((cell, self.move_to(cell))), move |&(cell, dir)| {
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
