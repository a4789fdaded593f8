//! `maze-tui check`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;

use super::count::BudgetArgs;
use super::input::MazeArgs;
use super::{Exit, output};
use crate::check::{self, Expect};
use crate::format;
use crate::text::tr;

#[derive(clap::Args)]
#[command(about = "help-check", long_about = "help-check-long", after_help = "help-check-examples")]
pub struct Args {
    #[command(flatten)]
    maze: MazeArgs,
    #[arg(help = "help-check-answer")]
    answer: PathBuf,
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = "help-check-expect")]
    expect: Expect,
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = "help-check-format")]
    format: Format,
    #[command(flatten)]
    budget: BudgetArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    #[value(help = "help-check-format-text")]
    Text,
    #[value(help = "help-check-format-json")]
    Json,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let is_piped = format::is_stdio(&self.answer);
        anyhow::ensure!(!is_piped || !format::is_stdio(&self.maze.file), tr!("check-both-piped"));
        let (maze, coords) = (self.maze.load()?, self.maze.read.coords());
        let name = || if is_piped { tr!("command-standard-input") } else { self.answer.display().to_string() };
        let bytes = format::read_bytes(&self.answer).with_context(name)?;
        let judge = |progress: &_| {
            check::check(
                &maze,
                &self.maze.read.scope().encoding.decode(&bytes),
                self.expect,
                coords,
                self.budget.budget(),
                progress,
            )
        };
        let report = output::with_progress("progress-checking", judge).with_context(name)?;
        let mut out = output::stdout();
        let written = match self.format {
            Format::Text => report.write_text(&maze, coords, &mut out),
            Format::Json => report.write_json(&maze, &mut out),
        };
        // If the pipe closes early, as after `| head`, a wrong answer must still exit with 1.
        match written.and_then(|()| out.flush()) {
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(if report.is_right() { Exit::Done } else { Exit::No }),
        }
    }
}
