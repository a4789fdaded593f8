//! `maze-tui solve`.

mod draw;
mod lines;
mod none;
mod one;
mod scenarios;
mod stream;
mod table;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Arc;

use num_bigint::BigUint;

pub use self::lines::LineFormat;
pub use self::none::NoSolution;
use self::stream::Wanted;
use super::count::BudgetArgs;
use super::input::MazeArgs;
use super::solver::{SolverArgs, solution_number};
use super::{Exit, output};
use crate::count::Budget;
use crate::format::Reading;
use crate::maze::Maze;
use crate::solver::{Config, Method, Real, shortcuts};
use crate::text::tr;

#[derive(clap::Args)]
#[command(about = "help-solve", long_about = "help-solve-long", after_help = "help-solve-examples")]
pub struct Args {
    #[arg(long, group = "listing", help = "help-solve-all")]
    all: bool,
    #[arg(long, group = "listing", help = "help-solve-all-shortest")]
    all_shortest: bool,
    #[arg(long, value_name = "N", requires = "listing", help = "help-solve-limit")]
    limit: Option<u64>,
    #[arg(long, value_name = "K", value_parser = solution_number, conflicts_with_all = ["listing", "limit"])]
    #[arg(help = "help-solve-solution")]
    solution: Option<BigUint>,
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = "help-solve-format")]
    format: Format,
    #[arg(long, value_name = "SCEN", help = "help-solve-scenarios")]
    #[arg(conflicts_with_all = ["listing", "solution", "format", "start", "goal", "SolverArgs"])]
    scenarios: Option<PathBuf>,
    #[command(flatten)]
    budget: BudgetArgs,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    #[value(help = "help-solve-format-cells")]
    Cells,
    #[value(help = "help-solve-format-moves")]
    Moves,
    #[value(help = "help-solve-format-json")]
    Json,
    #[value(help = "help-solve-format-table")]
    Table,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        if let Some(scenarios) = &self.scenarios {
            return scenarios::print(&self.maze, scenarios);
        }
        let wanted = if self.all { Some(Wanted::All) } else { self.all_shortest.then_some(Wanted::Shortest) };
        let line_format = match self.format {
            Format::Cells => LineFormat::Cells(self.maze.read.coords()),
            Format::Moves => LineFormat::Moves,
            Format::Json => LineFormat::Json,
            Format::Table => {
                anyhow::ensure!(wanted.is_none() && self.solution.is_none(), tr!("solve-table-has-no-solutions"));
                let maze = self.maze.load()?;
                let config = self.solver.config(Method::Marks, &maze)?;
                return table::print(maze, config);
            }
        };
        let reading = self.maze.reading()?;
        match wanted {
            Some(wanted) => {
                let config = self.solver.config(Method::Backtrack, &reading.maze)?;
                stream::print(reading.maze, config, wanted, self.limit.unwrap_or(u64::MAX), line_format)
            }
            None => print_one(reading, line_format, &self.solver, self.solution.as_ref(), self.budget.budget()),
        }
    }
}

/// Prints solution `number`, or the best solution if there is no number.
pub fn print_one(
    reading: Reading,
    line_format: LineFormat,
    flags: &SolverArgs,
    number: Option<&BigUint>,
    budget: Budget,
) -> anyhow::Result<Exit> {
    let config = flags.config(Method::Backtrack, &reading.maze)?;
    let maze = Arc::new(reading.maze);
    if config.reports_dead_ends() {
        return print_with_dead_ends(&maze, config, line_format, number);
    }
    if shortcuts::overflows(&maze, config) {
        output::note(tr!("mistake-overflow"));
    }
    let found = match number {
        Some(number) => one::numbered(&maze, config, number, budget)?,
        None if flags.solver.is_some() || flags.order.is_some() || flags.mistake.is_some() => one::best(&maze, config),
        None => one::any_shortest(&maze)?,
    };
    let moves = match found {
        Ok(moves) => moves,
        Err(reason) => return Ok(reason.report()),
    };
    if config.can_overestimate(maze.moves())
        && let Ok(least) = one::any_shortest(&maze)?.map(|shortest| maze.cost(&shortest))
        && least < maze.cost(&moves)
    {
        output::note(tr!("solve-misses-by", least = least, excess = Real::excess(maze.cost(&moves), least)));
    }
    let mut out = output::stdout();
    line_format.write_line(&mut out, &maze, &number.map_or("1".into(), BigUint::to_string), &moves)?;
    if matches!(line_format, LineFormat::Cells(_)) && io::stdout().is_terminal() {
        draw::solution(&mut out, &maze, moves, reading.thin_walls, output::columns().unwrap_or(80))?;
    }
    out.flush()?;
    Ok(Exit::Done)
}

/// Each path that such a solver reports begins with the one before, so the first is the shortest.
fn print_with_dead_ends(
    maze: &Arc<Maze>,
    config: Config,
    line_format: LineFormat,
    number: Option<&BigUint>,
) -> anyhow::Result<Exit> {
    let number = number.map_or(1, |number| u64::try_from(number).unwrap_or(u64::MAX));
    let solver = match one::at_solution(maze, config, number) {
        Ok(solver) => solver,
        Err(reason) => return Ok(reason.report()),
    };
    let mut out = output::stdout();
    line_format.write_reported(&mut out, &number.to_string(), &solver)?;
    out.flush()?;
    Ok(Exit::Done)
}
