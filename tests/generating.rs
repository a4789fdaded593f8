//! New mazes: each is a spanning tree until loops are opened, and a seed fixes it for good.

mod common;

use std::collections::HashMap;

use common::{maze_tui, seeded, shortest_length};
use maze_tui::generate::{Algorithm, Error, Recipe, Size, generate};
use maze_tui::maze::{Cell, Maze, Pos, SizeError};
use maze_tui::progress::{Cancelled, Progress};
use petgraph::algo::connected_components;
use petgraph::graphmap::UnGraphMap;
use proptest::prelude::*;

fn make(algorithm: Algorithm, (rows, cols): (usize, usize), loops: f64, seed: u64) -> Maze {
    let maze = generate(&Recipe { algorithm, rows, cols, loops, seed }, &Progress::default()).unwrap();
    assert_eq!((maze.rows(), maze.cols()), (rows, cols));
    maze
}

fn perfect_ones() -> impl Iterator<Item = Algorithm> {
    Algorithm::ALL.into_iter().filter(|&algorithm| algorithm != Algorithm::Scatter)
}

/// The independent loops in the floor, which must be in one piece.
fn loops_in(maze: &Maze) -> usize {
    let mut graph = UnGraphMap::<Cell, ()>::new();
    for cell in maze.cells().filter(|&cell| maze.is_open(cell)) {
        graph.add_node(cell);
        graph.extend(maze.exits(cell).map(|(_, next)| (cell, next)));
    }
    assert_eq!(connected_components(&graph), 1, "\n{maze}");
    graph.edge_count() + 1 - graph.node_count()
}

fn walls_in(maze: &Maze) -> usize {
    maze.cells().filter(|&cell| !maze.is_open(cell)).count()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_is_a_tree_that_fills_a_closed_border(size in (3..24usize, 3..24usize), seed: u64) {
        for algorithm in perfect_ones() {
            let maze = make(algorithm, size, 0.0, seed);
            prop_assert_eq!(loops_in(&maze), 0, "{}\n{}", algorithm.name(), maze);
            let on_border = |pos: Pos| pos.row.is_multiple_of(size.0 - 1) || pos.col.is_multiple_of(size.1 - 1);
            let gaps: Vec<Cell> = maze.cells().filter(|&cell| maze.is_open(cell) && on_border(maze.pos(cell))).collect();
            prop_assert_eq!(gaps, [maze.start(), maze.goals()[0]]);
            // Walls are thin. Only where a doubled row crosses a doubled column may four form a block.
            let is_block = |row, col| (0..4).all(|at| !maze.is_open(maze.cell(Pos::new(row + at / 2, col + at % 2))));
            let blocks = (0..size.0 - 1).map(|row| (0..size.1 - 1).filter(|&col| is_block(row, col)).count());
            prop_assert!(size.0.min(size.1) < 5 || blocks.sum::<usize>() <= (size.0 + 1) * (size.1 + 1) % 2, "\n{}", maze);
        }
    }

    #[test]
    fn loops_open_their_share_of_the_inner_walls(size in (3..24usize, 3..24usize), share in 0.0..=1.0, seed: u64) {
        let inner_walls = ((size.0 - 3) / 2 * ((size.1 - 3) / 2)) as f64;
        for algorithm in perfect_ones() {
            prop_assert_eq!(loops_in(&make(algorithm, size, share, seed)), (inner_walls * share).round() as usize);
        }
    }

    #[test]
    fn scatter_leaves_a_solution(size in (1..30usize, 2..30usize), seed: u64) {
        prop_assert!(shortest_length(&make(Algorithm::Scatter, size, 0.0, seed)).is_some());
    }
}

#[test]
fn long_thin_sizes_are_no_trouble() {
    for size in [(3, 200_000), (200_001, 5)] {
        for algorithm in Algorithm::ALL {
            assert!(shortest_length(&make(algorithm, size, 0.0, 1)).is_some());
        }
    }
}

#[test]
fn scatter_has_its_share_of_walls() {
    for (loops, percent) in [(0.0, 30), (0.5, 15), (1.0, 0)] {
        assert_eq!((walls_in(&make(Algorithm::Scatter, (400, 250), loops, 3)) + 500) / 1000, percent);
    }
}

#[test]
fn wilson_makes_every_maze_equally_often() {
    // Three by three rooms have 192 spanning trees (OEIS A007341).
    let mut times = HashMap::<String, f64>::new();
    (0..19_200)
        .for_each(|seed| *times.entry(make(Algorithm::Wilson, (7, 7), 0.0, seed).to_string()).or_default() += 1.0);
    assert_eq!(times.len(), 192);
    // With 191 degrees of freedom, chance passes 260 less than once in a thousand times.
    let chi_squared: f64 = times.values().map(|times| (times - 100.0).powi(2) / 100.0).sum();
    assert!(chi_squared < 260.0, "{chi_squared}");
}

