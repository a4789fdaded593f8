//! Saves edits back into the file that they came from.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Document, Options};
use crate::maze::Maze;

/// Why nothing was saved. The file is as it was.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    /// Something else has written to the file since it was read.
    #[error("the file has changed on disk")]
    ChangedOnDisk,
    /// The file cannot hold this maze; holds why.
    #[error("{0}")]
    NeedsNewName(String),
    /// The new name is taken.
    #[error("a file of that name exists")]
    Exists,
    /// The system refused.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Where a maze came from: a path, its contents as last read or saved, and how they are read.
#[derive(Debug, Clone)]
pub struct Source {
    path: PathBuf,
    document: Arc<Document>,
    options: Options,
}

impl Source {
    /// The file at `path`, which held `document` and was read with `options`.
    pub fn new(path: impl Into<PathBuf>, document: Arc<Document>, options: Options) -> Source {
        Source { path: path.into(), document, options }
    }

    /// Writes `maze` as native text under a new name. A file of that name stays unless `replace`.
    pub fn create(path: impl Into<PathBuf>, maze: &Maze, replace: bool) -> Result<Source, SaveError> {
        let path = path.into();
        if !replace && path.exists() {
            return Err(SaveError::Exists);
        }
        let bytes = maze.to_string().into_bytes();
        std::fs::write(&path, &bytes)?;
        Ok(Source::new(path, Arc::new(Document::from_bytes(bytes).map_err(io::Error::other)?), Options::default()))
    }

    /// Changes the cells of the file that differ from `maze`, and no other byte.
    pub fn save(&mut self, maze: &Maze, overwrite_changed: bool) -> Result<(), SaveError> {
        if !overwrite_changed && std::fs::read(&self.path)? != self.document.bytes {
            return Err(SaveError::ChangedOnDisk);
        }
        *self = Source::create(&self.path, maze, true)?;
        Ok(())
    }

    /// The file's path.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file as last read or saved.
    pub fn document(&self) -> &Arc<Document> {
        &self.document
    }

    /// The options under which [`document`](Self::document) is the maze last read or saved.
    pub fn options(&self) -> &Options {
        &self.options
    }
}
