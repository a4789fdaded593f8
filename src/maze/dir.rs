//! The eight directions.

use std::fmt;

use crate::text::tr;

/// One move. Opposite directions are next to each other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, bytemuck::Zeroable)]
#[repr(u8)]
pub enum Dir {
    /// To the row above.
    Up,
    /// To the row below.
    Down,
    /// To the column before.
    Left,
    /// To the column after.
    Right,
    /// To the row above and the column before.
    UpLeft,
    /// To the row below and the column after.
    DownRight,
    /// To the row above and the column after.
    UpRight,
    /// To the row below and the column before.
    DownLeft,
}

use Dir::*;

impl Dir {
    /// All four straight directions; `ALL[dir as usize] == dir`. For those of a maze, ask its [`Moves`](super::Moves).
    pub const ALL: [Dir; 4] = [Up, Down, Left, Right];
    /// The other four.
    pub const DIAGONAL: [Dir; 4] = [UpLeft, DownRight, UpRight, DownLeft];
    /// The straight directions and then the diagonal ones; `EIGHT[dir as usize] == dir`.
    pub const EIGHT: [Dir; 8] = [Up, Down, Left, Right, UpLeft, DownRight, UpRight, DownLeft];

    /// The move that undoes this one.
    #[inline]
    pub fn opposite(self) -> Dir {
        Self::EIGHT[self as usize ^ 1]
    }

    /// The change of row and of column.
    #[inline]
    pub fn delta(self) -> (isize, isize) {
        [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, 1), (-1, 1), (1, -1)][self as usize]
    }

    /// Whether it changes both the row and the column.
    #[inline]
    pub fn is_diagonal(self) -> bool {
        self > Right
    }

    /// For a diagonal, its vertical part and its horizontal part.
    #[inline]
    pub fn parts(self) -> Option<[Dir; 2]> {
        match self {
            Up | Down | Left | Right => None,
            UpLeft => Some([Up, Left]),
            DownRight => Some([Down, Right]),
            UpRight => Some([Up, Right]),
            DownLeft => Some([Down, Left]),
        }
    }

    /// `U`, `D`, `L` or `R`, or two of those, such as `DR`.
    #[inline]
    pub fn name(self) -> &'static str {
        ["U", "D", "L", "R", "UL", "DR", "UR", "DL"][self as usize]
    }

    /// The first letter of its [`name`](Self::name), which for a straight direction is the whole name.
    #[inline]
    pub fn letter(self) -> char {
        char::from(b"UDLRUDUD"[self as usize])
    }

    /// The direction with this [`name`](Self::name), in either case.
    pub(crate) fn from_name(name: &str) -> Option<Dir> {
        Self::EIGHT.into_iter().find(|dir| dir.name().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Dir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Up => tr!("maze-up"),
            Down => tr!("maze-down"),
            Left => tr!("maze-left"),
            Right => tr!("maze-right"),
            UpLeft => tr!("maze-up-left"),
            DownRight => tr!("maze-down-right"),
            UpRight => tr!("maze-up-right"),
            DownLeft => tr!("maze-down-left"),
        })
    }
}
