//! The dialog for a generated maze.

use std::sync::Arc;

use crate::generate::{self, Algorithm, Recipe};
use crate::maze::{Dir, Edit, Maze};
use crate::text::sentence;
use crate::tui::app::App;
use crate::tui::job::Job;
use crate::tui::keys::{Action, Way};
use crate::tui::opening::Begin;
use crate::tui::popup::{Generator, Popup};
use crate::tui::session::MazeFile;
use crate::tui::theme::Tone;

impl App {
    pub(super) fn open_generator(&mut self) {
        // In the editor the size stays; otherwise it is the largest odd one that fills the screen.
        let odd = |room: u16, least: u16| usize::from((room.max(least) - 1) | 1);
        let (rows, cols) = match self.session.editor.as_ref().filter(|_| self.front.is_none()) {
            Some(_) => (self.session.maze.rows(), self.session.maze.cols()),
            None => (odd(self.area.height.saturating_sub(7), 5), odd(self.area.width.saturating_sub(38) / 2, 5)),
        };
        self.popup = Some(Popup::Generator(Box::new(Generator::new(rows, cols, self.random.u64(..1_000_000)))));
    }

    pub(super) fn act_in_generator(&mut self, mut generator: Box<Generator>, action: Action) {
        let fields = Generator::FIELDS.len();
        generator.error = None;
        match action {
            Action::Move(dir @ (Dir::Up | Dir::Down)) => {
                generator.field = (generator.field + fields).wrapping_add_signed(dir.delta().0) % fields;
            }
            Action::Move(dir) => generator.nudge(Way::of(dir)),
            Action::Accept => match generator.recipe() {
                Ok(recipe) => {
                    let quick = recipe.rows.saturating_mul(recipe.cols) < 100_000;
                    generator.job =
                        Job::start(quick, &self.waker, move |progress| (recipe, generate::generate(&recipe, progress)));
                }
                Err(error) => generator.error = Some(sentence(&error)),
            },
            _ => {}
        }
        self.popup = Some(Popup::Generator(generator));
        self.poll_generator();
    }

    pub(in crate::tui) fn poll_generator(&mut self) {
        let Some(Popup::Generator(generator)) = &mut self.popup else { return };
        match generator.job.take() {
            Some((recipe, Ok(maze))) => self.take_generated(recipe, maze),
            Some((_, Err(error))) => generator.error = Some(sentence(&error.to_string())),
            None => {}
        }
    }

    fn take_generated(&mut self, Recipe { algorithm, loops, seed, .. }: Recipe, maze: Maze) {
        let note = format!("Made by {}, with loops {loops} and seed {seed}.", algorithm.name());
        if self.session.editor.is_some() && self.front.is_none() {
            self.popup = None;
            self.say(Tone::Info, note);
            let result = self.session.stroke([Edit::Replace(Box::new(maze))]);
            return self.tell_refusal(result);
        }
        let file = MazeFile::unsaved(algorithm.name(), Arc::new(maze));
        self.open(file, Begin::default());
        self.session.file.note = Some(note);
    }
}

impl Generator {
    /// Moves the selected setting by one notch.
    fn nudge(&mut self, way: Way) {
        let (Ok(recipe), by) = (self.recipe(), way.sign()) else { return };
        let resized = |side: usize| side.saturating_add_signed(2 * by).max(3);
        let text = match self.field {
            0 => return self.algorithm = way.cycle(&Algorithm::ALL, self.algorithm),
            1 => format!("{}x{}", resized(recipe.rows), resized(recipe.cols)),
            2 => (((recipe.loops * 20.0).round() + by as f64).clamp(0.0, 20.0) / 20.0).to_string(),
            _ => recipe.seed.wrapping_add_signed(by as i64).to_string(),
        };
        self.inputs[self.field - 1] = text.into();
    }
}
