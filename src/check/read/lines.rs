//! The bytes of an answer as plain, numbered lines, with little of it in memory at once.

use std::io::{self, ErrorKind, Read};

use crate::format::{Encoding, MAX_BYTES};
use crate::text::{narrow, tr};

/// A longer line is given in pieces, each with the same number.
const PIECE: usize = 1 << 20;
const ESCAPE: u8 = 0x1b;

pub struct Lines<R> {
    input: R,
    decoder: encoding_rs::Decoder,
    bytes: Vec<u8>,
    text: String,
    /// Where the next line begins in `text`.
    from: usize,
    number: u32,
    is_after_return: bool,
    is_at_end: bool,
    bytes_read: u64,
    /// The bytes of the lines that have been given. Unlike those read, it does not depend on how they arrive.
    pub given: u64,
}

/// How a line ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    Whole,
    /// The next piece goes on with it.
    Piece,
    /// It may have been cut off. A program that is killed has written a whole number of buffers.
    Cut,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R, encoding: Encoding) -> Lines<R> {
        Lines {
            input,
            decoder: encoding.decoder(),
            bytes: vec![0; 1 << 16],
            text: String::new(),
            from: 0,
            number: 1,
            is_after_return: false,
            is_at_end: false,
            bytes_read: 0,
            given: 0,
        }
    }

    /// Puts the next line in `line`, and returns its number.
    pub fn next(&mut self, line: &mut String) -> io::Result<Option<(u32, End)>> {
        loop {
            let (rest, number) = (&self.text[self.from..], self.number);
            let mut stops = memchr::memchr3_iter(b'\n', b'\r', ESCAPE, rest.as_bytes());
            let (len, end) = match stops.find(|&at| rest.as_bytes()[at] != ESCAPE || at > 0 && leaves_row(&rest[at..]))
            {
                // `\r`, `\r\n` and `\r\r\n` each end one line.
                Some(0) if self.is_after_return => {
                    (self.from, self.is_after_return) = (self.from + 1, rest.starts_with('\r'));
                    continue;
                }
                Some(len) => (len, End::Whole),
                None if rest.len() > PIECE => (piece(rest), End::Piece),
                None if !self.is_at_end => {
                    self.fill()?;
                    continue;
                }
                None if rest.is_empty() => return Ok(None),
                None => (rest.len(), if self.bytes_read.is_multiple_of(4096) { End::Cut } else { End::Whole }),
            };
            normalise(&rest[..len], line);
            let has_line_end = rest[len..].starts_with(['\n', '\r']);
            self.is_after_return = rest[len..].starts_with('\r');
            self.from += len + usize::from(has_line_end);
            self.given += len as u64 + 1;
            self.number += u32::from(has_line_end);
            return Ok(Some((number, end)));
        }
    }

    /// The line that has not ended yet, as far as its last whole cell. Any other token may still grow.
    pub fn unfinished(&self) -> Option<(u32, String)> {
        let (rest, mut line) = (self.text[self.from..].lines().next()?, String::new());
        normalise(&rest[..=rest.rfind(')')?], &mut line);
        Some((self.number, line))
    }

    fn fill(&mut self) -> io::Result<()> {
        let len = match self.input.read(&mut self.bytes) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            read => read?,
        };
        (self.bytes_read, self.is_at_end) = (self.bytes_read + len as u64, len == 0);
        if self.bytes_read > MAX_BYTES {
            return Err(io::Error::new(ErrorKind::FileTooLarge, tr!("check-too-long", limit = MAX_BYTES >> 20)));
        }
        self.text.drain(..std::mem::take(&mut self.from));
        self.text.reserve(self.decoder.max_utf8_buffer_length(len).expect("a small buffer"));
        let _ = self.decoder.decode_to_string(&self.bytes[..len], &mut self.text, self.is_at_end);
        Ok(())
    }
}

/// Whether `text` begins with a code that moves the cursor up or to the left edge, as between the frames of an
/// animation. What follows is a new line with the same number.
fn leaves_row(text: &str) -> bool {
    let after_row = text.strip_prefix("\x1b[").map(|code| code.trim_start_matches(|c: char| c.is_ascii_digit()));
    after_row.is_some_and(|code| ["A", "F", "H", ";H", ";0H", ";1H"].iter().any(|end| code.starts_with(end)))
}

/// The length of a piece of `text` that ends between two paths if it can, or else between two cells or words.
fn piece(text: &str) -> usize {
    let tail = text.floor_char_boundary(text.len() / 2);
    let after = |mark: &str| text[tail..].rfind(mark).map(|at| tail + at + mark.len());
    [")],", "]],", "'],", "\"],", "',", "\",", ")", "],", " "].into_iter().find_map(after).unwrap_or(text.len())
}

/// Copies `text` without colour codes, and with ASCII in place of its look-alikes.
fn normalise(text: &str, plain: &mut String) {
    plain.clear();
    if text.is_ascii() && memchr::memchr(ESCAPE, text.as_bytes()).is_none() {
        return plain.push_str(text);
    }
    for c in anstream::adapter::strip_str(text).flat_map(str::chars) {
        plain.push(match c {
            '\u{feff}' | '\u{200b}' | '\u{fe0f}' => continue,
            '、' => ',',
            '。' => '.',
            '【' => '[',
            '】' => ']',
            '−' | '–' | '—' => '-',
            '⇒' | '➔' | '➜' | '⟶' | '➡' => '→',
            '⇐' | '⬅' => '←',
            '⇑' | '⬆' => '↑',
            '⇓' | '⬇' => '↓',
            '‘' | '’' => '\'',
            '“' | '”' => '"',
            // A wide space is a cell in a drawing, so it keeps its width.
            '\u{3000}' => c,
            _ if c.is_whitespace() && !c.is_ascii() => ' ',
            _ => narrow(c),
        });
    }
}
