//! Array literals, alone or in a program or an article: lists of cells, or strings.

mod arrays;
mod runs;

use self::runs::{Run, runs};
use super::in_lines;
use super::lexer::{Lexer, Token};
use super::table::{is_cell, is_ruler};
use crate::format::candidate::{Candidate, MAX_CANDIDATES};
use crate::format::lines::{self, MAX_LINES, Page, span, span_of_all};

pub fn find(page: Page) -> Vec<Candidate> {
    let (text, code) = (page.text, &page.text[span_of_all(page.text, page.lines)]);
    let has = |a, b, c| memchr::memchr3(a, b, c, code.as_bytes()).is_some();
    let lists = if has(b'[', b'{', b'(') { arrays::lists(code).take(MAX_LINES).collect() } else { Vec::new() };
    let strings = if has(b'"', b'\'', b'`') { strings(code).take(MAX_LINES).collect() } else { Vec::new() };
    let in_lists = runs(text, &lists).map(|run| (arrays::candidates(text, &run), run.cut_off));
    let in_strings = runs(text, &strings).map(|run| (in_strings(page, &run), run.cut_off));
    let candidates = in_lists.chain(in_strings).flat_map(|(candidates, cut_off)| {
        let cut_off = cut_off.map(|row| span(text, row));
        candidates
            .into_iter()
            .map(move |found| Candidate { doubtful_line: cut_off.clone().or(found.doubtful_line), ..found })
    });
    // A program has many small lists, and one of them can be the maze only in a very short file.
    candidates.filter(|found| found.is_serious || code.len() < 1 << 12).take(MAX_CANDIDATES).collect()
}

/// The grids whose lines are a run of strings. A string with several lines is a grid by itself.
fn in_strings(page: Page, run: &Run) -> Vec<Candidate> {
    let lines: Vec<Vec<&str>> = run.rows.iter().map(|string| lines_in(string)).collect();
    let grids = lines.chunk_by(|above, below| above.len() < 3 && below.len() < 3).map(<[_]>::concat);
    grids
        .filter(|rows| rows.len() > 1 && !is_ruler(rows))
        .flat_map(|rows| in_lines(Page { lines: &rows, ..page }))
        .collect()
}

/// The strings in `code` that are longer than a cell, each with its quotes.
fn strings(code: &str) -> impl Iterator<Item = &str> {
    Lexer::new(code).filter_map(move |token| {
        let Token::Quoted(string) = token else { return None };
        let inner = span(code, string);
        let quotes =
            if code[..inner.start].ends_with("\"\"\"") || code[..inner.start].ends_with("'''") { 3 } else { 1 };
        code.get(inner.start - quotes..inner.end + quotes).filter(|_| string.len() > 1 && !is_cell(string))
    })
}

/// The lines of a string, whether it has real line ends or `\n`.
fn lines_in(quoted: &str) -> Vec<&str> {
    let string = Lexer::new(quoted).find_map(Token::item).unwrap_or(quoted);
    let lines = lines::split(string).unwrap_or_default().into_iter();
    lines.flat_map(|line| line.strip_suffix("\\n").unwrap_or(line).split("\\n")).collect()
}
