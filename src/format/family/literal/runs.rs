//! Lists or strings that follow one another in the same way, and so may be the rows of a maze.
//!
//! Rows belong together while the same code stands between each and the next: a comma, `new int[]`, or
//! `); maze.append(`. So no nesting is followed, and no stack grows.

use crate::format::family::lexer::{Lexer, Token};
use crate::format::lines::span;

/// The most tokens between two rows.
const LONGEST_GAP: usize = 16;

/// Lists or strings, each a slice of the text with its brackets or quotes.
pub struct Run<'a> {
    pub rows: &'a [&'a str],
    /// Whether nothing but commas parts them.
    pub has_commas: bool,
    /// One more like them, in the same list, but with other words between.
    pub cut_off: Option<&'a str>,
}

/// The runs among `rows`. One row alone is a run too.
pub fn runs<'a>(text: &'a str, rows: &'a [&'a str]) -> impl Iterator<Item = Run<'a>> {
    let gap = move |at: usize| code_between(text, rows.get(at)?, rows.get(at + 1)?);
    let is_cut = move |&at: &usize| {
        let width = |row: &str| if row.contains(',') { row.matches(',').count() } else { row.chars().count() };
        gap(at).is_some_and(|gap| !gap.contains(['=', ']', '}', ')']) && width(rows[at]) == width(rows[at + 1]))
    };
    let mut end = 0;
    std::iter::from_fn(move || {
        let (start, usual) = (Some(end).filter(|&start| start < rows.len())?, gap(end));
        let (has_commas, joined) =
            (usual.as_deref() == Some(""), (start..).take_while(|&at| usual.is_some() && gap(at) == usual).count());
        // Any two lists have some code between them, so two are a run only where that is a comma.
        end = start + 1 + if has_commas || joined > 1 { joined } else { 0 };
        let cut_off = start.checked_sub(1).filter(is_cut).or(Some(end - 1).filter(is_cut).map(|_| end));
        Some(Run { rows: &rows[start..end], has_commas, cut_off: cut_off.map(|at| rows[at]) })
    })
}

/// The tokens between two rows, less the digits that number them. `None` if they are too far apart.
fn code_between(text: &str, above: &str, below: &str) -> Option<String> {
    let gap = &text[span(text, above).end..span(text, below).start];
    let tokens = Lexer::new(gap).filter(|&token| token != Token::Break).take(LONGEST_GAP + 1);
    let words: Vec<&str> = tokens.map(Token::text).collect();
    // Printed rows with no commas end at an empty line.
    let is_parted = gap.trim().is_empty() && gap.matches('\n').count() > 1;
    let code = if is_parted {
        "\n".into()
    } else {
        words.join(" ").replace(|c: char| c.is_ascii_digit(), "0").replace("00", "0")
    };
    (words.len() <= LONGEST_GAP && above.as_bytes()[0] == below.as_bytes()[0]).then_some(code)
}
