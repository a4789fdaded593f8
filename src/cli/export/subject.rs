//! Works out what to draw, and writes its caption.

use std::io::Write;
use std::sync::Arc;

use anyhow::bail;

use super::searches::Searches;
use crate::cli::output::{note, with_progress};
use crate::cli::solve::NoSolution;
use crate::cli::stats::measure;
use crate::count::{Budget, Index};
use crate::export::{self, Format, Picture, Side};
use crate::generate::Recording;
use crate::maze::Maze;
use crate::narrator::{MOST_DIGITS, caption_of_shortest, with_moves};
use crate::pane::Row;
use crate::pane::stats::{Heads, summary};
use crate::picture::{Route, Scene};
use crate::progress::Progress;
use crate::search::leap::trap;
use crate::search::shortest::shortest;
use crate::solver::{Config, EventKind, Solver};
use crate::text::{count, shortened, tr};
use crate::timeline::{Number, Target};

/// The maze and the search to draw.
pub struct Subject {
    pub maze: Arc<Maze>,
    /// The making of the maze, to draw in place of any search.
    pub making: Option<Arc<Recording>>,
    pub thin_walls: bool,
    /// One, or two side by side.
    pub configs: Vec<Config>,
    pub budget: Budget,
    /// Its caption is only the name of the file. Each picture adds its own facts to that.
    pub picture: Picture,
    pub format: Format,
}

impl Subject {
    /// A shortest solution, beside the statistics of the maze.
    pub fn summary(&self, out: &mut dyn Write) -> anyhow::Result<()> {
        let (stats, solvers) = measure(&self.maze)?;
        self.shortest_beside(&summary(&self.maze, &stats, &solvers, Heads::Narrow), out)
    }

    /// Whether the search would leave nothing to see at its end, so that a shortest path stands for it.
    pub fn needs_no_search(&self) -> bool {
        let (config, picture) = (self.configs[0], &self.picture);
        let may_go_wrong =
            config.mistake().is_some() || config.can_miss() || config.can_overestimate(self.maze.moves());
        let shows_something = may_go_wrong || config.description().keeps_marks;
        !shows_something && !picture.is_side_by_side && picture.panes.is_empty()
    }

    pub fn shortest(&self, out: &mut dyn Write) -> anyhow::Result<()> {
        self.shortest_beside(&[], out)
    }

    fn shortest_beside(&self, summary: &[Row], out: &mut dyn Write) -> anyhow::Result<()> {
        let (mut scene, progress) = (Scene::still(&self.maze), Progress::default());
        let Some(moves) = shortest(&self.maze, &progress)? else {
            let reachable = trap(&self.maze, &[], &progress)?;
            scene.trapped = reachable.as_ref().map(|trap| &trap.cells);
            return self.still(
                &[Side { summary, ..Side::bare(&scene) }],
                &with_moves(tr!("export-caption-unsolvable"), self.maze.moves()),
                out,
            );
        };
        let (facts, route) = (caption_of_shortest(&self.maze, &moves), Route::new(&self.maze, moves));
        scene.route = Some(&route);
        self.still(&[Side { summary, ..Side::bare(&scene) }], &facts, out)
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
        self.still(&[Side::bare(&scene)], &with_moves(facts, self.maze.moves()), out)
    }

    pub fn search(&self, target: Target, out: &mut dyn Write) -> anyhow::Result<()> {
        let searches = self.searched(target)?;
        searches.show(&self.picture, |sides| self.still(&sides, &searches.facts(), out))
    }

    /// The searches at `target`. It is an error if that is a solution which they do not have.
    pub fn searched(&self, target: Target) -> anyhow::Result<Searches> {
        let mut searches = self.searches();
        searches.go_with_progress(&target)?;
        if matches!(target, Target::Step(step) if step != searches.step()) {
            let id = if self.making.is_some() { "generate-step-after-end" } else { "export-step-after-end" };
            note(tr!(id, step = searches.step()));
        }
        let timeline = searches.first();
        if matches!(target, Target::Solution(_)) && !timeline.is_on(EventKind::Solution) {
            match timeline.number() {
                Some(Number::BeforeLast(_)) => bail!(tr!("export-too-few-solutions")),
                Some(Number::Nth(last)) => bail!(NoSolution::TooFewReported(self.configs[0].method, last)),
                None => bail!(NoSolution::of(&self.maze, self.configs[0])),
            }
        }
        Ok(searches)
    }

    pub fn solvers(&self) -> Vec<Solver> {
        match &self.making {
            Some(recording) => vec![Solver::of_recording(recording.clone())],
            None => self.configs.iter().map(|&config| Solver::new(self.maze.clone(), config)).collect(),
        }
    }

    /// The searches at step 0. Prints a note for each one that has no code in the picture's language.
    pub fn searches(&self) -> Searches {
        let mut searches = Searches::of(self.solvers(), self.budget);
        searches.thin_walls = self.thin_walls;
        searches.notes_on_code(&self.picture).into_iter().for_each(note);
        searches
    }

    pub fn caption(&self, facts: &str) -> String {
        format!("{} · {facts}", self.picture.caption)
    }

    pub fn captioned(&self, facts: &str) -> Picture {
        Picture { caption: self.caption(facts), ..self.picture.clone() }
    }

    fn still(&self, sides: &[Side], facts: &str, out: &mut dyn Write) -> anyhow::Result<()> {
        self.write(sides, &self.captioned(facts), out)
    }

    pub fn write(&self, sides: &[Side], picture: &Picture, out: &mut dyn Write) -> anyhow::Result<()> {
        with_progress("progress-drawing", |_| export::still_of_sides(sides, picture, self.format, out)).map_err(
            |error| {
                match error {
                    // Without the wrapper, so that `main` can recognise a closed pipe.
                    export::Error::Io(error) => error.into(),
                    error => error.into(),
                }
            },
        )
    }
}
