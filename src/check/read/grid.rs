//! Finds the grids of the maze's size among lines that could be rows, and cuts them into symbols.

use rustc_hash::FxHashMap;
use unicode_width::UnicodeWidthChar;

use super::tokens::Token;
use super::words::{self, Role, Sense, UNKNOWN, VALUE};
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
        1 => line.contains('(') || tokens.len() == 1 && maze.cols() > 3,
        _ => line.contains('(') || are_linked(),
    };
    let is_moves = || match tokens {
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

/// A way to cut a row into symbols.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Cut {
    /// At commas, bars or spaces.
    Fields,
    /// Into pieces of so many columns. Some terminals give `■` two columns, and some give it one.
    Columns {
        width: usize,
        is_all_wide: bool,
    },
    Characters,
}

impl Cut {
    /// Those that could make `lines` rows of `cols` symbols.
    fn all(lines: &[(u32, String)], cols: usize) -> impl Iterator<Item = Cut> {
        let is_all = |within: fn(char) -> bool| lines.iter().all(|(_, line)| line.trim().chars().all(within));
        let is_spaced_numbers =
            is_all(|c| c.is_ascii_digit() || " \t,;->[]".contains(c)) && !is_all(|c| c.is_ascii_digit());
        // Two numbers on each line are cells, and letters of the compass are moves.
        let is_cells = is_spaced_numbers && cols == 2 && !is_all(|c| "01 ,[]".contains(c));
        let is_compass =
            is_all(|c| "NSEWnsewUDLRudlr ,'\"[]".contains(c)) && !lines.iter().any(|(_, line)| line.contains("  "));
        let columns = |width| [false, true].map(|is_all_wide| Cut::Columns { width, is_all_wide });
        let all = [Cut::Fields, Cut::Characters].into_iter().chain((2..=5).flat_map(columns));
        all.filter(move |&cut| !is_cells && !is_compass && (!is_spaced_numbers || cut == Cut::Fields))
    }

    fn apply(self, row: &str) -> Vec<&str> {
        match self {
            Cut::Fields => {
                let is_wrapping = |c: char| c.is_whitespace() || "[]{}".contains(c);
                let row = row.trim_matches(|c| is_wrapping(c) || c == ',' || c == '|');
                match [',', '|'].into_iter().find(|&mark| row.contains(mark)) {
                    Some(mark) => row.split(mark).map(|field| field.trim().trim_matches(['\'', '"']).trim()).collect(),
                    None => row.split(is_wrapping).filter(|field| !field.is_empty()).collect(),
                }
            }
            Cut::Characters => row.split_inclusive(|_| true).map(str::trim).collect(),
            Cut::Columns { width, is_all_wide } => {
                let mut columns = 0;
                let ends_piece = |c: char| {
                    columns += if is_all_wide && !c.is_ascii() { 2 } else { c.width().unwrap_or(1) };
                    columns % width == 0
                };
                row.split_inclusive(ends_piece).map(str::trim).collect()
            }
        }
    }
}

/// The grid that begins at one of the first few of `lines`, and the lines that it uses up. It may be drawn with a
/// frame that the maze lacks, or without the maze's own. Of the ways to cut it, the one that best shows the walls wins.
pub fn find(lines: &[(u32, String)], heading: Sense, maze: &Maze) -> Option<(Grid, std::ops::Range<usize>)> {
    let has_frame = || maze.cells().all(|cell| !maze.is_open(cell) || !is_on_border(maze, maze.pos(cell)));
    let mut best: Option<(usize, Grid, std::ops::Range<usize>)> = None;
    for margin in [0, 1, -1] {
        let [rows, cols] = [maze.rows(), maze.cols()].map(|side| side.saturating_add_signed(2 * margin));
        if lines.len() < rows || rows < 2 || cols < 2 || margin < 0 && !has_frame() {
            continue;
        }
        let cuts = |first| Cut::all(&lines[first..first + rows], cols).map(move |cut| (first, cut));
        for (first, cut) in (0..=(lines.len() - rows).min(2)).flat_map(cuts) {
            let Some(table) = table(&lines[first..first + rows], cut, cols) else { continue };
            let (names, symbols) = symbols(&table, margin, maze);
            let misfits = misfits(&symbols, names.len(), maze);
            if best.as_ref().is_none_or(|(fewest, ..)| misfits < *fewest) {
                let (quote, role) = (Quote::new(lines[first].0, &lines[first].1), Role::of(heading));
                let is_vague = heading & words::VAGUE != 0;
                let grid = Grid {
                    quote,
                    names,
                    symbols,
                    role,
                    is_vague,
                    is_log: words::is_log(heading),
                    is_announced: heading & words::PATH != 0,
                };
                best = Some((misfits, grid, first..first + rows));
            }
        }
    }
    best.map(|(_, grid, used)| (grid, used))
}

fn is_on_border(maze: &Maze, Pos { row, col }: Pos) -> bool {
    row == 0 || col == 0 || row + 1 == maze.rows() || col + 1 == maze.cols()
}

/// The symbols of `lines`, if `cut` gives each of them `cols`. Spaces at the end of a row may be missing.
fn table(lines: &[(u32, String)], cut: Cut, cols: usize) -> Option<Vec<Vec<&str>>> {
    let mut table = Vec::new();
    for (_, line) in lines {
        let mut row = cut.apply(line);
        while row.len() > cols && row.pop_if(|symbol| symbol.is_empty()).is_some() {}
        // A row may begin with its number.
        if row.len() == cols + 1
            && row[0]
                .trim_end_matches([':', '行'])
                .parse()
                .is_ok_and(|number: usize| number.wrapping_sub(table.len()) < 2)
        {
            row.remove(0);
        }
        if row.len() > cols || row.len() < cols && (cut == Cut::Fields || row.len() * 2 < cols) {
            return None;
        }
        table.push(row);
    }
    table.iter().any(|row| row.len() == cols).then_some(table)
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
