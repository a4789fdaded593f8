//! Answers that are grids: the maze redrawn, a matrix of the path, and tables of numbers.

use maze_tui::check::{Expect, Terms, check_stream};
use maze_tui::maze::{Maze, Order};
use proptest::prelude::*;

use crate::{assert_verdicts, common, maze, verdict};

const WALLED: &str = "####### #S..#.# #.#...# #...#E# #######";
const OPEN: &str = "S..# .#.. ...E";

#[test]
fn a_path_is_read_in_any_symbols_and_widths() {
    let rows = ["#######", "#***#.#", "#.#***#", "#...#*#", "#######"];
    let redrawn = |wall: &str, floor: &str, mark: &str, end: &str| -> String {
        let cell = |c| {
            if c == '#' {
                wall
            } else if c == '*' {
                mark
            } else {
                floor
            }
        };
        rows.iter().map(|row| row.chars().map(cell).collect::<String>() + end).collect()
    };
    for answer in [
        redrawn("#", " ", ".", "\n"),
        redrawn("1 ", "0 ", "2 ", "\r\n"),
        redrawn("■", "  ", "o ", "\n"),
        redrawn("██", "  ", "()", "\n"),
        redrawn("[#]", "[ ]", "[+]", "\n"),
        redrawn("  1", "  0", " -1", "\n"),
        redrawn("1, ", "0, ", "7, ", "\n\n"),
        redrawn("0", "0", "1", "\n"),
        format!("\t0列\t1列\t2列\t3列\t4列\t5列\t6列\n{}", numbered(&redrawn("#\t", "0\t", "x\t", "\n"))),
        "***# \n #***\n   #*\n".into(),
        "#######\n#→→↓# #\n# #→→↓#\n#   #E#\n#######\n".into(),
    ] {
        assert_eq!(verdict(&maze(WALLED), &answer, Expect::Shortest), "right", "{answer}");
    }
}

#[test]
fn a_drawing_is_found_right_under_any_number_of_rows_that_are_too_wide() {
    let drawing = "#######\n#***#.#\n#.#***#\n#...#*#\n#######\n";
    for strays in 0..20 {
        let answer = "Visited:\n".to_owned() + &format!("{}\n", "#.".repeat(30)).repeat(strays) + drawing;
        let report = crate::judge(&maze(WALLED), &(answer + "Path: RRDRRD\n"), Expect::Shortest);
        assert_eq!((report.is_right(), report.skipped as usize), (true, 1 + strays), "{strays}");
    }
}

fn numbered(rows: &str) -> String {
    rows.lines().enumerate().map(|(number, row)| format!("{number}行\t{row}\n\n")).collect()
}

#[test]
fn marks_that_are_no_path_are_wrong_or_unclear() {
    assert_verdicts(
        &maze(OPEN),
        Expect::Any,
        &[
            ("2 2 2 1\n3 1 2 2\n0 0 0 2", "right"),
            ("Solution: [[1, 1, 1, 0], [0, 0, 1, 1], [0, 0, 0, 1]]", "right"),
            ("1 1 1 0 0 0 1 1 0 0 0 1", "right"),
            ("1 1 1 1 0 0 0 1 0 0 0 1", "wall"),
            ("['X', 'X', 'X', '1']\n['0', '1', 'X', 'X']\n['0', '0', '0', 'X']", "right"),
            ("['X', '0', '0', '1']\n['X', '1', '0', '0']\n['X', 'X', 'X', 'X']", "right"),
            ("Type rows such as\n['S', '0', '1']\nRRDRD", "right"),
            ("S**#\n.#**\n...E\n\n***#\n*#**\n...*", "cannot tell"),
            ("RRDRD\n***#\n*#**\n...*", "right"),
            ("xxX#\n.#xX\n...x", "cannot tell"),
            ("1 1 1 1\n0 0 0 1\n0 0 0 1", "wall"),
            ("2 2 3 1\n0 1 2 2\n0 0 0 2", "drawing"),
            ("1 1 1 0\n1 0 1 1\n0 0 0 1", "drawing"),
            ("0 0 0 0\n0 0 0 0\n0 0 0 0", "drawing"),
            ("***#\n*#**\n...*", "cannot tell"),
            ("S..#\n.#..\n...E", "cannot tell"),
            ("S*.#\n.#..\n...E\n\nS**#\n.#**\n...E", "right"),
            ("RRDRD\n##.#.\n#*.#.\n#**#.\n##*##", "cannot tell"),
            ("1 2 3 0\n0 0 4 5\n0 0 0 6", "right"),
            ("1 2 3 0\n2 0 4 5\n3 4 5 6", "right"),
            ("1 2 3 0\n2 0 4 5\n0 0 0 6", "cannot tell"),
        ],
    );
    assert_verdicts(&maze("S#### .#### ....E"), Expect::Any, &[("a****\nb****\ncdefg", "right")]);
    let blank_row = "S#  \n    \n ##E\n\nS#  \n****\n ##E";
    assert_verdicts(&maze("S#.. .... .##E"), Expect::Any, &[(blank_row, "right")]);
    let each = "1 1 0\n1 1 0\n1 1 1\n\n1 1 0\n0 1 0\n0 1 1\n\n1 0 0\n1 1 0\n0 1 1\n\n1 0 0\n1 0 0\n1 1 1";
    assert_verdicts(&maze("S.# ..# ..E"), Expect::All, &[(each, "right")]);
    assert_verdicts(&maze("S.#. .#.E"), Expect::Any, &[("3 3 1 0\n3 1 0 0", "right"), ("0 0 0 0\n0 0 0 0", "right")]);
}

