//! Which maze some edits were made to.

use std::fmt::{self, Write};

use crate::format::Source;
use crate::format::family::native;
use crate::format::footer;
use crate::maze::Maze;
use crate::text::printable;

/// The maze that edits were made to, as their recovery file records it. The default is a maze that is not known.
#[derive(Debug, Clone, Default)]
pub struct Base {
    fingerprint: Option<u32>,
    /// The flags with which its file was read.
    pub flags: String,
}

impl Base {
    /// `maze`, as it was read from `source` or saved there.
    pub fn of(maze: &Maze, source: Option<&Source>) -> Base {
        let scope = source.map(|source| source.document().scope()).unwrap_or_default();
        let options = source.map(|source| source.options().to_string()).unwrap_or_default();
        // Two equal grids in one file are two mazes.
        let lines = scope.lines.map(|lines| lines.to_string()).unwrap_or_default();
        let mut checksum = Checksum::default();
        let fingerprint = write!(checksum, "{}{lines}", native::complete(maze)).ok().map(|()| checksum.0.finalize());
        Base { fingerprint, flags: printable(format!("{scope} {options}").trim()) }
    }

    /// What the recovery file with these bytes records.
    pub(super) fn read(bytes: &[u8]) -> Base {
        let record = String::from_utf8_lossy(footer::record(bytes));
        let (fingerprint, flags) = record.split_once(' ').unwrap_or((&record, ""));
        Base { fingerprint: u32::from_str_radix(fingerprint, 16).ok(), flags: printable(flags) }
    }

    /// The last line of a recovery file. A maze that is not known has none.
    pub(super) fn record(&self) -> String {
        let line = |fingerprint| format!("{}{fingerprint:08x} {}", footer::RECORD, self.flags);
        self.fingerprint.map(|fingerprint| format!("{}\n", line(fingerprint).trim_end())).unwrap_or_default()
    }

    /// Whether the recovery file said which maze it was.
    pub fn is_known(&self) -> bool {
        self.fingerprint.is_some()
    }

    /// Whether the two are known to be one maze.
    pub fn is(&self, other: &Base) -> bool {
        self.is_known() && self.fingerprint == other.fingerprint
    }
}

#[derive(Default)]
struct Checksum(crc32fast::Hasher);

impl Write for Checksum {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.update(text.as_bytes());
        Ok(())
    }
}
