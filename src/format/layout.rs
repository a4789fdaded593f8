//! The way back from a cell to the text that it was cut from.

use std::fmt::Debug;
use std::ops::Range;

use super::symbols::SymbolGrid;
use crate::maze::Pos;

/// New text for a part of the old.
#[derive(Debug)]
pub struct Splice {
    pub span: Range<usize>,
    pub text: String,
}

/// Where a family keeps its cells.
pub trait Layout: Debug + Send + Sync {
    /// The offset in `text` of the cell at `pos`.
    fn locate(&self, text: &str, pos: Pos) -> usize;

    /// The changes, in order, that make `text` hold `new` in place of `old`, as far as it can.
    fn rewrite(&self, text: &str, old: &SymbolGrid, new: &SymbolGrid) -> Vec<Splice>;
}

/// The rows in which two grids differ, each with the columns in which it does.
pub fn changed_cells<'a>(old: &'a SymbolGrid, new: &'a SymbolGrid) -> impl Iterator<Item = (usize, Vec<usize>)> + 'a {
    let columns = |row| (row, (0..old.cols).filter(|&col| old.row(row)[col] != new.row(row)[col]).collect());
    (0..old.rows).filter(|&row| old.row(row) != new.row(row)).map(columns)
}
