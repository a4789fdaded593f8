//! What the command line gives to the screen.

use std::path::PathBuf;
use std::sync::Arc;

use super::theme::Theme;
use crate::check::Replay;
use crate::count::Budget;
use crate::format::recovery::Store;
use crate::format::{Document, Options, Reading};
use crate::generate::{Recipe, Recording};
use crate::lesson::Lesson;
use crate::maze::{Coords, Maze};
use crate::solver::{Config, Language};
use crate::timeline::Target;

/// What holds for every maze that is opened.
#[derive(Debug, Clone)]
pub struct Settings {
    /// Colours and characters.
    pub theme: Theme,
    /// How coordinates are written.
    pub coords: Coords,
    /// The language of the code pane.
    pub language: Language,
    /// The limit for counting, if one was given.
    pub budget: Option<Budget>,
    /// The solver, or two to show side by side.
    pub solvers: Vec<Config>,
    /// Whether the user chose the order. If so, it stays when the solver changes.
    pub keeps_order: bool,
    /// Where unsaved edits are kept. With none, no recovery file is written or offered.
    pub recovery: Option<Store>,
}

impl Default for Settings {
    fn default() -> Settings {
        let solvers = vec![Config::default()];
        Settings {
            theme: Theme::default(),
            coords: Coords::default(),
            language: Language::default(),
            budget: None,
            solvers,
            keeps_order: false,
            recovery: None,
        }
    }
}

/// The maze to open.
pub enum Opening {
    /// None: offer the bundled mazes.
    Menu,
    /// None: offer the built-in lessons.
    Lessons,
    /// The first page of this lesson.
    Lesson(Lesson),
    /// A maze with no file, and a name for it.
    Maze(String, Maze),
    /// A maze that has just been generated. A blank one opens in the editor.
    Generated(Recipe, Arc<Maze>),
    /// A file that does not exist: offer a new maze.
    Missing(PathBuf),
    /// A file, or standard input where there is no path.
    File {
        /// Where it is.
        path: Option<PathBuf>,
        /// What it holds.
        document: Arc<Document>,
        /// How to read it.
        options: Options,
        /// The result; `None` where the user must first say how to read it.
        reading: Option<Reading>,
    },
}

/// What to do once the maze is open.
#[derive(Clone, Default)]
pub struct StartOptions {
    /// Wait, and do not play.
    pub paused: bool,
    /// Go here and wait.
    pub at: Option<Target>,
    /// Let the user predict each step.
    pub quiz: bool,
    /// Play this answer, from the file of this name, in place of a solver.
    pub replay: Option<(Arc<Replay>, String)>,
    /// Play the making of the maze, in place of a solver.
    pub making: Option<Arc<Recording>>,
}
