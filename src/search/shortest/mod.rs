//! One shortest solution, by the fastest means, and the distance to every cell.
//!
//! The search is A* with no heap. On a grid a move changes depth + Manhattan distance by 0 or by 2,
//! so two piles of cells suffice: those at the present sum, and those at the next. Where there are
//! several goals no move counts as free, and the same loop is a breadth-first search.

mod distances;

pub use distances::{Distances, distances};

use crate::maze::{Cell, Dir, Maze};
use crate::progress::{Cancelled, Progress};

// A cell's byte is 0 until it is reached. Then it is one of these two, above the move that reached it.
/// On the later pile. A free move may yet reach it sooner.
const WAITING: u8 = 4;
/// Reached by a shortest path.
const SETTLED: u8 = 8;

/// A stack whose pushes take no branch, since a processor cannot predict a maze.
#[derive(Default)]
struct Pile {
    cells: Vec<Cell>,
    size: usize,
}

impl Pile {
    #[inline(always)]
    fn push_if(&mut self, wanted: bool, cell: Cell) {
        match self.cells.get_mut(self.size) {
            Some(place) => *place = cell,
            None => self.cells.push(cell),
        }
        self.size += usize::from(wanted);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Cell> {
        self.size = self.size.checked_sub(1)?;
        Some(self.cells[self.size])
    }
}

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
    marks[maze.start().index()] = SETTLED;
    now.push_if(true, maze.start());
    while now.size > 0 {
        while let Some(cell) = now.pop() {
            if maze.is_goal(cell) {
                return Ok(Some(cell));
            }
            progress.check()?;
            for (dir, free) in Dir::ALL.into_iter().zip(free(cell)) {
                let next = maze.neighbour(cell, dir);
                let (old, new) = (marks[next.index()], if free { SETTLED } else { WAITING });
                let enters = maze.is_open(next) & (old < new);
                marks[next.index()] = if enters { new | dir as u8 } else { old };
                now.push_if(enters & free, next);
                later.push_if(enters & !free, next);
            }
        }
        for &cell in &later.cells[..std::mem::take(&mut later.size)] {
            now.push_if(marks[cell.index()] < SETTLED, cell);
            marks[cell.index()] |= SETTLED;
        }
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
