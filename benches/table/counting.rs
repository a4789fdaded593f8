//! Counting, solution K and the heat map, beside Graphillion and GGCount.
//!
//! Graphillion runs under the Python that `GRAPHILLION_PYTHON` names, or else `python3`. `GGCOUNT` names a folder
//! with a build of GGCount for each size of room; docs/counting.md says how.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use maze_tui::count::{self, Budget, Index};
use maze_tui::maze::{Grid, Maze, Pos};
use maze_tui::progress::Progress;
use num_bigint::BigUint;

use crate::measure::{self, Bench, Cost, Goal, megabytes};

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

pub fn run(bench: &Bench) {
    let graphillion = Graphillion::find();
    match &graphillion {
        Some(graphillion) => {
            rooms(bench, graphillion);
            braids(graphillion);
        }
        None => println!("| Rows beside Graphillion are skipped: set GRAPHILLION_PYTHON to a Python with it | | | | |"),
    }
    let braid = verified("braid-101.txt");
    let own = ours(&braid).seconds;
    lookups("braid-101", &braid, "our count", own, 5.0);
    slow_rooms(bench);
    looped_rooms(bench);
    large(bench);
}

/// A Python that can import Graphillion.
struct Graphillion(OsString);

impl Graphillion {
    fn find() -> Option<Graphillion> {
        let python = std::env::var_os("GRAPHILLION_PYTHON").unwrap_or("python3".into());
        let output = Command::new(&python).args(["-c", "import graphillion"]).output().ok()?;
        output.status.success().then_some(Graphillion(python))
    }

    /// The cost of its count, which must be the same as ours.
    fn count(&self, maze: &Path) -> Cost {
        let script = Path::new(PROJECT).join("benches/graphillion_count.py");
        let cost = measure::process(&self.0, &[&script, &maze, &exact(&read(maze)).to_string()]);
        assert_eq!(cost.exit, 0, "Graphillion failed, or disagrees, on {}", maze.display());
        cost
    }
}

fn verified(name: &str) -> PathBuf {
    Path::new(PROJECT).join("tests/counts").join(name)
}

fn read(maze: &Path) -> Maze {
    std::fs::read_to_string(maze).expect("a maze file").parse().expect("native text")
}

fn exact(maze: &Maze) -> BigUint {
    count::count(maze, Budget::default(), &Progress::default()).expect("a count within reach")
}

fn ours(maze: &Path) -> Cost {
    let cost = measure::ours(&[&"count", &maze]);
    assert_eq!(cost.exit, 0, "no count of {}", maze.display());
    cost
}

/// A square room with these ends, in which each other cell is a wall with chance `walls`.
fn room(side: usize, walls: f64, start: Pos, goal: Pos) -> Maze {
    let mut random = fastrand::Rng::with_seed(side as u64);
    let is_wall = |pos: Pos| random.f64() < walls && pos.distance(start).min(pos.distance(goal)) > side / 100;
    Maze::new(Grid::from_fn(side, side, is_wall).expect("a size"), start, [goal]).expect("ends on floor")
}

fn corners(side: usize, walls: f64) -> String {
    room(side, walls, Pos::new(0, 0), Pos::new(side - 1, side - 1)).to_string()
}

fn rooms(bench: &Bench, graphillion: &Graphillion) {
    for side in [12, 13] {
        let inside = room(side, 0.03, Pos::new(4, 3), Pos::new(7, 9)).to_string();
        for (kind, maze) in [("open", corners(side, 0.0)), ("a few walls, ends inside", inside)] {
            let (name, file) = (format!("{side}×{side} room, {kind}"), bench.file("room.txt", maze));
            let (ours, theirs) = (ours(&file), graphillion.count(&file));
            measure::faster(
                &format!("count: {name}"),
                ours.seconds,
                "Graphillion",
                theirs.seconds,
                Goal::AtLeast(10.0),
            );
            let (beside, ratio) = (format!("Graphillion: {}", megabytes(theirs.bytes)), ours.bytes / theirs.bytes);
            measure::row("its memory", &megabytes(ours.bytes), &beside, ratio, Goal::AtMost(0.25));
            if side == 12 {
                lookups(&name, &file, "Graphillion's count", theirs.seconds, 1.0);
            }
        }
    }
}

fn braids(graphillion: &Graphillion) {
    let theirs = graphillion.count(&verified("braid-61.txt")).seconds;
    for (name, goal) in [("braid-61", 300.0), ("braid-101", 20.0), ("braid-141", 2.0)] {
        let ours = ours(&verified(&format!("{name}.txt"))).seconds;
        measure::faster(&format!("count: {name}"), ours, "Graphillion on braid-61", theirs, Goal::AtLeast(goal));
    }
}

