//! The ways to cut a row into symbols, and which of them suit the latest lines.

use unicode_width::UnicodeWidthChar;

/// A way to cut a row into symbols.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cut {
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
    fn all() -> impl Iterator<Item = Cut> {
        let columns = |width| [false, true].map(|is_all_wide| Cut::Columns { width, is_all_wide });
        [Cut::Fields, Cut::Characters].into_iter().chain((2..=5).flat_map(columns))
    }

    pub fn apply(self, row: &str) -> Vec<&str> {
        match self {
            Cut::Fields => {
                let is_wrapping = |c: char| c.is_whitespace() || "[]{}".contains(c);
                let row = row.trim_matches(|c| is_wrapping(c) || c == ',' || c == '|');
                match [',', '|'].into_iter().find(|&mark| row.contains(mark)) {
                    Some(mark) => row.split(mark).map(|field| field.trim().trim_matches(['\'', '"']).trim()).collect(),
                    None => row.split(is_wrapping).filter(|field| !field.is_empty()).collect(),
                }
            }
            Cut::Characters if row.is_ascii() => chunks(row, 1),
            Cut::Columns { width, .. } if row.is_ascii() => chunks(row, width),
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

    /// The `symbols` that it gave, as a row of `cols`. Spaces at the end may be missing, and the row may begin with its
    /// number.
    pub fn row<'a, 'b>(
        self,
        mut symbols: &'a [&'b str],
        cols: usize,
        is_its_number: impl Fn(usize) -> bool,
    ) -> Option<&'a [&'b str]> {
        while let [rest @ .., ""] = symbols
            && symbols.len() > cols
        {
            symbols = rest;
        }
        if symbols.len() == cols + 1 && symbols[0].trim_end_matches([':', '行']).parse().is_ok_and(is_its_number) {
            symbols = &symbols[1..];
        }
        let fewest = if self == Cut::Fields { cols } else { cols.div_ceil(2) };
        (fewest..=cols).contains(&symbols.len()).then_some(symbols)
    }
}

/// The pieces of an ASCII `row`, in which a byte is a column.
fn chunks(row: &str, width: usize) -> Vec<&str> {
    (0..row.len()).step_by(width).map(|at| row[at..row.len().min(at + width)].trim()).collect()
}

/// How many of the latest lines in a row had some trait.
#[derive(Debug, Clone, Copy, Default)]
struct Streak(usize);

impl Streak {
    /// Counts one more line, and tells whether the latest `lines` all have the trait.
    fn spans(&mut self, has_trait: bool, lines: usize) -> bool {
        self.0 = if has_trait { self.0 + 1 } else { 0 };
        self.0 >= lines
    }
}

/// A line, in each way that it can be cut.
pub struct Pieces<'a> {
    line: &'a str,
    by_cut: Vec<(Cut, Vec<&'a str>)>,
}

impl<'a> Pieces<'a> {
    pub fn new(line: &'a str) -> Pieces<'a> {
        Pieces { line, by_cut: Cut::all().map(|cut| (cut, cut.apply(line))).collect() }
    }
}

/// The latest lines as a grid of one size. It keeps only streaks, so that no line is read again when it slides on.
#[derive(Debug, Clone)]
pub struct Window {
    pub rows: usize,
    pub cols: usize,
    alphabets: [Streak; 4],
    /// For each cut, the lines that it makes rows, and those that it does not make full rows.
    by_cut: Vec<[Streak; 2]>,
}

impl Window {
    pub fn new(rows: usize, cols: usize) -> Window {
        Window { rows, cols, alphabets: <_>::default(), by_cut: Cut::all().map(|_| <_>::default()).collect() }
    }

    /// Takes in one more line, and gives the cuts that could make it the last row of a grid.
    pub fn slide(&mut self, Pieces { line, by_cut }: &Pieces) -> Vec<Cut> {
        let (rows, cols) = (self.rows, self.cols);
        let is_all = |within: fn(char) -> bool| line.trim().chars().all(within);
        let [numbers, digits, bits, compass] = &mut self.alphabets;
        let is_spaced_numbers = numbers.spans(is_all(|c| c.is_ascii_digit() || " \t,;:->[]".contains(c)), rows)
            & !digits.spans(is_all(|c| c.is_ascii_digit()), rows);
        // Two numbers on each line are cells, and letters of the compass are moves.
        let is_cells = !bits.spans(is_all(|c| "01 ,[]".contains(c)), rows) && is_spaced_numbers && cols == 2;
        let is_compass = compass.spans(is_all(|c| "NSEWnsewUDLRudlr ,'\"[]".contains(c)) && !line.contains("  "), rows);
        let fitting = by_cut.iter().zip(&mut self.by_cut).filter_map(|(&(cut, ref symbols), [fitting, short])| {
            let width = cut.row(symbols, cols, |_| true).map(<[_]>::len);
            (fitting.spans(width.is_some(), rows) & !short.spans(width != Some(cols), rows)).then_some(cut)
        });
        fitting.filter(|&cut| !is_cells && !is_compass && (!is_spaced_numbers || cut == Cut::Fields)).collect()
    }
}
