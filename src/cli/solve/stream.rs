//! `--all` and `--all-shortest`.

use std::io::{self, Write};
use std::sync::Arc;

use super::lines::{LineFormat, LineWriter};
use super::{NoSolution, one};
use crate::cli::{Exit, output};
use crate::maze::{Cost, Dir, Maze};
use crate::search::list::Solutions;
use crate::solver::{Config, EventKind, Solver, shortcuts};
use crate::text::tr;

/// Output is flushed after this many events, or this much [effort](Solutions::effort). That is a few milliseconds, so
/// the solutions of a slow search appear at once.
const FLUSH_EVERY: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    All,
    Shortest,
}

pub fn print(maze: Maze, config: Config, wanted: Wanted, limit: u64, line_format: LineFormat) -> anyhow::Result<Exit> {
    let maze = Arc::new(maze);
    let mut stream = Stream { out: output::stdout(), lines: LineWriter::new(line_format, &maze), limit };
    let mut reason = NoSolution::of(&maze, config);
    let found = match wanted {
        Wanted::All if config.finds_every_solution() => stream.list(Solutions::new(&maze, config.order))?,
        Wanted::All => stream.reported(&maze, config, None)?,
        Wanted::Shortest if shortcuts::finds_every_shortest(config) => {
            stream.list(Solutions::shortest(&maze, config.order))?
        }
        Wanted::Shortest => match one::any_shortest(&maze)? {
            Ok(shortest) => {
                reason = match maze.is_weighted() {
                    true => NoSolution::NoneCheapest(config.method, maze.cost(&shortest)),
                    false => NoSolution::NoneShortest(config.method, shortest.len()),
                };
                stream.reported(&maze, config, Some(maze.cost(&shortest)))?
            }
            Err(_) => false,
        },
    };
    stream.out.flush()?;
    if shortcuts::overflows(&maze, config) {
        output::note(tr!("mistake-overflow"));
    }
    Ok(if found { Exit::Done } else { reason.report() })
}

/// Writes solutions, up to a limit. `list` and `reported` return whether a solution exists, even if the limit is 0.
struct Stream<'a, W> {
    out: W,
    lines: LineWriter<'a>,
    limit: u64,
}

impl<W: Write> Stream<'_, W> {
    fn list(&mut self, mut solutions: Solutions) -> io::Result<bool> {
        let mut flushed = 0;
        while let Some((moves, shared)) = solutions.next_change() {
            if self.write_solution(moves, shared)? {
                return Ok(true);
            }
            if solutions.effort() - flushed > FLUSH_EVERY {
                flushed = solutions.effort();
                self.out.flush()?;
            }
        }
        Ok(self.lines.written() > 0)
    }

    /// Writes the solutions that the solver reports, or only those of this `cost`.
    fn reported(&mut self, maze: &Arc<Maze>, config: Config, cost: Option<Cost>) -> io::Result<bool> {
        if shortcuts::stops_at_first(config) {
            let only = shortcuts::best(maze, config).filter(|moves| cost.is_none_or(|cost| cost == maze.cost(moves)));
            return only.map_or(Ok(false), |moves| self.write_solution(&moves, 0).map(|_| true));
        }
        let mut solver = Solver::new(maze.clone(), config);
        for step in 1u64.. {
            let Some(event) = solver.next() else { break };
            if event.kind == EventKind::Solution && cost.is_none_or(|cost| cost == solver.reported_cost()) {
                if self.limit > 0 {
                    self.lines.write_reported(&mut self.out, &solver)?;
                }
                if self.lines.written() == self.limit {
                    return Ok(true);
                }
            }
            if step.is_multiple_of(FLUSH_EVERY) {
                self.out.flush()?;
                output::check_reader()?;
            }
        }
        Ok(self.lines.written() > 0)
    }

    /// Writes a solution if the limit allows, and says whether the limit is reached.
    #[inline]
    fn write_solution(&mut self, moves: &[Dir], shared: usize) -> io::Result<bool> {
        if self.limit > 0 {
            self.lines.write(&mut self.out, moves, shared)?;
        }
        Ok(self.lines.written() == self.limit)
    }
}
