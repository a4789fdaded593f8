//! The way back from a cell to the text that it was cut from.

use std::fmt::Debug;
use std::ops::Range;

use crate::format::sheet::Sheet;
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
    fn rewrite(&self, text: &str, old: &Sheet, new: &Sheet) -> Vec<Splice>;
}

/// The rows in which two sheets differ.
pub fn changed_rows<'a>(old: &'a Sheet, new: &'a Sheet) -> impl Iterator<Item = usize> + 'a {
    (0..old.rows).filter(|&row| old.row(row) != new.row(row))
}
