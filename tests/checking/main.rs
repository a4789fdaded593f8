//! `check`, against solvers with planted faults, many styles of printing, and brute force.

#[path = "../common/mod.rs"]
mod common;

mod command;
mod planted;
mod reading;
mod replaying;
mod student;
mod styles;
mod traces;

use maze_tui::check::{self, Error, Expect, Report};
use maze_tui::count::Budget;
use maze_tui::maze::{Coords, Maze};
use maze_tui::progress::Progress;

const EXPECTATIONS: [Expect; 3] = [Expect::Any, Expect::Shortest, Expect::All];

/// The shortest of the textbook maze's 8 solutions.
const BEST: &str = "(0,0) (1,0) (2,0) (3,0) (4,0) (4,1) (4,2) (4,3) (4,4) (4,5) (4,6) (4,7) (4,8) (5,8) (5,9)";

fn textbook() -> Maze {
    include_str!("../../mazes/all-paths.txt").parse().unwrap()
}

/// Native text, with a space between rows.
fn maze(rows: &str) -> Maze {
    rows.replace(' ', "\n").parse().unwrap()
}

fn try_judge(maze: &Maze, answer: &str, expect: Expect) -> Result<Report, Error> {
    check::check(maze, answer, expect, Coords::default(), Budget::default(), &Progress::default())
}

#[track_caller]
fn judge(maze: &Maze, answer: &str, expect: Expect) -> Report {
    try_judge(maze, answer, expect).unwrap_or_else(|error| panic!("{error}:\n{maze}\n{answer}"))
}

/// The first fault as its line, kind and cell: `3 wall (1,1)`.
fn first_fault(report: &Report) -> String {
    let Some(fault) = report.faults.first() else { return "none".into() };
    let at = fault.at.map_or("-".into(), |at| at.show(Coords::default()));
    format!("{} {} {at}", fault.line, fault.flaw.name())
}
