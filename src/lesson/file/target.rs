//! The moment of the search that a page shows. The search is run, to check that it gets there.

use std::sync::Arc;

use toml::{Spanned, Value};

use super::Reader;
use super::tables::PageTable;
use crate::format::Error;
use crate::maze::Maze;
use crate::solver::{Config, EventKind, Solver, parting};
use crate::text::{count, tr};
use crate::timeline::{Step, Target};

/// A step is checked by running to it, so it must be near.
const MOST_STEPS: u64 = 1_000_000;

impl Reader<'_> {
    pub(super) fn target(&self, page: &PageTable, maze: &Arc<Maze>, solvers: &[Config]) -> Result<Target, Error> {
        let key = match (&page.step, &page.solution) {
            (None, None) => return Ok(Target::Step(Step::Absolute(0))),
            (Some(_), Some(key)) => return Err(self.clash(key, "solution", "step")),
            (None, Some(key)) => return self.solution(key, maze, solvers),
            (Some(key), None) => key,
        };
        let last_step = |limit: u64| {
            let steps_of = |&config: &Config| Solver::new(maze.clone(), config).take(limit as usize).count() as u64;
            solvers.iter().map(steps_of).max().unwrap_or(0)
        };
        let error = |cause| self.error(key.span(), cause, tr!("lesson-hint-step", most = count(last_step(MOST_STEPS))));
        let step = match key.get_ref() {
            Value::String(word) if word == "end" => return Ok(Target::End),
            Value::String(word) if word == "parting" => {
                parting(maze, solvers[0], MOST_STEPS).ok_or_else(|| error(tr!("lesson-no-parting")))?.step
            }
            &Value::Integer(step) if (0..=MOST_STEPS as i64).contains(&step) => step as u64,
            _ => return Err(error(tr!("lesson-bad-step"))),
        };
        match last_step(step) {
            last if last < step => Err(error(tr!("lesson-step-past-end", last = count(last)))),
            _ => Ok(Target::Step(Step::Absolute(step))),
        }
    }

    /// A search that is still running after [`MOST_STEPS`] may yet find the solution, so its number is accepted.
    fn solution(&self, key: &Spanned<u64>, maze: &Arc<Maze>, solvers: &[Config]) -> Result<Target, Error> {
        let number = *key.get_ref();
        if number == 0 {
            return Err(self.error(key.span(), tr!("lesson-solution-zero"), tr!("lesson-hint-solution")));
        }
        let mut most = 0;
        for &config in solvers {
            let mut found = 0;
            for (event, step) in Solver::new(maze.clone(), config).zip(1..) {
                found += u64::from(event.kind == EventKind::Solution);
                if found == number || step > MOST_STEPS {
                    return Ok(Target::Solution(number.into()));
                }
            }
            most = most.max(found);
        }
        let hint = match most {
            0 => tr!("lesson-hint-leave-out"),
            _ => tr!("lesson-hint-last-solution", last = most),
        };
        Err(self.error(key.span(), tr!("lesson-solution-past-end", found = count(most)), hint))
    }
}
