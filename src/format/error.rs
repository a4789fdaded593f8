//! Why a file does not give a maze.

use std::{fmt, io};

use crate::maze::SizeError;
use crate::text::{printable, tr};

/// A place in a text file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// The part of the line around that character, safe to print.
    pub excerpt: String,
    /// The character's offset in `excerpt`, in bytes.
    pub offset: usize,
}

impl Place {
    /// The characters of an excerpt on each side of the place.
    const CONTEXT: usize = 36;

    /// The place of the byte `at` of `text`.
    pub(crate) fn of(text: &str, at: usize) -> Place {
        let (before, after) = text.split_at(text.floor_char_boundary(at));
        let count = |needle: &str| memchr::memmem::find_iter(before.as_bytes(), needle).count();
        let line = 1 + count("\n") + count("\r") - count("\r\n") - count("\r\r\n");
        let before = &before[before.rfind(['\n', '\r']).map_or(0, |end| end + 1)..];
        let column = before.chars().count() + 1;
        let shown = |text: String| printable(&text.replace('\t', " "));
        let left = shown(before.chars().skip(column.saturating_sub(Self::CONTEXT + 1)).collect());
        let right = shown(after.chars().take(Self::CONTEXT).take_while(|c| !matches!(c, '\n' | '\r')).collect());
        Place { line, column, offset: left.len(), excerpt: left + &right }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    NotFound,
    Bad,
    Question,
}

/// The cause, the place and a hint. Its text is safe to print.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    kind: Kind,
    cause: String,
    hint: Option<String>,
    place: Option<Box<Place>>,
}

impl Error {
    /// Input that no flags can settle.
    pub(crate) fn bad(cause: impl fmt::Display) -> Error {
        Error { kind: Kind::Bad, cause: printable(&cause.to_string()), hint: None, place: None }
    }

    /// Something that a flag would settle.
    pub(super) fn question(cause: impl fmt::Display) -> Error {
        Error { kind: Kind::Question, ..Error::bad(cause) }
    }

    /// A cell whose bytes are not text in the encoding that was used.
    pub(super) fn undecoded() -> Error {
        Error::bad(tr!("read-undecoded-cell")).with_hint(tr!("read-undecoded-hint"))
    }

    /// Adds a hint, after any that it has.
    pub(crate) fn with_hint(self, hint: String) -> Error {
        let hints = self.hint.into_iter().chain([printable(&hint)]);
        Error { hint: hints.reduce(|first, second| tr!("two-clauses", first = first, second = second)), ..self }
    }

    pub(crate) fn at(self, place: impl Into<Option<Place>>) -> Error {
        Error { place: place.into().map(Box::new), ..self }
    }

    /// Whether there is no such file.
    pub fn is_not_found(&self) -> bool {
        self.kind == Kind::NotFound
    }

    /// Whether a choice of lines, roles for the symbols, or places for the ends would settle it.
    pub fn is_open_question(&self) -> bool {
        self.kind == Kind::Question
    }

    /// What is wrong, with no place and no flags.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// What to do about it.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    /// Where it is wrong, if one place is.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_deref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{}: ", tr!("read-place", line = place.line, column = place.column))?;
        }
        f.write_str(&self.cause)?;
        self.hint.iter().try_for_each(|hint| write!(f, "; {hint}"))
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        match error.kind() {
            io::ErrorKind::NotFound => Error { kind: Kind::NotFound, ..Error::bad(tr!("read-not-found")) },
            _ => Error::bad(error),
        }
    }
}

impl From<SizeError> for Error {
    fn from(error: SizeError) -> Error {
        Error::bad(error)
    }
}
