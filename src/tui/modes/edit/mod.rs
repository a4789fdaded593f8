//! The editor.

mod brush;
mod draw;
mod keys;
mod mouse;
mod shape;

use crossterm::event::MouseEvent;

use self::brush::Paint;
use self::mouse::Drag;
use self::shape::Shape;
use super::behaviour::ModeBehaviour;
use super::cursor::Cursor;
use super::search::{self, Focus};
use crate::generate::Algorithm;
use crate::maze::{Edit, Maze, Pos, Terrain};
use crate::picture::Scene;
use crate::text::tr;
use crate::tui::context::Context;
use crate::tui::effect::{Effect, Response};
use crate::tui::keys::{Action, Hint, Keymap, ShapeKind};
use crate::tui::layout::{Needs, Panes};
use crate::tui::narrate::SearchPosition;
use crate::tui::painter::Painter;
use crate::tui::session::{CameraTarget, Change, Changed, Figures, Session, Stroke};
use crate::tui::theme::Tone;

pub struct Editor {
    cursor: Cursor,
    tool: Tool,
    /// The cost that the tools paint. With none, they draw walls.
    terrain: Option<Terrain>,
    /// Wall or floor, if the user has chosen what shapes are made of. A cost comes before it.
    chosen_paint: Option<Paint>,
    /// What they are made of until then.
    usual_paint: Paint,
    drag: Option<Drag>,
    /// The figures before the latest stroke.
    before: Figures,
    /// Where the cursor goes once the row or column that it asked for is there.
    new_line: Option<Pos>,
    /// The id of what to say if the latest change turns out to change nothing.
    if_unchanged: Option<&'static str>,
}

#[derive(Clone, Copy)]
enum Tool {
    None,
    /// Moving the cursor lays this.
    Pen(Paint),
    /// A shape, which reaches from this cell to the cursor. Between two drags of the mouse it has no cell.
    Shape(ShapeKind, Option<Pos>),
}

impl Editor {
    pub fn new(session: &mut Session) -> Editor {
        session.player.halt();
        session.view.is_panned = false;
        let (maze, file) = (session.open.maze(), &session.open.file);
        // On open floor, the first shape is often a border.
        let is_new = !file.is_dirty && file.source.is_none();
        let is_open_floor = is_new && file.recipe.is_some_and(|recipe| recipe.algorithm == Algorithm::Open);
        Editor {
            cursor: Cursor(if is_open_floor { Pos::default() } else { maze.pos(maze.start()) }),
            tool: Tool::None,
            terrain: None,
            chosen_paint: None,
            usual_paint: Paint::usual_in(maze),
            drag: None,
            before: Figures::default(),
            new_line: None,
            if_unchanged: None,
        }
    }

    pub fn replace(&mut self, maze: Box<Maze>, session: &mut Session) {
        (self.tool, self.chosen_paint, self.usual_paint) = (Tool::None, None, Paint::usual_in(&maze));
        stroke(Edit::Replace(maze), session);
    }

    /// Takes note of what came of a change.
    pub fn take_in(&mut self, changed: Changed, maze: &Maze, context: &mut Context) {
        let (new_line, if_unchanged) = (self.new_line.take(), self.if_unchanged.take());
        if changed.is_changed {
            let Pos { row, col } = new_line.or(changed.cell).unwrap_or(self.cursor.0);
            self.cursor.0 = Pos::new(row.min(maze.rows() - 1), col.min(maze.cols() - 1));
            self.before = changed.before.unwrap_or(std::mem::take(&mut self.before));
        }
        match (changed.refusal, if_unchanged) {
            (Some(refusal), _) => context.say(Tone::Bad, refusal),
            (None, Some(id)) if !changed.is_changed => context.say(Tone::Info, tr!(id)),
            _ => {}
        }
    }

    /// Fills the area round `pos`, as a stroke of its own.
    pub fn fill(&mut self, pos: Pos, session: &mut Session) {
        let paint = Paint::starting_at(session.open.maze(), pos, self.terrain);
        (self.cursor.0, self.tool, self.if_unchanged) = (pos, Tool::None, Some("edit-nothing-changed"));
        session.open.plan(usize::MAX, Stroke::Begin, move |maze| brush::fill(maze, pos, paint));
    }

