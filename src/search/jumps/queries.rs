//! Many searches of one grid, on every processor core.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{Jumps, Point};
use crate::maze::{Cell, Cost, CostTable, Dir, Grid, Moves, Pos};
use crate::search::buckets::Buckets;

/// The least cost from the first cell of each pair to the second; `None` where no path joins them. The grid must have
/// octile moves and no costs.
///
/// ```
/// use maze_tui::{maze::{Cost, Grid, Moves, Pos}, search::jumps::least_costs};
///
/// let mut room = Grid::new(3, 5)?;
/// room.set_moves(Moves::Octile);
/// assert_eq!(least_costs(&room, &[[Pos::new(0, 0), Pos::new(2, 4)]]), [Some(Cost::new(2, 2))]);
/// # anyhow::Ok(())
/// ```
pub fn least_costs(grid: &Grid, pairs: &[[Pos; 2]]) -> Vec<Option<Cost>> {
    assert!(grid.moves() == Moves::Octile && !grid.has_costs(), "jumps need octile moves and no costs");
    let (jumps, taken) = (Jumps::without_goals(grid), AtomicUsize::new(0));
    let work = || {
        let mut search = Search::new(grid, jumps.clone());
        let next = || Some(taken.fetch_add(1, Relaxed)).filter(|&at| at < pairs.len());
        std::iter::from_fn(next).map(|at| (at, search.least_cost(pairs[at]))).collect::<Vec<_>>()
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut answers = std::thread::scope(|scope| {
        let others: Vec<_> = (1..cores.min(pairs.len())).map(|_| scope.spawn(work)).collect();
        let mut answers = work();
        answers.extend(others.into_iter().flat_map(|other| other.join().expect("a search does not panic")));
        answers
    });
    answers.sort_unstable_by_key(|&(at, _)| at);
    answers.into_iter().map(|(_, cost)| cost).collect()
}

/// A* from jump point to jump point. It keeps its memory from one search to the next.
struct Search<'a> {
    grid: &'a Grid,
    jumps: Jumps,
    goal: Pos,
    costs: CostTable,
    /// The cells that have a cost.
    reached: Vec<Cell>,
    /// Each cell with its cost, and the last move to it.
    queue: Buckets<(Cell, Cost, Option<Dir>)>,
}

impl<'a> Search<'a> {
    fn new(grid: &'a Grid, jumps: Jumps) -> Search<'a> {
        let (costs, queue) = (CostTable::new(grid), Buckets::new());
        Search { grid, jumps, goal: Pos::default(), costs, reached: Vec::new(), queue }
    }

    fn least_cost(&mut self, ends: [Pos; 2]) -> Option<Cost> {
        let [start, goal] = ends.map(|pos| self.grid.cell(pos));
        if !self.grid.is_open(start) || !self.grid.is_open(goal) {
            return None;
        }
        self.goal = ends[1];
        self.reached.drain(..).for_each(|cell| _ = self.costs.set(cell, None));
        self.queue.restart(Moves::Octile.distance(ends[0], ends[1]));
        self.offer(start, Cost::ZERO, None);
        self.jumps.set_goal(Point::new(self.grid, goal), true);
        let cost = self.search(goal);
        self.jumps.set_goal(Point::new(self.grid, goal), false);
        cost
    }

    fn search(&mut self, goal: Cell) -> Option<Cost> {
        loop {
            let (_, (cell, cost, arrived)) = self.queue.pop()?;
            if cell == goal {
                return Some(cost);
            }
            if self.costs.get(cell) != Some(cost) {
                continue;
            }
            let point = Point::new(self.grid, cell);
            for dir in Jumps::onward(self.grid, cell, arrived) {
                // An arm for each direction lets the compiler make code for that one alone.
                match dir {
                    Dir::Up => self.go_straight(point, cost, Dir::Up),
                    Dir::Down => self.go_straight(point, cost, Dir::Down),
                    Dir::Left => self.go_straight(point, cost, Dir::Left),
                    Dir::Right => self.go_straight(point, cost, Dir::Right),
                    Dir::UpLeft => self.go_diagonally(point, cost, Dir::UpLeft, goal),
                    Dir::DownRight => self.go_diagonally(point, cost, Dir::DownRight, goal),
                    Dir::UpRight => self.go_diagonally(point, cost, Dir::UpRight, goal),
                    Dir::DownLeft => self.go_diagonally(point, cost, Dir::DownLeft, goal),
                }
            }
        }
    }

    #[inline(always)]
    fn go_straight(&mut self, from: Point, cost: Cost, dir: Dir) {
        if let Some((cell, moves)) = self.jumps.straight(self.grid, from, dir) {
            self.offer(cell, cost + Cost::whole(moves), Some(dir));
        }
    }

    /// Follows a diagonal to its end. The jump points on it need no place in the queue, because the straight jumps from
    /// them are made at once.
    #[inline(always)]
    fn go_diagonally(&mut self, mut point: Point, mut cost: Cost, dir: Dir, goal: Cell) {
        let Some([vertical, horizontal]) = dir.parts() else { return };
        while let Some(next) = point.step(self.grid, dir) {
            (point, cost) = (next, cost + Cost::ROOT_TWO);
            if point.cell == goal {
                return self.offer(goal, cost, Some(dir));
            }
            self.go_straight(point, cost, vertical);
            self.go_straight(point, cost, horizontal);
        }
    }

    #[inline]
    fn offer(&mut self, cell: Cell, cost: Cost, arrived: Option<Dir>) {
        if self.costs.get(cell).is_none_or(|known| cost < known) {
            self.costs.set(cell, Some(cost));
            self.reached.push(cell);
            self.queue.push(cost + Moves::Octile.distance(self.grid.pos(cell), self.goal), (cell, cost, arrived));
        }
    }
}
