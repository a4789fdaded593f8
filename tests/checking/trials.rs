//! `maze-tui test`. The student's program is `maze-tui solve`, or this test program itself.

use std::io::Write;
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use maze_tui::format::{Document, Options};

use crate::common::maze_tui;

const OURS: &str = env!("CARGO_BIN_EXE_maze-tui");
/// It has one path and no fork, so that few mistakes show in it.
const SAMPLE: &str = "#######\n#S....#\n#####.#\n#####.#\n#####.#\n#####E#\n#######\n";

/// The exit code and all the output of `test`, in a folder where `maze.txt` is `sample`.
fn test(folder: &Path, sample: &str, flags: &str, command: &[&str]) -> (i32, String) {
    fs::write(folder.join("maze.txt"), sample).unwrap();
    let args: Vec<&str> = ["test", "maze.txt"].into_iter().chain(flags.split_whitespace()).chain(["--"]).collect();
    let output =
        maze_tui(&[&args, command].concat()).current_dir(folder).env("STUDENT_FOLDER", folder).output().unwrap();
    assert_eq!(fs::read_to_string(folder.join("maze.txt")).unwrap(), sample);
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn quick(flags: &str, command: &[&str]) -> (i32, String) {
    test(tempfile::tempdir().unwrap().path(), SAMPLE, flags, command)
}

#[test]
fn a_right_program_passes_however_it_gets_its_maze() {
    for file in ["-", "maze.txt", "./maze.txt"] {
        let (code, text) = quick("--expect all --runs 20", &[OURS, "solve", file, "--all"]);
        assert!(code == 0 && text.contains("20 trials, 2 of them with no solution"), "{text}");
    }
    for moves in ["8", "octile", "down-right"] {
        let (code, text) =
            quick(&format!("--expect all --runs 16 --moves {moves}"), &[OURS, "solve", "-", "--all", "--moves", moves]);
        assert_eq!(code, 0, "{text}");
    }
}

#[test]
fn each_mistake_is_found_and_named() {
    for mistake in
        ["no-unmark", "no-overwrite", "start-unmarked", "no-mark", "no-pop", "stop-at-first", "direction-left-out"]
    {
        let expect = if mistake == "no-overwrite" { "--expect shortest" } else { "--expect all" };
        let command = if mistake == "no-pop" { vec!["solve", "--all"] } else { vec!["trace"] };
        let (code, text) = quick(expect, &[&[OURS], &command[..], &["-", "--mistake", mistake]].concat());
        assert!(code == 1 && text.contains(&format!("--mistake {mistake}")), "{mistake}: {text}");
    }
}

#[cfg(unix)]
#[test]
fn a_denial_on_a_trial_can_single_out_a_direction() {
    let command = ["sh", "-c", "\"$0\" solve - --mistake direction-left-out --order DRLU || echo No path", OURS];
    let (code, text) = test(tempfile::tempdir().unwrap().path(), "S....\n.....\n.....\n.....\n....E\n", "", &command);
    assert!(code == 1 && text.contains("never tries up:"), "{text}");
}

#[test]
fn a_small_maze_soon_gets_a_detour() {
    let (room, command) = ("S....\n.....\n.....\n.....\n....E\n", [OURS, "solve", "-", "--moves", "down-right"]);
    let (code, text) = test(tempfile::tempdir().unwrap().path(), room, "--runs 12 --solvable", &command);
    assert!(code == 1 && text.contains("The program fails on trial"), "{text}");
}

#[test]
fn the_failing_maze_is_small_and_in_the_samples_form_and_always_the_same() {
    let sample = "// Homework\nint maze[4][5] = {\n  {0, 0, 0, 0, 0},\n  {1, 1, 1, 1, 0},\n  {1, 1, 1, 1, 0},\n  {1, 1, 1, 1, 0}\n};\n";
    let run = || {
        let folder = tempfile::tempdir().unwrap();
        let command = [OURS, "solve", "maze.txt", "--wall", "1"];
        let (code, text) = test(folder.path(), sample, "--expect all -o out.c", &command);
        assert_eq!(code, 1, "{text}");
        (text, fs::read_to_string(folder.path().join("out.c")).unwrap())
    };
    let (text, saved) = run();
    assert_eq!(saved.replace('1', "0"), sample.replace('1', "0"));
    let options = Options { walls: vec!["1".into()], ..Options::default() };
    let maze = Document::from_bytes(saved.clone().into()).unwrap().read(&options).unwrap().maze;
    let solutions = crate::common::brute_force(&maze, maze_tui::maze::Order::UDLR);
    let is_used = |cell| solutions.iter().any(|moves| maze.walk(moves).any(|on| on == cell));
    assert!(solutions.len() == 2 && maze.cells().all(|cell| is_used(cell) || !maze.is_open(cell)), "{maze}");
    assert_eq!(run(), (text, saved));
}

#[test]
fn what_cannot_be_run_or_read_exits_with_2() {
    for (flags, command, cause) in [
        ("", &["no-such-program"][..], "cannot run the program: no-such-program"),
        ("", &[OURS, "--version"], "answer to SAMPLE cannot be read"),
        ("-o maze.txt --force", &[OURS], "another file than SAMPLE"),
    ] {
        let (code, text) = quick(flags, command);
        assert!(code == 2 && text.contains(cause), "{text}");
    }
}

#[test]
fn a_program_that_holds_the_maze_of_its_source_must_be_compiled_for_each_trial() {
    let folder = tempfile::tempdir().unwrap();
    ["maze.c", "maze.txt", "own"].iter().for_each(|name| fs::write(folder.path().join(name), SAMPLE).unwrap());
    for (sample, code, words) in [("maze.c", 2, "a command that also compiles it"), ("maze.txt", 1, "somewhere else")] {
        let output = maze_tui(&["test", sample, "--", OURS, "solve", "own"]).current_dir(&folder).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.code() == Some(code) && text.contains(words) && text.contains("that maze"), "{text}");
        assert_eq!(text.contains("cmd /c"), code == 2, "{text}");
    }
    let output = maze_tui(&["test", "maze.txt", "--", "maze.c"]).current_dir(&folder).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("source code needs a command"));
}

