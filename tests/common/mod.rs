//! Seeded random mazes, and answers worked out with none of the crate's searches.
#![allow(dead_code, reason = "each test program uses a part of this")]

use maze_tui::maze::{Cell, Dir, Grid, Maze, Order, Pos};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same `cases` on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..ProptestConfig::default() }
}

/// Mazes of up to `rows`×`cols`, from open to dense, with the start and one to three goals anywhere.
pub fn mazes(rows: usize, cols: usize) -> impl Strategy<Value = Maze> {
    (1..=rows, 2..=cols, 0.05..0.4, 1..=3usize, any::<u64>()).prop_map(|(rows, cols, density, goals, seed)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut places: Vec<Pos> = (0..rows * cols).map(|at| Pos::new(at / cols, at % cols)).collect();
        random.shuffle(&mut places);
        places.truncate(goals + 1);
        let grid = Grid::from_fn(rows, cols, |pos| random.f64() < density && !places.contains(&pos)).unwrap();
        Maze::new(grid, places[0], places[1..].iter().copied()).unwrap()
    })
}

pub fn orders() -> impl Strategy<Value = Order> {
    proptest::sample::select(Order::all().collect::<Vec<_>>())
}

/// Every solution, in solution order, by bare recursion.
pub fn brute_force(maze: &Maze, order: Order) -> Vec<Vec<Dir>> {
    fn explore(maze: &Maze, order: Order, path: &mut Vec<Cell>, moves: &mut Vec<Dir>, found: &mut Vec<Vec<Dir>>) {
        let cell = path[path.len() - 1];
        if maze.is_goal(cell) {
            return found.push(moves.clone());
        }
        for dir in order.dirs() {
            let next = maze.neighbour(cell, dir);
            if maze.is_open(next) && !path.contains(&next) {
                path.push(next);
                moves.push(dir);
                explore(maze, order, path, moves, found);
                path.pop();
                moves.pop();
            }
        }
    }
    let mut found = Vec::new();
    explore(maze, order, &mut vec![maze.start()], &mut Vec::new(), &mut found);
    found
}

/// The moves of a shortest solution, by the `pathfinding` crate.
pub fn shortest_length(maze: &Maze) -> Option<usize> {
    let exits = |&cell: &Cell| maze.exits(cell).map(|(_, to)| to).collect::<Vec<_>>();
    pathfinding::prelude::bfs(&maze.start(), exits, |&cell| maze.is_goal(cell)).map(|path| path.len() - 1)
}

/// Moves as `UDLR` letters.
pub fn letters(moves: &[Dir]) -> String {
    moves.iter().map(|dir| dir.letter()).collect()
}

/// The exit code, standard output and standard error of the program, given this standard input.
pub fn outcome(args: &[&str], input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let output = maze_tui(args).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// The built program, run from the top of the project.
pub fn maze_tui(args: &[&str]) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_maze-tui"));
    command.args(args).current_dir(env!("CARGO_MANIFEST_DIR")).timeout(std::time::Duration::from_secs(120));
    command
}
