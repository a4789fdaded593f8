//! What `check` costs beside the command that printed its answer.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use maze_tui::maze::Maze;

use crate::measure::{Bench, Goal, costs, ours};

pub fn run(bench: &Bench) {
    let room = bench.file("room-6.txt", Maze::room(6, 6).expect("a small room").to_string());
    let answer = |command: &str| Answer::new(bench, &room, command);

    let cells = answer("solve --all");
    cells.check("1,262,816 paths as cells", |text| text, Goal::AtMost(10.0));
    cells.check("the same in random order", shuffled, Goal::AtMost(10.0));
    cells.check(
        "the same as `(1, 2) -> (1, 3)`",
        |text| text.replace(',', ", ").replace(") (", ") -> ("),
        Goal::AtMost(10.0),
    );
    answer("solve --all --format moves").check("1,262,816 paths as moves", |text| text, Goal::AtMost(10.0));

    let room = bench.file("room-5.txt", Maze::room(5, 5).expect("a small room").to_string());
    Answer::new(bench, &room, "trace --prune").check("a pruned trace of 8,512 solutions", |text| text, Goal::None);
}

fn shuffled(text: String) -> String {
    let mut lines: Vec<&str> = text.lines().collect();
    fastrand::Rng::with_seed(1).shuffle(&mut lines);
    lines.join("\n")
}

/// What one of our commands prints for a maze, and how long it takes.
struct Answer<'a> {
    bench: &'a Bench,
    maze: &'a Path,
    command: String,
    text: String,
    seconds: f64,
}

impl<'a> Answer<'a> {
    fn new(bench: &'a Bench, maze: &'a Path, command: &str) -> Answer<'a> {
        let words: Vec<&OsStr> = command.split(' ').map(OsStr::new).chain([maze.as_os_str()]).collect();
        let output = Command::new(env!("CARGO_BIN_EXE_maze-tui"))
            .args(&words)
            .env("MAZE_TUI_LANG", "en")
            .output()
            .expect("an answer");
        let seconds = ours(&words.iter().map(|word| word as _).collect::<Vec<_>>()).seconds;
        Answer {
            bench,
            maze,
            command: format!("`{command}`"),
            text: String::from_utf8(output.stdout).expect("text"),
            seconds,
        }
    }

    fn check(&self, job: &str, restyle: fn(String) -> String, goal: Goal) {
        let file = self.bench.file("answer.txt", restyle(self.text.clone()));
        let cost = ours(&[&"check", &self.maze, &file, &"--expect", &"all"]);
        assert_eq!(cost.exit, 0, "{job} should pass");
        costs(&format!("`check --expect all`, {job}"), cost.seconds, &self.command, self.seconds, goal);
    }
}