/// Solution K as a whole process. No command prints the heat map, so that is timed from the file to the shares.
fn lookups(name: &str, file: &Path, baseline: &str, base: f64, goal: f64) {
    let k = (exact(&read(file)) * 5u8 / 13u8).to_string();
    let solution = measure::ours(&[&"solve", &file, &"--solution", &k]);
    assert_eq!(solution.exit, 0, "no solution {k} of {name}");
    measure::costs(&format!("solution K: {name}"), solution.seconds, baseline, base, Goal::AtMost(goal));
    let progress = Progress::default();
    let shares = || Index::new(read(file).into(), Budget::default(), &progress)?.shares(&progress);
    let heat = measure::time(|| shares().expect("shares within reach"));
    measure::costs(&format!("heat map: {name}"), heat, baseline, base, Goal::AtMost(goal));
}

/// The published counts that are too slow for a test, beside the program that set the record.
fn slow_rooms(bench: &Bench) {
    let published = std::fs::read_to_string(verified("index.tsv")).expect("the verified counts");
    for side in 15..=17 {
        let line = published.lines().find(|line| line.starts_with(&format!("open room {side}x"))).expect("a row");
        let file = bench.file("room.txt", corners(side, 0.0));
        assert_eq!(Some(exact(&read(&file)).to_string().as_str()), line.rsplit('\t').next());
        let (job, ours) = (format!("count: {side}×{side} room, checked"), ours(&file));
        let Some(folder) = std::env::var_os("GGCOUNT") else {
            measure::row(&job, &measure::seconds(ours.seconds), "set GGCOUNT for its peer", 1.0, Goal::None);
            continue;
        };
        // It takes the number of squares between the cells.
        let theirs = measure::process(Path::new(&folder).join(side.to_string()), &[&"-q", &(side - 1).to_string()]);
        assert_eq!(theirs.exit, 0, "GGCount failed");
        measure::faster(&job, ours.seconds, "GGCount", theirs.seconds, Goal::AtLeast(2.0));
        let beside = format!("GGCount: {}", megabytes(theirs.bytes));
        measure::row("its memory", &megabytes(ours.bytes), &beside, ours.bytes / theirs.bytes, Goal::None);
    }
}

/// What threads gain, with walls and without.
fn looped_rooms(bench: &Bench) {
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread");
    for (name, side, walls) in [("16×16 room", 16, 0.0), ("16×16 room, 2% walls", 16, 0.02)] {
        let maze = read(&bench.file("room.txt", corners(side, walls)));
        let (all, one) = (measure::time(|| exact(&maze)), measure::time(|| one_thread.install(|| exact(&maze))));
        measure::faster(&format!("count: {name}"), all, "one thread", one, Goal::None);
    }
}

/// Work that should grow with the maze and no faster, and refusals.
fn large(bench: &Bench) {
    let perfect = |side: usize| {
        let file = bench.file("perfect.txt", "");
        let made = measure::ours(&[
            &"generate",
            &"--size",
            &format!("{side}x{side}"),
            &"--seed",
            &"1",
            &"--force",
            &"-o",
            &file,
        ]);
        assert_eq!(made.exit, 0, "no maze was generated");
        ours(&file).seconds
    };
    measure::costs(
        "count: perfect maze, 4001×4001",
        perfect(4001),
        "a quarter of it",
        perfect(2001),
        Goal::AtMost(6.0),
    );
    let necklace =
        |beads| ours(&bench.file("beads.txt", format!("S{}E\n#{}#\n", "...".repeat(beads), "..#".repeat(beads))));
    let (whole, quarter) = (necklace(1_000_000).seconds, necklace(250_000).seconds);
    measure::costs("count: a million loops in a row, 301,030 digits", whole, "a quarter of it", quarter, Goal::None);

    let refuse = |side, walls| {
        let cost = measure::ours(&[&"count", &bench.file("wide.txt", corners(side, walls))]);
        assert_eq!(cost.exit, 3, "{side}×{side} was not refused");
        cost.seconds
    };
    measure::costs("refusal: open 60×60 room", refuse(60, 0.0), "the allowance", 2.0, Goal::AtMost(1.0));
    let (whole, quarter) = (refuse(4001, 0.3), refuse(2001, 0.3));
    measure::costs("refusal: 4001×4001, 30% walls", whole, "a quarter of it", quarter, Goal::AtMost(6.0));
}
