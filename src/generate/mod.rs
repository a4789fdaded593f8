//! New mazes.
//!
//! Every algorithm except `scatter` works on a grid of odd size. A cell with two odd coordinates is a *room* (`o`), and
//! a cell with two even coordinates is a *post* (`+`). Every other cell lies between two rooms, and is a wall or a
//! *door* (`.`):
//!
//! ```text
//! + S + - +      The doors of a perfect maze are a spanning tree of its rooms, and its
//! | o . o |      inner walls are a spanning tree of its posts, with the border as one
//! + - + . +      post. The start and the goal are gaps in the border, so a file with no
//! | o . o |      markers still shows where they are.
//! + - + E +
//! ```

mod builder;
mod carve;
mod even;
mod random;
mod recipe;
mod scatter;
mod walls;

pub use recipe::{Algorithm, Error, Recipe, Size};

use self::builder::Builder;
use crate::maze::{Maze, Pos};
use crate::progress::Progress;

/// The maze that `recipe` describes: the same on every system and in every version.
///
/// ```
/// use maze_tui::generate::{Algorithm, Recipe, generate};
/// use maze_tui::progress::Progress;
///
/// let recipe = Recipe { algorithm: Algorithm::Wilson, rows: 10, cols: 21, loops: 0.0, seed: 7 };
/// let maze = generate(&recipe, &Progress::default())?;
/// assert_eq!((maze.rows(), maze.cols()), (10, 21));
/// # anyhow::Ok(())
/// ```
pub fn generate(recipe: &Recipe, progress: &Progress) -> Result<Maze, Error> {
    recipe.check()?;
    let build = match recipe.algorithm {
        Algorithm::Backtracker => carve::backtracker,
        Algorithm::Prim => carve::prim,
        Algorithm::Kruskal => carve::kruskal,
        Algorithm::Wilson => walls::wilson,
        Algorithm::Division => walls::division,
        Algorithm::BinaryTree => carve::binary_tree,
        Algorithm::Scatter => return scatter::scatter(recipe, progress),
    };
    let mut builder = Builder::new(recipe, progress)?;
    build(&mut builder)?;
    builder.open_loops(recipe.loops)?;
    let mut grid = even::stretch(builder.grid, recipe.rows, recipe.cols, &mut builder.random)?;

    let last_row = grid.rows() - 1;
    let last_room = (1..grid.cols()).rfind(|&col| grid.is_open(grid.cell(Pos::new(last_row - 1, col))));
    let [start, goal] = [Pos::new(0, 1), Pos::new(last_row, last_room.expect("a row of rooms"))];
    for end in [start, goal] {
        grid.set_wall(grid.cell(end), false);
    }
    Ok(Maze::new(grid, start, [goal]).expect("both ends were just opened"))
}
