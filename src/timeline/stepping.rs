//! Stepping a timeline forward and back, with its counters kept true.

use super::{Counters, Furthest, Step, Stop, Timeline, log};
use crate::solver::{Event, EventKind};

/// A checkpoint of up to this many bytes is restored in the time of a slice, and a path of this many moves is read.
const QUICK_COPY: usize = 200_000;
const QUICK_PATH: u32 = 10_000;

impl Timeline {
    /// The steps to run between two looks at the keyboard.
    pub(super) fn slice(&self) -> i64 {
        match (self.solver.looks_ahead(), self.solver.maze().is_small()) {
            (false, true) => 1 << 14,
            // Many steps touch a page of memory for the first time, which is slow.
            (false, false) => 1 << 6,
            (true, true) => 16,
            // Only the first step of a slice is prepared.
            (true, false) => 1,
        }
    }

    /// Whether it is about to restore a large checkpoint, or is at the end of a long path, which is read whole when it
    /// is reported.
    pub(super) fn is_next_slice_long(&self) -> bool {
        let is_at_end = |event: Event| self.solver.maze().is_goal(event.cell) || self.solver.have_waves_met();
        self.due_checkpoint.is_some() || self.solver.latest().is_some_and(|it| it.depth > QUICK_PATH && is_at_end(it))
    }

    /// Does a slice of the work that must come before its next step. Gives whether that step will now be quick.
    pub(super) fn prepare_step(&mut self) -> bool {
        self.go_on_landing() && self.solver.prepare_step()
    }

    /// Runs up to `steps` forward, or to `done`. Gives whether it ended at `stop`. If the first step is not
    /// [prepared](Self::prepare_step), it does only a slice of that.
    pub(super) fn forward(&mut self, steps: i64, stop: Option<&Stop>) -> bool {
        let holds = |timeline: &Timeline| stop.is_some_and(|stop| stop.holds(timeline));
        self.run(steps, stop.is_none_or(Stop::is_only_at_solutions), holds)
    }

    /// Runs up to `steps` forward, or to `done`. Gives whether it ended at the solution with this ordinal.
    pub(super) fn forward_to_solution(&mut self, steps: i64, ordinal: i64) -> bool {
        self.run(steps, true, |timeline| timeline.counters.solutions.latest_ordinal() == ordinal)
    }

    /// Asks `stops` after each event, or only after each solution, which is quicker.
    fn run(&mut self, steps: i64, only_at_solutions: bool, stops: impl Fn(&Timeline) -> bool) -> bool {
        if !self.prepare_step() {
            return false;
        }
        let (end, mut stopped) = (self.clock() + steps, false);
        while !stopped && self.clock() < end && !self.is_done() {
            self.record(if only_at_solutions { end } else { self.clock() + 1 });
            if let Some(solution) = self.solver.latest().filter(|event| event.kind == EventKind::Solution) {
                self.record_solution(solution);
            }
            stopped = stops(self);
        }
        if !self.step().is_relative() && self.clock() > self.furthest.clock {
            let solutions = self.counters.solutions.latest_ordinal();
            self.furthest = Furthest { clock: self.clock(), solutions, is_done: self.is_done() };
            self.checkpoints.offer(&self.solver, &self.counters, self.bytes_beside_checkpoints());
        }
        stopped
    }

    /// Steps until the clock reads `end`, or to the next solution.
    fn record(&mut self, end: i64) {
        let (mut clock, mut least_depth) = (self.clock(), u32::MAX);
        let is_absolute = !self.step().is_relative();
        self.solver.run_until(|event, size| {
            clock += 1;
            self.log.push(event);
            self.counters.pushes += i64::from(event.kind == EventKind::Push);
            if is_absolute && size > self.size_records.len() {
                self.size_records.push(clock);
            }
            least_depth = least_depth.min(event.depth);
            clock == end || event.kind == EventKind::Solution
        });
        self.counters.step = self.step().at(clock);
        self.note_depth(least_depth);
        self.counters.best.note_depth(least_depth);
    }

    /// Takes note that the stack may have changed from this depth up.
    fn note_depth(&mut self, depth: u32) {
        self.unchanged_depth = self.unchanged_depth.min(depth);
        self.trail.note_depth(depth);
    }

    fn record_solution(&mut self, solution: Event) {
        let (clock, cost) = (self.clock(), self.solver.cost());
        self.counters.solutions.push(solution.depth, cost, clock);
        if !self.can_leap()
            && let Some(replaced) = self.counters.best.consider(solution, cost, &self.solver)
        {
            while self.replaced.pop_front_if(|(at, _)| *at < clock - log::CAPACITY as i64).is_some() {}
            self.replaced.push_back((clock, replaced));
            self.best_changes += 1;
        }
    }

    /// Does a slice of the work that must come before a step back. Gives whether that step will now be quick.
    pub(super) fn prepare_back(&mut self) -> bool {
        self.log.len() >= 2 || self.solver.prepare_back()
    }

    /// Takes back one event. Gives `false` at step 0, and where only a replay from a checkpoint can go further back.
    pub(super) fn back(&mut self) -> bool {
        let Some(event) = self.solver.latest() else { return false };
        let (step, clock) = (self.step(), self.clock());
        if event.kind == EventKind::Solution && !step.is_relative() && self.counters.solutions.is_nearly_empty() {
            return false;
        }
        // To undo an event needs the one before it, unless it was the first.
        if self.log.len() >= 2 || step == Step::Absolute(1) {
            self.solver.undo(self.log.pop());
        } else if self.solver.back() {
            self.log.clear();
        } else {
            return false;
        }
        let replaced = self.replaced.pop_back_if(|(at, _)| *at == clock);
        self.best_changes += u64::from(replaced.is_some());
        self.counters.best.undo(event, replaced.map(|(_, replaced)| replaced));
        self.counters.step = step.at(clock - 1);
        self.counters.pushes -= i64::from(event.kind == EventKind::Push);
        self.note_depth(event.depth);
        if event.kind == EventKind::Solution {
            self.counters.solutions.pop();
        }
        true
    }

    /// Goes to the last checkpoint that `is_early`, or else to step 0. A large one is only made due.
    pub(super) fn restore(&mut self, is_early: impl Fn(&Counters) -> bool) {
        match self.checkpoints.last_that(&is_early) {
            Some(large) if large.bytes > QUICK_COPY => self.due_checkpoint = Some(large.counters.step.clock()),
            _ => self.restore_at_once(is_early),
        }
    }

    /// Goes to the checkpoint that is due. Gives whether there was one.
    pub(super) fn restore_due(&mut self) -> bool {
        let Some(clock) = self.due_checkpoint.take() else { return false };
        self.restore_at_once(|counters| counters.step.clock() <= clock);
        true
    }

    fn restore_at_once(&mut self, is_early: impl Fn(&Counters) -> bool) {
        let checkpoint = self.checkpoints.last_that(is_early);
        self.solver.restore(checkpoint.map(|checkpoint| &checkpoint.solver));
        self.counters = checkpoint.map(|checkpoint| checkpoint.counters.clone()).unwrap_or_default();
        self.forget_recent();
    }

    /// Goes to the last checkpoint at or before `clock`.
    pub(super) fn restore_before(&mut self, clock: i64) {
        self.restore(|counters| counters.step.clock() <= clock);
    }

    /// Goes to step 0, where a relative step becomes absolute again.
    pub(super) fn restart(&mut self) {
        self.restore(|_| false);
    }

    pub(super) fn forget_recent(&mut self) {
        self.log.clear();
        self.replaced.clear();
        self.landing = None;
        self.note_depth(0);
        self.best_changes += 1;
    }
}
