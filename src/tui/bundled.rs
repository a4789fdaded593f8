//! The mazes that are built into the program.

use crate::format::{Document, Options};
use crate::maze::{Grid, Maze, Pos};
use crate::solver::Method;

pub struct Bundled {
    pub name: &'static str,
    text: &'static str,
    /// The solver that it was made to show, where that is not the default.
    pub method: Option<Method>,
    /// The id of the sentence that the menu shows for it.
    pub lesson: &'static str,
}

macro_rules! bundled {
    ($name:literal, $method:expr, $lesson:literal) => {
        Bundled { name: $name, text: include_str!(concat!("../../mazes/", $name)), method: $method, lesson: $lesson }
    };
}

pub const MAZES: &[Bundled] = &[
    bundled!("all-paths.txt", None, "menu-all-paths"),
    bundled!("shortest.txt", Some(Method::Marks), "menu-shortest"),
    bundled!("tree.txt", None, "menu-tree"),
    bundled!("loops.txt", None, "menu-loops"),
    bundled!("open-room.txt", None, "menu-open-room"),
    bundled!("several-goals.txt", None, "menu-several-goals"),
    bundled!("no-solution.txt", None, "menu-no-solution"),
    bundled!("trap.txt", None, "menu-trap"),
    bundled!("detour.txt", Some(Method::Greedy), "menu-detour"),
    bundled!("large.txt", None, "menu-large"),
];

impl Bundled {
    pub fn maze(&self) -> Maze {
        let reading = Document::from_bytes(self.text.into()).and_then(|document| document.read(&Options::default()));
        reading.expect("the bundled mazes are tested").maze
    }
}

/// A walled room to draw in.
pub fn new_maze() -> Maze {
    let (rows, cols) = (9, 11);
    let on_border = |pos: Pos| pos.row.is_multiple_of(rows - 1) || pos.col.is_multiple_of(cols - 1);
    let grid = Grid::from_fn(rows, cols, on_border).expect("a size within the limits");
    Maze::new(grid, Pos::new(1, 1), [Pos::new(rows - 2, cols - 2)]).expect("ends inside the border")
}
