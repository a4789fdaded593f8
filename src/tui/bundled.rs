//! The mazes that are built into the program.

use crate::format::{Document, Options};
use crate::maze::{Grid, Maze, Pos};
use crate::solver::Method;

pub struct Bundled {
    pub name: &'static str,
    text: &'static str,
    /// The solver that it was made to show.
    pub method: Method,
    /// The ids of its title, and of the sentence that the menu shows for it.
    pub title: &'static str,
    pub lesson: &'static str,
}

macro_rules! bundled {
    ($name:literal, $method:ident, $title:literal, $lesson:literal) => {
        Bundled {
            name: $name,
            text: include_str!(concat!("../../mazes/", $name)),
            method: Method::$method,
            title: $title,
            lesson: $lesson,
        }
    };
}

pub const MAZES: &[Bundled] = &[
    bundled!("all-paths.txt", Backtrack, "title-all-paths", "menu-all-paths"),
    bundled!("shortest.txt", Marks, "title-shortest", "menu-shortest"),
    bundled!("tree.txt", Backtrack, "title-tree", "menu-tree"),
    bundled!("loops.txt", Backtrack, "title-loops", "menu-loops"),
    bundled!("open-room.txt", Backtrack, "title-open-room", "menu-open-room"),
    bundled!("several-goals.txt", Backtrack, "title-several-goals", "menu-several-goals"),
    bundled!("no-solution.txt", Backtrack, "title-no-solution", "menu-no-solution"),
    bundled!("trap.txt", Backtrack, "title-trap", "menu-trap"),
    bundled!("detour.txt", Greedy, "title-detour", "menu-detour"),
    bundled!("swamp.txt", Dijkstra, "title-swamp", "menu-swamp"),
    bundled!("cup.txt", Greedy, "title-cup", "menu-cup"),
    bundled!("island.txt", Wall, "title-island", "menu-island"),
    bundled!("field.txt", Jps, "title-field", "menu-field"),
    bundled!("large.txt", Backtrack, "title-large", "menu-large"),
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
