//! A cost as one integer, which is several times quicker to add and to compare.

use std::ops::{Add, Sub};

use super::buckets::Priority;
use crate::maze::Cost;

const UNIT: u64 = 1 << 29;
/// √2 in units. It is so near that two lengths compare as their costs do, unless one has over 170,000 more diagonals.
const ROOT_TWO: u64 = 759_250_125;
/// This times `ROOT_TWO` is 1 more than a multiple of `UNIT`.
const ROOT_TWO_INVERSE: u64 = 27_332_613;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Length(u64);

impl Length {
    pub const ZERO: Length = Length(0);
    pub const NONE: Length = Length(u64::MAX);

    /// Nothing is lost: the part below one unit tells how many diagonals there were.
    pub fn cost(self) -> Cost {
        let roots = self.0.wrapping_mul(ROOT_TWO_INVERSE) % UNIT;
        Cost::new(((self.0 - roots * ROOT_TWO) / UNIT) as u32, roots as u32)
    }
}

impl From<Cost> for Length {
    #[inline]
    fn from(cost: Cost) -> Length {
        let (ones, roots) = cost.parts();
        Length(u64::from(ones) * UNIT + u64::from(roots) * ROOT_TWO)
    }
}

impl Add for Length {
    type Output = Length;

    #[inline]
    fn add(self, other: Length) -> Length {
        Length(self.0 + other.0)
    }
}

impl Sub for Length {
    type Output = Length;

    #[inline]
    fn sub(self, other: Length) -> Length {
        Length(self.0 - other.0)
    }
}

impl Priority for Length {
    #[inline]
    fn times(self, factor: u32) -> usize {
        (self.0 / (UNIT / u64::from(factor))) as usize
    }
}
