//! What a screen, a mode or a dialog asks the app to do.

use std::path::PathBuf;
use std::time::Instant;

use num_bigint::BigUint;
use ratatui::layout::{Position, Rect};
use tui_input::Input;

use super::context::Context;
use super::keys::{Action, Direction, Hint, Keymap};
use super::memory;
use super::painter::Painter;
use super::session::{MazeFile, Session};
use super::settings::StartOptions;
use crate::export::Format;
use crate::format::{Role, SaveError, Source};
use crate::lesson::Lesson;
use crate::maze::{Maze, Pos};
use crate::solver::Config;
use crate::timeline::Number;

/// The result of an action: an effect, or a sentence that says why the action was refused.
pub type Response = Result<Effect, String>;

pub enum Effect {
    None,
    Show(Box<dyn Dialog>),
    /// Does what the key for this action would do.
    Act(Action),
    /// Puts this maze in place of the one that is open.
    Open(Box<Session>),
    /// Begins this lesson, in place of any maze that is open.
    Learn(Lesson),
    /// Goes there, but first asks about any unsaved edits.
    AskThenGo(Destination),
    Go(Destination),
    /// Returns to the maze that is open behind this screen. If there is none, the app performs the inner effect.
    BackOr(Box<Effect>),
    /// Moves the cursor of the screen that is showing.
    PutCursor(Pos),
    Request(Request),
    /// Reads the file of the reading screen in this way.
    Read(Rereading),
    /// Saves a picture of the screen, under a name that has been checked.
    Photograph(PathBuf, Format),
    /// Begins a quiz on the search that is showing.
    Quiz,
    /// Takes back the screens from the thread that had them.
    Resume,
    Leave(Leave),
    /// One effect and then another.
    Both(Box<Effect>, Box<Effect>),
}

impl Effect {
    pub fn show(dialog: impl Dialog + 'static) -> Effect {
        Effect::Show(Box::new(dialog))
    }

    /// Opens `file`, if there is memory for its `solvers`. The maze that it replaces keeps its own until then.
    pub fn open(file: MazeFile, solvers: &[Config], start: StartOptions, context: &Context) -> Response {
        memory::ask_for(solvers.len() * memory::of_solver(&file.saved), &file.saved)?;
        Ok(Effect::Open(Box::new(Session::new(file, solvers, start, context))))
    }
}

/// Where the user goes once the edits are saved or given up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    Stay,
    Quit,
    Menu,
    /// The menu of lessons, at this row.
    Lessons(usize),
    /// The next or the previous page of the lesson.
    Page(Direction),
    /// A new maze for the quiz that has just ended.
    Practice,
    Reading,
    Generator,
}

/// What a dialog asks of the open maze.
pub enum Request {
    GoToStep(u64),
    GoToSolution(BigUint),
    /// Goes to a solution that the search has passed.
    GoBackTo(Number),
    StartEditing,
    /// Puts this maze in the editor, as one edit, and shows this sentence.
    Replace(Box<Maze>, String),
    Save(Save, Destination),
    Recovery(RecoveryAnswer),
}

/// A choice on the reading screen for which the whole file is read again.
#[derive(Clone, Copy)]
pub enum Rereading {
    /// The grid in this row of the list.
    Grid(usize),
    /// This role for the symbol in this row.
    Role(usize, Role),
    Open,
}

/// What to do with the recovered edits that are on offer.
pub enum RecoveryAnswer {
    Open,
    NotNow,
    AskToDelete,
    Delete,
    AskToOpen,
}

/// One step of saving the maze.
pub enum Save {
    ToItsFile {
        overwrite: bool,
    },
    As {
        path: PathBuf,
        overwrite: bool,
    },
    /// Asks for a name, with this reason.
    AskForName(String),
    /// The file holds the maze already.
    Needless,
    /// This step has been taken, with this result.
    Ended(Box<Save>, Result<Source, SaveError>),
}

/// What the app asks of the loop that runs it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Leave {
    /// End. Any edits are saved or were given up.
    Quit,
    /// End at once, and rescue the edits.
    Abandon,
    /// Give the terminal back to the shell for a while.
    Suspend,
    /// Draw the whole screen again.
    Redraw,
}

/// A small window over the screen. It takes the keys until it closes.
pub trait Dialog: Send {
    fn keymap(&self) -> Keymap;

    fn hints(&self) -> &'static [Hint];

    /// `None` keeps the dialog open. An effect closes it.
    fn update(&mut self, action: Action, context: &Context) -> Option<Effect>;

    /// Gives the place for the terminal's cursor, if text is being typed.
    fn draw(&self, painter: &mut Painter, screen: Rect) -> Option<Position>;

    /// The text that is being typed. `overwrites` says whether the coming key would replace a suggested text.
    fn text_field(&mut self, _overwrites: bool) -> Option<&mut Input> {
        None
    }

    /// Whether the text is the name of a file, in which full-width characters stay as they are.
    fn takes_file_name(&self) -> bool {
        false
    }

    /// Told why its effect was refused. Gives whether it opens again to show that.
    fn reopen(&mut self, _why: &str) -> bool {
        false
    }

    fn is_working(&self) -> bool {
        false
    }

    /// Whether its work must end before any input is taken, even a key that would stop other work.
    fn must_finish(&self) -> bool {
        false
    }

    /// Told of every key, whether or not it has an action here.
    fn note_key(&mut self) {}

    /// When it will change with no key pressed, and must be [polled](Self::poll).
    fn next_due(&self) -> Option<Instant> {
        None
    }

    /// Takes the result of background work. An effect closes the dialog.
    fn poll(&mut self, _context: &Context) -> Option<Effect> {
        None
    }
}
