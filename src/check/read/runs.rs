//! The runs of cells or of moves on one line.

use std::ops::Range;

use super::Pair;
use super::tokens::Token::{self, Cell, Close, Link, Mark, Number, Open, Word};
use super::tokens::sense;
use super::words::*;
use crate::check::Point;
use crate::maze::Maze;

/// How a path is written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Spelling {
    #[default]
    Cells,
    /// Cells that are `(row,col)` from 0, whatever the notation of the answer.
    PlainCells,
    Moves,
    Drawn,
}

/// Cells or moves, with nothing but links between them.
#[derive(Debug)]
pub struct Run {
    pub steps: Vec<Pair>,
    pub spelling: Spelling,
    pub span: Range<usize>,
}

/// Whether brackets open before the first of `runs` and close after the last, as in `Paths: ['DR', 'RD']`.
pub fn are_bracketed(tokens: &[Token], runs: &[(Run, Sense)]) -> bool {
    let (Some((first, _)), Some((last, _))) = (runs.first(), runs.last()) else { return false };
    tokens[..first.span.start].last() == Some(&Open) && tokens.get(last.span.end) == Some(&Close)
}

pub fn of_cells(tokens: &[Token]) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let &Cell(pair) = token else { continue };
        match runs.last_mut() {
            Some(run) if links(&tokens[run.span.end..at]) => {
                run.steps.push(pair);
                run.span.end = at + 1;
            }
            _ => {
                let mut steps = Vec::with_capacity((tokens.len() - at).min(64));
                steps.push(pair);
                runs.push(Run { steps, spelling: Spelling::Cells, span: at..at + 1 });
            }
        }
    }
    runs
}

/// Whether the cells on either side of `gap` belong to one path.
fn links(gap: &[Token]) -> bool {
    if let [] | [Link | Mark(',')] = gap {
        return true;
    }
    let begins_a_list = gap.iter().skip_while(|&&token| token != Close).any(|&token| token == Open);
    let ends_a_label = gap.contains(&Mark(':')) && !gap.iter().any(|token| matches!(token, Number(_)));
    let ends = if gap.contains(&Link) { START | GOAL } else { 0 };
    let is_link = |token: &Token| token.sense() & !(FILLER | GO | ends) & !ORDINAL == 0 || is_move(token);
    !begins_a_list && !ends_a_label && gap.iter().all(is_link)
}

/// Whether `run` only names the ends, as in `from (0,0) to (5,9)`.
pub fn names_ends(tokens: &[Token], run: &Run) -> bool {
    let label = tokens[..run.span.start].rsplit(|token| matches!(token, Cell(_))).next().map_or(0, sense);
    run.steps.len() == 2 && label & (FROM | START) != 0 && label & GO == 0
}

/// The letters of up, down, left and right, in each alphabet of moves.
const ALPHABETS: [&[u8; 4]; 4] = [b"UDLR", b"udlr", b"NSWE", b"nswe"];
const DELTAS: [Pair; 4] = [[-1, 0], [1, 0], [0, -1], [0, 1]];

/// For each byte, a bit for the alphabet that it is in.
const IN_ALPHABET: [u8; 256] = {
    let (mut bits, mut at) = ([0; 256], 0);
    while at < 16 {
        bits[ALPHABETS[at / 4][at % 4] as usize] = 1 << (at / 4);
        at += 1;
    }
    bits
};

/// The alphabet that has every letter of `word`.
fn alphabet(word: &str) -> Option<&'static [u8; 4]> {
    let shared = word.bytes().fold(u8::MAX, |shared, byte| shared & IN_ALPHABET[usize::from(byte)]);
    ALPHABETS.get(shared.trailing_zeros() as usize).copied()
}

pub fn is_move(token: &Token) -> bool {
    matches!(token, Word(word, sense) if sense & DIRECTION != 0 || alphabet(word).is_some())
}

