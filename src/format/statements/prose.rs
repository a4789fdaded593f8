//! Cells that a sentence speaks of: `from (0,2) to (2,4)`, `起点 maze[0][2]`, `(0,2)为入口`, `入口在第1行第3列`.
//!
//! A sentence may put a cell before or after the word for its end, or list both ends and then both cells. So words
//! and cells are gathered apart, and paired in order. Any unknown word beside a cell may make it an example, a rule or
//! a bug, so such a cell is only mentioned.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::{Match, Regex};

use super::places::{CORNER, Place, UNSPACED_CORNER};
use super::{GOAL, Pair, START, numbers, pattern};

/// The most characters between a cell and the word for its end.
const LONGEST_GAP: usize = 24;
const FROM: &str = "from|[从從由]";
const TO: &str = "to|[到至→]|->";
/// The words that leave a sentence about the ends just that.
const PLAIN: &str = "an?|the|all|any|this|is|are|at|in|of|and|its?|we|you|must|should|ha(?:s|ve)|needs?|find|solve|get|go(?:es)?|\
    walks?|travels?|reach(?:es)?|shortest|paths?|routes?|ways?|maze|grid|map|rat|mouse|robot|cell|point|position|\
    coordinates?|located|corner|top|upper|bottom|lower|left|right|task|problem|respectively";
const PLAIN_UNSPACED: &str = "寻找|输出|一条|所有|全部|最短|路径|路线|通路|迷宫|小?老鼠|出发|开始|结束|\
    位[置于]|坐标|分别|[左右][上下]角|题目|任务|需要|规定|假[设定]|默认|其中|一[个只]|[请求找出走的在是为和与中点处达设要]";

#[derive(Clone, Copy)]
pub enum Spot {
    Cell(Pair),
    Corner(Place),
    /// Any other place in words.
    Worded,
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
        let (axis, comma) = (r"(?:[行列]|\b(?:row|col(?:umn)?))", "[,， 第的]*");
        let bracketed = format!(r"(?-i:\b[A-Z]\d?)?[(\[（]{number}(?:[,，]|\]\[){number}[)\]）]");
        let named = format!("第?{number}[行列]{comma}{number}[行列]|{axis}{number}{comma}{axis}{number}");
        let ordinal =
            r"(?:[第最][一二三四五六七八九十后]+[行列]|\b(?:first|second|last|\w+(?:rd|th)) (?:row|column)\b)";
        pattern(&format!("{bracketed}|{named}|{ordinal}.{{0,9}}?{ordinal}|(?<corner>{UNSPACED_CORNER}角|{CORNER})"))
    });
    SPOT.captures_iter(line).map(|found| {
        let mut numbers = found.iter().skip(1).flatten().filter_map(|number| number.as_str().parse().ok());
        let text = found[0].to_lowercase();
        let place = |words: &[&str]| words.iter().find_map(|word| text.find(word));
        let spot = match numbers.next().zip(numbers.next()) {
            Some((col, row)) if place(&["列", "col"]) < place(&["行", "row"]) => Spot::Cell([row, col]),
            Some(pair) => Spot::Cell(pair.into()),
            None if found.name("corner").is_some() => Spot::Corner(Place::called(&text)),
            None => Spot::Worded,
        };
        (found.get(0).map_or(0..0, |all| all.range()), spot)
    })
}

pub fn is_code(line: &str) -> bool {
    is_code_around(line, &Vec::from_iter(spots(line)))
}

