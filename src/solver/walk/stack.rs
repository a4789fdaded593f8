//! The stack of a depth-first search. Each frame is one call of the recursive function.

use crate::maze::{Cell, Cost, Maze};
use crate::memory::Table;
use crate::solver::undo::Tried;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Frame {
    pub cell: Cell,
    /// The mark that the path from the start gives to this cell.
    pub cost: Cost,
    pub tried: Tried,
}

/// The frames, and a way to find a cell among them in constant time.
#[derive(Debug, Clone)]
pub(super) struct Stack {
    frames: Vec<Frame>,
    /// The least depth of each cell that is on the stack. A pop does not clear it.
    depths: Table<u32>,
    /// Whether a cell may be on the stack twice. Only a mistake does that, so the others need not look.
    may_repeat: bool,
}

impl Stack {
    pub fn new(maze: &Maze, may_repeat: bool) -> Stack {
        Stack { frames: Vec::new(), depths: Table::new(maze.slots()), may_repeat }
    }

    /// From the start to the top.
    #[inline]
    pub fn frames(&self) -> &[Frame] {
        &self.frames
    }

    #[inline]
    pub fn top(&self) -> Option<Frame> {
        self.frames.last().copied()
    }

    #[inline]
    pub fn push(&mut self, frame: Frame) {
        if !self.may_repeat || self.depth_of(frame.cell).is_none() {
            self.depths[frame.cell.index()] = self.frames.len() as u32;
        }
        self.frames.push(frame);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Frame> {
        self.frames.pop()
    }

    pub fn clear(&mut self) {
        self.frames.clear();
    }

    /// Changes what the top frame has tried, if there is one.
    #[inline]
    pub fn set_tried(&mut self, tried: Tried) {
        if let Some(top) = self.frames.last_mut() {
            top.tried = tried;
        }
    }

    #[inline]
    pub fn depth_of(&self, cell: Cell) -> Option<usize> {
        let depth = self.depths[cell.index()] as usize;
        self.frames.get(depth).is_some_and(|frame| frame.cell == cell).then_some(depth)
    }
}
