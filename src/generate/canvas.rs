//! What a generator begins with.

use std::iter::{once, repeat_n};

use super::Algorithm;
use crate::maze::{Grid, SizeError};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Canvas {
    Floor,
    Solid,
    /// Floor inside a border.
    Yard,
    /// Every room, and no door.
    Rooms,
}

/// The largest size that rooms and walls can fill.
pub(super) fn odd(size: usize) -> usize {
    (size - 1) | 1
}

impl Canvas {
    pub fn of(algorithm: Algorithm) -> Canvas {
        match algorithm {
            Algorithm::Scatter | Algorithm::Open => Canvas::Floor,
            Algorithm::Backtracker | Algorithm::Prim | Algorithm::BinaryTree | Algorithm::Solid => Canvas::Solid,
            Algorithm::Wilson | Algorithm::Division => Canvas::Yard,
            Algorithm::Kruskal | Algorithm::Rooms => Canvas::Rooms,
        }
    }

    pub fn grid(self, rows: usize, cols: usize) -> Result<Grid, SizeError> {
        let mut grid = Grid::from_fn(rows, cols, |_| self != Canvas::Floor)?;
        for row in 1..odd(rows) - 1 {
            match self {
                Canvas::Yard => grid.fill_row(row, once(true).chain(repeat_n(false, odd(cols) - 2))),
                Canvas::Rooms if row % 2 == 1 => grid.fill_row(row, (0..odd(cols)).map(|col| col % 2 == 0)),
                _ => {}
            }
        }
        Ok(grid)
    }
}
