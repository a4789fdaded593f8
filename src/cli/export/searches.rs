//! The search in a picture, or two side by side, and what is said about each.

use std::cell::OnceCell;
use std::sync::Arc;

use num_bigint::BigUint;

use crate::cli::output::{note, with_progress};
use crate::count::{self, Budget};
use crate::export::{Ending, PaneKind, Picture, Side, Stage};
use crate::maze::{Cost, Maze};
use crate::narrator::{self, Narrator};
use crate::pane::{Tone, versus};
use crate::picture::Scene;
use crate::progress::Progress;
use crate::search::shortest::shortest;
use crate::solver::{Config, EventKind, Solver};
use crate::text::tr;
use crate::timeline::{Step, Target, Timeline};

pub struct Searches {
    pub timelines: Vec<Timeline>,
    /// Whether the maze was drawn with thin walls, so that lengths are given in rooms too.
    pub thin_walls: bool,
    /// Whether what the search does next is kept back, because a question asks for it.
    pub hides_next: bool,
    /// For each search whose end was worked out and not stepped to. Its timeline is then at step 0.
    endings: Vec<Option<Ending>>,
    budget: Budget,
    shortest: OnceCell<Option<(usize, Cost)>>,
    /// The number of solutions, if it is quick to count.
    total: OnceCell<Option<BigUint>>,
}

impl Searches {
    /// One for each of `configs`, at step 0.
    pub fn new(maze: &Arc<Maze>, configs: &[Config], budget: Budget) -> Searches {
        Searches::of(configs.iter().map(|&config| Solver::new(maze.clone(), config)), budget)
    }

    /// One for each of `solvers`, which are at step 0.
    pub fn of(solvers: impl IntoIterator<Item = Solver>, budget: Budget) -> Searches {
        let timelines = Vec::from_iter(solvers.into_iter().map(Timeline::new));
        Searches {
            endings: timelines.iter().map(|_| None).collect(),
            timelines,
            thin_walls: false,
            hides_next: false,
            budget,
            shortest: OnceCell::new(),
            total: OnceCell::new(),
        }
    }

    pub fn first(&self) -> &Timeline {
        &self.timelines[0]
    }

    /// Takes the first to `target`, and the other to the same step. After a leap there is no such step, and the other
    /// goes to its end.
    pub fn go(&mut self, target: &Target, progress: &Progress) -> Result<(), count::Error> {
        self.take(0, target, progress)?;
        let target = match (target, self.first().step()) {
            (Target::Step(_) | Target::End, _) => target.clone(),
            (_, Step::Relative(_)) => Target::End,
            (_, step) => Target::Step(step),
        };
        (1..self.timelines.len()).try_for_each(|side| self.take(side, &target, progress))
    }

    fn take(&mut self, side: usize, target: &Target, progress: &Progress) -> Result<(), count::Error> {
        let timeline = &mut self.timelines[side];
        self.endings[side] = None;
        if *target != Target::End || timeline.can_leap() || timeline.solver().making().is_some() {
            return timeline.go(target.clone(), self.budget, progress);
        }
        timeline.go(Target::Step(Step::Absolute(Ending::patience(timeline.solver()))), self.budget, progress)?;
        if timeline.is_done() {
            return Ok(());
        }
        if Ending::is_known(timeline.solver()) {
            let solver = Solver::new(timeline.solver().maze().clone(), timeline.solver().config());
            *timeline = Timeline::new(solver.clone());
            self.endings[side] = Some(Ending::of(solver)?);
        } else {
            note(tr!("export-end-out-of-reach", solver = timeline.solver().title(), step = timeline.step()));
        }
        Ok(())
    }

    pub fn go_with_progress(&mut self, target: &Target) -> Result<(), count::Error> {
        with_progress("progress-stepping", |progress| self.go(target, progress))
    }

    /// The step of the one that has gone furthest.
    pub fn step(&self) -> Step {
        self.timelines
            .iter()
            .map(Timeline::step)
            .max_by_key(|step| (step.is_relative(), step.clock()))
            .unwrap_or_default()
    }

    /// Where they are, for a caption.
    pub fn facts(&self) -> String {
        let moves = self.first().solver().maze().moves();
        match (&self.timelines[..], self.endings.iter().flatten().next()) {
            ([_], Some(ending)) => ending.facts(),
            ([only], None) => narrator::caption(only, only.solver().config()),
            (_, Some(_)) => narrator::with_moves(tr!("top-side-by-side"), moves),
            (_, None) => narrator::with_moves(versus::caption(self.step()), moves),
        }
    }

    /// A note for each solver whose code `picture` shows as pseudocode, though another language is asked for.
    pub fn notes_on_code(&self, picture: &Picture) -> Vec<String> {
        let solvers = self.timelines.iter().map(Timeline::solver).filter(|_| picture.panes.contains(&PaneKind::Code));
        let language = picture.language;
        solvers
            .filter(|solver| !solver.has_listing(language))
            .map(|solver| tr!("export-only-pseudocode", language = language, solver = solver.title()))
            .collect()
    }

    /// Gives `draw` a side for each search.
    pub fn show<T>(&self, picture: &Picture, draw: impl FnOnce(Vec<Side>) -> anyhow::Result<T>) -> anyhow::Result<T> {
        let stages = self.timelines.iter().map(|timeline| Stage::of(timeline, &Progress::default()));
        let stages = stages.collect::<Result<Vec<_>, _>>()?;
        let scenes = stages.iter().zip(&self.endings);
        let mut scenes =
            Vec::from_iter(scenes.map(|(stage, ending)| ending.as_ref().map_or_else(|| stage.scene(), Ending::scene)));
        if self.hides_next {
            scenes.iter_mut().for_each(Scene::hide_next);
        }
        let sides = self.timelines.iter().zip(&scenes).zip(&self.endings).map(|((timeline, scene), ending)| {
            if let Some(ending) = ending {
                let (title, sentence) =
                    (timeline.solver().config().title(), (Tone::Plain, tr!("export-ending-worked-out")));
                return Side {
                    timeline: Some(timeline),
                    title,
                    result: Some(ending.result()),
                    sentence,
                    ..Side::bare(scene)
                };
            }
            let (title, bare) = (versus::title(timeline, &self.timelines), Side::bare(scene));
            let sentence = if picture.has_sentence() { self.sentence(timeline, picture) } else { bare.sentence };
            Side { timeline: Some(timeline), title, sentence, hides_next: self.hides_next, ..bare }
        });
        draw(sides.collect())
    }

    fn sentence(&self, timeline: &Timeline, picture: &Picture) -> (Tone, String) {
        let (maze, progress) = (timeline.solver().maze(), &Progress::default());
        let length = || shortest(maze, progress).ok()?.map(|moves| (moves.len(), maze.cost(&moves)));
        let shortest = *self.shortest.get_or_init(length);
        let narrator = Narrator { timeline, coords: picture.coords, thin_walls: self.thin_walls, shortest };
        if timeline.is_done() && timeline.solver().config().mistake().is_some() {
            let total = self.total.get_or_init(|| count::count(maze, Budget::background(), progress).ok());
            return (Tone::Plain, narrator.score(total.as_ref()));
        }
        (if timeline.is_on(EventKind::Solution) { Tone::Good } else { Tone::Plain }, narrator.latest())
    }
}
