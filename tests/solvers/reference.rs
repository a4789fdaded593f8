//! The rules of docs/solvers.md, written as plainly as they can be, with no thought for speed.

use std::collections::{BTreeSet, HashMap};

use maze_tui::maze::{Cell, Maze};
use maze_tui::solver::EventKind::{self, Backtrack, Done, Mark, Prune, Push, Solution, Visit};
use maze_tui::solver::{Config, Method};

pub type Trace = Vec<(EventKind, Cell, u32)>;

pub fn trace(maze: &Maze, config: Config) -> Trace {
    let mut search = Search { maze, config, marks: HashMap::new(), stack: Vec::new(), trace: Vec::new() };
    if crate::states::has_queue(config) {
        search.queue();
    } else {
        search.explore(maze.start());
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
    marks: HashMap<Cell, u32>,
    stack: Vec<Cell>,
    trace: Trace,
}

impl Search<'_> {
    fn mark(&mut self, cell: Cell, depth: u32) {
        self.marks.insert(cell, depth);
        self.trace.extend([(Push, cell, depth), (Mark, cell, depth)]);
    }

    fn may_enter(&self, cell: Cell, depth: u32) -> bool {
        let overwrites = |&mark: &u32| match self.config.method.name() {
            "marks" if self.config.ties => depth <= mark,
            "marks" | "astar" => depth < mark,
            _ => false,
        };
        self.maze.is_open(cell) && self.marks.get(&cell).is_none_or(overwrites)
    }

    /// Gives whether the whole search is over.
    fn explore(&mut self, cell: Cell) -> bool {
        let depth = self.stack.len() as u32;
        if self.config.prune && is_shut_in(self.maze, cell, &self.stack) {
            self.trace.push((Prune, cell, depth));
            return false;
        }
        self.stack.push(cell);
        self.mark(cell, depth);
        if self.maze.is_goal(cell) {
            self.trace.push((Solution, cell, depth));
            if self.config.method == Method::Dfs {
                return true;
            }
        } else {
            for next in self.config.order.dirs().into_iter().map(|dir| self.maze.neighbour(cell, dir)) {
                if self.may_enter(next, depth + 1) && self.explore(next) {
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
        let distances = self.maze.goals().iter().map(|&goal| self.maze.pos(goal).distance(self.maze.pos(cell)));
        let (depth, distance) = (i64::from(self.marks[&cell]), distances.min().unwrap() as i64);
        match self.config.method.name() {
            "astar" => (depth + distance, -depth),
            "greedy" => (distance, 0),
            _ => (0, 0),
        }
    }

    fn queue(&mut self) {
        let mut queue = vec![self.maze.start()];
        self.mark(queue[0], 0);
        while let Some(at) = (0..queue.len()).min_by_key(|&at| self.priority(queue[at])) {
            let cell = queue.remove(at);
            let depth = self.marks[&cell];
            self.trace.push((Visit, cell, depth));
            if self.maze.is_goal(cell) {
                return self.trace.push((Solution, cell, depth));
            }
            for next in self.config.order.dirs().into_iter().map(|dir| self.maze.neighbour(cell, dir)) {
                if self.may_enter(next, depth + 1) {
                    queue.retain(|&waiting| waiting != next);
                    queue.push(next);
                    self.mark(next, depth + 1);
                }
            }
        }
    }
}
