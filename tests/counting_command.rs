//! `maze-tui count`, as a user runs it.

mod common;

use maze_tui::maze::Maze;

/// The exit code, standard output and standard error of counting `maze`.
fn count(maze: impl ToString, flags: &[&str]) -> (i32, String, String) {
    common::outcome(&[&["count", "-"], flags].concat(), maze.to_string())
}

#[test]
fn prints_bare_digits_or_json() {
    common::maze_tui(&["count", "mazes/all-paths.txt"]).assert().success().stdout("8\n");
    let json = "{\"solutions\":\"8\",\"shortest_moves\":14,\"shortest_solutions\":\"1\"}\n";
    common::maze_tui(&["count", "mazes/all-paths.txt", "--format", "json"]).assert().success().stdout(json);
}

#[test]
fn no_solution_is_a_count_of_zero() {
    assert_eq!(count("S.#.\n..#E\n", &[]), (0, "0\n".into(), String::new()));
    let json = "{\"solutions\":\"0\",\"shortest_moves\":null,\"shortest_solutions\":\"0\"}\n";
    assert_eq!(count("S.#.\n..#E\n", &["--format", "json"]).1, json);
}

#[test]
fn a_start_on_a_goal_is_one_solution_of_no_moves() {
    let json = "{\"solutions\":\"1\",\"shortest_moves\":0,\"shortest_solutions\":\"1\"}\n";
    assert_eq!(count("S..\n..E\n", &["--start", "0,0", "--goal", "0,0", "--format", "json"]).1, json);
}

#[test]
fn a_wide_room_is_out_of_reach_whatever_the_memory() {
    let (exit, out, err) = count(Maze::room(60, 60).unwrap(), &[]);
    assert_eq!((exit, out.as_str()), (3, ""));
    assert!(err.contains("out of reach") && err.contains("--memory would not help"), "{err}");
}

#[test]
fn a_refusal_names_a_cap_that_is_enough() {
    let room = Maze::room(11, 11).unwrap();
    let (exit, out, err) = count(&room, &["--memory", "100kB"]);
    assert_eq!((exit, out.as_str()), (3, ""));
    assert!(err.contains("the cap is 100 kB"), "{err}");
    let enough = err.split_whitespace().skip_while(|&word| word != "--memory").nth(1).unwrap();
    assert_eq!(count(&room, &["--memory", enough]).1, "1568758030464750013214100\n");
}

#[test]
fn the_cap_holds_when_the_prediction_falls_short() {
    // Loops in a row need no sweep, so nothing is predicted, but their count has 4,001 bits.
    let necklace = format!("S{}E\n#{}#\n", "...".repeat(4000), "..#".repeat(4000));
    let (exit, out, err) = count(necklace, &["--memory", "400B"]);
    assert_eq!((exit, out.as_str()), (3, ""));
    assert!(err.contains("grew past the cap"), "{err}");
}

#[test]
fn a_size_that_is_not_one_is_bad_usage() {
    let failed = common::maze_tui(&["count", "mazes/all-paths.txt", "--memory", "lots"]).assert().code(2);
    assert!(String::from_utf8_lossy(&failed.get_output().stderr).contains("such as 500MB or 8GB"));
}
