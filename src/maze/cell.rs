//! Three ways to name a cell: by index, by row and column, and as a person writes it.

/// An index into a [`Grid`](super::Grid)'s flat array. In a grid of another width, the same index is another cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub u32);

impl Cell {
    /// The index into any array of [`Grid::slots`](super::Grid::slots) entries.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A row and a column, counted from 0 at the top left.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Counted down from the top.
    pub row: usize,
    /// Counted from the left.
    pub col: usize,
}

impl Pos {
    /// The position `(row,col)`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The Manhattan distance: the moves between two positions if there were no walls.
    pub fn distance(self, other: Pos) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

/// How a person types and reads coordinates. The default is `(row,col)` from 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Coords {
    /// The column comes first.
    pub xy: bool,
    /// Counting begins at 1.
    pub one_based: bool,
}

impl Coords {
    /// The number of the first row and column.
    pub(crate) fn base(self) -> usize {
        usize::from(self.one_based)
    }

    /// The two numbers that a person reads for `pos`.
    #[inline]
    pub(crate) fn numbers(self, pos: Pos) -> (usize, usize) {
        let (row, col) = (pos.row + self.base(), pos.col + self.base());
        if self.xy { (col, row) } else { (row, col) }
    }

    /// `pos` as a person reads it: `(2,7)`.
    pub fn show(self, pos: Pos) -> String {
        let (first, second) = self.numbers(pos);
        format!("({first},{second})")
    }

    /// The position that two typed numbers mean; `None` for a 0 where counting begins at 1.
    pub fn pos(self, first: usize, second: usize) -> Option<Pos> {
        let (row, col) = if self.xy { (second, first) } else { (first, second) };
        Some(Pos::new(row.checked_sub(self.base())?, col.checked_sub(self.base())?))
    }
}
