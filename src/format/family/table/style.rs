//! How the rows of one grid are written, and whether a line is one of them.

use std::borrow::Cow;
use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::Cut;
use super::look::{cut_of, distinct, is_header, is_heading, is_prose, is_ruler, is_uniform};
use crate::format::lexicon::{self, EMPTY, Hint, SPACE};
use crate::format::lines::sample;

/// What a line is to a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// It holds no cell.
    Empty,
    /// It is meant as a row, whatever its width.
    Row,
    /// It has a row's width, but other symbols.
    Doubtful,
    /// A title, a remark, or numbers.
    Other,
}

#[derive(Debug)]
pub struct Style {
    pub cut: Cut,
    /// Whether floor is a space or an empty cell.
    pub blank_floor: bool,
    /// The most usual number of cells in a row.
    pub width: usize,
    /// Whether each row begins with its own number.
    is_numbered: bool,
    /// The symbols that the grid is mostly made of.
    own: FxHashSet<String>,
}

impl Style {
    /// Learns from `lines`, each of which looks like a row. They stand under the line `above`.
    pub fn learn(lines: &[&str], above: &str) -> Style {
        let body: Vec<&str> = lines.iter().copied().filter(|line| !is_header(line)).collect();
        let separated = cut_of(lines[0]).filter(|cut| matches!(cut, Cut::Split(_)));
        let parted = separated.unwrap_or(Cut::Words);
        let firsts = lines.iter().filter_map(|line| parted.cells(line.trim_start()).next());
        let firsts: Vec<&str> = is_heading(parted, above).then_some("").into_iter().chain(firsts).collect();
        let is_numbered = is_ruler(&firsts);
        let lines = if body.len() > 1 && !body.iter().all(|line| is_uniform(line)) { &body } else { lines };

        let plain = Style::with(lines, parted, false, is_numbered);
        let rows: Vec<&str> = lines.iter().map(|line| plain.row(line)).collect();
        let style = if separated.is_some() || is_spaced(&rows) {
            plain
        } else {
            Style::with(lines, Cut::Packed, false, is_numbered)
        };
        style.blank_cut(lines).map_or(style, |cut| Style::with(lines, cut, true, is_numbered))
    }

    fn with(lines: &[&str], cut: Cut, blank_floor: bool, is_numbered: bool) -> Style {
        let mut style = Style { cut, blank_floor, width: 0, is_numbered, own: FxHashSet::default() };
        let widths: Vec<usize> = lines.iter().map(|line| style.width_of(line)).collect();
        // Banners alone do not set the width.
        let votes = |&(at, &width): &(usize, &usize)| {
            let alike = || lines.iter().zip(&widths).filter(move |&(_, &other)| other == width);
            (width > 0 && alike().any(|(line, _)| !is_uniform(line)), (alike().count() - 1) * width, Reverse(at))
        };
        style.width = widths.iter().enumerate().max_by_key(votes).map_or(0, |(_, &width)| width);

        let fitting = lines.iter().zip(&widths).filter(|&(_, &width)| blank_floor || width == style.width);
        let (solid, mixed): (Vec<&str>, Vec<&str>) = fitting.map(|(line, _)| line).partition(|line| is_uniform(line));
        // A symbol is its own if it is a usual one, or is in two lines. Solid lines alone may be banners.
        let names = |lines: &[&str]| -> Vec<FxHashSet<String>> {
            lines.iter().map(|line| style.names(line).into_iter().map(Cow::into_owned).collect()).collect()
        };
        let (solid, mixed) = (names(&solid), names(&mixed));
        let is_repeated = |name: &String| mixed.iter().chain(&solid).filter(|line| line.contains(name)).count() > 1;
        // The letters of a short title, such as `Two`, are no symbols.
        let is_title = |line: &FxHashSet<String>| {
            line.iter().all(|name| name.starts_with(char::is_alphabetic) && name.len() == 1 && !is_repeated(name))
        };
        let seen = if mixed.is_empty() { &solid } else { &mixed }
            .iter()
            .filter(|line| lines.len() == 1 || !is_title(line))
            .flatten();
        style.own = seen.filter(|name| is_repeated(name) || lexicon::hint(name) != Hint::Unknown).cloned().collect();
        // A solid line is a row if it brings the only wall or the only floor, or closes a frame of `|`.
        for name in solid.into_iter().flatten() {
            let is_needed = match lexicon::hint(&name) {
                _ if style.own.contains("|") => true,
                Hint::Unknown => false,
                hint if hint <= Hint::Zero => !blank_floor && !style.has_floor(),
                _ => style.own.iter().all(|own| lexicon::hint(own) <= Hint::Zero || lexicon::is_marker(own)),
            };
            style.own.extend(is_needed.then_some(name));
        }
        style
    }

