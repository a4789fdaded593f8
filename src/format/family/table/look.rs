//! What a line looks like on its own, and the run of lines that looks most like a grid.

use std::ops::Range;

use super::Cut;
use crate::format::family::header::numbers;
use crate::format::family::lines::sample;
use crate::format::lexicon;

const SEPARATORS: [char; 4] = [';', ',', '，', '；'];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Blank,
    Prose,
    /// Cells with this character between them.
    Split(char),
    /// Cells with white space between them.
    Words,
    /// Symbols side by side.
    Packed,
}

impl Look {
    pub fn of(line: &str) -> Look {
        let text = sample(line);
        // The sample may end in the middle of a cell.
        let whole = |cut: Cut| {
            let mut cells: Vec<&str> = cut.cells(text).collect();
            cells.truncate(cells.len().saturating_sub(usize::from(text.len() < line.trim().len())));
            cells
        };
        let is_field = |cell: &&str| {
            cell.trim().is_empty() || is_cell(cell) || cell.len() <= 12 && cell.chars().all(char::is_alphabetic)
        };
        if text.is_empty() {
            return Look::Blank;
        }
        if let Some(separator) = SEPARATORS.into_iter().find(|&separator| text.contains(separator)) {
            let cells = whole(Cut::Split(separator));
            return if cells.iter().all(is_field) && !is_ruler(&cells) { Look::Split(separator) } else { Look::Prose };
        }
        match whole(Cut::Words) {
            cells if is_ruler(&cells) => Look::Prose,
            cells if cells.len() > 1 && cells.iter().all(|cell| is_cell(cell)) => Look::Words,
            _ if is_prose(text) => Look::Prose,
            _ => Look::Packed,
        }
    }

    pub fn separator(self) -> Option<char> {
        if let Look::Split(separator) = self { Some(separator) } else { None }
    }
}

/// Whether `word` is one cell, and not several side by side.
pub fn is_cell(word: &str) -> bool {
    if word.len() == 1 {
        return true;
    }
    let name = lexicon::name(word);
    let is_packed_digits =
        word.chars().all(char::is_numeric) && (word.chars().count() > 2 && name != "255" || word.starts_with('0'));
    !is_packed_digits && (name.chars().count() == 1 || name.parse::<i32>().is_ok() || lexicon::is_known(&name))
}

/// Whether `text` has words in it. Rows of letters differ from words by repeating a few.
pub fn is_prose(text: &str) -> bool {
    let distinct = |text: &str, keep: fn(char) -> bool| {
        let mut letters: Vec<char> = text.chars().filter(|&c| keep(c)).collect();
        letters.sort_unstable();
        letters.dedup();
        letters.len()
    };
    let is_word = |run: &str| {
        let letters = distinct(run, |c| !c.is_uppercase() && !"sexowg".contains(c))
            + distinct(run, |c| "sexowg".contains(c)).min(2);
        letters >= 3 && letters * 2 > run.chars().count()
    };
    let is_hex = text.chars().all(|c| c.is_ascii_hexdigit());
    !is_hex && (distinct(text, char::is_alphabetic) > 6 || text.split(|c: char| !c.is_alphabetic()).any(is_word))
}

/// Whether `cells` number rows or columns, from 0 or from 1, perhaps as `V1`, `V2`. A spreadsheet
/// leaves the corner empty.
pub fn is_ruler(cells: &[&str]) -> bool {
    let (numbers, enough) = if let ["", rest @ ..] = cells { (rest, 3) } else { (cells, 4) };
    let number = |cell: &str| cell.trim_start_matches(char::is_alphabetic).parse();
    numbers.len() >= enough && (0..=1).any(|base| numbers.iter().zip(base..).all(|(cell, at)| number(cell) == Ok(at)))
}

/// Whether the line is one character over and over: a banner, or a solid wall.
pub fn is_uniform(line: &str) -> bool {
    let text = sample(line);
    text.chars().all(|c| text.starts_with(c))
}

/// Whether the line could give a size or the ends, and is no row of 0 and 1.
pub fn is_header(line: &str) -> bool {
    line.len() < 64
        && line.contains(|c| matches!(c, '2'..='9'))
        && numbers(line).is_some_and(|numbers| matches!(numbers[..], [0..100]) || (2..=6).contains(&numbers.len()))
}

/// How much a line counts for. A long banner, or a list of cells, must not outweigh a small maze.
pub fn weight(line: &str) -> usize {
    match line {
        _ if is_uniform(line) => 1,
        _ if is_header(line) => 2,
        _ => line.trim().len(),
    }
}

/// The heaviest run of lines that have one separator and no prose among them.
pub fn best_run(lines: &[&str], looks: &[Look]) -> Option<Range<usize>> {
    let mut best: Option<((bool, usize), Range<usize>)> = None;
    let (mut start, mut total) = (None, 0);
    for (at, &look) in looks.iter().enumerate().filter(|&(_, &look)| look != Look::Blank) {
        if look == Look::Prose || start.is_some_and(|start: usize| looks[start].separator() != look.separator()) {
            (start, total) = (None, 0);
        }
        if look != Look::Prose {
            let first = *start.get_or_insert(at);
            total += weight(lines[at]);
            let score = (at > first && total > at - first + 1, total);
            if best.as_ref().is_none_or(|(best, _)| score > *best) {
                best = Some((score, first..at + 1));
            }
        }
    }
    best.map(|(_, run)| run)
}
