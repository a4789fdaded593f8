//! Native text: a line for each row, with `#` wall, `.` floor, `S` start and `E` goal. A digit is floor with a
//! cost, if the [`Footer`] says so.
//!
//! Its bytes are already a grid of symbols, so they are neither decoded nor copied.

use std::fmt;
use std::sync::Arc;

use crate::format::candidate::Parsed;
use crate::format::footer::Footer;
use crate::format::layout::{Layout, Splice, changed_cells};
use crate::format::symbols::{Alphabet, SymbolGrid};
use crate::format::{Error, Scope};
use crate::maze::{Maze, Pos, Terrain, Tile};

const SYMBOLS: &[u8] = b"#.SE";

/// The grid and the [`Footer`] that `bytes` are, if they are nothing else.
pub fn find(bytes: &Arc<Vec<u8>>, scope: Scope) -> Result<Option<Parsed>, Error> {
    let (length, footer) = Footer::split(bytes)?;
    let footer = footer.under(scope);
    let (body, has_costs) = (bytes[..length].trim_ascii_end(), footer.has_costs);
    let is_native = |part: &[u8]| !part.is_empty() && part.iter().take(64).all(|&byte| is_symbol(byte, has_costs));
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
        is_own: true,
        footer,
        ..Parsed::new(symbols)
    }))
}

fn is_symbol(byte: u8, has_costs: bool) -> bool {
    SYMBOLS.contains(&byte) || has_costs && byte.is_ascii_digit()
}

/// Whether `text` holds nothing but so many `rows` of native text, so that writing it afresh loses nothing.
pub fn is_all_native(text: &str, rows: usize) -> bool {
    Footer::split(text.as_bytes()).is_ok_and(|(length, footer)| {
        let is_native = |byte| is_symbol(byte, footer.has_costs) || b"\r\n".contains(&byte);
        text[..length].bytes().all(is_native) && text[..length].split_whitespace().count() == rows
    })
}

/// Native text that reads back as `maze`, even where its start is a goal.
pub fn complete(maze: &Maze) -> impl fmt::Display {
    fmt::from_fn(move |f| write_rows(maze, f).and_then(|()| write!(f, "{}", Footer::of(maze))))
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

/// Native text. A start that is also a goal shows as `S`.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(self, f)?;
        write!(f, "{}", Footer { start_is_goal: false, ..Footer::of(self) })
    }
}

fn write_rows(maze: &Maze, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let start = maze.pos(maze.start());
    let mut line = Vec::with_capacity(maze.stride());
    for row in 0..maze.rows() {
        line.clear();
        line.extend(maze.row(row).iter().map(|&tile| {
            // Sums, since a `match` becomes a look-up that takes one cell at a time.
            b'#' + u8::from(tile == Tile::Floor) * (b'.' - b'#') + u8::from(tile == Tile::Goal) * (b'E' - b'#')
        }));
        if maze.has_costs() {
            for (col, symbol) in line.iter_mut().enumerate().filter(|(_, symbol)| **symbol == b'.') {
                let terrain = maze.terrain(maze.cell(Pos::new(row, col)));
                *symbol = if terrain == Terrain::PLAIN { b'.' } else { terrain.digit() as u8 };
            }
        }
        if row == start.row {
            line[start.col] = b'S';
        }
        line.push(b'\n');
        f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)?;
    }
    Ok(())
}
