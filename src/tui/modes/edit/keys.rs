//! What the editor's own keys do.

use super::brush::{self, Paint};
use super::shape::Shape;
use super::{Editor, Tool, lay, stroke};
use crate::maze::{Axis, Edit, Ground, Pos, Tile};
use crate::tui::keys::hints::{CANCEL, COMMANDS, HELP, MOVE, QUIT};
use crate::tui::keys::{Action, Direction, EditAction, FileAction, Hint, ShapeKind};
use crate::tui::session::{Change, Session, Stroke};

const UNDO: Hint = (&[Action::Edit(EditAction::Undo)], "hint-undo");
const OTHER_PAINT: Hint = (&[Action::Edit(EditAction::Wall)], "hint-wall-or-floor");

/// A narrow footer loses the last of them first. The tools leave no room for the commands, which the help lists.
pub(super) fn hints(tool: Tool) -> Vec<Hint> {
    match tool {
        Tool::Shape(_, Some(_)) => {
            vec![MOVE, (&[Action::Edit(EditAction::Lay)], "hint-lay"), OTHER_PAINT, CANCEL, HELP]
        }
        Tool::Shape(_, None) => vec![OTHER_PAINT, UNDO, (&[Action::Escape], "hint-back"), COMMANDS, HELP],
        Tool::None | Tool::Pen(_) => vec![
            (&[Action::Edit(EditAction::Wall)], "hint-wall"),
            UNDO,
            (&[Action::File(FileAction::Save)], "hint-save"),
            (&[Action::Escape], "hint-watch"),
            (&[Action::Edit(EditAction::Shape(ShapeKind::Line))], "hint-line"),
            (&[Action::Edit(EditAction::Shape(ShapeKind::Frame))], "hint-rectangle"),
            (&[Action::Edit(EditAction::Fill)], "hint-fill"),
            (&[Action::Edit(EditAction::Start), Action::Edit(EditAction::Goal)], "hint-ends"),
            HELP,
            QUIT,
        ],
    }
}

impl Editor {
    pub(super) fn press(&mut self, action: EditAction, session: &mut Session) {
        let Tool::Shape(kind, from) = self.tool else { return self.press_with_no_shape(action, session) };
        match action {
            EditAction::Shape(other) if other != kind || from.is_none() => {
                self.tool = Tool::Shape(other, from.or(Some(self.cursor.0)));
            }
            EditAction::Shape(_) | EditAction::Lay => {
                self.lay_shape(session);
                self.tool = Tool::None;
            }
            EditAction::Wall => {
                self.chosen_paint = Some(self.paint_of_shapes(session.open.maze()).opposite());
                self.terrain = None;
            }
            EditAction::Terrain(terrain) => self.terrain = Some(terrain),
            // The latest thing that was done is to begin this shape.
            EditAction::Undo if from.is_some() => self.tool = Tool::None,
            EditAction::Undo | EditAction::Redo => {
                self.press_with_no_shape(action, session);
                self.tool = Tool::Shape(kind, None);
            }
            _ => self.press_with_no_shape(action, session),
        }
    }

    fn press_with_no_shape(&mut self, action: EditAction, session: &mut Session) {
        let (maze, pos) = (session.open.maze(), self.cursor.0);
        let had_pen = matches!(std::mem::replace(&mut self.tool, Tool::None), Tool::Pen(_));
        match action {
            EditAction::Wall => {
                self.terrain = None;
                stroke(Edit::Tile(pos, brush::toggled(maze, pos, Tile::Wall)), session);
            }
            EditAction::Terrain(terrain) => {
                self.terrain = Some(terrain);
                if had_pen {
                    self.tool = Tool::Pen(Paint::Terrain(terrain));
                }
                let edit =
                    (maze.ground(maze.cell(pos)) != Ground::Floor(terrain)).then_some(Edit::Terrain(pos, terrain));
                session.open.change(Change::Edits(Vec::from_iter(edit), Stroke::Begin));
            }
            EditAction::Goal => stroke(Edit::Tile(pos, brush::toggled(maze, pos, Tile::Goal)), session),
            EditAction::Start if maze.start() == maze.cell(pos) => {}
            EditAction::Start => stroke(Edit::Start(pos), session),
            EditAction::Pen if had_pen => {}
            EditAction::Pen => {
                // A digit has just painted this cell, so the pen must not take that away.
                let paint = self.terrain.map_or_else(|| Paint::starting_at(maze, pos, None), Paint::Terrain);
                self.tool = Tool::Pen(paint);
                lay(Shape::line(pos, pos), paint, Stroke::Begin, session);
            }
            EditAction::Shape(kind) => self.tool = Tool::Shape(kind, Some(pos)),
            EditAction::Lay => {}
            EditAction::Fill => self.fill(pos, session),
            EditAction::Insert(axis, direction) => {
                let at = axis.of(pos) + usize::from(direction == Direction::Forward);
                self.new_line = Some(if axis == Axis::Row { Pos::new(at, pos.col) } else { Pos::new(pos.row, at) });
                session.open.plan(usize::MAX, Stroke::Begin, move |maze| vec![brush::insert(maze, axis, at)]);
            }
            EditAction::Remove(axis) => stroke(Edit::Delete(axis, axis.of(pos)), session),
            EditAction::Clear => {
                session.open.plan(usize::MAX, Stroke::Begin, |maze| vec![Edit::Patch(maze.clearing())])
            }
            EditAction::Undo => {
                self.if_unchanged = Some("edit-nothing-to-undo");
                session.open.change(Change::Undo);
            }
            EditAction::Redo => {
                self.if_unchanged = Some("edit-nothing-to-redo");
                session.open.change(Change::Redo);
            }
        }
    }
}
