//! The editor's keys, and its brush.

use super::moved;
use crate::maze::{Axis, Edit, Maze, Pos, Refusal, Tile};
use crate::tui::app::App;
use crate::tui::keys::{self, Action, Way};
use crate::tui::popup::{Popup, Prompt, Purpose};
use crate::tui::theme::Tone;

impl App {
    pub(super) fn act_in_editor(&mut self, action: Action) {
        let session = &mut self.session;
        let Some(editor) = &mut session.editor else { return };
        let (from, pen) = (editor.cursor, editor.pen);
        if editor.drag.take().is_some() {
            session.history.end_stroke();
        }
        session.view.is_panned = false;
        let result = match action {
            Action::Escape if self.cancel_work() => Ok(()),
            Action::Escape => return self.session.end_editing(),
            Action::Move(dir) => {
                let to = moved(&self.session.maze, from, dir, 1 << self.layout.zoom.level());
                self.put_cursor(to);
                pen.map_or(Ok(()), |wall| self.paint(from, to, wall))
            }
            Action::Edit(edit) => self.edit_at(from, edit),
            _ => Ok(()),
        };
        self.tell_refusal(result);
    }

    pub(super) fn tell_refusal(&mut self, result: Result<(), Refusal>) {
        if let Err(refusal) = result {
            self.say(Tone::Bad, refusal.to_string());
        }
    }

    fn put_cursor(&mut self, pos: Pos) {
        self.session.editor.iter_mut().for_each(|editor| editor.cursor = pos);
    }

    fn edit_at(&mut self, pos: Pos, action: keys::Edit) -> Result<(), Refusal> {
        let session = &mut self.session;
        let tile = session.maze.tile(session.maze.cell(pos));
        let toggled = |wanted| Edit::Tile(pos, if tile == wanted { Tile::Floor } else { wanted });
        let pen = session.editor.as_mut().and_then(|editor| editor.pen.take());
        match action {
            keys::Edit::Wall => session.stroke([toggled(Tile::Wall)]),
            keys::Edit::Goal => session.stroke([toggled(Tile::Goal)]),
            keys::Edit::Start if session.maze.start() == session.maze.cell(pos) => Ok(()),
            keys::Edit::Start => session.stroke([Edit::Start(pos)]),
            keys::Edit::Pen => {
                session.history.end_stroke();
                let pen = pen.is_none().then_some(tile != Tile::Wall);
                session.editor.iter_mut().for_each(|editor| editor.pen = pen);
                pen.map_or(Ok(()), |wall| self.paint(pos, pos, wall))
            }
            keys::Edit::Insert(axis, way) => {
                let at = axis.of(pos) + usize::from(way == Way::Forward);
                session.stroke([Edit::Insert(axis, at, new_line(&session.maze, axis, at))])?;
                self.put_cursor(if axis == Axis::Row { Pos::new(at, pos.col) } else { Pos::new(pos.row, at) });
                Ok(())
            }
            keys::Edit::Remove(axis) => session.stroke([Edit::Delete(axis, axis.of(pos))]),
            keys::Edit::Clear => session.stroke([Edit::Replace(Box::new(session.maze.cleared()))]),
            keys::Edit::Undo | keys::Edit::Redo => {
                let is_undo = action == keys::Edit::Undo;
                if !session.retrace(is_undo) {
                    self.say(
                        Tone::Info,
                        if is_undo { "There is nothing to undo." } else { "There is nothing to redo." },
                    );
                }
                Ok(())
            }
            keys::Edit::GoToCell => {
                self.ask_for_cell();
                Ok(())
            }
        }
    }

    /// Lays walls or floor along a line, as part of the present stroke. It passes over the ends.
    pub(super) fn paint(&mut self, from: Pos, to: Pos, wall: bool) -> Result<(), Refusal> {
        let (maze, (old, new)) =
            (&self.session.maze, if wall { (Tile::Floor, Tile::Wall) } else { (Tile::Wall, Tile::Floor) });
        let changes = |pos: &Pos| maze.tile(maze.cell(*pos)) == old && maze.cell(*pos) != maze.start();
        let edits: Vec<Edit> = line(from, to).filter(changes).map(|pos| Edit::Tile(pos, new)).collect();
        self.session.edit(edits)
    }

    pub(super) fn ask_for_cell(&mut self) {
        let hint = if self.settings.coords.xy { "A cell, as COL,ROW" } else { "A cell, as ROW,COL" };
        self.popup = Some(Popup::Prompt(Prompt::new(Purpose::GoToCell, hint, String::new())));
    }
}

/// Floor, except that a wall which runs across the place goes on through it.
fn new_line(maze: &Maze, axis: Axis, at: usize) -> Vec<Tile> {
    let last = axis.of(Pos::new(maze.rows() - 1, maze.cols() - 1));
    let sides = axis.line(maze, at.saturating_sub(1)).zip(axis.line(maze, at.min(last)));
    let is_wall = |pos| !maze.is_open(maze.cell(pos));
    sides.map(|(before, after)| if is_wall(before) && is_wall(after) { Tile::Wall } else { Tile::Floor }).collect()
}

/// The cells from one place to another, each beside the one before, so that a wall along them has
/// no gap and floor along them can be walked.
fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let toward = |from: usize, to: usize, by: usize| if from < to { from + by } else { from - by };
    (0..=rows + cols).map(move |moves| {
        let down = (2 * moves * rows + rows + cols) / (2 * (rows + cols)).max(1);
        Pos::new(toward(from.row, to.row, down), toward(from.col, to.col, moves - down))
    })
}
