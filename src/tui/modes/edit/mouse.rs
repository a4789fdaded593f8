//! What the left button of the mouse does in the editor.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::brush::Paint;
use super::shape::Shape;
use super::{Editor, Tool, lay};
use crate::maze::{Edit, Pos, Tile};
use crate::tui::context::Context;
use crate::tui::session::{Change, Session, Stroke};
use crate::tui::theme::Tone;

/// What the mouse does while its button is down.
#[derive(Clone, Copy)]
pub(super) enum Drag {
    Paint(Paint),
    /// Moves the free end of the shape.
    Shape,
    MoveStart,
    /// Moves the goal that is now here.
    MoveGoal(Pos),
}

impl Editor {
    /// Among dots a click cannot tell one cell from the next. So it changes nothing, and zooms in there. A shape can
    /// still be dragged, across more of the maze than would then show.
    pub(super) fn zoom_in_for(
        &mut self,
        mouse: MouseEvent,
        session: &mut Session,
        context: &mut Context,
    ) -> Option<()> {
        let is_click = mouse.kind.is_down() && !matches!(self.tool, Tool::Shape(..));
        let pos = session.view.cell_under(Position::new(mouse.column, mouse.row)).filter(|_| is_click)?;
        context.say(Tone::Info, session.view.leave_dots()?);
        (self.cursor.0, self.tool, session.view.is_panned) = (pos, Tool::None, false);
        Some(())
    }

    /// `None` leaves the event to the view.
    pub(super) fn point(&mut self, mouse: MouseEvent, session: &mut Session) -> Option<()> {
        let at = Position::new(mouse.column, mouse.row);
        let stroke = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.drag = Some(self.start_drag(session.view.cell_under(at)?, session));
                Stroke::Begin
            }
            MouseEventKind::Drag(_) | MouseEventKind::Up(_) => Stroke::Continue,
            _ => return None,
        };
        let shown = Some(session.view.viewports[0]).filter(|shown| !shown.area.is_empty())?;
        self.drag_to(shown.pos_near(at), self.drag?, stroke, session);
        if mouse.kind.is_up()
            && let (Some(Drag::Shape), Tool::Shape(kind, _)) = (self.drag.take(), self.tool)
        {
            self.lay_shape(session);
            self.tool = Tool::Shape(kind, None);
        }
        Some(())
    }

    fn start_drag(&mut self, pos: Pos, session: &mut Session) -> Drag {
        self.cursor.0 = pos;
        // The maze must not slide under the mouse, even after a click near the edge of the view.
        session.view.is_panned = true;
        if let Tool::Shape(kind, _) = self.tool {
            self.tool = Tool::Shape(kind, Some(pos));
            return Drag::Shape;
        }
        self.tool = Tool::None;
        let maze = session.open.maze();
        match maze.cell(pos) {
            cell if cell == maze.start() => Drag::MoveStart,
            cell if maze.is_goal(cell) => Drag::MoveGoal(pos),
            _ => Drag::Paint(Paint::starting_at(maze, pos, self.terrain)),
        }
    }

    fn drag_to(&mut self, to: Pos, drag: Drag, stroke: Stroke, session: &mut Session) {
        let (maze, from) = (session.open.maze(), std::mem::replace(&mut self.cursor.0, to));
        let edits = match drag {
            Drag::Shape => return,
            Drag::Paint(paint) => return lay(Shape::line(from, to), paint, stroke, session),
            _ if maze.tile(maze.cell(to)) != Tile::Floor || maze.cell(to) == maze.start() => Vec::new(),
            Drag::MoveStart => vec![Edit::Start(to)],
            Drag::MoveGoal(from) => {
                self.drag = Some(Drag::MoveGoal(to));
                vec![Edit::Tile(to, Tile::Goal), Edit::Tile(from, Tile::Floor)]
            }
        };
        session.open.change(Change::Edits(edits, stroke));
    }
}
