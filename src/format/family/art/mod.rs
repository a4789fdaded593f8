//! Thin walls drawn with characters.

pub mod posts;
pub mod underscores;

use std::collections::BTreeMap;
use std::ops::Range;

use super::rooms::{self, Holds, Part};
use crate::format::candidate::{Candidate, Parsed};
use crate::format::layout::{Layout, Splice, changed_cells};
use crate::format::lines::{is_blank, span};
use crate::format::statements::Statements;
use crate::format::symbols::SymbolGrid;
use crate::maze::Pos;

/// Where a drawing's cells are, in lines and characters.
#[derive(Debug)]
struct Drawing {
    /// From the top wall to the bottom one.
    lines: Vec<Range<usize>>,
    /// The column of the left wall.
    left: usize,
    /// The lines, and the characters, from one wall to the next.
    pitch: [usize; 2],
    /// The rooms, down and across.
    rooms: [usize; 2],
    /// The characters that draw a horizontal wall and a vertical one.
    strokes: [char; 2],
    /// Whether a horizontal wall shares its line with the room above, as an underscore does.
    is_underlined: bool,
}

impl Drawing {
    /// The lines and the columns of the cell at `pos`.
    fn area(&self, pos: Pos) -> (Range<usize>, Range<usize>) {
        let band = |at: usize, pitch: usize| match at / 2 * pitch {
            wall if at.is_multiple_of(2) => wall..wall + 1,
            wall => wall + 1..wall + pitch,
        };
        let (lines, cols) = (band(pos.row, self.pitch[0]), band(pos.col, self.pitch[1]));
        let shares = self.is_underlined && pos.row % 2 == 1;
        (lines.start..lines.end + usize::from(shares), self.left + cols.start..self.left + cols.end)
    }

    /// Reads the drawing. `holds` is given each cell's position and its characters, but for spaces.
    fn read(self, text: &str, holds: impl Fn(Pos, &mut dyn Iterator<Item = char>) -> Holds) -> Candidate {
        let mut band: (usize, Vec<Vec<char>>) = (usize::MAX, Vec::new());
        let parsed = rooms::build(self.rooms, |pos| {
            let (mut lines, cols) = self.area(pos);
            // With no line of its own, a vertical wall hangs from the post above it.
            lines.start -= usize::from(lines.is_empty());
            if band.0 != pos.row {
                band = (pos.row, self.lines[lines].iter().map(|line| text[line.clone()].chars().collect()).collect());
            }
            let characters = band.1.iter().flat_map(|line| line.iter().take(cols.end).skip(cols.start));
            holds(pos, &mut characters.copied().filter(|c| !c.is_whitespace()))
        });
        let (used, size) = (self.lines[0].start..self.lines[self.lines.len() - 1].end, self.rooms);
        let mut statements = Statements::around(text, &used, size);
        statements.in_rooms = true;
        Candidate::new(used, size, parsed.map(|parsed| Parsed { statements, layout: Some(Box::new(self)), ..parsed }))
    }
}

impl Layout for Drawing {
    fn locate(&self, text: &str, pos: Pos) -> usize {
        let (lines, cols) = self.area(pos);
        let line = &self.lines[lines.start];
        text[line.clone()].char_indices().nth(cols.start).map_or(line.end, |(at, _)| line.start + at)
    }

    fn rewrite(&self, text: &str, old: &SymbolGrid, new: &SymbolGrid) -> Vec<Splice> {
        let mut edited: BTreeMap<usize, Vec<char>> = BTreeMap::new();
        for pos in changed_cells(old, new).flat_map(|(row, cols)| cols.into_iter().map(move |col| Pos::new(row, col))) {
            let (lines, cols) = self.area(pos);
            let (fill, mark) = match (Part::at(pos), rooms::is_wall(new, pos)) {
                (Part::Horizontal, true) => (self.strokes[0], None),
                (Part::Vertical, true) => (self.strokes[1], None),
                (Part::Post, _) | (Part::Room, true) => continue,
                (_, false) => (' ', new.spelling(new.at(pos)).chars().next()),
            };
            let centre = (lines.start.midpoint(lines.end.saturating_sub(1)), cols.start.midpoint(cols.end - 1));
            for (at, col) in lines.flat_map(|at| cols.clone().map(move |col| (at, col))) {
                let line = edited.entry(at).or_insert_with(|| text[self.lines[at].clone()].chars().collect());
                line.resize(line.len().max(col + 1), ' ');
                line[col] = mark.filter(|_| (at, col) == centre).unwrap_or(fill);
            }
        }
        // What follows the last change is left out, since it may be a label that does not decode.
        let splice = |(at, line): (usize, Vec<char>)| {
            let (span, line) = (self.lines[at].clone(), String::from_iter(line));
            let pairs = text[span.clone()].chars().rev().zip(line.chars().rev());
            let same: usize = pairs.take_while(|(old, new)| old == new).map(|(c, _)| c.len_utf8()).sum();
            Splice { span: span.start..span.end - same, text: line[..line.len() - same].into() }
        };
        edited.into_iter().map(splice).collect()
    }
}

fn spans(text: &str, lines: &[&str]) -> Vec<Range<usize>> {
    lines.iter().map(|line| span(text, line)).collect()
}

/// The columns of `line` whose characters pass `test`.
fn columns(line: &str, test: impl Fn(char) -> bool) -> impl Iterator<Item = usize> {
    line.chars().enumerate().filter(move |&(_, c)| test(c)).map(|(col, _)| col)
}

/// The first of `offsets`, the largest step on which they all lie, and the last.
fn lattice(offsets: impl Iterator<Item = usize>) -> Option<(usize, usize, usize)> {
    let fold = |so_far: Option<(usize, usize, usize)>, at: usize| {
        let (first, step, last) = so_far.unwrap_or((at, 0, at));
        Some((first.min(at), num_integer::gcd(step, at.abs_diff(first)), last.max(at)))
    };
    offsets.fold(None, fold).filter(|&(_, step, _)| step > 0)
}

/// The runs of lines that pass `test`, with blank lines allowed inside.
fn runs(lines: &[&str], test: impl Fn(&str) -> bool) -> Vec<Range<usize>> {
    let (mut runs, mut is_open): (Vec<Range<usize>>, bool) = (Vec::new(), false);
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| !is_blank(line)) {
        let passes = test(line);
        match runs.last_mut() {
            Some(run) if passes && is_open => run.end = at + 1,
            _ if passes => runs.push(at..at + 1),
            _ => {}
        }
        is_open = passes;
    }
    runs
}
