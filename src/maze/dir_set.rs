//! A set of directions.

use super::Dir;

/// Any number of directions, such as the sides by which a line leaves a cell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, bytemuck::Zeroable)]
pub struct DirSet(u8);

impl DirSet {
    /// These and `dir`, which may be `None`.
    #[inline]
    pub fn with(self, dir: impl Into<Option<Dir>>) -> DirSet {
        DirSet(self.0 | dir.into().map_or(0, |dir| 1 << dir as u8))
    }

    /// Whether `dir` is one of them.
    #[inline]
    pub fn contains(self, dir: Dir) -> bool {
        self.0 >> dir as u8 & 1 == 1
    }

    /// A number with a bit for each direction, in the order of [`Dir::ALL`].
    #[inline]
    pub fn bits(self) -> usize {
        usize::from(self.0)
    }
}
