//! One event forward or back, with the tallies kept true.

use super::{Horizon, Stop, Tally, Timeline, log};
use crate::solver::{Event, EventKind, Solver};

impl Timeline {
    /// The steps to run between two looks at the keyboard. A pruning step may search the maze.
    pub(super) fn quantum(&self) -> i64 {
        if self.solver.config().prunes() { 16 } else { 1 << 14 }
    }

    /// Runs up to `steps` forward, or to `done`. Gives whether it ended at a `stop`.
    pub(super) fn forward(&mut self, steps: i64, stop: Option<&Stop>) -> bool {
        let is_at_solutions =
            |stop: &Stop| matches!(stop, Stop::Any { cells, .. } if cells.is_empty()) || *stop == Stop::Better;
        let holds = |event, timeline: &Timeline| stop.is_some_and(|stop| stop.holds(event, timeline));
        self.run(steps, !stop.is_none_or(is_at_solutions), holds)
    }

    /// The same, to the solution with this ordinal.
    pub(super) fn forward_to_solution(&mut self, steps: i64, ordinal: i64) -> bool {
        self.run(steps, false, |_, timeline| timeline.tally.solutions.latest_ordinal() == ordinal)
    }

    /// `stops` is asked at each solution, and at other events only if it `watches_all`.
    fn run(&mut self, steps: i64, watches_all: bool, stops: impl Fn(Event, &Timeline) -> bool) -> bool {
        let (end, mut stopped) = (self.tally.clock + steps, false);
        while !stopped && self.tally.clock < end && !self.is_done() {
            self.record(if watches_all { self.tally.clock + 1 } else { end });
            let Some(event) = self.solver.latest() else { break };
            if event.kind == EventKind::Solution {
                self.note_solution(event);
            }
            stopped = stops(event, self);
        }
        if !self.tally.leapt && self.tally.clock > self.horizon.clock {
            let solutions = self.tally.solutions.latest_ordinal();
            self.horizon = Horizon { clock: self.tally.clock, solutions, is_done: self.is_done() };
            self.checkpoints.offer(&self.solver, &self.tally, self.first_held.capacity() * size_of::<i64>());
        }
        stopped
    }

    /// The inner loop: steps until the clock reads `end`, or to the next solution.
    #[inline(never)]
    fn record(&mut self, end: i64) {
        let (mut clock, mut pushes, mut low) = (self.tally.clock, 0, u32::MAX);
        let mut most_held = if self.tally.leapt { usize::MAX } else { self.first_held.len() };
        let (mut log, first_held) = (self.log.writer(), &mut self.first_held);
        self.solver.run_until(
            #[inline(always)]
            |event, size| {
                clock += 1;
                log.push(event);
                if event.kind == EventKind::Push {
                    pushes += 1;
                    if size > most_held {
                        first_held.push(clock);
                        most_held = size;
                    }
                }
                low = low.min(event.depth);
                clock == end || event.kind == EventKind::Solution
            },
        );
        (self.tally.clock, self.tally.pushes) = (clock, self.tally.pushes + pushes);
        self.low_water = self.low_water.min(low);
        self.tally.best.retreat(low);
    }

    fn note_solution(&mut self, event: Event) {
        self.tally.solutions.push(event.depth, self.tally.clock);
        if !self.can_leap()
            && let Some(replaced) = self.tally.best.consider(&self.solver)
        {
            let oldest = self.tally.clock - log::CAPACITY as i64;
            while self.replaced.pop_front_if(|(clock, _)| *clock < oldest).is_some() {}
            self.replaced.push_back((self.tally.clock, replaced));
            self.best_changes += 1;
        }
    }

    /// Takes back one event. Gives `false` at step 0, and where only a replay can go further back.
    pub(super) fn back(&mut self) -> bool {
        let Some(event) = self.solver.latest() else { return false };
        if event.kind == EventKind::Solution && !self.tally.leapt && self.tally.solutions.is_spent() {
            return false;
        }
        let can_leap = self.can_leap();
        if self.log.len() >= 2 || (self.tally.clock == 1 && !self.tally.leapt) {
            self.solver.undo(self.log.pop());
        } else if let (true, Solver::Walk(walk)) = (can_leap, &mut self.solver) {
            walk.back();
            self.log.clear();
        } else {
            return false;
        }
        let replaced = self.replaced.pop_back_if(|(clock, _)| *clock == self.tally.clock);
        self.best_changes += u64::from(replaced.is_some());
        self.tally.best.undo(event, replaced.map(|(_, replaced)| replaced));
        self.tally.clock -= 1;
        self.tally.pushes -= i64::from(event.kind == EventKind::Push);
        self.low_water = self.low_water.min(event.depth);
        if event.kind == EventKind::Solution {
            self.tally.solutions.pop();
        }
        true
    }

    /// Goes to the last checkpoint that `is_early`, or else to step 0.
    pub(super) fn restore(&mut self, is_early: impl Fn(&Tally) -> bool) {
        match self.checkpoints.last_that(is_early) {
            Some(checkpoint) => {
                self.solver.restore(&checkpoint.solver);
                self.tally = checkpoint.tally.clone();
            }
            None => {
                self.solver.restart();
                self.tally = Tally::default();
            }
        }
        self.forget_recent();
    }

    pub(super) fn forget_recent(&mut self) {
        self.log.clear();
        self.replaced.clear();
        self.low_water = 0;
        self.best_changes += 1;
    }
}