proptest! {
    #![proptest_config(common::seeded(60))]

    #[test]
    fn a_drawing_of_each_path_is_every_solution(maze in common::mazes(4, 5)) {
        let solutions = common::brute_force(&maze, Order::UDLR);
        prop_assume!(maze.rows() > 1 && maze.cols() > 2 && maze.goals().len() == 1 && (2..60).contains(&solutions.len()));
        prop_assume!(solutions.iter().all(|moves| moves.len() > 1));
        let drawings: Vec<String> = solutions.iter().map(|moves| drawn(&maze, moves)).collect();
        let all = format!("{maze}\n{}", drawings.join("\n"));
        prop_assert_eq!(verdict(&maze, &all, Expect::All), "right", "{}", all);
        let some = format!("{maze}\n{}", drawings[1..].join("\n"));
        prop_assert_eq!(verdict(&maze, &some, Expect::All), "missing", "{}", some);
    }
}

fn drawn(maze: &Maze, moves: &[maze_tui::maze::Dir]) -> String {
    let symbol = |cell| {
        let symbol = if maze.walk(moves).any(|on| on == cell) {
            "*"
        } else if maze.is_open(cell) {
            "."
        } else {
            "#"
        };
        [symbol, if maze.pos(cell).col + 1 == maze.cols() { "\n" } else { "" }]
    };
    maze.cells().flat_map(symbol).collect()
}

#[test]
fn a_program_may_draw_each_step_of_its_search() {
    let maze = maze("S..# .#.# ...E");
    let [none, first, over, down, under] =
        ["...# .#.# ....", "**.# .#.# ....", "***# .#*# ..**", "*..# *#.# ....", "*..# *#.# ****"];
    let film = |steps: &[&str]| steps.join("  ").replace(' ', "\n");
    let cases = [
        (&film(&[none, first, over, over, first, down, under, under, down, none])[..], "right"),
        (&film(&[none, first, over, over, first, none]), "missing"),
        (&film(&[none, over, over, under]), "duplicate"),
        (&film(&[none, over, under, first, none]), "cannot tell"),
    ];
    assert_verdicts(&maze, Expect::All, &cases);
}

#[test]
fn dots_on_all_the_floor_are_a_path_if_the_echo_had_other_floor() {
    let steps = "#####\n#S  #\n### #\n#E  #\n#####\n\n#####\n#S. #\n### #\n#E  #\n#####\n\n";
    let answer = format!("{steps}#####\n#S..#\n###.#\n#E..#\n#####");
    assert_verdicts(&maze("##### #S..# ###.# #E..# #####"), Expect::Any, &[(&answer, "right")]);
}

