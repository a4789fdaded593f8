//! The ways to cut a row into cells.

use crate::format::family::literal::lexer::{Lexer, Token};
use crate::format::lexicon::EMOJI_STYLE;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cut {
    /// A character for each cell.
    Packed,
    /// Two characters for each cell, of which the second is a space. A cell may be a space too.
    Spaced,
    /// Each cell's character twice, so that it looks square.
    Doubled,
    /// White space between the cells.
    Words,
    /// This character between the cells, which may be quoted or empty.
    Split(char),
    /// The items of a list in a program.
    Code,
}

impl Cut {
    /// Whether cells are told by their columns.
    pub fn is_fixed(self) -> bool {
        matches!(self, Cut::Packed | Cut::Spaced | Cut::Doubled)
    }

    /// The cells of `row`, as slices of it.
    pub fn cells<'a>(self, row: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self {
            Cut::Packed => Box::new(characters(row)),
            Cut::Spaced => Box::new(characters(row).step_by(2)),
            Cut::Doubled => {
                let mut characters = characters(row);
                // A marker is not doubled, and may stand on either side.
                Box::new(std::iter::from_fn(move || match (characters.next()?, characters.next()) {
                    (" ", Some(second)) if second != " " => Some(second),
                    (first, _) => Some(first),
                }))
            }
            Cut::Words => Box::new(row.split_whitespace().map(unquoted)),
            Cut::Split(separator) => Box::new(row.split(separator).map(|cell| unquoted(cell.trim()))),
            Cut::Code => Box::new(Lexer::new(row).filter_map(Token::item)),
        }
    }

    pub fn width(self, row: &str) -> usize {
        self.pitch(row).map_or_else(|| self.cells(row).count(), |pitch| row.len().div_ceil(pitch))
    }

    /// Whether `c` is white space or the separator.
    pub fn is_gap(self, c: char) -> bool {
        c.is_whitespace() || self == Cut::Split(c)
    }

    /// `row` as far as its last cell that is not blank.
    pub fn trim_end(self, row: &str) -> &str {
        row.trim_end_matches(|c| self.is_gap(c))
    }
}

fn characters(mut row: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut length = row.chars().next()?.len_utf8();
        if row[length..].starts_with(EMOJI_STYLE) {
            length += EMOJI_STYLE.len_utf8();
        }
        let cell;
        (cell, row) = row.split_at(length);
        Some(cell)
    })
}

fn unquoted(cell: &str) -> &str {
    ['"', '\''].iter().find_map(|&quote| cell.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(cell)
}
