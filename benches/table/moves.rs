//! Costs, octile moves and scenario files, as whole processes.
//!
//! The scenario rows need `MKPATH_JPS`, the path of mkpath's `jps` example. `MOVINGAI` may name a folder of more maps,
//! each with its `.map.scen`.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use maze_tui::generate::{Algorithm, Recipe, generate};
use maze_tui::maze::{Grid, Maze, Moves, Pos, Terrain};
use maze_tui::progress::Progress;
use pathfinding::prelude::{astar, dijkstra};

use crate::measure::{self, Bench, Goal, faster};

const SIDE: usize = 4001;
const MAP_SIDE: usize = 512;

pub fn run(bench: &Bench) {
    if let Some(peer) = std::env::var_os("MKPATH_JPS") {
        let folder = std::env::var_os("MOVINGAI").and_then(|folder| std::fs::read_dir(folder).ok());
        let mut maps: Vec<PathBuf> = folder.into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        maps.retain(|path| path.extension().is_some_and(|extension| extension == "map"));
        maps.sort();
        maps.into_iter().chain(made_maps(bench)).for_each(|map| scenarios(&map, Path::new(&peer)));
    }
    solving(bench);
}

fn generated(algorithm: Algorithm, side: usize, loops: f64) -> Maze {
    generate(&Recipe { algorithm, rows: side, cols: side, loops, seed: 1 }, &Progress::default())
        .expect("a sound recipe")
}

fn scenarios(map: &Path, peer: &Path) {
    let (rows, program) = (map.with_added_extension("scen"), env!("CARGO_BIN_EXE_maze-tui"));
    let theirs = measure::process(peer, &[&rows]);
    let all_cores = measure::ours(&[&"solve", &map, &"--scenarios", &rows]);
    let one_core = measure::process("taskset", &[&"-c", &"0", &program, &"solve", &map, &"--scenarios", &rows]);
    assert_eq!((theirs.exit, all_cores.exit), (0, 0), "{}", map.display());
    let job = format!("`solve --scenarios`, {}", map.file_stem().unwrap_or_default().display());
    faster(&job, all_cores.seconds, "mkpath `jps`", theirs.seconds, Goal::AtLeast(2.0));
    if one_core.exit == 0 {
        faster(&format!("{job}, one core"), one_core.seconds, "mkpath `jps`", theirs.seconds, Goal::AtLeast(1.0));
    }
}

/// Maps like the benchmarks' own, each with 1,000 rows between cells that the start of the map reaches.
fn made_maps(bench: &Bench) -> Vec<PathBuf> {
    let mut random = fastrand::Rng::with_seed(1);
    let corridors = generated(Algorithm::Backtracker, MAP_SIDE / 4 + 1, 0.0);
    let noise: Vec<f64> = (0..MAP_SIDE * MAP_SIDE).map(|_| random.f64()).collect();
    let noise = |row: usize, col: usize| noise[row * MAP_SIDE + col];
    let kinds: [(&str, &dyn Fn(Pos) -> bool); 4] = [
        ("random walls", &|Pos { row, col }| noise(row, col) < 0.2),
        ("wide maze", &|Pos { row, col }| !corridors.is_open(corridors.cell(Pos::new(row / 4, col / 4)))),
        ("rooms", &|Pos { row, col }| {
            let door = 1 + (noise(row / 8, col / 8) * 7.0) as usize;
            (row % 8 == 0 || col % 8 == 0) && row % 8 + col % 8 != door
        }),
        ("blocks", &|Pos { row, col }| noise(row / 24, col / 24) < 0.3 || noise(row / 5, col / 5 + 200) < 0.03),
    ];
    let make = |(name, is_wall): (&str, &dyn Fn(Pos) -> bool)| {
        let (name, grid) = (name.replace(' ', "-"), Grid::from_fn(MAP_SIDE, MAP_SIDE, is_wall).expect("a small map"));
        let mut map = format!("type octile\nheight {MAP_SIDE}\nwidth {MAP_SIDE}\nmap\n");
        for row in 0..MAP_SIDE {
            map.extend(grid.row(row).iter().map(|tile| if tile.is_open() { '.' } else { '@' }).chain(['\n']));
        }
        let open = grid.cells().skip(grid.slots() / 2).filter(|&cell| grid.is_open(cell));
        let reach = |cell| pathfinding::prelude::bfs_reach(cell, |&cell| grid.exits(cell).map(|(_, to)| to)).collect();
        let joined: Vec<_> = open.map(reach).find(|cells: &Vec<_>| cells.len() > grid.slots() / 4).expect("a region");
        let mut rows = String::from("version 1\n");
        for _ in 0..1000 {
            let [from, to] = [(); 2].map(|()| grid.pos(joined[random.usize(..joined.len())]));
            _ = writeln!(rows, "0 {name}.map {MAP_SIDE} {MAP_SIDE} {} {} {} {} 0", from.col, from.row, to.col, to.row);
        }
        bench.file(&format!("{name}.map.scen"), rows);
        bench.file(&format!("{name}.map"), map)
    };
    kinds.map(make).into()
}

