//! The editor.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::behaviour::ModeBehaviour;
use super::brush::{self, Paint};
use super::search::{self, Focus};
use crate::maze::{Axis, Edit, Maze, Pos, Terrain, Tile};
use crate::picture::Scene;
use crate::text::tr;
use crate::tui::context::Context;
use crate::tui::dialogs::Prompt;
use crate::tui::effect::{Effect, Response};
use crate::tui::keys::hints::{COMMANDS, GOAL, HELP, QUIT, START};
use crate::tui::keys::{Action, Direction, EditAction, FileAction, Hint, Keymap, key};
use crate::tui::layout::{Needs, Panes};
use crate::tui::narrate::{self, SearchPosition};
use crate::tui::overview::Summaries;
use crate::tui::painter::Painter;
use crate::tui::panes::message::Message;
use crate::tui::panes::top::TopLine;
use crate::tui::panes::{legend, maze, message, top};
use crate::tui::session::{CameraTarget, Change, Figures, Session};
use crate::tui::theme::Tone;
use crate::tui::viewport::moved;

pub struct Editor {
    cursor: Pos,
    /// While the pen is down: what moving the cursor lays.
    pen: Option<Paint>,
    /// The cost that the pen and the mouse paint. With none, they draw walls.
    terrain: Option<Terrain>,
    drag: Option<Drag>,
    /// The figures before the latest stroke.
    before: Figures,
    /// Whether the maze differs from the one that was being searched.
    has_changed: bool,
}

/// What the mouse does while its button is down.
#[derive(Clone, Copy)]
enum Drag {
    Paint(Paint),
    MoveStart,
    /// Moves the goal that is now here.
    MoveGoal(Pos),
}

impl Editor {
    pub fn new(session: &mut Session) -> Editor {
        session.player.halt();
        session.view.is_panned = false;
        let cursor = session.open.maze().pos(session.open.maze().start());
        Editor { cursor, pen: None, terrain: None, drag: None, before: Figures::default(), has_changed: false }
    }

    pub fn replace(&mut self, maze: Box<Maze>, session: &mut Session) -> Result<(), String> {
        self.stroke(Edit::Replace(maze), session)
    }

    /// Gives whether the maze changed.
    fn change(&mut self, change: Change, session: &mut Session) -> Result<bool, String> {
        let figures = (!session.open.is_in_stroke()).then(|| session.open.facts.figures());
        let changed = session.open.change(change);
        if changed.is_changed {
            let (maze, cursor) = (session.open.maze(), changed.cell.unwrap_or(self.cursor));
            self.cursor = Pos::new(cursor.row.min(maze.rows() - 1), cursor.col.min(maze.cols() - 1));
            self.has_changed = maze != session.player.lead().solver().maze();
            if let Some(figures) = figures {
                self.before = figures;
            }
        }
        changed.refusal.map_or(Ok(changed.is_changed), |refusal| Err(refusal.to_string()))
    }

    /// Makes `edits` as part of the present stroke.
    fn edit(&mut self, edits: Vec<Edit>, session: &mut Session) -> Result<(), String> {
        self.change(Change::Edits(edits), session).map(|_| ())
    }

    /// Makes `edit` as a stroke of its own.
    fn stroke(&mut self, edit: Edit, session: &mut Session) -> Result<(), String> {
        session.open.end_stroke();
        let result = self.edit(vec![edit], session);
        session.open.end_stroke();
        result
    }

    /// Moves the cursor. With `paint`, it lays that on the way.
    fn move_to(&mut self, to: Pos, paint: Option<Paint>, session: &mut Session) -> Result<(), String> {
        let from = std::mem::replace(&mut self.cursor, to);
        paint.map_or(Ok(()), |paint| self.edit(brush::paint(session.open.maze(), from, to, paint), session))
    }

