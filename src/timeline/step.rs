//! A place in time.

use std::fmt;

use crate::text::grouped;

/// A place in time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// After this many events.
    Absolute(u64),
    /// This many events after the place where a leap landed. The number of events before that is unknown.
    Relative(i64),
}

impl Step {
    /// Whether it is counted from the landing of a leap.
    pub fn is_relative(self) -> bool {
        matches!(self, Step::Relative(_))
    }

    /// Its number, whatever that is counted from.
    pub fn clock(self) -> i64 {
        match self {
            Step::Absolute(step) => i64::try_from(step).unwrap_or(i64::MAX),
            Step::Relative(step) => step,
        }
    }

    /// The step with this number, counted from the same place.
    pub(crate) fn at(self, clock: i64) -> Step {
        match self {
            Step::Absolute(_) => Step::Absolute(clock.max(0) as u64),
            Step::Relative(_) => Step::Relative(clock),
        }
    }
}

impl Default for Step {
    fn default() -> Step {
        Step::Absolute(0)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Step::Absolute(step) => f.write_str(&grouped(step)),
            Step::Relative(step) => write!(f, "{}{}", if step < 0 { '-' } else { '+' }, grouped(step.unsigned_abs())),
        }
    }
}
