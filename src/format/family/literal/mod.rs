//! Array literals, alone or in a program or an article: lists of cells, or strings.

mod arrays;
pub mod lexer;
mod runs;

use self::lexer::{Lexer, Token};
use super::in_lines;
use super::table::{is_cell, is_ruler};
use crate::format::candidate::{Candidate, MAX_CANDIDATES};
use crate::format::lines::{self, Page, span, span_of_all};

pub fn find(page: Page) -> Vec<Candidate> {
    let (text, code) = (page.text, &page.text[span_of_all(page.text, page.lines)]);
    let has = |a, b, c| memchr::memchr3(a, b, c, code.as_bytes()).is_some();
    let mut found = Vec::new();
    let mut offer = |candidates: &dyn Fn() -> Vec<Candidate>| {
        if found.len() < MAX_CANDIDATES {
            // A program has many small lists, and one of them can be the maze only in a very short file.
            found.extend(candidates().into_iter().filter(|candidate| candidate.is_serious || code.len() < 1 << 12));
        }
    };
    if has(b'[', b'{', b'(') {
        runs::group(text, arrays::lists(code), |lists, has_commas| {
            offer(&|| arrays::candidates(text, lists, has_commas))
        });
    }
    if has(b'"', b'\'', b'`') {
        runs::group(text, strings(code), |strings, _| {
            // A string with several lines is a grid by itself.
            let lines: Vec<Vec<&str>> = strings.iter().map(|string| lines_in(string)).collect();
            for grid in lines.chunk_by(|above, below| above.len() < 3 && below.len() < 3) {
                let rows = grid.concat();
                if rows.len() > 1 && !is_ruler(&rows) {
                    offer(&|| in_lines(Page { lines: &rows, ..page }));
                }
            }
        });
    }
    found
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
