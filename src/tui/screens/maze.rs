//! The main screen: one open maze, in some mode.

use std::sync::Arc;

use crossterm::event::MouseEvent;

use super::behaviour::ScreenBehaviour;
use super::course::Course;
use super::picture;
use crate::lesson::Lesson;
use crate::maze::Pos;
use crate::quiz::practice_maze;
use crate::text::tr;
use crate::timeline::{Step, Target};
use crate::tui::context::Context;
use crate::tui::dialogs::Generator;
use crate::tui::effect::{Destination, Effect, Request, Response};
use crate::tui::keys::{
    Action, Direction, EditAction, FileAction, Hint, Keymap, LESSON_HELP, StepKind, TimeAction, key,
};
use crate::tui::modes::{self, Mode};
use crate::tui::painter::Painter;
use crate::tui::session::{MazeFile, Session};
use crate::tui::settings::StartOptions;
use crate::tui::theme::Tone;
use crate::tui::{memory, recovery, saving};

pub struct MazeScreen {
    pub session: Session,
    pub mode: Mode,
    /// The lesson whose page this is.
    course: Option<Course>,
}

impl MazeScreen {
    pub fn new(session: Session) -> MazeScreen {
        MazeScreen { session, mode: Mode::default(), course: None }
    }

    pub fn for_lesson(lesson: Lesson, context: &Context) -> MazeScreen {
        let course = Course::new(lesson);
        MazeScreen { session: course.session(context), mode: Mode::default(), course: Some(course) }
    }

    /// Begins a quiz on a new maze, which exercises the commonest error of the quiz that has just ended.
    pub fn practise(&mut self, context: &mut Context) {
        let Mode::Quiz(mode) = &self.mode else { return };
        let (solver, slip) = (mode.quiz.solver(), mode.quiz.score().commonest().map(|(slip, _)| slip));
        let maze = practice_maze(solver, slip, context.random.u64(..));
        let file = MazeFile::unsaved(&tr!("quiz-practice-title"), Arc::new(maze));
        context.autosave.discard();
        let start = StartOptions { quiz: true, ..StartOptions::default() };
        (self.session, self.mode) = (Session::new(file, &[solver.config()], start, context), Mode::default());
    }

    /// Turns the lesson's page. The user has been asked about any edits.
    pub fn show_page(&mut self, direction: Direction, context: &Context) {
        let Some(course) = &mut self.course else { return };
        context.autosave.discard();
        (self.session, self.mode) = (course.turn(direction, context), Mode::default());
    }

    /// Outside a lesson, the keys that turn pages step, so that a presenter's clicker works there too.
    fn turn_page(&mut self, direction: Direction, context: &mut Context) -> Response {
        let MazeScreen { session, mode, course } = self;
        match course {
            Some(course) if course.has_page(direction) => return Ok(Effect::AskThenGo(Destination::Page(direction))),
            Some(course) => context.say(Tone::Info, course.at_end(direction)),
            None if mode.get().keymap().has_search() => {
                return mode.update(Action::Time(TimeAction::Step(StepKind::Event, direction)), session, context);
            }
            None => {}
        }
        Ok(Effect::None)
    }

    pub fn request(&mut self, request: Request, context: &mut Context) -> Response {
        let MazeScreen { session, mode, .. } = self;
        match request {
            Request::GoToStep(step) => {
                session.player.seek(Target::Step(Step::Absolute(step)), context.now);
                mode.drop_selection();
            }
            Request::GoToSolution(number) => {
                modes::go_to_solution(number, session, context)?;
                mode.drop_selection();
            }
            Request::GoBackTo(number) => {
                modes::go_back_to(number, &mut session.player, context.now);
                mode.drop_selection();
            }
            Request::StartEditing => mode.start_editing(session),
            Request::Replace(maze, note) => {
                mode.replace_maze(Box::new(maze.with_moves(session.open.maze().moves())), session);
                context.say(Tone::Info, note);
            }
            Request::Save(step, then) => return Ok(saving::save(&mut session.open, step, then, context)),
            Request::Recovery(answer) => return recovery::answer(answer, session, mode, context),
        }
        Ok(Effect::None)
    }

