//! Rooms with thin walls between them. H×W rooms are (2H+1)×(2W+1) cells.

use crate::format::Error;
use crate::format::candidate::Parsed;
use crate::format::lexicon::LINE;
use crate::format::symbols::{Alphabet, SymbolGrid};
use crate::maze::{Dir, Grid, Pos};

/// What a cell of a thin-wall maze is part of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// Where walls meet. It is always a wall.
    Post,
    /// Between a room and the one below it.
    Horizontal,
    /// Between a room and the one to its right.
    Vertical,
    Room,
}

impl Part {
    pub fn at(pos: Pos) -> Part {
        [[Part::Post, Part::Horizontal], [Part::Vertical, Part::Room]][pos.row % 2][pos.col % 2]
    }
}

/// What stands in a cell that is not a post.
pub enum Holds {
    Wall,
    /// A marker, or a space.
    Floor(char),
}

impl Holds {
    pub fn wall_if(is_wall: bool) -> Holds {
        if is_wall { Holds::Wall } else { Holds::Floor(' ') }
    }
}

/// The grid of so many rooms, down and across.
pub fn build([height, width]: [usize; 2], mut holds: impl FnMut(Pos) -> Holds) -> Result<Parsed, Error> {
    let [rows, cols] = [height, width].map(|rooms| rooms.saturating_mul(2).saturating_add(1));
    Grid::check_size(rows, cols)?;
    let mut alphabet = Alphabet::default();
    let line = alphabet.id(LINE)?;
    let mut cells = Vec::with_capacity(rows * cols);
    for pos in (0..rows).flat_map(|row| (0..cols).map(move |col| Pos::new(row, col))) {
        cells.push(match if Part::at(pos) == Part::Post { Holds::Wall } else { holds(pos) } {
            Holds::Wall => line,
            Holds::Floor(c) => alphabet.id(c.encode_utf8(&mut [0; 4]))?,
        });
    }
    Ok(Parsed { walls: Some(&[LINE]), thin_walls: true, ..Parsed::new(SymbolGrid::new(cells, cols, alphabet)?) })
}

/// Builds a maze of rooms, given whether each room has a wall on a side.
pub fn from_sides(size: [usize; 2], has_wall: impl Fn(Pos, Dir) -> bool) -> Result<Parsed, Error> {
    build(size, |pos @ Pos { row, col }| {
        Holds::wall_if(match Part::at(pos) {
            Part::Vertical if col == 0 => has_wall(Pos::new(row / 2, 0), Dir::Left),
            Part::Vertical => has_wall(Pos::new(row / 2, col / 2 - 1), Dir::Right),
            Part::Horizontal if row == 0 => has_wall(Pos::new(0, col / 2), Dir::Up),
            Part::Horizontal => has_wall(Pos::new(row / 2 - 1, col / 2), Dir::Down),
            Part::Post | Part::Room => false,
        })
    })
}

/// Whether `symbols`, which [`build`] made, has a wall at `pos`.
pub fn is_wall(symbols: &SymbolGrid, pos: Pos) -> bool {
    // The first post is a wall, unless an edit removed it, and such an edit cannot be saved anyway.
    symbols.at(pos) == symbols.at(Pos::new(0, 0))
}
