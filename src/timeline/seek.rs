//! Getting to a given clock by the cheapest means, a slice at a time.

use super::{RECENT, Timeline, log};

/// A step run backwards with no history costs about this many run forwards.
const BACKWARD_COST: i64 = 6;

/// A clock to get to, with enough of the log behind it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Seek {
    pub clock: i64,
    /// The events that the log must hold on arrival.
    logged: i64,
    /// Running backwards past the target, as far as this, so as to fill the log on the way forward.
    rewinding_to: Option<i64>,
}

impl Seek {
    pub fn to(clock: i64) -> Seek {
        // No run comes near these bounds, and within them no sum of clocks overflows.
        Seek { clock: clock.clamp(i64::MIN / 4, i64::MAX / 4), logged: RECENT as i64, rewinding_to: None }
    }

    /// Back to where it is, with a full log.
    pub fn refill(clock: i64) -> Seek {
        Seek { logged: log::CAPACITY as i64, ..Seek::to(clock) }
    }
}

impl Timeline {
    /// Does a slice of the work, and gives whether it has arrived. It stops short at `done`.
    pub(super) fn seek(&mut self, seek: &mut Seek) -> bool {
        if !self.tally.leapt {
            seek.clock = seek.clock.clamp(0, if self.horizon.is_done { self.horizon.clock } else { i64::MAX });
        } else if self.is_done() {
            seek.clock = seek.clock.min(self.tally.clock);
        }
        if let Some(turning_point) = seek.rewinding_to {
            self.rewind(turning_point, seek);
            return false;
        }
        let (ahead, from) = (seek.clock - self.tally.clock, seek.clock - seek.logged);
        let checkpoint = self.checkpoints.last_that(|tally| tally.clock <= from).map_or(0, |saved| saved.tally.clock);
        let restoring = self.solver.snapshot_bytes() as i64 / 16;
        if ahead > 0 {
            if !self.tally.leapt && checkpoint > self.tally.clock + restoring {
                self.restore(|tally| tally.clock <= from);
            } else {
                self.forward(ahead.min(self.quantum()), None);
            }
            return false;
        }
        let needed = if self.tally.leapt { seek.logged } else { seek.logged.min(seek.clock) };
        let has_solutions = self.tally.leapt || !self.tally.solutions.is_short();
        if has_solutions && self.log.len() as i64 + ahead >= needed {
            (ahead..0).for_each(|_| _ = self.back());
            return ahead == 0;
        }
        // Go well past, or a held key would rewind again at every step.
        let turning_point = from - seek.logged;
        let rewinding = (self.tally.clock - turning_point).saturating_mul(BACKWARD_COST);
        let is_cheaper = has_solutions && self.can_leap() && rewinding < seek.clock - checkpoint + restoring;
        if self.tally.leapt || is_cheaper {
            seek.rewinding_to = Some(turning_point);
        } else {
            self.restore(|tally| tally.clock <= from);
        }
        false
    }

    fn rewind(&mut self, turning_point: i64, seek: &mut Seek) {
        let steps = (self.tally.clock - turning_point).min(self.quantum());
        let is_stuck = !(0..steps).all(|_| self.back());
        if is_stuck || self.tally.clock == turning_point {
            seek.rewinding_to = None;
        }
        if self.solver.latest().is_none() {
            seek.clock -= self.anchor();
        } else if is_stuck {
            self.restore(|tally| tally.clock <= turning_point);
        }
    }

    /// At the beginning, a relative clock becomes absolute again. Gives what the clock read.
    pub(super) fn anchor(&mut self) -> i64 {
        let clock = self.tally.clock;
        self.restore(|_| false);
        clock
    }
}
