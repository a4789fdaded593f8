//! A cost as one integer, which is several times quicker to add and to compare.

use std::cmp::Ordering;
use std::ops::{Add, Sub};

use super::buckets::Priority;
use crate::maze::Cost;

const UNIT: u64 = 1 << 29;
/// √2 in units.
const ROOT_TWO: u64 = 759_250_125;
/// That is so near that a length is wrong by less than itself, shifted right by this.
const ERROR_SHIFT: u32 = 36;
/// This times `ROOT_TWO` is 1 more than a multiple of `UNIT`.
const ROOT_TWO_INVERSE: u64 = 27_332_613;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Length(u64);

impl Length {
    pub const ZERO: Length = Length(0);
    pub const NONE: Length = Length(u64::MAX);

    /// Nothing is lost: the part below one unit tells how many diagonals there were.
    pub fn cost(self) -> Cost {
        let roots = self.0.wrapping_mul(ROOT_TWO_INVERSE) % UNIT;
        Cost::new(((self.0 - roots * ROOT_TWO) / UNIT) as u32, roots as u32)
    }

    #[cold]
    fn cmp_exactly(self, other: Length) -> Ordering {
        self.cost().cmp(&other.cost())
    }
}

impl Ord for Length {
    /// Two long ones that all but tie are compared by their costs.
    #[inline]
    fn cmp(&self, other: &Length) -> Ordering {
        let is_in_doubt = self.0.abs_diff(other.0).wrapping_sub(1) < self.0 >> ERROR_SHIFT;
        if is_in_doubt { self.cmp_exactly(*other) } else { self.0.cmp(&other.0) }
    }
}

impl PartialOrd for Length {
    #[inline]
    fn partial_cmp(&self, other: &Length) -> Option<Ordering> {
        Some(self.cmp(other))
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Pell's numbers give the closest ties: each `ones` is off from `roots` × √2 by less than the last, to the other side.
    #[test]
    fn the_closest_ties_compare_as_their_costs_do() {
        let (mut ones, mut roots, mut expected) = (1, 1, Ordering::Less);
        while roots < 256_000_000 {
            let [straight, diagonal] = [Cost::new(ones + 7, 5), Cost::new(7, roots + 5)].map(Length::from);
            assert_eq!((straight.cmp(&diagonal), diagonal.cmp(&straight)), (expected, expected.reverse()), "{roots}");
            (ones, roots, expected) = (ones + 2 * roots, ones + roots, expected.reverse());
        }
    }
}
