//! The mistakes that students make. Each is one changed line in its method's file.

use clap::builder::PossibleValue;

use super::{Config, Method};

/// One wrong line in a solver's code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mistake {
    /// Backtracking leaves the mark.
    NoUnmark,
    /// A marked cell is never entered again.
    NoOverwrite,
    /// The start has no mark until a path comes back to it.
    StartUnmarked,
    /// Nothing is marked.
    NoMark,
    /// A dead end stays in the path that is reported.
    NoPop,
    /// The search ends at its first solution.
    StopAtFirst,
    /// The search walks on from a goal.
    PastGoal,
    /// The last direction of the order is never tried.
    DirectionLeftOut,
}

impl Mistake {
    /// Every mistake, those of the two textbook methods first.
    pub const ALL: [Mistake; 8] = [
        Self::NoUnmark,
        Self::NoOverwrite,
        Self::StartUnmarked,
        Self::NoMark,
        Self::NoPop,
        Self::StopAtFirst,
        Self::PastGoal,
        Self::DirectionLeftOut,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoUnmark => "no-unmark",
            Self::NoOverwrite => "no-overwrite",
            Self::StartUnmarked => "start-unmarked",
            Self::NoMark => "no-mark",
            Self::NoPop => "no-pop",
            Self::StopAtFirst => "stop-at-first",
            Self::PastGoal => "past-goal",
            Self::DirectionLeftOut => "direction-left-out",
        }
    }

    /// The method in which it is made.
    pub fn method(self) -> Method {
        if self == Self::NoOverwrite { Method::Marks } else { Method::Backtrack }
    }
}

impl clap::ValueEnum for Mistake {
    fn value_variants<'a>() -> &'a [Mistake] {
        &Mistake::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(Config::mistaken(*self).description().sentences.about))
    }
}
