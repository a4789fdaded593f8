//! The rules of docs/solvers.md, written as plainly as they can be, with no thought for speed.

use std::collections::{BTreeSet, HashMap};

use maze_tui::maze::{Cell, Maze, Moves};
use maze_tui::solver::EventKind::{self, Backtrack, Done, Mark, Prune, Push, Solution, Visit};
use maze_tui::solver::{Config, Method};

pub type Trace = Vec<(EventKind, Cell, u32)>;

/// Costs are whole numbers of this unit, so that equal ones tie.
const UNIT: i64 = 1 << 32;
const DIAGONAL: i64 = (std::f64::consts::SQRT_2 * UNIT as f64) as i64;

pub fn trace(maze: &Maze, config: Config) -> Trace {
    let config = Config { order: config.order.fitted(maze.moves()), ..config };
    let mut search = Search { maze, config, marks: HashMap::new(), stack: Vec::new(), trace: Vec::new() };
    if crate::states::has_queue(config) {
        search.queue();
    } else {
        search.explore(maze.start(), 0);
    }
    search.trace.push((Done, maze.start(), 0));
    search.trace
}

/// The cells that can be reached from `from` without crossing `stack`.
pub fn flood(maze: &Maze, from: Cell, stack: &[Cell]) -> BTreeSet<Cell> {
    let exits = |&cell: &Cell| maze.exits(cell).map(|(_, to)| to).filter(|to| !stack.contains(to));
    pathfinding::prelude::bfs_reach(from, exits).collect()
}

pub fn is_shut_in(maze: &Maze, from: Cell, stack: &[Cell]) -> bool {
    !flood(maze, from, stack).iter().any(|&cell| maze.is_goal(cell))
}

struct Search<'a> {
    maze: &'a Maze,
    config: Config,
    /// The cost and the depth with which each cell was marked.
    marks: HashMap<Cell, (i64, u32)>,
    stack: Vec<Cell>,
    trace: Trace,
}

impl Search<'_> {
    fn mark(&mut self, cell: Cell, cost: i64, depth: u32) {
        self.marks.insert(cell, (cost, depth));
        self.trace.extend([(Push, cell, depth), (Mark, cell, depth)]);
    }

    /// The neighbours of `cell` in order, each with its cost if `cell` has this `cost`.
    fn neighbours(&self, cell: Cell, cost: i64) -> Vec<(Cell, i64)> {
        let onward = |dir: maze_tui::maze::Dir| {
            let (next, _) = crate::common::step(self.maze, cell, dir)?;
            let length = if self.maze.moves() == Moves::Octile && dir.is_diagonal() { DIAGONAL } else { UNIT };
            Some((next, cost + length * i64::from(self.maze.terrain(next).cost())))
        };
        self.config.order.dirs().into_iter().filter_map(onward).collect()
    }

    fn may_enter(&self, cell: Cell, cost: i64) -> bool {
        let overwrites = |&(mark, _): &(i64, u32)| match self.config.method.name() {
            "marks" if self.config.ties => cost <= mark,
            "marks" | "astar" => cost < mark,
            _ => false,
        };
        self.marks.get(&cell).is_none_or(overwrites)
    }

    /// Gives whether the whole search is over.
    fn explore(&mut self, cell: Cell, cost: i64) -> bool {
        let depth = self.stack.len() as u32;
        if self.config.prune && is_shut_in(self.maze, cell, &self.stack) {
            self.trace.push((Prune, cell, depth));
            return false;
        }
        self.stack.push(cell);
        self.mark(cell, cost, depth);
        if self.maze.is_goal(cell) {
            self.trace.push((Solution, cell, depth));
            if self.config.method == Method::Dfs {
                return true;
            }
        } else {
            for (next, cost) in self.neighbours(cell, cost) {
                if self.may_enter(next, cost) && self.explore(next, cost) {
                    return true;
                }
            }
        }
        if self.config.method == Method::Backtrack {
            self.marks.remove(&cell);
        }
        self.stack.pop();
        self.trace.push((Backtrack, cell, depth));
        false
    }

    fn priority(&self, cell: Cell) -> (i64, i64) {
        let distances = self.maze.goals().iter().map(|&goal| {
            let (from, to) = (self.maze.pos(cell), self.maze.pos(goal));
            let (rows, cols) = (from.row.abs_diff(to.row) as i64, from.col.abs_diff(to.col) as i64);
            match self.maze.moves() {
                Moves::Eight => rows.max(cols) * UNIT,
                Moves::Octile => (rows - cols).abs() * UNIT + rows.min(cols) * DIAGONAL,
                _ => (rows + cols) * UNIT,
            }
        });
        let (cost, distance) = (self.marks[&cell].0, distances.min().unwrap());
        match self.config.method.name() {
            "astar" => (cost + distance, -cost),
            "greedy" => (distance, 0),
            _ => (0, 0),
        }
    }

    fn queue(&mut self) {
        let mut queue = vec![self.maze.start()];
        self.mark(queue[0], 0, 0);
        while let Some(at) = (0..queue.len()).min_by_key(|&at| self.priority(queue[at])) {
            let cell = queue.remove(at);
            let (cost, depth) = self.marks[&cell];
            self.trace.push((Visit, cell, depth));
            if self.maze.is_goal(cell) {
                return self.trace.push((Solution, cell, depth));
            }
            for (next, cost) in self.neighbours(cell, cost) {
                if self.may_enter(next, cost) {
                    queue.retain(|&waiting| waiting != next);
                    queue.push(next);
                    self.mark(next, cost, depth + 1);
                }
            }
        }
    }
}
