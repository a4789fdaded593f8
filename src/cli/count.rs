//! `maze-tui count`, and the flag that other commands share with it.

use std::io::Write;

use super::input::MazeArgs;
use super::{Exit, output};
use crate::count::{self, Budget};

#[derive(clap::Args)]
#[command(about = "help-count", long_about = "help-count-long", after_help = "help-count-examples")]
pub struct Args {
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = "help-count-format")]
    format: Format,
    #[command(flatten)]
    budget: BudgetArgs,
    #[command(flatten)]
    maze: MazeArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    #[value(help = "help-count-format-text")]
    Text,
    #[value(help = "help-count-format-json")]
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
    #[arg(long, value_name = "SIZE", value_parser = size, help = "help-memory")]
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
