//! A solution as a line of text: a head, a piece for each move, and a tail.

use std::io::{self, Write};

use crate::maze::{Cell, Coords, Dir, Maze, Pos};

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

    /// Adds the piece for the move `dir` that leads to `pos`.
    #[inline(always)]
    fn push_move(self, text: &mut Vec<u8>, dir: Dir, pos: Pos) {
        match self {
            Style::Cells(coords) => push_pair(text, b" (", coords.numbers(pos), b')'),
            Style::Moves => text.push(dir.letter() as u8),
            Style::Json => push_pair(text, b",[", (pos.row, pos.col), b']'),
        }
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
        let (mut text, mut cell) = (Vec::new(), maze.start());
        self.write_head(out, index, moves.len())?;
        self.push_start(&mut text, maze.pos(cell));
        out.write_all(&text)?;
        for batch in moves.chunks(BATCH) {
            text.clear();
            for &dir in batch {
                cell = maze.neighbour(cell, dir);
                self.push_move(&mut text, dir, maze.pos(cell));
            }
            out.write_all(&text)?;
        }
        self.write_tail(out)
    }
}

/// The piece for a cell, as it was last spelled. The limit on a maze's size keeps it within 15 bytes.
#[derive(Clone, Copy)]
struct Piece {
    cell: Cell,
    length: u32,
    bytes: [u8; 16],
}

/// This many pieces are remembered, each in the place that its cell's number gives.
const PIECES: usize = 1 << 12;

/// Writes numbered solutions one after another, and spells only what differs from the line before.
pub struct Lines<'a> {
    style: Style,
    maze: &'a Maze,
    written: u64,
    /// The pieces of the last line.
    text: Vec<u8>,
    /// Each cell of the last line, and where its piece ends. Letters need neither.
    cells: Vec<(Cell, usize)>,
    pieces: Vec<Piece>,
}

impl<'a> Lines<'a> {
    pub fn new(style: Style, maze: &'a Maze) -> Lines<'a> {
        let mut text = Vec::new();
        style.push_start(&mut text, maze.pos(maze.start()));
        // Cell 0 is part of the frame, so no path has it.
        let pieces = vec![Piece { cell: Cell(0), length: 0, bytes: [0; 16] }; PIECES];
        Lines { style, maze, written: 0, cells: vec![(maze.start(), text.len())], text, pieces }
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
            self.spell_cells(moves, shared);
            self.style.write_head(out, itoa::Buffer::new().format(self.written), moves.len())?;
        }
        out.write_all(&self.text)?;
        self.style.write_tail(out)
    }

    #[inline]
    fn spell_cells(&mut self, moves: &[Dir], shared: usize) {
        let (mut cell, mut end) = self.cells[shared];
        self.cells.truncate(shared + 1);
        for &dir in &moves[shared..] {
            cell = self.maze.neighbour(cell, dir);
            self.text.truncate(end);
            let piece = &mut self.pieces[cell.index() % PIECES];
            if piece.cell == cell {
                self.text.extend_from_slice(&piece.bytes);
            } else {
                self.style.push_move(&mut self.text, dir, self.maze.pos(cell));
                (piece.cell, piece.length) = (cell, (self.text.len() - end) as u32);
                piece.bytes[..piece.length as usize].copy_from_slice(&self.text[end..]);
            }
            end += piece.length as usize;
            self.cells.push((cell, end));
        }
        self.text.truncate(end);
    }
}
