//! Lines of text. Each is a slice of the whole text, and so knows its place in it.

use std::ops::Range;

use super::{Error, Lines, Place};
use crate::text::{count, tr};

/// Native text has no such limit, since it is read with no list of its lines.
pub const MAX_LINES: usize = 10_000_000;

/// The lines in which a grid is looked for. They may be the strings of a program.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    /// The whole file.
    pub text: &'a str,
    /// There is at least one.
    pub lines: &'a [&'a str],
    /// Whether a person has said that these lines hold the maze.
    pub is_chosen: bool,
    /// Whether its digits are known to be costs.
    pub has_costs: bool,
}

/// The lines of `text`, whichever line ends it has.
pub fn split(text: &str) -> Result<Vec<&str>, Error> {
    // DOS editors end a file with Ctrl-Z.
    let text = text.strip_suffix('\x1a').unwrap_or(text);
    let (mut lines, mut from) = (Vec::new(), 0);
    for at in memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()) {
        if at < from {
            continue;
        }
        if lines.len() == MAX_LINES {
            return Err(Error::bad(tr!("read-too-many-lines", limit = count(MAX_LINES))));
        }
        lines.push(&text[from..at]);
        // CR CR LF is what Python's csv module writes on Windows unless it is told not to.
        from = at + ["\r\r\n", "\r\n"].iter().find(|end| text[at..].starts_with(**end)).map_or(1, |end| end.len());
    }
    lines.extend(Some(&text[from..]).filter(|last| !last.is_empty()));
    Ok(lines)
}

/// Where `part`, a slice of `text`, lies in it.
pub fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// From the start of the first of `parts` to the end of the last.
pub fn span_of_all(text: &str, parts: &[&str]) -> Range<usize> {
    span(text, parts[0]).start..span(text, parts[parts.len() - 1]).end
}

/// The lines on which `span` lies.
pub fn lines_of(text: &str, span: &Range<usize>) -> Lines {
    Lines { first: Place::of(text, span.start).line, last: Place::of(text, span.end).line }
}

/// Where `part`, a slice of `text`, begins.
pub fn place(text: &str, part: &str) -> Place {
    Place::of(text, span(text, part).start)
}

/// The nearest lines that are not blank, above `span` and below it. Each list begins with the nearest.
pub fn around<'a>(text: &'a str, span: &Range<usize>) -> [Vec<&'a str>; 2] {
    const NEAR: usize = 8;
    let near = |lines: &mut dyn Iterator<Item = &'a str>| {
        lines.take(16 * NEAR).filter(|line| !is_blank(line)).take(NEAR).collect()
    };
    [near(&mut text[..span.start].rsplit(['\n', '\r'])), near(&mut text[span.end..].split(['\n', '\r']))]
}

pub fn is_blank(line: &str) -> bool {
    line.trim_start().is_empty()
}

/// Enough of a line's beginning to tell what kind it is.
pub fn sample(line: &str) -> &str {
    let line = line.trim_start();
    line[..line.floor_char_boundary(64)].trim_end()
}
