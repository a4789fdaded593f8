//! `maze-tui solve`.

mod draw;
mod lines;
mod one;
mod stream;
mod table;

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;

use num_bigint::BigUint;

use self::lines::Style;
use self::stream::Wanted;
use super::count::BudgetArgs;
use super::input::MazeArgs;
use super::solver::{SolverArgs, solution_number};
use super::{Exit, output};
use crate::count::Budget;
use crate::format::Reading;
use crate::maze::Coords;
use crate::solver::Method;
use crate::text::counted;

#[derive(clap::Args)]
#[command(about = "help-solve", long_about = "help-solve-long", after_help = "help-solve-examples")]
pub struct Args {
    #[arg(long, group = "listing", help = "help-solve-all")]
    all: bool,
    #[arg(long, group = "listing", help = "help-solve-all-shortest")]
    all_shortest: bool,
    #[arg(long, value_name = "N", requires = "listing", help = "help-solve-limit")]
    limit: Option<u64>,
    #[arg(long, value_name = "K", value_parser = solution_number, conflicts_with_all = ["listing", "limit"], help = "help-solve-solution")]
    solution: Option<BigUint>,
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = "help-solve-format")]
    format: Format,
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
        let wanted = if self.all { Some(Wanted::All) } else { self.all_shortest.then_some(Wanted::Shortest) };
        let style = match self.format {
            Format::Cells => Style::Cells(self.maze.read.coords()),
            Format::Moves => Style::Moves,
            Format::Json => Style::Json,
            Format::Table => {
                anyhow::ensure!(
                    wanted.is_none() && self.solution.is_none(),
                    "--format table prints marks, not solutions: leave out --all, --all-shortest and --solution"
                );
                return table::print(self.maze.load()?, self.solver.config(Method::Marks));
            }
        };
        let reading = self.maze.reading()?;
        match wanted {
            Some(wanted) => {
                let config = self.solver.config(Method::Backtrack);
                stream::print(reading.maze, config, wanted, self.limit.unwrap_or(u64::MAX), style)
            }
            None => print_one(reading, style, &self.solver, self.solution.as_ref(), self.budget.budget()),
        }
    }
}

/// Prints solution `number`, or else the best, as `solve` does. [`Coords`] serve as a `style`.
pub fn print_one(
    reading: Reading,
    style: impl Into<Style>,
    flags: &SolverArgs,
    number: Option<&BigUint>,
    budget: Budget,
) -> anyhow::Result<Exit> {
    let (maze, style, config) = (Arc::new(reading.maze), style.into(), flags.config(Method::Backtrack));
    let found = match number {
        Some(number) => one::numbered(&maze, config, number, budget)?,
        None if flags.solver.is_some() || flags.order.is_some() => one::best(&maze, config),
        None => one::any_shortest(&maze)?,
    };
    let moves = match found {
        Ok(moves) => moves,
        Err(missing) => return Ok(nothing(missing)),
    };
    let mut out = output::stdout();
    style.write_line(&mut out, &maze, &number.map_or("1".into(), BigUint::to_string), &moves)?;
    if matches!(style, Style::Cells(_)) && io::stdout().is_terminal() {
        let width = crossterm::terminal::size().ok().map(|(width, _)| width).filter(|&width| width > 0);
        draw::solution(&mut out, &maze, &moves, reading.thin_walls, width.unwrap_or(80).into())?;
    }
    out.flush()?;
    Ok(Exit::Done)
}

impl From<Coords> for Style {
    fn from(coords: Coords) -> Style {
        Style::Cells(coords)
    }
}

/// Why there is nothing to print.
#[derive(Debug, thiserror::Error)]
pub enum Missing {
    #[error("no solution: no goal can be reached from the start")]
    Unsolvable,
    #[error("no such solution: the maze has {}", counted(.0, "solution"))]
    PastTheCount(BigUint),
    #[error("no such solution: {} reports {}", .0.name(), counted(.1, "solution"))]
    PastTheReports(Method, BigUint),
    #[error("{} reports no shortest solution: the shortest has {}", .0.name(), counted(.1, "move"))]
    NoneShortest(Method, usize),
}

fn nothing(missing: Missing) -> Exit {
    output::note(missing);
    Exit::No
}
