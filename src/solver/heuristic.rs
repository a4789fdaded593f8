//! The ways to estimate the cost that is left, and the numbers that come of them.

use std::f64::consts::SQRT_2;
use std::fmt;
use std::ops::Add;
use std::str::FromStr;

use crate::maze::{Cost, Moves, Pos};
use crate::text::tr;

/// A way to measure the distance to a goal, as if there were no walls and no costs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Heuristic {
    /// Rows plus columns.
    #[value(help = "help-heuristic-manhattan")]
    Manhattan,
    /// Diagonals of √2, and then straight on.
    #[value(help = "help-heuristic-octile")]
    Octile,
    /// The larger of rows and columns.
    #[value(help = "help-heuristic-chebyshev")]
    Chebyshev,
    /// The straight line.
    #[value(help = "help-heuristic-euclidean")]
    Euclidean,
    /// Always 0.
    #[value(help = "help-heuristic-none")]
    None,
}

impl Heuristic {
    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        ["manhattan", "octile", "chebyshev", "euclidean", "none"][self as usize]
    }

    /// The largest that never overestimates with these moves.
    pub fn tightest(moves: Moves) -> Heuristic {
        match moves {
            Moves::Four | Moves::DownRight => Heuristic::Manhattan,
            Moves::Eight => Heuristic::Chebyshev,
            Moves::Octile => Heuristic::Octile,
        }
    }

    /// The moves whose least cost on open ground it is.
    #[inline]
    pub(super) fn exact_for(self) -> Option<Moves> {
        match self {
            Heuristic::Manhattan => Some(Moves::Four),
            Heuristic::Octile => Some(Moves::Octile),
            Heuristic::Chebyshev => Some(Moves::Eight),
            Heuristic::Euclidean | Heuristic::None => None,
        }
    }

    #[inline]
    pub(super) fn between(self, from: Pos, to: Pos) -> Distance {
        match self.exact_for() {
            Some(moves) => moves.distance(from, to).into(),
            None if self == Heuristic::None => Cost::ZERO.into(),
            None => {
                Distance::root_of((from.row.abs_diff(to.row) as u64).pow(2) + (from.col.abs_diff(to.col) as u64).pow(2))
            }
        }
    }

    /// Whether it can be more than the true cost. If it is not for one straight step and for one diagonal step, it is
    /// not for any path.
    pub(super) fn can_overestimate(self, weight: Weight, moves: Moves) -> bool {
        let from = Pos::new(0, 0);
        let is_over = |to| Outlook::new(Cost::ZERO, self.between(from, to), weight).h > moves.distance(from, to).into();
        is_over(Pos::new(0, 1)) || is_over(Pos::new(1, 1))
    }
}

/// The number by which A* multiplies its estimate: from 0 to 1000, with up to three decimals.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Weight {
    thousandths: u32,
}

impl Weight {
    /// The estimate as it is.
    pub const ONE: Weight = Weight { thousandths: 1000 };
}

impl FromStr for Weight {
    type Err = String;

    fn from_str(text: &str) -> Result<Weight, String> {
        let weight = text.parse::<f64>().ok().filter(|weight| (0.0..=1000.0).contains(weight));
        let exact = |weight: f64| Some((weight * 1000.0).round()).filter(|thousandths| thousandths / 1000.0 == weight);
        let thousandths = weight.and_then(exact).ok_or_else(|| tr!("flag-bad-weight"))?;
        Ok(Weight { thousandths: thousandths as u32 })
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.thousandths) / 1000.0).fmt(f)
    }
}

/// `ones` + `roots` × √2. The two parts stay apart until a sum is complete, so that equal sums tie exactly.
#[derive(Debug, Clone, Copy)]
pub(super) struct Distance {
    ones: f64,
    roots: f64,
}

impl Distance {
    fn root_of(square: u64) -> Distance {
        let roots = (square / 2).isqrt();
        match 2 * roots * roots == square {
            true => Distance { ones: 0.0, roots: roots as f64 },
            false => Distance { ones: (square as f64).sqrt(), roots: 0.0 },
        }
    }

    #[inline]
    pub fn value(self) -> Real {
        Real((self.ones + self.roots * SQRT_2).to_bits())
    }
}

impl From<Cost> for Distance {
    #[inline]
    fn from(cost: Cost) -> Distance {
        Distance { ones: cost.parts().0.into(), roots: cost.parts().1.into() }
    }
}

/// A number of 0 or more that need not be a [`Cost`], such as the length of a straight line.
// It holds the bits of a float. For such numbers they have the same order as the floats.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Real(u64);

impl Real {
    /// Nothing.
    pub const ZERO: Real = Real(0);

    /// Its value as a float.
    pub fn to_f64(self) -> f64 {
        f64::from_bits(self.0)
    }

    /// By how much `cost` is more than `least`.
    pub(crate) fn excess(cost: Cost, least: Cost) -> Real {
        let (cost, least) = (Distance::from(cost), Distance::from(least));
        Distance { ones: cost.ones - least.ones, roots: cost.roots - least.roots }.value()
    }
}

impl From<Cost> for Real {
    #[inline]
    fn from(cost: Cost) -> Real {
        Distance::from(cost).value()
    }
}

impl Add<Real> for Cost {
    type Output = Real;

    fn add(self, other: Real) -> Real {
        Real((self.to_f64() + other.to_f64()).to_bits())
    }
}

impl fmt::Display for Real {
    /// A whole number has no decimals. Any other has three, or as many as are asked for.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = if self.to_f64().fract() == 0.0 { 0 } else { f.precision().unwrap_or(3) };
        f.pad_integral(true, "", &format!("{:.decimals$}", self.to_f64()))
    }
}

/// How good a cell looks to a search that estimates.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outlook {
    /// The cost so far.
    pub g: Cost,
    /// The estimate of what is left, times the weight.
    pub h: Real,
    /// Their sum.
    pub f: Real,
}

impl Outlook {
    #[inline]
    pub(super) fn new(g: Cost, left: Distance, weight: Weight) -> Outlook {
        // In thousandths the parts are whole numbers, which floats add exactly.
        let part = |so_far: f64, left: f64| (so_far * 1000.0 + left * f64::from(weight.thousandths)) / 1000.0;
        let after =
            |so_far: Distance| Distance { ones: part(so_far.ones, left.ones), roots: part(so_far.roots, left.roots) };
        Outlook { g, h: after(Cost::ZERO.into()).value(), f: after(g.into()).value() }
    }
}
