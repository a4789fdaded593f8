use maze_tui::maze::{Dir, Maze, Order};
use maze_tui::solver::{Config, EventKind, Method, Solver};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common::{brute_force, letters, mazes, orders, seeded, shortest_length};
use crate::{ALL_PATHS, SHORTEST, UNSOLVABLE, room, run};

fn cells(maze: &Maze, moves: &[Dir]) -> Vec<[usize; 2]> {
    maze.walk(moves).map(|cell| maze.pos(cell)).map(|pos| [pos.row, pos.col]).collect()
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn every_format_lists_what_brute_force_finds(maze in mazes(3, 12), order in orders()) {
        let expected = brute_force(&maze, order);
        let [moves, plain, json] = ["moves", "cells", "json"].map(|format| run(&format!("solve --all --order {order} --format {format}"), &maze));
        for ran in [&moves, &plain, &json] {
            prop_assert_eq!((ran.code, ran.out.lines().count()), (i32::from(expected.is_empty()), expected.len()));
        }
        let lines = moves.out.lines().zip(plain.out.lines()).zip(json.out.lines());
        for ((index, solution), ((moves, plain), json)) in (1..).zip(&expected).zip(lines) {
            let path = cells(&maze, solution);
            prop_assert_eq!(moves, letters(solution));
            prop_assert_eq!(plain, path.iter().fold(format!("{index}:"), |line, [row, col]| format!("{line} ({row},{col})")));
            let object = json!({"index": index.to_string(), "moves": solution.len(), "path": path});
            prop_assert_eq!(serde_json::from_str::<Value>(json).unwrap(), object);
        }
    }

    /// The command skips the stepping wherever it knows the outcome, so hold it to the real steps.
    #[test]
    fn each_solver_prints_what_stepping_gives(maze in mazes(4, 6), order in orders(), ties: bool) {
        for method in Method::ALL.into_iter().filter(|method| method.suits(&maze)) {
            let config = Config { order, ties, ..Config::new(method) };
            let flags = format!("solve --solver {} --order {order} {}", method.name(), if ties { "--ties" } else { "" });
            let printed = |more: &str| run(&format!("{flags} --format {more}"), &maze).out;
            let (mut solver, mut reported) = (Solver::new(maze.clone(), config), Vec::new());
            while solver.any(|event| event.kind == EventKind::Solution) {
                reported.push(letters(&solver.path()) + "\n");
            }
            prop_assert_eq!(printed("moves --all"), reported.concat());
            prop_assert_eq!(printed("moves"), reported.iter().min_by_key(|line| line.len()).cloned().unwrap_or_default());
            prop_assert_eq!(printed("moves --solution 2"), reported.get(1).cloned().unwrap_or_default());
            reported.retain(|line| Some(line.len() - 1) == shortest_length(&maze));
            prop_assert_eq!(printed("moves --all-shortest"), reported.concat());

            let entry = |cell| if maze.is_open(cell) { solver.mark(cell).map_or(0, |depth| depth.rounded() + 2) } else { 1 };
            let table: Vec<u32> = printed("table").split_whitespace().map(|entry| entry.parse().unwrap()).collect();
            prop_assert_eq!(table, maze.cells().map(entry).collect::<Vec<_>>());
        }
    }
}

#[test]
fn the_textbook_answers() {
    let all = run("solve --all --format moves", ALL_PATHS);
    assert!(all.lines().iter().map(|line| line.len()).eq([22, 16, 20, 16, 20, 16, 20, 14]));
    assert_eq!(run("solve --format moves", ALL_PATHS).lines(), ["DDDDRRRRRRRRDR"]);
    assert_eq!(run("solve --all --prune --format moves", ALL_PATHS).out, all.out);
    assert_eq!(run("solve --solver dfs --format moves", SHORTEST).lines()[0].len(), 17);
    assert_eq!(run("solve --solver marks --format moves", SHORTEST).lines()[0].len(), 13);
    let table = run("solve --format table", SHORTEST);
    assert_eq!(table.lines()[4..7], ["1 1 6 7 8 9 10 11 12 1", "1 1 7 1 1 1 11 1 13 1", "1 1 8 1 1 1 12 13 14 1"]);
}

