//! A solution as a line of text: a head, some text for each move, and a tail.

use std::io::{self, Write};

use crate::maze::{Cell, Coords, Cost, Dir, Maze, Pos};
use crate::solver::Solver;

/// The formats that give a line to each solution.
#[derive(Debug, Clone, Copy)]
pub enum LineFormat {
    Cells(Coords),
    Moves,
    Json,
}

/// A single line is written this many bytes at a time, because its text can take more memory than the maze.
const BATCH: usize = 1 << 15;

#[inline(always)]
fn push_pair(text: &mut Vec<u8>, open: &[u8], (first, second): (usize, usize), close: u8) {
    let mut digits = itoa::Buffer::new();
    text.extend_from_slice(open);
    text.extend_from_slice(digits.format(first).as_bytes());
    text.push(b',');
    text.extend_from_slice(digits.format(second).as_bytes());
    text.push(close);
}

impl LineFormat {
    /// Adds the text for the start, which no move leads to.
    fn push_start(self, text: &mut Vec<u8>, start: Pos) {
        match self {
            LineFormat::Cells(coords) => push_pair(text, b" (", coords.numbers(start), b')'),
            LineFormat::Moves => {}
            LineFormat::Json => push_pair(text, b"[", (start.row, start.col), b']'),
        }
    }

    /// Adds the text for the move `dir` that leads to `pos`.
    #[inline(always)]
    fn push_move(self, text: &mut Vec<u8>, dir: Dir, pos: Pos) {
        match self {
            LineFormat::Cells(coords) => push_pair(text, b" (", coords.numbers(pos), b')'),
            LineFormat::Moves => text.extend_from_slice(dir.name().as_bytes()),
            LineFormat::Json => push_pair(text, b",[", (pos.row, pos.col), b']'),
        }
    }

