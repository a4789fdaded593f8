//! Reading, saving and converting maze files.

#[path = "../common/mod.rs"]
mod common;

mod codecs;
mod commands;
mod costs;
mod forms;
mod images;
mod programs;
mod properties;
mod questions;
mod refusals;
mod saving;
mod scope;
mod statements;
mod styles;

use maze_tui::format::{At, Document, Error, Options, Reading, Scope};
use maze_tui::maze::{Coords, Maze};

/// The options for flags such as `--wall # --start 0,0`.
fn options(flags: &str) -> Options {
    let mut options = Options::default();
    for pair in flags.split_whitespace().collect::<Vec<_>>().chunks(2) {
        let at = || At::parse(pair[1], Coords::default()).unwrap();
        match pair[0] {
            "--wall" => options.walls.push(pair[1].into()),
            "--start" => options.start = Some(at()),
            "--goal" => options.goals.push(at()),
            "--lines" | "--encoding" => {}
            other => panic!("no flag {other}"),
        }
    }
    options
}

/// The part of `flags` that says which text is read.
fn scope(flags: &str) -> Scope {
    let value = |flag| flags.split_whitespace().skip_while(|&word| word != flag).nth(1);
    Scope {
        lines: value("--lines").map(|lines| lines.parse().unwrap()),
        encoding: value("--encoding").map(|label| label.parse().unwrap()).unwrap_or_default(),
        has_costs: flags.contains("--costs"),
        moves: value("--moves")
            .and_then(|name| maze_tui::maze::Moves::ALL.into_iter().find(|moves| moves.name() == name)),
    }
}

fn read(file: impl AsRef<[u8]>, flags: &str) -> Result<Reading, Error> {
    Document::parse(file.as_ref().to_vec(), scope(flags))?.read(&options(flags))
}

/// Native text on one line, with a slash after each row but the last.
fn brief(maze: &Maze) -> String {
    maze.to_string().trim_end().replace('\n', "/")
}

/// The maze in brief, or the error.
fn outcome(file: impl AsRef<[u8]>, flags: &str) -> String {
    read(file, flags).map_or_else(|error| format!("error: {error}"), |reading| brief(&reading.maze))
}

/// Asserts that each file reads as `expected`, and lists all that do not.
#[track_caller]
fn all_read_as(expected: &str, flags: &str, files: &[impl AsRef<str>]) {
    let wrong: Vec<String> = files
        .iter()
        .map(|file| (file.as_ref(), outcome(file.as_ref(), flags)))
        .filter(|(_, got)| got != expected)
        .map(|(file, got)| format!("{file:?}\n    gave {got}"))
        .collect();
    assert!(wrong.is_empty(), "expected {expected}, but\n{}", wrong.join("\n"));
}

/// Asserts that each file is a question whose message has `words` in it.
#[track_caller]
fn all_ask(words: &str, files: &[impl AsRef<str>]) {
    for file in files.iter().map(AsRef::as_ref) {
        let error = read(file, "").map(|reading| brief(&reading.maze)).expect_err(file);
        assert!(error.is_open_question() && says(&error.to_string(), words), "{file:?} gave {error}");
    }
}

/// Whether `message` has `words` in it. On Windows a flag's value has other quotation marks.
fn says(message: &str, words: &str) -> bool {
    message.contains(words) || cfg!(windows) && message.replace('"', "'").contains(words)
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}
