use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use maze_tui::maze::{Grid, Maze, Pos};

use crate::{ALL_PATHS, room, run};

/// Starts `command`, reads one line of its output, and closes the pipe. A hang gives no line.
fn first_line(command: &str, maze: &Maze) -> (Child, Option<String>) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_maze-tui"));
    program.env("MAZE_TUI_LANG", "en");
    program.args(command.split(' ')).arg("-").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = program.spawn().unwrap();
    child.stdin.take().unwrap().write_all(maze.to_string().as_bytes()).unwrap();
    let (out, (sender, receiver)) = (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
    std::thread::spawn(move || sender.send(out.lines().next().and_then(Result::ok)));
    (child, receiver.recv_timeout(Duration::from_secs(60)).ok().flatten())
}

#[test]
fn a_closed_pipe_ends_an_endless_stream_quietly() {
    // A diagonal band of 59 squares, each with two ways round it.
    let band = Grid::from_fn(60, 60, |pos| pos.row.abs_diff(pos.col) > 1).unwrap();
    let maze = Maze::new(band, Pos::new(0, 0), [Pos::new(59, 59)]).unwrap();
    for command in ["solve --all", "solve --all-shortest --format json", "solve --all --solver marks --ties", "trace"] {
        let (child, line) = first_line(command, &maze);
        let output = child.wait_with_output().unwrap();
        assert!(line.is_some() && output.status.success() && output.stderr.is_empty(), "{command}: {output:?}");
    }
}

#[test]
fn a_slow_stream_does_not_hold_back_what_it_has_found() {
    // The only short solution comes first. Ties then keep the walk busy for ever, with nothing to report.
    let maze = Maze::new(room(40, 40).into_grid(), Pos::new(1, 0), [Pos::new(0, 0)]).unwrap();
    let (mut child, line) = first_line("solve --all --solver marks --ties --format moves", &maze);
    #[cfg(not(unix))]
    child.kill().unwrap();
    assert_eq!(child.wait().unwrap().success(), cfg!(unix), "it ends when the pipe closes");
    assert_eq!(line.as_deref(), Some("U"));
}

#[test]
fn a_limit_stops_each_stream_early() {
    for command in ["solve --all", "solve --all-shortest", "solve --all --solver marks --ties", "trace"] {
        for limit in [0, 1, 5] {
            assert_eq!(run(&format!("{command} --limit {limit}"), room(9, 9)).lines().len(), limit, "{command}");
        }
    }
    assert_eq!(run("solve --all --limit 100", ALL_PATHS).lines().len(), 8);
}
