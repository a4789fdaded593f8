//! A*, for any moves and any costs. With no estimate it is Dijkstra's algorithm.

use crate::maze::{Cell, Cost, CostTable, Dir, Maze};
use crate::progress::{Cancelled, Progress};
use crate::search::buckets::Buckets;

/// The cells whose least cost is still to be passed on, and the least cost found for each cell.
pub(super) struct Frontier<E> {
    pub costs: CostTable,
    queue: Buckets<Cost, Cell>,
    estimate: E,
}

impl<E: Fn(Cell) -> Cost> Frontier<E> {
    /// All of `sources` must have the same estimate.
    pub fn new(maze: &Maze, sources: &[Cell], estimate: E) -> Self {
        let mut frontier = Frontier { costs: CostTable::new(maze), queue: Buckets::new(), estimate };
        frontier.queue.restart((frontier.estimate)(sources[0]));
        sources.iter().for_each(|&source| frontier.offer(source, Cost::ZERO));
        frontier
    }

    /// Takes note of a way to `cell`, if it is the cheapest so far.
    #[inline(always)]
    pub fn offer(&mut self, cell: Cell, cost: Cost) {
        if self.costs.get(cell).is_none_or(|known| cost < known) {
            self.costs.set(cell, Some(cost));
            self.queue.push(cost + (self.estimate)(cell), cell);
        }
    }

    /// The next cell whose least cost is certain, and that cost.
    #[inline(always)]
    pub fn settle(&mut self) -> Option<(Cell, Cost)> {
        loop {
            let (priority, cell) = self.queue.pop()?;
            // A cell is in the queue once for each time that its cost fell.
            if let Some(cost) = self.costs.get(cell).filter(|&cost| cost + (self.estimate)(cell) == priority) {
                return Some((cell, cost));
            }
        }
    }
}

/// The moves of a cheapest solution.
pub(super) fn cheapest(maze: &Maze, progress: &Progress) -> Result<Option<Vec<Dir>>, Cancelled> {
    match *maze.goals() {
        [goal] => {
            let goal = maze.pos(goal);
            search(maze, |cell| maze.moves().distance(maze.pos(cell), goal), progress)
        }
        _ => search(maze, |_| Cost::ZERO, progress),
    }
}

fn search(maze: &Maze, estimate: impl Fn(Cell) -> Cost, progress: &Progress) -> Result<Option<Vec<Dir>>, Cancelled> {
    let mut frontier = Frontier::new(maze, &[maze.start()], estimate);
    while let Some((cell, cost)) = frontier.settle() {
        progress.check()?;
        if maze.is_goal(cell) {
            return Ok(Some(retrace(maze, &frontier.costs, cell)));
        }
        maze.exits(cell).for_each(|(dir, next)| frontier.offer(next, cost + maze.move_cost(dir, next)));
    }
    Ok(None)
}

/// Goes back from `cell` to the start, by the moves that explain each cost.
fn retrace(maze: &Maze, costs: &CostTable, mut cell: Cell) -> Vec<Dir> {
    let mut moves = Vec::new();
    let explains = |to, (dir, from)| costs.get(from).map(|cost| cost + maze.move_cost(dir, to)) == costs.get(to);
    while let Some((dir, from)) = maze.entrances(cell).find(|&entrance| explains(cell, entrance)) {
        moves.push(dir);
        cell = from;
    }
    moves.reverse();
    moves
}
