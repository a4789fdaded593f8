//! The events of a trace: `push ROW COL` and `pop`, or the JSON Lines that `maze-tui trace` prints.

use super::Pair;
use super::tokens::{LARGEST, Token, sense};
use crate::check::Point;
use crate::maze::Coords;
use crate::solver::EventKind;

/// One line of a trace.
#[derive(Debug, Clone, Copy)]
pub struct Event {
    pub line: u32,
    /// A `pop` is a `Backtrack`.
    pub kind: EventKind,
    pub(super) pair: Option<Pair>,
    pub depth: Option<usize>,
    /// JSON is `(row,col)` from 0, whatever the notation of the answer.
    pub(super) is_json: bool,
    /// Whether the end of its line may be lost.
    pub may_be_cut: bool,
}

impl Event {
    /// The `pop` that undoes this `push`.
    pub fn popped(self) -> Event {
        Event { kind: EventKind::Backtrack, ..self }
    }

    pub fn point(&self, coords: Coords) -> Option<Point> {
        self.pair.map(|pair| Point::read(pair, if self.is_json { Coords::default() } else { coords }))
    }
}

pub fn json(number: u32, line: &str) -> Option<Event> {
    use EventKind::{Backtrack, Done, Mark, Prune, Push, Solution, Visit};
    #[derive(serde::Deserialize)]
    struct Record<'a> {
        event: &'a str,
        cell: Option<[f64; 2]>,
        depth: Option<f64>,
    }
    // A line with no `}` at its end was cut off.
    line.ends_with('}').then_some(())?;
    let event = |kind, pair, depth| Event { line: number, kind, pair, depth, is_json: true, may_be_cut: false };
    let Ok(Record { event: name, cell, depth }) = serde_json::from_str(line) else {
        return Some(event(Push, None, None));
    };
    let names = [Push, Mark, Backtrack, Solution, Prune, Visit, Done].map(|kind| (kind.name(), kind));
    let (_, kind) =
        names.into_iter().chain([("pop", Backtrack)]).find(|(known, _)| known.eq_ignore_ascii_case(name.trim()))?;
    let whole = |number: f64| (number as i32).clamp(-LARGEST, LARGEST);
    Some(event(kind, cell.map(|cell| cell.map(whole)), depth.map(|depth| depth as usize)))
}

/// `push` or `pop` as the first word, or after a tag such as `DEBUG:` or `step 12`.
pub fn plain(number: u32, tokens: &[Token]) -> Option<Event> {
    const VERBS: [([&str; 3], EventKind); 2] =
        [(["push", "pushed", "pushing"], EventKind::Push), (["pop", "popped", "popping"], EventKind::Backtrack)];
    let kind = |token: &Token| {
        let Token::Word(word, _) = token else { return None };
        Some(VERBS.iter().find(|(forms, _)| forms.iter().any(|form| form.eq_ignore_ascii_case(word)))?.1)
    };
    let (at, kind) = tokens.iter().take(6).enumerate().find_map(|(at, token)| Some((at, kind(token)?)))?;
    let (tag, rest) = (&tokens[..at], &tokens[at + 1..]);
    let words = |tokens: &[Token]| tokens.iter().filter(|token| token.sense() != 0).count();
    let mut numbers = rest.iter().filter_map(Token::whole);
    let (first, second) = (numbers.next(), numbers.next());
    let cell = rest.iter().find_map(|token| if let Token::Cell(pair) = token { Some(*pair) } else { None });
    let pair = cell.or(first.zip(second).map(Pair::from));
    // These are sentences: `No pop here`, `push count: 133`.
    let is_tag = words(tag) <= 1 && tag.last().is_none_or(|last| last.sense() == 0);
    let is_total = first.is_some() && (sense(rest) != 0 || matches!(rest[0], Token::Mark(_)));
    let is_sentence = pair.is_none() && (is_total || words(rest) > 1);
    (is_tag && !is_sentence).then_some(Event {
        line: number,
        kind,
        pair,
        depth: None,
        is_json: false,
        may_be_cut: false,
    })
}
