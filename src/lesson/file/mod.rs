//! From the text of a lesson file to a [`Lesson`], or to the line that is wrong.

mod solvers;
mod tables;
mod target;

use std::fmt::Display;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use clap::ValueEnum;
use toml::Spanned;

use self::tables::{ChoiceTable, Key, LessonTable, PageTable};
use super::{Choice, Lesson, Page, Question};
use crate::format::{Document, Error, Options, Place, Scope};
use crate::maze::{Maze, Moves, Pos};
use crate::quiz::Quiz;
use crate::solver::Solver;
use crate::text::{foreign, is_wide, list, printable, tr};

/// A lesson file, and the folder in which its maze files are.
struct Reader<'a> {
    text: &'a str,
    folder: &'a Path,
}

pub fn read(name: &str, text: &str, folder: &Path) -> Result<Lesson, Error> {
    let reader = Reader { text, folder };
    let table: LessonTable = toml::from_str(text).map_err(|error| {
        let cause = foreign::translated(error.message(), foreign::TOML);
        reader.error(error.span().unwrap_or_default(), cause, tr!("lesson-hint-form"))
    })?;
    let mut pages: Vec<Page> = Vec::new();
    for page in &table.page {
        let page = reader.page(page, pages.last())?;
        if let Some(before) = pages.last_mut() {
            before.leads_to_question = before.shows_call_asked_about(&page);
        }
        pages.push(page);
    }
    if pages.is_empty() {
        return Err(reader.error(0..0, tr!("lesson-no-pages"), tr!("lesson-hint-form")));
    }
    Ok(Lesson { name: name.into(), title: paragraph(&table.title), about: paragraph(&table.about), pages })
}

/// `text` on one line, and safe to print. A line that ends in Chinese joins the next with no space.
pub fn paragraph(text: &str) -> String {
    let mut joined = String::new();
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        if joined.ends_with(|last| !is_wide(last)) {
            joined.push(' ');
        }
        joined += &line.split_whitespace().collect::<Vec<_>>().join(" ");
    }
    printable(&joined)
}

impl Reader<'_> {
    fn error(&self, span: Range<usize>, cause: impl Display, hint: String) -> Error {
        Error::bad(cause).with_hint(hint).at(Place::of(self.text, span.start))
    }

    /// The error for a key that cannot be on one page with the `other`.
    fn clash<T>(&self, key: &Spanned<T>, name: &str, other: &str) -> Error {
        self.error(key.span(), tr!("lesson-clash", key = name, other = other), tr!("lesson-hint-clash"))
    }

    fn page(&self, page: &Spanned<PageTable>, before: Option<&Page>) -> Result<Page, Error> {
        let span = page.span();
        let no_maze = || self.error(span.clone(), tr!("lesson-no-maze"), tr!("lesson-hint-maze"));
        let page = page.get_ref();
        let mut maze = self.maze(page)?.or(before.map(|before| before.maze.clone())).ok_or_else(no_maze)?;
        if let Some(moves) = self.named::<Moves>(&page.moves)? {
            maze = Arc::new(Maze::clone(&maze).with_moves(moves));
        }
        let solvers = self.solvers(page, before, &maze)?;
        for config in &solvers {
            config.method.check(&maze).map_err(|why| self.error(span.clone(), why, tr!("lesson-hint-other-solver")))?;
        }
        let (question, is_quiz) = (self.question(page)?, page.quiz.as_ref().is_some_and(|key| *key.get_ref()));
        match page.quiz.as_ref().filter(|_| is_quiz) {
            Some(quiz) if question.is_some() => return Err(self.clash(quiz, "quiz", "question")),
            Some(quiz) if solvers.len() > 1 => {
                return Err(self.error(quiz.span(), tr!("lesson-quiz-of-two"), tr!("lesson-hint-one-solver")));
            }
            Some(quiz) if !Quiz::suits(&Solver::new(maze.clone(), solvers[0])) => {
                let cause = tr!("lesson-no-quiz", solver = solvers[0].title());
                return Err(self.error(quiz.span(), cause, tr!("lesson-hint-leave-out")));
            }
            _ => {}
        }
        let (target, point) = (self.target(page, &maze, &solvers)?, self.point(page, &maze)?);
        Ok(Page {
            maze,
            solvers,
            target,
            text: paragraph(&page.text),
            point,
            question,
            leads_to_question: false,
            is_quiz,
        })
    }

    fn maze(&self, page: &PageTable) -> Result<Option<Arc<Maze>>, Error> {
        let (document, span) = match (&page.maze, &page.file) {
            (None, None) => return Ok(None),
            (Some(_), Some(file)) => return Err(self.clash(file, "file", "maze")),
            (Some(maze), None) => (Document::parse(maze.get_ref().clone().into_bytes(), Scope::default()), maze.span()),
            (None, Some(file)) => (Document::open(&self.folder.join(file.get_ref())), file.span()),
        };
        match document.and_then(|document| document.read(&Options::default())) {
            Ok(reading) => Ok(Some(Arc::new(reading.maze))),
            Err(error) => {
                let cause = match error.place() {
                    Some(place) => tr!("lesson-bad-maze-line", line = place.line, cause = error.cause()),
                    None => tr!("lesson-bad-maze", cause = error.cause()),
                };
                Err(self.error(span, cause, tr!("lesson-hint-maze")))
            }
        }
    }

    /// The value that has this name on the command line.
    fn named<T: ValueEnum>(&self, key: &Key<String>) -> Result<Option<T>, Error> {
        let Some(key) = key else { return Ok(None) };
        T::from_str(key.get_ref(), true).map(Some).map_err(|_| {
            let values = T::value_variants().iter().filter_map(T::to_possible_value);
            let names: Vec<String> = values.map(|value| value.get_name().into()).collect();
            let hint = tr!("lesson-hint-values", names = list(&names));
            self.error(key.span(), tr!("lesson-unknown-name", name = key.get_ref()), hint)
        })
    }

    fn point(&self, page: &PageTable, maze: &Maze) -> Result<Option<Pos>, Error> {
        let Some(key) = &page.point else { return Ok(None) };
        let &[row, col] = key.get_ref();
        if row >= maze.rows() || col >= maze.cols() {
            let hint = tr!("lesson-hint-point", row = maze.rows() - 1, col = maze.cols() - 1);
            return Err(self.error(key.span(), tr!("lesson-point-outside"), hint));
        }
        Ok(Some(Pos::new(row, col)))
    }

    fn question(&self, page: &PageTable) -> Result<Option<Question>, Error> {
        let error = |span, cause| self.error(span, cause, tr!("lesson-hint-choices"));
        let (text, key) = match (&page.question, &page.choices) {
            (None, None) => return Ok(None),
            (Some(text), None) => return Err(error(text.span(), tr!("lesson-no-choices"))),
            (None, Some(key)) => return Err(error(key.span(), tr!("lesson-no-question"))),
            (Some(text), Some(key)) => (paragraph(text.get_ref()), key),
        };
        let choice = |ChoiceTable { text, why, right }: &ChoiceTable| Choice {
            text: paragraph(text),
            why: paragraph(why),
            is_right: *right,
        };
        let choices: Vec<Choice> = key.get_ref().iter().map(choice).collect();
        if !(2..=Question::MOST_CHOICES).contains(&choices.len()) {
            return Err(error(key.span(), tr!("lesson-number-of-choices", most = Question::MOST_CHOICES)));
        }
        if !choices.iter().any(|choice| choice.is_right) {
            return Err(error(key.span(), tr!("lesson-no-right-choice")));
        }
        Ok(Some(Question { text, choices }))
    }
}
