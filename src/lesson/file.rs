//! From the text of a lesson file to a [`Lesson`], or to the line that is wrong.

use std::fmt::Display;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use clap::ValueEnum;
use serde::Deserialize;
use toml::{Spanned, Value};

use super::{Choice, Lesson, Page, Question};
use crate::format::{Document, Error, Options, Place, Scope};
use crate::maze::{Maze, Moves, Order, Pos};
use crate::quiz::Quiz;
use crate::solver::{Config, EventKind, Heuristic, Method, Mistake, Solver, Variant, parting};
use crate::text::{count, foreign, is_wide, list, printable, tr};
use crate::timeline::{Step, Target};

/// A step is checked by running to it, so it must be near.
const MOST_STEPS: u64 = 1_000_000;

/// A key that may be left out, with its place in the file.
type Key<T> = Option<Spanned<T>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonTable {
    title: String,
    #[serde(default)]
    about: String,
    #[serde(default)]
    page: Vec<Spanned<PageTable>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PageTable {
    text: String,
    maze: Key<String>,
    file: Key<String>,
    moves: Key<String>,
    solver: Key<String>,
    mistake: Key<String>,
    order: Key<String>,
    prune: Key<bool>,
    ties: Key<bool>,
    heuristic: Key<String>,
    weight: Key<f64>,
    marks_from: Option<u8>,
    versus: Key<String>,
    step: Key<Value>,
    solution: Key<u64>,
    point: Key<[usize; 2]>,
    question: Key<String>,
    choices: Key<Vec<ChoiceTable>>,
    quiz: Key<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChoiceTable {
    text: String,
    #[serde(default)]
    why: String,
    #[serde(default)]
    right: bool,
}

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

fn is_set(key: &Key<bool>) -> bool {
    key.as_ref().is_some_and(|key| *key.get_ref())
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
        let (question, is_quiz) = (self.question(page)?, is_set(&page.quiz));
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

    /// A page that names no solver and no mistake goes on with those of the page `before`.
    fn solvers(&self, page: &PageTable, before: Option<&Page>, maze: &Maze) -> Result<Vec<Config>, Error> {
        let mut solvers = match (self.named::<Method>(&page.solver)?, self.named::<Mistake>(&page.mistake)?) {
            (None, None) => before.map_or(vec![Config::default()], |before| before.solvers.clone()),
            (Some(method), None) => vec![Config::new(method)],
            (Some(method), Some(mistake)) if method != mistake.method() => {
                return Err(self.clash(page.solver.as_ref().expect("it has a name"), "solver", "mistake"));
            }
            (_, Some(mistake)) => vec![Config::mistaken(mistake), Config::new(mistake.method())],
        };
        if let Some(key) = &page.order {
            let order = key.get_ref().parse::<Order>().ok().filter(|&order| order.fitted(maze.moves()) == order);
            let hint = || tr!("lesson-hint-order", usual = Order::UDLR.fitted(maze.moves()));
            let order = order.ok_or_else(|| self.error(key.span(), tr!("lesson-bad-order"), hint()))?;
            solvers.iter_mut().for_each(|config| config.order = order);
        }
        let marks_from = page.marks_from.or(before.map(|before| before.solvers[0].marks_from)).unwrap_or(0);
        solvers.iter_mut().for_each(|config| config.marks_from = marks_from);
        let first = &mut solvers[0];
        for (key, variant) in [(&page.prune, Variant::Prune), (&page.ties, Variant::Ties)] {
            match key {
                Some(key) if !first.method.has_variant(variant) || first.mistake().is_some() => {
                    let cause = tr!("lesson-no-variant", solver = first.title(), key = variant.name());
                    return Err(self.error(key.span(), cause, tr!("lesson-hint-leave-out")));
                }
                Some(key) if *key.get_ref() != (first.variant() == Some(variant)) => *first = first.toggled(variant),
                _ => {}
            }
        }
        self.set_estimate(page, first)?;
        if let Some(method) = self.named::<Method>(&page.versus)? {
            solvers = vec![solvers[0], solvers[0].plain(method)];
        }
        Ok(solvers)
    }

    fn set_estimate(&self, page: &PageTable, config: &mut Config) -> Result<(), Error> {
        let solver = config.method.name();
        let unused = |span, key| {
            self.error(span, tr!("lesson-no-variant", solver = solver, key = key), tr!("lesson-hint-leave-out"))
        };
        match &page.heuristic {
            Some(key) if !config.method.takes_heuristic() => return Err(unused(key.span(), "heuristic")),
            key => config.heuristic = self.named::<Heuristic>(key)?.or(config.heuristic),
        }
        match &page.weight {
            Some(key) if !config.method.takes_weight() => return Err(unused(key.span(), "weight")),
            Some(key) => {
                let error = |_| self.error(key.span(), tr!("lesson-bad-weight"), tr!("lesson-hint-weight"));
                config.weight = key.get_ref().to_string().parse().map_err(error)?;
            }
            None => {}
        }
        Ok(())
    }

    fn target(&self, page: &PageTable, maze: &Arc<Maze>, solvers: &[Config]) -> Result<Target, Error> {
        let key = match (&page.step, &page.solution) {
            (None, None) => return Ok(Target::Step(Step::Absolute(0))),
            (Some(_), Some(key)) => return Err(self.clash(key, "solution", "step")),
            (None, Some(key)) => return self.solution(key, maze, solvers),
            (Some(key), None) => key,
        };
        let last_step = |limit: u64| {
            let steps_of = |&config: &Config| Solver::new(maze.clone(), config).take(limit as usize).count() as u64;
            solvers.iter().map(steps_of).max().unwrap_or(0)
        };
        let error = |cause| self.error(key.span(), cause, tr!("lesson-hint-step", most = count(last_step(MOST_STEPS))));
        let step = match key.get_ref() {
            Value::String(word) if word == "end" => return Ok(Target::End),
            Value::String(word) if word == "parting" => {
                parting(maze, solvers[0], MOST_STEPS).ok_or_else(|| error(tr!("lesson-no-parting")))?.step
            }
            &Value::Integer(step) if (0..=MOST_STEPS as i64).contains(&step) => step as u64,
            _ => return Err(error(tr!("lesson-bad-step"))),
        };
        match last_step(step) {
            last if last < step => Err(error(tr!("lesson-step-past-end", last = count(last)))),
            _ => Ok(Target::Step(Step::Absolute(step))),
        }
    }

    /// A search that is still running after [`MOST_STEPS`] may yet find the solution, so its number is accepted.
    fn solution(&self, key: &Spanned<u64>, maze: &Arc<Maze>, solvers: &[Config]) -> Result<Target, Error> {
        let number = *key.get_ref();
        if number == 0 {
            return Err(self.error(key.span(), tr!("lesson-solution-zero"), tr!("lesson-hint-solution")));
        }
        let mut most = 0;
        for &config in solvers {
            let mut found = 0;
            for (event, step) in Solver::new(maze.clone(), config).zip(1..) {
                found += u64::from(event.kind == EventKind::Solution);
                if found == number || step > MOST_STEPS {
                    return Ok(Target::Solution(number.into()));
                }
            }
            most = most.max(found);
        }
        let hint = match most {
            0 => tr!("lesson-hint-leave-out"),
            _ => tr!("lesson-hint-last-solution", last = most),
        };
        Err(self.error(key.span(), tr!("lesson-solution-past-end", found = count(most)), hint))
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
