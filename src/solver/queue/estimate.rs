//! An estimate of the cost that is left: the Manhattan distance to the nearest goal, as if there were no walls.

use std::sync::Arc;

use crate::maze::{Cell, Dir, Maze, Pos};
use crate::solver::Cost;

/// Up to this many goals are measured one by one; for more, a table is quicker.
const FEW: usize = 8;

#[derive(Debug, Clone)]
pub(super) enum Estimate {
    Goals(Vec<Pos>),
    Table(Arc<[u32]>),
}

impl Estimate {
    pub fn new(maze: &Maze) -> Estimate {
        if maze.goals().len() <= FEW {
            return Estimate::Goals(maze.goals().iter().map(|&goal| maze.pos(goal)).collect());
        }
        let mut table = vec![u32::MAX - 1; maze.slots()];
        maze.goals().iter().for_each(|goal| table[goal.index()] = 0);
        // One pass down and one up carry each distance to every cell.
        let mut relax = |cell: Cell, dirs: [Dir; 2]| {
            let through = dirs.map(|dir| table[maze.neighbour(cell, dir).index()] + 1);
            table[cell.index()] = table[cell.index()].min(through[0]).min(through[1]);
        };
        maze.cells().for_each(|cell| relax(cell, [Dir::Up, Dir::Left]));
        for row in (0..maze.rows()).rev() {
            (0..maze.cols()).rev().for_each(|col| relax(maze.cell(Pos::new(row, col)), [Dir::Down, Dir::Right]));
        }
        Estimate::Table(table.into())
    }

    #[inline]
    pub fn of(&self, maze: &Maze, cell: Cell) -> Cost {
        Cost(match self {
            Estimate::Goals(goals) => {
                let pos = maze.pos(cell);
                goals.iter().fold(u32::MAX, |least, goal| least.min(goal.distance(pos) as u32))
            }
            Estimate::Table(table) => table[cell.index()],
        })
    }
}
