//! One shortest solution, for four moves and no costs.
//!
//! The search is A* with no heap. Its priority is depth + Manhattan distance. On a grid, a move adds 0 to that (a
//! *free* move) or 2. So two stacks are enough: `now` for cells at the current priority, and `later` for those at the
//! next. If there are several goals, no move counts as free, and the same loop is a breadth-first search.

use std::hint::select_unpredictable;

use super::stack::{BATCH, Pusher, Stack};
use crate::maze::{Cell, Dir, Maze, Tile};
use crate::progress::{Cancelled, Progress};

// A cell's mark is 0 until it is reached. Then it is one of these two, plus the `Dir` of the move that reached it.
/// On the `later` stack. A free move may still reach it by a shorter path.
const WAITING: u8 = 4;
/// Reached by a shortest path.
const SETTLED: u8 = 8;

pub(super) fn shortest(maze: &Maze, progress: &Progress) -> Result<Option<Vec<Dir>>, Cancelled> {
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

/// Marks cells until it reaches a goal by a shortest path. `free` says, for each [`Dir`], whether that move is free.
fn search(
    maze: &Maze,
    marks: &mut [u8],
    free: impl Fn(Cell) -> [bool; 4],
    progress: &Progress,
) -> Result<Option<Cell>, Cancelled> {
    let (mut now, mut later) = (Stack::default(), Stack::default());
    let (mut batch, offsets) = ([maze.start(); BATCH], Dir::ALL.map(|dir| maze.offset(dir)));
    let tiles = &maze.tiles()[..marks.len()];
    marks[maze.start().index()] = SETTLED;
    now.pusher().push_if(true, maze.start());
    while !now.is_empty() {
        while !now.is_empty() {
            progress.check()?;
            let cells = now.take(&mut batch);
            let (mut now, mut later) = (now.pusher(), later.pusher());
            for &cell in cells {
                if tiles[cell.index()] == Tile::Goal {
                    return Ok(Some(cell));
                }
                let free = free(cell);
                for dir in 0..4 {
                    let next = Cell(cell.0.wrapping_add(offsets[dir]));
                    let (mark, open) = (&mut marks[next.index()], tiles[next.index()].is_open());
                    let mut reach = |stack: &mut Pusher, state: u8| {
                        let enters = open & (*mark < state);
                        *mark = select_unpredictable(enters, state | dir as u8, *mark);
                        stack.push_if(enters, next);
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
