//! The path in a table of marks, where 1 is a wall, 0 was never reached, and a mark is its depth + 2.

use super::{PrintedPath, cells, lines};
use crate::check::Point;
use crate::maze::{Cell, Maze, Pos};

const WALL: i32 = 1;
const START: i32 = 2;

/// The last table in `text` that has the maze's walls, by [`Cell::index`], and the line of each of its rows.
fn last_table(maze: &Maze, text: &str) -> Option<(Vec<i32>, Vec<u32>)> {
    let rows: Vec<_> = lines::numbered(text).filter(|(_, line)| cells::numbers(line).count() == maze.cols()).collect();
    let rows = &rows[rows.len().checked_sub(maze.rows())?..];
    let mut marks = vec![WALL; maze.slots()];
    for (row, (_, line)) in rows.iter().enumerate() {
        for (col, (mark, _)) in cells::numbers(line).enumerate() {
            marks[maze.cell(Pos::new(row, col)).index()] = mark;
        }
    }
    let fits = maze.cells().all(|cell| (marks[cell.index()] == WALL) != maze.is_open(cell));
    (fits && marks[maze.start().index()] == START).then(|| (marks, rows.iter().map(|&(line, _)| line).collect()))
}

/// The path from the goal with the smallest mark, back through marks that are each one less, as far as that goes.
pub fn path(maze: &Maze, text: &str) -> Option<PrintedPath> {
    let (marks, lines) = last_table(maze, text)?;
    let mark = |cell: Cell| marks[cell.index()];
    let goal = maze.goals().iter().copied().filter(|&goal| mark(goal) >= START).min_by_key(|&goal| mark(goal))?;
    let down = |&cell: &Cell| maze.exits(cell).map(|(_, to)| to).find(|&to| mark(to) == mark(cell) - 1);
    let mut cells: Vec<Cell> = std::iter::successors(Some(goal), down).collect();
    cells.reverse();
    Some(PrintedPath {
        points: cells.iter().map(|&cell| Point::of(maze, cell)).collect(),
        lines: cells.iter().map(|&cell| lines[maze.pos(cell).row]).collect(),
        ..PrintedPath::default()
    })
}
