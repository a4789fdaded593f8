//! `maze-tui check`, and the flags that `test` shares with it.

mod class;
mod pipe;

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;

use self::pipe::Pipe;
use super::count::BudgetArgs;
use super::input::{MazeArgs, ReadArgs};
use super::{Exit, output};
use crate::check::{self, Error, Expect, Report, Terms, Unit};
use crate::format::{self, Options, Reading, Scope};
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

/// The flags that say what a right answer is.
#[derive(clap::Args)]
#[command(next_help_heading = None::<&str>)]
pub struct TermsArgs {
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = "help-check-expect")]
    pub expect: Expect,
    #[arg(long, value_enum, value_name = "UNIT", ignore_case = true, help = "help-check-length")]
    pub length: Option<Unit>,
    #[command(flatten)]
    budget: BudgetArgs,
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

impl TermsArgs {
    pub fn terms(&self, read: &ReadArgs, reading: &Reading) -> Terms {
        Terms { expect: self.expect, unit: self.length, budget: self.budget.budget(), ..terms(read, reading) }
    }
}

/// What the maze's file and its flags say about how an answer is written.
pub fn terms(read: &ReadArgs, reading: &Reading) -> Terms {
    let (coords, encoding) = (read.coords(), read.scope().encoding);
    Terms { coords, encoding, file_coords: reading.notation, floor: reading.floor.clone(), ..Terms::default() }
}

/// The bytes of an answer, from standard input for `-`.
pub fn open(answer: &Path) -> io::Result<Box<dyn Read>> {
    if format::is_stdio(answer) {
        // A person who types an answer may pause for as long as they like.
        let input = io::stdin();
        return Ok(if input.is_terminal() { Box::new(input) } else { Box::new(Pipe::new(input)) });
    }
    let file = File::open(answer)?;
    Ok(if file.metadata()?.is_file() { Box::new(file) } else { Box::new(Pipe::new(file)) })
}

/// `file` and the flags that read it, as a shell takes them.
pub fn file_and_flags(file: &Path, options: &Options, scope: Scope) -> String {
    let name = file.to_string_lossy();
    let name = if name.starts_with('-') && name != "-" { format!("./{name}") } else { name.into() };
    let switches = [("--xy", options.coords.xy), ("--one-based", options.coords.one_based)];
    let switches = switches.into_iter().filter(|&(_, is_on)| is_on).map(|(flag, _)| flag.to_owned());
    let words = [quoted(&name), options.to_string(), scope.to_string()].into_iter().chain(switches);
    printable(&words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
}

/// One word of a command, as a shell takes it.
pub fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./,:+".contains(c) || cfg!(windows) && c == '\\';
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else if cfg!(windows) {
        // Both shells of Windows take these quotation marks, and no file's name there has one.
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// Prints `text`. If the pipe closes early, as after `| head`, the exit code must still be the verdict.
pub fn print(text: &str, exit: Exit) -> anyhow::Result<Exit> {
    let mut out = output::stdout();
    match writeln!(out, "{text}").and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(exit),
    }
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let piped = self.answers.iter().chain([&self.maze.file]).filter(|path| format::is_stdio(path)).count();
        anyhow::ensure!(piped < 2, tr!("check-both-piped"));
        let (reading, read) = (self.maze.reading()?, &self.maze.read);
        let (maze, terms) = (&reading.maze, self.terms.terms(read, &reading));
        let file = file_and_flags(&self.maze.file, &read.options()?, read.scope());
        let judge = |answer: &Path, progress: &Progress| -> Result<Report, Error> {
            check::check_stream(maze, open(answer)?, &terms, progress)
        };
        let is_class = self.answers.len() > 1 || self.answers[0].is_dir() || self.format == Format::Csv;
        if is_class {
            let answers = class::files(&self.answers)?;
            // Programs read CSV, so it is the same in every language.
            let locale = if matches!(self.format, Format::Csv) { Locale::ENGLISH } else { Locale::current() };
            let class = output::with_progress("progress-checking", |progress| {
                class::Class::judge(&answers, |answer, progress| locale.during(|| judge(answer, progress)), progress)
            });
            let text = match self.format {
                Format::Text => class.text(),
                Format::Json => class.json(maze, &file)?,
                Format::Csv => locale.during(|| class.csv()),
            };
            return print(&text, class.exit());
        }
        let answer = &self.answers[0];
        let name = || {
            if format::is_stdio(answer) { tr!("command-standard-input") } else { printable(&answer.to_string_lossy()) }
        };
        let report =
            output::with_progress("progress-checking", |progress| judge(answer, progress)).with_context(name)?;
        let text = match self.format {
            Format::Json => serde_json::to_string(&report.json(maze, &file))?,
            _ => report.lines(maze, &file).join("\n"),
        };
        print(&text, if report.is_right() { Exit::Done } else { Exit::No })
    }
}
