//! The numbers that are written on cells, and how they shrink to fit.

use std::fmt;

use super::Look;
use crate::maze::Cost;
use crate::solver::Real;

/// A number written on a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Label {
    /// Its mark, where that is a depth or has been rounded; or the number of the set that it is in.
    Whole(u32),
    /// Its mark, to one decimal.
    Cost(Real),
    /// Its mark and the estimate of what is left. These are the g and the h of textbooks, and their sum is f.
    Estimate(Cost, Real),
    /// The share of all solutions that pass through it. Only all of them make 100, and only none 0.
    Percent(u8),
    /// The letter of the set that it is in. It fits any cell.
    Name(char),
}

impl Label {
    /// What stands in its place where numbers need more room than there is.
    #[inline]
    pub fn simpler(self) -> Option<Label> {
        match self {
            Label::Estimate(mark, _) => Some(Label::Cost(mark.into())),
            Label::Cost(mark) => Some(Label::Whole(mark.to_f64().round() as u32)),
            Label::Whole(_) | Label::Percent(_) => None,
            Label::Name(_) => Some(self),
        }
    }

    /// The characters of its longest number.
    #[inline]
    pub fn digits(self) -> usize {
        let whole = |number: u32| number.max(1).ilog10() as usize + 1;
        let cost = |cost: Real| match cost.to_f64() {
            exact if exact.fract() == 0.0 => whole(exact as u32),
            exact => whole((exact + 0.05) as u32) + 2,
        };
        match self {
            Label::Whole(number) => whole(number),
            Label::Percent(percent) => whole(percent.into()),
            Label::Name(_) => 1,
            Label::Cost(mark) => cost(mark),
            Label::Estimate(mark, left) => cost(mark + left),
        }
    }

    /// For an estimate, the three numbers with their letters.
    pub fn terms(self) -> Option<[(char, Label); 3]> {
        let Label::Estimate(mark, left) = self else { return None };
        Some([('g', mark.into()), ('h', left), ('f', mark + left)].map(|(letter, cost)| (letter, Label::Cost(cost))))
    }
}

impl fmt::Display for Label {
    /// An estimate is written as its mark.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Label::Whole(number) => number.fmt(f),
            Label::Percent(percent) => percent.fmt(f),
            Label::Name(letter) => letter.fmt(f),
            Label::Cost(mark) => f.pad(&format!("{mark:.1}")),
            Label::Estimate(mark, _) => Label::Cost((*mark).into()).fmt(f),
        }
    }
}

/// Makes all numbers simpler together, until the longest `fits`, and gives that one. Otherwise some cells would seem to
/// have no number, or another kind.
pub fn fit_labels<P>(cells: &mut [(P, Look)], fits: impl Fn(Label) -> bool) -> Option<Label> {
    loop {
        let numbers = cells.iter().filter_map(|(_, look)| look.label).filter(|label| !matches!(label, Label::Name(_)));
        let longest = numbers.max_by_key(|label| label.digits())?;
        if fits(longest) {
            return Some(longest);
        }
        cells.iter_mut().for_each(|(_, look)| look.label = look.label.and_then(Label::simpler));
    }
}
