//! What a line of words says of whether there is a path.

use super::tokens::Token::{self, Cell, Close, Mark, Number, Open, Word};
use super::tokens::sense;
use super::words::*;

/// What a line says of whether the maze has a solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Remark {
    Denial,
    /// `None`, `false`, `-1` or `[]`. A function may return that after it has printed its paths.
    Nothing,
    /// It may be a denial, but has words that are not known.
    Unclear,
    /// `YES`, or `Path found`.
    Solvable,
}

/// Reads a line that has no path on it.
pub fn remark(tokens: &[Token]) -> Option<Remark> {
    let all = sense(tokens);
    // One name before a colon, such as `BFS:`, does not change what follows it.
    let clause = tokens.splitn(2, |&token| token == Mark(':')).filter(|clause| !clause.is_empty()).last()?;
    let said = if sense(clause) & (PATH | FIND) != 0 { sense(clause) } else { all };
    let is_subject = said & (PATH | FIND) != 0 || said & GOAL != 0 && said & NOT != 0;
    let is_empty = matches!(tokens, [.., Open, Close] | [.., Number("-1")]) || all & (NOT | VALUE) == NOT | VALUE;
    let names_one_cell = tokens.iter().filter(|token| matches!(token, Cell(_))).count() == 1 && all & GOAL == 0;
    // `Start not found` is about the file.
    let is_about_input = said & (START | MAZE) != 0
        && said & (PATH | GOAL) == 0
        && tokens.iter().any(|token| matches!(token, Word("found" | "find", _)));
    // `This is not the shortest path` does not deny that it is a path.
    let is_about_length = said & (SHORTEST | FIND) == SHORTEST
        && clause.iter().any(|token| matches!(token, Word("not" | "isn't" | "不", _)));
    match () {
        () if all & PARTIAL != 0 || said & BACK != 0 || names_one_cell || is_about_input || is_about_length => None,
        () if is_empty => (said & (LOG | UNKNOWN) == 0 || said & (PATH | SHORTEST) != 0).then_some(Remark::Nothing),
        () if said == NOT => Some(Remark::Denial),
        () if said & NOT != 0 && is_subject && said & (UNKNOWN | LOG) == 0 => Some(Remark::Denial),
        () if said & NOT != 0 => (said & PATH != 0 && said & (LOG | SHORTEST) == 0).then_some(Remark::Unclear),
        () => {
            // `Find a path` and `Finding a path` only announce the search.
            let announces = |token: &Token| matches!(token, Word(word, FIND) if word.ends_with("ing") || ["Find", "Solve"].contains(word));
            let is_open = matches!(tokens.last(), Some(Mark(':' | '?'))) || tokens.iter().any(announces);
            let is_sentence = said & (UNKNOWN | LOG) == 0 && !is_open;
            let affirms = said & FIND != 0 && said & (PATH | GOAL | MAZE | VALUE) != 0;
            (is_sentence && affirms).then_some(Remark::Solvable)
        }
    }
}
