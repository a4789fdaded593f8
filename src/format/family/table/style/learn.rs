//! Learns a [`Style`] from the likeliest lines: the cut, the usual width, the usual symbols, and
//! whether blanks are floor.

use std::borrow::Cow;
use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Share, Style, is_heading, is_space};
use crate::format::family::table::Cut;
use crate::format::family::table::look::{Look, is_header, is_ruler, is_uniform, weight};
use crate::format::lexicon::{self, Hint};

/// The lines from which a style is learnt, at most.
const EVIDENCE: usize = 400;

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
        let has_floor = plain.clone().count() > 1 || plain.clone().any(|name| lexicon::hint(name) < Hint::Zero);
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
