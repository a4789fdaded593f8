//! A look at a whole search, made by running a copy of it: where it ends, and where its solutions and breakpoints lie.

use super::Breakpoints;
use super::seek::REACH;
use crate::progress::{Cancelled, Progress};
use crate::solver::{EventKind, Solver};

/// A search that enters each cell once takes at most this many steps for each.
const STEPS_PER_CELL: u64 = 4;
const MOST_STEPS: u64 = 100_000_000;
/// A step that looks ahead may search the whole maze, so the survey also ends after this many cells.
const MOST_CELLS_SEARCHED: u64 = 50_000_000;
/// Far more than a screen has columns.
const MOST_KEPT: usize = 4096;

/// What lies ahead of one or more solvers that share a clock.
#[derive(Debug, Default)]
pub struct Survey {
    /// The last step that was run.
    pub steps: u64,
    /// Whether every solver was done by then.
    pub is_whole: bool,
    /// The steps of solutions, in order. Of those that lie close together in a long search, only the first is kept.
    pub solutions: Vec<u64>,
    /// The steps at which a breakpoint is pushed, thinned as the solutions are.
    pub breakpoints: Vec<u64>,
}

impl Survey {
    /// Runs each of `solvers` from step 0 to its end, or until that has taken too long.
    pub fn of(
        solvers: impl IntoIterator<Item = Solver>,
        breakpoints: &Breakpoints,
        progress: &Progress,
    ) -> Result<Survey, Cancelled> {
        let mut survey = Survey { is_whole: true, ..Survey::default() };
        for solver in solvers {
            survey.add(solver, breakpoints, progress)?;
        }
        survey.solutions.sort_unstable();
        survey.breakpoints.sort_unstable();
        Ok(survey)
    }

    fn add(&mut self, mut solver: Solver, breakpoints: &Breakpoints, progress: &Progress) -> Result<(), Cancelled> {
        let cells = (solver.maze().rows() * solver.maze().cols()) as u64;
        let budget = (STEPS_PER_CELL * cells).clamp(REACH as u64, MOST_STEPS);
        let slice = if solver.looks_ahead() { 16 } else { 1 << 14 };
        let (mut solutions, mut pushes, mut step) = (SpacedSteps::default(), SpacedSteps::default(), 0);
        while !solver.is_on(EventKind::Done) && step < budget && solver.cells_searched() < MOST_CELLS_SEARCHED {
            progress.check()?;
            let pause = budget.min(step + slice);
            solver.run_until(|event, _| {
                step += 1;
                match event.kind {
                    EventKind::Solution => solutions.offer(step),
                    EventKind::Push if breakpoints.contains(&event.cell) => pushes.offer(step),
                    _ => {}
                }
                step == pause
            });
        }
        self.steps = self.steps.max(step);
        self.is_whole &= solver.is_on(EventKind::Done);
        self.solutions.extend(solutions.steps);
        self.breakpoints.extend(pushes.steps);
        Ok(())
    }
}

/// A bounded number of rising steps.
#[derive(Default)]
struct SpacedSteps {
    steps: Vec<u64>,
    least_gap: u64,
}

impl SpacedSteps {
    fn offer(&mut self, step: u64) {
        if self.steps.last().is_none_or(|last| step - last >= self.least_gap) {
            self.steps.push(step);
        }
        if self.steps.len() > MOST_KEPT {
            self.least_gap = 2 * step / MOST_KEPT as u64 + 1;
            self.steps.dedup_by(|later, kept| *later - *kept < self.least_gap);
        }
    }
}
