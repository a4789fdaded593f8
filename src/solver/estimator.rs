//! The estimate for a cell: its distance to the nearest goal.

use std::sync::Arc;

use super::heuristic::Distance;
use super::{Config, Heuristic, Outlook, Weight};
use crate::maze::{Cell, Cost, Dir, Maze, Moves, Pos};

/// Up to this many goals are measured one by one; for more, a table is quicker.
const FEW: usize = 8;

#[derive(Debug, Clone)]
pub(super) struct Estimator {
    heuristic: Heuristic,
    weight: Weight,
    goals: Goals,
}

#[derive(Debug, Clone)]
enum Goals {
    Listed(Arc<[Pos]>),
    /// The distance of each cell from the nearest.
    Table(Arc<Vec<Option<Cost>>>),
}

impl Estimator {
    pub fn new(maze: &Maze, config: Config) -> Estimator {
        let heuristic = config.heuristic_for(maze.moves());
        let goals = match heuristic.exact_for() {
            Some(moves) if maze.goals().len() > FEW => Goals::Table(table(maze, moves).into()),
            _ if heuristic == Heuristic::None => Goals::Listed(Arc::default()),
            _ => Goals::Listed(maze.goals().iter().map(|&goal| maze.pos(goal)).collect()),
        };
        Estimator { heuristic, weight: config.chosen_weight().unwrap_or(Weight::ONE), goals }
    }

    /// How `cell` looks, if it is reached at this `cost`.
    #[inline]
    pub fn outlook(&self, maze: &Maze, cell: Cell, cost: Cost) -> Outlook {
        let least = match &self.goals {
            Goals::Listed(goals) => {
                let pos = maze.pos(cell);
                goals.iter().map(|&goal| self.heuristic.between(pos, goal)).min_by_key(|distance| distance.value())
            }
            Goals::Table(table) => table[cell.index()].map(Distance::from),
        };
        Outlook::new(cost, least.unwrap_or(Cost::ZERO.into()), self.weight)
    }
}

/// One pass down and one up carry each distance to every cell.
fn table(maze: &Maze, moves: Moves) -> Vec<Option<Cost>> {
    let mut table = vec![None; maze.slots()];
    maze.goals().iter().for_each(|&goal| table[goal.index()] = Some(Cost::ZERO));
    let sides = if moves.has_diagonals() { 4 } else { 2 };
    let mut relax = |cell: Cell, dirs: [Dir; 4]| {
        let through = |&dir| Some(table[maze.neighbour(cell, dir).index()]? + moves.length(dir));
        table[cell.index()] = dirs[..sides].iter().filter_map(through).chain(table[cell.index()]).min();
    };
    let earlier = [Dir::Up, Dir::Left, Dir::UpLeft, Dir::UpRight];
    maze.cells().for_each(|cell| relax(cell, earlier));
    for row in (0..maze.rows()).rev() {
        (0..maze.cols()).rev().for_each(|col| relax(maze.cell(Pos::new(row, col)), earlier.map(Dir::opposite)));
    }
    table
}
