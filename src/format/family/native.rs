//! Native text: a line for each row, with `#` wall, `.` floor, `S` start and `E` goal.
//!
//! Its bytes are already a grid of symbols, so they are neither decoded nor copied.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::format::candidate::{EndRule, Parsed};
use crate::format::layout::{Layout, Splice, changed_cells};
use crate::format::symbols::{Alphabet, SymbolGrid};
use crate::format::{Document, Error, Options};
use crate::maze::{Maze, Pos, Tile};

const SYMBOLS: &[u8] = b"#.SE";

/// A last line that says what the four symbols cannot.
const START_IS_GOAL: &str = "S is also a goal";

/// How the last line of a recovery file begins. The line says nothing about the maze above it.
pub const RECORD: &str = "Unsaved edits to maze ";

/// The text before such a line, and the rest of the line.
pub fn split_record(bytes: &[u8]) -> (&[u8], &[u8]) {
    let text = bytes.trim_ascii_end();
    let (before, last) = text.split_at(memchr::memrchr(b'\n', text).unwrap_or(0));
    last.trim_ascii_start().strip_prefix(RECORD.as_bytes()).map_or((text, &[]), |rest| (before.trim_ascii_end(), rest))
}

/// The rows, without those two lines.
fn body(bytes: &[u8]) -> &[u8] {
    let text = split_record(bytes).0;
    text.strip_suffix(START_IS_GOAL.as_bytes()).map_or(text, <[u8]>::trim_ascii_end)
}

pub fn find(bytes: &Arc<Vec<u8>>) -> Result<Option<Parsed>, Error> {
    let body = body(bytes);
    let is_native = |part: &[u8]| !part.is_empty() && part.iter().take(64).all(|byte| SYMBOLS.contains(byte));
    let cols = memchr::memchr2(b'\r', b'\n', body).unwrap_or(body.len());
    let end: &[u8] = if body[cols..].starts_with(b"\r\n") { b"\r\n" } else { b"\n" };
    let stride = cols + end.len();
    let is_even = || body.len() % stride == cols && body.chunks_exact(stride).all(|line| line.ends_with(end));
    if !is_native(&body[..cols]) || !body.is_ascii() || !is_even() {
        return Ok(None);
    }
    let symbols =
        SymbolGrid::over(Arc::clone(bytes), (body.len().div_ceil(stride), cols), stride, Alphabet::default())?;
    Ok(is_native(&symbols.ids()).then(|| Parsed {
        layout: Some(Box::new(Rows { stride })),
        ends: if body.len() < split_record(bytes).0.len() { EndRule::StartIsGoal } else { EndRule::Usual },
        ..Parsed::new(symbols)
    }))
}

/// Whether `text` holds nothing but native text, so that writing it afresh loses nothing.
pub fn is_all_native(text: &str) -> bool {
    body(text.as_bytes()).iter().all(|byte| SYMBOLS.contains(byte) || b"\r\n".contains(byte))
}

/// Native text that reads back as `maze`, even where its start is a goal.
pub fn complete(maze: &Maze) -> impl fmt::Display {
    fmt::from_fn(move |f| match maze.is_goal(maze.start()) {
        true => writeln!(f, "{maze}{START_IS_GOAL}"),
        false => write!(f, "{maze}"),
    })
}

#[derive(Debug)]
struct Rows {
    stride: usize,
}

impl Layout for Rows {
    fn locate(&self, _: &str, pos: Pos) -> usize {
        pos.row * self.stride + pos.col
    }

    fn rewrite(&self, _: &str, old: &SymbolGrid, new: &SymbolGrid) -> Vec<Splice> {
        let splice = |(row, _)| Splice {
            span: row * self.stride..row * self.stride + new.cols,
            text: String::from_utf8_lossy(new.row(row)).into_owned(),
        };
        changed_cells(old, new).map(splice).collect()
    }
}

/// Reads any text that [`Document`] does, with no options.
impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Maze, Error> {
        Ok(Document::from_bytes(text.into())?.read(&Options::default())?.maze)
    }
}

/// Native text. A start that is also a goal shows as `S`.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = self.pos(self.start());
        let mut line = Vec::with_capacity(self.stride());
        for row in 0..self.rows() {
            line.clear();
            line.extend(self.row(row).iter().map(|&tile| {
                // Sums, since a `match` becomes a look-up that takes one cell at a time.
                b'#' + u8::from(tile == Tile::Floor) * (b'.' - b'#') + u8::from(tile == Tile::Goal) * (b'E' - b'#')
            }));
            if row == start.row {
                line[start.col] = b'S';
            }
            line.push(b'\n');
            f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}
