//! What a path costs, exactly.

use std::cmp::Ordering;
use std::f64::consts::SQRT_2;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

/// A number of the form a + b√2. Two routes of equal cost tie, however their moves were summed.
///
/// ```
/// use maze_tui::maze::Cost;
///
/// let cost = Cost::whole(7) + Cost::ROOT_TWO * 4;
/// assert!(Cost::whole(12) < cost && cost < Cost::whole(13));
/// assert_eq!(cost.to_string(), "12.657");
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cost {
    ones: u32,
    roots: u32,
}

impl Cost {
    /// The cost of the start.
    pub const ZERO: Cost = Cost::whole(0);
    /// The length of most moves.
    pub const ONE: Cost = Cost::whole(1);
    /// The length of a diagonal among [octile](super::Moves::Octile) moves.
    pub const ROOT_TWO: Cost = Cost::new(0, 1);

    /// `ones` + `roots` × √2.
    #[inline]
    pub const fn new(ones: u32, roots: u32) -> Cost {
        Cost { ones, roots }
    }

    /// A whole number.
    #[inline]
    pub const fn whole(ones: u32) -> Cost {
        Cost::new(ones, 0)
    }

    /// The a and the b of a + b√2.
    #[inline]
    pub fn parts(self) -> (u32, u32) {
        (self.ones, self.roots)
    }

    /// The whole number that it is, if it is one.
    #[inline]
    pub fn as_whole(self) -> Option<u32> {
        (self.roots == 0).then_some(self.ones)
    }

    /// As a person reads it: `1,200` or `12.657`.
    pub(crate) fn written(self) -> String {
        self.as_whole().map_or_else(|| self.to_string(), crate::text::grouped)
    }

    /// The nearest whole number.
    #[inline]
    pub fn rounded(self) -> u32 {
        self.as_whole().unwrap_or_else(|| (self.to_f64() + 0.5) as u32)
    }

    /// Its value as a float. Equal costs give equal values.
    #[inline]
    pub fn to_f64(self) -> f64 {
        f64::from(self.ones) + f64::from(self.roots) * SQRT_2
    }
}

impl Ord for Cost {
    #[inline]
    fn cmp(&self, other: &Cost) -> Ordering {
        if self.roots == other.roots {
            return self.ones.cmp(&other.ones);
        }
        // Compare `ones` with `roots` × √2 by their squares. Each square keeps its sign.
        let ones = i128::from(self.ones) - i128::from(other.ones);
        let roots = i128::from(other.roots) - i128::from(self.roots);
        (ones * ones.abs()).cmp(&(2 * roots * roots.abs()))
    }
}

impl PartialOrd for Cost {
    #[inline]
    fn partial_cmp(&self, other: &Cost) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for Cost {
    type Output = Cost;

    #[inline]
    fn add(self, other: Cost) -> Cost {
        Cost::new(self.ones + other.ones, self.roots + other.roots)
    }
}

impl Sub for Cost {
    type Output = Cost;

    /// Takes back what was added. For the difference of any two costs, use [`to_f64`](Self::to_f64).
    #[inline]
    fn sub(self, other: Cost) -> Cost {
        Cost::new(self.ones - other.ones, self.roots - other.roots)
    }
}

impl Mul<u32> for Cost {
    type Output = Cost;

    #[inline]
    fn mul(self, times: u32) -> Cost {
        Cost::new(self.ones * times, self.roots * times)
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Cost>>(costs: I) -> Cost {
        costs.fold(Cost::ZERO, Add::add)
    }
}

impl fmt::Display for Cost {
    /// A whole number has no decimals. Any other has three, or as many as are asked for.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.as_whole() {
            Some(whole) => whole.fmt(f),
            None => f.pad_integral(true, "", &format!("{:.*}", f.precision().unwrap_or(3), self.to_f64())),
        }
    }
}

impl serde::Serialize for Cost {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.as_whole() {
            Some(whole) => serializer.serialize_u32(whole),
            None => serializer.serialize_f64(self.to_f64()),
        }
    }
}
