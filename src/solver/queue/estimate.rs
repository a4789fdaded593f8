//! An estimate of the cost that is left: the distance to the nearest goal, as if there were no walls and no costs.

use std::sync::Arc;

use crate::maze::{Cell, Cost, CostTable, Dir, Maze, Pos};

/// Up to this many goals are measured one by one; for more, a table is quicker.
const FEW: usize = 8;

#[derive(Debug, Clone)]
pub(super) enum Estimate {
    Goals(Vec<Pos>),
    Table(Arc<CostTable>),
}

impl Estimate {
    pub fn new(maze: &Maze) -> Estimate {
        if maze.goals().len() <= FEW {
            return Estimate::Goals(maze.goals().iter().map(|&goal| maze.pos(goal)).collect());
        }
        let mut table = CostTable::new(maze);
        maze.goals().iter().for_each(|&goal| _ = table.set(goal, Some(Cost::ZERO)));
        // One pass down and one up carry each distance to every cell.
        let sides = if maze.moves().has_diagonals() { 4 } else { 2 };
        let mut relax = |cell: Cell, dirs: [Dir; 4]| {
            let through = |&dir| Some(table.get(maze.neighbour(cell, dir))? + maze.moves().length(dir));
            let least = dirs[..sides].iter().filter_map(through).chain(table.get(cell)).min();
            table.set(cell, least);
        };
        let earlier = [Dir::Up, Dir::Left, Dir::UpLeft, Dir::UpRight];
        maze.cells().for_each(|cell| relax(cell, earlier));
        for row in (0..maze.rows()).rev() {
            (0..maze.cols()).rev().for_each(|col| relax(maze.cell(Pos::new(row, col)), earlier.map(Dir::opposite)));
        }
        Estimate::Table(table.into())
    }

    #[inline]
    pub fn of(&self, maze: &Maze, cell: Cell) -> Cost {
        let least = match self {
            Estimate::Goals(goals) => {
                let pos = maze.pos(cell);
                goals.iter().map(|&goal| maze.moves().distance(pos, goal)).min()
            }
            Estimate::Table(table) => table.get(cell),
        };
        least.unwrap_or_default()
    }
}
