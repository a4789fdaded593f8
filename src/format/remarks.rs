//! What a step could not know: it assumes and says so, or it asks.

use super::Error;
use crate::maze::Pos;

/// The assumptions and the first open question of one reading. A step that asks still goes on with
/// its best guess, so that a dialog has something to show.
#[derive(Debug, Default)]
pub struct Remarks {
    pub notes: Vec<String>,
    /// With the cell that it is about, if there is one.
    pub question: Option<(Error, Option<Pos>)>,
}

impl Remarks {
    pub fn assume(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    pub fn ask(&mut self, cause: impl AsRef<str>, mend: impl AsRef<str>, cell: Option<Pos>) {
        self.question.get_or_insert_with(|| (Error::question(cause.as_ref()).with_mend(mend), cell));
    }
}

/// A symbol as a shell takes it.
pub fn quoted(name: &str) -> String {
    match name {
        _ if name.chars().all(char::is_alphanumeric) => name.into(),
        _ if name.contains('\'') => format!("\"{name}\""),
        _ => format!("'{name}'"),
    }
}
