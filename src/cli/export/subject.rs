//! Finding what was asked to be drawn, and saying what it is.

use std::io::Write;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{bail, ensure};

use crate::cli::output::{note, with_progress};
use crate::cli::solve::Missing;
use crate::count::{Budget, Index};
use crate::export::{self, Animation, Format, Picture, Stage};
use crate::maze::Maze;
use crate::picture::{Route, Scene};
use crate::progress::Progress;
use crate::search::leap::trap;
use crate::search::shortest::shortest;
use crate::solver::{Config, EventKind, Solver};
use crate::text::{counted, grouped, shortened};
use crate::timeline::{Number, Step, Target, Timeline};

/// How long an animation rests on a solution, and on its last frame.
const ON_A_SOLUTION: Duration = Duration::from_millis(700);
const AT_THE_END: Duration = Duration::from_millis(2500);
/// A number with more digits is shortened in a caption.
const MOST_DIGITS: usize = 18;

pub struct Subject {
    pub maze: Arc<Maze>,
    pub config: Config,
    pub budget: Budget,
    /// Its caption is the name of the file.
    pub picture: Picture,
    pub format: Format,
}

impl Subject {
    pub fn shortest(&self, out: &mut dyn Write) -> anyhow::Result<()> {
        let (mut scene, unwatched) = (Scene::still(&self.maze), Progress::default());
        let Some(moves) = shortest(&self.maze, &unwatched)? else {
            let reachable = trap(&self.maze, &[], &unwatched)?;
            scene.trapped = reachable.as_ref().map(|trap| &trap.cells);
            return self.still(&scene, "no solution", out);
        };
        let (facts, route) =
            (format!("shortest path · {}", counted(moves.len(), "move")), Route::new(&self.maze, moves));
        scene.route = Some(&route);
        self.still(&scene, &facts, out)
    }

    pub fn heat(&self, out: &mut dyn Write) -> anyhow::Result<()> {
        let index = with_progress("counting", |progress| Index::new(self.maze.clone(), self.budget, progress))?;
        let shares = with_progress("finding the shares", |progress| index.shares(progress))?;
        let mut scene = Scene::still(&self.maze);
        scene.heat = Some(&shares);
        let total = match index.total().to_string() {
            total if total.len() > MOST_DIGITS => shortened(&total) + " solutions",
            total => counted(total, "solution"),
        };
        self.still(&scene, &format!("heat map · {total}"), out)
    }

    pub fn search(&self, target: Target, out: &mut dyn Write) -> anyhow::Result<()> {
        let timeline = self.timeline_at(target.clone())?;
        if matches!(target, Target::Solution(_)) && !timeline.is_on(EventKind::Solution) {
            match timeline.number() {
                Some(Number::BeforeLast(_)) => {
                    bail!("no such solution: the maze has fewer; `maze-tui count` says how many")
                }
                Some(Number::Nth(last)) => bail!(Missing::PastTheReports(self.config.method, last)),
                None => bail!(Missing::Unsolvable),
            }
        }
        self.still(&Stage::of(&timeline, &Progress::default())?.scene(), &self.facts(&timeline), out)
    }

    pub fn animation(
        &self,
        steps: Option<RangeInclusive<u64>>,
        frames: u16,
        fps: u32,
        out: &mut dyn Write,
    ) -> anyhow::Result<()> {
        let steps = steps.unwrap_or_else(|| export::opening(self.solver()));
        // The frames can be spread only once it is known that the search lasts that long.
        let mut timeline = self.timeline_at(Target::Step(Step::Absolute(*steps.end())))?;
        let (first, last) = (*steps.start(), timeline.step().clock() as u64);
        ensure!(first <= last, "--steps begins at {}, after the search is done", grouped(first));
        let shown = export::sample(first..=last, frames);
        if last - first >= shown.len() as u64 {
            let (frames, first, last) = (grouped(frames), grouped(first), grouped(last));
            note(format_args!("note: steps {first} to {last} are sampled to {frames} frames; --frames changes that"));
        }
        let (mut animation, beat) = (Animation::new(&self.maze, &self.picture)?, Duration::from_secs(1) / fps);
        with_progress("drawing", |progress| {
            for (done, &step) in shown.iter().enumerate() {
                progress.set(done as f64 / shown.len() as f64);
                timeline.go(Target::Step(Step::Absolute(step)), self.budget, &Progress::default())?;
                let rests = [(step == last, AT_THE_END), (timeline.is_on(EventKind::Solution), ON_A_SOLUTION)];
                let time = rests.into_iter().find(|rest| rest.0).map_or(beat, |rest| beat.max(rest.1));
                animation.add(&Stage::of(&timeline, progress)?.scene(), &self.caption(&self.facts(&timeline)), time)?;
            }
            Ok(animation.finish(out)?)
        })
    }

    fn solver(&self) -> Solver {
        Solver::new(self.maze.clone(), self.config)
    }

    fn timeline_at(&self, target: Target) -> anyhow::Result<Timeline> {
        let mut timeline = Timeline::new(self.solver());
        with_progress("stepping", |progress| timeline.go(target.clone(), self.budget, progress))?;
        if matches!(target, Target::Step(step) if step != timeline.step()) {
            note(format_args!("note: the search is done at step {}", timeline.step()));
        }
        Ok(timeline)
    }

    /// `marks urdl · step 63 · solution 2 · 13 moves`. After a leap the step is unknown, and left out.
    fn facts(&self, timeline: &Timeline) -> String {
        let mut facts = vec![self.config.to_string()];
        facts.extend(matches!(timeline.step(), Step::Absolute(_)).then(|| format!("step {}", timeline.step())));
        let number = timeline.number().map(|number| number.fitted(MOST_DIGITS));
        match (timeline.solutions().back().zip(number), timeline.is_done()) {
            (None, false) => {}
            (None, true) => facts.push("done · no solution".into()),
            (Some((found, _)), true) => facts.push(format!("done · best {}", counted(found.shortest, "move"))),
            (Some((found, number)), false) => {
                facts.push(format!("solution {number}"));
                facts.extend(timeline.is_on(EventKind::Solution).then(|| counted(found.moves, "move")));
            }
        }
        facts.join(" · ")
    }

    fn caption(&self, facts: &str) -> String {
        format!("{} · {facts}", self.picture.caption)
    }

    fn still(&self, scene: &Scene, facts: &str, out: &mut dyn Write) -> anyhow::Result<()> {
        let picture = Picture { caption: self.caption(facts), ..self.picture.clone() };
        with_progress("drawing", |_| export::still(scene, &picture, self.format, out)).map_err(|error| match error {
            // Bare, so that a closed pipe is known for what it is.
            export::Error::Io(error) => error.into(),
            error => error.into(),
        })
    }
}
