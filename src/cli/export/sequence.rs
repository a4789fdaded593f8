//! Many steps of a search: as an animation, or as slides.

use std::io::Write;
use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::ensure;

use super::searches::Searches;
use super::subject::Subject;
use crate::cli::output::{note, with_progress};
use crate::export::{self, Animation, Deck, Side};
use crate::narrator::caption_of_shortest;
use crate::pane::Tone;
use crate::picture::{Route, Scene};
use crate::progress::Progress;
use crate::search::shortest::shortest;
use crate::solver::EventKind;
use crate::text::{count, tr};
use crate::timeline::{Step, Target, Timeline};

/// How long an animation pauses on a solution, and on its last frame.
const ON_A_SOLUTION: Duration = Duration::from_millis(700);
const AT_THE_END: Duration = Duration::from_millis(2500);

impl Subject {
    pub fn animation(
        &self,
        steps: Option<RangeInclusive<u64>>,
        frames: u16,
        fps: u32,
        out: &mut dyn Write,
    ) -> anyhow::Result<()> {
        let is_whole = steps.is_none();
        let (mut searches, steps) = self.cut_at_end(steps.unwrap_or_else(|| self.default_steps()))?;
        // A search that is cut off has not shown its result, so one more frame does that.
        let is_cut_off = is_whole && !searches.timelines.iter().all(Timeline::is_done);
        let result = if is_cut_off { shortest(&self.maze, &Progress::default())? } else { None };
        let result = result.map(|moves| Route::new(&self.maze, moves));

        let (first, last) = (*steps.start(), *steps.end());
        let shown = export::sample_steps(steps, frames - u16::from(result.is_some()));
        if last - first >= shown.len() as u64 {
            note(tr!("export-sampled", first = count(first), last = count(last), frames = count(frames)));
        }
        let (mut animation, frame_time) = (Animation::new(&self.maze, &self.picture)?, Duration::from_secs(1) / fps);
        self.at_each(&shown, &mut searches, |searches, sides| {
            let time = if searches.step() == Step::Absolute(last) && result.is_none() {
                frame_time.max(AT_THE_END)
            } else if searches.timelines.iter().any(|timeline| timeline.is_on(EventKind::Solution)) {
                frame_time.max(ON_A_SOLUTION)
            } else {
                frame_time
            };
            Ok(animation.add(sides, &self.caption(&searches.facts()), time)?)
        })?;
        if let Some(route) = &result {
            self.add_result(&mut animation, &searches, route)?;
        }
        Ok(animation.finish(out)?)
    }

    /// Adds a frame in which each search that is not done gives way to a shortest path.
    fn add_result(&self, animation: &mut Animation, searches: &Searches, route: &Route) -> anyhow::Result<()> {
        let mut scene = Scene::still(&self.maze);
        scene.route = Some(route);
        let facts = caption_of_shortest(&self.maze, route.moves());
        searches.show(&self.picture, |sides| {
            let sides: Vec<Side> = (sides.into_iter().zip(&searches.timelines))
                .map(|(side, timeline)| match timeline.is_done() {
                    true => side,
                    false => {
                        Side { title: side.title, sentence: (Tone::Plain, tr!("slides-cut-off")), ..Side::bare(&scene) }
                    }
                })
                .collect();
            Ok(animation.add(&sides, &self.caption(&facts), AT_THE_END)?)
        })
    }

    pub fn slides(&self, steps: Option<RangeInclusive<u64>>, out: &mut dyn Write) -> anyhow::Result<()> {
        let (most, is_chosen) = (Deck::most_steps(&self.maze, &self.picture) as u64, steps.is_some());
        let (first, last) = steps.map_or((0, u64::MAX), RangeInclusive::into_inner);
        // One step past the limit tells whether the search ends in time.
        let (mut searches, steps) = self.cut_at_end(first..=last.min(first.saturating_add(most)))?;
        let last = (*steps.end()).min(first.saturating_add(most - 1));
        if last < *steps.end() {
            ensure!(!is_chosen, tr!("slides-too-many", most = count(most), first = first, last = last));
            note(tr!("slides-first-only", last = count(last)));
        }
        let mut deck = Deck::new(self.picture.name(), self.picture.palette);
        self.at_each(&Vec::from_iter(first..=last), &mut searches, |searches, sides| {
            Ok(deck.add(sides, &self.captioned(&searches.facts()))?)
        })?;
        Ok(deck.finish(out)?)
    }

    fn default_steps(&self) -> RangeInclusive<u64> {
        let ends = self.solvers().into_iter().map(|solver| *export::default_steps(solver).end());
        0..=ends.max().unwrap_or(0)
    }

    /// `steps` without those that come after the end of the search, and the search at the last of them.
    fn cut_at_end(&self, steps: RangeInclusive<u64>) -> anyhow::Result<(Searches, RangeInclusive<u64>)> {
        let mut searches = self.searches();
        searches.go_with_progress(&Target::Step(Step::Absolute(*steps.end())))?;
        let (first, last) = (*steps.start(), searches.step().clock() as u64);
        ensure!(first <= last, tr!("export-range-after-end", first = count(first)));
        Ok((searches, first..=last))
    }

    fn at_each(
        &self,
        steps: &[u64],
        searches: &mut Searches,
        mut draw: impl FnMut(&Searches, &[Side]) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        with_progress("progress-drawing", |progress| {
            for (done, &step) in steps.iter().enumerate() {
                progress.set(done as f64 / steps.len() as f64);
                searches.go(&Target::Step(Step::Absolute(step)), &Progress::default())?;
                searches.show(&self.picture, |sides| draw(searches, &sides))?;
            }
            Ok(())
        })
    }
}
