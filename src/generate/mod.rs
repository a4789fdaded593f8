//! New mazes.
//!
//! Most algorithms work on a grid of odd size. A cell with two odd coordinates is a *room* (`o`), and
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
//!
//! The algorithms are plain loops, in `carve.rs`, `walls.rs` and `scatter.rs`. Each tells its audience what it does.
//! [`generate`] runs it with no audience, and [`record`] with one that writes every step down.

mod builder;
mod canvas;
mod carve;
mod even;
mod making;
mod random;
mod recipe;
mod recorder;
mod scatter;
mod script;
mod sets;
mod site;
mod walls;

use self::builder::Builder;
use self::canvas::{Canvas, odd};
pub(crate) use self::making::Move;
pub use self::making::{Making, Recording};
pub use self::recipe::{Algorithm, Error, Recipe, Size};
pub(crate) use self::recorder::Deed;
use self::recorder::{Audience, Recorder};
pub(crate) use self::script::{Keeps, Line};
pub(crate) use self::site::Change;
use crate::maze::{Grid, Maze, Moves, Pos};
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
    make(recipe, &mut Audience(None), progress)
}

/// The maze that [`generate`] gives, with these `moves`, and every step of its making.
/// [`Solver::of_recording`](crate::solver::Solver::of_recording) plays it.
pub fn record(recipe: &Recipe, moves: Moves, progress: &Progress) -> Result<Recording, Error> {
    recipe.check_for_recording()?;
    let mut audience = Audience(Some(Recorder::new(recipe)));
    let maze = make(recipe, &mut audience, progress)?.with_moves(moves);
    let mut recorder = audience.0.expect("the audience stays to the end");
    recorder.set_wall(maze.goals()[0], false).set_wall(maze.start(), false).step(Deed::Finish, maze.start());
    let has_loops = recorder.entries.iter().any(|entry| entry.deed == Some(Deed::Loop));
    Ok(Recording { recipe: *recipe, maze: maze.into(), has_loops, entries: recorder.entries })
}

fn make(recipe: &Recipe, audience: &mut Audience, progress: &Progress) -> Result<Maze, Error> {
    let build = match recipe.algorithm {
        Algorithm::Backtracker => carve::backtracker,
        Algorithm::Prim => carve::prim,
        Algorithm::Kruskal => carve::kruskal,
        Algorithm::Wilson => walls::wilson,
        Algorithm::Division => walls::division,
        Algorithm::BinaryTree => carve::binary_tree,
        Algorithm::Rooms => return lattice(recipe),
        Algorithm::Scatter => return Ok(from_corner_to_corner(scatter::scatter(recipe, audience, progress)?, 0)),
        blank => {
            // The ends leave room for a border, unless the maze is too small to have one.
            let margin = usize::from(recipe.rows.min(recipe.cols) > 3);
            return Ok(from_corner_to_corner(Canvas::of(blank).grid(recipe.rows, recipe.cols)?, margin));
        }
    };
    let mut builder = Builder::new(recipe, Audience(audience.0.take()), progress)?;
    build(&mut builder)?;
    builder.open_loops(recipe.loops)?;
    let grid = even::stretch(builder.grid, recipe.rows, recipe.cols, &mut builder.random)?;
    *audience = builder.audience;

    let last_row = grid.rows() - 1;
    let last_room = (1..grid.cols()).rfind(|&col| grid.is_open(grid.cell(Pos::new(last_row - 1, col))));
    let [start, goal] = [Pos::new(0, 1), Pos::new(last_row, last_room.expect("a row of rooms"))];
    if recipe.size().is_even() {
        audience.show(|recorder| recorder.widen(&grid).step(Deed::Widen, grid.cell(start)));
    }
    Ok(with_ends(grid, start, goal))
}

/// Rooms in straight lines. At an even size, the last wall is two cells thick.
fn lattice(&Recipe { rows, cols, .. }: &Recipe) -> Result<Maze, Error> {
    let (mut grid, last_room) = (Canvas::Rooms.grid(rows, cols)?, odd(cols) - 2);
    grid.set_wall(grid.cell(Pos::new(odd(rows) - 1, last_room)), false);
    Ok(with_ends(grid, Pos::new(0, 1), Pos::new(rows - 1, last_room)))
}

fn from_corner_to_corner(grid: Grid, margin: usize) -> Maze {
    let goal = Pos::new(grid.rows() - 1 - margin, grid.cols() - 1 - margin);
    with_ends(grid, Pos::new(margin, margin), goal)
}

fn with_ends(mut grid: Grid, start: Pos, goal: Pos) -> Maze {
    for end in [start, goal] {
        grid.set_wall(grid.cell(end), false);
    }
    Maze::new(grid, start, [goal]).expect("both ends were just opened")
}
