//! `solve` and `trace` as whole processes, printing included, beside peers that print one number.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use maze_tui::generate::{Algorithm, Recipe, generate};
use maze_tui::maze::{Grid, Maze, Pos};
use maze_tui::progress::Progress;
use pathfinding::prelude::{astar, bfs};
use petgraph::algo::all_simple_paths;
use petgraph::graph::{NodeIndex, UnGraph};
use rustc_hash::FxBuildHasher;

use crate::measure::{self, Bench, Cost, Goal, costs, faster, megabytes, row};

const SIDE: usize = 4001;

pub fn run(bench: &Bench) {
    listing(bench);
    solving(bench);
}

fn ours(command: &str, file: &Path, flags: &str) -> Cost {
    let flags: Vec<&str> = flags.split(' ').collect();
    let mut args: Vec<&dyn AsRef<OsStr>> = vec![&command, &file];
    args.extend(flags.iter().map(|flag| flag as &dyn AsRef<OsStr>));
    let cost = measure::ours(&args);
    assert!(cost.exit == 0 || cost.exit == 1, "{command} {} exits with {}", file.display(), cost.exit);
    cost
}

fn theirs(peer: &str, file: &Path) -> f64 {
    let cost = measure::process(std::env::current_exe().expect("this program's path"), &[&"--peer", &peer, &file]);
    assert_eq!(cost.exit, 0, "{peer} failed");
    cost.seconds
}

fn generated(algorithm: Algorithm, side: usize, loops: f64, seed: u64) -> String {
    let recipe = Recipe { algorithm, rows: side, cols: side, loops, seed };
    generate(&recipe, &Progress::default()).expect("a sound recipe").to_string()
}

fn listing(bench: &Bench) {
    let room = |rows, cols| Maze::room(rows, cols).expect("a small room").to_string();
    let braid = include_str!("../../tests/counts/braid-31.txt");
    let (every_format, moves) = (&["moves", "cells", "json"][..], &["moves"][..]);
    let mazes = [
        ("open 6×6 room", room(6, 6), every_format, 3.0),
        ("open 5×7 room", room(5, 7), moves, 3.0),
        ("braid-31", braid.into(), every_format, 20.0),
        ("31×31 with 12% loops", generated(Algorithm::Backtracker, 31, 0.12, 1), moves, 20.0),
    ];
    for (name, text, formats, goal) in mazes {
        let file = bench.file("listed.txt", text);
        let theirs = theirs("petgraph", &file);
        for format in formats {
            let flags = format!("--all --format {format}");
            let (job, ours) = (format!("`solve {flags}`, {name}"), ours("solve", &file, &flags));
            faster(&job, ours.seconds, "petgraph `all_simple_paths`", theirs, Goal::AtLeast(goal));
        }
    }

    let file = bench.file("room.txt", room(6, 6));
    let (trace, list) = (ours("trace", &file, "--limit 10000000"), ours("solve", &file, "--all --format json"));
    let job = "`trace`, 10,000,000 events, open 6×6 room";
    costs(job, trace.seconds, "`solve --all --format json`", list.seconds, Goal::None);

    let file = bench.file("room.txt", room(8, 8));
    let [few, many] = ["1000", "10000000"].map(|limit| ours("solve", &file, &format!("--all --limit {limit}")).bytes);
    let beside = format!("1,000 solutions: {}", megabytes(few));
    row("Memory of `solve --all`, 10,000,000 solutions", &megabytes(many), &beside, many / few, Goal::AtMost(1.2));
}

fn solving(bench: &Bench) {
    let mazes = [
        ("perfect maze (`backtracker`)", Algorithm::Backtracker, 1, "bfs"),
        ("perfect maze (`kruskal`)", Algorithm::Kruskal, 2, "bfs"),
        ("30% random walls", Algorithm::Scatter, 1, "astar"),
        ("30% random walls, another seed", Algorithm::Scatter, 2, "astar"),
    ];
    for (name, algorithm, seed, peer) in mazes {
        let file = bench.file("solved.txt", generated(algorithm, SIDE, 0.0, seed));
        let (ours, theirs) = (ours("solve", &file, "--format moves"), theirs(peer, &file));
        let job = format!("`solve --format moves`, {name}, {SIDE}×{SIDE}");
        faster(&job, ours.seconds, &format!("pathfinding `{peer}`"), theirs, Goal::AtLeast(2.0));
    }

    let perfect = bench.file("perfect.txt", generated(Algorithm::Backtracker, SIDE, 0.0, 1));
    for (name, file) in [("perfect maze", perfect), ("open room with the goal walled in", walled_in(bench))] {
        let (bytes, cells) = (ours("solve", &file, "--format cells").bytes, (SIDE * SIDE) as f64);
        let (job, beside) = (format!("Memory of `solve`, {name}, {SIDE}×{SIDE}"), megabytes(cells));
        row(&job, &megabytes(bytes), &format!("a byte a cell: {beside}"), bytes / cells, Goal::AtMost(8.0));
    }
}

/// The worst case for memory: the search reaches every cell, and most of them wait their turn at once.
fn walled_in(bench: &Bench) -> PathBuf {
    let goal = Pos::new(SIDE - 1, SIDE - 1);
    let grid = Grid::from_fn(SIDE, SIDE, |pos| pos.distance(goal) == 1).expect("a size within the limit");
    bench.file("walled.txt", Maze::new(grid, Pos::new(0, 0), [goal]).expect("open ends").to_string())
}

/// The whole of a peer process: `--peer NAME FILE`.
///
/// It searches the file's bytes where they lie, with a `u32` for a cell and no allocation for
/// neighbours, which is the fastest way to use these crates.
pub fn peer(args: &[String]) {
    let text = std::fs::read(&args[1]).expect("a maze");
    let find = |byte| memchr::memchr(byte, &text).expect("native text") as u32;
    let (stride, start, goal) = (find(b'\n') + 1, find(b'S'), find(b'E'));
    let is_open = |at: &u32| text.get(*at as usize).is_some_and(|byte| !matches!(byte, b'#' | b'\n'));
    let exits =
        |&at: &u32| [at.wrapping_sub(stride), at + stride, at.wrapping_sub(1), at + 1].into_iter().filter(is_open);
    let distance = |&at: &u32| (at / stride).abs_diff(goal / stride) + (at % stride).abs_diff(goal % stride);
    let number = match args[0].as_str() {
        "bfs" => bfs(&start, exits, |&at| at == goal).expect("a solution").len() - 1,
        "astar" => {
            let moves = |at: &u32| exits(at).map(|to| (to, 1));
            astar(&start, moves, distance, |&at| at == goal).expect("a solution").1 as usize
        }
        _ => {
            let cells = (0..text.len() as u32).filter(is_open);
            let edges = cells.flat_map(|at| exits(&at).filter(move |&to| to > at).map(move |to| (at, to)));
            let (graph, [from, to]) = (UnGraph::<(), ()>::from_edges(edges), [start, goal].map(NodeIndex::from));
            all_simple_paths::<Vec<_>, _, FxBuildHasher>(&graph, from, to, 0, None).count()
        }
    };
    println!("{number}");
}
