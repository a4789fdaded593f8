//! What an answer says beside its paths: lengths and totals, whether there is a path, and that it crashed.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::Quote;
use super::tokens::Token::{self, Cell, Close, Mark, Number, Open, Word};
use super::tokens::sense;
use super::words::*;

/// How a program died, by the message that it left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Crash {
    /// Its call stack overflowed.
    Overflow,
    /// It indexed outside an array.
    Index,
    /// It touched memory that is not its own, which can be either of those.
    Memory,
    /// Some other way.
    Other,
    /// An indented line of the message, which quotes the source or names a place in it.
    Quoted,
}

/// The lines with which Python, Java, C#, JavaScript, Ruby, Go, Rust, C, C++ and shells report a crash.
static CRASH: LazyLock<Regex> = LazyLock::new(|| {
    let forms = [
        r"Traceback \(most recent call last\)",
        r"([\w$]+\.)*[A-Z]\w+(Error|Exception)(:.*)?$",
        r"Exception in thread ",
        r"Unhandled [Ee]xception",
        r"(\S+: )*(line \d+: +)?(\d+ +)?(Segmentation fault|Bus error|Aborted|Floating point exception|段错误)( *\(| +\S*/|:|$)",
        r"terminate called ",
        r"\*\*\* stack smashing",
        r"=+\d+=+ERROR: ",
        r"thread '.*(panicked at|has overflowed its stack)",
        r"(panic|fatal error|fatal runtime error): ",
        r"Stack overflow\.?$",
        r"\S+:\d+:in .*Error\)$",
    ];
    Regex::new(&format!("^({})", forms.join("|"))).expect("a valid pattern")
});

pub fn crash(line: &str) -> Option<Crash> {
    // The pattern is slow, and nearly every line has none of these.
    const SIGNS: [&str; 12] = [
        "rror",
        "xception",
        "Traceback",
        "fault",
        "Aborted",
        "错误",
        "terminate",
        "smash",
        "ERROR",
        "panic",
        "overflow",
        "thread",
    ];
    let has = |signs: &[&str]| signs.iter().any(|sign| line.contains(sign));
    (has(&SIGNS) && CRASH.is_match(line)).then(|| match () {
        () if has(&["Recursion", "verflow", "call stack size", "too deep"]) => Crash::Overflow,
        () if has(&["IndexError", "IndexOutOf", "index out of", "out_of_range"]) => Crash::Index,
        () if has(&["Segmentation", "Bus error", "段错误"]) => Crash::Memory,
        () => Crash::Other,
    })
}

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
    // A name before a colon, such as `BFS:`, does not change what follows it.
    let clause = tokens.rsplit(|&token| token == Mark(':')).find(|clause| !clause.is_empty())?;
    let said = if sense(clause) & (PATH | FIND) != 0 { sense(clause) } else { all };
    let is_subject = said & (PATH | FIND) != 0 || said & GOAL != 0 && said & NOT != 0;
    let is_empty = matches!(tokens, [.., Open, Close] | [.., Number("-1")]) || all & (NOT | VALUE) == NOT | VALUE;
    let names_one_cell = tokens.iter().filter(|token| matches!(token, Cell(_))).count() == 1 && all & GOAL == 0;
    // `Start not found` is about the file.
    let is_about_input = said & (START | MAZE) != 0
        && said & (PATH | GOAL) == 0
        && tokens.iter().any(|token| matches!(token, Word("found" | "find", _)));
    match () {
        () if all & PARTIAL != 0 || said & BACK != 0 || names_one_cell || is_about_input => None,
        () if is_empty => (said & (LOG | UNKNOWN) == 0 || said & (PATH | SHORTEST) != 0).then_some(Remark::Nothing),
        () if said == NOT => Some(Remark::Denial),
        () if said & NOT != 0 && is_subject && said & (UNKNOWN | LOG) == 0 => Some(Remark::Denial),
        () if said & NOT != 0 => (said & PATH != 0 && said & (LOG | SHORTEST) == 0).then_some(Remark::Unclear),
        () => {
            let is_sentence = said & (UNKNOWN | LOG) == 0 && tokens.last() != Some(&Mark(':'));
            let affirms = said & FIND != 0 && said & (PATH | GOAL | MAZE | VALUE) != 0;
            (is_sentence && affirms).then_some(Remark::Solvable)
        }
    }
}

/// What a number measures.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    Length,
    /// A length that is said to count cells.
    Cells,
    /// The steps of a path, or perhaps of the search.
    Steps,
    Total,
    /// A length or a total.
    Bare,
}

/// A number that an answer states.
#[derive(Debug, Clone)]
pub struct Stated {
    pub quote: Quote,
    /// Without commas.
    pub digits: String,
    pub measure: Measure,
    pub role: Option<Role>,
    /// Whether it is on the line of a path. It then comes before that path.
    pub is_beside_path: bool,
}

