//! The maze with its edits, its file and what is known of it.

use std::sync::Arc;

use super::facts::Facts;
use super::file::MazeFile;
use crate::format::recovery::{Autosave, Base, Edits, Recovery};
use crate::maze::{Edit, History, Maze, Pos, Refusal};
use crate::tui::context::Context;

pub struct OpenMaze {
    /// Only [`change`](Self::change) writes to this.
    maze: Arc<Maze>,
    history: History,
    pub file: MazeFile,
    pub facts: Facts,
    /// Edits that an earlier run left behind, while the user is asked about them.
    pub offered: Option<Recovery>,
    /// The maze that recovered edits were made to, if it is not the one that was opened. It holds until the next save.
    pub other_base: Option<Base>,
    autosave: Autosave,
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
    pub fn new(file: MazeFile, context: &Context) -> OpenMaze {
        let maze = file.saved.clone();
        let facts = Facts::new(&maze, context.settings.budget, &context.waker);
        OpenMaze {
            maze,
            history: History::default(),
            file,
            facts,
            offered: None,
            other_base: None,
            autosave: context.autosave.clone(),
        }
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
            let cell =
                if let Some(&[.., Edit::Tile(pos, _) | Edit::Terrain(pos, _)]) = edits { Some(pos) } else { None };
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
            self.update_recovery_file();
        }
        changed
    }

    /// The maze as it was last read or saved.
    pub fn base(&self) -> Base {
        Base::of(&self.file.saved, self.file.source.as_ref())
    }

    pub fn update_recovery_file(&mut self) {
        let file = &mut self.file;
        if file.is_dirty {
            let (other, saved, source) = (self.other_base.clone(), file.saved.clone(), file.source.clone());
            let base = Box::new(move || other.clone().unwrap_or_else(|| Base::of(&saved, source.as_ref())));
            self.autosave.keep(Edits { maze: Arc::downgrade(&self.maze), origin: file.origin(), base });
        } else if std::mem::take(&mut file.is_recovered) {
            // What comes next may be an edit of this maze, or a redo of the edits to the other.
            self.other_base = self.other_base.take().map(|_| Base::default());
            // One undo must not delete the work of an earlier run, with no question asked.
            self.autosave.release();
        } else {
            self.autosave.discard();
        }
    }

    /// Takes over the file of `recovery`, and gives its maze, for the editor to put in place.
    pub fn adopt(&mut self, recovery: Recovery) -> Maze {
        self.autosave.adopt(recovery.file);
        self.file.is_recovered = true;
        self.other_base = Some(recovery.base).filter(|base| !base.is(&self.base()));
        recovery.maze
    }

    /// Records that the maze is now in its file.
    pub fn mark_saved(&mut self) {
        let file = &mut self.file;
        (file.saved, self.other_base) = (self.maze.clone(), None);
        (file.is_dirty, file.is_recovered) = (false, false);
        self.autosave.discard();
        // Once the screen says that it is saved, no older edits may be left to be offered.
        self.autosave.flush();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_that_does_nothing_does_not_copy_the_maze() {
        let maze = Arc::new(Maze::room(3, 3).unwrap());
        let context = Context::new(Default::default(), Arc::new(|| {}), std::time::Instant::now());
        let mut open = OpenMaze::new(MazeFile::unsaved("room", maze.clone()), &context);
        let wall_on_start = Edit::Tile(maze.pos(maze.start()), crate::maze::Tile::Wall);
        for change in [Change::Undo, Change::Redo, Change::Edits(vec![wall_on_start])] {
            assert!(!open.change(change).is_changed);
            assert!(Arc::ptr_eq(open.maze(), &maze));
        }
    }
}
