//! Lengths, totals, claims, denials and crashes; other moves and costs; and answers that never end.

use std::io::{self, Read};

use maze_tui::check::{Doubt, Error, Expect, Terms, Unit, check_stream};
use maze_tui::maze::{Maze, Moves};

use crate::{assert_verdicts, judge, maze, try_judge};

/// Its solutions are RR, RDRU, DRUR and DRRU.
const ROOM: &str = "S.E ...";

#[test]
fn a_length_is_that_of_its_path() {
    assert_verdicts(
        &maze(ROOM),
        Expect::Any,
        &[
            ("Path 1 (length 4): DRRU", "right"),
            ("DRRU (5 cells)", "right"),
            ("Path 1 (length 6): DRRU", "length"),
            ("DRRU\n路径长度为5", "right"),
            ("DRRU\n路径长度为7", "length"),
            ("YES\n7\nDRRU", "length"),
            ("Length: 2\nRR\nLength: 4\nDRRU", "right"),
            ("Length: 2\nRR\nLength: 2\nDRRU", "length"),
            ("RR\nLength: 2\nDRRU\nLength: 5", "length"),
            ("DRRU\nCells visited: 57\nTime: 0.25 s", "right"),
            ("DRRU\nSteps: 57", "cannot tell"),
            ("Shortest path: DRRU", "longer"),
            ("DRRU\nThe shortest path has 4 moves", "length"),
            ("DRRU\nLongest: RR", "claim"),
        ],
    );
}

#[test]
fn a_number_may_be_the_whole_answer() {
    let room = maze(ROOM);
    let lengths = [("2", "right"), ("3", "right"), ("4", "length"), ("最少需要2步", "right"), ("-1", "denial")];
    assert_verdicts(&room, Expect::Shortest, &lengths);
    let totals =
        [("4", "right"), ("共有4条路径", "right"), ("Number of paths: 1", "total"), ("Length: 2", "cannot tell")];
    assert_verdicts(&room, Expect::All, &totals);
    assert_verdicts(&Maze::room(6, 6).unwrap(), Expect::All, &[("Found 1,262,816 paths.", "right")]);

    let cells = Terms { expect: Expect::Shortest, unit: Some(Unit::Cells), ..Terms::default() };
    let is_right = |answer: &str| check_stream(&room, answer.as_bytes(), &cells, &<_>::default()).unwrap().is_right();
    assert_eq!([is_right("2"), is_right("3")], [false, true]);
    assert_eq!(judge(&room, "3", Expect::Shortest).unit, Some(Unit::Cells));
}

#[test]
fn a_total_counts_the_paths() {
    assert_verdicts(
        &maze(ROOM),
        Expect::All,
        &[
            ("RR\nRDRU\nDRUR\nDRRU\nTotal: 4 paths", "right"),
            ("RR\nRDRU\nDRUR\nDRRU\nTotal: 5 paths", "total"),
            ("3 solutions:\nRR\nRDRU\nDRUR\nDRRU", "total"),
            ("There are 4 paths\nShortest: RR", "right"),
            ("RR\nTotal: 4 paths", "missing"),
        ],
    );
}

#[test]
fn a_denial_is_a_whole_line() {
    for denial in
        ["NO", "No way out!", "Solution doesn't exist", "BFS: no path found", "没有找到出口！", "此迷宫无解", "False"]
    {
        assert_verdicts(&maze("S#E"), Expect::Any, &[(denial, "right")]);
        assert_verdicts(&maze(ROOM), Expect::Any, &[(denial, "denial")]);
    }
    let others =
        [("Error: cannot open the file, exiting", "cannot tell"), ("YES", "claim"), ("Start not found", "cannot tell")];
    assert_verdicts(&maze("S#E"), Expect::Any, &others);
    assert_verdicts(
        &maze(ROOM),
        Expect::Any,
        &[
            ("RR\nNone", "right"),
            ("RR\nNo path found", "denial"),
            ("No path found\nRR", "cannot tell"),
            ("gefunden\nNone", "cannot tell"),
            ("true", "right"),
            ("sh: 1: clear: not found\nRR", "right"),
        ],
    );
}

