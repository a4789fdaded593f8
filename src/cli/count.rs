//! `maze-tui count`, and the flag that other commands share with it.

use std::io::Write;

use super::input::MazeArgs;
use super::{Exit, output};
use crate::count::{self, Budget};
use crate::maze::Cost;
use crate::progress::Progress;
use crate::search::shortest;
use crate::text::tr;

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

/// The counts are strings, because they can be too large for a JSON number.
#[derive(serde::Serialize)]
struct JsonCounts {
    solutions: String,
    shortest_moves: Option<usize>,
    /// Only where it can differ from the moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest_cost: Option<Cost>,
    shortest_solutions: String,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let maze = self.maze.load()?;
        let total =
            output::with_progress("progress-counting", |progress| count::count(&maze, self.budget.budget(), progress))?;
        let line = match self.format {
            Format::Text => total.to_string(),
            Format::Json => {
                let shortest = output::with_progress("progress-shortest", |progress| count::shortest(&maze, progress))?;
                let (shortest_moves, ways) = shortest.unzip();
                let shortest_solutions = ways.unwrap_or_default().to_string();
                let cheapest = if maze.is_weighted() { shortest::shortest(&maze, &Progress::default())? } else { None };
                let (solutions, shortest_cost) = (total.to_string(), cheapest.map(|moves| maze.cost(&moves)));
                serde_json::to_string(&JsonCounts { solutions, shortest_moves, shortest_cost, shortest_solutions })?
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
    #[arg(long, value_name = "SIZE", value_parser = parse_size, help = "help-memory")]
    memory: Option<u64>,
}

impl BudgetArgs {
    /// The budget that `--memory` sets, if that flag was given.
    pub fn given(&self) -> Option<Budget> {
        self.memory.map(Budget::with_memory)
    }

    /// The budget that `--memory` sets, or the default.
    pub fn budget(&self) -> Budget {
        self.given().unwrap_or_default()
    }
}

fn parse_size(text: &str) -> Result<u64, String> {
    parse_size::parse_size(text.trim()).map_err(|_| tr!("flag-bad-memory"))
}