fn is_arrow(token: &Token) -> bool {
    matches!(token, Word(word, _) if !word.starts_with(char::is_alphabetic))
}

/// Whether `word` is mostly moves, as `DRXRRR` is.
pub fn is_spoilt(word: &str) -> bool {
    let moves = word.bytes().filter(|letter| b"UDLR".contains(letter)).count();
    moves >= 3 && moves * 4 >= word.len() * 3
}

/// The moves that one word stands for.
fn spell(word: &str, has_diagonals: bool) -> Vec<Pair> {
    const NAMES: [&str; 4] =
        ["up north 上 北 ↑ ↖ ↗", "down south 下 南 ↓ ↙ ↘", "left west 左 西 ← ↖ ↙", "right east 右 东 → ↗ ↘"];
    let named = |word: &str| {
        let has = |&(names, _): &(&str, Pair)| names.split(' ').any(|name| word.contains(name));
        NAMES.into_iter().zip(DELTAS).filter(has).fold([0, 0], |sum, (_, delta)| add(sum, delta))
    };
    let moves: Vec<Pair> = match alphabet(word) {
        Some(&[up, down, left, right]) => {
            let change = |letter, less, more| i32::from(letter == more) - i32::from(letter == less);
            word.bytes().map(|letter| [change(letter, up, down), change(letter, left, right)]).collect()
        }
        None if word.is_ascii() => vec![named(&word.to_ascii_lowercase())],
        None => word.chars().map(|c| named(&c.to_string())).collect(),
    };
    match moves[..] {
        [first, second] if has_diagonals && is_turn(first, second) => vec![add(first, second)],
        _ => moves,
    }
}

fn add(a: Pair, b: Pair) -> Pair {
    [a[0] + b[0], a[1] + b[1]]
}

fn is_turn(first: Pair, second: Pair) -> bool {
    add(first, second).map(i32::abs) == [1, 1]
}

/// The runs of moves among `tokens`, from the token at `from` on.
pub fn of_moves(tokens: &[Token], mut from: usize, maze: &Maze) -> Vec<Run> {
    let (mut runs, mut label_from) = (Vec::new(), 0);
    while let Some(first) = (from..tokens.len()).find(|&at| is_move(&tokens[at])) {
        let goes_on = |token: &&Token| match token {
            Word(..) => is_move(token) || token.sense() & !(FILLER | GO | ORDINAL) == 0,
            token => !matches!(token, Cell(_) | Mark(':' | '=')),
        };
        let more = tokens[first + 1..].iter().take_while(goes_on).count();
        from = (first + 1..=first + more).rfind(|&at| is_move(&tokens[at])).unwrap_or(first) + 1;
        if are_moves(&tokens[label_from..first], &tokens[first..from], &tokens[from..]) {
            runs.extend(split(tokens, first..from, maze));
            label_from = from;
        }
    }
    runs
}

/// Whether words that could be moves are meant as moves, and are not part of a sentence such as `All right`.
fn are_moves(label: &[Token], run: &[Token], after: &[Token]) -> bool {
    let said = sense(label);
    let last = label.iter().rfind(|token| !matches!(token, Open | Number(_) | Mark('.' | '-' | '#')));
    let is_announced = said & (PATH | GO | SHORTEST | RESULT) != 0;
    let has_label = matches!(last, Some(Mark(':' | '=') | Link));
    let is_english = run
        .iter()
        .any(|token| matches!(token, Word(word, sense) if word.len() > 2 && sense & (UNKNOWN | DIRECTION) == 0));
    let is_in_sentence =
        after.first().is_some_and(|next| next.sense() & (UNKNOWN | AXIS) != 0 || matches!(next, Mark(':' | '=')));
    // In `right for 3 steps`, the number is not read as a count of moves.
    let words = after.iter().take_while(|next| next.sense() & (GO | FILLER) != 0).count();
    let is_measured = words > 0 && matches!(after[words..], [Number(_), Word(_, STEPS), ..]);
    // `2s` and `ee` are no paths.
    let is_scrap = said == 0 && matches!(run, [Word(word, _)] if word.len() <= 2 && alphabet(word) == Some(b"nswe"));
    let is_legend = run.len() == 1 && said & (START | GOAL) != 0 && said & (PATH | GO) == 0;
    // No English word is a long row of U, D, L and R, so it needs no colon before it.
    let is_surely_moves = || said & LOG == 0 && matches!(run, [Word(word, _)] if word.len() > 4 && is_spoilt(word));
    let is_placed = said == 0 || has_label || is_surely_moves() || is_announced && said & UNKNOWN == 0;
    is_placed
        && !is_in_sentence
        && !is_measured
        && !is_scrap
        && !is_legend
        && (!is_english || is_announced && has_label)
}

