//! What the other lines of an answer can say: that the program found nothing, or that it crashed.

use super::label;

/// How a program died, by the message that it left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Crash {
    /// Its call stack overflowed.
    Overflow,
    /// It indexed outside an array.
    Index,
    /// Some other way, or one that could be either.
    Other,
}

const CRASHES: &[(&str, Crash)] = &[
    ("RecursionError", Crash::Overflow),
    ("StackOverflow", Crash::Overflow),
    ("stack overflow", Crash::Overflow),
    ("stack-overflow", Crash::Overflow),
    ("Stack overflow", Crash::Overflow),
    ("call stack size exceeded", Crash::Overflow),
    ("stack level too deep", Crash::Overflow),
    ("IndexError", Crash::Index),
    ("IndexOutOf", Crash::Index),
    ("index out of", Crash::Index),
    ("out_of_range", Crash::Index),
    ("Traceback (most recent", Crash::Other),
    ("Exception in thread", Crash::Other),
    ("Segmentation fault", Crash::Other),
];

/// What the lines that are neither paths nor events said.
#[derive(Debug, Clone, Copy, Default)]
pub struct Remarks {
    /// How many such lines there were.
    pub skipped: u64,
    /// The first line to say that there is no solution.
    pub denial: Option<u32>,
    /// The line that says most about a crash.
    pub crash: Option<(u32, Crash)>,
}

impl Remarks {
    pub(super) fn record(&mut self, number: u32, line: &str) {
        self.skipped += 1;
        if self.denial.is_none() && denies(line) {
            self.denial = Some(number);
        }
        if self.crash.is_none_or(|(_, crash)| crash == Crash::Other)
            && let Some(&(_, crash)) = CRASHES.iter().find(|(message, _)| line.contains(message))
        {
            self.crash = Some((number, crash));
        }
    }
}

fn denies(line: &str) -> bool {
    const THINGS: &[&str] = &["path", "solution", "route", "way", "exit"];
    const VERDICTS: &[&str] =
        &["unsolvable", "unreachable", "impossible", "无解", "没有路", "无路", "没有找到", "找不到"];
    let is = |word: &str, known: &str| word.eq_ignore_ascii_case(known);
    let mut numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
    let counts_none = numbers.next() == Some("0") && numbers.next().is_none();
    let negates = |word: &str| is(word, "no") || is(word, "not") || is(word, "none") || is(word, "cannot");
    matches!(line, "-1" | "[]" | "None" | "null")
        || label::words(line).any(|word| label::has_stem(word, VERDICTS))
        || label::words(line).any(|word| label::has_stem(word, THINGS))
            && (counts_none || label::words(line).any(negates))
}
