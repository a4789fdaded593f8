//! The cells of a line or a rectangle.

use std::ops::Range;

use crate::maze::Pos;
use crate::tui::keys::ShapeKind;

/// A line between two cells, or the rectangle that has them as corners.
#[derive(Clone, Copy)]
pub struct Shape {
    pub kind: ShapeKind,
    pub from: Pos,
    pub to: Pos,
}

impl Shape {
    pub fn line(from: Pos, to: Pos) -> Shape {
        Shape { kind: ShapeKind::Line, from, to }
    }

    pub fn rows(self) -> Range<usize> {
        between(self.from.row, self.to.row)
    }

    pub fn cols(self) -> Range<usize> {
        between(self.from.col, self.to.col)
    }

    /// No fewer than the number of its cells.
    pub fn most_cells(self) -> usize {
        let (rows, cols) = (self.rows().len(), self.cols().len());
        if self.kind == ShapeKind::Block { rows * cols } else { 2 * (rows + cols) }
    }

    /// Its cells, each once.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        let row = move |row| self.spans(row..row + 1).into_iter().flatten().map(move |col| Pos::new(row, col));
        self.rows().flat_map(row)
    }

    /// Whether any of its cells lies in the block of these `rows` and `cols`.
    pub fn touches(self, rows: Range<usize>, cols: Range<usize>) -> bool {
        self.spans(rows).into_iter().any(|span| !overlap(span, cols.clone()).is_empty())
    }

    /// The columns in which it has a cell in any of `rows`.
    fn spans(self, rows: Range<usize>) -> [Range<usize>; 2] {
        let (rows, cols) = (overlap(rows, self.rows()), self.cols());
        let is_inside = self.rows().start < rows.start && rows.end < self.rows().end && cols.len() > 2;
        match self.kind {
            _ if rows.is_empty() => [0..0, 0..0],
            ShapeKind::Line => [self.line_across(rows), 0..0],
            ShapeKind::Frame if is_inside => [cols.start..cols.start + 1, cols.end - 1..cols.end],
            ShapeKind::Frame | ShapeKind::Block => [cols, 0..0],
        }
    }

    /// A line takes no diagonal step: it enters each row in the column in which it left the row before. So a wall along
    /// it has no gap, and floor along it can be walked.
    fn line_across(self, rows: Range<usize>) -> Range<usize> {
        let (top, bottom) = if self.from.row <= self.to.row { (self.from, self.to) } else { (self.to, self.from) };
        let (height, width) = ((bottom.row - top.row) as u64, top.col.abs_diff(bottom.col) as u64);
        let enters_at = |row: usize| match (row - top.row) as u64 {
            0 => top.col,
            down if down > height => bottom.col,
            down => {
                let across = (((2 * down - 1) * width + height) / (2 * height)) as usize;
                if top.col < bottom.col { top.col + across } else { top.col - across }
            }
        };
        between(enters_at(rows.start), enters_at(rows.end))
    }
}

/// From the smaller number to the larger, with both.
fn between(one: usize, other: usize) -> Range<usize> {
    one.min(other)..one.max(other) + 1
}

fn overlap(one: Range<usize>, other: Range<usize>) -> Range<usize> {
    one.start.max(other.start)..one.end.min(other.end)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_has_no_gap_and_a_preview_shows_the_cells_that_are_laid() {
        let places = || (0..6).flat_map(|row| (0..7).map(move |col| Pos::new(row, col)));
        for (from, to) in places().flat_map(|from| places().map(move |to| (from, to))) {
            let line = Vec::from_iter(Shape::line(from, to).cells());
            assert_eq!(line.len(), from.distance(to) + 1);
            let leads_on =
                |pos: Pos| line.iter().any(|next| next.distance(pos) == 1 && next.distance(to) < pos.distance(to));
            assert!(line.contains(&from) && line.iter().all(|&pos| pos == to || leads_on(pos)));
            for shape in [ShapeKind::Line, ShapeKind::Frame, ShapeKind::Block].map(|kind| Shape { kind, from, to }) {
                let cells = Vec::from_iter(shape.cells());
                assert!(cells.len() <= shape.most_cells());
                for (rows, cols) in places().map(|pos| (pos.row..pos.row + 2, pos.col..pos.col + 2)) {
                    let holds = cells.iter().any(|pos| rows.contains(&pos.row) && cols.contains(&pos.col));
                    assert_eq!(shape.touches(rows, cols), holds);
                }
            }
        }
    }
}