#[test]
fn a_crash_keeps_its_place() {
    let python = "Traceback (most recent call last):\n  File \"go.py\", line 9, in go\n    x = m[(0,1)]\nKeyError: 3\n";
    let said = judge(&maze(ROOM), python, Expect::Any).faults[0].describe(<_>::default());
    assert_eq!(said, "the program crashed: KeyError: 3 (File \"go.py\", line 9, in go)");
    let cases = [("RR\nA loop avoids stack overflow", "right"), ("RR\nSegmentation fault (core dumped)", "crash")];
    assert_verdicts(&maze(ROOM), Expect::Any, &cases);
}

#[test]
fn right_covers_all_that_was_printed() {
    assert_verdicts(
        &maze("S.# ..E .#."),
        Expect::Any,
        &[
            ("RDR\nBacktracking: (0,0) (0,1) (0,2) (1,2)", "wall"),
            ("RDR\nDepth-first search: ↓↓→", "wall"),
            ("Done at (1, 2), by the path: RRD", "wall"),
            ("RDR\nDRXRRR", "cannot tell"),
            ("RDR\nPath: 0 -> 3 -> 4 -> 5", "cannot tell"),
            ("Visiting (0,0)\nVisiting (1,0)\nVisiting (0,1)\nVisiting (1,2)", "cannot tell"),
            ("[0, 0]\n[1, 0]\n[2, 0]\n[1, 1]\n[1, 2]\nPath: DRR", "right"),
            ("r0c0 r0c1 r1c1 r1c2", "right"),
            ("Path: (0,0) (0,1) (1,1) (1,2)\n[0, 1]\n[2, 0]", "right"),
            (
                "So: (0,0) (1,0)\nSo: (0,0) (1,0) (2,0)\nSo: (0,0) (1,0) (2,0) (1,1)\nSo: (0,0) (1,0) (2,0) (1,1) (0,1)\nDRR",
                "right",
            ),
            ("RDR\nee", "right"),
            ("1,0\n30 30\nRDR", "right"),
            ("RDR\n(0,1) (1,1) (1,0)", "cannot tell"),
        ],
    );
}

#[test]
fn other_moves_and_costs_are_the_mazes_own() {
    let room = Maze::room(3, 3).unwrap();
    let eight = [("DR DR", "right"), ("↘↘", "right"), ("(0,0) (1,1) (2,2)", "right"), ("D DR R", "longer")];
    assert_verdicts(&room.clone().with_moves(Moves::Eight), Expect::Shortest, &eight);
    assert_verdicts(&room.clone().with_moves(Moves::Octile), Expect::Shortest, &[("2.83", "right"), ("2", "length")]);
    assert_verdicts(&maze("S# .E").with_moves(Moves::Octile), Expect::Any, &[("Path: (0,0) (1,1)", "corner")]);
    assert_verdicts(&room.clone().with_moves(Moves::DownRight), Expect::Any, &[("DRURDD", "direction")]);
    assert_eq!(try_judge(&room, "(0,0) (1,1) (2,2)", Expect::Any).err(), Some(Error::Moves(Moves::Eight)));
    assert_eq!(judge(&room, "DDRR DRDR DRRD RDDR RDRD RRDD", Expect::All).other_moves, Some(Moves::DownRight));

    let swamp: Maze = "S9E\n...\ndigits are costs\n".parse().unwrap();
    assert_verdicts(
        &swamp,
        Expect::Shortest,
        &[("DRRU\nCost of the path: 4", "right"), ("RR", "longer"), ("2", "length")],
    );
}

/// The same bytes for ever.
pub struct Endless(pub &'static [u8], pub usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        for byte in &mut *buffer {
            (*byte, self.1) = (self.0[self.1 % self.0.len()], self.1 + 1);
        }
        Ok(buffer.len())
    }
}

