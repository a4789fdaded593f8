//! The real program in a real pseudo-terminal.
#![cfg(unix)]

mod background;
mod pty;
mod shell;

use std::fs;
use std::sync::Arc;
use std::time::{Duration, Instant};

use maze_tui::check::{Ending, Replay};
use maze_tui::format::recovery::Store;
use maze_tui::solver::Act;
use maze_tui::tui::{self, App, Opening, Settings, StartOptions};
use pty::Pty;

const BINARY: &str = env!("CARGO_BIN_EXE_maze-tui");
const MAZE: &str = include_str!("../../mazes/all-paths.txt");
const RIGHT: &str = "\x1b[C";

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("m.txt"), MAZE).unwrap();
    folder
}

fn paused(folder: &tempfile::TempDir) -> Pty {
    let mut pty = Pty::spawn(folder.path(), &[BINARY, "m.txt", "--paused"], (80, 24));
    pty.wait_for("408 steps");
    pty
}

/// With the wall at (0,1) taken away, and not saved.
fn edited(folder: &tempfile::TempDir) -> Pty {
    let mut pty = paused(folder);
    pty.send("el ").wait_for("m.txt*");
    pty
}

fn read(folder: &tempfile::TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn it_plays_steps_and_quits() {
    let folder = folder();
    let mut pty = Pty::spawn(folder.path(), &[BINARY, "m.txt"], (80, 24));
    pty.wait_for("playing").send("nn").wait_for("paused · step 102 · solution 2 of 8");
    pty.send(&RIGHT.repeat(500)).wait_for("done · step 408").send("\x1b[H").wait_for("paused · step 0");
    assert!(pty.send("q").finish().success());
    pty.assert_restored();
}

#[cfg(target_os = "linux")]
#[test]
fn paused_it_writes_nothing_and_does_not_wake() {
    let folder = folder();
    let mut pty = paused(&folder);
    pty.send("n").wait_for("step 50").drain(Duration::from_millis(200));
    let switches = |pid: u32| {
        let threads = fs::read_dir(format!("/proc/{pid}/task")).unwrap().flatten();
        let status = threads.flat_map(|thread| fs::read_to_string(thread.path().join("status"))).collect::<String>();
        status.lines().filter(|line| line.contains("ctxt_switches")).map(String::from).collect::<Vec<_>>()
    };
    let before = switches(pty.pid());
    assert!(!before.is_empty());
    assert_eq!(pty.drain(Duration::from_millis(500)), 0);
    assert_eq!(switches(pty.pid()), before);
}

#[test]
fn edits_by_key_and_mouse_are_saved() {
    let folder = folder();
    let mut pty = paused(&folder);
    pty.send("el ").wait_for("m.txt*").wait_for("Esc watch");
    let (row, col) = pty.find("S");
    let (x, y) = (col + 1 + 2 * 4, row + 1);
    pty.send(&format!("\x1b[<0;{x};{y}M\x1b[<32;{0};{y}M\x1b[<0;{0};{y}m\x13", x + 3 * 4)).wait_for("Saved m.txt.");
    assert!(read(&folder, "m.txt").starts_with("S.....####\n"));
    assert!(pty.send("\x03").finish().success());
    pty.assert_restored();
}

#[test]
fn a_resize_keeps_the_run() {
    let folder = folder();
    let mut pty = paused(&folder);
    pty.send("n").wait_for("step 50").resize((1, 1)).resize((150, 45)).wait_for("explore(0,0)");
    pty.wait_for("paused · step 50 · solution 1 of 8");
}

#[test]
fn a_signal_restores_the_terminal_and_rescues_the_edits() {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        let folder = folder();
        let mut pty = edited(&folder);
        assert!(pty.signal(signal).finish().signal().is_some());
        pty.wait_for("The unsaved edits are in m.txt.recovered").assert_restored();
        assert!(read(&folder, "m.txt.recovered").starts_with("S.####"));
        assert_eq!(read(&folder, "m.txt"), MAZE);
    }
}

/// A program that is refused memory sends itself this signal.
#[test]
fn an_abort_restores_the_terminal_and_rescues_the_edits() {
    let folder = folder();
    let mut pty = edited(&folder);
    assert!(pty.signal(libc::SIGABRT).finish().signal().is_some());
    pty.wait_for("had to stop").assert_restored();
    assert!(read(&folder, "m.txt.recovered").starts_with("S.####"));
}

#[test]
fn a_second_ctrl_c_rescues_the_edits_for_the_next_opening() {
    let folder = folder();
    let mut pty = edited(&folder);
    pty.send("\x03").wait_for("Save the changes").send("\x03").finish();
    pty.wait_for("m.txt.recovered").assert_restored();
    let mut pty = Pty::spawn(folder.path(), &[BINARY, "m.txt"], (80, 24));
    assert!(pty.wait_for("never saved").send("yqy").finish().success());
    assert!(read(&folder, "m.txt").starts_with("S.####"));
}