/// Not a test: a program that misbehaves in the way that its last argument names.
#[test]
#[ignore = "the other tests run it"]
fn student() {
    let Some(folder) = env::var_os("STUDENT_FOLDER") else { return };
    match env::args().next_back().unwrap().as_str() {
        "floods" => while std::io::stdout().write_all(&[b'x'; 1 << 16]).is_ok() {},
        "crashes" => std::process::abort(),
        "hangs" => drop(std::process::Command::new(env::current_exe().unwrap()).args(student_args("child")).status()),
        _ => {
            // The lock lasts as long as this process does.
            let file = fs::File::create(Path::new(&folder).join("lock")).unwrap();
            file.lock().unwrap();
            std::thread::sleep(Duration::from_secs(600));
        }
    }
}

fn student_args(how: &str) -> [&str; 5] {
    ["trials::student", "--exact", "--ignored", "--nocapture", how]
}

#[test]
fn a_run_that_hangs_floods_or_crashes_fails_by_that_name() {
    let (program, folder) = (env::current_exe().unwrap(), tempfile::tempdir().unwrap());
    for (how, timeout, name) in [("floods", 60, "floods"), ("crashes", 60, "crashed"), ("hangs", 2, "hangs")] {
        let command = [&[program.to_str().unwrap()], &student_args(how)[..]].concat();
        let (code, text) = test(folder.path(), SAMPLE, &format!("--timeout {timeout}"), &command);
        assert!(code == 1 && text.contains(&format!("the program {name}")), "{text}");
    }
    // This would wait for ten minutes if the child of the hanging program were still there.
    fs::File::create(folder.path().join("lock")).unwrap().lock().unwrap();
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_all_that_was_started() {
    use std::os::unix::process::ExitStatusExt;

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("maze.txt"), SAMPLE).unwrap();
    let mut command = std::process::Command::new(OURS);
    command
        .args(["test", "maze.txt", "--timeout", "600", "--"])
        .arg(env::current_exe().unwrap())
        .args(student_args("hangs"));
    let mut ours = command.current_dir(&folder).env("STUDENT_FOLDER", folder.path()).spawn().unwrap();
    let lock = folder.path().join("lock");
    while !fs::File::open(&lock).is_ok_and(|file| file.try_lock().is_err()) {
        std::thread::sleep(Duration::from_millis(10));
    }
    rustix::process::kill_process(rustix::process::Pid::from_child(&ours), rustix::process::Signal::INT).unwrap();
    assert_eq!(ours.wait().unwrap().signal(), Some(libc::SIGINT));
    fs::File::open(lock).unwrap().try_lock().unwrap();
}

#[cfg(unix)]
#[test]
fn a_sample_that_hangs_is_shrunk_and_only_a_shrunk_maze_is_called_simpler() {
    let hang = |sample| test(tempfile::tempdir().unwrap().path(), sample, "--timeout 0.1", &["sleep", "60"]).1;
    let (room, corridor) = (hang("S..\n...\n..E\n"), hang(SAMPLE));
    assert!(room.contains("simpler") && room.matches('#').count() == 4 && !room.contains("To replay"), "{room}");
    assert!(corridor.contains("hangs") && !corridor.contains("simpler"), "{corridor}");
}

#[cfg(unix)]
#[test]
fn a_run_that_still_prints_when_its_time_is_up_is_a_flood() {
    let command = ["sh", "-c", "while echo again; do sleep 0.01; done"];
    let (code, text) = test(tempfile::tempdir().unwrap().path(), SAMPLE, "--timeout 1", &command);
    assert!(code == 1 && text.contains("floods") && text.contains("still printing"), "{text}");
}

#[cfg(unix)]
#[test]
fn shrinking_does_not_make_up_a_cause() {
    // It leaves out one solution of many, which no mistaken solver does. With two solutions, several of them do.
    let command = ["sh", "-c", "\"$0\" solve - --all | sed 1d | grep . || \"$0\" solve maze.txt", OURS];
    let (code, text) = test(tempfile::tempdir().unwrap().path(), "S..\n...\n..E\n", "--expect all", &command);
    assert!(code == 1 && text.contains("missing") && !text.contains("Likely cause"), "{text}");
}
