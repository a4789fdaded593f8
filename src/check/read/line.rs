//! What one line holds, apart from a crash or an event.

use super::numbers::{Found, numbers};
use super::remarks::{self, Remark};
use super::runs::{self, Run};
use super::tokens::{Token, sense};
use super::words::{self, PATH, Sense, UNKNOWN};
use crate::maze::Maze;

#[derive(Debug, Default)]
pub struct Line<'a> {
    /// Each with the sense of its label.
    pub runs: Vec<(Run, Sense)>,
    /// Each with the index of the run that it is beside, in order.
    pub numbers: Vec<(usize, Found<'a>)>,
    pub remark: Option<Remark>,
    /// Whether it looks like part of an answer, but is none of these.
    pub is_unread: bool,
}

/// `heading` is the sense of the line above, if that was only words.
pub fn parse<'a>(tokens: &[Token<'a>], heading: Sense, maze: &Maze) -> Line<'a> {
    let mut runs = runs::of_cells(tokens);
    let after_cells = runs.last().map_or(0, |run| run.span.end);
    // Single cells beside a list, or beside each other, only name places: `Start: (0,0) End: (5,9)`.
    let is_alone = runs.len() == 1;
    let is_step = |run: &Run| is_alone && !runs::names_ends(tokens, run);
    let places =
        runs.extract_if(.., |run| run.steps.len() < 2 && !is_step(run) || runs::names_ends(tokens, run)).count();
    // A move beside a cell is its direction.
    let is_by_itself = runs.is_empty();
    let moves = runs::of_moves(tokens, after_cells, maze).into_iter().filter(|run| is_by_itself || run.steps.len() > 2);
    runs.extend(moves);
    if !is_by_itself && runs.len() > 1 {
        runs.retain(|run| run.steps.len() > 1);
    }
    let mut line = Line::default();
    if runs.iter().all(|run| run.steps.len() == 1) {
        line.remark = remarks::remark(tokens);
    }
    if runs.is_empty() || line.remark.is_some_and(|remark| remark != Remark::Solvable) {
        if line.remark != Some(Remark::Nothing) {
            line.numbers.extend(numbers(tokens, heading, false).into_iter().map(|found| (0, found)));
        }
        line.is_unread = line.numbers.is_empty() && line.remark.is_none() && looks_like_answer(tokens, places);
        return line;
    }
    let (count, mut from) = (runs.len(), 0);
    for (index, run) in runs.into_iter().enumerate() {
        let label = &tokens[from.min(run.span.start)..run.span.start];
        let after = if index + 1 == count { tokens.get(run.span.end..).unwrap_or_default() } else { &[] };
        // The words after a single step say what it is: `(2,1) is a wall`.
        let said = sense(label) | if run.steps.len() <= 2 { sense(after) } else { 0 };
        // A number beside a path measures it only if a word says so.
        let has_words = said | sense(after) != 0;
        if has_words && (run.steps.len() > 2 || said & PATH != 0 && run.steps.len() > 1) {
            let beside = [label, after].into_iter().flat_map(|part| numbers(part, UNKNOWN, true));
            line.numbers.extend(beside.map(|found| (index, found)));
        }
        from = run.span.end;
        line.runs.push((run, said));
    }
    line
}

/// Whether a line that fits no rule has cells, moves or a list of numbers, and is not called a log.
fn looks_like_answer(tokens: &[Token], places: usize) -> bool {
    let said = sense(tokens);
    let count = |test: fn(&Token) -> bool| tokens.iter().filter(|token| test(token)).count();
    let (numbers, words) = (count(|token| matches!(token, Token::Number(_))), count(|token| token.sense() != 0));
    let has_moves = count(|token| matches!(token, Token::Word(word, _) if runs::is_spoilt(word))) > 0;
    let is_undecoded = count(|token| matches!(token, Token::Word("\u{fffd}", _))) > 0 && numbers > 0;
    let is_list = places > 3
        || count(|token| *token == Token::Link) > 2
        || numbers > 4 && numbers > words
        || numbers > 2 && words == 1 && said & PATH != 0;
    !words::is_log(said) && (has_moves || is_list || is_undecoded)
}