    #[inline(always)]
    fn write_head(self, out: &mut impl Write, index: &str, moves: usize, cost: Option<Cost>) -> io::Result<()> {
        let mut write = |parts: &[&str]| parts.iter().try_for_each(|part| out.write_all(part.as_bytes()));
        match self {
            LineFormat::Cells(_) => write(&[index, ":"]),
            LineFormat::Moves => Ok(()),
            LineFormat::Json => {
                write(&[r#"{"index":""#, index, r#"","moves":"#, itoa::Buffer::new().format(moves)])?;
                if let Some(cost) = cost {
                    write(&[r#","cost":"#, &serde_json::to_string(&cost)?])?;
                }
                write(&[r#","path":["#])
            }
        }
    }

    #[inline(always)]
    fn write_tail(self, out: &mut impl Write) -> io::Result<()> {
        match self {
            LineFormat::Cells(_) | LineFormat::Moves => out.write_all(b"\n"),
            LineFormat::Json => out.write_all(b"]}\n"),
        }
    }

    /// Whether each line has the cost of its solution.
    #[inline]
    fn shows_cost(self, maze: &Maze) -> bool {
        matches!(self, LineFormat::Json) && maze.is_weighted()
    }

    /// Whether there is a space between two moves.
    #[inline]
    fn has_spaces(self, maze: &Maze) -> bool {
        matches!(self, LineFormat::Moves) && maze.moves().has_diagonals()
    }

    /// Writes one solution, in constant memory.
    pub fn write_line(self, out: &mut impl Write, maze: &Maze, index: &str, moves: &[Dir]) -> io::Result<()> {
        self.write_head(out, index, moves.len(), self.shows_cost(maze).then(|| maze.cost(moves)))?;
        self.write_moves(out, maze, moves.iter().copied().zip(maze.walk(moves).skip(1)))
    }

    /// Writes the solution that `solver` has just reported.
    pub fn write_reported(self, out: &mut impl Write, index: &str, solver: &Solver) -> io::Result<()> {
        let cost = self.shows_cost(solver.maze()).then(|| solver.reported_cost());
        self.write_head(out, index, solver.reported_moves().count(), cost)?;
        self.write_moves(out, solver.maze(), solver.reported_moves())
    }

    /// Writes a line from its start to its end.
    fn write_moves(
        self,
        out: &mut impl Write,
        maze: &Maze,
        moves: impl Iterator<Item = (Dir, Cell)>,
    ) -> io::Result<()> {
        let mut text = Vec::new();
        self.push_start(&mut text, maze.pos(maze.start()));
        for (at, (dir, cell)) in moves.enumerate() {
            if at > 0 && self.has_spaces(maze) {
                text.push(b' ');
            }
            self.push_move(&mut text, dir, maze.pos(cell));
            if text.len() >= BATCH {
                out.write_all(&text)?;
                text.clear();
            }
        }
        out.write_all(&text)?;
        self.write_tail(out)
    }
}

/// The text of one cell, such as ` (2,7)`. In the largest maze it has 15 bytes.
#[derive(Clone, Copy)]
struct CachedText {
    cell: Cell,
    length: u32,
    bytes: [u8; 16],
}

/// The number of entries in the cache. A cell uses the entry at its index modulo this.
const CACHE_SIZE: usize = 1 << 12;

/// Writes numbered solutions. Each begins like the one before it, so only the end of the line is formatted again.
pub struct LineWriter<'a> {
    line_format: LineFormat,
    maze: &'a Maze,
    written: u64,
    /// The last line, without its head and tail.
    text: Vec<u8>,
    /// Each cell of the last line, and where its text ends. [`LineFormat::Moves`] does not use this.
    cells: Vec<(Cell, usize)>,
    cache: Vec<CachedText>,
}

impl<'a> LineWriter<'a> {
    pub fn new(line_format: LineFormat, maze: &'a Maze) -> LineWriter<'a> {
        let mut text = Vec::new();
        line_format.push_start(&mut text, maze.pos(maze.start()));
        // Cell 0 is part of the frame, so no path has it.
        let cache = vec![CachedText { cell: Cell(0), length: 0, bytes: [0; 16] }; CACHE_SIZE];
        LineWriter { line_format, maze, written: 0, cells: vec![(maze.start(), text.len())], text, cache }
    }

    pub fn written(&self) -> u64 {
        self.written
    }

    /// Writes what `solver` has just reported. Do not mix this with [`write`](Self::write).
    pub fn write_reported(&mut self, out: &mut impl Write, solver: &Solver) -> io::Result<()> {
        self.written += 1;
        self.line_format.write_reported(out, itoa::Buffer::new().format(self.written), solver)
    }

    /// Writes `moves`, of which the first `shared` are those of the line before.
    #[inline]
    pub fn write(&mut self, out: &mut impl Write, moves: &[Dir], shared: usize) -> io::Result<()> {
        self.written += 1;
        if self.line_format.has_spaces(self.maze) {
            return self.line_format.write_line(out, self.maze, "", moves);
        }
        if let LineFormat::Moves = self.line_format {
            self.text.truncate(shared);
            self.text.extend(moves[shared..].iter().map(|dir| dir.letter() as u8));
        } else {
            self.append_cells(moves, shared);
            let cost = self.line_format.shows_cost(self.maze).then(|| self.maze.cost(moves));
            self.line_format.write_head(out, itoa::Buffer::new().format(self.written), moves.len(), cost)?;
        }
        out.write_all(&self.text)?;
        self.line_format.write_tail(out)
    }

    #[inline]
    fn append_cells(&mut self, moves: &[Dir], shared: usize) {
        let (mut cell, mut end) = self.cells[shared];
        self.cells.truncate(shared + 1);
        for &dir in &moves[shared..] {
            cell = self.maze.neighbour(cell, dir);
            self.text.truncate(end);
            let cached = &mut self.cache[cell.index() % CACHE_SIZE];
            if cached.cell == cell {
                self.text.extend_from_slice(&cached.bytes);
            } else {
                self.line_format.push_move(&mut self.text, dir, self.maze.pos(cell));
                (cached.cell, cached.length) = (cell, (self.text.len() - end) as u32);
                cached.bytes[..cached.length as usize].copy_from_slice(&self.text[end..]);
            }
            end += cached.length as usize;
            self.cells.push((cell, end));
        }
        self.text.truncate(end);
    }
}
