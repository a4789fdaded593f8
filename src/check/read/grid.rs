//! Finds the grids of the maze's size among lines that could be rows, and cuts them into symbols.

use std::collections::VecDeque;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::cut::{Cut, Pieces, Window};
use super::tokens::{self, Token};
use super::words::{self, DIRECTION, GO, Role, Sense, UNKNOWN, VALUE};
use super::{Quote, runs};
use crate::maze::{Maze, Pos};

/// A symbol for each cell of the maze.
#[derive(Debug, Clone)]
pub struct Grid {
    /// Its first line.
    pub quote: Quote,
    /// Each symbol's text, without spaces.
    pub names: Vec<String>,
    /// An index into `names` for each cell, in reading order.
    pub symbols: Vec<usize>,
    pub role: Option<Role>,
    pub is_vague: bool,
    /// Whether its heading calls it the work of the search, such as the visited cells.
    pub is_log: bool,
    /// Whether its heading calls it a path.
    pub is_announced: bool,
}

impl Grid {
    /// The symbol of the maze's frame, in a drawing that leaves it out.
    pub const LEFT_OUT: &str = "\n";
}

/// Whether a line has no cell in round brackets, no label and no word of prose.
pub fn may_be_row(line: &str, tokens: &[Token], maze: &Maze) -> bool {
    let cells = || tokens.iter().filter(|token| matches!(token, Token::Cell(_)));
    // In a narrow maze a whole row looks like a cell. In a drawing, two digits side by side may.
    let are_linked = || line.contains([',', '>']) || line.contains("][") && line.contains("] [");
    let is_cells = || match cells().take(2).count() {
        0 => false,
        1 => line.contains(['(', '=']) || tokens.len() == 1 && (maze.cols() > 3 || line.contains(char::is_alphabetic)),
        _ => line.contains('(') || are_linked(),
    };
    let is_moves = || match tokens {
        _ if tokens::sense(tokens) & (GO | DIRECTION | UNKNOWN) == GO | DIRECTION => true,
        [Token::Number(_), Token::Mark('.' | ':'), moves @ ..] => moves.iter().all(runs::is_move),
        _ => {
            line.contains(char::is_alphabetic)
                && line
                    .bytes()
                    .all(|byte| matches!(byte, b'U' | b'D' | b'L' | b'R' | b' ' | b',' | b'\'' | b'[' | b']'))
        }
    };
    let is_prose = |token: &Token| match *token {
        Token::Word(word, sense) if sense & UNKNOWN != 0 => word.is_ascii() && different_letters(word) > 4,
        Token::Word(word, sense) => word.chars().count() > 2 - usize::from(!word.is_ascii()) && sense & VALUE == 0,
        _ => false,
    };
    // A row may spell a word, as `#SEE` and the lettered path `cdefg` do.
    let is_symbols =
        || line.len() == maze.cols() && !line.contains(' ') && !matches!(tokens, [word] if word.sense() & UNKNOWN == 0);
    let is_other =
        is_cells() || is_moves() || line.trim_end().ends_with(':') || !is_symbols() && tokens.iter().any(is_prose);
    !is_other && line.chars().count() + 2 >= maze.cols().max(3)
}

/// Whether `line` is a copy of a maze of one row. That is too little for a grid, but it holds no moves and no cells.
pub fn is_whole_maze(line: &str, maze: &Maze) -> bool {
    let is_native = || line.len() == maze.cols() && maze.to_string().lines().next() == Some(line);
    // Two or three numbers are a cell.
    let fields = || line.split_whitespace();
    let is_matrix = || maze.cols() > 3 && fields().count() == maze.cols() && fields().all(|f| f == "0" || f == "1");
    maze.rows() == 1 && (is_native() || is_matrix())
}

/// Whether a line above a grid only numbers its columns.
pub fn is_header(line: &str) -> bool {
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse::<usize>().ok());
    let numbers: Vec<usize> = numbers.collect();
    numbers.len() > 1 && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
}

/// The label and the rows of a grid that is printed on one line: as a list of lists, or as all its digits in turn.
pub fn unfolded<'a>(line: &'a str, maze: &Maze) -> Option<(&'a str, Vec<String>)> {
    let (line, cols) = (line.trim_ascii_end(), Some(maze.cols()).filter(|&cols| cols > 2)?);
    if line.len() + 1 == 2 * maze.rows() * cols && line.split(' ').all(|field| matches!(field, "0" | "1")) {
        return Some(("", (0..maze.rows()).map(|row| line[2 * cols * row..][..2 * cols - 1].into()).collect()))
            .filter(|_| maze.rows() > 1);
    }
    let (label, list) = line.strip_suffix(']')?.split_once('[')?;
    let rows = list.trim().strip_prefix('[')?.split('[');
    let is_row = |row: &str| row.split(']').next().is_some_and(|row| row.split(',').count() == cols);
    let is_grid = rows.clone().all(|row| is_row(row) && !row.contains('(')) && rows.clone().count() == maze.rows();
    is_grid.then(|| (label, rows.map(String::from).collect()))
}

