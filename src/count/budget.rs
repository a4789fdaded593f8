//! What counting may spend, and what it says when that is not enough.

use std::fmt;

use crate::progress::Cancelled;

/// Steps of work allowed for each byte of memory, so that one flag raises both limits.
const WORK_PER_BYTE: f64 = 64.0;
/// A low cap on memory is not a wish for less work.
const DEFAULT_MEMORY: u64 = 2_000_000_000;
/// Roughly the steps that one core does in a second. Only messages use it, never a verdict.
const WORK_PER_SECOND: f64 = 1e9;

/// Memory and work, predicted or allowed. A step of work is one addition of machine words.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Cost {
    pub bytes: f64,
    pub work: f64,
}

/// Limits on memory and on predicted work. Neither depends on the clock, so a maze always gets the same verdict.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Budget(pub(super) Cost);

impl Default for Budget {
    /// For work that was asked for: 2 GB, and about two minutes.
    fn default() -> Budget {
        Budget::with_memory(DEFAULT_MEMORY)
    }
}

impl Budget {
    /// For work that nobody asked for: 256 MB, and a second or two.
    pub fn background() -> Budget {
        Budget(Cost { bytes: 256e6, work: 1.5e9 })
    }

    /// This much memory. Above the default, the limit on work rises in proportion.
    pub fn with_memory(bytes: u64) -> Budget {
        Budget(Cost { bytes: bytes as f64, work: bytes.max(DEFAULT_MEMORY) as f64 * WORK_PER_BYTE })
    }

    /// Refuses a cost that is over either limit.
    pub(super) fn allow(self, cost: Cost) -> Result<(), Error> {
        if cost.bytes <= self.0.bytes && cost.work <= self.0.work {
            return Ok(());
        }
        Err(Error::OutOfReach(Refusal(Reason::Costly { cost, limit: self.0 })))
    }
}

/// Why there is no answer.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Error {
    /// It would cost more than the [`Budget`].
    #[error("out of reach: {0}")]
    OutOfReach(Refusal),
    /// The [`Progress`](crate::progress::Progress) was cancelled.
    #[error("cancelled")]
    Cancelled,
}

impl From<Cancelled> for Error {
    fn from(_: Cancelled) -> Error {
        Error::Cancelled
    }
}

/// The cost that put an answer out of reach. It displays as a sentence.
#[derive(Debug, Clone, PartialEq)]
pub struct Refusal(pub(super) Reason);

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Reason {
    Costly { cost: Cost, limit: Cost },
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Reason::Costly { cost, .. } = self.0;
        write!(f, "it would take {} s", cost.work / WORK_PER_SECOND)
    }
}
