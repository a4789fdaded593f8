//! The edits that the editor's tools make.

use crate::maze::{Axis, Edit, Maze, Pos, Tile};

/// Lays `tile`, a wall or floor, along a line. It leaves the start and the goals alone.
pub fn paint(maze: &Maze, from: Pos, to: Pos, tile: Tile) -> Vec<Edit> {
    let changes = |&pos: &Pos| {
        let cell = maze.cell(pos);
        maze.tile(cell) != tile && !maze.is_goal(cell) && cell != maze.start()
    };
    line(from, to).filter(changes).map(|pos| Edit::Tile(pos, tile)).collect()
}

/// `wanted`, or floor if the cell at `pos` is that already.
pub fn toggled(maze: &Maze, pos: Pos, wanted: Tile) -> Tile {
    if maze.tile(maze.cell(pos)) == wanted { Tile::Floor } else { wanted }
}

/// Adds a row or a column of floor. A wall that runs across that place continues through it.
pub fn insert(maze: &Maze, axis: Axis, at: usize) -> Edit {
    let last = axis.of(Pos::new(maze.rows() - 1, maze.cols() - 1));
    let sides = axis.line(maze, at.saturating_sub(1)).zip(axis.line(maze, at.min(last)));
    let is_wall = |pos| !maze.is_open(maze.cell(pos));
    let tiles = sides.map(|(before, after)| if is_wall(before) && is_wall(after) { Tile::Wall } else { Tile::Floor });
    Edit::Insert(axis, at, tiles.collect())
}

/// The cells from one place to another, with no diagonal step. So a wall along them has no gap, and floor along
/// them can be walked.
fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let toward = |from: usize, to: usize, by: usize| if from < to { from + by } else { from - by };
    (0..=rows + cols).map(move |moves| {
        let down = (2 * moves * rows + rows + cols) / (2 * (rows + cols)).max(1);
        Pos::new(toward(from.row, to.row, down), toward(from.col, to.col, moves - down))
    })
}
