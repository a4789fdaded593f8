//! One shortest solution, for octile moves and no costs.
//!
//! It is A* that tries only the directions that [jump point search](crate::search::jumps) would. So a cell is seldom
//! pushed twice, and no table of costs is needed. In a large maze, most of the time would go into reading that table.

use crate::maze::{Cell, Dir, Maze, Moves};
use crate::progress::{Cancelled, Progress};
use crate::search::buckets::Buckets;
use crate::search::jumps::Jumps;
use crate::search::length::Length;

pub(super) fn shortest(maze: &Maze, progress: &Progress) -> Result<Option<Vec<Dir>>, Cancelled> {
    let only_goal = if let [goal] = *maze.goals() { Some(maze.pos(goal)) } else { None };
    let estimate = |cell| only_goal.map_or(Length::ZERO, |goal| Moves::Octile.distance(maze.pos(cell), goal).into());
    // For each cell that has been settled, 1 more than the last move to it.
    let mut marks = vec![0u8; maze.slots()];
    let mut queue: Buckets<Length, (Cell, Option<Dir>)> = Buckets::new();
    queue.restart(estimate(maze.start()));
    queue.push(estimate(maze.start()), (maze.start(), None));
    while let Some((priority, (cell, arrived))) = queue.pop() {
        progress.check()?;
        if marks[cell.index()] != 0 {
            continue;
        }
        marks[cell.index()] = arrived.map_or(u8::MAX, |dir| dir as u8 + 1);
        if maze.is_goal(cell) {
            return Ok(Some(retrace(maze, &marks, cell)));
        }
        let length = priority - estimate(cell);
        for dir in Jumps::onward(maze, cell, arrived) {
            let next = maze.neighbour(cell, dir);
            if marks[next.index()] == 0 {
                queue.push(length + Moves::Octile.length(dir).into() + estimate(next), (next, Some(dir)));
            }
        }
    }
    Ok(None)
}

fn retrace(maze: &Maze, marks: &[u8], mut cell: Cell) -> Vec<Dir> {
    let mut moves = Vec::new();
    while let Some(&dir) = Dir::EIGHT.get(usize::from(marks[cell.index()] - 1)) {
        moves.push(dir);
        cell = maze.neighbour(cell, dir.opposite());
    }
    moves.reverse();
    moves
}
