//! The edits that the editor's tools make.

use crate::maze::{Axis, Edit, Maze, Pos, Terrain, Tile};

/// What the pen or the mouse lays.
#[derive(Clone, Copy)]
pub enum Paint {
    /// A wall or floor.
    Tile(Tile),
    Terrain(Terrain),
}

impl Paint {
    /// For a stroke that begins at `pos`: this `terrain`, or with none a wall. On a cell that has it already, the stroke
    /// takes it away.
    pub fn starting_at(maze: &Maze, pos: Pos, terrain: Option<Terrain>) -> Paint {
        match terrain {
            None => Paint::Tile(toggled(maze, pos, Tile::Wall)),
            Some(terrain) if maze.terrain(maze.cell(pos)) == terrain => Paint::Terrain(Terrain::PLAIN),
            Some(terrain) => Paint::Terrain(terrain),
        }
    }
}

/// Lays `paint` along a line. It leaves the start and the goals alone, and a cost leaves the walls alone too.
pub fn paint(maze: &Maze, from: Pos, to: Pos, paint: Paint) -> Vec<Edit> {
    let edit = |pos: Pos| match (maze.cell(pos), paint) {
        (cell, _) if maze.is_goal(cell) || cell == maze.start() => None,
        (cell, Paint::Tile(tile)) => (maze.tile(cell) != tile).then_some(Edit::Tile(pos, tile)),
        (cell, Paint::Terrain(terrain)) => {
            (maze.is_open(cell) && maze.terrain(cell) != terrain).then_some(Edit::Terrain(pos, terrain))
        }
    };
    line(from, to).filter_map(edit).collect()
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
