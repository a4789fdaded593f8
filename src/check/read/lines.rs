//! An answer as plain, numbered lines.

use std::borrow::Cow;

const ESCAPE: u8 = 0x1b;

/// `text` without colour codes, and with ASCII in place of its full-width look-alikes. Indented JSON becomes one line.
pub fn normalise(text: &str) -> Cow<'_, str> {
    let ends_with_cr = !text.contains('\n');
    let is_plain = |chunk: &[u8]| chunk.is_ascii() && memchr::memchr(ESCAPE, chunk).is_none();
    if is_indented_json(text) {
        return Cow::Owned(text.split_ascii_whitespace().collect());
    }
    // In chunks, so that the second test finds the bytes still in the cache.
    if !ends_with_cr && text.as_bytes().chunks(1 << 14).all(is_plain) {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    // Line by line, so that an escape code with no end cannot hide the lines after it.
    for c in text.split_inclusive('\n').flat_map(anstream::adapter::strip_str).flat_map(str::chars) {
        plain.push(match c {
            '\u{feff}' | '\u{200b}' | '\u{fe0f}' => continue,
            '\r' if ends_with_cr => '\n',
            '、' => ',',
            '。' => '.',
            '【' => '[',
            '】' => ']',
            '−' | '–' | '—' => '-',
            '⇒' | '➔' | '➜' | '⟶' | '➡' => '→',
            '⇐' | '⬅' => '←',
            '⇑' | '⬆' => '↑',
            '⇓' | '⬇' => '↓',
            '‘' | '’' | '“' | '”' => '"',
            _ if c.is_whitespace() && !c.is_ascii() => ' ',
            _ => crate::text::narrow(c),
        });
    }
    Cow::Owned(plain)
}

/// Whether `text` is one JSON value, laid out with the two numbers of a cell on different lines.
fn is_indented_json(text: &str) -> bool {
    let parts_a_cell =
        |line: &str| line.trim_end().strip_suffix(',').is_some_and(|line| line.ends_with(|c: char| c.is_ascii_digit()));
    text.starts_with(['[', '{'])
        && text.lines().take(20).any(parts_a_cell)
        && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok()
}

/// The lines that are not blank, each with its number. The source code that a Python traceback quotes is
/// left out, since it is full of pairs.
pub fn numbered(text: &str) -> impl Iterator<Item = (u32, &str)> {
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    let (mut from, mut in_traceback) = (0, false);
    (1..).zip(ends).filter_map(move |(number, end)| {
        let line = &text[std::mem::replace(&mut from, end + 1)..end];
        let quoted = in_traceback && line.starts_with(' ');
        in_traceback = quoted || line.starts_with("Traceback (");
        Some((number, line.trim_ascii())).filter(|(_, line)| !quoted && !line.is_empty())
    })
}
