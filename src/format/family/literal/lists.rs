//! Runs of innermost lists, any of which may be a maze's rows. Nesting is a counter, not a stack.

use super::lexer::{Lexer, Token};
use crate::format::family::lines::span;

/// Lists that follow one another in the same outer list.
#[derive(Debug, Default)]
pub struct Run<'a> {
    /// What stands between each list's brackets, and its number of items.
    pub rows: Vec<(&'a str, usize)>,
    /// A neighbour that begins like a row but is not a plain list.
    pub odd_row: Option<&'a str>,
    depth: usize,
    bracket: &'a str,
}

/// The list that is being read.
struct Open<'a> {
    bracket: &'a str,
    items: usize,
    /// The bracket before it, if only commas and line ends lie between.
    follows: Option<&'a str>,
}

/// Gives `visit` each run in `text`.
pub fn scan<'a>(text: &'a str, mut visit: impl FnMut(Run<'a>)) {
    let (mut run, mut open, mut depth) = (Run::default(), None::<Open>, 0usize);
    let mut finish = |run: &mut Run<'a>| {
        if !run.rows.is_empty() {
            visit(std::mem::take(run));
        }
    };
    let (mut last_close, mut breaks) = (None, 0);
    for token in Lexer::new(text) {
        match token {
            Token::Open(bracket) => {
                if let Some(outer) = open.take().filter(|outer| run.is_next(outer, depth)) {
                    run.odd_row = Some(outer.bracket);
                }
                depth += 1;
                open = Some(Open { bracket, items: 0, follows: last_close });
            }
            Token::Close(bracket) => {
                match open.take() {
                    Some(list) if list.is_row(text) => {
                        if run.depth != depth || run.bracket != list.bracket {
                            finish(&mut run);
                        }
                        if run.rows.is_empty() {
                            let odd_row = list.follows.filter(|&close| depth > 1 && close == bracket && bracket != ")");
                            run = Run { rows: Vec::new(), odd_row, depth, bracket: list.bracket };
                        }
                        run.rows.push((&text[span(text, list.bracket).end..span(text, bracket).start], list.items));
                    }
                    // An index or a call.
                    Some(_) => {
                        (depth, last_close) = (depth.saturating_sub(1), None);
                        continue;
                    }
                    // `maze.append([...])` closes a parenthesis after each row.
                    None if bracket == ")" && run.bracket != "(" => {}
                    None if depth < run.depth => finish(&mut run),
                    None => {}
                }
                depth = depth.saturating_sub(1);
            }
            Token::Assign => {
                open = None;
                finish(&mut run);
            }
            Token::Atom(_) | Token::Quoted(_) => match &mut open {
                Some(list) => list.items += 1,
                None if depth == 0 && run.depth == 1 => finish(&mut run),
                None => {}
            },
            // Rows with no outer list end at an empty line.
            Token::Break if depth == 0 && breaks > 0 && run.rows.len() > 2 => finish(&mut run),
            Token::Break => {}
        }
        (last_close, breaks) = match token {
            Token::Close(bracket) => (Some(bracket), 0),
            Token::Break => (last_close, breaks + 1),
            _ => (None, 0),
        };
    }
    if let Some(unclosed) = open.filter(|list| run.is_next(list, depth)) {
        run.odd_row = Some(unclosed.bracket);
    }
    finish(&mut run);
}

impl Run<'_> {
    /// Whether `list`, which is open at `depth`, stands where the next row would.
    fn is_next(&self, list: &Open, depth: usize) -> bool {
        !self.rows.is_empty()
            && list.follows.is_some()
            && list.items > 0
            && (depth, list.bracket) == (self.depth, self.bracket)
    }
}

impl Open<'_> {
    /// Whether it is a list of values, and not `board[40]` or `move(x, y)`.
    fn is_row(&self, text: &str) -> bool {
        let is_attached =
            text[..span(text, self.bracket).start].ends_with(|c: char| c.is_alphanumeric() || c == ']' || c == '_');
        match self.bracket {
            "(" => self.items > 1 + usize::from(is_attached),
            _ => self.items > usize::from(is_attached),
        }
    }
}