    /// The shape that is being drawn.
    fn shape(&self) -> Option<Shape> {
        let Tool::Shape(kind, Some(from)) = self.tool else { return None };
        Some(Shape { kind, from, to: self.cursor.0 })
    }

    /// Whether a shape shows that is not yet in the maze.
    pub fn has_unlaid_shape(&self) -> bool {
        self.shape().is_some()
    }

    fn paint_of_shapes(&self, maze: &Maze) -> Paint {
        let unchosen = || self.shape().map_or(self.usual_paint, |shape| self.usual_paint.or_opposite(maze, shape));
        self.terrain.map(Paint::Terrain).or(self.chosen_paint).unwrap_or_else(unchosen)
    }

    /// Lays the shape that is being drawn, as a stroke of its own.
    fn lay_shape(&mut self, session: &mut Session) {
        if let Some(shape) = self.shape() {
            self.if_unchanged = Some("edit-nothing-changed");
            lay(shape, self.paint_of_shapes(session.open.maze()), Stroke::Begin, session);
        }
    }
}

fn lay(shape: Shape, paint: Paint, stroke: Stroke, session: &mut Session) {
    session.open.plan(shape.most_cells(), stroke, move |maze| brush::draw(maze, shape, paint));
}

/// Makes `edit` as a stroke of its own.
fn stroke(edit: Edit, session: &mut Session) {
    session.open.change(Change::Edits(vec![edit], Stroke::Begin));
}

impl ModeBehaviour for Editor {
    fn keymap(&self) -> Keymap {
        Keymap::Edit
    }

    fn hints(&self, _: &Session) -> Vec<Hint> {
        keys::hints(self.tool)
    }

    fn update(&mut self, action: Action, session: &mut Session, context: &mut Context) -> Response {
        let from = self.cursor.0;
        let effect = self.cursor.update(action, session, context);
        self.drag = None;
        match (action, self.tool) {
            (Action::Move(_), Tool::Pen(paint)) => {
                lay(Shape::line(from, self.cursor.0), paint, Stroke::Continue, session)
            }
            (Action::GoToCell, Tool::Pen(_)) | (Action::Escape, _) => self.tool = Tool::None,
            (Action::UseMoves(moves), _) => {
                self.tool = Tool::None;
                stroke(Edit::Moves(moves), session);
            }
            (Action::Edit(action), _) => self.press(action, session),
            _ => {}
        }
        Ok(effect)
    }

    fn takes_escape(&self) -> bool {
        matches!(self.tool, Tool::Shape(..))
    }

    fn focus(&self, _: &Session) -> Focus<'_> {
        self.cursor.focus()
    }

    fn cursor(&mut self) -> Option<&mut Cursor> {
        Some(&mut self.cursor)
    }

    fn mouse(&mut self, mouse: MouseEvent, session: &mut Session, context: &mut Context) -> Option<Response> {
        self.zoom_in_for(mouse, session, context).or_else(|| self.point(mouse, session)).map(|()| Ok(Effect::None))
    }

    fn leave(&mut self, session: &mut Session) {
        session.view.is_panned = false;
        session.follow_edits();
    }

    fn arrange(&self, session: &mut Session, context: &Context) {
        let Session { open, view, overlays, .. } = session;
        open.prepare_to_edit();
        open.facts.want_stats();
        let needs = Needs { grid: open.maze(), boards: 1, panes: Panes::None, message_rows: 3, has_timeline: false };
        let target = |_| if self.drag.is_some() { CameraTarget::None } else { CameraTarget::Cursor(self.cursor.0) };
        view.arrange(context.area, needs, open.maze().has_costs(), target);
        overlays[0].show_route(open.facts.route());
        if view.zoom().level() > 0 && open.facts.route().is_some() {
            overlays[0].summarise(open.snapshot().maze(), None, &context.waker);
        }
    }

    fn position<'a>(&self, session: &'a Session) -> SearchPosition<'a> {
        if session.open.is_unsearched() { SearchPosition::START } else { search::position(session) }
    }

    fn scene<'a>(&self, session: &'a Session, side: usize) -> Scene<'a> {
        let mut scene = session.with_overlay(Scene::still(session.open.maze()), side);
        (scene.trapped, scene.unreachable) = (None, session.open.facts.unreachable_cells());
        scene
    }

    fn draw(&self, painter: &mut Painter, session: &Session, context: &Context) {
        draw::draw(self, painter, session, context);
    }
}
