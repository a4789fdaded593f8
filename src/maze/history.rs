//! Undo and redo.

use super::{Edit, Maze, Refusal};

/// The edits made to one maze. They are grouped in *strokes*, such as one drag of the mouse, and undo takes back a
/// whole stroke.
#[derive(Debug, Default)]
pub struct History {
    /// Each stroke holds the edits that take it back, to be applied last first.
    done: Vec<Vec<Edit>>,
    undone: Vec<Vec<Edit>>,
    in_stroke: bool,
}

impl History {
    /// Applies `edit`, as part of the current stroke or as the first of a new one. If the start or a cost is put on a
    /// wall, the wall is removed.
    pub fn apply(&mut self, maze: &mut Maze, edit: Edit) -> Result<(), Refusal> {
        maze.allows(&edit)?;
        for preparation in maze.preparations(&edit) {
            self.apply(maze, preparation)?;
        }
        let inverse = maze.apply(edit);
        match self.done.last_mut().filter(|_| self.in_stroke) {
            Some(stroke) => stroke.push(inverse),
            None => self.done.push(vec![inverse]),
        }
        self.in_stroke = true;
        self.undone.clear();
        Ok(())
    }

    /// Whether the next edit would join a stroke that has begun.
    pub fn in_stroke(&self) -> bool {
        self.in_stroke
    }

    /// Makes the next edit begin a new stroke.
    pub fn end_stroke(&mut self) {
        self.in_stroke = false;
    }

    /// The edits that [`undo`](Self::undo) would make, if there is a stroke to undo.
    pub fn next_undo(&self) -> Option<&[Edit]> {
        self.done.last().map(Vec::as_slice)
    }

    /// The edits that [`redo`](Self::redo) would make, if there is a stroke to redo.
    pub fn next_redo(&self) -> Option<&[Edit]> {
        self.undone.last().map(Vec::as_slice)
    }

    /// Undoes the last stroke, if there is one, and returns the edits that would redo it.
    pub fn undo(&mut self, maze: &mut Maze) -> Option<&[Edit]> {
        self.end_stroke();
        reverse(maze, &mut self.done, &mut self.undone)
    }

    /// Redoes the last stroke that was undone, if there is one, and returns the edits that would undo it.
    pub fn redo(&mut self, maze: &mut Maze) -> Option<&[Edit]> {
        self.end_stroke();
        reverse(maze, &mut self.undone, &mut self.done)
    }
}

fn reverse<'a>(maze: &mut Maze, from: &mut Vec<Vec<Edit>>, to: &'a mut Vec<Vec<Edit>>) -> Option<&'a [Edit]> {
    to.push(from.pop()?.into_iter().rev().map(|edit| maze.apply(edit)).collect());
    to.last().map(Vec::as_slice)
}
