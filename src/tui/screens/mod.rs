//! The screens, and the ways from one to another.

mod away;
mod behaviour;
mod course;
mod maze;
mod menu;
mod picture;
mod preview;
mod reading;

use std::path::PathBuf;
use std::sync::Arc;

use self::away::Away;
use self::behaviour::ScreenBehaviour;
use self::maze::MazeScreen;
use self::menu::Menu;
use self::reading::ReadingScreen;
use super::context::Context;
use super::dialogs::{Generator, Patience, Question, Waiting};
use super::effect::{Destination, Effect, Leave, Request, Rereading, Response};
use super::keys::Action::{Accept, Escape, No, Yes};
use super::session::{MazeFile, Session};
use super::settings::{Opening, StartOptions};
use super::{bundled, recovery, saving};
use crate::export::Format;
use crate::lesson::Lesson;
use crate::memory::discard;
use crate::text::tr;

enum Screen {
    Menu(Box<Menu>),
    Reading(Box<ReadingScreen>),
    Maze(Box<MazeScreen>),
    Away(Away<Screens>),
}

pub struct Screens {
    current: Screen,
    /// The maze that stays open behind another screen. Esc returns to it.
    behind: Option<Box<MazeScreen>>,
}

impl Screens {
    /// The first screen, and any question that it opens with.
    pub fn new(opening: Opening, start: StartOptions, context: &mut Context) -> (Screens, Effect) {
        let showing = |current| Screens { current, behind: None };
        let is_blank = matches!(&opening, Opening::Generated(recipe, _) if recipe.algorithm.is_blank());
        let (file, start, question) = match opening {
            Opening::Menu => return (showing(Screen::Menu(Box::new(Menu::first(start, context)))), Effect::None),
            Opening::Lessons => return (showing(Screen::Menu(Box::new(Menu::of_lessons(0)))), Effect::None),
            Opening::Lesson(lesson) => {
                return (showing(Screen::Maze(Box::new(MazeScreen::for_lesson(lesson, context)))), Effect::None);
            }
            Opening::File { path, document, options, reading: None } => {
                let reading = ReadingScreen::new(path, document, options, start);
                return (showing(Screen::Reading(Box::new(reading))), Effect::None);
            }
            Opening::File { path, document, options, reading: Some(reading) } => {
                (MazeFile::read(path.as_deref(), document, options, reading), start, None)
            }
            Opening::Maze(name, maze) => (MazeFile::unsaved(&name, Arc::new(maze)), start, None),
            Opening::Generated(recipe, maze) => (MazeFile::generated(&recipe, maze), start, None),
            Opening::Missing(path) => {
                let mut file = MazeFile::unsaved("", Arc::new(bundled::new_maze()));
                file.name_after(&path);
                let question = offer_new_maze(&file.name);
                (file, StartOptions { paused: true, ..StartOptions::default() }, Some(question))
            }
        };
        let (screen, recovery) = maze_screen(Session::new(file, &context.settings.solvers, start, context), context);
        let first = if is_blank { Effect::Request(Request::StartEditing) } else { Effect::None };
        let question = recovery.or(question).map_or(Effect::None, Effect::show);
        (showing(screen), Effect::Both(Box::new(first), Box::new(question)))
    }

    pub fn current(&self) -> &dyn ScreenBehaviour {
        match &self.current {
            Screen::Menu(screen) => &**screen,
            Screen::Reading(screen) => &**screen,
            Screen::Maze(screen) => &**screen,
            Screen::Away(screen) => screen,
        }
    }

    pub fn current_mut(&mut self) -> &mut dyn ScreenBehaviour {
        match &mut self.current {
            Screen::Menu(screen) => &mut **screen,
            Screen::Reading(screen) => &mut **screen,
            Screen::Maze(screen) => &mut **screen,
            Screen::Away(screen) => screen,
        }
    }

    /// The open maze, if it is on the screen.
    pub fn showing_session(&self) -> Option<&Session> {
        if let Screen::Maze(screen) = &self.current { Some(&screen.session) } else { None }
    }

    /// The open maze, on the screen or behind it.
    pub fn session(&self) -> Option<&Session> {
        self.showing_session().or(self.behind.as_ref().map(|screen| &screen.session))
    }

    fn maze_mut(&mut self) -> Option<&mut MazeScreen> {
        if let Screen::Maze(screen) = &mut self.current { Some(screen) } else { self.behind.as_deref_mut() }
    }

    pub fn open(&mut self, session: Session, context: &mut Context) -> Effect {
        // The user has been asked about any edits to the maze that this one replaces.
        context.autosave.discard();
        let (current, recovery) = maze_screen(session, context);
        self.show_alone(current);
        recovery.map_or(Effect::None, Effect::show)
    }

    pub fn learn(&mut self, lesson: Lesson, context: &Context) -> Effect {
        // The user has been asked about any edits to the maze that the lesson replaces.
        context.autosave.discard();
        self.show_alone(Screen::Maze(Box::new(MazeScreen::for_lesson(lesson, context))));
        Effect::None
    }

    fn show_alone(&mut self, current: Screen) {
        discard(std::mem::replace(self, Screens { current, behind: None }));
    }

