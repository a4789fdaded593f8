//! The flags for reading, the messages, and `convert`, through the built program.

use std::fs;

/// The exit code, standard output and standard error of `convert` with this standard input.
fn convert(args: &[&str], input: &str) -> (i32, String, String) {
    crate::common::outcome(&[&["convert"], args].concat(), input)
}

#[test]
fn coordinates_follow_the_flags() {
    let (code, maze, notes) = convert(&["-", "-", "--xy", "--one-based", "--start", "3,1"], "0 1 0\n0 0 0\n");
    assert_eq!((code, maze.as_str()), (0, ".#S\n..E\n"));
    assert!(notes.contains("note: the goal is (3,2)"), "{notes}");
    assert_eq!(convert(&["-", "-", "--one-based", "--start", "0,1"], "S.E").0, 2);
    assert_eq!(convert(&["-", "-", "--wall", "-1"], "0 -1\n0 0\n").1, "S#\n.E\n");
}

#[test]
fn a_goal_may_be_called_the_end() {
    assert_eq!(convert(&["-", "-", "--end", "0,1"], "S.E").1, "SE.\n");
}

#[test]
fn text_is_not_written_under_the_name_of_a_document() {
    let folder = tempfile::tempdir().unwrap();
    for file in ["maze.pdf", "maze.html"].map(|name| folder.path().join(name)) {
        assert!(convert(&["-", file.to_str().unwrap()], "S.E").0 == 2 && !file.exists());
    }
}

#[test]
fn an_error_points_at_its_place() {
    let (code, _, message) = convert(&["-", "-"], "S...\n.#.\n...E\n");
    assert_eq!(code, 2);
    assert_eq!(
        message.lines().collect::<Vec<_>>(),
        [
            "error: standard input: line 2, column 4: this row has 3 cells, but the maze is 4 wide",
            "  |",
            "2 | .#.",
            "  |    ^",
            "help: add 1 cell"
        ]
    );
}

#[test]
fn files_that_cannot_be_read_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let huge = folder.path().join("huge");
    fs::File::create(&huge).unwrap().set_len(maze_tui::format::MAX_BYTES + 1).unwrap();
    let cases = [
        ("mazes", "mazes: this is a folder"),
        ("no\x1b[2J\nfile", if cfg!(windows) { "no�[2J�file: " } else { "no�[2J�file: there is no such file" }),
        (huge.to_str().unwrap(), "limit of 512 MiB"),
    ];
    for (file, words) in cases {
        let (code, _, message) = convert(&[file, "-"], "");
        assert!(code == 2 && message.contains(words), "{message}");
    }
}

#[test]
fn a_lesson_is_no_maze_unless_lines_of_it_are_chosen() {
    for lesson in ["lessons/backtracking.toml", "lessons/costs.toml"] {
        let (code, _, message) = crate::common::outcome(&[lesson], "");
        assert!(code == 2 && message.ends_with(&format!(" maze-tui learn {lesson}\n")), "{message}");
    }
    let lesson = "title = 'A'\n[[page]]\nmaze = '''\nS..\n##.\nE..\n'''\n";
    assert_eq!(convert(&["-", "-", "--lines", "4..6"], lesson).1, "S..\n##.\nE..\n");
}

#[cfg(unix)]
#[test]
fn endless_input_is_refused() {
    let (code, _, message) = convert(&["/dev/zero", "-"], "");
    assert!(code == 2 && message.contains("limit of 512 MiB"), "{message}");
}

#[test]
fn convert_says_when_the_ends_are_lost_and_replaces_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out.csv");
    let name = out.to_str().unwrap();
    assert_eq!(convert(&["-", name], "S#\n.E\n"), (0, String::new(), String::new()));
    assert_eq!(convert(&["-", name], "E#\nS.\n").0, 2);
    assert_eq!(fs::read_to_string(&out).unwrap(), "0,1\n0,0\n");
    let (code, _, note) = convert(&["-", name, "--force"], "E#\nS.\n");
    assert!(code == 0 && note.contains("cannot hold these ends: read it with --start 1,0 --goal 0,0"), "{note}");
}

#[test]
fn convert_keeps_a_start_that_is_a_goal_and_refuses_an_image_it_cannot_write() {
    let (_, text, _) = convert(&["-", "-", "--goal", "0,0"], "S.E\n");
    assert_eq!(crate::common::outcome(&["solve", "-"], text).1, "1: (0,0)\n");
    let folder = tempfile::tempdir().unwrap();
    let (code, _, notes) = convert(&["-", folder.path().join("m.jpg").to_str().unwrap()], "S.E\n");
    assert!(code == 2 && notes.contains(".png") && fs::read_dir(folder.path()).unwrap().count() == 0, "{notes}");
}
