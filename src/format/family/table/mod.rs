//! Character and number grids: a line for each row, among titles, banners and size lines.
//!
//! `look` picks the likeliest run of lines, `style` learns from it how a row is written, and `block`
//! gathers the lines that are written so.

mod blanks;
mod block;
mod cut;
mod look;
mod quick;
mod style;

use std::ops::Range;

pub use cut::Cut;
pub use look::{is_cell, is_prose, is_ruler};

use self::quick::Cutter;
use super::layout::changed_rows;
use super::lines::span;
use super::{Attempt, Found, Layout, Splice, bits, not_utf8};
use crate::format::sheet::Sheet;
use crate::format::{Error, Place, lexicon};
use crate::maze::{Grid, Pos};
use crate::text::{counted, grouped};

pub fn find(text: &str, lines: &[&str]) -> Attempt {
    let Some(block) = block::find(text, lines)? else { return Ok(None) };
    let found = block.table.cut(text)?;
    bits::expand(text, Found { header: block.header, notes: block.notes, ..found }).map(Some)
}

/// The rows of a grid in a text, and how they are cut.
#[derive(Debug)]
pub struct Table {
    rows: Vec<Range<usize>>,
    cut: Cut,
    cols: usize,
    /// Whether floor is blank, so that a row may stop short of its last cells or run on in blanks.
    blank_floor: bool,
}

impl Table {
    /// A table in which each row must have `cols` cells.
    pub fn new(text: &str, rows: &[&str], cut: Cut, cols: usize) -> Table {
        Table { rows: rows.iter().map(|row| span(text, row)).collect(), cut, cols, blank_floor: false }
    }

    fn row<'a>(&self, text: &'a str, row: usize) -> &'a str {
        &text[self.rows[row].clone()]
    }

    pub fn cut(self, text: &str) -> Result<Found, Error> {
        Grid::check_size(self.rows.len(), self.cols)?;
        let mut cutter = Cutter::new(self.cut);
        let blank = if self.cut.is_fixed() { " " } else { "" };
        let mut ids = Vec::with_capacity((self.rows.len() * self.cols).min(text.len()));
        for row in 0..self.rows.len() {
            let line = self.row(text, row);
            cutter.extend(line, &mut ids)?;
            let width = ids.len() - row * self.cols;
            let is_excused =
                || self.blank_floor && self.cut.cells(line).skip(self.cols).all(|cell| cell.trim().is_empty());
            if width != self.cols {
                if !is_excused() {
                    return Err(self.wrong_width(text, row, width));
                }
                ids.resize((row + 1) * self.cols, cutter.alphabet.id(blank)?);
            }
        }
        let sheet = Sheet::new(ids, self.cols, cutter.alphabet)?;
        Ok(Found { layout: Some(Box::new(self)), ..Found::new(sheet) })
    }

    fn wrong_width(&self, text: &str, row: usize, width: usize) -> Error {
        if let Some(at) = self.row(text, row).find(char::REPLACEMENT_CHARACTER) {
            return not_utf8().at(Place::of(text, self.rows[row].start + at));
        }
        let change = if width < self.cols { "add" } else { "remove" };
        Error::bad(format!("this row has {}, but the maze is {} wide", counted(width, "cell"), grouped(self.cols)))
            .with_mend(format!("{change} {}", counted(width.abs_diff(self.cols), "cell")))
            .at(Place::of(text, self.locate(text, Pos::new(row, width.min(self.cols)))))
    }

    /// `line` with blank cells added, so that it has at least `cols`.
    fn padded(&self, line: &str, cols: usize) -> String {
        let blanks = match self.cut {
            Cut::Packed => " ".repeat(cols.saturating_sub(self.cut.width(line))),
            Cut::Spaced => " ".repeat((2 * cols - 1).saturating_sub(Cut::Packed.width(line))),
            Cut::Doubled => " ".repeat((2 * cols).saturating_sub(Cut::Packed.width(line))),
            Cut::Split(separator) => separator.to_string().repeat(cols.saturating_sub(self.cut.width(line))),
            Cut::Words | Cut::Code => String::new(),
        };
        format!("{line}{blanks}")
    }
}

impl Layout for Table {
    fn locate(&self, text: &str, pos: Pos) -> usize {
        let cell = self.cut.cells(self.row(text, pos.row)).nth(pos.col);
        cell.map_or(self.rows[pos.row].end, |cell| span(text, cell).start)
    }

    fn rewrite(&self, text: &str, old: &Sheet, new: &Sheet) -> Vec<Splice> {
        let rewrite_row = |row| {
            let changes = || (0..self.cols).map(|col| Some(new.row(row)[col]).filter(|&id| id != old.row(row)[col]));
            let line = self.padded(self.row(text, row), changes().rposition(|id| id.is_some()).unwrap_or(0) + 1);
            let doubled = self.cut == Cut::Doubled;
            let cells = if doubled { Cut::Packed } else { self.cut }.cells(&line);
            let changes = changes().flat_map(|id| [(id, false), (id, true)].into_iter().take(1 + usize::from(doubled)));
            let (mut rewritten, mut from) = (String::new(), 0);
            for (cell, (id, is_second)) in cells.zip(changes) {
                let Some(spelling) = id.map(|id| new.alphabet.spelling(id)) else { continue };
                let cell = span(&line, cell);
                rewritten += &line[from..cell.start];
                rewritten += if is_second && lexicon::is_marker(&spelling) { " " } else { &spelling };
                from = cell.end;
            }
            Splice { span: self.rows[row].clone(), text: rewritten + &line[from..] }
        };
        changed_rows(old, new).map(rewrite_row).collect()
    }
}
