//! Works out what to draw, and writes its caption.

use std::io::Write;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{bail, ensure};

use crate::cli::output::{note, with_progress};
use crate::cli::solve::NoSolution;
use crate::count::{Budget, Index};
use crate::export::{self, Animation, Format, Picture, Stage};
use crate::maze::Maze;
use crate::narrator::{self, MOST_DIGITS};
use crate::picture::{Route, Scene};
use crate::progress::Progress;
use crate::search::leap::trap;
use crate::search::shortest::shortest;
use crate::solver::{Config, EventKind, Solver};
use crate::text::{count, shortened, tr};
use crate::timeline::{Number, Step, Target, Timeline};

/// How long an animation pauses on a solution, and on its last frame.
const ON_A_SOLUTION: Duration = Duration::from_millis(700);
const AT_THE_END: Duration = Duration::from_millis(2500);

/// The maze and the search to draw. Each public method draws one kind of picture.
pub struct Subject {
    pub maze: Arc<Maze>,
    pub config: Config,
    pub budget: Budget,
    /// Its caption is only the name of the file. Each picture adds its own facts to that.
    pub picture: Picture,
    pub format: Format,
}

impl Subject {
    pub fn shortest(&self, out: &mut dyn Write) -> anyhow::Result<()> {
        let (mut scene, progress) = (Scene::still(&self.maze), Progress::default());
        let Some(moves) = shortest(&self.maze, &progress)? else {
            let reachable = trap(&self.maze, &[], &progress)?;
            scene.trapped = reachable.as_ref().map(|trap| &trap.cells);
            return self.still(&scene, &tr!("export-caption-unsolvable"), out);
        };
        let (facts, route) =
            (tr!("export-caption-shortest", moves = count(moves.len())), Route::new(&self.maze, moves));
        scene.route = Some(&route);
        self.still(&scene, &facts, out)
    }

    pub fn heat(&self, out: &mut dyn Write) -> anyhow::Result<()> {
        let index =
            with_progress("progress-counting", |progress| Index::new(self.maze.clone(), self.budget, progress))?;
        let shares = with_progress("progress-shares", |progress| index.shares(progress))?;
        let mut scene = Scene::still(&self.maze);
        scene.heat = Some(&shares);
        let facts = match index.total().to_string() {
            total if total.len() > MOST_DIGITS => tr!("export-caption-heat", solutions = shortened(&total)),
            total => tr!("export-caption-heat", solutions = count(total)),
        };
        self.still(&scene, &facts, out)
    }

    pub fn search(&self, target: Target, out: &mut dyn Write) -> anyhow::Result<()> {
        let timeline = self.timeline_at(target.clone())?;
        if matches!(target, Target::Solution(_)) && !timeline.is_on(EventKind::Solution) {
            match timeline.number() {
                Some(Number::BeforeLast(_)) => bail!(tr!("export-too-few-solutions")),
                Some(Number::Nth(last)) => bail!(NoSolution::TooFewReported(self.config.method, last)),
                None => bail!(NoSolution::of(&self.maze, self.config)),
            }
        }
        self.still(
            &Stage::of(&timeline, &Progress::default())?.scene(),
            &narrator::caption(&timeline, self.config),
            out,
        )
    }

    pub fn animation(
        &self,
        steps: Option<RangeInclusive<u64>>,
        frames: u16,
        fps: u32,
        out: &mut dyn Write,
    ) -> anyhow::Result<()> {
        let steps = steps.unwrap_or_else(|| export::default_steps(self.solver()));
        // The search may end before the last of `steps`. Find that out first, and then choose the frames.
        let mut timeline = self.timeline_at(Target::Step(Step::Absolute(*steps.end())))?;
        let (first, last) = (*steps.start(), timeline.step().clock() as u64);
        ensure!(first <= last, tr!("export-range-after-end", first = count(first)));
        let shown = export::sample_steps(first..=last, frames);
        if last - first >= shown.len() as u64 {
            note(tr!("export-sampled", first = count(first), last = count(last), frames = count(frames)));
        }
        let (mut animation, frame_time) = (Animation::new(&self.maze, &self.picture)?, Duration::from_secs(1) / fps);
        with_progress("progress-drawing", |progress| {
            for (done, &step) in shown.iter().enumerate() {
                progress.set(done as f64 / shown.len() as f64);
                timeline.go(Target::Step(Step::Absolute(step)), self.budget, &Progress::default())?;
                let time = if step == last {
                    frame_time.max(AT_THE_END)
                } else if timeline.is_on(EventKind::Solution) {
                    frame_time.max(ON_A_SOLUTION)
                } else {
                    frame_time
                };
                animation.add(
                    &Stage::of(&timeline, progress)?.scene(),
                    &self.caption(&narrator::caption(&timeline, self.config)),
                    time,
                )?;
            }
            Ok(animation.finish(out)?)
        })
    }

    fn solver(&self) -> Solver {
        Solver::new(self.maze.clone(), self.config)
    }

    fn timeline_at(&self, target: Target) -> anyhow::Result<Timeline> {
        let mut timeline = Timeline::new(self.solver());
        with_progress("progress-stepping", |progress| timeline.go(target.clone(), self.budget, progress))?;
        if matches!(target, Target::Step(step) if step != timeline.step()) {
            note(tr!("export-step-after-end", step = timeline.step()));
        }
        Ok(timeline)
    }

    fn caption(&self, facts: &str) -> String {
        format!("{} · {facts}", self.picture.caption)
    }

    fn still(&self, scene: &Scene, facts: &str, out: &mut dyn Write) -> anyhow::Result<()> {
        let picture = Picture { caption: self.caption(facts), ..self.picture.clone() };
        with_progress("progress-drawing", |_| export::still(scene, &picture, self.format, out)).map_err(|error| {
            match error {
                // Without the wrapper, so that `main` can recognise a closed pipe.
                export::Error::Io(error) => error.into(),
                error => error.into(),
            }
        })
    }
}
