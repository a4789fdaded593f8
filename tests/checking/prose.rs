//! Titles, menus and figures that only look like claims, beside claims that are plainly false.

use maze_tui::check::{Cause, Expect};

use crate::{judge, maze, verdict};

/// Each line of prose.txt is `EXPECT, VERDICT: ANSWER`, with a bar between the lines of the answer.
#[test]
fn only_unmistakable_words_make_an_answer_wrong() {
    let (best, long) = ("(0,0) (0,1) (0,2) (1,2) (1,3) (2,3)", "(0,0) (1,0) (2,0) (2,1) (2,2) (1,2) (1,3) (2,3)");
    let all = format!("{best}|(0,0) (1,0) (2,0) (2,1) (2,2) (2,3)|(0,0) (0,1) (0,2) (1,2) (2,2) (2,3)|{long}");
    let fails = |case: &&str| {
        let (terms, answer) = case.split_once(": ").unwrap();
        let (expect, wanted) = terms.split_once(", ").unwrap();
        let answer = answer.replace("{BEST}", best).replace("{LONG}", long).replace("{ALL}", &all).replace('|', "\n");
        let given = match verdict(&maze("S..# .#.. ...E"), &answer, clap::ValueEnum::from_str(expect, false).unwrap()) {
            given @ ("right" | "cannot tell") => given,
            _ => "wrong",
        };
        wanted.strip_prefix("not ").map_or(given != wanted, |unwanted| given == unwanted)
    };
    assert_eq!(include_str!("prose.txt").lines().filter(fails).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_bare_denial_names_no_cause_and_points_to_test() {
    let room = maze("S.. ... ..E");
    for answer in ["No path", "无解", "-1", "0 paths"] {
        let report = judge(&room, answer, Expect::All);
        assert_eq!((report.is_right(), report.cause, report.mistakes.len()), (false, None, 0), "{answer}");
        assert!(report.lines(&room, "m.txt").concat().contains("maze-tui test m.txt --expect all --"));
    }
}

#[test]
fn a_start_that_is_left_out_is_seen_with_the_column_first() {
    let report =
        judge(&maze("###E# ###.# ###.# ###.# S...#"), "(1,4) (2,4) (3,4) (3,3) (3,2) (3,1) (3,0)", Expect::Any);
    assert_eq!((report.coords.xy, report.cause), (true, Some(Cause::StartLeftOut)));
}

#[test]
fn a_bad_index_names_no_cause_where_the_search_runs_out_of_cells() {
    let cause = |rows| judge(&maze(rows), "IndexError: pop from empty list", Expect::Any).cause;
    assert_eq!([cause("S. .E"), cause("S# #E")], [Some(Cause::Bounds), None]);
}
