//! `maze-tui trace`.

use std::io::Write;
use std::sync::Arc;

use super::input::MazeArgs;
use super::solver::SolverArgs;
use super::{Exit, output};
use crate::export::{TraceRow, trace_rows};
use crate::maze::{Coords, Pos};
use crate::solver::{EventKind, Method, Solver};
use crate::text::tr;

#[derive(clap::Args)]
#[command(about = "help-trace", long_about = "help-trace-long", after_help = "help-trace-examples")]
pub struct Args {
    #[arg(long, value_name = "N", help = "help-trace-limit")]
    limit: Option<u64>,
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = "help-trace-format")]
    format: Format,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    #[value(help = "help-trace-format-json")]
    Json,
    #[value(help = "help-trace-format-table")]
    Table,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let maze = Arc::new(self.maze.load()?);
        let mut solver = Solver::new(maze.clone(), self.solver.config(Method::Backtrack, &maze)?);
        let limit = self.limit.unwrap_or(u64::MAX);
        match self.format {
            Format::Json => print_json(&mut solver, limit)?,
            Format::Table => print_table(&mut solver, limit, self.maze.read.coords())?,
        }
        if solver.has_overflowed() {
            output::note(tr!("mistake-overflow"));
        }
        Ok(Exit::Done)
    }
}

fn print_json(solver: &mut Solver, limit: u64) -> anyhow::Result<()> {
    let maze = solver.maze().clone();
    // The JSON is written by hand, because a trace can have billions of lines.
    let (mut out, mut digits) = (output::stdout(), itoa::Buffer::new());
    for step in 1..=limit {
        let Some(event) = solver.next() else { break };
        out.write_all(br#"{"step":"#)?;
        out.write_all(digits.format(step).as_bytes())?;
        out.write_all(br#","event":""#)?;
        out.write_all(event.kind.name().as_bytes())?;
        if event.kind == EventKind::Done {
            out.write_all(b"\"}\n")?;
            continue;
        }
        let pos = maze.pos(event.cell);
        for (label, number) in [(r#"","cell":["#, pos.row), (",", pos.col), (r#"],"depth":"#, event.depth as usize)] {
            out.write_all(label.as_bytes())?;
            out.write_all(digits.format(number).as_bytes())?;
        }
        if event.kind == EventKind::Solution && maze.is_weighted() {
            write!(out, r#","cost":{}"#, serde_json::to_string(&solver.cost())?)?;
        }
        out.write_all(b"}\n")?;
    }
    Ok(out.flush()?)
}

/// Programs read this too, so its words are the same in every language.
fn print_table(solver: &mut Solver, limit: u64, coords: Coords) -> anyhow::Result<()> {
    let (mut out, maze) = (output::stdout(), solver.maze());
    let width = coords.show(Pos::new(maze.rows() - 1, maze.cols() - 1)).len();
    let kept = if solver.walk().is_some() { "stack" } else { "queue" };
    writeln!(out, "{:5} {:10} {:width$}  {kept}", "step", "action", "cell")?;
    for TraceRow { step, action, cell, cells } in
        trace_rows(solver, 0, coords).take(limit.try_into().unwrap_or(usize::MAX))
    {
        writeln!(out, "{step:<5} {:10} {cell:width$}  {cells}", action.name())?;
    }
    Ok(out.flush()?)
}