/// The paths in a run of moves. There are several if it has several lists, or a word that is a whole path by itself.
fn split(tokens: &[Token], span: Range<usize>, maze: &Maze) -> Vec<Run> {
    let has_diagonals = maze.moves().has_diagonals();
    // Between letters or words, an arrow is only a link.
    let has_words = tokens[span.clone()].iter().any(|token| !is_arrow(token) && is_move(token));
    let places: Vec<usize> = span.filter(|&at| is_move(&tokens[at]) && !(has_words && is_arrow(&tokens[at]))).collect();
    let count_at = |at: usize| tokens.get(at)?.whole().filter(|_| tokens.get(at + 1) != Some(&Mark('.')));
    let counts =
        |side: fn(usize) -> Option<usize>| places.iter().map(|&at| count_at(side(at)?)).collect::<Option<Vec<_>>>();
    let is_word = |at: usize| matches!(tokens[at], Word(word, sense) if word.len() > 2 && sense & DIRECTION == 0);
    let counts = counts(|at| Some(at + 1)).or_else(|| counts(|at| at.checked_sub(1)).filter(|_| places.len() > 1));
    let counts = counts.filter(|_| !places.iter().any(|&at| is_word(at)));
    let spelt = |(index, &at): (usize, &usize)| {
        let Word(word, _) = tokens[at] else { unreachable!("a move is a word") };
        let times = counts.as_ref().map_or(1, |counts| counts[index].max(0) as usize);
        // No straight path is longer than the maze, so one move more shows the same fault.
        let steps = spell(word, has_diagonals);
        let steps = if times == 1 { steps } else { steps.repeat(times.min(maze.rows().max(maze.cols()))) };
        Run { steps, spelling: Spelling::Moves, span: at..at + 1 + usize::from(counts.is_some()) }
    };
    let words: Vec<Run> = places.iter().enumerate().map(spelt).collect();
    let are_paths = words.len() == 1
        || counts.is_none() && words.iter().any(|word| word.steps.len() > 1 && is_whole(maze, &word.steps));
    if are_paths {
        return words;
    }
    let mut runs: Vec<Run> = Vec::new();
    for word in words {
        let gap = runs.last().and_then(|run| tokens.get(run.span.end..word.span.start)).unwrap_or_default();
        let is_hyphenated = has_diagonals && gap == [Mark('-')] && tokens[word.span.start].sense() & DIRECTION != 0;
        match runs.last_mut().filter(|_| !gap.contains(&Close) || !gap.contains(&Open)) {
            Some(run) => {
                match (run.steps.last_mut(), &word.steps[..]) {
                    (Some(last), &[next]) if is_hyphenated && is_turn(*last, next) => *last = add(*last, next),
                    _ => run.steps.extend(word.steps),
                }
                run.span.end = word.span.end;
            }
            None => runs.push(word),
        }
    }
    runs
}

/// Whether `moves` add up to the way from the start to a goal.
pub fn is_whole(maze: &Maze, moves: &[Pair]) -> bool {
    moves.iter().fold(Point::of(maze, maze.start()), |point, &delta| point.moved(delta)).is_goal(maze)
}
