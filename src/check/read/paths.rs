//! The paths among the lines of an answer.

use std::ops::ControlFlow;

use super::cells::Cells;
use super::reader::Reader;
use super::{Confidence, PrintedPath, Remarks, lines, table};
use crate::maze::{Coords, Maze};

/// How to read moves. Only the first is used for judging. The others help to find out why an answer is wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MoveReading {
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
    pub move_reading: MoveReading,
    pub(super) confidence: Confidence,
}

impl<'a> Paths<'a> {
    /// Reads only text that is certainly a path.
    pub fn certain(maze: &'a Maze, text: &'a str, coords: Coords) -> Paths<'a> {
        Paths { maze, text, coords, move_reading: MoveReading::Plain, confidence: Confidence::Certain }
    }

    /// Reads the paths of the highest [`Confidence`] that `text` holds.
    pub fn new(maze: &'a Maze, text: &'a str, coords: Coords) -> Paths<'a> {
        let certain = Paths::certain(maze, text, coords);
        let levels =
            [Confidence::Certain, Confidence::Table, Confidence::Likely, Confidence::Possible, Confidence::Doubtful];
        levels.into_iter().map(|confidence| Paths { confidence, ..certain }).find(Paths::any).unwrap_or(certain)
    }

    pub fn any(&self) -> bool {
        self.each(|_| ControlFlow::Break(())).is_break()
    }

    /// Calls `take` with each path, and returns what the other lines said.
    pub fn each<B>(&self, mut take: impl FnMut(&PrintedPath) -> ControlFlow<B>) -> ControlFlow<B, Remarks> {
        if self.confidence == Confidence::Table {
            table::path(self.maze, self.text).map_or(ControlFlow::Continue(()), |path| take(&path))?;
            return ControlFlow::Continue(Remarks::default());
        }
        let mut reader = Reader::new(*self, take);
        let (mut cells, mut remarks) = (Cells::default(), Remarks::default());
        for (number, line) in lines::numbered(self.text) {
            cells.scan(line);
            if !reader.line(number, line, &cells)? {
                remarks.record(number, line);
                reader.heading(line);
            }
        }
        reader.flush()?;
        ControlFlow::Continue(remarks)
    }
}