#[test]
fn an_endless_answer_is_judged_at_its_first_fault() {
    for text in ["U\n", "RL", "(0,0) (0,1) ", "(0,0)\n(0,1)\n", "push 0 0\n", "DD\n", "No path found\n"] {
        let mut answer = Endless(text.as_bytes(), 0);
        let report = check_stream(&maze(ROOM), &mut answer, &Terms::default(), &<_>::default()).unwrap();
        assert!(!report.is_right() && !report.is_whole && answer.1 < 8 << 20, "{text}");
    }
}

#[test]
fn an_endless_path_is_judged_though_its_first_megabytes_are_right() {
    let mut answer = Endless(b"(0,1) (0,0) ", 0);
    let right: String = (0..300_000).map(|col| format!("(0,{col}) ")).collect();
    let input = right.as_bytes().chain(&mut answer);
    let report = check_stream(&Maze::room(1, 400_000).unwrap(), input, &Terms::default(), &<_>::default()).unwrap();
    assert!(!report.is_right() && !report.is_whole && answer.1 < 4 * right.len());
}

/// Some text, a pause, and then the end, which a stalled program never reaches.
struct Stalled<'a>(&'a [u8], bool);

impl Read for Stalled<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let pauses = self.0.is_empty() && !std::mem::replace(&mut self.1, true);
        if pauses { Err(io::ErrorKind::WouldBlock.into()) } else { self.0.read(buffer) }
    }
}

#[test]
fn a_stalled_program_is_awaited_only_if_it_could_still_be_right() {
    let waits = |text: &str| {
        let answer = Stalled(text.as_bytes(), false);
        check_stream(&maze(ROOM), answer, &Terms::default(), &<_>::default()).unwrap().is_whole
    };
    for text in ["No path\n", "RR\nLength: 9\n", "Shortest length: 1\n", "RR\nShortest length: 5\n"] {
        assert!(!waits(text), "{text}");
    }
    for text in ["[]\n", "Length: 2\nRR\nLength: 4\n", "DRRU\nShortest length: 4\n"] {
        assert!(waits(text), "{text}");
    }
}

#[test]
fn a_list_on_one_long_line_is_read_whole() {
    let room = Maze::room(5, 5).unwrap();
    let paths = crate::student::solve(&room, maze_tui::maze::Order::UDLR, crate::student::Bug::None).paths;
    let line = format!("{paths:?}");
    assert!(line.len() > 1 << 20);
    assert!(judge(&room, &line, Expect::All).is_right());
}

#[test]
fn a_list_of_moves_on_one_long_line_is_cut_between_its_paths() {
    let room = Maze::room(6, 6).unwrap();
    let mut solutions = maze_tui::search::list::Solutions::new(&room, maze_tui::maze::Order::UDLR);
    let paths = std::iter::from_fn(|| solutions.next_solution().map(crate::common::letters));
    let line = format!("{:?}", Vec::from_iter(paths.take(80_000)));
    assert!(line.len() > 2 << 20);
    let report = judge(&room, &line, Expect::Any);
    assert_eq!((report.faults, report.solutions), (vec![], 80_000));
}

#[test]
fn one_path_of_moves_may_be_longer_than_a_piece_of_a_line() {
    let corridor = Maze::room(1, 300_000).unwrap();
    assert_eq!(judge(&corridor, &format!("{:?}", vec!['R'; 299_999]), Expect::Any).solutions, 1);
}

#[test]
fn many_numbers_share_one_count() {
    // A count for each of them would take minutes.
    let numbers: String = (1000..1999).map(|number| format!("Found {number} paths\n")).collect();
    let answer = format!("{}{}\n{numbers}", "D".repeat(12), "R".repeat(12));
    assert_eq!(judge(&Maze::room(13, 13).unwrap(), &answer, Expect::Any).faults.len(), 999);
}

#[test]
fn a_guess_at_other_moves_makes_only_a_quick_count() {
    let other_moves = |side: usize, total: &str| {
        let room = Maze::room(side, side).unwrap().with_moves(Moves::DownRight);
        let answer = format!("DRUR{}{}\nTotal: {total} paths", "D".repeat(side - 1), "R".repeat(side - 3));
        judge(&room, &answer, Expect::Any).other_moves
    };
    // Both totals are true with four moves (OEIS A007764). `count` reaches the second, but only in seconds.
    assert_eq!(other_moves(4, "184"), Some(Moves::Four));
    assert_eq!(other_moves(17, "68745445609149931587631563132489232824587945968099457285419306"), None);
}

