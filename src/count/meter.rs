//! Keeps a running job within its memory, and reports its [`Progress`].

use std::cell::Cell;

use super::budget::{Budget, Error, Reason, Resources};
use crate::progress::{Cancelled, Progress};

/// The work of going over a level once, multiplying counts of so many limbs by factors of so many.
pub fn work(states: f64, limbs: f64, factor_limbs: f64) -> f64 {
    200.0 + states * (1.0 + limbs * factor_limbs)
}

/// What one job has spent so far.
pub struct Meter<'a> {
    budget: Budget,
    pub progress: &'a Progress,
    predicted_work: f64,
    spent: Cell<Resources>,
}

impl<'a> Meter<'a> {
    /// A meter for a job of this `predicted` cost, unless that is already too much.
    pub fn new(budget: Budget, predicted: Resources, progress: &'a Progress) -> Result<Meter<'a>, Error> {
        budget.allow(predicted)?;
        progress.set(0.0);
        Ok(Meter { budget, progress, predicted_work: predicted.work.max(1.0), spent: Cell::default() })
    }

    #[inline]
    pub fn check(&self) -> Result<(), Cancelled> {
        self.progress.check()
    }

    /// Records work that is done, in the units of the prediction.
    pub fn spend(&self, work: f64) {
        self.spent.update(|spent| Resources { work: spent.work + work, ..spent });
        self.progress.set((self.spent.get().work / self.predicted_work).min(1.0));
    }

    /// Call this before allocating. It can fail in an allowed job, because the prediction only estimates how large the
    /// counts will be.
    pub fn hold(&self, bytes: usize) -> Result<(), Error> {
        self.spent.update(|spent| Resources { bytes: spent.bytes + bytes as f64, ..spent });
        let limit = self.budget.0;
        if self.spent.get().bytes <= limit.bytes { Ok(()) } else { Err(Reason::OverCap { limit }.into()) }
    }

    pub fn release(&self, bytes: usize) {
        self.spent.update(|spent| Resources { bytes: spent.bytes - bytes as f64, ..spent });
    }

    /// How much memory a cache may use without calling [`hold`](Self::hold).
    pub fn spare(&self) -> usize {
        (self.budget.0.bytes / 16.0) as usize
    }

    /// The error for memory that the budget allows and the system does not give.
    pub fn exhausted(&self) -> Error {
        Reason::NoMemory { bytes: self.spent.get().bytes }.into()
    }
}
