//! Lists or strings that follow one another in the same way, and so may be the rows of a maze.
//!
//! Rows belong together while the same code stands between each and the next: a comma, `new int[]`, or
//! `); maze.append(`. So no nesting is followed, and no stack grows.

use super::lexer::{Lexer, Token};
use crate::format::lines::span;

/// The most tokens between two rows.
const LONGEST_GAP: usize = 16;

/// Gives `visit` each run among `rows`, which are slices of `text` with their brackets or quotes.
/// It is also told whether only commas part them.
pub fn group<'a>(text: &'a str, rows: impl Iterator<Item = &'a str>, mut visit: impl FnMut(&[&'a str], bool)) {
    let mut run: Vec<&str> = Vec::new();
    let mut usual = None;
    for row in rows {
        let gap = run.last().and_then(|last| code_between(text, last, row));
        if run.len() > 1 && gap != usual {
            // Any two lists have some code between them, so two are a run only where that is a comma.
            let is_plain = usual.as_ref().is_some_and(String::is_empty);
            let is_run = is_plain || run.len() > 2;
            let done = if is_run { run.len() } else { 1 };
            visit(&run[..done], is_plain);
            run.drain(..done);
        }
        if run.len() == 1 && gap.is_none() {
            visit(&std::mem::take(&mut run), false);
        }
        run.push(row);
        usual = gap;
    }
    match usual {
        Some(gap) if run.len() > 1 => visit(&run, gap.is_empty()),
        _ => run.chunks(1).for_each(|row| visit(row, false)),
    }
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