impl Stated {
    /// Whether it cannot be a total.
    pub fn is_length(&self) -> bool {
        !matches!(self.measure, Measure::Total | Measure::Bare)
    }
}

/// The numbers among `tokens` that measure a path or count paths, each with the sense of its words.
pub fn numbers<'a>(tokens: &[Token<'a>], heading: Sense, is_beside_path: bool) -> Vec<(&'a str, Measure, Sense)> {
    let (mut numbers, mut from) = (Vec::new(), 0);
    for (at, token) in tokens.iter().enumerate() {
        let &Number(digits) = token else { continue };
        let (before, after) = (&tokens[from.min(at)..at], &tokens[at + 1..]);
        let before = before.rsplit(|token| matches!(token, Mark(',' | ';' | '|'))).next().unwrap_or_default();
        let unit = unit(after);
        let is_ordinal = match before {
            [.., Word("第", _)] | [.., Mark('#')] => true,
            _ if after.first() == Some(&Mark(':')) && sense(before) & MEASURES == 0 => true,
            [.., Word(_, sense)] => {
                sense & ORDINAL != 0 && (unit.is_empty() || unit.len() > 1) && self::sense(before) & SHORTEST == 0
            }
            [] => matches!(after, [Mark('.'), _, ..] | [Close, ..]),
            _ => false,
        };
        from = at + 1 + unit.len();
        let said = sense(before) | sense(unit);
        // A number on a line of its own takes its sense from the heading, if that has any to give.
        let is_headed = tokens.len() == 1 && heading & (MEASURES | SHORTEST | LONGEST | COUNT | LOG) != 0;
        let said = if is_headed { heading } else { said };
        // `5x8` and `3/4` are no lengths.
        let is_in_formula = matches!(after, [Word("x", _) | Mark('*' | '×' | '/' | '%'), ..])
            || matches!(before, [.., Word("x", _) | Mark('*' | '×' | '/')]);
        if let Some(measure) = measure(said, sense(unit), is_beside_path).filter(|_| !is_ordinal && !is_in_formula)
            && (measure != Measure::Bare
                || tokens.iter().filter(|token| matches!(token, Number(_))).count() == 1 && !is_beside_path)
        {
            numbers.push((digits, measure, said));
        }
    }
    numbers
}

/// The words after a number, up to the one that says what it counts: `different paths`, `ms`, `cells visited`.
fn unit<'a, 'b>(after: &'b [Token<'a>]) -> &'b [Token<'a>] {
    let words = after.iter().take(4).take_while(|token| token.sense() != 0).count();
    let is_label =
        matches!(after.get(words), Some(Mark('=') | Number(_))) || matches!(after[words..], [Mark(':'), Number(_), ..]);
    let noun = after[..words].iter().position(|token| token.sense() & (MEASURES | PATH | LOG) != 0);
    match noun {
        Some(noun) if !is_label || noun + 1 < words => {
            let has_verb = after.get(noun + 1).is_some_and(|next| next.sense() & (LOG | PATH) != 0);
            &after[..noun + 1 + usize::from(has_verb)]
        }
        _ => &[],
    }
}

fn measure(said: Sense, unit: Sense, is_beside_path: bool) -> Option<Measure> {
    let noun = if unit != 0 { unit } else { said };
    let is_of_path = is_beside_path || said & (PATH | SHORTEST) != 0;
    Some(match () {
        () if noun & (LOG | BACK) != 0 && noun & LENGTH == 0 || is_log(said) => return None,
        () if noun & CELLS != 0 => return (is_of_path && said & UNKNOWN == 0).then_some(Measure::Cells),
        () if noun & (LENGTH | STEPS) != 0 && is_of_path => Measure::Length,
        () if noun & LENGTH != 0 && said & MAZE != 0 => return None,
        () if noun & LENGTH != 0 && said & UNKNOWN == 0 => Measure::Length,
        () if noun & (LENGTH | STEPS) != 0 => Measure::Steps,
        () if noun & MANY != 0 && said & LONGEST == 0 && (unit != 0 || said & (SHORTEST | COUNT) != SHORTEST) => {
            Measure::Total
        }
        () if noun & PATH != 0 && (unit != 0 || said & COUNT != 0) => Measure::Total,
        () if said & (SHORTEST | LONGEST) != 0 && said & UNKNOWN == 0
            || said & (SHORTEST | PATH) == SHORTEST | PATH =>
        {
            Measure::Length
        }
        () if said & !(PATH | ORDINAL | RESULT | COUNT | FILLER) == 0
            && (said == 0 || said & (PATH | RESULT | COUNT) != 0) =>
        {
            Measure::Bare
        }
        () => return None,
    })
}
