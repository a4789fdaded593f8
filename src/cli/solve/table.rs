//! `--format table`: a solver's final marks, in the form that textbooks print.

use std::io::Write;

use super::{NoSolution, one, report_no_solution};
use crate::cli::{Exit, output};
use crate::maze::{Cell, Maze};
use crate::progress::Progress;
use crate::search::shortest::distances;
use crate::solver::{Config, Method, Solver};
use crate::text::tr;

pub fn print(maze: Maze, config: Config) -> anyhow::Result<Exit> {
    let solvable = one::any_shortest(&maze)?.is_ok();
    // `backtrack` and `marks` can take exponential time. Their final marks are known, so they are not run.
    match config.method {
        Method::Backtrack => {
            output::note(tr!("solve-table-is-empty"));
            write(&maze, |_| None)?;
        }
        Method::Marks => {
            let distances = distances(&maze, &Progress::default())?;
            write(&maze, |cell| distances.of(cell))?;
        }
        _ => {
            let mut solver = Solver::new(maze, config);
            solver.by_ref().for_each(drop);
            write(solver.maze(), |cell| solver.mark(cell))?;
        }
    }
    Ok(if solvable { Exit::Done } else { report_no_solution(NoSolution::Unsolvable) })
}

fn write(maze: &Maze, mark: impl Fn(Cell) -> Option<u32>) -> std::io::Result<()> {
    let (mut out, mut digits) = (output::stdout(), itoa::Buffer::new());
    for cell in maze.cells() {
        let entry = if maze.is_open(cell) { mark(cell).map_or(0, |depth| depth + 2) } else { 1 };
        out.write_all(digits.format(entry).as_bytes())?;
        out.write_all(if maze.pos(cell).col + 1 == maze.cols() { b"\n" } else { b" " })?;
    }
    out.flush()
}
