//! `maze-tui check`.

mod class;
mod folders;

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::answer::{self, TermsArgs};
use super::input::{self, MazeArgs};
use super::{Exit, output};
use crate::check::{Error, Report, Totals, check_stream, check_with};
use crate::format::{is_stdio, shell};
use crate::progress::Progress;
use crate::text::{Locale, printable, tr};

#[derive(clap::Args)]
#[command(about = "help-check", long_about = "help-check-long", after_help = "help-check-examples")]
pub struct Args {
    #[command(flatten)]
    maze: MazeArgs,
    #[arg(value_name = "ANSWER", required = true, help = "help-check-answer")]
    answers: Vec<PathBuf>,
    #[command(flatten)]
    terms: TermsArgs,
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = "help-check-format")]
    format: Format,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    #[default]
    #[value(help = "help-check-format-text")]
    Text,
    #[value(help = "help-check-format-json")]
    Json,
    #[value(help = "help-check-format-csv")]
    Csv,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let piped = self.answers.iter().chain([&self.maze.file]).filter(|path| is_stdio(path)).count();
        anyhow::ensure!(piped < 2, tr!("check-both-piped"));
        let (reading, read) = (self.maze.reading()?, &self.maze.read);
        let (maze, terms) = (&reading.maze, self.terms.terms(read, &reading));
        let file = read.command_words(&self.maze.file, &read.options()?);
        let is_class = self.answers.len() > 1 || self.answers[0].is_dir() || self.format == Format::Csv;
        if is_class {
            let (answers, totals) = (folders::answers(&self.answers, &self.maze.file)?, Totals::default());
            // Programs read CSV, so it is the same in every language.
            let locale = if matches!(self.format, Format::Csv) { Locale::ENGLISH } else { Locale::current() };
            let judge = |answer: &Path| -> Result<Report, Error> {
                if answer.is_dir() {
                    return Err(answer.read_dir().map_or_else(Error::from, |_| Error::Empty));
                }
                locale.during(|| check_with(maze, answer::open(answer)?, &terms, &totals, &Progress::default()))
            };
            let class =
                output::with_progress("progress-checking", |progress| class::Class::judge(&answers, judge, progress));
            let text = match self.format {
                Format::Text => class.text(),
                Format::Json => class.json(maze, &file)?,
                Format::Csv => locale.during(|| class.csv()),
            };
            return output::verdict(&text, class.exit());
        }
        let name = || input::name(&self.answers[0]);
        let answer = answer::open(&self.answers[0]).with_context(name)?;
        let judge = |progress: &Progress| check_stream(maze, answer, &terms, progress);
        let report = output::with_progress("progress-checking", judge).with_context(name)?;
        let text = match self.format {
            Format::Json => serde_json::to_string(&report.json(maze, &file))?,
            _ => [report.lines(maze, &file), Vec::from_iter(self.offer_replay(&report, &file))].concat().join("\n"),
        };
        output::verdict(&text, if report.is_right() { Exit::Done } else { Exit::No })
    }

    /// The command that plays an answer up to the move that breaks a rule, where no known mistake can be watched.
    fn offer_replay(&self, report: &Report, file: &str) -> Option<String> {
        report.faults.first().filter(|fault| fault.flaw.is_illegal() && report.mistakes.is_empty())?;
        let command = format!("maze-tui {file} --replay {}", printable(&shell::file(&self.answers[0])));
        Some(tr!(if is_stdio(&self.answers[0]) { "check-replay-piped" } else { "test-replay" }, command = command))
    }
}
