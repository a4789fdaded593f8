//! How the rows of one grid are written, and whether a line is one of them.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::Cut;
use super::look::{cut_of, distinct, is_header, is_heading, is_label, is_ruler, is_uniform};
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
        let parted = cut_of(lines[0]).filter(|cut| matches!(cut, Cut::Split(_))).unwrap_or(Cut::Words);
        let is_numbered = are_numbered(lines, parted, above);
        // A size line would only mislead.
        let lines = if body.len() > 1 { &body } else { lines };

        let mut style = Style::with(lines, parted, false, is_numbered);
        if parted == Cut::Words && !is_spaced(&Vec::from_iter(lines.iter().map(|line| style.row(line)))) {
            style = Style::with(lines, Cut::Packed, false, is_numbered);
        }
        style.blank_cut(lines).map_or(style, |cut| Style::with(lines, cut, true, is_numbered))
    }

    /// Where it has no other floor, takes blanks for floor if one of `lines` is a whole row of them.
    pub fn allow_blank_rows(&mut self, lines: &[&str]) {
        let is_blank_row = |line: &&str| self.width_of(line) == 0 && line.len() >= self.width;
        self.blank_floor |= self.cut == Cut::Packed && !self.has_floor() && lines.iter().any(is_blank_row);
    }

    fn with(lines: &[&str], cut: Cut, blank_floor: bool, is_numbered: bool) -> Style {
        let mut style = Style { cut, blank_floor, width: 0, is_numbered, own: FxHashSet::default() };
        style.width = style.usual_width(lines);
        style.learn_symbols(lines);
        style
    }

    /// The width that the most cells agree on. Banners alone do not set it.
    fn usual_width(&self, lines: &[&str]) -> usize {
        let widths: Vec<usize> = lines.iter().map(|line| self.width_of(line)).collect();
        let support = |&width: &usize| {
            let alike = || lines.iter().zip(&widths).filter(move |&(_, &other)| other == width);
            (width > 0 && alike().any(|(line, _)| !is_uniform(line)), (alike().count() - 1) * width)
        };
        // Of equals the last wins, so the lines are taken backwards.
        widths.iter().copied().rev().max_by_key(support).unwrap_or(0)
    }

    /// A symbol is the grid's own if it is a usual one, or is in two lines.
    fn learn_symbols(&mut self, lines: &[&str]) {
        let (mut solid, mut mixed) = (Vec::new(), Vec::new());
        for line in lines.iter().filter(|line| self.blank_floor || self.fits(line)) {
            let names: FxHashSet<String> = self.names(line).into_iter().map(Cow::into_owned).collect();
            if is_uniform(line) { solid.push(names) } else { mixed.push(names) }
        }
        let is_repeated = |name: &String| mixed.iter().chain(&solid).filter(|names| names.contains(name)).count() > 1;
        // The letters of a short title, such as `Two`, are no symbols.
        let is_stray_letter =
            |name: &String| name.len() == 1 && name.starts_with(char::is_alphabetic) && !is_repeated(name);
        // A solid line may be a banner.
        for names in if mixed.is_empty() { &solid } else { &mixed } {
            if lines.len() == 1 || !names.iter().all(is_stray_letter) {
                let is_own = |name: &&String| is_repeated(name) || lexicon::hint(name) != Hint::Unknown;
                self.own.extend(names.iter().filter(is_own).cloned());
            }
        }
        for name in solid.into_iter().flatten() {
            if self.lacks(lexicon::hint(&name)) {
                self.own.insert(name);
            }
        }
    }

    /// Whether a symbol with this `hint` would be its only floor, or its only wall.
    fn lacks(&self, hint: Hint) -> bool {
        match hint {
            Hint::Unknown => false,
            Hint::Blank | Hint::Floor | Hint::Zero => !self.blank_floor && !self.has_floor(),
            _ => self.own.iter().all(|own| lexicon::hint(own) <= Hint::Zero || lexicon::is_marker(own)),
        }
    }

    /// Whether one of its own symbols can be the floor.
    fn has_floor(&self) -> bool {
        let plain = self.own.iter().filter(|name| !lexicon::is_marker(name));
        plain.clone().count() > 1 || plain.clone().any(|name| lexicon::hint(name) < Hint::Zero)
    }

    /// The cut under which blanks are cells, if `lines` show that they are.
    fn blank_cut(&self, lines: &[&str]) -> Option<Cut> {
        let has_symbol =
            |line: &&&str| self.names(line).iter().any(|name| self.own.contains(&**name) || lexicon::is_marker(name));
        let mut rows = lines.iter().filter(has_symbol);
        let is_space = |c: char| c.is_whitespace() && c != '\t';
        let has_blanks = match self.cut {
            // Beside another floor, one line with a space in it is more likely a title.
            Cut::Packed if self.has_floor() => rows.filter(|line| self.row(line).contains(is_space)).count() > 1,
            _ if self.has_floor() => false,
            Cut::Packed => rows.any(|line| line.contains(is_space)),
            // Where white space parts the cells, a blank cell makes a row seem short.
            Cut::Words => rows.any(|line| !self.fits(line) && !is_header(line)),
            cut => rows.any(|line| cut.cells(self.row(line)).any(|cell| cell.trim().is_empty())),
        };
        has_blanks.then(|| match self.cut {
            Cut::Words if lines.iter().any(|line| line.contains('\t')) => Cut::Split('\t'),
            Cut::Words => Cut::Packed,
            cut => cut,
        })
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
        if is_heading(self.cut, line) || is_label(line) && !self.fits(line) {
            return Kind::Other;
        }
        // A marker that stands once counts neither for the line nor against it.
        let is_marker =
            |name: &Cow<str>| lexicon::is_marker(name) && names.iter().filter(|&other| other == name).count() == 1;
        let own = names.iter().filter(|name| self.own.contains(&***name)).count();
        let strange = names.iter().filter(|name| !self.own.contains(&***name) && !is_marker(name)).count();

        // A row's worth of its own symbols, whatever remark follows them. This spares long rows the count of their cells.
        if strange == 0 && own > 0 && names.len() >= self.width.min(8) {
            return Kind::Row;
        }
        if self.cut == Cut::Packed && !self.blank_floor && is_header(line) && line.trim().contains(' ') {
            return Kind::Other;
        }
        let is_number = |name: &str| name.chars().all(|c| c.is_digit(if self.cut == Cut::Packed { 16 } else { 10 }));
        let are_numbers = names.iter().all(|name| is_number(name)) && self.own.iter().all(|name| is_number(name));
        let is_rule = is_uniform(line) && sample(line).starts_with(['=', '~', '`']);
        match self.fits(line) {
            true if are_numbers => Kind::Row,
            // One cell may hold a word, such as a spreadsheet's error.
            true if self.cut != Cut::Packed && strange == 1 && own > 1 => Kind::Row,
            _ if self.has_word(line) => Kind::Other,
            true if own >= strange => Kind::Row,
            true if !is_rule => Kind::Doubtful,
            false if own >= strange.max(1) => Kind::Row,
            // A trimmed row may hold nothing but a marker.
            false if self.blank_floor && strange == 0 && !is_header(line) => Kind::Row,
            _ => Kind::Other,
        }
    }

    /// Whether `line` has a word that is not made of the grid's own symbols.
    fn has_word(&self, line: &str) -> bool {
        let is_cell = |word: &str| self.cut != Cut::Packed && (self.own.contains(word) || lexicon::is_marker(word));
        let is_word = |word: &str| distinct(word, |c| !self.own.contains(&*c.encode_utf8(&mut [0; 4]))) > 2;
        sample(line).split(|c: char| !c.is_alphabetic()).any(|word| !is_cell(word) && is_word(word))
    }
}

/// Whether the first cells of `lines` count them. A heading `above` shows that it is likely.
fn are_numbered(lines: &[&str], cut: Cut, above: &str) -> bool {
    let corner = is_heading(cut, above).then_some("");
    let firsts = lines.iter().filter_map(|line| cut.cells(line.trim_start()).next());
    is_ruler(&Vec::from_iter(corner.into_iter().chain(firsts)))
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
