//! The mazes that are built into the program.

use std::sync::Arc;

use super::session::MazeFile;
use crate::format::{Document, Options};
use crate::maze::{Grid, Maze, Pos};
use crate::solver::Method;

pub struct Bundled {
    pub name: &'static str,
    text: &'static str,
    /// The solver that it was made to show, where that is not the default.
    pub method: Option<Method>,
    pub lesson: &'static str,
}

macro_rules! bundled {
    ($name:literal, $method:expr, $lesson:literal) => {
        Bundled { name: $name, text: include_str!(concat!("../../mazes/", $name)), method: $method, lesson: $lesson }
    };
}

pub const MAZES: &[Bundled] = &[
    bundled!(
        "all-paths.txt",
        None,
        "The textbook maze for listing every path. Backtracking finds eight, and the last is the shortest."
    ),
    bundled!(
        "shortest.txt",
        Some(Method::Marks),
        "The textbook maze for depth marks. A smaller depth overwrites a mark, so 17 moves give way to 13."
    ),
    bundled!("tree.txt", None, "With no loops there is one solution, and the search enters each cell just once."),
    bundled!("loops.txt", None, "Each loop doubles the solutions: four in a row make sixteen."),
    bundled!(
        "open-room.txt",
        None,
        "No walls is the hardest case. An 8×8 room has 789,360,053,252 solutions; r picks one at random."
    ),
    bundled!(
        "several-goals.txt",
        None,
        "A solution ends at the first goal that it touches, so one goal can hide another."
    ),
    bundled!(
        "no-solution.txt",
        None,
        "To be sure that there is no way out, backtracking tries every path that there is."
    ),
    bundled!(
        "trap.txt",
        None,
        "The search shuts itself in a room and tries every path in it. n leaps out, and p prunes."
    ),
    bundled!(
        "detour.txt",
        Some(Method::Greedy),
        "Heading for the goal is not always wise: greedy takes the long way, and astar does not."
    ),
    bundled!("large.txt", None, "Larger than the screen. The view follows the head; z and Z zoom, and 0 shows it all."),
];

impl Bundled {
    pub fn maze(&self) -> Maze {
        let reading = Document::from_bytes(self.text.into()).and_then(|document| document.read(&Options::default()));
        reading.expect("the bundled mazes are tested").maze
    }

    pub fn file(&self) -> MazeFile {
        MazeFile::unsaved(self.name, Arc::new(self.maze()))
    }
}

/// A walled room to draw in.
pub fn new_maze() -> Maze {
    let (rows, cols) = (9, 11);
    let on_border = |pos: Pos| pos.row.is_multiple_of(rows - 1) || pos.col.is_multiple_of(cols - 1);
    let grid = Grid::from_fn(rows, cols, on_border).expect("a size within the limits");
    Maze::new(grid, Pos::new(1, 1), [Pos::new(rows - 2, cols - 2)]).expect("ends inside the border")
}
