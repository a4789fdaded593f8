//! The ways to cut a row into cells.

use crate::format::family::lexer::{Lexer, Token};
use crate::format::lexicon::EMOJI_STYLE;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    /// A character for each cell.
    Packed,
    /// So many columns for each cell, as in `# ` or `##`. A character outside ASCII takes `wide` of them.
    Columns { pitch: usize, wide: usize },
    /// White space between the cells.
    Words,
    /// This character between the cells, which may be quoted or empty.
    Split(char),
    /// The items of a list in a program.
    Code,
}

impl Cut {
    /// The cells of `row`, as slices of it.
    pub fn cells<'a>(self, row: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self {
            Cut::Packed => Box::new(columns(row, 1, 1)),
            Cut::Columns { pitch, wide } => Box::new(columns(row, pitch, wide)),
            Cut::Words => Box::new(row.split_whitespace().map(unquoted)),
            Cut::Split(separator) => Box::new(row.split(separator).map(|cell| unquoted(cell.trim()))),
            Cut::Code => Box::new(Lexer::new(row).filter_map(Token::item)),
        }
    }

    /// The symbol in one of the [`cells`](Self::cells).
    pub fn symbol(self, cell: &str) -> &str {
        match self {
            Cut::Columns { .. } => columns(cell.trim_start(), 1, 1).next().unwrap_or(" "),
            _ => cell,
        }
    }

    pub fn width(self, row: &str) -> usize {
        self.stride(row).map_or_else(|| self.cells(row).count(), |stride| row.len().div_ceil(stride))
    }

    /// Whether `c` is white space or the separator.
    pub fn is_gap(self, c: char) -> bool {
        c.is_whitespace() || self == Cut::Split(c)
    }

    /// The cells of `row`, as far as the last that is not blank.
    pub fn used_width(self, row: &str) -> usize {
        let row = row.trim_end_matches(|c| self.is_gap(c));
        if row.is_empty() { 0 } else { self.width(row) }
    }
}

fn columns(mut row: &str, pitch: usize, wide: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut used = 0;
        let is_next_cell = |c: char| {
            let is_full = used >= pitch && c != EMOJI_STYLE;
            used += if c.is_ascii() { 1 } else { wide * usize::from(c != EMOJI_STYLE) };
            is_full
        };
        let cell;
        (cell, row) = row.split_at(row.find(is_next_cell).unwrap_or(row.len()));
        Some(cell).filter(|cell| !cell.is_empty())
    })
}

fn unquoted(cell: &str) -> &str {
    ['"', '\''].iter().find_map(|&quote| cell.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(cell)
}
