//! Lines of text. Each is a slice of the whole text, and so knows its place in it.

use std::ops::Range;

use crate::format::{Error, Place};
use crate::text::grouped;

/// Native text has no such limit, since it is read with no list of its lines.
const MAX_LINES: usize = 10_000_000;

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
            return Err(Error::bad(format!("it has more than the limit of {} lines", grouped(MAX_LINES))));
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

/// Where `part`, a slice of `text`, begins.
pub fn place(text: &str, part: &str) -> Place {
    Place::of(text, span(text, part).start)
}

pub fn is_blank(line: &str) -> bool {
    line.trim_start().is_empty()
}

/// Enough of a line's beginning to tell what kind it is.
pub fn sample(line: &str) -> &str {
    let line = line.trim_start();
    line[..line.floor_char_boundary(64)].trim_end()
}

/// The error for a second grid that begins at `line`.
pub fn second_grid(text: &str, line: &str) -> Error {
    Error::bad("a second grid begins here").with_mend("keep one maze in each file").at(place(text, line))
}
