//! The link between long work and whoever waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// Long work stopped because its [`Progress`] was cancelled.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

/// A handle shared between threads: the work reports how far it is, and the owner can stop it.
///
/// Pass `&Progress::default()` where nobody is watching.
#[derive(Debug, Clone)]
pub struct Progress {
    shared: Arc<Shared>,
    /// The fractions of the whole work between which this handle reports.
    from: f64,
    to: f64,
}

impl Default for Progress {
    fn default() -> Progress {
        Progress { shared: Arc::default(), from: 0.0, to: 1.0 }
    }
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    fraction: AtomicU32,
}

impl Progress {
    /// Asks the work to stop at its next [`check`](Self::check).
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }

    /// Called by the work every few milliseconds.
    #[inline]
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.shared.cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// Records the share of the work that is done, from 0 to 1.
    pub fn set(&self, fraction: f64) {
        let fraction = self.from + (self.to - self.from) * fraction;
        self.shared.fraction.store((fraction as f32).to_bits(), Relaxed);
    }

    /// [`check`](Self::check) and [`set`](Self::set) in one, and cheap enough for each turn of a tight loop.
    #[inline]
    pub(crate) fn reach(&self, done: usize, total: usize) -> Result<(), Cancelled> {
        if done.is_multiple_of(1024) {
            self.set(done as f64 / total as f64);
        }
        self.check()
    }

    /// A handle for the next stage of the work, which is this `share` of what is left.
    pub(crate) fn stage(&self, share: f64) -> Progress {
        let from = self.fraction().max(self.from);
        Progress { shared: self.shared.clone(), from, to: from + (self.to - from) * share }
    }

    /// The share of the whole work that was last [`set`](Self::set).
    pub fn fraction(&self) -> f64 {
        f64::from(f32::from_bits(self.shared.fraction.load(Relaxed)))
    }
}
