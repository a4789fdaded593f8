//! Keeps running work within its memory, and tells its [`Progress`] how far it is.

use std::cell::Cell;

use super::budget::{Budget, Cost, Error, Reason};
use crate::progress::{Cancelled, Progress};

/// What one job has spent so far.
pub struct Meter<'a> {
    budget: Budget,
    pub progress: &'a Progress,
    predicted_work: f64,
    spent: Cell<Cost>,
}

impl<'a> Meter<'a> {
    /// A meter for a job of this `predicted` cost, unless that is already too much.
    pub fn new(budget: Budget, predicted: Cost, progress: &'a Progress) -> Result<Meter<'a>, Error> {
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
        self.spent.update(|spent| Cost { work: spent.work + work, ..spent });
        self.progress.set((self.spent.get().work / self.predicted_work).min(1.0));
    }

    /// Asks for memory before it is taken. The sizes of counts are only estimated, so the prediction may be short.
    pub fn hold(&self, bytes: usize) -> Result<(), Error> {
        self.spent.update(|spent| Cost { bytes: spent.bytes + bytes as f64, ..spent });
        let limit = self.budget.0;
        if self.spent.get().bytes <= limit.bytes { Ok(()) } else { Err(Reason::Outgrown { limit }.into()) }
    }

    pub fn release(&self, bytes: usize) {
        self.spent.update(|spent| Cost { bytes: spent.bytes - bytes as f64, ..spent });
    }

    /// The memory that may go to a cache, which is not asked for: `most`, or less under a low cap.
    pub fn spare(&self, most: usize) -> usize {
        most.min((self.budget.0.bytes / 16.0) as usize)
    }

    /// The error for memory that the budget allows and the system does not give.
    pub fn exhausted(&self) -> Error {
        Reason::Exhausted { bytes: self.spent.get().bytes }.into()
    }
}
