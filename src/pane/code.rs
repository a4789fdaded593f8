//! The solver's code, with the line that made the latest event lit.

use super::{Phrase, Room, Row, Tone, first_rows};
use crate::solver::ListingLine;
use crate::text::{padded, width};

/// The sign before the lit line.
pub const POINTER: char = '▶';
/// The columns before each line, for the pointer.
const GUTTER: usize = 2;

/// The room in which all of `code` shows.
pub fn room(code: &[ListingLine]) -> Room {
    let widest = code.iter().map(|line| width(&line.text)).max().unwrap_or(0);
    Room { rows: code.len() as u16, columns: GUTTER + widest }
}

/// Code that is too long for `room` keeps its first line, which names the function. The rest scrolls to the lit line.
pub fn rows(code: &[ListingLine], room: Room) -> Vec<Row> {
    let Some((first, rest)) = code.split_first() else { return Vec::new() };
    let lit = rest.iter().position(|line| line.is_lit).unwrap_or(0);
    let rows = first_rows(room.rows.saturating_sub(1), rest.len(), lit);
    let has_more = |at| (at == rows.start && at > 0) || (at + 1 == rows.end && rows.end < rest.len());
    let shown = std::iter::once((first, false)).chain(rows.clone().map(|at| (&rest[at], has_more(at))));
    let phrases = shown.map(|(ListingLine { text, is_lit, is_changed }, has_more)| {
        let tone = if *is_changed {
            Tone::Bad
        } else if *is_lit {
            Tone::Accent
        } else {
            Tone::Plain
        };
        if *is_lit {
            Phrase::selected(padded(&format!("{POINTER} {text}"), room.columns), tone)
        } else {
            Phrase::new(format!("{} {text}", if has_more { '┊' } else { ' ' }), tone)
        }
    });
    phrases.map(|phrase| vec![phrase]).collect()
}