    /// Shows `next`. A maze stays open behind it.
    fn show(&mut self, next: Screen) {
        match std::mem::replace(&mut self.current, next) {
            Screen::Maze(screen) => self.behind = Some(screen),
            other => discard(other),
        }
    }

    pub fn request(&mut self, request: Request, context: &mut Context) -> Response {
        self.maze_mut().map_or(Ok(Effect::None), |screen| screen.request(request, context))
    }

    pub fn ask_then_go(&self, destination: Destination) -> Effect {
        match self.session().map(|session| &session.open.file) {
            Some(file) if file.is_dirty => saving::ask_about_edits(file, destination),
            _ => Effect::Go(destination),
        }
    }

    pub fn go(&mut self, destination: Destination, context: &mut Context) -> Response {
        if let Some(screen) = self.maze_mut().filter(|_| destination != Destination::Stay) {
            screen.session.player.halt();
        }
        match destination {
            Destination::Stay => {}
            Destination::Quit => {
                context.autosave.discard();
                return Ok(Effect::Leave(Leave::Quit));
            }
            Destination::Generator => {
                let last = self.session().and_then(|session| session.open.file.recipe);
                return Ok(Effect::show(Generator::for_new_maze(last, context)));
            }
            Destination::Practice => self.maze_mut().into_iter().for_each(|screen| screen.practise(context)),
            Destination::Page(direction) => {
                self.maze_mut().into_iter().for_each(|screen| screen.show_page(direction, context));
            }
            Destination::Lessons(row) => self.show(Screen::Menu(Box::new(Menu::of_lessons(row)))),
            Destination::Menu => self.show(Screen::Menu(Box::new(Menu::new(context)))),
            Destination::Reading => {
                return self.slowly(tr!("screen-reading-busy"), context, |screens, _| {
                    if let Some(reading) = screens.session().and_then(|it| ReadingScreen::again(&it.open.file)) {
                        screens.show(Screen::Reading(Box::new(reading)));
                    }
                    Ok(Effect::None)
                });
            }
        }
        Ok(Effect::None)
    }

    pub fn back_or(&mut self, otherwise: Effect) -> Effect {
        let Some(screen) = self.behind.take() else { return otherwise };
        self.show(Screen::Maze(screen));
        Effect::None
    }

    pub fn read(&mut self, choice: Rereading, context: &mut Context) -> Response {
        self.slowly(tr!("screen-reading-busy"), context, move |screens, context| match &mut screens.current {
            Screen::Reading(screen) => screen.read(choice, context),
            _ => Ok(Effect::None),
        })
    }

    pub fn photograph(&mut self, path: PathBuf, format: Format, context: &mut Context) -> Response {
        self.slowly(tr!("screen-picture-title"), context, move |screens, context| match &screens.current {
            Screen::Maze(screen) => picture::save(&screen.session, &screen.mode, &path, format, context),
            _ => Ok(Effect::None),
        })
    }

    /// A quiz has solvers of its own, and their first step may read the whole maze.
    pub fn quiz(&mut self, context: &mut Context) -> Response {
        self.slowly(tr!("quiz-title"), context, |screens, context| {
            if let Screen::Maze(screen) = &mut screens.current {
                screen.session.wants_quiz = true;
                screen.refresh(context);
            }
            Ok(Effect::None)
        })
    }

    /// Does `work` that reads the whole maze. If that is large, another thread does it, under a dialog with this title.
    fn slowly(
        &mut self,
        title: String,
        context: &mut Context,
        work: impl FnOnce(&mut Screens, &mut Context) -> Response + Send + 'static,
    ) -> Response {
        let is_quick = match &self.current {
            Screen::Reading(screen) => screen.is_quick(),
            _ => self.session().is_none_or(|session| session.open.maze().is_small()),
        };
        if is_quick {
            return work(self, context);
        }
        // The terminal may have shrunk since the screen was laid out.
        self.current_mut().refresh(context);
        let (away, loan) = Away::new(self.current(), context);
        let lent = std::mem::replace(self, Screens { current: Screen::Away(away), behind: None });
        Ok(Waiting::for_job(title, loan.work(lent, context, work), Patience::MustFinish, |()| Effect::Resume))
    }

    /// Ends the work that [`slowly`](Self::slowly) began.
    pub fn resume(&mut self, context: &mut Context) -> Response {
        let Screen::Away(away) = &self.current else { return Ok(Effect::None) };
        let response;
        (*self, response) = away.end(context);
        response
    }
}

/// The screen for a maze that has just been opened, and the question to ask if it has a recovery file.
fn maze_screen(mut session: Session, context: &mut Context) -> (Screen, Option<Question>) {
    context.has_had_key = false;
    let question = recovery::offer(&mut session.open, context);
    if question.is_some() && session.player.is_playing {
        session.player.halt();
    }
    (Screen::Maze(Box::new(MazeScreen::new(session))), question)
}

fn offer_new_maze(name: &str) -> Question {
    Question::new(tr!("missing-title"), tr!("missing-offer", name = name))
        .answer(&[Yes, Accept], tr!("answer-yes"), Effect::Request(Request::StartEditing))
        .answer(&[No, Escape], tr!("answer-quit"), Effect::Leave(Leave::Quit))
}
