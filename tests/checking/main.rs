//! `check`, against solvers with planted faults, many styles of printing, and brute force.

#[path = "../common/mod.rs"]
mod common;

mod class;
mod command;
mod drawings;
mod logs;
mod planted;
mod prose;
mod reading;
mod replaying;
mod statements;
mod student;
mod styles;
mod traces;
mod trials;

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

/// `right`, the kind of the first fault, `missing`, or `cannot tell`.
fn verdict(maze: &Maze, answer: &str, expect: Expect) -> &'static str {
    let Ok(report) = try_judge(maze, answer, expect) else { return "cannot tell" };
    let lacks = report.missing.map(|_| "missing");
    report.faults.first().map(|fault| fault.flaw.name()).or(lacks).unwrap_or("right")
}

/// Asserts the verdict on each answer, and shows all that differ.
#[track_caller]
fn assert_verdicts(maze: &Maze, expect: Expect, cases: &[(&str, &str)]) {
    let judged = cases.iter().map(|&(answer, wanted)| (answer, wanted, verdict(maze, answer, expect)));
    let differing: Vec<_> = judged.filter(|(_, wanted, given)| wanted != given).collect();
    assert!(differing.is_empty(), "{differing:?}");
}

/// The first fault as its line, kind and cell: `3 wall (1,1)`.
fn first_fault(report: &Report) -> String {
    let Some(fault) = report.faults.first() else { return "none".into() };
    let at = fault.at.map_or("-".into(), |at| at.show(Coords::default()));
    format!("{} {} {at}", fault.line, fault.flaw.name())
}
