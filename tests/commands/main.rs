//! `solve`, `trace` and `stats`, run as a person runs them.

#[path = "../common/mod.rs"]
mod common;

mod help;
mod languages;
mod moves;
mod solve;
mod stats;
mod streams;
#[cfg(unix)]
mod terminal;
mod trace;

use maze_tui::maze::Maze;

const ALL_PATHS: &str = include_str!("../../mazes/all-paths.txt");
const SHORTEST: &str = include_str!("../../mazes/shortest.txt");
const UNSOLVABLE: &str = "S.#.\n..#E\n";

/// What a command did.
#[derive(Debug)]
struct Ran {
    code: i32,
    out: String,
    notes: String,
}

impl Ran {
    #[track_caller]
    fn lines(&self) -> Vec<&str> {
        assert_eq!(self.code, 0, "{}", self.notes);
        self.out.lines().collect()
    }

    #[track_caller]
    fn failed(&self, code: i32, cause: &str) {
        assert!(self.code == code && self.out.is_empty() && self.notes.contains(cause), "{self:?}");
    }
}

/// Runs the words of `command` with `maze` on standard input.
fn run(command: &str, maze: impl ToString) -> Ran {
    let words: Vec<&str> = command.split_whitespace().chain(["-"]).collect();
    let (code, out, notes) = common::outcome(&words, maze.to_string());
    Ran { code, out, notes }
}

fn room(rows: usize, cols: usize) -> Maze {
    Maze::room(rows, cols).unwrap()
}
