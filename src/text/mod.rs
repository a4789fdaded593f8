//! Words and numbers for people to read.

mod catalogue;
pub mod foreign;
mod locale;
mod wide;

use std::fmt::Display;
use std::str::FromStr;

pub(crate) use catalogue::tr;
pub use catalogue::{Argument, count, translate};
pub use locale::Locale;
use unicode_width::UnicodeWidthStr;
pub use wide::{is_wide, key_typed, narrow, narrowed, value_typed, wrap, wrap_under};

/// The seconds in a year.
pub const YEAR: f64 = 31_557_600.0;

/// `text` with each control character and direction override replaced by `�`, so that a file or its
/// name cannot drive the terminal.
pub fn printable(text: &str) -> String {
    let unsafe_char = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(unsafe_char, "\u{fffd}")
}

/// The columns that `text` takes on a terminal.
pub fn width(text: &str) -> usize {
    text.width()
}

/// `text` with spaces after it, up to `columns`.
pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{:1$}", "", columns.saturating_sub(width(text)))
}

/// A whole number with commas between its thousands: `1,262,816`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let mut text = String::with_capacity(digits.len() * 4 / 3);
    for (at, digit) in digits.char_indices() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Four or more `digits` as `≈7.25e53`, rounded down.
pub fn shortened(digits: &str) -> String {
    format!("≈{}.{}e{}", &digits[..1], &digits[1..3], digits.len() - 1)
}

/// `digits` with commas if that takes at most `room` characters, and otherwise [`shortened`].
pub fn fitted(digits: &str, room: usize) -> String {
    if digits.len() <= 6 || digits.len() + (digits.len() - 1) / 3 <= room { grouped(digits) } else { shortened(digits) }
}

/// `a`, `a and b`, `a, b and c`.
pub fn list(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [first, last] => tr!("list-last", first = first, last = last),
        [first, rest @ ..] => tr!("list-more", first = first, rest = list(rest)),
    }
}

/// A whole number as a person types it, with or without the commas that the screen shows.
pub fn ungrouped<T: FromStr>(text: &str) -> Option<T> {
    let digits = text.replace([',', '_', ' '], "");
    digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse().ok())?
}

/// A time in the largest unit of which it has two, rounded by `round`: `90 seconds`, `3 days`.
pub fn duration(seconds: f64, round: fn(f64) -> f64) -> String {
    let units = [
        (YEAR, "duration-years"),
        (86_400.0, "duration-days"),
        (3_600.0, "duration-hours"),
        (60.0, "duration-minutes"),
    ];
    let (size, id) = units.into_iter().find(|&(size, _)| seconds >= 2.0 * size).unwrap_or((1.0, "duration-seconds"));
    tr!(id, amount = count(round(seconds / size)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_well() {
        assert_eq!(grouped(999), "999");
        assert_eq!(grouped(1_262_816), "1,262,816");
        assert_eq!(fitted("789360053252", 15), "789,360,053,252");
        assert_eq!(fitted("789360053252", 14), "≈7.89e11");
        assert_eq!(["1,262,816", "+1", "", "1.5"].map(ungrouped), [Some(1_262_816), None, None, None]);
        assert_eq!([1, 1200].map(|moves| tr!("length-in-moves", moves = count(moves))), ["1 move", "1,200 moves"]);
    }

    #[test]
    fn escapes_are_defused() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}é"), "a�[2J��é");
    }
}
