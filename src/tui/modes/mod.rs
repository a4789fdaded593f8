//! The modes of the maze screen, and the keys that lead from one to another.

mod behaviour;
mod cursor;
mod edit;
mod inspect;
mod making;
mod mistake;
mod quiz;
mod search;
mod select;
mod selection;
mod solution_list;
mod solver_keys;
mod statistics;
mod time_keys;
mod timeline_mouse;
mod view_keys;
mod watch;

use crossterm::event::{MouseButton, MouseEvent};
use ratatui::layout::Position;

use self::behaviour::ModeBehaviour;
use self::cursor::Cursor;
use self::edit::Editor;
use self::inspect::Inspect;
use self::quiz::QuizMode;
pub use self::search::latest_event;
use self::select::Select;
use self::selection::Selection;
pub use self::solution_list::go_back_to;
pub use self::time_keys::{advance, go_to_solution};
use self::watch::Watch;
use super::context::Context;
use super::effect::{Effect, Response};
use super::keys::{Action, SolverAction, ViewAction};
use super::session::{Changed, Click, Session};
use super::theme::Tone;
use crate::maze::{Maze, Pos};
use crate::text::tr;

pub enum Mode {
    Watch(Watch),
    Inspect(Inspect),
    Select(Select),
    Edit(Editor),
    Quiz(Box<QuizMode>),
}

impl Default for Mode {
    fn default() -> Mode {
        Mode::Watch(Watch::default())
    }
}

