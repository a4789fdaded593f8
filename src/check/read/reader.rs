//! Gives the items of an answer one by one, as its bytes arrive.

use std::io::{self, ErrorKind, Read};

use super::lines::{End, Lines};
use super::rows::Rows;
use super::{Item, Output};
use crate::format::Encoding;
use crate::maze::Maze;

/// So many bytes with no item in them are a pause. It is also the most text that brackets may hold together.
const IDLE: usize = 1 << 20;

/// The items come in the order of their lines. A log or a story comes last.
pub struct Reader<'a, R> {
    lines: Lines<R>,
    text: String,
    brackets: Brackets<'a>,
    /// The bytes that had been parsed when the latest item came.
    latest_item_at: u64,
    is_at_end: bool,
}

pub enum Next {
    Item(Item),
    /// No item has come for some time, and perhaps none ever will.
    Pause,
    End,
}

impl<'a, R: Read> Reader<'a, R> {
    pub fn new(maze: &'a Maze, input: R, encoding: Encoding) -> Reader<'a, R> {
        let brackets = Brackets { rows: Rows::new(maze), open: None };
        Reader {
            lines: Lines::new(input, encoding),
            text: String::new(),
            brackets,
            latest_item_at: 0,
            is_at_end: false,
        }
    }

    pub fn next(&mut self) -> io::Result<Next> {
        // At each pause all of an unfinished path is judged, so in a long one the pauses grow ever rarer.
        let pause_at = self.lines.given + (IDLE as u64).max(3 * (self.lines.given - self.latest_item_at));
        while self.output().items.is_empty() && !self.is_at_end {
            if self.lines.given > pause_at {
                return Ok(Next::Pause);
            }
            match self.lines.next(&mut self.text) {
                Ok(Some((number, end))) => self.brackets.line(number, &self.text, end),
                Ok(None) => {
                    self.brackets.finish();
                    self.is_at_end = true;
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(Next::Pause),
                Err(error) => return Err(error),
            }
        }
        self.latest_item_at = self.lines.given;
        Ok(self.brackets.rows.prose.joiner.output.items.pop_front().map_or(Next::End, Next::Item))
    }

    /// The items that would still come if the answer ended here.
    pub fn pending(&self) -> Vec<Item> {
        let mut brackets = self.brackets.clone();
        if let Some((number, text)) = self.lines.unfinished() {
            brackets.line(number, &text, End::Whole);
        }
        brackets.finish();
        brackets.rows.prose.joiner.output.items.into()
    }

    pub fn is_done(&self) -> bool {
        self.is_at_end && self.output().items.is_empty()
    }

    pub fn bytes_parsed(&self) -> u64 {
        self.lines.given
    }

    pub fn output(&self) -> &Output {
        &self.brackets.rows.prose.joiner.output
    }
}

/// Makes one line of the innermost brackets of indented JSON.
#[derive(Clone)]
struct Brackets<'a> {
    rows: Rows<'a>,
    /// The line that ended with an opening bracket, and the text since.
    open: Option<(u32, String)>,
}

impl Brackets<'_> {
    fn line(&mut self, number: u32, text: &str, end: End) {
        let trimmed = text.trim_ascii();
        if let Some((first, mut held)) = self.open.take() {
            if held.ends_with(['[', '{']) && trimmed.starts_with(['[', '{']) || held.len() > IDLE {
                self.rows.line(first, &held, End::Whole);
            } else {
                held.extend([" ", trimmed]);
                if trimmed.contains([']', '}']) {
                    return self.rows.line(first, &held, end);
                }
                return self.open = Some((first, held));
            }
        }
        if trimmed.ends_with(['[', '{']) && !self.rows.prose.is_in_crash {
            self.open = Some((number, trimmed.into()));
        } else {
            self.rows.line(number, text, end);
        }
    }

    fn finish(&mut self) {
        if let Some((number, held)) = self.open.take() {
            self.rows.line(number, &held, End::Whole);
        }
        self.rows.finish();
    }
}