#[test]
fn coordinates_follow_the_flags_except_in_json() {
    assert_eq!(run("solve --xy --one-based", "S.\n#E\n").lines(), ["1: (1,1) (2,1) (2,2)"]);
    assert_eq!(run("solve --all --xy", "S.\n#E\n").lines(), ["1: (0,0) (1,0) (1,1)"]);
    let json = run("solve --xy --one-based --format json", "S.\n#E\n");
    assert_eq!(json.lines(), [r#"{"index":"1","moves":2,"path":[[0,0],[0,1],[1,1]]}"#]);
}

#[test]
fn a_start_that_is_a_goal_has_one_solution_of_no_moves() {
    for flags in ["", "--all", "--all-shortest", "--solution 1", "--solver marks --all", "--solver bfs"] {
        assert_eq!(run(&format!("solve --start 1,1 --goal 1,1 {flags}"), room(3, 3)).lines(), ["1: (1,1)"]);
    }
}

#[test]
fn a_long_solution_is_printed_whole() {
    let expected: String = (0..10_000).map(|col| format!(" (0,{col})")).collect();
    assert_eq!(run("solve", room(1, 10_000)).lines(), [format!("1:{expected}")]);
}

#[test]
fn solvers_that_would_step_for_ever_still_answer() {
    for flags in ["--solver backtrack", "--solver marks --ties --order udlr"] {
        let expected = "D".repeat(59) + &"R".repeat(59);
        assert_eq!(run(&format!("solve --format moves {flags}"), room(60, 60)).lines(), [expected]);
        assert_eq!(run(&format!("solve --format table {flags}"), room(60, 60)).lines().len(), 60);
    }
}

#[test]
fn a_numbered_solution_keeps_its_number() {
    let all = run("solve --all --order rldu", ALL_PATHS);
    for (number, line) in (1..).zip(all.lines()) {
        assert_eq!(run(&format!("solve --order rldu --solution {number}"), ALL_PATHS).lines(), [line]);
    }
}

#[test]
fn a_number_of_many_digits_is_found_by_counting() {
    // The last solution is the first in the mirrored order. The count is from OEIS A007764.
    let first = run(&format!("solve --all --limit 1 --format moves --order {}", Order::UDLR.mirrored()), room(10, 10));
    assert_eq!(run("solve --format moves --solution 41,044,208,702,632,496,804", room(10, 10)).lines(), first.lines());
    run("solve --solution 41044208702632496805", room(10, 10)).failed(1, "41,044,208,702,632,496,804 solutions");
}

#[test]
fn where_counting_is_out_of_reach_a_small_number_is_listed() {
    let listed = run("solve --all --limit 500", room(40, 40));
    assert_eq!(run("solve --solution 500", room(40, 40)).lines(), listed.lines()[499..]);
    run("solve --solution 1000000000000000", room(40, 40)).failed(3, "out of reach");
}

#[test]
fn nothing_to_print_exits_with_1_and_says_why() {
    for flags in ["", "--all", "--all --limit 0", "--all-shortest", "--solver dfs", "--solver dfs --all-shortest"] {
        run(&format!("solve {flags}"), UNSOLVABLE).failed(1, "no solution");
    }
    run("solve --solution 1", UNSOLVABLE).failed(1, "has 0 solutions");
    run("solve --solution 9", ALL_PATHS).failed(1, "has 8 solutions");
    run("solve --solution 3 --solver marks", SHORTEST).failed(1, "marks reports 2 solutions");
    run("solve --all-shortest --solver dfs", SHORTEST).failed(1, "the shortest has 13 moves");
    let table = run("solve --format table", UNSOLVABLE);
    assert_eq!((table.code, &*table.out), (1, "2 3 1 0\n3 4 1 0\n"));
}

#[test]
fn bad_usage_exits_with_2() {
    for (flags, cause) in [
        ("--solution 0", "numbered 1, 2, 3"),
        ("--solution two", "numbered 1, 2, 3"),
        ("--solution 1 --all", "cannot be used with"),
        ("--all --all-shortest", "cannot be used with"),
        ("--limit 3", "--all"),
        ("--all --format table", "prints marks"),
        ("--order uudd", "each once"),
    ] {
        run(&format!("solve {flags}"), ALL_PATHS).failed(2, cause);
    }
}

#[test]
fn a_flag_that_the_solver_ignores_gets_a_note() {
    assert!(run("solve --all --ties", ALL_PATHS).notes.contains("--ties changes only --solver marks"));
    assert!(run("trace --solver bfs --prune", ALL_PATHS).notes.contains("--prune changes only --solver backtrack"));
    assert_eq!(run("solve --all --prune", ALL_PATHS).notes, "");
}
