//! `--format table`: a solver's final marks, in the form that textbooks print.

use std::io::Write;
use std::sync::Arc;

use super::{NoSolution, one};
use crate::cli::{Exit, output};
use crate::maze::{Cell, Cost, Maze};
use crate::solver::{Config, shortcuts};
use crate::text::tr;

pub fn print(maze: Maze, config: Config) -> anyhow::Result<Exit> {
    let solvable = one::any_shortest(&maze)?.is_ok();
    let maze = Arc::new(maze);
    let mark = shortcuts::final_marks(&maze, config)?;
    if mark(maze.start()).is_none() {
        output::note(tr!("solve-table-is-empty", solver = config.method.name()));
    }
    write(&maze, mark)?;
    Ok(if solvable { Exit::Done } else { NoSolution::Unsolvable.report() })
}

fn write(maze: &Maze, mark: impl Fn(Cell) -> Option<Cost>) -> std::io::Result<()> {
    let (mut out, mut digits) = (output::stdout(), itoa::Buffer::new());
    for cell in maze.cells() {
        let entry =
            if maze.is_open(cell) { mark(cell).map_or(Cost::ZERO, |mark| mark + Cost::whole(2)) } else { Cost::ONE };
        match entry.as_whole() {
            Some(whole) => out.write_all(digits.format(whole).as_bytes())?,
            None => write!(out, "{entry}")?,
        }
        out.write_all(if maze.pos(cell).col + 1 == maze.cols() { b"\n" } else { b" " })?;
    }
    out.flush()
}