fn different_letters(word: &str) -> u32 {
    word.bytes().fold(0u64, |letters, letter| letters | 1 << (letter % 64)).count_ones()
}

/// A line that may be a row.
#[derive(Clone)]
pub struct Row {
    pub number: u32,
    pub text: String,
    /// For each margin, the cuts that could make it the last row of a grid.
    cuts: Vec<Vec<Cut>>,
}

/// The latest lines, while they may be a grid. It may be drawn with a frame that the maze lacks, or without the maze's own.
#[derive(Clone)]
pub struct Finder<'a> {
    maze: &'a Maze,
    pub lines: VecDeque<Row>,
    /// Each with its margin: the rows or columns that such a grid has on each side of the maze.
    windows: Vec<(isize, Window)>,
}

impl<'a> Finder<'a> {
    pub fn new(maze: &'a Maze) -> Finder<'a> {
        let has_frame = || maze.cells().all(|cell| !maze.is_open(cell) || !is_on_border(maze, maze.pos(cell)));
        let window = |margin: isize| {
            let [rows, cols] = [maze.rows(), maze.cols()].map(|side| side.saturating_add_signed(2 * margin));
            (rows >= 2 && cols >= 2 && (margin >= 0 || has_frame())).then(|| (margin, Window::new(rows, cols)))
        };
        Finder { maze, lines: VecDeque::new(), windows: [0, 1, -1].into_iter().filter_map(window).collect() }
    }

    pub fn push(&mut self, number: u32, text: String) {
        let pieces = Pieces::new(&text);
        let cuts = self.windows.iter_mut().map(|(_, window)| window.slide(&pieces)).collect();
        self.lines.push_back(Row { number, text, cuts });
    }

    /// The grid that begins at one of the first few lines, and the lines that it uses up. Of the ways to cut it, the one
    /// that best shows the walls wins.
    pub fn find(&self, heading: Sense) -> Option<(Grid, Range<usize>)> {
        let tables = self.windows.iter().enumerate().flat_map(|(at, &(margin, ref window))| {
            let (rows, cols) = (window.rows, window.cols);
            let lasts = self.lines.iter().skip(rows - 1).take(3).enumerate();
            let cuts =
                lasts.flat_map(move |(first, last)| last.cuts[at].iter().map(move |&cut| (first..first + rows, cut)));
            cuts.filter_map(move |(used, cut)| Some((table(self.lines.range(used.clone()), cut, cols)?, margin, used)))
        });
        let ((names, symbols), used) = tables
            .map(|(table, margin, used)| (symbols(&table, margin, self.maze), used))
            .min_by_key(|((names, symbols), _)| misfits(symbols, names.len(), self.maze))?;
        let first = &self.lines[used.start];
        let grid = Grid {
            quote: Quote::new(first.number, &first.text),
            names,
            symbols,
            role: Role::of(heading),
            is_vague: heading & words::VAGUE != 0,
            is_log: words::is_log(heading),
            is_announced: heading & words::PATH != 0,
        };
        Some((grid, used))
    }
}

fn is_on_border(maze: &Maze, Pos { row, col }: Pos) -> bool {
    row == 0 || col == 0 || row + 1 == maze.rows() || col + 1 == maze.cols()
}

/// The symbols of `lines`, if `cut` makes each a row of `cols`.
fn table<'a>(lines: impl Iterator<Item = &'a Row>, cut: Cut, cols: usize) -> Option<Vec<Vec<&'a str>>> {
    let row = |(at, line): (usize, &'a Row)| {
        cut.row(&cut.apply(&line.text), cols, |number| number.wrapping_sub(at) < 2).map(<[_]>::to_vec)
    };
    lines.enumerate().map(row).collect()
}

fn symbols(table: &[Vec<&str>], margin: isize, maze: &Maze) -> (Vec<String>, Vec<usize>) {
    let (mut names, mut ids) = (Vec::new(), FxHashMap::default());
    let symbol = |cell| {
        let Pos { row, col } = maze.pos(cell);
        let row = table.get(row.wrapping_add_signed(margin));
        let name = row.and_then(|row| row.get(col.wrapping_add_signed(margin))).copied();
        let name = name.unwrap_or(if margin < 0 && is_on_border(maze, maze.pos(cell)) { Grid::LEFT_OUT } else { "" });
        *ids.entry(name).or_insert_with(|| {
            names.push(name.to_owned());
            names.len() - 1
        })
    };
    let symbols = maze.cells().map(symbol).collect();
    (names, symbols)
}

/// The cells whose symbol stands more often on the other kind of cell, wall or floor.
fn misfits(symbols: &[usize], names: usize, maze: &Maze) -> usize {
    let mut counts = vec![[0, 0]; names];
    maze.cells().zip(symbols).for_each(|(cell, &symbol)| counts[symbol][usize::from(maze.is_open(cell))] += 1);
    counts.iter().map(|&[walls, floor]| usize::min(walls, floor)).sum()
}
