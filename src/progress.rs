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
#[derive(Debug, Clone, Default)]
pub struct Progress(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    fraction: AtomicU32,
}

impl Progress {
    /// Asks the work to stop at its next [`check`](Self::check).
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Called by the work every few milliseconds.
    #[inline]
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.0.cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// Records the share of the work that is done, from 0 to 1.
    pub fn set(&self, fraction: f64) {
        self.0.fraction.store((fraction as f32).to_bits(), Relaxed);
    }

    /// The share last [`set`](Self::set).
    pub fn fraction(&self) -> f64 {
        f64::from(f32::from_bits(self.0.fraction.load(Relaxed)))
    }
}
