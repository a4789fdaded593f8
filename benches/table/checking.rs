//! What `check` costs beside the command that printed its answer.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};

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
    trials(bench);
}

/// A breadth-first search, which prints the length of a shortest path.
const PYTHON: &str = "import sys
rows = sys.stdin.read().split()
left = {(r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol != '#'}
level, moves = {(r, c) for r, c in left if rows[r][c] == 'S'}, 0
while level and all(rows[r][c] != 'E' for r, c in level):
    left -= level
    level = {cell for r, c in level for cell in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]} & left
    moves += 1
print(moves if level else -1)
";

/// The processor time that `test` takes for itself, beside that of the program that it runs. Only Linux tells them apart.
fn trials(bench: &Bench) {
    // The name may be that of a script that starts Python, whose time would count as the program's.
    let python = Command::new("python3").args(["-c", "import sys; print(sys.executable, end='')"]).output();
    let Some(python) = python.ok().filter(|_| cfg!(target_os = "linux")) else { return };
    let mut command = Command::new(env!("CARGO_BIN_EXE_maze-tui"));
    command.arg("test").arg(bench.file("sample.txt", include_str!("../../mazes/all-paths.txt")));
    command.args(["--expect", "shortest", "--runs", "500", "--", &String::from_utf8_lossy(&python.stdout)]);
    let mut test = command.arg(bench.file("shortest.py", PYTHON)).stdout(Stdio::piped()).spawn().expect("a test");
    // Its output closes as it ends, and its figures stay until it is waited for.
    let verdict = std::io::read_to_string(test.stdout.take().expect("a pipe")).expect("text");
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", test.id())).expect("its figures");
    assert!(test.wait().is_ok_and(|status| status.success()), "{verdict}");
    // Fields 14 and 15 are its own time in hundredths of a second, and the next two are that of its children.
    let ticks: Vec<f64> = stat.split(' ').skip(13).take(4).flat_map(str::parse).collect();
    let [own, theirs] = [ticks[0] + ticks[1], ticks[2] + ticks[3]].map(|ticks| ticks / 100.0);
    costs("`test`, its own share of 500 trials", own, "a Python search", theirs, Goal::AtMost(0.1));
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
