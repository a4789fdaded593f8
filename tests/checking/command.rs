//! The `check` command: its exit codes, its text and its JSON.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::{Value, json};

use crate::BEST;
use crate::common::maze_tui;

const MAZE: &str = "mazes/all-paths.txt";

/// The exit code and the standard output of `check` with some flags, on an answer from standard input.
fn check(maze: &str, answer: impl Into<Vec<u8>>, flags: &str) -> (i32, String) {
    let args: Vec<&str> = ["check", maze, "-"].into_iter().chain(flags.split_whitespace()).collect();
    let (code, out, _) = crate::common::outcome(&args, answer);
    (code, out)
}

#[test]
fn our_own_output_passes() {
    for (command, flags, shared) in [
        ("solve --all", "--expect all", ""),
        ("solve --all --format moves", "--expect all", ""),
        ("solve --all --format json", "--expect all", "--xy --one-based"),
        ("solve --all", "--expect all", "--xy --one-based"),
        ("solve --all-shortest", "--expect shortest", "--goal border"),
        ("solve --format table", "--expect shortest", ""),
        ("solve --format table --solver bfs", "--expect shortest", "--goal 4,4 --goal 1,6"),
        ("solve", "--expect all", "--goal 0,0"),
        ("solve --format moves", "--expect all", "--goal 0,0"),
        ("solve --format json", "--expect all", "--goal 0,0"),
        ("trace --prune", "--expect all", "--xy"),
        ("trace --solver marks --ties", "--expect shortest", ""),
        ("trace --solver astar", "--expect shortest", "--one-based"),
        ("trace --limit 60", "", ""),
    ] {
        let words = format!("{command} {MAZE} {shared}");
        let answer = maze_tui(&words.split_whitespace().collect::<Vec<_>>()).output().unwrap().stdout;
        let (code, text) = check(MAZE, answer, &format!("{flags} {shared}"));
        assert_eq!(code, 0, "{words}: {text}");
    }
}

#[test]
fn json_gives_every_fault_in_rows_and_columns_from_0() {
    let (code, text) =
        check(MAZE, format!("(1,1) (1,2)\n{}", "U\n\n".repeat(30)), "--one-based --expect all --format json");
    let report: Value = serde_json::from_str(&text).unwrap();
    assert_eq!((code, &report["right"], report["faults"].as_array().unwrap().len()), (1, &json!(false), 31));
    let message = "path 1 goes from (0,0) into the wall at (0,1)";
    assert_eq!(report["faults"][0], json!({"line": 1, "path": 1, "kind": "wall", "cell": [0, 1], "message": message}));
    assert_eq!((&report["missing"]["count"], &report["missing"]["first"][0][1]), (&json!("8"), &json!([1, 0])));
}

#[test]
fn a_count_that_is_out_of_reach_is_said_to_be_unchecked() {
    let folder = tempfile::tempdir().unwrap();
    let room = folder.path().join("room.txt");
    std::fs::write(&room, maze_tui::maze::Maze::room(40, 40).unwrap().to_string()).unwrap();
    let (code, text) = check(room.to_str().unwrap(), "D".repeat(39) + &"R".repeat(39), "--expect all");
    assert_eq!(code, 1);
    assert!(text.starts_with("Wrong: solutions are missing.\nNot checked: how many are missing"), "{text}");
}

#[test]
fn an_escape_code_hides_nothing_after_its_own_line() {
    for code in ["\x1b[1;32m", "\x1b]0;title\x07", "\x1b[\n", "\x1b]0;no end\n"] {
        assert_eq!(check(MAZE, format!("{code}{BEST}\x1b[0m\n"), "--expect shortest").0, 0, "{code:?}");
    }
}

#[test]
fn a_stalled_program_that_could_still_be_right_is_awaited_with_a_note() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_maze-tui"));
    command.args(["check", MAZE, "-"]).current_dir(env!("CARGO_MANIFEST_DIR")).env("MAZE_TUI_LANG", "en");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut answer, notes) = (child.stdin.take().unwrap(), BufReader::new(child.stderr.take().unwrap()));
    writeln!(answer, "-1").unwrap();
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || notes.lines().try_for_each(|line| sender.send(line.unwrap())));
    let note = lines.recv_timeout(Duration::from_secs(120)).unwrap();
    assert!(note.starts_with("standard input: waiting for the program"), "{note}");
    writeln!(answer, "{BEST}").unwrap();
    drop(answer);
    assert_eq!((child.wait().unwrap().code(), lines.recv().ok()), (Some(0), None));
}

#[test]
fn utf_16_is_read() {
    let bytes: Vec<u8> = format!("\u{feff}{BEST}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(check(MAZE, bytes, "--expect shortest").0, 0);
}

#[test]
fn bad_input_exits_with_2_and_says_why() {
    for (args, cause) in [
        (["check", MAZE, "-"], "standard input: the answer is empty"),
        (["check", MAZE, MAZE], "no line holds a path or a trace"),
        (["check", MAZE, "absent.txt"], "absent.txt: "),
        (["check", "-", "-"], "cannot both be standard input"),
    ] {
        let output = maze_tui(&args).write_stdin("").output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && output.stdout.is_empty() && errors.contains(cause), "{errors}");
    }
}
