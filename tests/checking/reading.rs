//! Single answers: what is read, what is skipped, and which fault is first.

use maze_tui::check::{Cause, Error, Expect};
use maze_tui::maze::Maze;

use crate::{BEST, first_fault, judge, maze, textbook, try_judge};

#[test]
fn the_first_illegal_move_is_found() {
    let maze = maze("S.# ..E .#.");
    for (answer, fault) in [
        ("(0,1) (1,1) (1,2)", "1 wrong-start (0,1)"),
        ("Path: (0,0) (1,2)", "1 jump (1,2)"),
        ("\n\nRR", "3 wall (0,2)"),
        ("RDR\nL", "2 outside (0,-1)"),
        ("(0,0) (0,99999999999999)", "1 jump (0,999999999)"),
        ("RDLU", "1 repeat (0,0)"),
        ("(0,0) (0,0) (0,1) (1,1) (1,2)", "1 repeat (0,0)"),
        ("RDRD", "1 past-goal (2,2)"),
        ("RDR\nPath 2: rd", "2 short (1,1)"),
        ("RDR\n1: (0,0)", "2 short (0,0)"),
        ("RDR\nPath 2 (length 1): (0,0) (0,1) in 3 ms", "2 short (0,1)"),
        ("RDR\nPath 2 (length 1): (0,0) (1,2)", "2 jump (1,2)"),
        ("RDR\nPath 2 (length 2): rd", "2 short (1,1)"),
        ("rdr\nrd", "2 short (1,1)"),
        ("ESE\nES", "2 short (1,1)"),
        ("RDR\nPath 2: [(0, 0)]", "2 short (0,0)"),
        ("0 0\n0 1\n0 2\n1 2", "3 wall (0,2)"),
        ("(1,2)\n(0,2)\n(0,1)\n(0,0)", "2 wall (0,2)"),
        ("(1,2) (1,1) (0,1)", "1 wrong-start (0,1)"),
        ("Searching...\nNo path found.", "2 denial -"),
        ("RDR\nIndexError: list index out of range", "2 crash -"),
    ] {
        assert_eq!(first_fault(&judge(&maze, answer, Expect::Any)), fault, "{answer}");
    }
}

#[test]
fn steps_of_three_symbols_are_no_drawing_of_three_columns() {
    let maze = maze("S.. .#. ..E");
    let cells =
        |line: &str| ["00", "10", "20", "21", "22"].map(|at| line.replace('A', &at[..1]).replace('B', &at[1..]));
    let moves = |line: &str| ["右", "右", "下", "下"].map(|way| line.replace('A', way));
    let cells = ["x=A y=B", "x=A, y=B", "row=A col=B", "x:A y:B"].map(|line| cells(line).join("\n"));
    for answer in cells.into_iter().chain(["向A走", "向A", "往A"].map(|line| moves(line).join("\n"))) {
        let report = judge(&maze, &answer, Expect::Any);
        assert!(report.is_right() && report.skipped == 0, "{answer}");
    }
}

#[test]
fn one_path_is_read_in_many_layouts() {
    for answer in [
        "3 3\n0 0\n0 1\n1 1\n1 2\n",
        "Step 1: (0,0)\nStep 2: (0,1)\nStep 3: (1,1)\nStep 4: (1,2)\nGoal reached at (1,2)",
        "Start: (0,0)\nEnd: (1,2)\nStart at (0,0)\nMove right to (0,1)\nMove down to (1,1)\nExit (1,2)",
        "[0, 0]\r\r\n[0, 1]\r\r\n[1, 1]\r\r\n[1, 2]\r\r\n",
        "1,2\r1,1\r0,1\r0,0\r",
        "(0,0) to (0,1) to (1,1) to (1,2)",
        "(0,0) -right-> (0,1) -down-> (1,1) R (1,2)",
        "0,0-0,1-1,1-1,2",
        "(0,0) -> (0,1)\n(0,1) -> (1,1)\n(1,1) -> (1,2)",
        "Move 1: (0,0) -> (0,1)\nMove 2: (0,1) -> (1,1)\nMove 3: (1,1) -> (1,2)",
        "Moving (0,0) -> (1,0)\n(2,0) is a dead end\n(2,1) is a wall\nTrying path (0,0) (1,0) (2,0)\nRDR",
        "Backtracking result: (0,0) (0,1) (1,1) (1,2)",
        "[\n  [ 0, 0 ], [ 0, 1 ],\n  [ 1, 1 ],\n  [ 1, 2 ]\n]",
        "[[0 0]\n [0 1]\n [1 1]\n [1 2]]",
        "(0,0) right\n(0,1) down\n(1,1) right\n(1,2)\n(1,2) is the goal",
        "\u{feff}r d r",
        "rdr",
        "ESE",
        "(0.0, 0.0) (0.0, 1.0) (1.0, 1.0) (1.0, 2.0)",
        "[('0', '0'), ('0', '1'), ('1', '1'), ('1', '2')]",
        r#"{"index":"1","path":"RDR"}"#,
        r#"{"index": 1, "path": [[1,1],[1,2],[2,2],[2,3]]}"#,
        "row;col\n0;0\n0;1\n1;1\n1;2",
        "{\n \"path\": [\n  [\n   0,\n   0\n  ],\n  [0, 1], [1, 1], [1, 2]\n ]\n}\n",
        "Right\nDown\nRight\n",
        "LUL",
        "Step 1: right\nStep 2: down\nStep 3: right",
        "Move right\nMove down\nMove right\nAll right",
        "1. Go east.\n2. Go south.\n3. Go east.",
        "→↓→",
        "Path: ➡\u{fe0f} ⬇\u{fe0f} ➡\u{fe0f} (3 moves)",
        "→\n↓\n→",
        "R → D → R",
        "Path → RDR",
        "0 0\n↓\n0 1\n↓\n1 1\n↓\n1 2",
        "(0,0)\nMove right\n(0,1)\nMove down\n(1,1)\nMove right\n(1,2)",
        "R1 D1 R1",
        "1R1D1R",
        "Path 1: right 1, down 1, right 1",
        "3 RDR",
        "RDR\nTried: U1 D2 L1 R2\n2s",
        "The way from (0,0) to (1,2) is: RDR",
        "2 3 1\n3 4 5\n4 1 0\n",
    ] {
        let report = judge(&maze("S.# ..E .#."), answer, Expect::Shortest);
        assert!(report.is_right() && report.paths == 1, "{answer}\n{report:?}");
    }
}

