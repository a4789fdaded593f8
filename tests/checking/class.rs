//! `check` with several answers.

use serde_json::{Value, json};

use crate::BEST;
use crate::common::{maze_tui, outcome};

fn check(format: &str, names: &[&str]) -> (Option<i32>, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("maze.txt"), crate::textbook().to_string()).unwrap();
    for (name, text) in
        [("ada", BEST), ("=bo,1", &BEST[6..]), ("cy", &BEST[6..]), ("di", ""), ("ed", "hi\u{9b}\u{202e}")]
    {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let output =
        maze_tui(&[&["check", "maze.txt", "--format", format], names].concat()).current_dir(&folder).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

const ALL: [&str; 6] = ["ada", "=bo,1", "cy", "di", "ed", "absent"];

#[test]
fn each_answer_has_a_row_and_each_cause_a_count() {
    let (code, text) = check("json", &ALL);
    let class: Value = serde_json::from_str(&text).unwrap();
    let outcomes: Vec<_> =
        class["answers"].as_array().unwrap().iter().map(|row| row["outcome"].as_str().unwrap()).collect();
    assert_eq!(outcomes, ["right", "wrong", "wrong", "empty", "unreadable", "unreadable"]);
    assert_eq!((code, &class["causes"]), (Some(1), &json!({"start-left-out": 2})));
    assert!(check("text", &ALL).1.contains("6 answers: 1 right, 2 wrong, 3 not judged.\n2 × start-left-out"));
    assert_eq!([check("text", &["ada", "ada"]).0, check("text", &["ada", "di"]).0], [Some(0), Some(2)]);
}

#[test]
fn names_and_answers_stay_text() {
    let csv = check("csv", &ALL).1;
    assert!(csv.lines().nth(2).unwrap().starts_with("\"'=bo,1\",wrong,wrong-start,start-left-out,2,"), "{csv}");
    for format in ["text", "json", "csv"] {
        let text = check(format, &["ed", "\x1b[2Jx"]).1;
        assert!(text.contains("hi") && !text.contains(['\x1b', '\u{9b}', '\u{202e}']), "{text}");
    }
}

#[test]
fn one_long_name_does_not_widen_the_other_rows() {
    let text = check("text", &["ada", "di", &"x".repeat(100)]).1;
    assert!(text.starts_with("ada  Right") && text.contains("\ndi   Not judged"), "{text}");
}

#[test]
fn a_folder_stands_for_its_files_in_order() {
    let (code, text) = check("csv", &["."]);
    let names: Vec<_> = text.lines().skip(2).map(|row| &row.split(',').next().unwrap()[2..]).collect();
    assert_eq!((code, names), (Some(1), vec!["ada", "cy", "di", "ed"]));
}

#[test]
fn each_student_may_have_a_folder_and_only_what_a_program_printed_is_judged() {
    let class = tempfile::tempdir().unwrap();
    ["ada/run", "bo", "cy"].into_iter().for_each(|name| std::fs::create_dir_all(class.path().join(name)).unwrap());
    for (name, text) in [
        ("ada/run/out.txt", &*format!("{BEST}\nLength: 15")),
        ("bo/.DS_Store", ""),
        ("cy/Maze.PY", &format!("# prints {BEST}")),
        ("cy/all.zip", "PK\x03\x04"),
        ("cy/maze", "\x7fELF"),
    ] {
        std::fs::write(class.path().join(name), text).unwrap();
    }
    let output = maze_tui(&["check", "mazes/all-paths.txt", "--format", "csv"]).arg(class.path()).output().unwrap();
    let csv = String::from_utf8(output.stdout).unwrap();
    let expected = [
        "answer,outcome,fault,cause,cause_count,form,paths,length_unit,message",
        "out.txt,right,,,,paths,1,cells,",
        "bo,empty,",
        "Maze.PY,unreadable,,,,,,,\"Not judged: this is a program",
        "all.zip,unreadable,,,,,,,\"Not judged: this is an archive",
        "maze,unreadable,,,,,,,\"Not judged: this is a program",
    ];
    assert!(csv.lines().count() == 6 && csv.lines().zip(expected).all(|(row, part)| row.contains(part)), "{csv}");
}

#[test]
fn marks_that_are_written_into_the_folder_are_no_answer() {
    let class = tempfile::tempdir().unwrap();
    std::fs::write(class.path().join("ada"), BEST).unwrap();
    for name in ["first.csv", "second.csv"] {
        let marks = class.path().join(name);
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_maze-tui"));
        command.args(["check", "mazes/all-paths.txt", "--format", "csv"]).arg(class.path());
        assert!(command.stdout(std::fs::File::create(&marks).unwrap()).status().unwrap().success());
        assert_eq!(std::fs::read_to_string(marks).unwrap().lines().count(), 2);
    }
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_judged_and_a_link_back_is_not_followed() {
    let (class, ada) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    std::fs::write(ada.path().join("out.txt"), BEST).unwrap();
    std::os::unix::fs::symlink(&ada, class.path().join("ada")).unwrap();
    std::os::unix::fs::symlink(&class, ada.path().join("back")).unwrap();
    let (_, text, _) = outcome(&["check", "mazes/all-paths.txt", class.path().to_str().unwrap()], "");
    assert!(text.contains("1 right, 0 wrong, 0 not judged"), "{text}");
}

#[test]
fn each_stated_total_is_held_against_the_count_of_the_maze() {
    let folder = tempfile::tempdir().unwrap();
    for total in 1..=9 {
        std::fs::write(folder.path().join(total.to_string()), format!("{total} paths")).unwrap();
    }
    let mut command = maze_tui(&["check", "mazes/all-paths.txt", "--expect", "all", "--format", "json"]);
    let class: Value = serde_json::from_slice(&command.arg(folder.path()).output().unwrap().stdout).unwrap();
    assert_eq!([&class["answers"][7]["outcome"], &class["wrong"]], [&json!("right"), &json!(8)]);
}

#[test]
fn a_broken_rule_comes_with_the_command_that_replays_it() {
    let (_, text, _) = outcome(&["check", "mazes/all-paths.txt", "tests/checking/wall.txt"], "");
    assert!(text.contains("maze-tui mazes/all-paths.txt --replay tests/checking/wall.txt"), "{text}");
}
