//! `maze-tui count`, and the flag that other commands share with it.

use std::io::Write;

use super::input::MazeArgs;
use super::{Exit, output};
use crate::count::{self, Budget};

/// Print the exact number of solutions
///
/// The solutions are not walked, so there may be any number of them. What counts is how wide the maze's web of loops
/// is: where that puts the answer out of reach, the command says why and exits with 3.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  maze-tui count mazes/all-paths.txt
  maze-tui count mazes/all-paths.txt --format json
  maze-tui count mazes/shortest.txt --memory 8GB")]
pub struct Args {
    /// How to print the number
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    budget: BudgetArgs,
    #[command(flatten)]
    maze: MazeArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// Bare digits
    #[default]
    Text,
    /// With the shortest length, and how many solutions have it
    Json,
}

/// Numbers that can outgrow a JSON reader's integers are strings.
#[derive(serde::Serialize)]
struct Report {
    solutions: String,
    shortest_moves: Option<usize>,
    shortest_solutions: String,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let maze = self.maze.load()?;
        let total = output::with_progress("counting", |progress| count::count(&maze, self.budget.budget(), progress))?;
        let line = match self.format {
            Format::Text => total.to_string(),
            Format::Json => {
                let shortest = output::with_progress("shortest", |progress| count::shortest(&maze, progress))?;
                let (shortest_moves, ways) = shortest.unzip();
                let shortest_solutions = ways.unwrap_or_default().to_string();
                serde_json::to_string(&Report { solutions: total.to_string(), shortest_moves, shortest_solutions })?
            }
        };
        let mut out = output::stdout();
        writeln!(out, "{line}")?;
        out.flush()?;
        Ok(Exit::Done)
    }
}

/// The flag that limits counting.
#[derive(clap::Args)]
pub struct BudgetArgs {
    /// The cap on memory for counting, such as 500MB or 8GB; a higher one also allows more time [default: 2GB]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    memory: Option<u64>,
}

impl BudgetArgs {
    /// The budget asked for, if one was.
    pub fn given(&self) -> Option<Budget> {
        self.memory.map(Budget::with_memory)
    }

    /// The budget asked for, or else the default.
    pub fn budget(&self) -> Budget {
        self.given().unwrap_or_default()
    }
}

fn size(text: &str) -> Result<u64, &'static str> {
    parse_size::parse_size(text.trim()).map_err(|_| "a size is a number and a unit, such as 500MB or 8GB")
}