/// Whether `line` is code apart from its `spots`. So a name before a cell, as in `Mouse(4,0)`, is no call.
fn is_code_around(line: &str, spots: &[(Range<usize>, Spot)]) -> bool {
    static CODE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\w\(|[{}]|; *$|^(?:[\s\w,/#\[\]\x00]|\.\w)*="));
    CODE.is_match(&blanked(line, spots))
}

/// `line` with a NUL in place of each of `spots`.
fn blanked(line: &str, spots: &[(Range<usize>, Spot)]) -> String {
    let starts = std::iter::once(0).chain(spots.iter().map(|(spot, _)| spot.end));
    let ends = spots.iter().map(|(spot, _)| spot.start).chain([line.len()]);
    starts.zip(ends).map(|(start, end)| &line[start..end]).collect::<Vec<_>>().join("\0")
}

/// Steps to a neighbour have no number above 1.
pub fn may_be_step(pair: &Pair) -> bool {
    pair.iter().all(|&number| number < 2)
}

/// The different cells that the sentences of `text` speak of, unless they are so many that they are a path.
pub fn cells(text: &str) -> Vec<Pair> {
    static FIRST: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("{START}|{FROM}")));
    static LABELLED: LazyLock<Regex> = LazyLock::new(|| pattern(r"[:：] *(\d+ *[,，] *\d+) *$"));
    let mut cells: BTreeMap<Pair, bool> = BTreeMap::new();
    let lines = text.lines().map(|line| (line, Vec::from_iter(spots(line))));
    for (line, spots) in lines.filter(|(line, spots)| !is_code_around(line, spots)) {
        let mut pairs = Vec::new();
        let mut corner_end = None;
        for (span, spot) in spots {
            match spot {
                // In `左上角(1,1)` the numbers only name the corner.
                Spot::Cell(pair) if corner_end != Some(span.start) => pairs.push(pair),
                Spot::Corner(_) => corner_end = Some(span.end),
                _ => {}
            }
        }
        pairs.extend(LABELLED.captures(line).and_then(|found| Pair::try_from(numbers(&found[1])?).ok()));
        let may_be_start = LazyCell::new(|| FIRST.is_match(line) && !line.contains("(-1"));
        for pair in pairs {
            *cells.entry(pair).or_default() |= !may_be_step(&pair) || *may_be_start;
        }
    }
    let is_path = cells.len() > 4;
    cells.into_iter().filter(|&(_, may_be_end)| may_be_end && !is_path).map(|(pair, _)| pair).collect()
}

/// The number from which `text` says that rows and columns count.
pub fn base(text: &str) -> Option<usize> {
    static BASE: LazyLock<Regex> = LazyLock::new(|| {
        let counted =
            r"\b(?:rows|columns|coordinates|indices|indexes) (?:are )?(?:number|count|index|start)\w* (?:from|at)";
        let unspaced = "(?:[行列]号?|坐标|下标)(?:编号)?[均都]?是?从";
        pattern(&format!(r"(?:{counted}|{unspaced}) ?([01]|zero|one)\b|\b([01]|zero|one)-(?:based|indexed)"))
    });
    let mut bases = BASE.captures_iter(text).filter_map(|found| found.get(1).or(found.get(2)));
    let number = |word: Match| usize::from(word.as_str().starts_with(['1', 'o', 'O']));
    let first = number(bases.next()?);
    bases.all(|other| number(other) == first).then_some(first)
}

/// What `line` says, if it is no code and has a place for each end that it names.
pub fn read(line: &str) -> Option<Sentence> {
    let mut spots: Vec<_> = spots(line).collect();
    if spots.is_empty() || is_code_around(line, &spots) {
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
    // The first and the last choice pass over other words, so that no match begins inside one.
    static WORD: LazyLock<Regex> = LazyLock::new(|| {
        pattern(&format!(
            r"(?:columns|indices|coordinates) start|(?:(?<start>{START})|{GOAL}|reach|(?<from>{FROM})|(?<to>{TO}))(?<rest>[a-z_]*)|\w+"
        ))
    });
    let ([(first, _), (last, _)] | [(first @ last, _)]) = spots else { return None };
    let is_near = |a: &Range<usize>, b: &Range<usize>| {
        line.get(a.end.min(b.end)..a.start.max(b.start)).is_some_and(|gap| gap.chars().nth(LONGEST_GAP).is_none())
    };
    let (mut ends, mut is_journey) = (Vec::new(), false);
    for found in WORD.captures_iter(line) {
        let (word, is) = (found.get(0)?.range(), |group| found.name(group).is_some());
        let (word, rest) = match found.name("rest") {
            // The `A` of `入口A(0,2)` belongs to the cell.
            Some(rest) if [first.start, last.start].contains(&rest.start()) => (word.start..rest.start(), Some("")),
            rest => (word, rest.map(|rest| rest.as_str())),
        };
        // `from` and `to` say too little, unless they lead to the first of two places and to the second.
        let counts = match rest {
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
    let is_one_move =
        matches!(spots, [(_, Spot::Cell(a)), (_, Spot::Cell(b))] if a.iter().zip(b).all(|(a, &b)| a.abs_diff(b) < 2));
    let has_only_cells = spots.iter().all(|(_, spot)| matches!(spot, Spot::Cell(_)));
    let is_plain = !(is_journey && is_one_move) && are_clauses_plain(line, spots);
    let is_in_words = |spot: &Range<usize>| !line[spot.clone()].ends_with([')', ']', '）']);
    let doubted = |spot| if is_plain || matches!(spot, Spot::Corner(_)) { spot } else { Spot::Worded };
    (ends.len() == spots.len() && (is_plain || !has_only_cells)).then(|| Sentence {
        may_count_from_one: is_journey || is_in_words(first),
        ends: ends.into_iter().zip(spots.iter().map(|&(_, spot)| doubted(spot))).collect(),
    })
}

/// Whether the clauses that hold `spots` have only words for the ends, and plain ones.
fn are_clauses_plain(line: &str, spots: &[(Range<usize>, Spot)]) -> bool {
    static KNOWN: LazyLock<Regex> = LazyLock::new(|| {
        let ends = format!("{START}|{GOAL}|{FROM}|{TO}");
        let unspaced = ends.split('|').filter(|word| !word.is_ascii()).collect::<Vec<_>>().join("|");
        pattern(&format!(r"\b(?:(?:{ends})(?:e?s)?|{PLAIN})\b|{unspaced}|{PLAIN_UNSPACED}"))
    });
    let marked = blanked(line, spots);
    let mut clauses = marked.split(|c| ",.;!?，。；！？".contains(c)).filter(|clause| clause.contains('\0'));
    clauses.all(|clause| !KNOWN.replace_all(clause, " ").contains(char::is_alphabetic))
}
