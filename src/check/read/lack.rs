//! A place where a path should be printed, and is not.

use super::tokens::Token::{self, Close, Mark, Open, Word};
use super::tokens::sense;
use super::words::*;

/// What stands in the place of a path. A later kind says more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lack {
    /// Nothing, under words that may be only a title; or something that may not be meant as a path.
    Unsure,
    /// A list with no step in it.
    Empty,
    /// The address of an object.
    Address,
}

/// Reads a line that has no path on it.
pub fn lack(text: &str, tokens: &[Token]) -> Option<Lack> {
    let label = |colon: usize| {
        let words = tokens[..colon].iter().rev().take(12).take_while(|token| !matches!(token, Mark(',' | ':' | '=')));
        words.fold(0, |said, token| said | token.sense())
    };
    let is_of_path = |said: Sense| said & PATH != 0 && said & (LOG | PARTIAL | NOT | MEANS | MEASURES & !MANY) == 0;
    let is_colon = |token: &Token| matches!(token, Mark(':' | '='));
    let values = text.split([':', '=']).skip(1);
    let mut labelled = (0..tokens.len()).filter(|&at| is_colon(&tokens[at])).zip(values);
    let (colon, value_text) = labelled.find(|&(colon, _)| is_of_path(label(colon))).unzip();
    let value = &tokens[colon.map_or(0, |colon| colon + 1)..];
    let brackets = value.iter().take_while(|token| matches!(token, Open | Close | Mark(','))).count();
    let is_next_label = value.get(brackets).is_none_or(|next| matches!(next, Word(_, sense) if sense & MEASURES != 0));
    let lack = match value {
        [Open, ..] if is_next_label && value[..brackets].contains(&Close) => Some(Lack::Empty),
        [Open, ..] if colon.is_none() && has_address(text) && sense(tokens) & LOG == 0 => Some(Lack::Unsure),
        _ if colon.is_none() => None,
        _ if value_text.is_some_and(is_address) => Some(Lack::Address),
        _ => (is_next_label && (value.len() == brackets || value.iter().any(is_colon))).then_some(Lack::Unsure),
    };
    if colon.is_some_and(|colon| label(colon) & VAGUE != 0) { lack.and(Some(Lack::Unsure)) } else { lack }
}

/// Whether the first word of `value` has an address, or the brackets that it opens do.
fn is_address(value: &str) -> bool {
    let value = value.trim_start();
    has_address(if value.starts_with(['<', '[']) { value } else { value.split(' ').next().unwrap_or_default() })
}

/// As C, Python, Java and JavaScript print an object that has no text of its own.
fn has_address(text: &str) -> bool {
    let digits = |rest: &str| rest.bytes().take_while(u8::is_ascii_hexdigit).count();
    ["0x", "@"].iter().any(|sign| text.split(sign).skip(1).any(|rest| digits(rest) > 4)) || text.contains("[object ")
}
