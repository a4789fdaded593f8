//! What a step could not know: it assumes and says so, or it asks.

use super::Error;
use crate::maze::{Coords, Pos};

/// The notes and the first open question of one reading. A step that asks still goes on with its best guess, so
/// that a dialog has something to show.
#[derive(Debug, Default)]
pub struct Remarks {
    pub notes: Vec<String>,
    /// Whether a note is about something that the file does not say.
    pub has_guess: bool,
    /// The notation of the ends that the file states.
    pub notation: Coords,
    /// With the cell that it is about, if there is one.
    pub question: Option<(Error, Option<Pos>)>,
}

impl Remarks {
    pub fn guess(&mut self, note: String) {
        self.notes.push(note);
        self.has_guess = true;
    }

    pub fn ask(&mut self, cause: impl AsRef<str>, hint: String, cell: Option<Pos>) {
        self.question.get_or_insert_with(|| (Error::question(cause.as_ref()).with_hint(hint), cell));
    }
}
