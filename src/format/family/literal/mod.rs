//! Array literals, alone or in a program or an article: lists of lists, one list with a line for each
//! row, or strings.

pub mod lexer;
mod lists;
mod strings;

use rustc_hash::FxHashSet;

use self::lexer::{Lexer, Token};
use self::lists::Run;
use super::lines::{place, second_grid, span};
use super::table::{Cut, Table, is_cell};
use super::{Attempt, Found, Header, bits, in_lines};
use crate::format::{Error, lexicon};

pub fn find(text: &str, lines: &[&str]) -> Attempt {
    let has = |a, b, c| memchr::memchr3(a, b, c, text.as_bytes()).is_some();
    // The two largest, since a second one is an error.
    let mut arrays: Vec<Array> = Vec::new();
    if has(b'[', b'{', b'(') {
        lists::scan(text, |run| {
            arrays.extend(Array::of(text, run));
            arrays.sort_by_key(|array| std::cmp::Reverse(array.rank()));
            arrays.truncate(2);
        });
    }
    if let [one, other] = &arrays[..]
        && other.is_large
        && other.is_mixed
    {
        let later = [one, other].map(|array| array.rows[0]).into_iter().max_by_key(|row| span(text, row).start);
        return Err(second_grid(text, later.unwrap_or(text)));
    }
    let array = arrays.first();
    if let Some(array) = array.filter(|array| array.is_large && array.is_mixed) {
        return array.cut(text).map(Some);
    }
    if has(b'"', b'\'', b'`')
        && let Some(found) = strings::find(text)?
    {
        return Ok(Some(found));
    }
    // A small array may be a table of directions, or a path, beside a maze of plain lines.
    let Some(array) = array else { return Ok(None) };
    let is_outside = |line: &&str| !line.contains(['[', ']', '{', '}', '(', ')']);
    let plain: Vec<&str> = lines.iter().copied().filter(is_outside).collect();
    let cells = array.rows.len() * array.cols;
    let is_larger =
        |found: &Found| found.sheet.rows.min(found.sheet.cols) > 2 && found.sheet.rows * found.sheet.cols > cells / 4;
    match in_lines(text, &plain) {
        Ok(Some(found)) if is_larger(&found) => Ok(Some(found)),
        _ if array.is_directions() => Ok(None),
        _ => array.cut(text).map(Some),
    }
}

/// Lists that could be a maze.
struct Array<'a> {
    rows: Vec<&'a str>,
    cols: usize,
    odd_row: Option<&'a str>,
    /// At least 3×3.
    is_large: bool,
    /// It has more than one symbol, as a table of visited cells has not.
    is_mixed: bool,
    /// All rows share one pair of square brackets, as in MATLAB and Julia, which count from 1.
    is_matrix: bool,
}

impl<'a> Array<'a> {
    fn of(text: &'a str, run: Run<'a>) -> Option<Array<'a>> {
        let is_matrix = matches!(run.rows[..], [(flat, _)] if text[..span(text, flat).start].ends_with('['));
        let rows = if let [(flat, _)] = run.rows[..] { flat_rows(text, flat) } else { run.rows };
        // A single list is a maze only where it is all that the file holds.
        if rows.len() < 2 && rows.first().is_none_or(|(row, _)| row.len() + 8 < text.len()) {
            return None;
        }
        let mut widths: Vec<usize> = rows.iter().map(|&(_, items)| items).collect();
        widths.sort_unstable();
        let cols = *widths.get(widths.len() / 2)?;
        let items = rows.iter().flat_map(|&(row, _)| Cut::Code.cells(row)).take(1 << 16);
        let (mut total, mut distinct) = (0, FxHashSet::default());
        items.for_each(|item| (total, _) = (total + 1, distinct.insert(item)));
        let is_known = |item: &&str| lexicon::is_known(&lexicon::name(item));
        let is_strings = distinct.iter().any(|item| !is_cell(item) && !item.starts_with(char::is_alphabetic))
            && !distinct.iter().any(is_known);
        let is_maze = distinct.len() <= 16 && (distinct.iter().all(is_known) || total >= 2 * distinct.len());
        let is_even = widths.iter().filter(|&&width| width == cols).count() * 2 >= widths.len();

        (is_maze && is_even && cols > 1 && !is_strings).then(|| Array {
            is_large: rows.len().min(cols) >= 3,
            is_mixed: distinct.len() > 1 || total == 1 << 16,
            rows: rows.into_iter().map(|(row, _)| row.trim().trim_end_matches(',')).collect(),
            cols,
            is_matrix,
            odd_row: run.odd_row,
        })
    }

    fn rank(&self) -> (bool, bool, usize) {
        (self.is_large && self.is_mixed, !self.is_directions(), self.rows.len() * self.cols)
    }

    /// Whether it is the four or eight steps to a neighbour.
    fn is_directions(&self) -> bool {
        let count =
            |step: &str| self.rows.iter().flat_map(|row| Cut::Code.cells(row)).filter(|&item| item == step).count();
        matches!((self.rows.len(), self.cols), (4 | 8, 2) | (2, 4 | 8)) && count("-1") > 0 && count("-1") == count("1")
    }

    fn cut(&self, text: &str) -> Result<Found, Error> {
        if let Some(bracket) = self.odd_row {
            let error = Error::bad("this row is not a plain list of cells")
                .with_mend("write out each cell, and close the list");
            return Err(error.at(place(text, bracket)));
        }
        let found = Table::new(text, &self.rows, Cut::Code, self.cols).cut(text)?;
        let (first, last) = (span(text, self.rows[0]), span(text, self.rows[self.rows.len() - 1]));
        let (before, after) = (&text[..first.start], &text[last.end..]);
        let mut header = Header::of_arguments(after).with_labels(before, after);
        header.counts_from_zero &= !self.is_matrix;
        bits::expand(text, Found { header, ..found })
    }
}

/// The rows of one list that has a line, or a semicolon, for each.
fn flat_rows<'a>(text: &'a str, list: &'a str) -> Vec<(&'a str, usize)> {
    let (mut rows, mut from, mut items) = (Vec::new(), span(text, list).start, 0);
    let mut lexer = Lexer::new(list);
    loop {
        let token = lexer.next();
        if let None | Some(Token::Break) = token {
            let to = span(text, lexer.rest()).start;
            rows.extend((items > 0).then(|| (&text[from..to], items)));
            (from, items) = (to, 0);
        }
        match token {
            None => return rows,
            Some(token) => items += usize::from(token.item().is_some()),
        }
    }
}
