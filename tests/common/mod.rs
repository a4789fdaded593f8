//! Seeded random mazes, and answers worked out with none of the crate's searches.
#![allow(dead_code, reason = "each test program uses a part of this")]

use maze_tui::maze::{Cell, Dir, Grid, Maze, Moves, Order, Pos, Terrain};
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

/// The same with every kind of moves, and half of them with costs.
pub fn varied_mazes(rows: usize, cols: usize) -> impl Strategy<Value = Maze> {
    let (moves, dearest) = (proptest::sample::select(&Moves::ALL[..]), proptest::sample::select(&[1, 1, 2, 9][..]));
    (mazes(rows, cols), moves, dearest, any::<u64>()).prop_map(|(maze, moves, dearest, seed)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut ends: Vec<Pos> = [maze.start()].iter().chain(maze.goals()).map(|&cell| maze.pos(cell)).collect();
        if moves == Moves::DownRight {
            // Otherwise few of them would have a solution.
            ends.sort_by_key(|pos| pos.row + pos.col);
        }
        let mut grid = maze.clone().into_grid();
        maze.cells().for_each(|cell| grid.set_terrain(cell, Terrain::new(random.u32(1..=dearest)).unwrap()));
        Maze::new(grid, ends[0], ends[1..].iter().copied()).unwrap().with_moves(moves)
    })
}

/// Where a move leads and what it costs, if it is allowed. This works from rows and columns alone.
pub fn step(maze: &Maze, from: Cell, dir: Dir) -> Option<(Cell, f64)> {
    let (pos, (down, right)) = (maze.pos(from), dir.delta());
    let open = |down, right| {
        let to = Pos::new(pos.row.checked_add_signed(down)?, pos.col.checked_add_signed(right)?);
        maze.contains(to).then(|| maze.cell(to)).filter(|&cell| maze.is_open(cell))
    };
    let length = match maze.moves() {
        Moves::Four if down * right != 0 => return None,
        Moves::DownRight if (down, right) != (1, 0) && (down, right) != (0, 1) => return None,
        Moves::Octile if down * right != 0 => open(down, 0).and(open(0, right)).map(|_| 2f64.sqrt())?,
        _ => 1.0,
    };
    open(down, right).map(|to| (to, length * f64::from(maze.terrain(to).cost())))
}

/// The cost of a solution, or `None` where `moves` is not one.
pub fn solution_cost(maze: &Maze, moves: &[Dir]) -> Option<f64> {
    let onward =
        |(cell, sum), &dir| step(maze, cell, dir).filter(|_| !maze.is_goal(cell)).map(|(to, cost)| (to, sum + cost));
    moves.iter().try_fold((maze.start(), 0.0), onward).filter(|&(end, _)| maze.is_goal(end)).map(|(_, sum)| sum)
}

/// The least cost of each cell that the start reaches, by the `pathfinding` crate.
pub fn least_costs(maze: &Maze) -> std::collections::HashMap<Cell, f64> {
    const UNIT: f64 = 1e12;
    let onward = |&cell: &Cell| {
        let steps = Dir::EIGHT.into_iter().filter(|_| !maze.is_goal(cell)).filter_map(|dir| step(maze, cell, dir));
        steps.map(|(to, cost)| (to, (cost * UNIT) as u64)).collect::<Vec<_>>()
    };
    let reached = pathfinding::prelude::dijkstra_all(&maze.start(), onward).into_iter();
    reached.map(|(cell, (_, cost))| (cell, cost as f64 / UNIT)).chain([(maze.start(), 0.0)]).collect()
}

/// The cost of a cheapest solution, by the `pathfinding` crate.
pub fn least_cost(maze: &Maze) -> Option<f64> {
    least_costs(maze).into_iter().filter(|&(cell, _)| maze.is_goal(cell)).map(|(_, cost)| cost).reduce(f64::min)
}

/// Whether two costs are the same, but for rounding.
pub fn is_close(one: Option<f64>, other: Option<f64>) -> bool {
    one.zip(other).map_or(one == other, |(one, other)| (one - other).abs() < 1e-7)
}

/// Orders of all eight directions. [`Order::fitted`] makes one into an order for any moves.
pub fn long_orders() -> impl Strategy<Value = Order> {
    Just(Dir::EIGHT.to_vec()).prop_shuffle().prop_map(|dirs| Order::new(dirs).unwrap())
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
            if let Some((next, _)) = step(maze, cell, dir)
                && !path.contains(&next)
            {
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
    command.env("MAZE_TUI_LANG", "en");
    command
}
