//! The ways to cut a row into cells.

use crate::format::family::literal::lexer::{Lexer, Token};
use crate::format::lexicon::EMOJI_STYLE;
use crate::format::sheet::Id;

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

    /// Appends the ids of a row whose cells are ASCII characters at even steps, many at a time.
    /// For any other row it does nothing and returns `false`.
    pub fn extend_quickly(self, row: &str, ids: &mut Vec<Id>) -> bool {
        fn firsts<const PITCH: usize>(bytes: &[u8], ids: &mut Vec<Id>, first: impl Fn(&[u8; PITCH]) -> Id) {
            let (steps, rest) = bytes.as_chunks::<PITCH>();
            ids.extend(steps.iter().map(first));
            ids.extend(rest.first());
        }
        match self.pitch(row) {
            Some(1) => ids.extend_from_slice(row.as_bytes()),
            Some(2) => firsts::<2>(row.as_bytes(), ids, |&step| u16::from_le_bytes(step) as Id),
            Some(_) => firsts::<3>(row.as_bytes(), ids, |step| step[0]),
            None => return false,
        }
        true
    }

    /// The bytes from one cell to the next, if each cell is one byte and all gaps are alike.
    fn pitch(self, row: &str) -> Option<usize> {
        let bytes = row.as_bytes();
        let separator = match self {
            Cut::Packed => return row.is_ascii().then_some(1),
            Cut::Spaced => return row.is_ascii().then_some(2),
            Cut::Doubled => return None,
            Cut::Words => *bytes.get(1).filter(|byte| byte.is_ascii_whitespace())?,
            Cut::Split(separator) => u8::try_from(separator).ok().filter(u8::is_ascii)?,
            Cut::Code => b',',
        };
        let (&last, body) = bytes.split_last()?;
        let is_cell = |byte: u8| (byte > b'"') & (byte < 0x7f) & (byte != separator);
        if !is_cell(last) || self == Cut::Code && !last.is_ascii_alphanumeric() {
            return None;
        }
        // Folds with no early exit, which the compiler turns into vector instructions.
        if bytes.get(2) == Some(&b' ') {
            let (steps, rest) = body.as_chunks::<3>();
            let fits = |all, step: &[u8; 3]| all & is_cell(step[0]) & (step[1] == separator) & (step[2] == b' ');
            return (rest.is_empty() && steps.iter().fold(true, fits)).then_some(3);
        }
        let (steps, rest) = body.as_chunks::<2>();
        let fits = |all, step: u16| all & is_cell(step as u8) & (step >> 8 == u16::from(separator));
        (rest.is_empty() && steps.iter().map(|&step| u16::from_le_bytes(step)).fold(true, fits)).then_some(2)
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
