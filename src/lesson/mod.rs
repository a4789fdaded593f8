//! Lessons. Each page shows one step of a search, says a few sentences, and may ask a question.
//!
//! A lesson is a TOML file, which docs/teaching.md describes.

mod file;
mod translation;

use std::path::Path;
use std::sync::Arc;

use crate::format::{self, Encoding, Error};
use crate::maze::{Maze, Pos};
use crate::solver::{Config, Solver};
use crate::text::{Locale, list, printable, tr};
use crate::timeline::{Step, Target};

macro_rules! built_in {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../lessons/", $name, ".toml")))),*]
    };
}

/// The name and the text of each lesson in the program, in the order in which to take them.
const BUILT_IN: [(&str, &str); 5] = built_in!("backtracking", "unmark", "depth-marks", "stack-and-queue", "costs");

/// A lesson. All its text is safe to print.
#[derive(Debug, Clone)]
pub struct Lesson {
    /// Its built-in name, or the name of its file with no extension.
    pub name: String,
    /// Its name for people.
    pub title: String,
    /// What it teaches. It may be empty.
    pub about: String,
    /// One or more.
    pub pages: Vec<Page>,
}

/// One moment of a search, and what is said about it.
#[derive(Debug, Clone)]
pub struct Page {
    /// The maze.
    pub maze: Arc<Maze>,
    /// One solver, or two side by side.
    pub solvers: Vec<Config>,
    /// Where the search is.
    pub target: Target,
    /// A few sentences, in one paragraph.
    pub text: String,
    /// A cell to point at.
    pub point: Option<Pos>,
    /// What the learner is asked.
    pub question: Option<Question>,
    /// Whether the next page asks about a call that this one shows. What that call will do must then be hidden.
    pub leads_to_question: bool,
    /// Whether the learner predicts the search from here.
    pub is_quiz: bool,
}

impl Page {
    fn shows_call_asked_about(&self, next: &Page) -> bool {
        let is_asked = next.question.is_some() && Arc::ptr_eq(&self.maze, &next.maze) && self.solvers == next.solvers;
        let shows_head = || {
            let (shown, head) = (self.solver_at_step()?, next.solver_at_step()?.head()?);
            Some(shown.walk().is_some() && shown.in_frontier(head))
        };
        is_asked && shows_head() == Some(true)
    }

    /// Its first solver, if the page names a step. An end or a solution may be too far to run to.
    fn solver_at_step(&self) -> Option<Solver> {
        let Target::Step(Step::Absolute(step)) = self.target else { return None };
        let mut solver = Solver::new(self.maze.clone(), self.solvers[0]);
        solver.by_ref().take(step as usize).for_each(drop);
        Some(solver)
    }
}

/// A question with a few answers to choose from.
#[derive(Debug, Clone)]
pub struct Question {
    /// The question itself.
    pub text: String,
    /// From two to four. At least one is right.
    pub choices: Vec<Choice>,
}

impl Question {
    /// How many choices a question may have.
    const MOST_CHOICES: usize = 4;
}

/// One answer to a [`Question`].
#[derive(Debug, Clone)]
pub struct Choice {
    /// The answer.
    pub text: String,
    /// Why it is right or wrong. It may be empty.
    pub why: String,
    /// Whether it is right.
    pub is_right: bool,
}

impl Lesson {
    /// The lessons in the program, in the order in which to take them.
    pub fn built_in() -> impl Iterator<Item = Lesson> {
        BUILT_IN.into_iter().map(Lesson::of_built_in)
    }

    /// The built-in lesson that has this name, or else the lesson in this file.
    pub fn find(name: &Path) -> Result<Lesson, Error> {
        if let Some(found) = BUILT_IN.into_iter().find(|&(known, _)| name == Path::new(known)) {
            return Ok(Lesson::of_built_in(found));
        }
        let bytes = format::read_bytes(name).map_err(Error::from).map_err(|error| {
            let names = list(&BUILT_IN.map(|(name, _)| name.to_owned()));
            if error.is_not_found() { error.with_hint(tr!("lesson-hint-names", names = names)) } else { error }
        })?;
        let stem = printable(&name.file_stem().unwrap_or_default().to_string_lossy());
        // With no folder before it, a maze file named `-` would be standard input.
        let folder = Path::new(".").join(name.parent().unwrap_or(name));
        file::read(&stem, &Encoding::default().decode(&bytes), &folder)
    }

    fn of_built_in((name, text): (&str, &str)) -> Lesson {
        let mut lesson = file::read(name, text, Path::new("")).expect("the built-in lessons are tested");
        if let Some(translations) = Locale::current().lessons() {
            translation::apply(translations, &mut lesson);
        }
        lesson
    }
}
