//! `maze-tui trace`.

use std::io::Write;
use std::sync::Arc;

use super::input::MazeArgs;
use super::solver::SolverArgs;
use super::{Exit, output};
use crate::solver::{EventKind, Method, Solver};
use crate::text::tr;

#[derive(clap::Args)]
#[command(about = "help-trace", long_about = "help-trace-long", after_help = "help-trace-examples")]
pub struct Args {
    #[arg(long, value_name = "N", help = "help-trace-limit")]
    limit: Option<u64>,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    solver: SolverArgs,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let maze = Arc::new(self.maze.load()?);
        let mut solver = Solver::new(maze.clone(), self.solver.config(Method::Backtrack, &maze)?);
        // The JSON is written by hand, because a trace can have billions of lines.
        let (mut out, mut digits) = (output::stdout(), itoa::Buffer::new());
        for step in 1..=self.limit.unwrap_or(u64::MAX) {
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
            for (label, number) in [(r#"","cell":["#, pos.row), (",", pos.col), (r#"],"depth":"#, event.depth as usize)]
            {
                out.write_all(label.as_bytes())?;
                out.write_all(digits.format(number).as_bytes())?;
            }
            if event.kind == EventKind::Solution && maze.is_weighted() {
                write!(out, r#","cost":{}"#, serde_json::to_string(&solver.cost())?)?;
            }
            out.write_all(b"}\n")?;
        }
        out.flush()?;
        if solver.has_overflowed() {
            output::note(tr!("mistake-overflow"));
        }
        Ok(Exit::Done)
    }
}