    fn file_key(&mut self, action: FileAction, context: &mut Context) -> Response {
        let open = &self.session.open;
        Ok(match action {
            FileAction::Save | FileAction::SaveAs if matches!(&self.mode, Mode::Edit(it) if it.has_unlaid_shape()) => {
                let [lay, cancel] = [Action::Edit(EditAction::Lay), Action::Escape].map(key);
                return Err(tr!("edit-shape-not-laid", lay = lay, cancel = cancel));
            }
            FileAction::Save => saving::save_changes(open, context),
            FileAction::SaveAs => saving::ask_for_name(&open.file, tr!("screen-save-as-native"), Destination::Stay),
            FileAction::Picture => picture::ask_for_name(&self.session),
            FileAction::ReadAgain if open.file.document().is_none() => return Err(tr!("file-was-not-read")),
            FileAction::ReadAgain => {
                memory::ask_for(open.maze().slots(), open.maze())?;
                Effect::AskThenGo(Destination::Reading)
            }
            FileAction::Menu if let Some(course) = &self.course => {
                Effect::AskThenGo(Destination::Lessons(course.row_in_menu()))
            }
            FileAction::Menu => Effect::AskThenGo(Destination::Menu),
            FileAction::Generate if self.is_editing() => Effect::show(Generator::for_editor(open.maze(), context)),
            FileAction::Generate => Effect::AskThenGo(Destination::Generator),
        })
    }

    fn is_editing(&self) -> bool {
        matches!(self.mode, Mode::Edit(_))
    }
}

impl ScreenBehaviour for MazeScreen {
    fn keymap(&self) -> Keymap {
        match self.mode.get().keymap() {
            Keymap::Watch if self.session.player.making().is_some() => Keymap::Making,
            keymap => keymap,
        }
    }

    fn hints(&self) -> Vec<Hint> {
        let hints = self.mode.get().hints(&self.session);
        match &self.course {
            Some(course) => course.hints(self.keymap(), hints),
            None => hints,
        }
    }

    fn help_rows(&self) -> &'static [Hint] {
        if self.course.is_some() { LESSON_HELP } else { &[] }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Response {
        (self.session.view.drag, self.session.held_column) = (None, None);
        match action {
            Action::File(action) => self.file_key(action, context),
            Action::Page(direction) => self.turn_page(direction, context),
            Action::Accept if self.course.is_some() => self.turn_page(Direction::Forward, context),
            Action::Choose(choice) if let Some(course) = &mut self.course => {
                course.choose(choice);
                Ok(Effect::None)
            }
            _ => self.mode.update(action, &mut self.session, context),
        }
    }

    fn mouse(&mut self, mouse: MouseEvent, context: &mut Context) -> Response {
        self.mode.mouse(mouse, &mut self.session, context)
    }

    fn put_cursor(&mut self, pos: Pos) {
        self.mode.put_cursor(pos);
        self.session.view.is_panned = false;
    }

    fn refresh(&mut self, context: &mut Context) {
        let session = &mut self.session;
        if let Some(changed) = session.open.poll(context.now) {
            self.mode.take_in(changed, session, context);
        }
        if session.view.shows_heat {
            session.open.facts.want_heat();
        }
        modes::advance(session, context);
        self.mode.start_wanted_quiz(session, context);
        session.view.hides_next = matches!(self.mode, Mode::Quiz(_));
        if let Some(course) = &mut self.course {
            course.arrange(session, context.area);
        }
        for (overlay, timeline) in session.overlays.iter_mut().zip(session.player.runs.all_mut()) {
            overlay.update(timeline, context.now, &context.waker);
        }
        self.mode.get().arrange(session, context);
    }

    fn draw(&self, painter: &mut Painter, context: &Context) {
        // A dot is too small for lines that meet.
        painter.theme.thin_walls &= !self.session.view.zoom().has_dots();
        self.mode.get().draw(painter, &self.session, context);
        if let Some(course) = &self.course {
            course.draw(painter, &self.session, self.keymap(), context.area);
        }
    }
}
