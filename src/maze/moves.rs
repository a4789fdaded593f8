//! The kinds of moves that a maze can allow.

use std::fmt;

use clap::builder::PossibleValue;

use super::{Cost, Dir, DirSet, Pos};

/// Which moves lead from a cell. [`Grid::can_move`](super::Grid::can_move) is the whole rule.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Moves {
    /// Up, down, left and right.
    #[default]
    Four,
    /// To any of the eight neighbours that is open, as in textbooks. Each move has length 1.
    Eight,
    /// The eight, but a diagonal only where both cells beside it are open, as in games. A diagonal has length √2.
    Octile,
    /// Down and right. No move can be taken back, so no path can meet itself.
    DownRight,
}

impl Moves {
    /// Every kind.
    pub const ALL: [Moves; 4] = [Moves::Four, Moves::Eight, Moves::Octile, Moves::DownRight];

    /// Its name on the command line and in a file.
    pub fn name(self) -> &'static str {
        ["4", "8", "octile", "down-right"][self as usize]
    }

    /// The directions that it has.
    #[inline]
    pub fn dirs(self) -> DirSet {
        DirSet::from_bits([0b1111, 0xff, 0xff, 1 << Dir::Down as u8 | 1 << Dir::Right as u8][self as usize])
    }

    /// Whether it has all eight directions.
    #[inline]
    pub fn has_diagonals(self) -> bool {
        matches!(self, Moves::Eight | Moves::Octile)
    }

    /// The length of a move in `dir`.
    #[inline]
    pub fn length(self, dir: Dir) -> Cost {
        if self == Moves::Octile && dir.is_diagonal() { Cost::ROOT_TWO } else { Cost::ONE }
    }

    /// The least cost between two positions where there is no wall and no terrain. It is the tightest
    /// estimate that is never too high.
    #[inline]
    pub fn distance(self, from: Pos, to: Pos) -> Cost {
        let (rows, cols) = (from.row.abs_diff(to.row) as u32, from.col.abs_diff(to.col) as u32);
        match self {
            Moves::Four | Moves::DownRight => Cost::whole(rows + cols),
            Moves::Eight => Cost::whole(rows.max(cols)),
            Moves::Octile => Cost::new(rows.abs_diff(cols), rows.min(cols)),
        }
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl clap::ValueEnum for Moves {
    fn value_variants<'a>() -> &'a [Moves] {
        &Moves::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let help = ["help-moves-4", "help-moves-8", "help-moves-octile", "help-moves-down-right"];
        Some(PossibleValue::new(self.name()).help(help[*self as usize]))
    }
}