impl Mode {
    pub fn get(&self) -> &dyn ModeBehaviour {
        match self {
            Mode::Watch(mode) => mode,
            Mode::Inspect(mode) => mode,
            Mode::Select(mode) => mode,
            Mode::Edit(mode) => mode,
            Mode::Quiz(mode) => &**mode,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn ModeBehaviour {
        match self {
            Mode::Watch(mode) => mode,
            Mode::Inspect(mode) => mode,
            Mode::Select(mode) => mode,
            Mode::Edit(mode) => mode,
            Mode::Quiz(mode) => &mut **mode,
        }
    }

    /// Ends this mode, and begins the `next`.
    pub fn switch_to(&mut self, next: Mode, session: &mut Session) {
        self.get_mut().leave(session);
        *self = next;
    }

    /// Begins the quiz that is wanted, once the search is at rest.
    pub fn start_wanted_quiz(&mut self, session: &mut Session, context: &mut Context) {
        while session.wants_quiz && session.player.is_settled() {
            session.wants_quiz = false;
            match QuizMode::begin(session, context) {
                Ok(Some(quiz)) => self.switch_to(Mode::Quiz(Box::new(quiz)), session),
                Ok(None) => session.wants_quiz = true,
                Err(why) => context.say(Tone::Bad, why),
            }
            advance(session, context);
        }
    }

    /// Applies the keys that change the mode and the keys that modes share. The mode itself gets all the others.
    pub fn update(&mut self, action: Action, session: &mut Session, context: &mut Context) -> Response {
        if let Some(response) = making::update(action, session, context) {
            return response;
        }
        match (action, &*self) {
            (Action::Escape, _) if session.cancel_work() => context.say(Tone::Info, tr!("notice-cancelled")),
            (Action::Escape, _) if self.get().takes_escape() => return self.get_mut().update(action, session, context),
            (Action::Escape, _) | (Action::ToggleInspecting, Mode::Inspect(_)) => {
                self.switch_to(Mode::default(), session);
            }
            (Action::StartQuiz, _) => {
                session.player.halt();
                return Ok(Effect::Quiz);
            }
            (Action::Parting, _) => {
                mistake::go_to_parting(session, context)?;
                self.drop_selection();
            }
            (Action::ToggleInspecting, _) => *self = Mode::Inspect(Inspect(Cursor(self.cell_meant(session)))),
            (Action::StartEditing, _) => self.start_editing(session),
            (Action::Switch, _) if session.is_side_by_side() => solver_keys::switch_side(session)?,
            (Action::Switch, _) | (Action::Move(_), Mode::Watch(_)) => {
                let next = Selection::in_next_pane(self.get().focus(session).selection, session);
                self.select(next, session);
            }
            (Action::ToggleTree, _) => {
                self.drop_focus();
                view_keys::toggle_tree(session, context)?;
            }
            (Action::UseMoves(moves), _) if moves == session.open.maze().moves() => {}
            (Action::UseMoves(_), Mode::Edit(_)) => return self.get_mut().update(action, session, context),
            (Action::UseMoves(_), _) => {
                self.start_editing(session);
                self.update(action, session, context)?;
                self.get_mut().leave(session);
                *self = Mode::default();
            }
            (Action::Statistics, _) => return statistics::show(session, context),
            (Action::ListSolutions, _) => {
                session.player.halt();
                return solution_list::show(session);
            }
            (Action::Time(action), _) => {
                let effect = time_keys::update(action, self.cell_meant(session), session, context)?;
                if action.moves_the_search() {
                    self.drop_selection();
                }
                return Ok(effect);
            }
            (Action::Solver(action), _) => {
                let effect = solver_keys::update(action, session, context)?;
                if action != SolverAction::About {
                    self.drop_focus();
                }
                return Ok(effect);
            }
            (Action::View(action), _) => {
                if action == ViewAction::Panes {
                    self.drop_focus();
                }
                return Ok(view_keys::update(action, self.get_mut(), session, context));
            }
            _ => return self.get_mut().update(action, session, context),
        }
        Ok(Effect::None)
    }

    pub fn mouse(&mut self, mouse: MouseEvent, session: &mut Session, context: &mut Context) -> Response {
        if let Mode::Quiz(quiz) = self {
            if let Some(Click::Cell(pos, _)) = session.view.mouse(session.open.maze(), mouse) {
                quiz.click(pos, session, context);
            }
            return Ok(Effect::None);
        }
        if timeline_mouse::update(mouse, session, context.now) {
            self.drop_selection();
            return Ok(Effect::None);
        }
        if let Some(response) = self.get_mut().mouse(mouse, session, context) {
            return response;
        }
        let click = session.view.mouse(session.open.maze(), mouse);
        if let (Some(Click::Cell(pos, MouseButton::Right)), Mode::Edit(editor)) = (&click, &mut *self) {
            editor.fill(*pos, session);
        }
        match (click, &*self) {
            (None, _) | (_, Mode::Edit(_)) => {}
            (Some(Click::Elsewhere(_)), _) if session.player.making().is_some() => {}
            (Some(Click::Elsewhere(at)), _) => self.select_row_at(at, session),
            (Some(Click::Cell(pos, button)), _) if button == MouseButton::Right || self.is_inspecting(pos) => {
                time_keys::toggle_breakpoint(pos, session, context)?;
            }
            (Some(Click::Cell(pos, _)), Mode::Inspect(_)) => *self = Mode::Inspect(Inspect(Cursor(pos))),
            (Some(Click::Cell(pos, _)), _) => *self = Mode::Watch(Watch { clicked: Some(pos) }),
        }
        Ok(Effect::None)
    }

    pub fn start_editing(&mut self, session: &mut Session) {
        session.wants_quiz = false;
        if session.player.making().is_some() {
            session.restart(&session.player.configs());
        }
        *self = Mode::Edit(Editor::new(session));
    }

    /// Puts `maze` in place of the open one, as an edit that can be undone.
    pub fn replace_maze(&mut self, maze: Box<Maze>, session: &mut Session) {
        if !matches!(self, Mode::Edit(_)) {
            self.start_editing(session);
            self.put_cursor(maze.pos(maze.start()));
        }
        if let Mode::Edit(editor) = self {
            editor.replace(maze, session);
        }
    }

    /// Takes note of what came of a change of the maze.
    pub fn take_in(&mut self, changed: Changed, session: &mut Session, context: &mut Context) {
        match self {
            Mode::Edit(editor) => editor.take_in(changed, session.open.maze(), context),
            _ => session.follow_edits(),
        }
    }

    pub fn put_cursor(&mut self, pos: Pos) {
        if let Some(cursor) = self.get_mut().cursor() {
            cursor.0 = pos;
        }
    }

    /// A selected row means nothing once the search has moved.
    pub fn drop_selection(&mut self) {
        if let Mode::Select(_) = self {
            *self = Mode::default();
        }
    }

    /// Gives the arrow keys back to the search. An inspected cell still shows.
    fn drop_focus(&mut self) {
        self.drop_selection();
        if let Mode::Inspect(Inspect(Cursor(cursor))) = *self {
            *self = Mode::Watch(Watch { clicked: Some(cursor) });
        }
    }

    fn is_inspecting(&self, pos: Pos) -> bool {
        matches!(*self, Mode::Watch(Watch { clicked: Some(cursor) }) | Mode::Inspect(Inspect(Cursor(cursor))) if cursor == pos)
    }

    /// The cell that a key acts on: the cursor's, or else the head of the search, or else the start.
    fn cell_meant(&self, session: &Session) -> Pos {
        self.get().focus(session).cursor.unwrap_or_else(|| search::head(session.player.lead()))
    }

    fn select_row_at(&mut self, at: Position, session: &mut Session) {
        if let Some(selection) = Selection::at(at, self.get().focus(session).selection, session) {
            self.select(Some(selection), session);
        }
    }

    fn select(&mut self, selection: Option<Selection>, session: &mut Session) {
        session.player.halt();
        session.view.is_panned = false;
        *self = selection.map_or_else(Mode::default, |selection| Mode::Select(Select(selection)));
    }
}