#[test]
fn a_whole_list_may_stand_on_one_line() {
    for answer in [
        "DR RD",
        "['DR', 'RD']",
        "[['D', 'R'], ['R', 'D']]",
        "[[(0, 0), (1, 0), (1, 1)], [(0, 0), (0, 1), (1, 1)]]",
        "[[[0,0],[1,0],[1,1]],[[0,0],[0,1],[1,1]]]",
        "Path 1: (0,0)(1,0)(1,1) Path 2: (0,0)(0,1)(1,1)",
    ] {
        assert!(judge(&Maze::room(2, 2).unwrap(), answer, Expect::All).is_right(), "{answer}");
    }
    assert!(judge(&maze("S.E ..."), "[[R, D, R, U], [R, R], [D, R, U, R], [D, R, R, U]]", Expect::All).is_right());
    assert!(judge(&textbook(), "DDDD RRRR RRRR DR", Expect::Shortest).is_right());
}

#[test]
fn a_path_may_have_one_move() {
    for answer in
        ["L\nD", "1. W\n2. S", "Route 1 = w (1 moves)\nRoute 2 = s (1 moves)", "[0][3] [0][2] \n[0][3] [1][3] "]
    {
        assert!(judge(&maze("..ES ...E"), answer, Expect::All).is_right(), "{answer}");
    }
    assert_eq!(first_fault(&judge(&maze("..ES ...E"), "L\nL", Expect::Any)), "2 past-goal (0,1)");
    assert!(judge(&maze(".ES.."), ".ES..\n0 0 0 0 0\nmoves: left", Expect::All).is_right());
}

#[test]
fn a_label_needs_no_colon_before_a_long_word_of_moves() {
    assert!(judge(&textbook(), "BFS DDDDRRRRRRRRDR", Expect::Shortest).is_right());
    assert_eq!(first_fault(&judge(&textbook(), "BFS DDDRRRRRRRRDDR", Expect::Any)), "1 wall (3,1)");
}

#[test]
fn chatter_alone_is_unreadable() {
    let maze = textbook();
    let (walls, drawn) = (maze.to_string().replace('#', "W").replace('.', " "), maze.to_string().replace('.', "R"));
    for answer in [
        "hello",
        "we see news",
        "Start: (0,0) End: (5,9)",
        "{\"event\":\"put\",\"cell\":[0,0]}\n{\"event\":\"put\",\"cell\":[1,0]}",
        "pop",
        "\0\u{fffd}",
        &drawn,
    ] {
        assert!(try_judge(&maze, answer, Expect::Any).is_err(), "{answer}");
    }
    let spaced: String = walls.chars().flat_map(|c| [c, ' ']).collect();
    assert!(judge(&maze, &format!("{walls}{spaced}{BEST}"), Expect::Any).is_right());
    assert_eq!(try_judge(&maze, " \n", Expect::All).err(), Some(Error::Empty));
}

#[test]
fn a_maze_with_no_solution_is_answered_by_saying_so() {
    for answer in
        ["No path found", "Found 0 solutions.", "-1", "[]", "The exit is unreachable", "无解", "push 0 0\npop"]
    {
        assert!(judge(&maze("S#E"), answer, Expect::All).is_right(), "{answer}");
        assert!(!judge(&maze("S.E"), answer, Expect::Any).is_right(), "{answer}");
    }
}