#[test]
fn a_hang_up_ends_the_process() {
    let folder = folder();
    edited(&folder).hang_up();
    assert!(read(&folder, "m.txt.recovered").starts_with("S.####"));
}

#[test]
fn a_signal_ends_it_though_the_terminal_is_frozen() {
    for signal in [libc::SIGTERM, libc::SIGHUP] {
        let folder = folder();
        let mut pty = edited(&folder);
        pty.freeze().send("j").drain(Duration::from_millis(100));
        assert!(pty.signal(signal).finish().signal().is_some());
        assert!(read(&folder, "m.txt.recovered").starts_with("S.####"));
    }
}

#[test]
fn edits_outlive_sigkill() {
    let folder = folder();
    let recovery = folder.path().join("m.txt.recovered");
    let mut pty = edited(&folder);
    pty.until("the recovery file", |_| fs::read(&recovery).is_ok_and(|text| text.starts_with(b"S.####")));
    pty.signal(libc::SIGKILL).finish();
    // These keys are waiting as the program opens.
    let mut pty = Pty::spawn(folder.path(), &[BINARY, "m.txt"], (80, 24));
    pty.send("edy").wait_for("delete the edits").send("nywq");
    assert!(pty.finish().success());
    assert_eq!((read(&folder, "m.txt"), recovery.exists()), (MAZE.replacen("S#", "S.", 1), false));
}

#[test]
fn a_generated_maze_that_was_not_saved_can_be_made_again() {
    let folder = folder();
    let mut pty = Pty::spawn(folder.path(), &[BINARY, "m.txt"], (160, 24));
    pty.wait_for("playing").send("G").wait_for("seed").send("\r").wait_for("making").send("q");
    pty.wait_for("To make that maze again: maze-tui generate --size").wait_for("--algorithm backtracker");
}

#[test]
fn edits_to_a_bundled_maze_go_to_the_state_folder() {
    let folder = folder();
    let command = ["env", &format!("XDG_STATE_HOME={}", folder.path().display()), BINARY];
    let mut pty = Pty::spawn(folder.path(), &command, (80, 24));
    pty.wait_for("Every path").send("j\rel ").wait_for("Every path*").hang_up();
    assert!(read(&folder, "maze-tui/unsaved/all-paths.txt.recovered").starts_with("S.####"));
    let mut pty = Pty::spawn(folder.path(), &command, (80, 24));
    pty.wait_for("recover all-paths.txt").send("\ry").wait_for("all-paths.txt*");
}

#[test]
fn ctrl_z_suspends_and_resumes() {
    let folder = folder();
    let mut pty = paused(&folder);
    pty.send("n").wait_for("step 50").send("\x1a").wait_until_stopped().assert_restored();
    pty.signal(libc::SIGCONT).wait_for("paused · step 50").send("n").wait_for("step 102");
    assert!(pty.send("q").finish().success());
    pty.assert_restored();
}

#[test]
fn keys_work_after_a_piped_maze() {
    let folder = folder();
    let mut pty = Pty::spawn(folder.path(), &["sh", "-c", "cat m.txt | \"$0\" - --solution 8", BINARY], (80, 24));
    pty.wait_for("step 380").send("N").wait_for("step 316");
    assert!(pty.send("q").finish().success());
}

#[test]
fn a_full_disk_keeps_the_old_file_and_the_edits() {
    let folder = folder();
    let mut pty = Pty::spawn(folder.path(), &["sh", "-c", "ulimit -f 0; exec \"$0\" m.txt --paused", BINARY], (80, 24));
    pty.wait_for("paused").send("el qy").wait_for("Not saved").wait_for("m.txt*");
    pty.send("\x03").finish();
    assert_eq!((read(&folder, "m.txt"), fs::read_dir(folder.path()).unwrap().count()), (MAZE.into(), 1));
}

#[test]
#[cfg(target_os = "linux")]
fn a_maze_for_which_there_is_no_memory_leaves_the_open_one_alone() {
    let folder = folder();
    let command = ["sh", "-c", "ulimit -d 300000; exec \"$0\" m.txt --step 57", BINARY];
    let mut pty = Pty::spawn(folder.path(), &command, (120, 30));
    // The last algorithm is a blank maze, which is made at once.
    pty.wait_for("step 57").send("G\x1b[D\t6001x6001\r").wait_for("not enough memory");
    assert!(pty.send("\x1b").wait_for("q quit").wait_for("step 57").send("q").finish().success());
}

