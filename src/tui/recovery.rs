//! Edits that were never saved: writing them to a recovery file, and offering them at the next opening.

use std::io;
use std::path::{Path, PathBuf};

use super::context::Context;
use super::dialogs::Question;
use super::effect::{Effect, Request, Response};
use super::keys::Action::{Accept, Delete, No, Yes};
use super::session::{MazeFile, OpenMaze};
use super::theme::Tone;
use crate::format::{Document, Options, recovery};
use crate::text::tr;

/// Writes the unsaved edits, if there are any.
pub fn rescue(open: &OpenMaze) -> Option<io::Result<PathBuf>> {
    open.file.is_dirty.then(|| recovery::write(open.file.path.as_deref(), open.maze()))
}

/// The question to ask if this maze has a recovery file.
pub fn offer(open: &OpenMaze) -> Result<Option<Question>, String> {
    let Some(path) = open.file.path.as_deref().and_then(recovery::find) else { return Ok(None) };
    let reading = Document::open(&path).and_then(|document| document.read(&Options::default()));
    let maze =
        reading.map_err(|error| tr!("screen-recovery-unreadable", path = path.display(), cause = error.cause()))?.maze;
    if maze == **open.maze() && open.file.source.is_some() {
        return Ok(None);
    }
    let question = Question::new(tr!("screen-recovery-title"), tr!("screen-recovery-offer", path = path.display()))
        .answer(&[Yes, Accept], tr!("answer-recover"), Effect::Request(Request::Recover(path.clone(), Box::new(maze))))
        .answer(&[No], tr!("answer-not-now"), Effect::None)
        .answer(&[Delete], tr!("answer-delete"), Effect::Request(Request::DeleteRecovery(path)));
    Ok(Some(question))
}

pub fn delete(path: &Path, context: &mut Context) -> Response {
    std::fs::remove_file(path).map_err(|error| tr!("screen-recovery-not-deleted", cause = error))?;
    context.say(Tone::Info, tr!("screen-recovery-deleted", path = path.display()));
    Ok(Effect::None)
}

/// Removes the recovery file that the edits came from, now that they are saved.
pub fn forget(file: &mut MazeFile) {
    if let Some(path) = file.recovered.take() {
        // If it cannot be removed it is offered again, which loses nothing.
        let _ = std::fs::remove_file(path);
    }
}
