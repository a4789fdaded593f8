//! The four directions, and the order in which a solver tries them.

use std::fmt;
use std::str::FromStr;

use crate::text::tr;

/// One move.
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
}

impl Dir {
    /// Every direction; `ALL[dir as usize] == dir`.
    pub const ALL: [Dir; 4] = [Dir::Up, Dir::Down, Dir::Left, Dir::Right];

    /// The move that undoes this one.
    #[inline]
    pub fn opposite(self) -> Dir {
        Self::ALL[self as usize ^ 1]
    }

    /// The change of row and of column.
    #[inline]
    pub fn delta(self) -> (isize, isize) {
        [(-1, 0), (1, 0), (0, -1), (0, 1)][self as usize]
    }

    /// `U`, `D`, `L` or `R`.
    #[inline]
    pub fn letter(self) -> char {
        char::from(b"UDLR"[self as usize])
    }

    /// The direction with this [`letter`](Self::letter), in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Dir> {
        Self::ALL.into_iter().find(|dir| dir.letter().eq_ignore_ascii_case(&letter))
    }
}

impl fmt::Display for Dir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Dir::Up => tr!("maze-up"),
            Dir::Down => tr!("maze-down"),
            Dir::Left => tr!("maze-left"),
            Dir::Right => tr!("maze-right"),
        })
    }
}

/// The sequence in which neighbours are tried, written as four letters: `udlr`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Order([Dir; 4]);

impl Order {
    /// Up, down, left, right.
    pub const UDLR: Order = Order(Dir::ALL);
    /// Clockwise from up.
    pub const URDL: Order = Order([Dir::Up, Dir::Right, Dir::Down, Dir::Left]);

    /// The order of these directions, if each is there once.
    pub fn new(dirs: [Dir; 4]) -> Option<Order> {
        Dir::ALL.iter().all(|dir| dirs.contains(dir)).then_some(Order(dirs))
    }

    /// All 24 orders, `udlr` first.
    pub fn all() -> impl Iterator<Item = Order> {
        (0..256).filter_map(|code| Order::new([6, 4, 2, 0].map(|shift| Dir::ALL[code >> shift & 3])))
    }

    /// The directions, first tried first.
    #[inline]
    pub fn dirs(self) -> [Dir; 4] {
        self.0
    }

    /// How many directions are tried before `dir`.
    pub(crate) fn rank(self, dir: Dir) -> usize {
        self.0.iter().take_while(|&&tried| tried != dir).count()
    }

    /// The same directions, reversed. Backtracking in this order finds the solutions from last to first.
    pub fn mirrored(self) -> Order {
        let [a, b, c, d] = self.0;
        Order([d, c, b, a])
    }
}

/// Text that is not an [`Order`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("maze-bad-order"))]
pub struct OrderError;

impl FromStr for Order {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, OrderError> {
        let dirs: Option<Vec<Dir>> = text.chars().map(Dir::from_letter).collect();
        dirs.and_then(|dirs| Order::new(dirs.try_into().ok()?)).ok_or(OrderError)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|dir| write!(f, "{}", dir.letter().to_ascii_lowercase()))
    }
}
