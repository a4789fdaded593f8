//! What counting may spend, and what it says when that is not enough.

use std::fmt;

use crate::progress::Cancelled;
use crate::text::{counted, grouped};

/// Steps of work allowed for each byte of memory, so that one flag raises both limits.
const WORK_PER_BYTE: f64 = 64.0;
const DEFAULT_MEMORY: u64 = 2_000_000_000;
/// Roughly the steps that one core does in a second. Only messages use it, never a verdict.
const WORK_PER_SECOND: f64 = 1e9;

/// Memory and work, predicted or allowed. A step of work is one addition of machine words.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Cost {
    pub bytes: f64,
    pub work: f64,
}

impl Cost {
    /// The cost of this job and then the `next`, which has the same memory to use again.
    pub fn then(self, next: Cost) -> Cost {
        Cost { bytes: self.bytes.max(next.bytes), work: self.work + next.work }
    }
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
        // A low cap on memory is not a wish for less work.
        Budget(Cost { bytes: bytes as f64, work: bytes.max(DEFAULT_MEMORY) as f64 * WORK_PER_BYTE })
    }

    /// Refuses a cost that is over either limit.
    pub(super) fn allow(self, cost: Cost) -> Result<(), Error> {
        if cost.bytes <= self.0.bytes && cost.work <= self.0.work {
            return Ok(());
        }
        Err(Reason::Costly { cost, limit: self.0 }.into())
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
    /// The best sweep found is over a limit.
    Costly { cost: Cost, limit: Cost },
    /// It took more memory than was predicted.
    Outgrown { limit: Cost },
    /// No sweep was found that cuts at most `width` corridors.
    Wide { width: usize, junctions: usize },
    /// There is no room even to look for a sweep.
    Large { junctions: usize, limit: Cost },
    /// The system has less memory than the budget.
    Exhausted { bytes: f64 },
}

impl From<Reason> for Error {
    fn from(reason: Reason) -> Error {
        Error::OutOfReach(Refusal(reason))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Reason::Costly { cost, limit } => {
                write!(f, "it would take about {} and {}, ", size(cost.bytes), time(cost.work / WORK_PER_SECOND))?;
                // A little more than the prediction, so that rounding cannot bring a second refusal.
                let mut enough = cost.bytes * 1.1;
                if cost.work > limit.work {
                    enough = enough.max(cost.work / WORK_PER_BYTE * 1.1).max(DEFAULT_MEMORY as f64);
                }
                if cost.bytes > limit.bytes {
                    write!(f, "and the cap is {}", size(limit.bytes))?;
                } else {
                    write!(f, "and the limit is {}", time(limit.work / WORK_PER_SECOND))?;
                }
                write!(f, "; --memory {} would allow it", size(enough).replace([' ', ','], ""))
            }
            Reason::Outgrown { limit } => {
                write!(
                    f,
                    "the numbers grew past the cap of {} on the way; a higher --memory would help",
                    size(limit.bytes)
                )
            }
            Reason::Wide { width, junctions } => write!(
                f,
                "every sweep tried across a web of {} cuts more than {width} corridors at once, which means billions \
                 of partial paths; --memory would not help, but more walls would",
                counted(junctions, "junction")
            ),
            Reason::Large { junctions, limit } => write!(
                f,
                "the maze has more than {}, the most that a cap of {} can hold; --memory helps only if its loops are \
                 small and far apart",
                counted(junctions, "junction"),
                size(limit.bytes)
            ),
            Reason::Exhausted { bytes } => {
                write!(f, "it needs at least {}, which the system refused; --memory would not help", size(bytes))
            }
        }
    }
}

/// Two figures of `bytes`, in a unit that `--memory` reads.
fn size(bytes: f64) -> String {
    let units = [(1e12, "TB"), (1e9, "GB"), (1e6, "MB"), (1e3, "kB")];
    let (unit, name) = units.into_iter().find(|&(unit, _)| bytes >= unit).unwrap_or((1.0, "B"));
    let amount = bytes / unit;
    if amount < 10.0 {
        format!("{} {name}", (amount * 10.0).round() / 10.0)
    } else {
        format!("{} {name}", grouped(amount.round()))
    }
}

fn time(seconds: f64) -> String {
    crate::text::duration(seconds, f64::ceil)
}
