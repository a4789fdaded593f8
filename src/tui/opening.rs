//! What the screen opens with.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;

use super::app::{App, Settings};
use super::bundled;
use super::front::{Front, Menu, Roles};
use super::job::Waker;
use super::layout::Layout;
use super::popup::{Popup, Question};
use super::session::{MazeFile, Session, Source};
use super::theme::Tone;
use crate::check::Replay;
use crate::format::{Document, Options, Reading, recovery};
use crate::maze::Maze;
use crate::timeline::Target;

/// The maze to open.
pub enum Opening {
    /// None: offer the bundled mazes.
    Menu,
    /// A maze with no file, and a name for it.
    Maze(String, Maze),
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
        /// What that gave; `None` where the person must give roles or place ends first.
        reading: Option<Reading>,
    },
}

/// What to do once the maze is open.
#[derive(Clone, Default)]
pub struct Begin {
    /// Wait there, not play.
    pub paused: bool,
    /// Go here first.
    pub at: Option<Target>,
    /// Play this answer, from the file of this name, in place of a solver.
    pub replay: Option<(Arc<Replay>, String)>,
}

impl App {
    /// Opens the screen's state. `waker` is called when background work has news.
    pub fn new(settings: Settings, opening: Opening, begin: Begin, waker: Waker, now: Instant) -> App {
        let unseen = Arc::new(Maze::room(1, 2).expect("a size within the limits"));
        let mut app = App {
            session: Session::new(MazeFile::unsaved("", unseen), &settings, &waker),
            settings,
            front: None,
            is_blank: true,
            popup: None,
            notice: None,
            has_had_key: false,
            untangler: Default::default(),
            hides_panes: false,
            grip: None,
            random: fastrand::Rng::new(),
            area: Rect::ZERO,
            layout: Layout::default(),
            viewports: Vec::new(),
            now,
            waker,
            leave: None,
        };
        match opening {
            Opening::Menu => app.front = Some(Front::Menu(Menu::new(begin))),
            Opening::Maze(name, maze) => app.open(MazeFile::unsaved(&name, Arc::new(maze)), begin),
            Opening::Missing(path) => {
                let mut file = MazeFile::unsaved("", Arc::new(bundled::new_maze()));
                file.name_after(&path);
                app.open(file, Begin { paused: true, ..Begin::default() });
                app.popup.get_or_insert(Popup::Question(Question::Create));
            }
            Opening::File { path, document, options, reading: Some(reading) } => {
                app.open(MazeFile::read(path.as_deref(), document, options, reading), begin);
            }
            Opening::File { path, document, options, reading: None } => {
                app.front = Some(Front::Roles(Box::new(Roles::new(path, document, options, begin))));
            }
        }
        app
    }

    /// Puts this file's maze in place of the one that is open.
    pub(super) fn open(&mut self, file: MazeFile, begin: Begin) {
        let recovered = file.path.as_deref().and_then(recovery::find);
        self.session = Session::new(file, &self.settings, &self.waker);
        (self.front, self.popup, self.is_blank, self.has_had_key) = (None, None, false, false);
        if let Some((replay, name)) = begin.replay {
            self.session.restart(vec![Source::Replay(replay, name)]);
        }
        if let Some(target) = begin.at {
            self.session.player.go(target, self.now);
        } else if !begin.paused {
            self.session.player.play();
        }
        if let Some(path) = recovered {
            self.offer_recovered(&path);
        }
    }

    fn offer_recovered(&mut self, path: &Path) {
        match Document::open(path).and_then(|document| document.read(&Options::default())) {
            Ok(reading) if reading.maze == *self.session.maze && self.session.file.source.is_some() => {}
            Ok(reading) => {
                if self.session.player.is_playing {
                    self.session.player.halt();
                }
                self.popup = Some(Popup::Question(Question::Recover(path.into(), Box::new(reading.maze))));
            }
            Err(error) => self.say(Tone::Bad, format!("{} cannot be read: {}", path.display(), error.cause())),
        }
    }
}
