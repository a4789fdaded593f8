//! Cells that a sentence speaks of: `from (0,2) to (2,4)`, `起点 maze[0][2]`, `(0,2)为入口`, `入口在第1行第3列`.
//!
//! A sentence may put a cell before or after the word for its end, or list both ends and then both cells. So words
//! and cells are gathered apart, and paired in order.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::labels::{GOAL, START};
use super::{Pair, pattern};

/// The most characters between a cell and the word for its end.
const LONGEST_GAP: usize = 24;

#[derive(Clone, Copy)]
pub enum Spot {
    Cell(Pair),
    /// A corner, which may lie inside an outer wall. It holds the end that usually stands there, if one does.
    Corner(Option<usize>),
}

/// What a sentence says of the ends.
pub struct Sentence {
    /// Each end, 0 for the start and 1 for the goal, with its place.
    pub ends: Vec<(usize, Spot)>,
    /// Whether it is worded as by someone who may well count from 1.
    pub may_count_from_one: bool,
}

/// The places that `line` speaks of.
fn spots(line: &str) -> impl Iterator<Item = (Range<usize>, Spot)> {
    static SPOT: LazyLock<Regex> = LazyLock::new(|| {
        let number = r" *(\d{1,9}) *";
        let cell = format!(
            r"[(\[（]{number}(?:[,，]|\]\[){number}[)\]）]|{number}行[,， 第的]*{number}列|\brow{number},? *col(?:umn)?{number}"
        );
        pattern(&format!(r"{cell}|[左右][上下]角|\b(?:top|upper|bottom|lower)[ -](?:left|right)\b"))
    });
    SPOT.captures_iter(line).map(|found| {
        let mut numbers = found.iter().skip(1).flatten().filter_map(|number| number.as_str().parse().ok());
        let has = |words: &[&str]| words.iter().any(|word| found[0].to_lowercase().contains(word));
        let (is_low, is_right) = (has(&["下", "bottom", "lower"]), has(&["右", "right"]));
        let spot = match numbers.next().zip(numbers.next()) {
            Some(pair) => Spot::Cell(pair.into()),
            None => Spot::Corner((is_low == is_right).then_some(usize::from(is_low))),
        };
        (found.get(0).map_or(0..0, |all| all.range()), spot)
    })
}

fn is_code(line: &str) -> bool {
    static CODE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\w\(|[{}]|; *$|^[\s\w.,/#\[\]]*="));
    CODE.is_match(line)
}

/// The different cells that the sentences of `text` speak of, unless they are so many that they are a path.
pub fn cells(text: &str) -> Vec<Pair> {
    let spots = text.lines().filter(|line| !is_code(line)).flat_map(spots);
    let mut cells: Vec<Pair> =
        spots.filter_map(|(_, spot)| if let Spot::Cell(pair) = spot { Some(pair) } else { None }).collect();
    cells.sort_unstable();
    cells.dedup();
    if cells.len() > 4 { Vec::new() } else { cells }
}

/// What `line` says, if it is no code and has a place for each end that it names.
pub fn read(line: &str) -> Option<Sentence> {
    let mut spots: Vec<_> = spots(line).collect();
    if spots.is_empty() || is_code(line) {
        return None;
    }
    pair(line, &spots).or_else(|| {
        // `左上角(0,0)` is one place.
        spots.retain(|(_, spot)| matches!(spot, Spot::Cell(_)));
        pair(line, &spots)
    })
}

/// Gives each of `spots` the end that `line` names in the same turn.
fn pair(line: &str, spots: &[(Range<usize>, Spot)]) -> Option<Sentence> {
    // The last choice passes over other words, so that no match begins inside one.
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        pattern(&format!(
            r"(?:(?<start>{START})|{GOAL}|reach|(?<from>from|从)|(?<to>to|到|至|->|→))(?<rest>[a-z_]*)|\w+"
        ))
    });
    let ([(first, _), (last, _)] | [(first @ last, _)]) = spots else { return None };
    let is_near = |a: &Range<usize>, b: &Range<usize>| {
        line.get(a.end.min(b.end)..a.start.max(b.start)).is_some_and(|gap| gap.chars().nth(LONGEST_GAP).is_none())
    };
    let (mut ends, mut is_journey) = (Vec::new(), false);
    for found in WORD.captures_iter(line) {
        let (word, is) = (found.get(0)?.range(), |group| found.name(group).is_some());
        // `from` and `to` say too little, unless they lead to the first of two places and to the second.
        let counts = match found.name("rest").map(|rest| rest.as_str()) {
            Some("") if is("from") => first != last && word.end <= first.start,
            Some("") if is("to") => first.end <= word.start && word.end <= last.start,
            rest => matches!(rest, Some("" | "s")),
        };
        if counts && (is_near(first, &word) || is_near(last, &word)) {
            ends.push(usize::from(!is("start") && !is("from")));
            is_journey |= is("from");
        }
    }
    ends.dedup();
    let is_in_words = |spot: &Range<usize>| !line[spot.clone()].ends_with([')', ']', '）']);
    (ends.len() == spots.len()).then(|| Sentence {
        may_count_from_one: is_journey || is_in_words(first),
        ends: ends.into_iter().zip(spots.iter().map(|&(_, spot)| spot)).collect(),
    })
}
