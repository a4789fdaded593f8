//! A solution as a line of text: a head, a piece for each move, and a tail.

use std::io::{self, Write};

use crate::maze::{Coords, Dir, Maze, Pos};

/// The formats that give a line to each solution.
#[derive(Debug, Clone, Copy)]
pub enum Style {
    Cells(Coords),
    Moves,
    Json,
}

/// A lone line is written this many moves at a time, since the whole could be larger than the maze.
const BATCH: usize = 1 << 12;

#[inline(always)]
fn push_pair(text: &mut Vec<u8>, open: &[u8], (first, second): (usize, usize), close: u8) {
    let mut digits = itoa::Buffer::new();
    text.extend_from_slice(open);
    text.extend_from_slice(digits.format(first).as_bytes());
    text.push(b',');
    text.extend_from_slice(digits.format(second).as_bytes());
    text.push(close);
}

impl Style {
    /// Adds the piece for the start, which no move leads to.
    fn push_start(self, text: &mut Vec<u8>, start: Pos) {
        match self {
            Style::Cells(coords) => push_pair(text, b" (", coords.numbers(start), b')'),
            Style::Moves => {}
            Style::Json => push_pair(text, b"[", (start.row, start.col), b']'),
        }
    }

    /// Adds the piece for the move `dir` from `pos`, and gives the position that it leads to.
    #[inline(always)]
    fn push_move(self, text: &mut Vec<u8>, pos: Pos, dir: Dir) -> Pos {
        let (down, right) = dir.delta();
        let pos = Pos::new(pos.row.wrapping_add_signed(down), pos.col.wrapping_add_signed(right));
        match self {
            Style::Cells(coords) => push_pair(text, b" (", coords.numbers(pos), b')'),
            Style::Moves => text.push(dir.letter() as u8),
            Style::Json => push_pair(text, b",[", (pos.row, pos.col), b']'),
        }
        pos
    }

    #[inline(always)]
    fn write_head(self, out: &mut impl Write, index: &str, moves: usize) -> io::Result<()> {
        let mut write = |parts: &[&str]| parts.iter().try_for_each(|part| out.write_all(part.as_bytes()));
        match self {
            Style::Cells(_) => write(&[index, ":"]),
            Style::Moves => Ok(()),
            Style::Json => {
                write(&[r#"{"index":""#, index, r#"","moves":"#, itoa::Buffer::new().format(moves), r#","path":["#])
            }
        }
    }

    #[inline(always)]
    fn write_tail(self, out: &mut impl Write) -> io::Result<()> {
        match self {
            Style::Cells(_) | Style::Moves => out.write_all(b"\n"),
            Style::Json => out.write_all(b"]}\n"),
        }
    }

    /// Writes one solution, in constant memory.
    pub fn write_line(self, out: &mut impl Write, maze: &Maze, index: &str, moves: &[Dir]) -> io::Result<()> {
        let (mut text, mut pos) = (Vec::new(), maze.pos(maze.start()));
        self.write_head(out, index, moves.len())?;
        self.push_start(&mut text, pos);
        out.write_all(&text)?;
        for batch in moves.chunks(BATCH) {
            text.clear();
            pos = batch.iter().fold(pos, |pos, &dir| self.push_move(&mut text, pos, dir));
            out.write_all(&text)?;
        }
        self.write_tail(out)
    }
}

/// Writes numbered solutions one after another, and spells only what differs from the line before.
pub struct Lines {
    style: Style,
    written: u64,
    /// The pieces of the last line.
    text: Vec<u8>,
    /// For each cell of the last line, where its piece ends and where it is. Letters need neither.
    cells: Vec<(usize, Pos)>,
}

impl Lines {
    pub fn new(style: Style, maze: &Maze) -> Lines {
        let (mut text, start) = (Vec::new(), maze.pos(maze.start()));
        style.push_start(&mut text, start);
        Lines { style, written: 0, cells: vec![(text.len(), start)], text }
    }

    pub fn written(&self) -> u64 {
        self.written
    }

    /// Writes `moves`, of which the first `shared` are those of the line before.
    #[inline]
    pub fn write(&mut self, out: &mut impl Write, moves: &[Dir], shared: usize) -> io::Result<()> {
        self.written += 1;
        if let Style::Moves = self.style {
            self.text.truncate(shared);
            self.text.extend(moves[shared..].iter().map(|dir| dir.letter() as u8));
        } else {
            let (end, mut pos) = self.cells[shared];
            self.text.truncate(end);
            self.cells.truncate(shared + 1);
            for &dir in &moves[shared..] {
                pos = self.style.push_move(&mut self.text, pos, dir);
                self.cells.push((self.text.len(), pos));
            }
            self.style.write_head(out, itoa::Buffer::new().format(self.written), moves.len())?;
        }
        out.write_all(&self.text)?;
        self.style.write_tail(out)
    }
}
