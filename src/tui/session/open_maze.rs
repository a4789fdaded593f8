//! The maze with its edits, its file and what is known of it.

use std::sync::Arc;

use super::facts::Facts;
use super::file::MazeFile;
use crate::count::Budget;
use crate::maze::{Edit, History, Maze, Pos, Refusal};
use crate::tui::job::Waker;

pub struct OpenMaze {
    /// Only [`change`](Self::change) writes to this.
    maze: Arc<Maze>,
    history: History,
    pub file: MazeFile,
    pub facts: Facts,
}

pub enum Change {
    /// These edits, up to the first that is refused. They join the present stroke: what one undo takes back.
    Edits(Vec<Edit>),
    Undo,
    Redo,
}

/// What came of a [`Change`].
#[derive(Default)]
pub struct Changed {
    pub is_changed: bool,
    /// The last cell that an undo or a redo changed.
    pub cell: Option<Pos>,
    pub refusal: Option<Refusal>,
}

impl OpenMaze {
    pub fn new(file: MazeFile, budget: Option<Budget>, waker: &Waker) -> OpenMaze {
        let maze = file.saved.clone();
        OpenMaze { facts: Facts::new(&maze, budget, waker), maze, history: History::default(), file }
    }

    pub fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    pub fn is_in_stroke(&self) -> bool {
        self.history.in_stroke()
    }

    pub fn end_stroke(&mut self) {
        self.history.end_stroke();
    }

    /// Every change of the maze passes through here.
    ///
    /// Other threads share the maze, so to write to it is to copy it. Each arm first checks that it has work to do.
    pub fn change(&mut self, change: Change) -> Changed {
        let (maze, history, mut changed) = (&mut self.maze, &mut self.history, Changed::default());
        let reversed = |edits: Option<&[Edit]>| {
            let cell = if let Some(&[.., Edit::Tile(pos, _)]) = edits { Some(pos) } else { None };
            Changed { is_changed: true, cell, refusal: None }
        };
        match change {
            Change::Edits(edits) => {
                let result = edits.into_iter().try_for_each(|edit| {
                    maze.allows(&edit)?;
                    changed.is_changed = true;
                    history.apply(Arc::make_mut(maze), edit)
                });
                changed.refusal = result.err();
            }
            Change::Undo if history.can_undo() => changed = reversed(history.undo(Arc::make_mut(maze))),
            Change::Redo if history.can_redo() => changed = reversed(history.redo(Arc::make_mut(maze))),
            Change::Undo | Change::Redo => {}
        }
        if changed.is_changed {
            self.facts = self.facts.renewed(&self.maze);
            self.file.is_dirty = self.maze != self.file.saved;
        }
        changed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_that_does_nothing_does_not_copy_the_maze() {
        let (maze, waker): (_, Waker) = (Arc::new(Maze::room(3, 3).unwrap()), Arc::new(|| {}));
        let mut open = OpenMaze::new(MazeFile::unsaved("room", maze.clone()), None, &waker);
        let wall_on_start = Edit::Tile(maze.pos(maze.start()), crate::maze::Tile::Wall);
        for change in [Change::Undo, Change::Redo, Change::Edits(vec![wall_on_start])] {
            assert!(!open.change(change).is_changed);
            assert!(Arc::ptr_eq(open.maze(), &maze));
        }
    }
}