    fn apply(&mut self, action: EditAction, session: &mut Session, context: &mut Context) -> Result<(), String> {
        session.open.end_stroke();
        let (maze, pos, pen) = (session.open.maze(), self.cursor, self.pen.take());
        match action {
            EditAction::Wall => {
                self.terrain = None;
                self.stroke(Edit::Tile(pos, brush::toggled(maze, pos, Tile::Wall)), session)?;
            }
            EditAction::Terrain(terrain) => {
                (self.terrain, self.pen) = (Some(terrain), pen.map(|_| Paint::Terrain(terrain)));
                if !maze.is_open(maze.cell(pos)) || maze.terrain(maze.cell(pos)) != terrain {
                    self.stroke(Edit::Terrain(pos, terrain), session)?;
                }
            }
            EditAction::Goal => self.stroke(Edit::Tile(pos, brush::toggled(maze, pos, Tile::Goal)), session)?,
            EditAction::Start if maze.start() == maze.cell(pos) => {}
            EditAction::Start => self.stroke(Edit::Start(pos), session)?,
            EditAction::Pen => {
                // A digit has just painted this cell, so the pen must not take that away.
                self.pen = pen
                    .is_none()
                    .then(|| self.terrain.map_or_else(|| Paint::starting_at(maze, pos, None), Paint::Terrain));
                self.move_to(pos, self.pen, session)?;
            }
            EditAction::Insert(axis, direction) => {
                let at = axis.of(pos) + usize::from(direction == Direction::Forward);
                self.stroke(brush::insert(maze, axis, at), session)?;
                self.cursor = if axis == Axis::Row { Pos::new(at, pos.col) } else { Pos::new(pos.row, at) };
            }
            EditAction::Remove(axis) => self.stroke(Edit::Delete(axis, axis.of(pos)), session)?,
            EditAction::Clear => self.replace(Box::new(maze.cleared()), session)?,
            EditAction::Undo => {
                if !self.change(Change::Undo, session)? {
                    context.say(Tone::Info, tr!("edit-nothing-to-undo"));
                }
            }
            EditAction::Redo => {
                if !self.change(Change::Redo, session)? {
                    context.say(Tone::Info, tr!("edit-nothing-to-redo"));
                }
            }
        }
        Ok(())
    }

    fn start_drag(&mut self, pos: Pos, session: &mut Session) -> Drag {
        (self.cursor, self.pen) = (pos, None);
        // The maze must not slide under the mouse, even after a click near the edge of the view.
        session.view.is_panned = true;
        session.open.end_stroke();
        let maze = session.open.maze();
        match maze.cell(pos) {
            cell if cell == maze.start() => Drag::MoveStart,
            cell if maze.is_goal(cell) => Drag::MoveGoal(pos),
            _ => Drag::Paint(Paint::starting_at(maze, pos, self.terrain)),
        }
    }

    fn drag_to(&mut self, to: Pos, drag: Drag, session: &mut Session) -> Result<(), String> {
        let (maze, cell) = (session.open.maze(), session.open.maze().cell(to));
        let edits = match drag {
            Drag::Paint(paint) => return self.move_to(to, Some(paint), session),
            _ if maze.tile(cell) != Tile::Floor || cell == maze.start() => Vec::new(),
            Drag::MoveStart => vec![Edit::Start(to)],
            Drag::MoveGoal(from) => {
                self.drag = Some(Drag::MoveGoal(to));
                vec![Edit::Tile(to, Tile::Goal), Edit::Tile(from, Tile::Floor)]
            }
        };
        self.cursor = to;
        self.edit(edits, session)
    }

    fn end_drag(&mut self, session: &mut Session) {
        if self.drag.take().is_some() {
            session.open.end_stroke();
        }
    }

    fn message(&self, session: &Session, context: &Context) -> Message {
        let (facts, mut note) = (&session.open.facts, session.open.file.note.clone().map(|note| (Tone::Dim, note)));
        let room = usize::from(session.view.layout.message.width.saturating_sub(24) / 2).clamp(15, 27);
        let arrow = if context.settings.theme.ascii { "->" } else { "→" };
        let mut urgent = Vec::from_iter(context.notice.clone());
        urgent.extend(narrate::progress_of_facts(facts, false, session.view.shows_heat));
        urgent
            .extend(self.pen.map(|_| (Tone::Info, tr!("edit-pen-is-down", key = key(Action::Edit(EditAction::Pen))))));
        let (pen, wall) = (key(Action::Edit(EditAction::Pen)), key(Action::Edit(EditAction::Wall)));
        let painting = |terrain: Terrain| tr!("edit-paints-cost", cost = terrain.cost(), pen = pen, wall = wall);
        urgent.extend(self.terrain.filter(|_| self.pen.is_none()).map(|terrain| (Tone::Info, painting(terrain))));
        urgent.extend(narrate::no_solution(facts));
        urgent.extend(note.take_if(|_| !context.has_had_key));
        let headline = Some((Tone::Plain, narrate::comparison(&self.before, facts, arrow, room)));
        Message { headline, urgent, minor: Vec::from_iter(note) }
    }
}

impl ModeBehaviour for Editor {
    fn keymap(&self) -> Keymap {
        Keymap::Edit
    }