#[test]
fn a_list_may_end_with_its_shortest() {
    let (maze, all) = (maze("S.E ..."), "RR\nRDRU\nDRUR\nDRRU\n");
    for best in ["Shortest: RR", "The shortest path has 2 moves:\nRR", "最短路径：RR"] {
        assert!(judge(&maze, &format!("{all}{best}"), Expect::All).is_right(), "{best}");
        assert!(judge(&maze, &format!("{all}{best}"), Expect::Shortest).is_right(), "{best}");
    }
    assert_eq!(first_fault(&judge(&maze, all, Expect::Shortest)), "2 longer (0,2)");
    assert_eq!(first_fault(&judge(&maze, &format!("{all}Shortest: DRRU"), Expect::Shortest)), "5 longer (0,2)");
    assert_eq!(first_fault(&judge(&maze, &format!("{all}(0,2) (0,1) (0,0)\nRR"), Expect::All)), "6 duplicate (0,2)");
}

#[test]
fn the_last_best_counts_and_summaries_are_no_duplicates() {
    let (maze, all) = (maze("S.E ..."), "RR\nRDRU\nDRUR\nDRRU\n");
    for (answer, fault) in [
        ("New best: DRRU\nNew best: RR", "none"),
        ("Shortest so far:\nDRRU\nShortest so far:\nRR", "none"),
        ("Path: DRRU\nNew best: DRRU\nPath: RR\nNew best: RR\nPath: RDRU", "none"),
        ("Shortest: RR\nLongest: DRRU", "none"),
        ("New best: RR\nNew best: DRRU", "2 longer (0,2)"),
        ("New best: RR\nPath: DRRU", "2 longer (0,2)"),
        ("Path: RR\nNew best: RR\nResult: DRRU", "3 longer (0,2)"),
        ("Shortest: DRRU\nNew best: RR", "1 longer (0,2)"),
        ("Shortest 1: DRRU\nShortest 2: RR", "1 longer (0,2)"),
        ("New best: RRR\nNew best: RR", "1 past-goal (0,3)"),
    ] {
        assert_eq!(first_fault(&judge(&maze, answer, Expect::Shortest)), fault, "{answer}");
    }
    for (summary, fault) in [
        ("Shortest: RR\nLongest: DRRU", "none"),
        ("The longest path:\nDRRU", "none"),
        ("Longest: DRRU\nLongest: DRRU", "6 duplicate (0,2)"),
        ("Result: RR", "5 duplicate (0,2)"),
    ] {
        assert_eq!(first_fault(&judge(&maze, &format!("{all}{summary}"), Expect::All)), fault, "{summary}");
    }
}

#[test]
fn short_forms_are_held_to_the_rules() {
    for (answer, fault) in [
        ("D4 R8 D1 R1", "none"),
        ("D4 R8 D1 R1\nD4 R7 D1 R1", "2 wall (5,7)"),
        ("D4 R99999999999", "1 wall (4,9)"),
        ("↓↓↓↓→→", "1 short (4,2)"),
        ("Move down\nMove right", "2 wall (1,1)"),
    ] {
        assert_eq!(first_fault(&judge(&textbook(), answer, Expect::Any)), fault, "{answer}");
    }
}

#[test]
fn a_pair_that_differs_from_those_before_it_is_read_as_it_stands() {
    let head = "(0,0) (1,0) (2,0) (3,0) (4,0) (4,1) (4,2)";
    for (tail, fault) in [("(4,-3)", "1 jump (4,-3)"), ("(4,33)", "1 jump (4,33)"), ("(4,:)", "1 short (4,2)")] {
        for restyle in [str::to_owned, |text: &str| text.replace(',', ", ").replace(") (", ") -> (")] {
            assert_eq!(first_fault(&judge(&textbook(), &restyle(&format!("{head} {tail}")), Expect::Any)), fault);
        }
    }
}

#[test]
fn slips_of_printing_are_named() {
    for (answer, cause) in [
        (&BEST[6..], Cause::StartLeftOut),
        (&BEST[..BEST.len() - 6], Cause::GoalLeftOut),
        ("RDRRRRRRRRDDDD", Cause::LastFirst),
        ("(0,0) (-1,0) (-2,0) (-2,-1) (-1,-1)", Cause::Bounds),
        ("RRRRDDDDDDDDRD", Cause::Swapped),
    ] {
        assert_eq!(judge(&textbook(), answer, Expect::Any).cause, Some(cause), "{answer}");
    }
}

#[test]
fn a_colon_may_stand_between_row_and_column() {
    let cases = [("0:0\n1:0\n1:1\n1:2", "right"), ("0:0\n0:1\n1:1\n1:2", "wall")];
    crate::assert_verdicts(&maze("S#. ..E"), Expect::Shortest, &cases);
}

#[test]
fn an_answer_that_only_names_a_cell_is_not_called_empty() {
    let error = try_judge(&maze("S#. ..E"), "Treasure at (1, 2)!", Expect::Any).unwrap_err();
    assert!(matches!(&error, Error::Unreadable(quote) if quote.text == "Treasure at (1, 2)!"), "{error}");
}
