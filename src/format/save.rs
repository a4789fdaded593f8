//! Saves edits back into the file that they came from.

use std::fs::{self, Permissions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::atomic::{follow_links, replace_or_restore};
use super::family::native;
use super::patch::{Obstacle, patch};
use super::recovery::has_recovery_name;
use super::write::{IMAGES, has_extension};
use super::{Document, Options, is_stdio, read_bytes, replace_file};
use crate::maze::Maze;
use crate::text::tr;

/// Why nothing was saved. The file is as it was.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    /// Something else has written to the file since it was read.
    #[error("{}", tr!("save-error-changed"))]
    ChangedOnDisk,
    /// The file cannot hold this maze.
    #[error("{0}")]
    NeedsNewName(Obstacle),
    /// The new name is taken.
    #[error("{}", tr!("save-error-exists"))]
    Exists,
    /// The system refused.
    #[error("{}", refusal(.0))]
    Io(#[from] io::Error),
}

/// Why the system refused a write, as a sentence.
fn refusal(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => tr!("save-error-no-folder"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => tr!("save-error-read-only"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => tr!("save-error-no-room"),
        _ => tr!("save-error-other", cause = error),
    }
}

/// Where a maze came from: a path, its contents as last read or saved, and how they are read.
#[derive(Debug, Clone)]
pub struct Source {
    path: PathBuf,
    document: Arc<Document>,
    options: Options,
    /// For the file to have again, if it is deleted and then saved.
    permissions: Option<Permissions>,
}

impl Source {
    /// The file at `path`, which held `document` and was read with `options`.
    pub fn new(path: impl Into<PathBuf>, document: Arc<Document>, options: Options) -> Source {
        let path = path.into();
        Source { permissions: permissions_of(&path), path, document, options }
    }

    /// Writes `maze` as native text under a new name. A file of that name stays unless `replace`.
    pub fn create(path: impl Into<PathBuf>, maze: &Maze, replace: bool) -> Result<Source, SaveError> {
        let path = path.into();
        if has_extension(&path, IMAGES) {
            return Err(SaveError::NeedsNewName(Obstacle::ImageName));
        }
        if has_recovery_name(&path) || has_recovery_name(&follow_links(&path)?) {
            return Err(SaveError::NeedsNewName(Obstacle::RecoveryName));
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

    /// Changes the cells of the file that differ from `maze`, and no other byte, so that the same options read it as
    /// `maze`. A file that has changed on disk stays so unless `overwrite_changed`. One that has gone is written again.
    pub fn save(&mut self, maze: &Maze, overwrite_changed: bool) -> Result<(), SaveError> {
        check_is_file(&self.path)?;
        let document = patch(&self.document, &self.options, maze).map_err(SaveError::NeedsNewName)?;
        if !overwrite_changed && self.path.exists() && !self.is_on_disk() {
            return Err(SaveError::ChangedOnDisk);
        }
        replace_or_restore(&self.path, self.permissions.clone(), |file| file.write_all(&document.bytes))?;
        (self.document, self.permissions) = (Arc::new(document), permissions_of(&self.path));
        Ok(())
    }

    /// Whether the file is still as it was last read or saved.
    pub fn is_on_disk(&self) -> bool {
        // To read a pipe that has taken the file's place would never end.
        self.path.is_file() && read_bytes(&self.path).is_ok_and(|bytes| bytes == *self.document.bytes)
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

fn permissions_of(path: &Path) -> Option<Permissions> {
    Some(fs::metadata(path).ok()?.permissions())
}

/// Refuses standard input, a device or a folder, from which no maze could be read back.
fn check_is_file(path: &Path) -> Result<(), SaveError> {
    if is_stdio(path) || fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return Err(SaveError::NeedsNewName(Obstacle::NotAFile));
    }
    Ok(())
}