    fn hints(&self, _: &Session) -> Vec<Hint> {
        vec![
            (&[Action::Edit(EditAction::Wall)], "hint-wall"),
            START,
            GOAL,
            (&[Action::Edit(EditAction::Undo)], "hint-undo"),
            (&[Action::File(FileAction::Save)], "hint-save"),
            (&[Action::Escape], "hint-watch"),
            COMMANDS,
            HELP,
            QUIT,
        ]
    }

    fn update(&mut self, action: Action, session: &mut Session, context: &mut Context) -> Response {
        self.end_drag(session);
        session.view.is_panned = false;
        match action {
            Action::Move(dir) => {
                let to = moved(session.open.maze(), self.cursor, dir, session.view.zoom().cells_per_dot());
                self.move_to(to, self.pen, session)?;
            }
            Action::GoToCell => {
                self.pen = None;
                return Ok(Effect::show(Prompt::for_cell(session.open.maze(), context.settings.coords)));
            }
            Action::UseMoves(moves) => self.stroke(Edit::Moves(moves), session)?,
            Action::Edit(action) => self.apply(action, session, context)?,
            _ => {}
        }
        Ok(Effect::None)
    }

    fn focus(&self, _: &Session) -> Focus<'_> {
        Focus { cursor: Some(self.cursor), is_followed: true, selection: None }
    }

    fn put_cursor(&mut self, pos: Pos) -> bool {
        self.cursor = pos;
        true
    }

    fn mouse(&mut self, mouse: MouseEvent, session: &mut Session, _: &mut Context) -> Option<Response> {
        let at = Position::new(mouse.column, mouse.row);
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.drag = Some(self.start_drag(session.view.cell_under(at)?, session));
            }
            MouseEventKind::Drag(_) | MouseEventKind::Up(_) => {}
            _ => return None,
        }
        let shown = Some(session.view.viewports[0]).filter(|shown| !shown.area.is_empty())?;
        let result = self.drag_to(shown.pos_near(at), self.drag?, session);
        if mouse.kind.is_up() {
            self.end_drag(session);
        }
        Some(result.map(|()| Effect::None))
    }

    fn leave(&mut self, session: &mut Session) {
        session.open.end_stroke();
        session.view.is_panned = false;
        if self.has_changed {
            session.restart(&session.player.configs());
        }
    }

    fn arrange(&self, session: &mut Session, context: &Context) {
        let Session { open, view, overlays, .. } = session;
        let needs = Needs { grid: open.maze(), boards: 1, panes: Panes::None, message_rows: 3, has_timeline: false };
        let target = if self.drag.is_some() { CameraTarget::None } else { CameraTarget::Cursor(self.cursor) };
        view.arrange(context.area, needs, open.maze().has_costs(), target);
        overlays[0].show_route(open.facts.route());
        if view.zoom().level() > 0 {
            overlays[0].summarise(open.maze(), None);
        }
    }

    fn position<'a>(&self, session: &'a Session) -> SearchPosition<'a> {
        if self.has_changed { SearchPosition::START } else { search::position(session) }
    }

    fn scene<'a>(&self, session: &'a Session, side: usize) -> Scene<'a> {
        session.with_overlay(Scene::still(session.open.maze()), side)
    }

    fn draw(&self, painter: &mut Painter, session: &Session, context: &Context) {
        let (open, layout, shown) = (&session.open, &session.view.layout, session.view.viewports[0]);
        let (state, position) = ((Tone::Lit, tr!("top-editing")), self.position(session));
        let (rows, cols, cell) = (open.maze().rows(), open.maze().cols(), painter.coords.show(self.cursor));
        let details =
            vec![tr!("top-size-and-cursor", rows = rows, cols = cols, cell = cell), tr!("top-cursor", cell = cell)];
        let details = &narrate::with_moves(details, open.maze().moves());
        top::draw(painter, layout.top, TopLine { file: &open.file, details, state, position });

        let summaries = session.summaries(0).map(|summaries| Summaries { stack: None, ..summaries });
        maze::draw(painter, shown, &self.scene(session, 0), summaries, layout.boards[0].has_rulers);
        maze::draw_cursor(painter, shown, self.cursor);
        let entries = match session.heat() {
            Some(_) => legend::for_heat(),
            None => legend::for_editor(open.maze(), open.facts.shut_in().is_some()),
        };
        legend::draw(painter, layout.legend, entries);
        message::draw(painter, layout.message, self.message(session, context));
    }
}
