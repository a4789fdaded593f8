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

    /// How many they are.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) const fn from_bits(bits: u8) -> DirSet {
        DirSet(bits)
    }

    /// A number with a bit for each direction, in the order of [`Dir::EIGHT`].
    #[inline]
    pub fn bits(self) -> usize {
        usize::from(self.0)
    }
}

impl FromIterator<Dir> for DirSet {
    fn from_iter<I: IntoIterator<Item = Dir>>(dirs: I) -> DirSet {
        dirs.into_iter().fold(DirSet::default(), DirSet::with)
    }
}

impl IntoIterator for DirSet {
    type Item = Dir;
    type IntoIter = DirSetIter;

    #[inline]
    fn into_iter(self) -> DirSetIter {
        DirSetIter(self.0)
    }
}

/// The directions of a [`DirSet`], in the order of [`Dir::EIGHT`].
#[derive(Debug, Clone)]
pub struct DirSetIter(u8);

impl Iterator for DirSetIter {
    type Item = Dir;

    #[inline]
    fn next(&mut self) -> Option<Dir> {
        let dir = *Dir::EIGHT.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(dir)
    }
}