    /// Whether one of its own symbols can be the floor.
    fn has_floor(&self) -> bool {
        let plain = self.own.iter().filter(|name| !lexicon::is_marker(name));
        plain.clone().count() > 1 || plain.clone().any(|name| lexicon::hint(name) < Hint::Zero)
    }

    /// The cut under which blanks are cells, if `lines` show that they are.
    fn blank_cut(&self, lines: &[&str]) -> Option<Cut> {
        let rows = lines
            .iter()
            .filter(|line| self.names(line).iter().any(|name| self.own.contains(&**name) || lexicon::is_marker(name)));
        let count = |test: &dyn Fn(&str) -> bool| rows.clone().filter(|line| test(line)).count();
        let is_space = |c: char| c.is_whitespace() && c != '\t';
        let length = |line: &str| line.trim_end().chars().count();
        let is_blank = match self.cut {
            Cut::Packed if self.has_floor() => count(&|line| self.row(line).contains(is_space)) > 1,
            Cut::Packed => count(&|line| line.contains(is_space)) > 0,
            Cut::Words => {
                // A row with too few cells that is still as long as the others has holes.
                let full = lines.iter().find(|line| self.fits(line)).map_or(0, |line| length(line));
                let is_holed = |line: &str| line.trim().contains("  ") && length(line) == full;
                let short =
                    count(&|line| !self.fits(line) && !is_header(line) && (!self.has_floor() || is_holed(line)));
                let has_tabs = count(&|line| line.contains('\t')) > 0;
                let is_blank = short > usize::from(self.has_floor());
                return is_blank.then_some(if has_tabs { Cut::Split('\t') } else { Cut::Packed });
            }
            cut => {
                let has_hole = |line: &str| cut.cells(self.row(line)).any(|cell| cell.trim().is_empty());
                !self.has_floor()
                    && count(&|line| has_hole(line) || cut.width(self.row(line)) + 1 < cut.width(line)) > 0
            }
        };
        is_blank.then_some(self.cut)
    }