#[test]
fn bad_input_never_takes_the_terminal() {
    let folder = folder();
    fs::write(folder.path().join("m.txt"), "0 0 1 0\n1 0 1 0\n0 0 0\n1 1 1 0\n0 0 0 0\n").unwrap();
    let mut pty = Pty::spawn(folder.path(), &[BINARY, "m.txt"], (80, 24));
    assert_eq!(pty.finish().exit_code(), 2);
    pty.wait_for("m.txt: line 3").assert_restored();
}

#[test]
fn no_color_sets_no_colour() {
    let folder = folder();
    let mut pty = Pty::spawn(folder.path(), &["env", "NO_COLOR=1", BINARY, "m.txt", "--step", "57"], (80, 24));
    let (row, col) = pty.wait_for("step 57").wait_for("q quit").find("▶   unmark");
    assert!(pty.screen().cell(row, col + 5).unwrap().inverse(), "the lit line is still lit");
    assert!(!["38;", "48;"].iter().any(|code| String::from_utf8_lossy(&pty.bytes).contains(&format!("[{code}"))));
}

#[test]
fn walls_show_under_any_value_of_no_color() {
    let folder = folder();
    let screen = |no_color: &str, flags: &[&str]| {
        let command = [&["env", no_color, BINARY, "m.txt", "--paused"], flags].concat();
        let mut pty = Pty::spawn(folder.path(), &command, (80, 24));
        pty.wait_for("408 steps").send("n").wait_for("step 50").drain(Duration::from_millis(200));
        // Only what shows is compared: where the cursor is, and which blanks were written, depend on earlier frames.
        let cells = (0..24).flat_map(|row| (0..80).map(move |col| (row, col)));
        let look = |cell: &vt100::Cell| (cell.contents().trim().to_owned(), cell.fgcolor(), cell.bgcolor());
        cells.map(|(row, col)| look(pty.screen().cell(row, col).unwrap())).collect::<Vec<_>>()
    };
    let (plain, coloured) = (screen("NO_COLOR=", &["--colours", "none"]), screen("NO_COLOR=", &[]));
    assert!(plain != coloured);
    assert!(screen("NO_COLOR=2", &[]) == plain);
    assert!(screen("NO_COLOR=1", &["--colours", "true"]) == coloured);
}

#[test]
fn sixteen_colours_get_their_own_codes() {
    let folder = folder();
    let mut pty =
        Pty::spawn(folder.path(), &["env", "TERM=xterm", "COLORTERM=", BINARY, "m.txt", "--step", "57"], (80, 24));
    let (row, col) = pty.wait_for("paused · step 57").wait_for("q quit").find("paused");
    assert_eq!(pty.screen().cell(row, col).unwrap().fgcolor(), vt100::Color::Idx(3));
    assert!(!String::from_utf8_lossy(&pty.bytes).contains("8;5;"));
}

/// Not a test: the program that the next one runs. Its replay lacks its line numbers, so playing it panics.
#[test]
#[ignore = "run by a_panic_restores_the_terminal_and_rescues_the_edits"]
fn program_that_panics() {
    let document = Arc::new(maze_tui::format::Document::open("m.txt".as_ref()).unwrap());
    let reading = document.read(&Default::default()).unwrap();
    let acts = vec![Act::Push(reading.maze.start())];
    let ending = Ending { right: true, sentence: String::new(), at: None, instead: Vec::new() };
    let replay = Replay { acts, lines: Vec::new(), order: None, ending };
    let begin =
        StartOptions { paused: true, replay: Some((Arc::new(replay), "broken".into())), ..StartOptions::default() };
    let opening =
        Opening::File { path: Some("m.txt".into()), document, options: Default::default(), reading: Some(reading) };
    let settings = Settings { recovery: Some(Store::in_folder("state")), ..Settings::default() };
    let ending = tui::run(|waker| App::new(settings, opening, begin, waker, Instant::now())).unwrap();
    println!("{}", ending.failure.unwrap());
}

#[test]
fn a_panic_restores_the_terminal_and_rescues_the_edits() {
    let (folder, tests) = (folder(), std::env::current_exe().unwrap());
    let command = [tests.to_str().unwrap(), "--ignored", "--nocapture", "--exact", "program_that_panics"];
    let mut pty = Pty::spawn(folder.path(), &command, (80, 24));
    // Saving an edit and then undoing it leaves unsaved work, and the replay still fits the maze.
    pty.wait_for("paused").send("el wu").wait_for("editing").send("\x1b").wait_for("paused");
    pty.send("l").finish();
    pty.wait_for("index out of bounds").assert_restored();
    assert_eq!(read(&folder, "m.txt.recovered").split_once("Unsaved edits").unwrap().0, MAZE);
}