#[test]
fn a_list_in_brackets_may_repeat_the_paths_above_it() {
    let cases = [
        ("DR\nRD\n['DR', 'RD']", "right"),
        ("DR\nRD\n['DR', 'RD', 'DR']", "duplicate"),
        ("['DR',\n 'RD',\n 'DR']", "duplicate"),
        ("[[(0,0), (1,0), (1,1)],\n [(0,0), (0,1), (1,1)],\n [(0,0), (1,0), (1,1)]]", "duplicate"),
    ];
    assert_verdicts(&maze("S. .E"), Expect::All, &cases);
}

#[test]
fn a_later_path_that_names_another_start_answers_another_question() {
    let (whole, rest) = ("Route from (0,0): (0,0) (0,1) (0,2) (1,2)", "(0,1) (0,2) (1,2)");
    let cases = [
        (&format!("{whole}\nRoute from (0,1): {rest}")[..], "cannot tell"),
        (&format!("{whole}\nRoute: {rest}"), "wrong-start"),
        (&format!("Route from (0,0): {rest}"), "wrong-start"),
    ];
    assert_verdicts(&maze("S.. ##E"), Expect::Any, &cases);
}

#[test]
fn the_same_path_in_another_spelling_shows_that_the_column_is_first() {
    let cells = "(0,0) (1,0) (2,0) (2,1)";
    let cases = [
        (cells, "cannot tell"),
        (&format!("{cells}\nRRD"), "right"),
        (&format!("{cells}\n***\n.#*"), "right"),
        (&format!("{cells}\n{cells}\nS..\n.#E"), "cannot tell"),
    ];
    assert_verdicts(&maze("S.. .#E"), Expect::Any, &cases);
}

#[test]
fn lengths_under_two_names_may_count_differently() {
    let cases = [
        ("RR\nLength: 3\nMoves: 2", "right"),
        ("RR\n长度：3\n步数：2", "right"),
        ("RR\nLength: 3\nMoves: 4", "length"),
        ("RR\nLength: 3\nDRRU\nLength: 4", "length"),
    ];
    assert_verdicts(&maze(ROOM), Expect::Any, &cases);
}

#[test]
fn a_legend_an_average_or_a_modest_remark_is_no_false_statement() {
    for text in
        ["0表示通路，1表示墙", "0 is a path, 1 is a wall", "Average path length: 3.5", "This is not the shortest path"]
    {
        assert_verdicts(&maze(ROOM), Expect::Any, &[(&format!("DRRU\n{text}"), "right"), (text, "cannot tell")]);
    }
    assert_verdicts(&maze(ROOM), Expect::Any, &[("Shortest path not found", "denial")]);
    assert!(matches!(try_judge(&maze(ROOM), "(1,1)", Expect::Any), Err(Error::Unreadable(_))));
}

#[test]
fn an_editor_on_windows_reports_a_crash_by_its_exit_code() {
    let cases = [
        ("RR\nProcess exited after 2 seconds with return value 3221225725", "crash"),
        ("RR\nProcess returned -1073741819 (0xC0000005)", "crash"),
        ("RR\nProcess exited after 2 seconds with return value 0", "right"),
    ];
    assert_verdicts(&maze(ROOM), Expect::Any, &cases);
}