    /// The part of `line` that holds cells.
    pub fn row<'a>(&self, line: &'a str) -> &'a str {
        let is_gap = |c| self.cut.is_gap(c);
        let cells =
            if self.is_numbered { line.trim_start().split_once(is_gap).map_or(line, |(_, rest)| rest) } else { line };
        if self.blank_floor { cells } else { cells.trim_matches(is_gap) }
    }

    /// The cells of `line`, as far as the last that is not blank.
    pub fn width_of(&self, line: &str) -> usize {
        self.cut.used_width(self.row(line))
    }

    pub fn fits(&self, line: &str) -> bool {
        self.width_of(line) == self.width
    }

    /// The first symbols of `line` that are not blank, from no more than a row's width.
    fn names<'a>(&self, line: &'a str) -> Vec<Cow<'a, str>> {
        let row = sample(self.row(line));
        let is_cut_short = row.len() < self.row(line).trim().len();
        let mut cells: Vec<&str> = self.cut.cells(row).collect();
        cells.truncate(cells.len().saturating_sub(usize::from(is_cut_short)).min(self.width).max(1));
        cells.into_iter().map(lexicon::name).filter(|name| name != SPACE && name != EMPTY).collect()
    }

    pub fn kind(&self, line: &str) -> Kind {
        let names = self.names(line);
        if names.is_empty() && self.width_of(line) == 0 {
            // A line of blanks is a row of floor if it is as long as one.
            let is_row = self.blank_floor && !line.is_empty() && self.cut.width(line) >= self.width;
            return if is_row { Kind::Row } else { Kind::Empty };
        }
        let strange: Vec<&Cow<str>> = names.iter().filter(|name| !self.own.contains(&***name)).collect();
        let own = names.len() - strange.len();
        let is_lone_marker =
            |name: &Cow<str>| lexicon::is_marker(name) && names.iter().filter(|&other| other == name).count() == 1;
        let unmarked = strange.iter().filter(|name| !is_lone_marker(name)).count();
        let is_number = |name: &str| name.chars().all(|c| c.is_digit(if self.cut == Cut::Packed { 16 } else { 10 }));
        let are_numbers = || names.iter().all(|name| is_number(name)) && self.own.iter().all(|name| is_number(name));
        if is_heading(self.cut, line) {
            return Kind::Other;
        }
        // A row's worth of its own symbols, whatever remark follows them. This spares long rows the count of their cells.
        if unmarked == 0 && own > 0 && names.len() >= self.width.min(8) {
            return Kind::Row;
        }
        match self.fits(line) {
            _ if self.cut == Cut::Packed && is_header(line) && !self.blank_floor && line.trim().contains(' ') => {
                Kind::Other
            }
            true if are_numbers() || own > strange.len() => Kind::Row,
            _ if self.has_word(line) => Kind::Other,
            true if own >= unmarked => Kind::Row,
            true if is_uniform(line) && sample(line).starts_with(['=', '~', '`']) => Kind::Other,
            true => Kind::Doubtful,
            false if is_header(line) && unmarked > 0 => Kind::Other,
            false if own >= unmarked.max(1) => Kind::Row,
            false if self.blank_floor && unmarked == 0 && !is_header(line) => Kind::Row,
            false => Kind::Other,
        }
    }

    /// Whether `line` has a word that is not made of the grid's own symbols.
    fn has_word(&self, line: &str) -> bool {
        let is_cell = |word: &str| self.cut != Cut::Packed && (self.own.contains(word) || lexicon::is_marker(word));
        let is_word = |word: &str| distinct(word, |c| !self.own.contains(&*c.encode_utf8(&mut [0; 4]))) > 2;
        let has_words = sample(line).split(|c: char| !c.is_alphabetic()).any(|word| !is_cell(word) && is_word(word));
        has_words || self.own.iter().all(|name| !name.starts_with(char::is_alphabetic)) && is_prose(sample(line))
    }
}

/// Whether spaces part the cells. `# . #` alone cannot tell, but `#####` or `### #` beside it can.
fn is_spaced(rows: &[&str]) -> bool {
    let cut_so = |cut| Vec::from_iter(rows.iter().copied().filter(|row| cut_of(row) == Some(cut) && !is_header(row)));
    let (packed, words) = (cut_so(Cut::Packed), cut_so(Cut::Words));
    let is_wall_of = |wall: &str, row: &str| {
        wall.starts_with(|c| row.starts_with(c)) && (wall.contains(' ') || wall.chars().count() == row.chars().count())
    };
    let has_packed_wall = packed.iter().any(|wall| words.iter().any(|row| is_wall_of(wall, row)));
    let mixed = |rows: &[&str]| rows.iter().filter(|row| !is_uniform(row)).count();
    rows.iter().any(|row| row.contains(char::is_whitespace)) && mixed(&words) >= mixed(&packed) && !has_packed_wall
}