#[test]
fn a_table_of_figures_is_no_path() {
    let timings = "0.12 0.53 0.77\n0.45 0.98 0.13\n0.29 0.81 0.36\n";
    let cases = [
        (timings, "cannot tell"),
        (&format!("{timings}DDRR"), "right"),
        (&format!("{timings}Shortest length: 4"), "right"),
        (&format!("{timings}RRDLLDRR"), "longer"),
        ("9% 12% 31%\n45% 98% 13%\n29% 81% 36%", "cannot tell"),
        ("0.0 1.0 2.0\n1.0 2.0 3.0\n2.0 3.0 4.0", "right"),
        ("0.5 0.5 0.5\n0.0 0.0 0.5\n0.0 0.0 0.5", "right"),
    ];
    assert_verdicts(&maze("S.. ... ..E"), Expect::Shortest, &cases);
}

#[test]
fn an_echo_of_a_room_is_no_path_through_all_of_it() {
    let (room, echo) = (maze("S.. ... ..E"), "1 1 1\n1 1 1\n1 1 1\n");
    assert_verdicts(&room, Expect::All, &[(&format!("{echo}12 paths"), "right")]);
    assert_verdicts(&room, Expect::Shortest, &[(&format!("{echo}Shortest length: 4"), "right")]);
    assert_verdicts(&room, Expect::Any, &[(echo, "cannot tell"), (&format!("Path:\n{echo}"), "right")]);
    assert_verdicts(&maze("S.. ##. ##E"), Expect::Any, &[("1 1 1\n0 0 1\n0 0 1", "right")]);
}

#[test]
fn visited_cells_beside_a_list_are_no_path_even_if_one_covers_them() {
    let visited = "**#.\n**#.\n****\n";
    let cases = [
        (&format!("{visited}DDRRR")[..], "right"),
        (&format!("DDRRR\nVisited:\n{visited}"), "right"),
        (&format!("DDRRR\nPath:\n{visited}"), "longer"),
        (visited, "longer"),
        ("Heuristic:\n5 4 3 2\n9 9 9 1\n9 9 9 0\nDDRRR", "right"),
    ];
    assert_verdicts(&maze("S.#. ..#. ...E"), Expect::Shortest, &cases);
}

#[test]
fn on_a_trial_dead_ends_are_a_fault_only_if_one_drawing_is_the_whole_answer() {
    let terms = Terms { is_settled: true, ..Terms::default() };
    let judge = |answer: &str| check_stream(&maze(OPEN), answer.as_bytes(), &terms, &<_>::default()).ok();
    let visited = "***#\n*#**\n...*\n";
    let report = judge(visited).unwrap();
    assert_eq!((crate::first_fault(&report).as_str(), report.other_moves), ("1 drawing (1,0)", None));
    assert!(judge(&format!("{visited}RRDRD")).unwrap().is_right());
    assert!(judge(&format!("*..#\n*#..\n....\n\n{visited}")).is_none());
}

#[test]
fn several_paths_may_each_cover_a_room() {
    let room = maze("S.. ... ..E");
    let matrix = |moves: &Vec<_>| drawn(&room, moves).replace('*', "1 ").replace('.', "0 ");
    let mut matrices: Vec<String> = common::brute_force(&room, Order::UDLR).iter().map(matrix).collect();
    assert_eq!(verdict(&room, &matrices.join("\n"), Expect::All), "right");
    matrices.sort_by_key(|matrix| matrix.contains('0'));
    assert_eq!(verdict(&room, &matrices.join("\n"), Expect::All), "right");
    assert_eq!(verdict(&room, &matrices[1..].join("\n"), Expect::All), "missing");
}

#[test]
fn a_frame_may_begin_where_the_cursor_goes_back_up() {
    let frames = ["1 0 0 0\n0 0 0 0\n0 0 0 0", "1 0 0 0\n1 0 0 0\n1 1 0 0", "1 0 0 0\n1 0 0 0\n1 1 1 1"];
    for code in ["\x1b[A\x1b[A\x1b[A", "\x1b[3F", "\x1b[2J\x1b[1;1H"] {
        let answer = frames.join(&format!("\nSearching...{code}"));
        assert_eq!(verdict(&maze(OPEN), &answer, Expect::Any), "right", "{answer:?}");
    }
}

#[test]
fn the_shortest_path_drawn_again_begins_no_list() {
    let answer = |total| format!("{total} paths\nShortest: DDRRR\nThe maze:\n*..#\n*#..\n****");
    let total = common::brute_force(&maze(OPEN), Order::UDLR).len();
    assert_verdicts(&maze(OPEN), Expect::All, &[(&answer(total), "right"), (&answer(total + 1), "total")]);
}
