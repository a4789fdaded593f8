//! Where a maze came from, and whether it has been saved there.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::format::recovery::Origin;
use crate::format::{Document, Options, Reading, Source};
use crate::generate::Recipe;
use crate::maze::Maze;
use crate::text::{printable, tr};
use crate::tui::context::as_sentence;
use crate::tui::keys::{Action, FileAction, key};

pub struct MazeFile {
    /// For the top line; safe to print.
    pub name: String,
    /// What the menu calls it. The top line shows this until it has a file.
    pub title: Option<String>,
    /// Where it is saved. A file that is still to be made has this and no `source`.
    pub path: Option<PathBuf>,
    pub source: Option<Source>,
    /// What was read from standard input, which can be read another way but not saved to.
    piped: Option<(Arc<Document>, Options)>,
    /// The maze as last read or saved.
    pub saved: Arc<Maze>,
    pub is_dirty: bool,
    /// A sentence on where the maze came from, for the message area.
    pub note: Option<String>,
    pub thin_walls: bool,
    /// What it was made from, if it was generated. The next new maze begins from this.
    pub recipe: Option<Recipe>,
    /// Whether the recovery file was left by an earlier run.
    pub is_recovered: bool,
}

impl MazeFile {
    /// A maze that has no file.
    pub fn unsaved(name: &str, maze: Arc<Maze>) -> MazeFile {
        MazeFile {
            name: printable(name),
            title: None,
            path: None,
            source: None,
            piped: None,
            saved: maze,
            is_dirty: false,
            note: None,
            thin_walls: false,
            recipe: None,
            is_recovered: false,
        }
    }

    /// The `maze` that was made from `recipe`.
    pub fn generated(recipe: &Recipe, maze: Arc<Maze>) -> MazeFile {
        let Recipe { algorithm, loops, seed, .. } = *recipe;
        let note = tr!("generator-made", algorithm = algorithm.name(), loops = loops, seed = seed);
        let (name, note) =
            if algorithm.is_blank() { (tr!("file-new-maze"), None) } else { (algorithm.name().into(), Some(note)) };
        MazeFile { note, recipe: Some(*recipe), ..MazeFile::unsaved(&name, maze) }
    }

    /// A maze that was read from `path`, or else from standard input.
    pub fn read(path: Option<&Path>, document: Arc<Document>, options: Options, reading: Reading) -> MazeFile {
        let mut file = MazeFile::unsaved(&MazeFile::name_of(path), Arc::new(reading.maze));
        if !reading.notes.is_empty() {
            let guesses = reading.notes.iter().map(as_sentence);
            let guesses = guesses
                .reduce(|first, second| tr!("two-sentences", first = first, second = second))
                .unwrap_or_default();
            file.note = Some(tr!("file-guesses", key = key(Action::File(FileAction::ReadAgain)), guesses = guesses));
        }
        file.thin_walls = reading.thin_walls;
        match path {
            Some(path) => file.adopt(Source::new(path, document, options)),
            None => file.piped = Some((document, options)),
        }
        file
    }

    /// What to call the file at `path`, or standard input where there is no path.
    pub fn name_of(path: Option<&Path>) -> String {
        match path {
            Some(path) => printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy()),
            None => tr!("file-standard-input"),
        }
    }

    pub fn name_after(&mut self, path: &Path) {
        self.name = MazeFile::name_of(Some(path));
        self.path = Some(path.into());
    }

    pub fn adopt(&mut self, source: Source) {
        self.name_after(source.path());
        self.source = Some(source);
    }

    /// What its recovery files are kept under.
    pub fn origin(&self) -> Origin {
        self.path.clone().map_or_else(|| Origin::Named(self.name.clone()), Origin::File)
    }

    /// What it was read from, and how.
    pub fn document(&self) -> Option<(&Arc<Document>, &Options)> {
        let saved = self.source.as_ref().map(|source| (source.document(), source.options()));
        saved.or(self.piped.as_ref().map(|(document, options)| (document, options)))
    }
}
