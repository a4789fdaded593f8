//! How the rows of one grid are written, and whether a line is one of them.

mod learn;

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::Cut;
use super::look::{Look, is_ruler, is_uniform};
use crate::format::family::lines::{is_blank, sample};
use crate::format::lexicon::{self, EMPTY, Hint, SPACE};

#[derive(Debug)]
pub struct Style {
    pub cut: Cut,
    /// Whether floor is a space or an empty cell.
    pub blank_floor: bool,
    /// The most usual number of cells in a row.
    pub width: usize,
    /// Whether each row begins with its own number.
    is_numbered: bool,
    /// Whether it has digits, so that any other digit may be a cell too.
    has_digits: bool,
    /// The symbols that the grid is mostly made of.
    common: FxHashSet<String>,
    /// Those of them that stand beside others in a line, as a banner's do not.
    mixed: FxHashSet<String>,
}

impl Style {
    /// The part of `line` that holds cells.
    pub fn row<'a>(&self, line: &'a str) -> &'a str {
        let is_gap = |c| self.cut.is_gap(c);
        let line =
            if self.is_numbered { line.trim_start().split_once(is_gap).map_or(line, |(_, rest)| rest) } else { line };
        if self.blank_floor { line } else { line.trim_matches(is_gap) }
    }

    /// The cells of `line`, as far as the last that is not blank.
    pub fn width_of(&self, line: &str) -> usize {
        let row = self.cut.trim_end(self.row(line));
        if row.is_empty() { 0 } else { self.cut.width(row) }
    }

    /// The first symbols of `line` that are not blank, from no more than a row's width.
    fn names<'a>(&self, line: &'a str) -> Vec<Cow<'a, str>> {
        let row = sample(self.row(line));
        let is_cut_short = row.len() < self.row(line).trim().len();
        let mut cells: Vec<&str> = self.cut.cells(row).take(self.width.max(1)).collect();
        cells.truncate(cells.len().saturating_sub(usize::from(is_cut_short)).max(1));
        cells.into_iter().map(lexicon::name).filter(|name| name != SPACE && name != EMPTY).collect()
    }

    /// How much of `line` is made of the grid's own symbols.
    fn familiar(&self, line: &str) -> Share {
        let names = self.names(line);
        let strange: Vec<&Cow<str>> = names.iter().filter(|name| !self.common.contains(name.as_ref())).collect();
        let unmarked = strange.iter().filter(|name| !lexicon::is_marker(name)).count();
        let mut letters: Vec<_> = strange.iter().filter(|name| name.starts_with(char::is_alphabetic)).collect();
        letters.sort_unstable();
        letters.dedup();
        let common = names.len() - strange.len();
        let are_markers = unmarked == 0 && names.first().is_some_and(|name| !name.starts_with(char::is_numeric));
        let is_number = |name: &Cow<str>| name.chars().all(|c| c.is_digit(if self.cut.is_fixed() { 16 } else { 10 }));
        let are_numbers = self.has_digits && !names.is_empty() && names.iter().all(is_number);
        let is_wordy =
            letters.len() > 2 && !are_numbers && !(common > strange.len() && self.width_of(line) == self.width);
        match common {
            _ if is_wordy && (self.cut.is_fixed() || common == 0) => Share::None,
            0 if are_markers && names.len() <= 2 && names[0].chars().count() == 1 => Share::Half,
            0 if are_markers || are_numbers => Share::Some,
            0 => Share::None,
            _ if unmarked == 0 && names.len() >= self.width.min(8) => Share::Whole,
            _ if common >= unmarked || strange.iter().all(|name| lexicon::is_known(name)) => Share::Half,
            _ => Share::Some,
        }
    }

    /// Whether `line` was meant as a row, whatever its width.
    pub fn is_row(&self, line: &str) -> bool {
        let fits = || self.width_of(line) == self.width;
        if self.blank_floor && matches!(self.cut, Cut::Split(_)) && self.width_of(line) == 0 {
            return self.cut.width(line) >= self.width;
        }
        if self.is_banner(line) {
            let is_rule = sample(line).starts_with(['=', '~', '-', '_', '`']) && !self.common.contains("|");
            let lacks_floor = !self.blank_floor && self.mixed.iter().all(|name| lexicon::hint(name) > Hint::Zero);
            return self.cut.is_fixed() && fits() && (!is_rule || lacks_floor && sample(line).starts_with('-'));
        }
        let has_spaces = || self.cut == Cut::Packed && !self.blank_floor && sample(line).contains(is_space);
        let is_meant = match self.familiar(line) {
            Share::None => false,
            Share::Some => {
                fits()
                    && !has_spaces()
                    && !(self.cut.is_fixed() && self.has_word(line) && Look::of(line) == Look::Prose)
            }
            Share::Half => fits() || !self.has_word(line),
            Share::Whole => true,
        };
        is_meant && !is_heading(self.cut, line)
    }

    /// Whether `line` has a word that is not made of the grid's own symbols.
    fn has_word(&self, line: &str) -> bool {
        let has_names = self.common.iter().any(|name| name.chars().nth(2).is_some());
        let is_cell = |word: &str| has_names && (self.common.contains(word) || lexicon::is_known(word));
        sample(line).split(|c: char| !c.is_alphabetic()).filter(|word| !is_cell(word)).any(|word| {
            let strange = word.chars().filter(|c| !self.common.contains(&c.to_string()));
            strange.collect::<FxHashSet<char>>().len() > 2
        })
    }

    /// Whether `line` repeats a symbol that no other kind of line has.
    fn is_banner(&self, line: &str) -> bool {
        let is_own = |name: &Cow<str>| {
            self.mixed.contains(name.as_ref())
                || lexicon::is_marker(name)
                || self.has_digits && name.starts_with(|c: char| c.is_ascii_hexdigit())
        };
        sample(line).chars().nth(2).is_some()
            && is_uniform(line)
            && !self.mixed.is_empty()
            && !self.names(line).iter().any(is_own)
    }

    /// Whether `line` holds no cell at all.
    pub fn is_empty(&self, line: &str) -> bool {
        (is_blank(line) || self.width_of(sample(line)) == 0 && self.width_of(line) == 0) && !self.is_row(line)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Share {
    None,
    Some,
    /// Half or more.
    Half,
    /// A row's worth, whatever remark follows it.
    Whole,
}

fn is_space(c: char) -> bool {
    c.is_whitespace() && c != '\t'
}

/// Whether `line` numbers the columns.
pub fn is_heading(cut: Cut, line: &str) -> bool {
    !cut.is_fixed() && is_ruler(&cut.cells(sample(line)).take(6).collect::<Vec<_>>())
}
