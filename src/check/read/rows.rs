//! Gathers the lines that may be the rows of a grid. All other lines go on to [`Prose`], in their order.

use super::grid::{Finder, Row};
use super::lines::End;
use super::prose::Prose;
use super::tokens::tokens;
use super::{Item, Quote, events, grid, words};
use crate::maze::Maze;

#[derive(Clone)]
pub struct Rows<'a> {
    maze: &'a Maze,
    pub prose: Prose<'a>,
    finder: Finder<'a>,
    /// How many lines in a row looked like rows, and were in no grid.
    strays: usize,
}

impl<'a> Rows<'a> {
    pub fn new(maze: &'a Maze) -> Rows<'a> {
        Rows { maze, prose: Prose::new(maze), finder: Finder::new(maze), strays: 0 }
    }

    pub fn line(&mut self, number: u32, text: &str, end: End) {
        if text.starts_with('{') && text.contains("\"event\"") {
            self.take(0);
            return self.prose.event(events::json(number, text.trim_end()), end);
        }
        if let Some((label, rows)) = grid::unfolded(text, self.maze).filter(|_| end != End::Piece) {
            self.line(number, label, End::Whole);
            rows.into_iter().for_each(|row| self.finder.push(number, row));
            return self.take(0);
        }
        // Some programs leave an empty line after each row. A full line of spaces is a row of floor.
        if text.trim_ascii().is_empty() && text.len() < self.maze.cols() && self.is_double_spaced(number) {
            return;
        }
        let tokens = tokens(text);
        if end != End::Piece && !self.prose.is_in_crash && grid::may_be_row(text, &tokens, self.maze) {
            self.finder.push(number, text.into());
            return self.take(self.maze.rows() + 3);
        }
        self.take(0);
        self.strays = 0;
        self.prose.line(number, text, &tokens, end);
        self.prose.joiner.is_in_piece = end == End::Piece;
    }

    pub fn finish(&mut self) {
        self.take(0);
        self.prose.joiner.finish();
    }

    /// Whether an empty line at `number` may stand between two rows of a grid.
    fn is_double_spaced(&self, number: u32) -> bool {
        let rows = &self.finder.lines;
        let Some(Row { number: last, text, .. }) = rows.back().filter(|last| last.number + 1 == number) else {
            return false;
        };
        let is_path = text.len() <= 3 || text.chars().all(char::is_alphabetic);
        !is_path && (rows.len() < self.maze.rows().min(3) || rows.len() > 1 && rows[rows.len() - 2].number + 2 == *last)
    }

    /// Reads the lines that may be rows, as grids or one by one, until at most `keep` are left.
    fn take(&mut self, keep: usize) {
        while self.finder.lines.len() > keep {
            let found = self.finder.find(self.prose.joiner.heading);
            let (before, end) = found.as_ref().map_or((1, 1), |(_, used)| (used.start, used.end));
            let passed: Vec<Row> = self.finder.lines.drain(..end).take(before).collect();
            for Row { number, text, .. } in passed {
                if found.is_none() || !grid::is_header(&text) {
                    self.stray(number, &text);
                }
            }
            if let Some((grid, _)) = found {
                let joiner = &mut self.prose.joiner;
                joiner.output.first_skipped.get_or_insert_with(|| grid.quote.clone());
                joiner.give(Item::Grid(grid));
                (joiner.heading, self.strays) = (0, 0);
            }
        }
    }

    /// Three rows that say nothing as lines are a drawing that could not be read.
    fn stray(&mut self, number: u32, text: &str) {
        let skipped = self.prose.joiner.output.skipped;
        self.prose.line(number, text, &tokens(text), End::Whole);
        let (joiner, is_rule) = (&mut self.prose.joiner, text.trim().chars().all(|c| "-=*_~ ".contains(c)));
        self.strays = if joiner.output.skipped > skipped { self.strays + usize::from(!is_rule) } else { 0 };
        if self.strays == 3 && !is_rule && !words::is_log(joiner.heading) {
            joiner.output.items.push_back(Item::Unread(Quote::new(number, text)));
        }
    }
}
