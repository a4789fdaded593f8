//! The stepping machines and the timeline, through the library.

use std::sync::Arc;

use maze_tui::generate::{Algorithm, Recipe, generate};
use maze_tui::maze::{Cell, Dir, Grid, Maze, Order, Pos};
use maze_tui::progress::Progress;
use maze_tui::search::leap;
use maze_tui::solver::{Config, EventKind, Method, Solver};
use maze_tui::timeline::{Step, Target, Timeline};
use pathfinding::prelude::{astar, bfs};

use crate::measure::{Bench, Goal, costs, faster, megabytes, row, time};

pub fn generated(algorithm: Algorithm, side: usize) -> Maze {
    generate(&Recipe { algorithm, rows: side, cols: side, loops: 0.0, seed: 11 }, &Progress::default()).unwrap()
}

/// The textbook search, with no events: it only counts the cells that it enters.
fn recurse(maze: &Maze, free: &mut [bool], offsets: [u32; 4], cell: Cell) -> u64 {
    if maze.is_goal(cell) {
        return 1;
    }
    free[cell.index()] = false;
    let mut entered = 1;
    for offset in offsets {
        let next = Cell(cell.0.wrapping_add(offset));
        if free[next.index()] {
            entered += recurse(maze, free, offsets, next);
        }
    }
    free[cell.index()] = true;
    entered
}

fn pushes(maze: &Arc<Maze>, method: Method) -> usize {
    Solver::new(maze.clone(), Config::new(method)).filter(|event| event.kind == EventKind::Push).count()
}

pub fn run(_: &Bench) {
    let braid: Maze = include_str!("../../tests/counts/braid-31.txt").parse().unwrap();
    for (name, maze) in [("open 6×6 room", Maze::room(6, 6).unwrap()), ("braid-31", braid)] {
        let (maze, mut entered) = (Arc::new(maze), [0; 2]);
        let mut free: Vec<bool> = maze.tiles().iter().map(|tile| tile.is_open()).collect();
        let offsets = Dir::ALL.map(|dir| maze.offset(dir));
        let bare = time(|| entered[0] = recurse(&maze, &mut free, offsets, maze.start()));
        let ours = time(|| entered[1] = pushes(&maze, Method::Backtrack) as u64);
        assert_eq!(entered[0], entered[1]);
        faster(&format!("`backtrack` to the end, {name}"), ours, "bare recursion", bare, Goal::AtLeast(0.25));
    }
    for (name, algorithm) in [("perfect", Algorithm::Backtracker), ("random walls", Algorithm::Scatter)] {
        queues(name, &Arc::new(generated(algorithm, 2001)));
    }
    leaps();
    history();
}

fn queues(name: &str, maze: &Arc<Maze>) {
    let (start, goal, is_goal) = (maze.start(), maze.pos(maze.goals()[0]), |&cell: &Cell| maze.is_goal(cell));
    let exits = |&cell: &Cell| maze.exits(cell).map(|(_, next)| next);
    let distance = |&cell: &Cell| maze.pos(cell).distance(goal) as u32;
    let by_bfs = time(|| bfs(&start, exits, is_goal));
    let by_astar = time(|| astar(&start, |cell| exits(cell).map(|next| (next, 1)), distance, is_goal));
    let peers = [(Method::Bfs, "pathfinding `bfs`", by_bfs), (Method::Astar, "pathfinding `astar`", by_astar)];
    for (method, peer, theirs) in peers.into_iter().chain([(Method::Greedy, peers[1].1, by_astar)]) {
        let job = format!("`{}`, every event, 2001×2001, {name}", method.name());
        faster(&job, time(|| pushes(maze, method)), peer, theirs, Goal::AtLeast(1.0));
    }
}

fn leaps() {
    let leap = |side: usize| {
        let trap =
            Maze::new(Grid::new(side, side).unwrap(), Pos::new(side - 1, side / 2), [Pos::new(0, side - 1)]).unwrap();
        time(|| leap::first_solution(&trap, Order::UDLR, &Progress::default()))
    };
    costs(
        "Leap out of a trap, open 3163×3163 room",
        leap(3163),
        "1000×1000, a tenth of the cells",
        leap(1000),
        Goal::None,
    );
}

fn history() {
    let maze = Arc::new(Maze::room(1000, 1000).unwrap());
    let allowed = f64::from((64 << 20) + 16 * 1000 * 1000);
    for config in [Config::new(Method::Backtrack), Config { ties: true, ..Config::new(Method::Marks) }] {
        let mut timeline = Timeline::new(Solver::new(maze.clone(), config));
        timeline.go(Target::Step(Step::Absolute(1_000_000_000)), Default::default(), &Progress::default()).unwrap();
        assert_eq!(timeline.step(), Step::Absolute(1_000_000_000));
        let (job, bytes) =
            (format!("History after a billion steps, `{config}`, 1000×1000"), timeline.history_bytes() as f64);
        row(&job, &megabytes(bytes), &format!("allowed: {}", megabytes(allowed)), bytes / allowed, Goal::AtMost(1.0));
    }
}
