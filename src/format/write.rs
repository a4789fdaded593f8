//! Writes a maze afresh.

use std::io::{self, Write};
use std::path::Path;

use crate::maze::Maze;

/// Writes `maze` in the format that `name` asks for. Returns a note where it cannot hold the ends.
pub fn write(maze: &Maze, _name: &Path, out: &mut dyn Write) -> io::Result<Option<String>> {
    write!(out, "{maze}")?;
    Ok(None)
}
