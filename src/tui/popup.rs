//! The small windows that take the keys for a moment.

use std::path::PathBuf;

use tui_input::Input;

use super::job::Job;
use super::keys::Mode;
use crate::generate::{self, Algorithm, Recipe, Size};
use crate::maze::Maze;
use crate::progress::Progress;

pub enum Popup {
    /// Something to read, scrolled down by so many lines.
    Page(Page, usize),
    Question(Question),
    Prompt(Prompt),
    Generator(Box<Generator>),
}

impl Popup {
    pub fn mode(&self) -> Mode {
        match self {
            Popup::Page(..) => Mode::Page,
            Popup::Question(_) => Mode::Question,
            Popup::Prompt(_) => Mode::Prompt,
            Popup::Generator(_) => Mode::Generator,
        }
    }

    pub fn is_working(&self) -> bool {
        matches!(self, Popup::Generator(generator) if generator.job.is_working())
    }

    /// The text that is being typed.
    pub fn input(&mut self) -> Option<&mut Input> {
        match self {
            Popup::Prompt(prompt) => Some(&mut prompt.input),
            Popup::Generator(generator) => generator.field.checked_sub(1).map(|at| &mut generator.inputs[at]),
            _ => None,
        }
    }

    /// Whether it stands between the person and quitting.
    pub fn holds_up_quitting(&self) -> bool {
        match self {
            Popup::Question(Question::Unsaved(then) | Question::ChangedOnDisk(then) | Question::Replace(_, then))
            | Popup::Prompt(Prompt { purpose: Purpose::SaveAs(then), .. }) => *then == Then::Quit,
            _ => false,
        }
    }
}

pub enum Page {
    /// The keys, beginning with those of this mode.
    Help(Mode),
    /// A title and paragraphs.
    Text(String, String),
}

/// What was waiting for the edits to be saved or given up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Then {
    Stay,
    Quit,
    Menu,
    Roles,
    Generate,
}

pub enum Question {
    Unsaved(Then),
    ChangedOnDisk(Then),
    /// The new name is taken.
    Replace(PathBuf, Then),
    ReplacePicture(PathBuf),
    /// Unsaved edits from an earlier run lie in this file.
    Recover(PathBuf, Box<Maze>),
    /// The file does not exist.
    Create,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    GoTo,
    GoToCell,
    SaveAs(Then),
    Picture,
}

pub struct Prompt {
    pub purpose: Purpose,
    /// What to type, or why a new name is needed.
    pub hint: String,
    pub input: Input,
    /// The input is a suggestion, which typing replaces.
    pub is_suggested: bool,
    pub error: Option<String>,
}

impl Prompt {
    pub fn new(purpose: Purpose, hint: impl Into<String>, suggestion: String) -> Prompt {
        Prompt {
            purpose,
            hint: hint.into(),
            is_suggested: !suggestion.is_empty(),
            input: suggestion.into(),
            error: None,
        }
    }
}

/// The settings for a generated maze.
pub struct Generator {
    pub algorithm: Algorithm,
    /// Size, loops and seed.
    pub inputs: [Input; 3],
    /// 0 is the algorithm; the inputs follow.
    pub field: usize,
    pub error: Option<String>,
    pub job: Job<(Recipe, Result<Maze, generate::Error>)>,
}

impl Generator {
    pub const FIELDS: [&str; 4] = ["algorithm", "size", "loops", "seed"];

    pub fn new(rows: usize, cols: usize, seed: u64) -> Generator {
        let inputs = [format!("{rows}x{cols}"), "0".into(), seed.to_string()].map(Input::new);
        Generator { algorithm: Algorithm::ALL[0], inputs, field: 0, error: None, job: Job::Idle }
    }

    /// A maze for the menu to show.
    pub fn sample() -> Maze {
        let recipe = Recipe { algorithm: Algorithm::ALL[0], rows: 15, cols: 21, loops: 0.0, seed: 1 };
        generate::generate(&recipe, &Progress::default()).expect("a sound recipe")
    }

    pub fn recipe(&self) -> Result<Recipe, String> {
        let [size, loops, seed] = self.inputs.each_ref().map(|input| input.value().trim());
        let Size { rows, cols } = size.parse::<Size>().map_err(|error| error.to_string())?;
        let loops = loops.parse().map_err(|_| "loops is a share from 0 to 1, such as 0.1")?;
        let seed = seed.parse().map_err(|_| "the seed is a whole number")?;
        Ok(Recipe { algorithm: self.algorithm, rows, cols, loops, seed })
    }
}