/// `maze`, with a cost from 1 to 9 on each cell but its ends.
fn with_costs(maze: Maze) -> Maze {
    let (ends, mut random) = ([maze.start(), maze.goals()[0]], fastrand::Rng::with_seed(1));
    let mut grid = maze.clone().into_grid();
    for cell in maze.cells().filter(|cell| !ends.contains(cell)) {
        grid.set_terrain(cell, Terrain::new(random.u32(1..=9)).expect("a cost"));
    }
    Maze::new(grid, maze.pos(ends[0]), [maze.pos(ends[1])]).expect("open ends")
}

fn solving(bench: &Bench) {
    let (room, scatter) =
        (Maze::room(SIDE, SIDE).expect("a size within the limit"), generated(Algorithm::Scatter, SIDE, 0.0));
    let loops = generated(Algorithm::Backtracker, SIDE, 0.1);
    let mazes = [
        ("costs, open room", with_costs(room)),
        ("costs, 10% loops", with_costs(loops.clone())),
        ("`octile`, 30% random walls", scatter.clone().with_moves(Moves::Octile)),
        ("`octile`, 10% loops", loops.with_moves(Moves::Octile)),
        ("`octile` and costs, 30% random walls", with_costs(scatter).with_moves(Moves::Octile)),
    ];
    let this = std::env::current_exe().expect("this program's path");
    for (name, maze) in mazes {
        let file = bench.file("weighted.txt", maze.to_string());
        let ours = measure::ours(&[&"solve", &file, &"--format", &"moves"]);
        let peers =
            ["dijkstra", "astar"].map(|peer| (peer, measure::process(&this, &[&"--weighted-peer", &peer, &file])));
        assert!(ours.exit == 0 && peers.iter().all(|(_, cost)| cost.exit == 0), "{name}");
        let (peer, theirs) = if peers[0].1.seconds < peers[1].1.seconds { peers[0] } else { peers[1] };
        let job = format!("`solve --format moves`, {name}, {SIDE}×{SIDE}");
        faster(&job, ours.seconds, &format!("pathfinding `{peer}`"), theirs.seconds, Goal::AtLeast(5.0));
    }
}

/// The whole of a peer process: `--weighted-peer NAME FILE`. It searches the file's bytes where they lie.
pub fn peer(args: &[String]) {
    const STRAIGHT: u64 = 1_000_000;
    const DIAGONAL: u64 = 1_414_214;
    let text = std::fs::read(&args[1]).expect("a maze");
    let find = |byte| memchr::memchr(byte, &text).expect("native text") as u32;
    let (stride, start, goal) = (find(b'\n') + 1, find(b'S'), find(b'E'));
    let (is_octile, rows) = (text.ends_with(b"octile\n"), &text[..text.len() / stride as usize * stride as usize]);
    let is_open = move |at: u32| rows.get(at as usize).is_some_and(|byte| !matches!(byte, b'#' | b'\n'));
    let cost = move |at: u32| u64::from(char::from(rows[at as usize]).to_digit(10).unwrap_or(1));
    let [up, left] = [stride, 1].map(u32::wrapping_neg);
    let sides = [[up, 0], [stride, 0], [0, left], [0, 1], [up, left], [up, 1], [stride, left], [stride, 1]];
    let sides = &sides[..if is_octile { 8 } else { 4 }];
    let moves = |&at: &u32| {
        sides.iter().filter_map(move |&[down, right]| {
            let (to, is_straight) = (at.wrapping_add(down).wrapping_add(right), down == 0 || right == 0);
            let is_clear =
                is_open(to) && (is_straight || is_open(at.wrapping_add(down)) && is_open(at.wrapping_add(right)));
            is_clear.then(|| (to, cost(to) * if is_straight { STRAIGHT } else { DIAGONAL }))
        })
    };
    let distance = |&at: &u32| {
        let (rows, cols) = ((at / stride).abs_diff(goal / stride), (at % stride).abs_diff(goal % stride));
        u64::from(rows.abs_diff(cols)) * STRAIGHT
            + u64::from(rows.min(cols)) * if is_octile { DIAGONAL } else { 2 * STRAIGHT }
    };
    let found = match args[0].as_str() {
        "dijkstra" => dijkstra(&start, moves, |&at| at == goal),
        _ => astar(&start, moves, distance, |&at| at == goal),
    };
    println!("{}", found.expect("a solution").1);
}
