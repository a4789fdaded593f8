//! A small piece of a large maze, by which a maze that is far too wide is refused before its whole graph is built.

use crate::maze::{Dir, Grid, Maze, Pos, Tile};

/// The side of the piece. Even near the most random walls that leave a way through, it is too wide to sweep.
const SIDE: usize = 400;
/// A maze with fewer loops than this is quick enough to plan as a whole.
const MANY_LOOPS: usize = SIDE * SIDE;

/// The square around the middle of the solution with these `moves`. Its ends are where that solution enters and leaves it.
///
/// Every solution of the piece is part of a solution of the maze, so the maze is at least as wide as the piece.
pub fn sample(maze: &Maze, moves: &[Dir]) -> Maze {
    let path: Vec<Pos> = maze.walk(moves).map(|cell| maze.pos(cell)).collect();
    let middle = path.len() / 2;
    let (rows, cols) = (SIDE.min(maze.rows()), SIDE.min(maze.cols()));
    let top = path[middle].row.saturating_sub(rows / 2).min(maze.rows() - rows);
    let left = path[middle].col.saturating_sub(cols / 2).min(maze.cols() - cols);
    let is_floor = |pos: Pos| maze.tile(maze.cell(Pos::new(top + pos.row, left + pos.col))) == Tile::Floor;
    let mut grid = Grid::from_fn(rows, cols, |pos| !is_floor(pos)).expect("no larger than the maze");

    let inside = |pos: &Pos| {
        let pos = Pos::new(pos.row.checked_sub(top)?, pos.col.checked_sub(left)?);
        (pos.row < rows && pos.col < cols).then_some(pos)
    };
    let first = middle + 1 - path[..=middle].iter().rev().map_while(inside).count();
    let last = middle + path[middle..].iter().map_while(inside).count() - 1;
    // The solution needs its other cells to reach the piece and to go on from it.
    for (at, pos) in path.iter().enumerate().filter_map(|(at, pos)| Some((at, inside(pos)?))) {
        grid.set_wall(grid.cell(pos), !(first..=last).contains(&at));
    }
    let [start, goal] = [first, last].map(|at| inside(&path[at]).expect("a cell of the piece"));
    Maze::new(grid, start, [goal]).expect("ends on floor")
}

/// Whether a sample is worth taking. A graph has a loop for each edge that it has more than cells.
pub fn has_many_loops(grid: &Grid) -> bool {
    let pairs = |a: &[Tile], b: &[Tile]| a.iter().zip(b).filter(|(a, b)| a.is_open() & b.is_open()).count();
    let rows = || (0..grid.rows()).map(|row| grid.row(row));
    let across: usize = rows().map(|row| pairs(row, &row[1..])).sum();
    let down: usize = rows().zip(rows().skip(1)).map(|(above, below)| pairs(above, below)).sum();
    across + down >= rows().map(|row| pairs(row, row)).sum::<usize>() + MANY_LOOPS
}
