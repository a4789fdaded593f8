//! Saves edits back into the file that they came from.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::family::native;
use super::patch::patch;
use super::write::{IMAGES, has_extension};
use super::{Document, Options, is_stdio, read_bytes, replace_file};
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
        if has_extension(&path, IMAGES) {
            return Err(SaveError::NeedsNewName("mazes are saved as text, and that is an image's name".into()));
        }
        check_is_file(&path)?;
        if !replace && path.exists() {
            return Err(SaveError::Exists);
        }
        let document =
            Document::from_bytes(native::complete(maze).to_string().into_bytes()).map_err(io::Error::other)?;
        replace_file(&path, |file| file.write_all(&document.bytes))?;
        Ok(Source::new(path, Arc::new(document), Options::default()))
    }

    /// Changes the cells of the file that differ from `maze`, and no other byte. A file that has
    /// changed on disk, or gone, stays so unless `overwrite_changed`.
    pub fn save(&mut self, maze: &Maze, overwrite_changed: bool) -> Result<(), SaveError> {
        check_is_file(&self.path)?;
        let (document, options) = patch(&self.document, &self.options, maze).map_err(SaveError::NeedsNewName)?;
        let is_unchanged = || match read_bytes(&self.path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::FileTooLarge) => Ok(false),
            on_disk => on_disk.map(|bytes| bytes == *self.document.bytes),
        };
        if !overwrite_changed && !is_unchanged()? {
            return Err(SaveError::ChangedOnDisk);
        }
        replace_file(&self.path, |file| file.write_all(&document.bytes))?;
        (self.document, self.options) = (Arc::new(document), options);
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

/// Refuses standard input, a device or a folder, from which no maze could be read back.
fn check_is_file(path: &Path) -> Result<(), SaveError> {
    if is_stdio(path) || fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return Err(SaveError::NeedsNewName("that is not a file that can be saved to".into()));
    }
    Ok(())
}
