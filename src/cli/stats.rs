//! `maze-tui stats`.

use std::io::Write;
use std::sync::Arc;

use super::input::MazeArgs;
use super::{Exit, output};
use crate::maze::{Cost, Maze};
use crate::pane::stats::{Heads, summary};
use crate::progress::Cancelled;
use crate::stats::{SolverStats, Stats};

#[derive(clap::Args)]
#[command(about = "help-stats", long_about = "help-stats-long", after_help = "help-stats-examples")]
pub struct Args {
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = "help-stats-format")]
    format: Format,
    #[command(flatten)]
    maze: MazeArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    #[value(help = "help-stats-format-text")]
    Text,
    #[value(help = "help-stats-format-json")]
    Json,
}

#[derive(serde::Serialize)]
struct JsonStats {
    open: usize,
    unreachable: usize,
    dead_ends: usize,
    forks: usize,
    loops: usize,
    shortest_moves: Option<usize>,
    /// Only where it can differ from the moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    shortest_cost: Option<Cost>,
    decisions: Option<usize>,
    longest_false_branch: Option<usize>,
    step_budget: u64,
    solvers: Vec<JsonSolver>,
}

#[derive(serde::Serialize)]
struct JsonSolver {
    name: &'static str,
    too_long: bool,
    steps: Option<u64>,
    entered: Option<u64>,
    most_held: Option<usize>,
    moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<Cost>,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let maze = Arc::new(self.maze.load()?);
        let (stats, solvers) = measure(&maze)?;
        let mut out = output::stdout();
        match self.format {
            Format::Json => writeln!(out, "{}", serde_json::to_string(&json(&maze, &stats, &solvers))?)?,
            Format::Text => {
                for row in summary(&maze, &stats, &solvers, Heads::OneRow) {
                    writeln!(out, "{}", String::from_iter(row.into_iter().map(|phrase| phrase.text)).trim_end())?;
                }
            }
        }
        out.flush()?;
        Ok(Exit::Done)
    }
}

/// Measures `maze` and runs each solver on it, with a bar of progress.
pub fn measure(maze: &Arc<Maze>) -> Result<(Stats, Vec<SolverStats>), Cancelled> {
    output::with_progress("progress-measuring", |progress| {
        let stats = Stats::of(maze, progress)?;
        stats.solvers(maze, progress).map(|solvers| (stats, solvers))
    })
}

fn json(maze: &Maze, stats: &Stats, solvers: &[SolverStats]) -> JsonStats {
    let solver = |&SolverStats { method, outcome }: &SolverStats| {
        let (moves, cost) = outcome.and_then(|outcome| outcome.best).unzip();
        JsonSolver {
            name: method.name(),
            too_long: outcome.is_none(),
            steps: outcome.map(|outcome| outcome.steps),
            entered: outcome.map(|outcome| outcome.entered),
            most_held: outcome.map(|outcome| outcome.most_held),
            moves,
            cost: cost.filter(|_| maze.is_weighted()),
        }
    };
    let Stats { open, unreachable, dead_ends, forks, loops, solution, .. } = *stats;
    JsonStats {
        open,
        unreachable,
        dead_ends,
        forks,
        loops,
        shortest_moves: solution.map(|solution| solution.moves),
        shortest_cost: solution.map(|solution| solution.cost).filter(|_| maze.is_weighted()),
        decisions: solution.map(|solution| solution.decisions),
        longest_false_branch: solution.map(|solution| solution.longest_false_branch),
        step_budget: stats.step_budget(),
        solvers: solvers.iter().map(solver).collect(),
    }
}
