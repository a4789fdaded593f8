//! Getting to a given step by the cheapest means, a slice at a time.
//!
//! It is not enough to be there: the log must also hold the events just before. So a seek that goes back further
//! than the log reaches goes past its target, by a checkpoint or by running backwards, and then forward again.

use super::{RECENT, Timeline, log};

/// A step run backwards with no history costs about this many run forwards.
const BACKWARD_COST: i64 = 6;
/// Restoring this many bytes costs about as much as one step.
const BYTES_PER_STEP: i64 = 16;

#[derive(Debug, Clone, Copy)]
pub(super) struct StepSeek {
    pub clock: i64,
    /// How many events the log must hold at the end.
    logged: i64,
    /// While it runs backwards past the target: the clock at which it will turn round.
    turning_point: Option<i64>,
}

impl StepSeek {
    pub fn to(clock: i64) -> StepSeek {
        // No run comes near these bounds, and within them no sum of clocks overflows.
        StepSeek { clock: clock.clamp(i64::MIN / 4, i64::MAX / 4), logged: RECENT as i64, turning_point: None }
    }

    /// A seek to `clock` that ends with a full log.
    pub fn with_full_log(clock: i64) -> StepSeek {
        StepSeek { logged: log::CAPACITY as i64, ..StepSeek::to(clock) }
    }

    /// Does a slice of the work, and gives whether it is there. It stops early at `done`.
    pub fn poll(&mut self, timeline: &mut Timeline) -> bool {
        let (now, is_relative) = (timeline.clock(), timeline.step().is_relative());
        if !is_relative {
            let end = if timeline.furthest.is_done { timeline.furthest.clock } else { i64::MAX };
            self.clock = self.clock.clamp(0, end);
        } else if timeline.is_done() {
            self.clock = self.clock.min(now);
        }
        if let Some(turning_point) = self.turning_point {
            if timeline.prepare_back() {
                self.run_backwards(timeline, turning_point);
            }
            return false;
        }

        let (ahead, log_start) = (self.clock - now, self.clock - self.logged);
        let checkpoint = timeline.checkpoints.clock_of_last_that(|counters| counters.step.clock() <= log_start);
        let restore_cost = timeline.solver.snapshot_bytes() as i64 / BYTES_PER_STEP;
        if ahead > 0 {
            if !is_relative && checkpoint > now + restore_cost {
                timeline.restore_before(log_start);
            } else {
                timeline.forward(ahead.min(timeline.slice()), None);
            }
            return false;
        }

        let needed = if is_relative { self.logged } else { self.logged.min(self.clock) };
        let has_solutions = is_relative || !timeline.counters.solutions.is_short();
        if has_solutions && timeline.log.len() as i64 + ahead >= needed {
            (ahead..0).for_each(|_| _ = timeline.back());
            return ahead == 0;
        }

        // Go well past, or a key that is held down would make it do this again at every step.
        let turning_point = log_start - self.logged;
        let backward_cost = (now - turning_point).saturating_mul(BACKWARD_COST);
        let replay_cost = self.clock - checkpoint + restore_cost;
        if is_relative || (has_solutions && timeline.can_leap() && backward_cost < replay_cost) {
            self.turning_point = Some(turning_point);
        } else {
            timeline.restore_before(log_start);
        }
        false
    }

    fn run_backwards(&mut self, timeline: &mut Timeline, turning_point: i64) {
        let steps = (timeline.clock() - turning_point).min(timeline.slice());
        let is_stuck = !(0..steps).all(|_| timeline.back());
        if is_stuck || timeline.clock() == turning_point {
            self.turning_point = None;
        }
        if timeline.solver.latest().is_none() {
            // This is the beginning, so a relative target now has an absolute number.
            self.clock -= timeline.clock();
            timeline.restart();
        } else if is_stuck {
            timeline.restore_before(turning_point);
        }
    }
}
