//! Tests whether a list of paths comes from a search that never tries some direction.
//!
//! With one direction missing, a path never returns to a row (or column) that it has left. So one pass over the maze
//! counts the solutions of such a search, however many there are.

use std::ops::ControlFlow;

use super::findings::{Findings, Task};
use super::read::Paths;
use super::{Expect, Flaw};
use crate::maze::{Dir, Maze, Pos};

/// Whether each of [`Dir::ALL`] is in the set.
pub type Dirs = [bool; 4];

/// Directions that no path takes, if a correct search without them would print exactly these paths.
pub fn left_out(task: Task, paths: &Paths, found: &Findings) -> Option<Dirs> {
    let mut unused = [true; 4];
    let _ = paths.each(|path| {
        path.points.windows(2).filter_map(|pair| pair[0].dir_to(pair[1])).for_each(|dir| unused[dir as usize] = false);
        if unused.contains(&true) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let explains = |without: Dirs| {
        solutions(task.maze, without).is_some_and(|ways| match task.expect {
            Expect::All => ways.count == found.printed.len(),
            _ => found
                .faults
                .iter()
                .all(|fault| matches!(fault.flaw, Flaw::Longer { moves, .. } if moves == ways.fewest)),
        })
    };
    if found.solutions == 0 || !explains(unused) {
        return None;
    }
    let alone = Dir::ALL.map(|dir| unused[dir as usize] && explains(Dir::ALL.map(|other| other == dir)));
    Some(if alone.contains(&true) { alone } else { unused })
}

/// The paths from the start to some cell: how many, and the moves of the shortest.
#[derive(Debug, Clone, Copy)]
struct Ways {
    count: usize,
    fewest: usize,
}

impl Ways {
    const NONE: Ways = Ways { count: 0, fewest: usize::MAX };

    fn or(self, other: Ways) -> Ways {
        Ways { count: self.count.saturating_add(other.count), fewest: self.fewest.min(other.fewest) }
    }

    fn moved(self) -> Ways {
        Ways { fewest: self.fewest.saturating_add(1), ..self }
    }
}

/// The solutions that use none of the directions in `without`. `None` if `without` is empty.
fn solutions(maze: &Maze, without: Dirs) -> Option<Ways> {
    let back = Dir::ALL.into_iter().find(|&dir| without[dir as usize])?;
    let by_rows = matches!(back, Dir::Up | Dir::Down);
    let (lines, len, sideways) = match by_rows {
        true => (maze.rows(), maze.cols(), [Dir::Left, Dir::Right]),
        false => (maze.cols(), maze.rows(), [Dir::Up, Dir::Down]),
    };
    // The index of step number `at`, in a walk of `len` steps towards `dir`.
    let place = |dir: Dir, at: usize, len: usize| if matches!(dir, Dir::Down | Dir::Right) { at } else { len - 1 - at };
    let (mut entering, mut total) = (vec![Ways::NONE; len], Ways::NONE);
    for line in (0..lines).map(|at| place(back.opposite(), at, lines)) {
        let cell = |at| maze.cell(if by_rows { Pos::new(line, at) } else { Pos::new(at, line) });
        let onward =
            |at, ways: Ways| if maze.is_open(cell(at)) && !maze.is_goal(cell(at)) { ways.moved() } else { Ways::NONE };
        if let Some(at) = (0..len).find(|&at| cell(at) == maze.start()) {
            entering[at] = Ways { count: 1, fewest: 0 };
        }
        let mut reaching = entering.clone();
        for dir in sideways.into_iter().filter(|&dir| !without[dir as usize]) {
            let mut passing = Ways::NONE;
            for at in (0..len).map(|at| place(dir, at, len)) {
                reaching[at] = reaching[at].or(passing);
                passing = onward(at, passing.or(entering[at]));
            }
        }
        for (at, &ways) in reaching.iter().enumerate() {
            total = if maze.is_goal(cell(at)) { total.or(ways) } else { total };
            entering[at] = if without[back.opposite() as usize] { Ways::NONE } else { onward(at, ways) };
        }
    }
    Some(total)
}
