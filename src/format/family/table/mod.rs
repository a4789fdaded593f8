//! Character and number grids: a line for each row, among titles, banners and size lines.
//!
//! `look` tells what a line may be, `style` learns from a few such lines how a row is written, and `block`
//! gathers the lines that are written so.

mod blanks;
mod block;
mod cut;
mod look;
mod quick;
mod style;

use std::ops::Range;

pub use block::find;
pub use cut::Cut;
pub use look::{is_cell, is_heading, is_prose, is_ruler};

use self::quick::Cutter;
use crate::format::candidate::Parsed;
use crate::format::layout::{Layout, Splice, changed_cells};
use crate::format::lines::span;
use crate::format::symbols::{Id, SymbolGrid};
use crate::format::{Error, Place};
use crate::maze::{Grid, Pos};
use crate::text::{count, tr};

/// The rows of a grid in a text, and how they are cut.
#[derive(Debug)]
pub struct Table {
    rows: Vec<Range<usize>>,
    cut: Cut,
    cols: usize,
    /// The cell that a short row leaves out: a blank that an editor has trimmed, or a 0 in C's `{0}`.
    pub filler: Option<&'static str>,
}

impl Table {
    /// A table in which each row must have `cols` cells.
    pub fn new(text: &str, rows: &[&str], cut: Cut, cols: usize) -> Table {
        Table { rows: rows.iter().map(|row| span(text, row)).collect(), cut, cols, filler: None }
    }

    fn row<'a>(&self, text: &'a str, row: usize) -> &'a str {
        &text[self.rows[row].clone()]
    }

    pub fn parse(self, text: &str) -> Result<Parsed, Error> {
        Grid::check_size(self.rows.len(), self.cols)?;
        let mut cutter = Cutter::new(self.cut);
        let mut ids = Vec::with_capacity((self.rows.len() * self.cols).min(text.len()));
        for row in 0..self.rows.len() {
            let line = self.row(text, row);
            cutter.extend(line, &mut ids)?;
            let width = ids.len() - row * self.cols;
            if width != self.cols {
                let may_fill = |&filler: &&str| match self.cut {
                    Cut::Code => line == filler,
                    cut => cut.used_width(line) <= self.cols,
                };
                let filler = self.filler.filter(may_fill).ok_or_else(|| self.wrong_width(text, row, width))?;
                ids.resize((row + 1) * self.cols, cutter.alphabet.id(filler)?);
            }
        }
        let symbols = SymbolGrid::new(ids, self.cols, cutter.alphabet)?;
        Ok(Parsed { layout: Some(Box::new(self)), ..Parsed::new(symbols) })
    }

    fn wrong_width(&self, text: &str, row: usize, width: usize) -> Error {
        if let Some(at) = self.row(text, row).find(char::REPLACEMENT_CHARACTER) {
            return Error::undecoded().at(Place::of(text, self.rows[row].start + at));
        }
        let is_joint = |c: char| ",;，；、。".contains(c);
        let mut long_cells = self.cut.cells(self.row(text, row)).filter(|cell| cell.chars().nth(2).is_some());
        if let Some(joint) = long_cells.find_map(|cell| cell.matches(is_joint).next()).filter(|_| width < self.cols) {
            let error = Error::bad(tr!("read-odd-separator", separator = joint));
            return error.with_hint(tr!("read-odd-separator-hint")).at(Place::of(text, span(text, joint).start));
        }
        let cells = count(width.abs_diff(self.cols));
        Error::bad(tr!("read-wrong-width", cells = count(width), width = count(self.cols)))
            .with_hint(tr!(if width < self.cols { "read-add-cells" } else { "read-remove-cells" }, cells = cells))
            .at(Place::of(text, self.locate(text, Pos::new(row, width.min(self.cols)))))
    }

    /// The symbol `id` as the file writes it elsewhere, or else by its name.
    fn spelling(&self, text: &str, old: &SymbolGrid, new: &SymbolGrid, id: Id) -> String {
        let example = old.places(id).next().and_then(|pos| self.cut.cells(self.row(text, pos.row)).nth(pos.col));
        let spelling = example.map_or_else(|| new.spelling(id), String::from);
        match self.cut {
            Cut::Columns { pitch, .. } if spelling.is_ascii() => format!("{spelling:pitch$}"),
            _ => spelling,
        }
    }

    /// `line` with the cells that it left out, so that it has at least `cols`.
    fn filled(&self, line: &str, cols: usize) -> String {
        let (unit, missing) = match self.cut {
            Cut::Packed | Cut::Words => (" ".into(), cols.saturating_sub(self.cut.width(line))),
            Cut::Columns { pitch, wide } => (
                " ".into(),
                (pitch * cols).saturating_sub(line.chars().map(|c| if c.is_ascii() { 1 } else { wide }).sum()),
            ),
            Cut::Split(separator) => (separator.to_string(), cols.saturating_sub(self.cut.width(line))),
            Cut::Code => (",0".into(), self.cols - self.cut.width(line)),
        };
        format!("{line}{}", unit.repeat(missing))
    }
}

impl Layout for Table {
    fn locate(&self, text: &str, pos: Pos) -> usize {
        let cell = self.cut.cells(self.row(text, pos.row)).nth(pos.col);
        cell.map_or(self.rows[pos.row].end, |cell| span(text, cell).start)
    }

    fn rewrite(&self, text: &str, old: &SymbolGrid, new: &SymbolGrid) -> Vec<Splice> {
        let mut spellings = vec![String::new(); 256];
        new.ids().into_iter().for_each(|id| spellings[usize::from(id)] = self.spelling(text, old, new, id));
        let mut splices = Vec::new();
        for (row, cols) in changed_cells(old, new) {
            let (line, start) = (self.row(text, row), self.rows[row].start);
            let filled = self.filled(line, cols[cols.len() - 1] + 1);
            let cells: Vec<Range<usize>> = self.cut.cells(&filled).map(|cell| span(&filled, cell)).collect();
            // The cells that the row left out are written after its end, in one piece.
            let (mut tail, mut from) = (String::new(), line.len());
            for col in cols {
                let (cell, spelling) = (&cells[col], &spellings[usize::from(new.row(row)[col])]);
                if cell.start < line.len() {
                    splices.push(Splice {
                        span: start + cell.start..start + cell.end.min(line.len()),
                        text: spelling.clone(),
                    });
                } else {
                    tail += &filled[from..cell.start];
                    tail += spelling;
                }
                from = from.max(cell.end);
            }
            splices.push(Splice { span: start + line.len()..start + line.len(), text: tail + &filled[from..] });
        }
        splices
    }
}
