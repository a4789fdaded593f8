//! The paths among the lines of an answer.

use std::ops::ControlFlow;

use super::cells::Cells;
use super::reader::Reader;
use super::{Printed, Remarks, Weight, lines, table};
use crate::maze::{Coords, Maze};

/// How moves are taken. All but the first serve to find out why an answer is wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Plain,
    LastFirst,
    Transposed,
}

/// An answer that holds paths, and how to read them.
#[derive(Debug, Clone, Copy)]
pub struct Paths<'a> {
    pub(super) maze: &'a Maze,
    text: &'a str,
    pub coords: Coords,
    pub spelling: Spelling,
    pub(super) weight: Weight,
}

impl<'a> Paths<'a> {
    /// Reads only what could be nothing but a path.
    pub fn firm(maze: &'a Maze, text: &'a str, coords: Coords) -> Paths<'a> {
        Paths { maze, text, coords, spelling: Spelling::Plain, weight: Weight::Firm }
    }

    /// Reads the surest kind of path that `text` holds.
    pub fn new(maze: &'a Maze, text: &'a str, coords: Coords) -> Paths<'a> {
        let firm = Paths::firm(maze, text, coords);
        let weights = [Weight::Firm, Weight::Table, Weight::Loose, Weight::Hinted, Weight::Doubtful];
        weights.into_iter().map(|weight| Paths { weight, ..firm }).find(Paths::any).unwrap_or(firm)
    }

    pub fn any(&self) -> bool {
        self.each(|_| ControlFlow::Break(())).is_break()
    }

    /// Hands each path to `take`, and gives what the other lines said.
    pub fn each<B>(&self, mut take: impl FnMut(&Printed) -> ControlFlow<B>) -> ControlFlow<B, Remarks> {
        if self.weight == Weight::Table {
            table::path(self.maze, self.text).map_or(ControlFlow::Continue(()), |path| take(&path))?;
            return ControlFlow::Continue(Remarks::default());
        }
        let mut reader = Reader::new(*self, take);
        let (mut cells, mut remarks) = (Cells::default(), Remarks::default());
        for (number, line) in lines::numbered(self.text) {
            cells.scan(line);
            if !reader.line(number, line, &cells)? {
                remarks.hear(number, line);
                reader.heading(line);
            }
        }
        reader.flush()?;
        ControlFlow::Continue(remarks)
    }
}
