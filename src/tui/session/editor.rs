//! The editor's state, and the one way in which the maze is changed.

use std::sync::Arc;

use super::{Figures, Focus, Session, Source};
use crate::maze::{Edit, Pos, Refusal};

pub struct Editor {
    pub cursor: Pos,
    /// While the pen is down: whether moving lays walls or floor.
    pub pen: Option<bool>,
    pub drag: Option<Drag>,
    /// The figures before the latest stroke.
    pub before: Figures,
    /// Whether the maze differs from the one that was being searched.
    pub has_changed: bool,
}

/// What the mouse is doing while its button is down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Drag {
    /// Laying walls, or floor.
    Paint(bool),
    Start,
    /// Carrying the goal that is now here.
    Goal(Pos),
}

impl Session {
    pub fn begin_editing(&mut self) {
        self.player.halt();
        (self.focus, self.inspected, self.view.is_panned) = (Focus::None, None, false);
        let cursor = self.maze.pos(self.maze.start());
        self.editor = Some(Editor { cursor, pen: None, drag: None, before: Figures::default(), has_changed: false });
    }

    pub fn end_editing(&mut self) {
        self.history.end_stroke();
        self.view.is_panned = false;
        if self.editor.take().is_some_and(|editor| editor.has_changed) {
            self.restart(self.player.configs().into_iter().map(Source::Solver).collect());
        }
    }

    /// Makes `edits` as part of the present stroke, up to the first that is refused.
    pub fn edit(&mut self, edits: impl IntoIterator<Item = Edit>) -> Result<(), Refusal> {
        let (is_new_stroke, mut made) = (!self.history.in_stroke(), 0);
        let result = edits.into_iter().try_for_each(|edit| {
            // Asking first spares a refused edit the copy of a maze that others still read.
            self.maze.allows(&edit)?;
            made += 1;
            self.history.apply(Arc::make_mut(&mut self.maze), edit)
        });
        if made > 0 {
            self.note_change(is_new_stroke);
        }
        result
    }

    /// Makes `edits` as a stroke of their own.
    pub fn stroke(&mut self, edits: impl IntoIterator<Item = Edit>) -> Result<(), Refusal> {
        self.history.end_stroke();
        let result = self.edit(edits);
        self.history.end_stroke();
        result
    }

    /// Undoes or redoes a stroke, and takes the cursor there. Gives whether there was one.
    pub fn retrace(&mut self, undo: bool) -> bool {
        let maze = Arc::make_mut(&mut self.maze);
        let Some(edits) = (if undo { self.history.undo(maze) } else { self.history.redo(maze) }) else { return false };
        if let (Some(editor), Some(&Edit::Tile(pos, _))) = (&mut self.editor, edits.last()) {
            editor.cursor = pos;
        }
        self.note_change(true);
        true
    }

    fn note_change(&mut self, is_new_stroke: bool) {
        let figures = self.facts.figures();
        self.facts = self.facts.renewed(&self.maze);
        self.overview = None;
        self.file.is_dirty = self.maze != self.file.saved;
        let Some(editor) = &mut self.editor else { return };
        if is_new_stroke {
            editor.before = figures;
        }
        editor.has_changed = self.maze != *self.player.lead().solver().maze();
        editor.cursor =
            Pos::new(editor.cursor.row.min(self.maze.rows() - 1), editor.cursor.col.min(self.maze.cols() - 1));
    }
}
