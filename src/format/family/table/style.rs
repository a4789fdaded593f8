//! How the rows of one grid are written, as learnt from its likeliest lines.

use std::borrow::Cow;
use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Cut;
use super::look::{Look, is_header, is_ruler, is_uniform, weight};
use crate::format::family::lines::{is_blank, sample};
use crate::format::lexicon::{self, EMPTY, Hint, SPACE};

/// The lines from which a style is learnt, at most.
const EVIDENCE: usize = 400;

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
    /// Learns from `run`, which stands under the line `above`.
    pub fn learn(run: &[&str], looks: &[Look], above: &str) -> Style {
        let evidence = run.iter().copied().zip(looks.iter().copied()).filter(|&(_, look)| look != Look::Blank);
        let mut evidence: Vec<(&str, Look)> = evidence.take(EVIDENCE).collect();
        let headers = evidence.iter().filter(|(line, _)| is_header(line)).count();
        if headers <= 4 && evidence.len() - headers >= 2 {
            evidence.retain(|(line, _)| !is_header(line));
        }
        let (lines, looks): (Vec<&str>, Vec<Look>) = evidence.into_iter().unzip();
        let cut = match looks[0].separator() {
            Some(separator) => Cut::Split(separator),
            None if is_spaced(&lines, &looks) => Cut::Words,
            None => Cut::Packed,
        };
        let firsts = run.iter().filter_map(|line| cut.cells(line.trim_start()).next()).take(EVIDENCE);
        let firsts: Vec<&str> = is_heading(cut, above).then_some("").into_iter().chain(firsts).collect();
        let is_numbered = !cut.is_fixed() && is_ruler(&firsts);
        let style = Style::with(&lines, cut, false, is_numbered);
        let body: Vec<&str> = lines.iter().copied().filter(|line| style.familiar(line) >= Share::Half).collect();
        let plain = style.common.iter().filter(|name| !lexicon::is_marker(name));
        let has_floor = plain.clone().count() > 1
            || cut != Cut::Packed && plain.clone().any(|name| lexicon::hint(name) < Hint::Zero);
        let count = |test: &dyn Fn(&str) -> bool| body.iter().filter(|line| test(line)).count();
        let blank_cut = match cut {
            Cut::Packed => {
                let holed = count(&|line| line.trim().contains(is_space));
                (holed > 1 || !has_floor && count(&|line| line.contains(is_space)) > 0).then_some(cut)
            }
            Cut::Words if has_floor || count(&|line| cut.width(line.trim()) != style.width) == 0 => None,
            Cut::Words if count(&|line| line.contains('\t')) > 0 => Some(Cut::Split('\t')),
            Cut::Words => (count(&|line| line.trim().contains("  ")) > 0).then_some(Cut::Packed),
            _ => (!has_floor
                && count(&|line| {
                    cut.cells(style.row(line)).any(|cell| cell.trim().is_empty())
                        || cut.width(style.row(line)) + 1 < cut.width(line)
                }) > 0)
                .then_some(cut),
        };
        blank_cut.map_or(style, |cut| Style::with(&body, cut, true, is_numbered))
    }

    fn with(lines: &[&str], cut: Cut, blank_floor: bool, is_numbered: bool) -> Style {
        let mut style = Style {
            cut,
            blank_floor,
            width: 0,
            is_numbered,
            has_digits: false,
            common: <_>::default(),
            mixed: <_>::default(),
        };
        let widths: Vec<usize> = lines.iter().map(|line| style.width_of(line)).collect();
        let mut votes: FxHashMap<usize, (usize, usize, usize)> = FxHashMap::default();
        for (at, (&width, line)) in widths.iter().zip(lines).enumerate() {
            let (lines, mixed, _) = votes.entry(width).or_insert((0, 0, at));
            (*lines, *mixed) = (*lines + 1, *mixed + usize::from(!is_uniform(line)));
        }
        let score = |&(width, (lines, mixed, first)): &(usize, _)| {
            (mixed > 0usize && width > 0, (lines - 1usize) * width, Reverse(first))
        };
        style.width = votes.into_iter().max_by_key(score).map_or(0, |(width, _)| width);

        let mut seen = FxHashSet::default();
        for (line, _) in lines.iter().zip(widths).filter(|&(_, width)| width == style.width || blank_floor) {
            let names: FxHashSet<String> = style.names(line).into_iter().map(Cow::into_owned).collect();
            let is_banner = cut.is_fixed() && is_uniform(line);
            for name in names {
                style.has_digits |= name.starts_with(|c: char| c.is_ascii_digit());
                if !is_banner {
                    style.mixed.insert(name.clone());
                }
                if lexicon::hint(&name) != Hint::Unknown || !seen.insert(name.clone()) {
                    style.common.insert(name);
                }
            }
        }
        style
    }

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
            0 if are_markers && names.len() <= 2 => Share::Half,
            0 if are_markers || are_numbers => Share::Some,
            0 => Share::None,
            _ if unmarked == 0 && names.len() >= self.width.min(8) => Share::Whole,
            _ if common >= unmarked => Share::Half,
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
            return self.cut.is_fixed() && fits() && (!is_rule || self.mixed.is_empty());
        }
        let is_prose = || self.cut.is_fixed() && Look::of(line) == Look::Prose;
        let is_meant = match self.familiar(line) {
            Share::None => false,
            Share::Some => fits() && !is_prose(),
            Share::Half => fits() || !is_prose(),
            Share::Whole => true,
        };
        is_meant && !is_heading(self.cut, line)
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
fn is_heading(cut: Cut, line: &str) -> bool {
    !cut.is_fixed() && is_ruler(&cut.cells(sample(line)).take(8).collect::<Vec<_>>())
}

/// Whether spaces part the cells. `# # #` alone cannot tell, but `#####` just above it can.
fn is_spaced(lines: &[&str], looks: &[Look]) -> bool {
    let total = |look| {
        lines.iter().zip(looks).filter(|&(_, &other)| other == look).map(|(line, _)| weight(line)).sum::<usize>()
    };
    let is_wall_of = |packed: &str, words: &str| {
        let (packed, words) = (packed.trim_end(), words.trim_end());
        packed.chars().count() == words.chars().count() && packed.trim_start().starts_with(|c| words.contains(c))
    };
    let touches = lines.windows(2).zip(looks.windows(2)).any(|(lines, looks)| match looks {
        [Look::Packed, Look::Words] => is_wall_of(lines[0], lines[1]),
        [Look::Words, Look::Packed] => is_wall_of(lines[1], lines[0]),
        _ => false,
    });
    total(Look::Words) > total(Look::Packed) && !touches
}
