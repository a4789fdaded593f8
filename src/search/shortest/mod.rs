//! One shortest solution, by the fastest means, and the distance to every cell.
//!
//! The search is A* with no heap. On a grid a move changes depth + Manhattan distance by 0 or by 2,
//! so two piles of cells suffice: those at the present sum, and those at the next. Where there are
//! several goals no move counts as free, and the same loop is a breadth-first search.

mod distances;
mod pile;

use std::hint::select_unpredictable;

pub use distances::{Distances, distances};

use self::pile::{BATCH, Pile, Top};
use crate::maze::{Cell, Dir, Maze, Tile};
use crate::progress::{Cancelled, Progress};

// A cell's byte is 0 until it is reached. Then it is one of these two, above the move that reached it.
/// On the later pile. A free move may yet reach it sooner.
const WAITING: u8 = 4;
/// Reached by a shortest path.
const SETTLED: u8 = 8;

/// The moves of a shortest solution, if there is one. It takes linear time, and a byte for each cell
/// that it reaches beside the cells that wait their turn.
///
/// ```
/// use maze_tui::{maze::Maze, progress::Progress, search::shortest::shortest};
///
/// let moves = shortest(&Maze::room(3, 5)?, &Progress::default())?;
/// assert_eq!(moves.map(|moves| moves.len()), Some(6));
/// # anyhow::Ok(())
/// ```
pub fn shortest(maze: &Maze, progress: &Progress) -> Result<Option<Vec<Dir>>, Cancelled> {
    let mut marks = vec![0; maze.slots()];
    let goal = match *maze.goals() {
        [goal] => {
            let goal = maze.pos(goal);
            let nearer = |cell| {
                let pos = maze.pos(cell);
                [pos.row > goal.row, pos.row < goal.row, pos.col > goal.col, pos.col < goal.col]
            };
            search(maze, &mut marks, nearer, progress)?
        }
        _ => search(maze, &mut marks, |_| [false; 4], progress)?,
    };
    Ok(goal.map(|goal| retrace(maze, &marks, goal)))
}

/// Marks cells until it settles a goal. `free` says, for each [`Dir`], whether it keeps the sum.
fn search(
    maze: &Maze,
    marks: &mut [u8],
    free: impl Fn(Cell) -> [bool; 4],
    progress: &Progress,
) -> Result<Option<Cell>, Cancelled> {
    let (mut now, mut later) = (Pile::default(), Pile::default());
    let (mut batch, offsets) = ([maze.start(); BATCH], Dir::ALL.map(|dir| maze.offset(dir)));
    let tiles = &maze.tiles()[..marks.len()];
    marks[maze.start().index()] = SETTLED;
    now.top().push_if(true, maze.start());
    while !now.is_empty() {
        while !now.is_empty() {
            progress.check()?;
            let cells = now.take(&mut batch);
            let (mut now, mut later) = (now.top(), later.top());
            for &cell in cells {
                if tiles[cell.index()] == Tile::Goal {
                    return Ok(Some(cell));
                }
                let free = free(cell);
                for dir in 0..4 {
                    let next = Cell(cell.0.wrapping_add(offsets[dir]));
                    let (mark, open) = (&mut marks[next.index()], tiles[next.index()].is_open());
                    let mut reach = |pile: &mut Top, state: u8| {
                        let enters = open & (*mark < state);
                        *mark = select_unpredictable(enters, state | dir as u8, *mark);
                        pile.push_if(enters, next);
                    };
                    if free[dir] { reach(&mut now, SETTLED) } else { reach(&mut later, WAITING) }
                }
            }
        }
        later.retain(|cell| {
            let mark = marks[cell.index()];
            marks[cell.index()] |= SETTLED;
            mark < SETTLED
        });
        std::mem::swap(&mut now, &mut later);
    }
    Ok(None)
}

fn retrace(maze: &Maze, marks: &[u8], mut cell: Cell) -> Vec<Dir> {
    let mut moves = Vec::new();
    while cell != maze.start() {
        let dir = Dir::ALL[usize::from(marks[cell.index()] & 3)];
        moves.push(dir);
        cell = maze.neighbour(cell, dir.opposite());
    }
    moves.reverse();
    moves
}
