//! Mazes from text, solver settings, and all that can be seen of a solver.
#![allow(dead_code, reason = "each test program uses a part of this")]

use maze_tui::maze::{Cell, Cost, Dir, Grid, Maze, Pos};
use maze_tui::solver::{Config, Event, Method, Solver, Waiting, Way};
use proptest::prelude::*;

/// The maze drawn in `text` with `#` for walls, with these ends.
pub fn drawn(text: &str, start: (usize, usize), goals: &[(usize, usize)]) -> Maze {
    let rows: Vec<&[u8]> = text.split_whitespace().map(str::as_bytes).collect();
    let grid = Grid::from_fn(rows.len(), rows[0].len(), |pos| rows[pos.row][pos.col] == b'#').unwrap();
    let pos = |&(row, col): &(usize, usize)| Pos::new(row, col);
    Maze::new(grid, pos(&start), goals.iter().map(pos)).unwrap()
}

/// The maze in native text.
pub fn native(text: &str) -> Maze {
    let find = |symbol| {
        let places = text.split_whitespace().enumerate();
        places.flat_map(|(row, line)| line.match_indices(symbol).map(move |(col, _)| (row, col))).collect::<Vec<_>>()
    };
    drawn(text, find('S')[0], &find('E'))
}

/// The methods that mark each neighbour as they push it, and search from the start just once.
pub const PLAIN_METHODS: [Method; 6] =
    [Method::Backtrack, Method::Marks, Method::Dfs, Method::Bfs, Method::Astar, Method::Greedy];

/// The plain methods, then pruning and ties, each in its default order.
pub fn every_config() -> Vec<Config> {
    let extras =
        [Config { prune: true, ..Config::new(Method::Backtrack) }, Config { ties: true, ..Config::new(Method::Marks) }];
    PLAIN_METHODS.into_iter().map(Config::new).chain(extras).collect()
}

/// The same, in any order.
pub fn configs() -> impl Strategy<Value = Config> {
    (proptest::sample::select(every_config()), crate::common::orders())
        .prop_map(|(config, order)| Config { order, ..config })
}

pub fn has_queue(config: Config) -> bool {
    [Method::Bfs, Method::Astar, Method::Greedy].contains(&config.method)
}

#[derive(Debug, Clone, PartialEq)]
pub struct SolverState {
    latest: Option<Event>,
    marks: Vec<Option<Cost>>,
    cost: Cost,
    size: usize,
    head: Option<Cell>,
    path: Vec<Dir>,
    ways: Vec<(Vec<Way>, usize)>,
    refusals: Vec<Way>,
    queue: Vec<Waiting>,
    parents: Vec<(bool, Option<Dir>)>,
}

pub fn solver_state(solver: &Solver) -> SolverState {
    let cells = || solver.maze().cells();
    SolverState {
        latest: solver.latest(),
        marks: cells().map(|cell| solver.mark(cell)).collect(),
        cost: solver.cost(),
        size: solver.size(),
        head: solver.head(),
        path: solver.path(),
        ways: cells()
            .map(|cell| (solver.ways(cell), solver.ways_left(cell)))
            .filter(|ways| !ways.0.is_empty())
            .collect(),
        refusals: solver.refusals(),
        queue: solver.queue().collect(),
        parents: cells().map(|cell| (solver.is_waiting(cell), solver.reached_by(cell))).collect(),
    }
}