/// People keep seeds in their notes, so no change may alter this snapshot.
#[test]
fn a_seed_gives_the_same_maze_in_every_version() {
    let mut text = String::new();
    for algorithm in Algorithm::ALL {
        let mazes = [make(algorithm, (9, 21), 0.0, 1), make(algorithm, (10, 22), 0.2, u64::MAX)];
        // FNV-1a stands in for a maze that is too large to show.
        let large = make(algorithm, (300, 301), 0.1, 2).to_string();
        let hash = large.bytes().fold(0x811c_9dc5u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        text += &format!("{} {hash:08x}\n{}\n{}\n", algorithm.name(), mazes[0], mazes[1]);
    }
    insta::assert_snapshot!("seeds", text);
}

#[test]
fn each_can_be_cancelled() {
    let progress = Progress::default();
    progress.cancel();
    for algorithm in Algorithm::ALL {
        let recipe = Recipe { algorithm, rows: 41, cols: 41, loops: 0.0, seed: 0 };
        assert_eq!(generate(&recipe, &progress), Err(Error::Cancelled(Cancelled)));
    }
}

#[test]
fn sizes_are_read_as_people_type_them() {
    for text in ["21x40", "21X40", "21×40", " 21 x 40 ", "21*40"] {
        assert_eq!(text.parse(), Ok(Size { rows: 21, cols: 40 }));
    }
    assert_eq!("0x4".parse::<Size>(), Err(Error::Size(SizeError::Empty)));
}

fn printed(args: &[&str]) -> (String, String) {
    let (code, out, notes) = common::outcome(&[&["generate"], args].concat(), "");
    assert_eq!(code, 0, "{notes}");
    (out, notes)
}

#[test]
fn the_command_prints_the_recipes_maze() {
    for algorithm in Algorithm::ALL {
        let (maze, notes) =
            printed(&["--size", "8x13", "--algorithm", algorithm.name(), "--loops", "0.25", "--seed", "5"]);
        assert_eq!((maze, &*notes), (make(algorithm, (8, 13), 0.25, 5).to_string(), ""));
    }
}

#[test]
fn a_seed_that_was_not_given_is_shown() {
    let (maze, notes) = printed(&["--size", "21x21"]);
    let seed = notes.trim().strip_prefix("seed ").unwrap();
    assert_eq!(printed(&["--size", "21x21", "--seed", seed]).0, maze);
}

#[test]
fn bad_recipes_are_refused_with_the_cause() {
    for (flags, cause) in [
        ("--size 21", "ROWSxCOLS"),
        ("--size -3x5", "ROWSxCOLS"),
        ("--size 3x5x7", "ROWSxCOLS"),
        ("--size 0x5", "at least one row"),
        ("--size 2x50", "the smallest size is 3x3"),
        ("--size 1x1 --algorithm scatter", "a start and a goal"),
        ("--size 100000x100000", "256,000,000 cells"),
        ("--size 99999999999999999999999x9", "256,000,000 cells"),
        ("--size 9x9 --loops 10", "from 0 to 1"),
        ("--size 9x9 --loops -0.1", "from 0 to 1"),
        ("--size 9x9 --loops NaN", "from 0 to 1"),
        ("--size 9x9 --algorithm rooms --loops 0.1", "a blank maze"),
        ("--size 9x9 --algorithm open --step 1", "a blank maze"),
        ("--size 9x9 --step 3 -o making.txt", "ends in .gif"),
        ("--size 9x9 --step 3", "needs -o"),
        ("--size 9x9 --watch --title T", "needs -o"),
        ("--size 9x9 --watch", "needs a terminal"),
        ("--size 9000x9000 --watch", "20,000,000 cells"),
    ] {
        let output = maze_tui(&["generate"]).args(flags.split(' ')).assert().code(2).stdout("").get_output().clone();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains(cause), "{flags}: {message}");
    }
}

#[test]
fn a_file_reads_back_as_the_maze_and_is_replaced_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["new.txt", "new.csv", "new.png"] {
        let file = folder.path().join(name);
        let file = file.to_str().unwrap();
        let write = |seed| maze_tui(&["generate", "--size", "12x15", "-o", file, "--seed", seed]);
        let holds = |seed| {
            maze_tui(&["convert", file, "-"])
                .assert()
                .stdout(make(Algorithm::Backtracker, (12, 15), 0.0, seed).to_string());
        };
        write("1").assert().success().stdout("");
        write("2").assert().code(2);
        holds(1);
        write("2").arg("--force").assert().success();
        holds(2);
    }
}

#[test]
fn a_blank_maze_needs_no_seed() {
    for (name, maze) in
        [("open", "S....\n.....\n....E\n"), ("solid", "S####\n#####\n####E\n"), ("rooms", "#S###\n#.#.#\n###E#\n")]
    {
        assert_eq!(printed(&["--size", "3x5", "--algorithm", name]), (maze.into(), String::new()));
    }
    assert_eq!(printed(&["--size", "4x6", "--algorithm", "rooms"]).0, "#S####\n#.#.##\n###.##\n###E##\n");
}

#[test]
fn a_gif_has_a_frame_for_each_step_of_the_making() {
    let folder = tempfile::tempdir().unwrap();
    let frames = |name: &str, flags: &[&str]| {
        let file = folder.path().join(name);
        printed(&[&["--size", "5x7", "--seed", "1", "--cell", "8", "-o", file.to_str().unwrap()], flags].concat());
        gif::Decoder::new(std::fs::File::open(file).unwrap()).unwrap().into_iter().count()
    };
    // Step 0, three steps for each of six rooms, and the last step.
    assert_eq!(frames("whole.gif", &[]), 20);
    assert_eq!(frames("watched.gif", &["--watch"]), 20);
    assert_eq!(frames("part.gif", &["--steps", "3..7"]), 5);
}

#[test]
fn a_picture_of_one_step_has_the_panes_of_the_screen() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("step.svg");
    let flags = Vec::from_iter("--size 9x9 --algorithm prim --seed 1 --step 3 --panes code,stack,sentence".split(' '));
    printed(&[&flags[..], &["-o", file.to_str().unwrap()]].concat());
    let svg = std::fs::read_to_string(file).unwrap();
    for words in ["9x9 · prim · seed 1 · step 3", "take a random room from it", "frontier: ", "rooms in the frontier."]
    {
        assert!(svg.contains(words), "{words}");
    }
}
