//! `maze-tui check`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;

use super::count::BudgetArgs;
use super::input::MazeArgs;
use super::{Exit, output};
use crate::check::{self, Expect};
use crate::format;

/// Judge the paths or the trace that another program printed
///
/// A path is a line of cells, (0,0) (1,0) (1,1), or of moves, DR or SE; or it has one cell on each line. A trace is
/// the lines "push ROW COL" and "pop". Labels and other lines are skipped. Exits with 0 where the answer is right,
/// with 1 where it is not, and with 2 where nothing in it can be read.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo DDDDRRRRRRRRDR | maze-tui check mazes/all-paths.txt - --expect shortest
  maze-tui solve mazes/all-paths.txt --all --limit 6 | maze-tui check mazes/all-paths.txt - --expect all
  maze-tui trace mazes/shortest.txt --solver dfs | maze-tui check mazes/shortest.txt - --format json")]
pub struct Args {
    #[command(flatten)]
    maze: MazeArgs,
    /// What the program printed; - is standard input
    answer: PathBuf,
    /// What the answer should hold
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    expect: Expect,
    /// How to print the verdict
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    budget: BudgetArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// Sentences
    #[default]
    Text,
    /// One object, for a grader
    Json,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let is_piped = format::is_stdio(&self.answer);
        anyhow::ensure!(
            !is_piped || !format::is_stdio(&self.maze.file),
            "the maze and the answer cannot both be standard input"
        );
        let (maze, coords) = (self.maze.load()?, self.maze.read.coords());
        let name = || if is_piped { "standard input".into() } else { self.answer.display().to_string() };
        let bytes = format::read_bytes(&self.answer).with_context(name)?;
        let judge = |progress: &_| {
            check::check(&maze, &format::decode(&bytes), self.expect, coords, self.budget.budget(), progress)
        };
        let report = output::with_progress("checking", judge).with_context(name)?;
        let mut out = output::stdout();
        let written = match self.format {
            Format::Text => report.write_text(&maze, coords, &mut out),
            Format::Json => report.write_json(&maze, &mut out),
        };
        // A reader that leaves early, as `head` does, must not turn a wrong answer into a pass.
        match written.and_then(|()| out.flush()) {
            Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(if report.is_right() { Exit::Done } else { Exit::No }),
        }
    }
}
