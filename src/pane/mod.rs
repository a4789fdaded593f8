//! What the panes say, for the screen and for pictures alike.
//!
//! A pane is rows of text in which every column has the same width. Nothing here knows what draws them.

pub mod code;
mod making;
pub mod stack;
pub mod stats;
pub mod tree;
pub mod versus;

use std::ops::Range;

use crate::maze::{Coords, Grid, Pos};

/// What a piece of text is for. Whatever draws it chooses its colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Dim,
    Accent,
    Good,
    Bad,
    Info,
    Lit,
}

/// How much a piece of text stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    None,
    Strong,
    /// On a bar of its tone's colour.
    Selected,
}

/// A part of a row that has one look.
#[derive(Debug, Clone)]
pub struct Phrase {
    pub text: String,
    pub tone: Tone,
    pub emphasis: Emphasis,
}

impl Phrase {
    fn new(text: String, tone: Tone) -> Phrase {
        Phrase { text, tone, emphasis: Emphasis::None }
    }

    fn strong(text: String, tone: Tone) -> Phrase {
        Phrase { text, tone, emphasis: Emphasis::Strong }
    }

    fn selected(text: String, tone: Tone) -> Phrase {
        Phrase { text, tone, emphasis: Emphasis::Selected }
    }
}

pub type Row = Vec<Phrase>;

/// The space for a pane's rows, without its title.
#[derive(Debug, Clone, Copy)]
pub struct Room {
    pub rows: u16,
    pub columns: usize,
}

/// The name of the last cell of `grid`. No other is longer.
fn longest_name(grid: &Grid, coords: Coords) -> String {
    coords.show(Pos::new(grid.rows() - 1, grid.cols() - 1))
}

/// Which of `rows` show in so many `lines`: the first ones, or as near to those as keeps row `wanted` in view.
pub fn first_rows(lines: u16, rows: usize, wanted: usize) -> Range<usize> {
    let shown = usize::from(lines).min(rows);
    let first = (wanted + 1 + shown / 3).min(rows).saturating_sub(shown);
    first..first + shown
}

/// Which of `rows` show in so many `lines`: the last ones, or as near to those as keeps `selected` in view.
pub fn last_rows(lines: u16, rows: usize, selected: Option<usize>) -> Range<usize> {
    let shown = usize::from(lines).min(rows);
    let first = (rows - shown).min(selected.map_or(rows, |at| at.saturating_sub(shown / 3)));
    first..first + shown
}