#[test]
fn a_right_number_does_not_make_up_for_a_path_that_is_none() {
    let lengths = [
        ("Path: []\nLength: 4", "short"),
        ("path=[] length=4", "short"),
        ("Path: [I@1b6d3586\nLength: 4", "unreadable"),
        ("Length: 4, path: 0x7ffd5a3c", "unreadable"),
        ("[<Node object at 0x7f3a2c1d>]\nLength: 4", "cannot tell"),
        ("Path: \nLength: 4", "cannot tell"),
        ("长度：4\n最短路径：", "cannot tell"),
        ("(0,0) (0,1) (1,0) (0,2) (1,1) (2,0) (1,2) (2,1) (2,2)\nLength: 4", "cannot tell"),
        ("Visited: (0,0) (0,1) (1,0) (0,2) (1,1) (2,0) (1,2) (2,1) (2,2)\nLength: 4", "right"),
        ("Shortest path:\n4", "right"),
        ("[(1,0), (0,1)]\n[(2,0), (1,1), (0,2)]\n[]\nLength: 4", "cannot tell"),
        ("Queue: []\nLength: 4", "right"),
        ("Path: []\nPath:\nDDRR\nLength: 4", "right"),
        ("[]\nLength: 0", "denial"),
        ("Shortest path: 4, hash 0xdeadbeef", "right"),
        ("Shortest path: length 4", "right"),
        ("Blocked paths: []\nLength: 4", "cannot tell"),
        ("DDRR\nLength: -1", "cannot tell"),
        ("Path: DD\x1b[5;10HRR", "right"),
    ];
    assert_verdicts(&maze("S.. ... ..E"), Expect::Shortest, &lengths);
    let totals = [
        ("[]\n[]\n2 paths", "short"),
        ("[[], []]\n2 paths", "short"),
        ("[(0, 0)]\n[(0, 0)]\n2 paths", "short"),
        ("[]\n[]\n2 paths\nShortest: DR", "short"),
        ("Path 1:\nPath 2:\nTotal: 2", "cannot tell"),
        ("Number of paths:\n2", "right"),
        ("2 paths\nNone", "right"),
        ("2 paths\nundefined", "right"),
    ];
    assert_verdicts(&maze("S. .E"), Expect::All, &totals);
    assert_verdicts(&maze("S# #E"), Expect::All, &[("Paths: []\n0 paths", "right")]);
}

#[test]
fn moves_are_never_cells_and_steps_may_be_those_of_the_search() {
    let cases = [
        ("DDRR\nMoves: 5", "length"),
        ("DDRR\nSteps: 5", "right"),
        ("DDRR\nNumber of moves: 30", "cannot tell"),
        ("Number of steps: 30\nDDRR", "cannot tell"),
        ("DDRR\nDistance: 30", "length"),
        ("DDRR\nSteps: 4\nDistance: 2.83", "cannot tell"),
        ("DDRR\n步数：4\n距离：2.83", "cannot tell"),
        ("DDRR\n总步数：30", "cannot tell"),
        ("Distance: 30\nDDRR\nLength: 4", "cannot tell"),
        ("Distance: 1\nDistance: 2\nDDRR", "cannot tell"),
        ("Enter the maze (0 for path, 1 for wall):\nDDRR", "right"),
    ];
    assert_verdicts(&maze("S.. ... ..E"), Expect::Any, &cases);
}

#[test]
fn cells_that_are_called_moves_are_no_sign_of_a_mistaken_search() {
    let report = judge(&maze("S.. ... ..E"), "Moves: 5", Expect::Shortest);
    assert!(!report.is_right() && report.mistakes.is_empty());
}

#[test]
fn an_answer_that_cannot_be_judged_is_told_what_it_lacks() {
    let doubt = |answer, expect| match try_judge(&maze("S.. ... ..E"), answer, expect) {
        Err(Error::Unclear(_, doubt)) => doubt,
        other => panic!("{other:?}"),
    };
    assert_eq!(doubt("Path found!", Expect::Shortest), Doubt::NoPath);
    assert_eq!(doubt("Distance: 6", Expect::Any), Doubt::Unprinted);
    assert_eq!(doubt("DDRR\nTotal steps: 30", Expect::Any), Doubt::Steps);
}

#[test]
fn fewer_moves_do_not_mend_an_illegal_step() {
    let answer = "(0,0) (1,0) (2,0) (2,1) (2,2)\n(0,0) (0,1) (1,1) (1,0) (1,1) (2,1)";
    let report = judge(&maze("S.. ... ..E"), answer, Expect::Any);
    assert_eq!((report.is_right(), report.other_moves), (false, None));
}
