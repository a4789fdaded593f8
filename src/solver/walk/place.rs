//! Putting a walk somewhere without stepping there.

use super::{Frame, Turn, Walk};
use crate::maze::Dir;
use crate::solver::{Event, EventKind, Method};

impl Walk {
    /// Puts a `backtrack` walk on the `solution` event of the solution `moves`, or on `done` for `None`,
    /// just as if it had stepped there.
    pub fn land(&mut self, solution: Option<&[Dir]>) {
        assert!(self.stack_is_whole_state(), "only backtrack can leap");
        let Some(moves) = solution else { return self.set_stack(Vec::new(), Some(self.finish())) };
        let turns = moves.iter().map(|&dir| Turn::default().past(self.config.order.rank(dir), false));
        let frames = self.maze.walk(moves).zip(turns.chain([Turn::default()]));
        let stack: Vec<Frame> = frames.map(|(cell, turn)| Frame { cell, turn }).collect();
        let event = Event::new(EventKind::Solution, stack[moves.len()].cell, moves.len() as u32, 0);
        self.set_stack(stack, Some(event));
    }

    pub(super) fn stack_is_whole_state(&self) -> bool {
        self.config.method == Method::Backtrack
    }

    fn set_stack(&mut self, stack: Vec<Frame>, latest: Option<Event>) {
        self.stack.iter().for_each(|frame| self.marks[frame.cell.index()] = 0);
        let unmarked = usize::from(latest.is_some_and(|event| event.kind == EventKind::Push));
        for (frame, mark) in stack[..stack.len() - unmarked].iter().zip(1..) {
            self.marks[frame.cell.index()] = mark;
        }
        if let Some(pruner) = &mut self.pruner {
            pruner.adopt(stack.iter().map(|frame| frame.cell));
        }
        (self.stack, self.latest) = (stack, latest);
    }

    pub(in crate::solver) fn snapshot(&self) -> Walk {
        let marks = if self.stack_is_whole_state() { Vec::new() } else { self.marks.clone() };
        Walk { maze: self.maze.clone(), stack: self.stack.clone(), marks, pruner: None, ..*self }
    }

    pub(in crate::solver) fn restore(&mut self, snapshot: &Walk) {
        if self.stack_is_whole_state() {
            return self.set_stack(snapshot.stack.clone(), snapshot.latest);
        }
        self.marks.copy_from_slice(&snapshot.marks);
        self.stack.clone_from(&snapshot.stack);
        self.latest = snapshot.latest;
    }

    pub(in crate::solver) fn snapshot_bytes(&self) -> usize {
        size_of_val(&self.stack[..]) + if self.stack_is_whole_state() { 0 } else { size_of_val(&self.marks[..]) }
    }
}
