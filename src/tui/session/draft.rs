//! The maze with its history. Any thread can make a change to it.

use std::sync::Arc;

use super::facts::Figures;
use crate::maze::{Cell, Differences, Edit, History, Maze, Pos};

/// To change this many cells takes less time than to draw a frame.
pub const FEW_CELLS: usize = 1_000;

pub enum Change {
    /// These edits, up to the first that is refused.
    Edits(Vec<Edit>, Stroke),
    Undo,
    Redo,
}

/// A stroke is what one undo takes back.
#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    Begin,
    Continue,
}

/// What came of a [`Change`].
#[derive(Default)]
pub struct Changed {
    pub is_changed: bool,
    /// The last single cell that an undo or a redo changed.
    pub cell: Option<Pos>,
    /// Why it was not made, or not all of it.
    pub refusal: Option<String>,
    /// The figures before it, unless it only continued a stroke.
    pub before: Option<Figures>,
}

pub struct Draft {
    pub maze: Arc<Maze>,
    pub history: History,
    /// Since the maze was read or saved.
    pub unsaved: Differences,
    /// Since the search on it began.
    pub unsearched: Differences,
}

impl Draft {
    pub fn new(maze: Arc<Maze>) -> Draft {
        let differences = Differences::since(maze.clone());
        Draft { maze, history: History::default(), unsaved: differences.clone(), unsearched: differences }
    }

    /// A draft for another thread to change. It takes the history, and this one can still be drawn.
    pub fn lend(&mut self) -> Draft {
        let (unsaved, unsearched) = (self.unsaved.clone(), self.unsearched.clone());
        Draft { maze: self.maze.clone(), history: std::mem::take(&mut self.history), unsaved, unsearched }
    }

    /// The edits that `change` would make.
    pub fn edits<'a>(&'a self, change: &'a Change) -> &'a [Edit] {
        match change {
            Change::Edits(edits, _) => edits,
            Change::Undo => self.history.next_undo().unwrap_or_default(),
            Change::Redo => self.history.next_redo().unwrap_or_default(),
        }
    }

    /// Makes `change`, which is confined to `cells` if those are known. A maze that is shared is copied first.
    pub fn apply(&mut self, change: Change, cells: Option<&[Cell]>) -> Changed {
        let (maze, history) = (Arc::make_mut(&mut self.maze), &mut self.history);
        let mut changed = Changed { is_changed: true, ..Changed::default() };
        match change {
            Change::Edits(edits, _) => {
                let result = edits.into_iter().try_for_each(|edit| history.apply(maze, edit));
                changed.refusal = result.err().map(|refusal| refusal.to_string());
            }
            Change::Undo => changed.cell = history.undo(maze).and_then(|edits| place(edits.last()?, maze)),
            Change::Redo => changed.cell = history.redo(maze).and_then(|edits| place(edits.last()?, maze)),
        }
        self.unsaved.update(maze, cells);
        self.unsearched.update(maze, cells);
        changed
    }
}

/// The cell of an edit that has only one.
fn place(edit: &Edit, maze: &Maze) -> Option<Pos> {
    match edit {
        Edit::Tile(pos, _) | Edit::Terrain(pos, _) => Some(*pos),
        Edit::Patch(patch) if patch.size() == 1 => patch.cells().next().map(|(cell, _)| maze.pos(cell)),
        _ => None,
    }
}
