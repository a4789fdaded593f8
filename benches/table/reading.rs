//! Loading a 4001×4001 maze from each kind of file.

use std::path::Path;

use maze_tui::format::{self, Document, Options};
use maze_tui::maze::{Grid, Maze, Pos};

use crate::measure::{Bench, Goal, costs, ours, time};

const SIDE: usize = 4001;

pub fn run(bench: &Bench) {
    let mut random = fastrand::Rng::with_seed(5);
    let (start, goal) = (Pos::new(0, 0), Pos::new(SIDE - 1, SIDE - 1));
    let grid = Grid::from_fn(SIDE, SIDE, |pos| random.f64() < 0.3 && pos != start && pos != goal).expect("a fit size");
    let maze = Maze::new(grid, start, [goal]).expect("open corners");
    let written = |name: &str| {
        let mut bytes = Vec::new();
        format::write(&maze, Path::new(name), &mut bytes).expect("room in memory");
        bytes
    };
    // A process for each run, since a warm allocator hides the page faults that are most of the cost.
    // With the goal on the start there is nothing to search.
    let load = |name: &str, bytes: &[u8]| {
        let path = bench.file(name, bytes);
        let read = Document::open(&path).and_then(|document| document.read(&Options::default()));
        assert!(read.is_ok_and(|reading| reading.maze == maze), "{name} is misread");
        let cost = ours(&[&"solve", &path, &"--start", &"0,0", &"--goal", &"0,0"]);
        assert_eq!(cost.exit, 0, "{name} is refused");
        cost.seconds
    };

    let native = load("native.txt", &written("native.txt"));
    let csv = String::from_utf8(written("grid.csv")).expect("digits");
    let literal = format!("maze = [\n[{}]]\n", csv.trim_end().replace('\n', "],\n["));
    for (job, name, text, goal) in [
        ("Load 4001×4001 as a spaced 0/1 grid", "spaced.txt", csv.replace(',', " "), Goal::AtMost(3.0)),
        (
            "Load it as CSV, with a title and CRLF",
            "grid.csv",
            format!("A maze\n{csv}").replace('\n', "\r\n"),
            Goal::AtMost(3.0),
        ),
        ("Load it with -1 for a wall", "minus.txt", csv.replace(',', " ").replace('1', "-1"), Goal::AtMost(3.0)),
        ("Load it as an array literal", "maze.py", literal, Goal::None),
    ] {
        let decoder = time(|| format::Encoding::default().decode(text.as_bytes()).len());
        costs(job, load(name, text.as_bytes()), "native text and decoding", native + decoder, goal);
    }

    let own = written("maze.png");
    let mut colour = std::io::Cursor::new(Vec::new());
    let picture = image::load_from_memory(&own).expect("a PNG").into_rgb8();
    picture.write_to(&mut colour, image::ImageFormat::Png).expect("room in memory");
    for (job, bytes) in [("Load it as a 1-bit PNG", own), ("Load it as an RGB PNG", colour.into_inner())] {
        let decoder = time(|| image::load_from_memory(&bytes));
        costs(job, load("maze.png", &bytes), "native text and decoding", native + decoder, Goal::AtMost(3.0));
    }
}
