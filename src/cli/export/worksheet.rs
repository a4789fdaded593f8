//! `--worksheet`: a trace table to fill in, and its key.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::ensure;

use super::subject::Subject;
use crate::cli::output::{note, write_to};
use crate::export::{Picture, TraceRow, Worksheet, trace_rows};
use crate::format::is_stdio;
use crate::picture::{Palette, Scene};
use crate::solver::{EventKind, Solver};
use crate::text::{count, tr};
use crate::timeline::{Step, Target};

/// With no `--steps`, the table ends at the first solution, or after this many steps.
const USUAL_STEPS: u64 = 100;

impl Subject {
    /// Writes both files, or neither if one of them exists and may not be replaced.
    pub fn worksheet(&self, steps: Option<RangeInclusive<u64>>, out: &Path, force: bool) -> anyhow::Result<()> {
        ensure!(!is_stdio(out), tr!("worksheet-needs-file"));
        let (rows, cols, most) = (self.maze.rows(), self.maze.cols(), Worksheet::LONGEST_SIDE);
        ensure!(rows.max(cols) <= most, tr!("worksheet-maze-too-large", rows = rows, cols = cols, most = most));
        let key = key_name(out);
        write_to(out, force, |blank_file| {
            write_to(&key, force, |key_file| {
                let worksheet = self.task(steps)?;
                blank_file.write_all(worksheet.blank().as_bytes())?;
                Ok(key_file.write_all(worksheet.key().as_bytes())?)
            })
        })?;
        note(tr!("worksheet-key-written", file = key.display()));
        Ok(())
    }

    fn task(&self, steps: Option<RangeInclusive<u64>>) -> anyhow::Result<Worksheet> {
        let (taken, last) =
            steps.as_ref().map_or((0, USUAL_STEPS), |steps| (steps.start().saturating_sub(1), *steps.end()));
        ensure!(last > 0, tr!("worksheet-no-steps"));
        let mut searches = self.searches();
        searches.go_with_progress(&Target::Step(Step::Absolute(taken)))?;
        let solver = searches.first().solver();
        ensure!(!solver.is_on(EventKind::Done), tr!("export-range-after-end", first = count(taken.saturating_add(1))));
        let rows = self.table(solver.clone(), taken, last, steps.is_none())?;

        let picture = Picture { palette: Palette::Light, ..self.picture.clone() };
        // The signs of a search would tell its next move, so the usual task begins with the bare maze.
        let scene = if taken == 0 { Scene::still(&self.maze) } else { Scene::of(searches.first()) };
        Ok(Worksheet::new(&scene, solver, rows, &picture)?)
    }

    fn table(
        &self,
        mut solver: Solver,
        taken: u64,
        last: u64,
        ends_at_solution: bool,
    ) -> anyhow::Result<Vec<TraceRow>> {
        let mut rows = Vec::new();
        for step in taken..last {
            let Some(row) = trace_rows(&mut solver, step, self.picture.coords).next() else { break };
            let (most_steps, most_waiting) = (Worksheet::MOST_STEPS, Worksheet::MOST_WAITING);
            ensure!(rows.len() < most_steps, tr!("worksheet-too-many-steps", most = most_steps));
            ensure!(solver.size() <= most_waiting, tr!("worksheet-row-too-long", step = row.step, most = most_waiting));
            rows.push(row.with_priorities(&solver, self.picture.coords));
            if ends_at_solution && solver.is_on(EventKind::Solution) {
                break;
            }
        }
        Ok(rows)
    }
}

/// `sheet-key.html`, for `sheet.html`.
fn key_name(out: &Path) -> PathBuf {
    let mut name = out.file_stem().unwrap_or_default().to_owned();
    name.push("-key.");
    name.push(out.extension().unwrap_or("html".as_ref()));
    out.with_file_name(name)
}
