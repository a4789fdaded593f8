//! The limits on counting, and the errors for a maze that is past them.

use std::fmt;

use crate::progress::Cancelled;
use crate::text::{count, grouped, tr};

/// Steps of work allowed for each byte of memory, so that one flag raises both limits.
const WORK_PER_BYTE: f64 = 64.0;
const DEFAULT_MEMORY: u64 = 2_000_000_000;
/// About how many steps one processor core does in a second. Only messages use this. It never decides what is allowed.
const WORK_PER_SECOND: f64 = 1e9;

/// Memory and work, predicted or allowed. A step of work is one addition of machine words.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Resources {
    pub bytes: f64,
    pub work: f64,
}

impl Resources {
    /// The cost of this job followed by `next`, which can use the same memory again.
    pub fn then(self, next: Resources) -> Resources {
        Resources { bytes: self.bytes.max(next.bytes), work: self.work + next.work }
    }
}

/// Limits on memory and on predicted work. No clock is used, so every machine allows the same mazes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Budget(pub(super) Resources);

impl Default for Budget {
    /// For work that the user asked for: 2 GB, and about two minutes.
    fn default() -> Budget {
        Budget::with_memory(DEFAULT_MEMORY)
    }
}

impl Budget {
    /// For work that the screen starts by itself: 256 MB, and a second or two.
    pub fn background() -> Budget {
        Budget(Resources { bytes: 256e6, work: 1.5e9 })
    }

    /// This much memory. Above the default, the limit on work rises in proportion.
    pub fn with_memory(bytes: u64) -> Budget {
        // A user who lowers the memory has not asked for a lower limit on time.
        Budget(Resources { bytes: bytes as f64, work: bytes.max(DEFAULT_MEMORY) as f64 * WORK_PER_BYTE })
    }

    /// Refuses a cost that is over either limit.
    pub(super) fn allow(self, cost: Resources) -> Result<(), Error> {
        if cost.bytes <= self.0.bytes && cost.work <= self.0.work {
            return Ok(());
        }
        Err(Reason::TooCostly { cost, limit: self.0 }.into())
    }
}

/// Why there is no answer.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Error {
    /// It would cost more than the [`Budget`].
    #[error("{}", tr!("count-out-of-reach", reason = .0))]
    OutOfReach(OutOfReach),
    /// The [`Progress`](crate::progress::Progress) was cancelled.
    #[error("{}", Cancelled)]
    Cancelled,
}

impl From<Cancelled> for Error {
    fn from(_: Cancelled) -> Error {
        Error::Cancelled
    }
}

/// Why an answer costs too much. `Display` gives a sentence.
#[derive(Debug, Clone, PartialEq)]
pub struct OutOfReach(pub(super) Reason);

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Reason {
    /// The best sweep found is over a limit.
    TooCostly { cost: Resources, limit: Resources },
    /// It took more memory than was predicted.
    OverCap { limit: Resources },
    /// No sweep was found that cuts at most `width` corridors.
    TooWide { width: usize, junctions: usize },
    /// The maze's graph alone would not fit in the memory.
    TooLarge { junctions: usize, limit: Resources },
    /// With diagonals, the listing came to a limit before its end.
    TooManyToList { limit: Resources },
    /// The system has less memory than the budget.
    NoMemory { bytes: f64 },
}

impl From<Reason> for Error {
    fn from(reason: Reason) -> Error {
        Error::OutOfReach(OutOfReach(reason))
    }
}

impl fmt::Display for OutOfReach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self.0 {
            Reason::TooCostly { cost, limit } => tr!(
                if cost.bytes > limit.bytes { "count-over-memory" } else { "count-over-time" },
                memory = size(cost.bytes),
                time = time(cost.work),
                cap = size(limit.bytes),
                limit = time(limit.work),
                enough = size(enough_memory(cost, limit)).replace([' ', ','], ""),
            ),
            Reason::OverCap { limit } => tr!("count-grew-past-cap", cap = size(limit.bytes)),
            Reason::TooWide { width, junctions } => tr!("count-too-wide", junctions = count(junctions), width = width),
            Reason::TooLarge { junctions, limit } => {
                tr!("count-too-large", junctions = count(junctions), cap = size(limit.bytes))
            }
            Reason::TooManyToList { limit } => {
                tr!("count-too-many-to-list", cap = size(limit.bytes), limit = time(limit.work))
            }
            Reason::NoMemory { bytes } => tr!("count-no-memory", memory = size(bytes)),
        })
    }
}

/// A `--memory` that allows `cost`. It is a tenth more than needed, so that it is still enough after rounding.
fn enough_memory(cost: Resources, limit: Resources) -> f64 {
    let for_tables = cost.bytes * 1.1;
    let for_work = (cost.work / WORK_PER_BYTE * 1.1).max(DEFAULT_MEMORY as f64);
    if cost.work > limit.work { for_tables.max(for_work) } else { for_tables }
}

/// `bytes`, rounded for a person, in a unit that `--memory` reads.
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

/// About how long `work` takes.
fn time(work: f64) -> String {
    crate::text::duration(work / WORK_PER_SECOND, f64::ceil)
}
