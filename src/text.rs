//! Words and numbers for people to read.

use std::fmt::Display;

/// `text` with each control character and direction override replaced by `�`, so that a file or its
/// name cannot drive the terminal.
pub fn printable(text: &str) -> String {
    let unsafe_char = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(unsafe_char, "\u{fffd}")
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

/// A number and its noun: `1 move`, `1,200 moves`.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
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
        assert_eq!(counted(1, "move"), "1 move");
        assert_eq!(counted(1200, "move"), "1,200 moves");
    }

    #[test]
    fn escapes_are_defused() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}é"), "a�[2J��é");
    }
}
