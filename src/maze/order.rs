//! The order in which a solver tries the directions.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use super::Dir::{self, *};
use super::{DirSet, Moves};
use crate::text::tr;

/// The sequence in which neighbours are tried. It has each direction of one kind of [`Moves`] once, and is written as
/// `udlr`, `dr` or `u,ur,r,dr,d,dl,l,ul`.
///
/// Any order can be given to any search, which makes it [fit](Self::fitted) the moves of its maze.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Order(Dirs);

/// Up to eight directions in a row. It is a slice that can be copied.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Dirs {
    /// Those past `len` are all `Up`.
    dirs: [Dir; 8],
    len: u8,
}

impl Order {
    /// Up, down, left, right.
    pub const UDLR: Order = Order::of(&Dir::ALL);
    /// Clockwise from up.
    pub const URDL: Order = Order::of(&[Up, Right, Down, Left]);
    /// All eight directions, clockwise from up.
    pub const CLOCKWISE: Order = Order::of(&[Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft]);

    const fn of(dirs: &[Dir]) -> Order {
        let mut all = [Up; 8];
        all.split_at_mut(dirs.len()).0.copy_from_slice(dirs);
        Order(Dirs { dirs: all, len: dirs.len() as u8 })
    }

    /// The order of these directions, if they are those of one kind of moves, each once.
    pub fn new(dirs: impl AsRef<[Dir]>) -> Option<Order> {
        let (dirs, set) = (dirs.as_ref(), DirSet::from_iter(dirs.as_ref().iter().copied()));
        (set.len() == dirs.len() && Moves::ALL.iter().any(|moves| moves.dirs() == set)).then(|| Order::of(dirs))
    }

    /// All 24 orders of four moves, `udlr` first.
    pub fn all() -> impl Iterator<Item = Order> {
        (0..256).filter_map(|code| Order::new([6, 4, 2, 0].map(|shift| Dir::ALL[code >> shift & 3])))
    }

    /// The orders to offer for `moves`. That is all of them, but of the 40,320 with diagonals only the 16 that go round
    /// the compass.
    pub fn choices(moves: Moves) -> Vec<Order> {
        let turned = |order: Order, by| {
            let mut dirs = order.0.dirs;
            dirs.rotate_left(by);
            Order::of(&dirs)
        };
        let compass = [Order::CLOCKWISE, Order::CLOCKWISE.mirrored()];
        match moves {
            Moves::Four => Order::all().collect(),
            Moves::DownRight => vec![Order::of(&[Down, Right]), Order::of(&[Right, Down])],
            Moves::Eight | Moves::Octile => (0..16).map(|at| turned(compass[at / 8], at % 8)).collect(),
        }
    }

    /// Whether it has every direction of `moves`.
    pub fn covers(self, moves: Moves) -> bool {
        moves.dirs().into_iter().all(|dir| self.0.contains(&dir))
    }

    /// This order without the directions that `moves` lacks. If it does not [cover](Self::covers) them, the usual order
    /// for them.
    pub fn fitted(self, moves: Moves) -> Order {
        if self.0.len() == moves.dirs().len() {
            self
        } else if self.covers(moves) {
            Order::of(&self.0.into_iter().filter(|&dir| moves.dirs().contains(dir)).collect::<Vec<_>>())
        } else if moves.has_diagonals() {
            Order::CLOCKWISE
        } else {
            Order::UDLR
        }
    }

    /// The directions, first tried first.
    #[inline]
    pub fn dirs(self) -> Dirs {
        self.0
    }

    /// The directions, first tried first, with no copy.
    #[inline]
    pub fn as_slice(&self) -> &[Dir] {
        &self.0
    }

    /// How many directions are tried before `dir`.
    pub(crate) fn rank(self, dir: Dir) -> usize {
        self.0.iter().take_while(|&&tried| tried != dir).count()
    }

    /// The same directions, reversed. Backtracking in this order finds the solutions from last to first.
    pub fn mirrored(mut self) -> Order {
        self.0.dirs[..usize::from(self.0.len)].reverse();
        self
    }
}

impl Deref for Dirs {
    type Target = [Dir];

    #[inline]
    fn deref(&self) -> &[Dir] {
        &self.dirs[..usize::from(self.len)]
    }
}

impl IntoIterator for Dirs {
    type Item = Dir;
    type IntoIter = std::iter::Take<std::array::IntoIter<Dir, 8>>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.dirs.into_iter().take(self.len.into())
    }
}

/// Text that is not an [`Order`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("maze-not-an-order"))]
pub struct OrderError;

impl FromStr for Order {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, OrderError> {
        let dirs: Option<Vec<Dir>> = if text.contains(',') {
            text.split(',').map(|name| Dir::from_name(name.trim())).collect()
        } else {
            text.split_inclusive(|_| true).map(Dir::from_name).collect()
        };
        dirs.and_then(Order::new).ok_or(OrderError)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = self.0.iter().map(|dir| dir.name()).collect();
        let separator = if self.0.iter().any(|dir| dir.is_diagonal()) { "," } else { "" };
        f.write_str(&names.join(separator).to_ascii_lowercase())
    }
}
