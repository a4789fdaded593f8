//! Debugging output that has no label, and programs that pause or hang.

use std::io::{self, ErrorKind, Read, Write};
use std::process::{Command, Stdio};

use maze_tui::check::{Expect, Terms, check_stream};

use crate::statements::Endless;
use crate::{assert_verdicts, maze};

const FORK: &str = "S.. .#. .#E";
const PATH: &str = "(0,0) (0,1) (0,2) (1,2) (2,2)";

#[test]
fn a_printed_queue_is_no_path() {
    let queues = "[(0, 0)]\n[(1, 0), (0, 1)]\n[(0, 1), (2, 0)]\n[(2, 0), (0, 2)]\n[(0, 2)]\n[(1, 2)]\n[(2, 2)]\n";
    for queues in [queues.to_owned(), queues.replace('[', "q = [")] {
        let cases = [
            (&format!("{queues}{PATH}")[..], "right"),
            (&format!("{queues}Path: (0,0) (1,0) (1,1) (1,2) (2,2)"), "wall"),
            (&format!("{queues}Path: (0,0) (0,1) (0,2)"), "short"),
            (&format!("{queues}No path found"), "denial"),
        ];
        assert_verdicts(&maze(FORK), Expect::Shortest, &cases);
    }
}

#[test]
fn visits_in_breadth_first_order_are_no_path() {
    let list = "(0,0) (1,0) (0,1) (2,0) (0,2) (1,2) (2,2)";
    for visits in [list.to_owned(), list.replace(' ', "\n")] {
        let cases = [
            (&visits[..], "cannot tell"),
            (&format!("{visits}\n{PATH}"), "right"),
            (&format!("{visits}\nShortest length: 4"), "cannot tell"),
            (&format!("Visited:\n{visits}\nShortest length: 4"), "right"),
            (&format!("{visits}\nShortest length: 6"), "length"),
            (&format!("Path:\n{visits}"), "jump"),
        ];
        assert_verdicts(&maze(FORK), Expect::Shortest, &cases);
    }
}

#[test]
fn visits_in_depth_first_order_are_a_path_only_as_a_list_by_itself() {
    let visits = "(0,0) (1,0) (2,0) (0,1) (0,2) (1,2) (2,2)";
    let cases = [
        (visits, "jump"),
        (&format!("{visits}\nPath: {PATH}"), "right"),
        (&format!("{visits}\n{PATH}"), "cannot tell"),
    ];
    assert_verdicts(&maze(FORK), Expect::Any, &cases);
    // A search that prints each cell as it enters it gives a column, and so does a path that keeps its dead ends.
    let column = visits.replace(' ', "\n");
    assert_verdicts(&maze(FORK), Expect::Any, &[(&column, "cannot tell"), (&format!("Path:\n{column}"), "jump")]);
    assert_verdicts(&maze("S.# .## .#E"), Expect::Any, &[("(0,0) (1,0) (2,0) (0,1)\nNo path found", "right")]);
}

#[test]
fn a_column_of_numbers_holds_no_false_length() {
    let cases = [(&format!("1\n2\n3\n2\n{PATH}")[..], "cannot tell"), (&format!("9\n{PATH}"), "length")];
    assert_verdicts(&maze(FORK), Expect::Any, &cases);
}

/// Gives its parts one by one. An empty part is a pause.
struct Pausing<'a>(std::slice::Iter<'a, &'a str>);

impl Read for Pausing<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.0.next() {
            Some(&"") => Err(ErrorKind::WouldBlock.into()),
            part => part.map_or(Ok(0), |part| part.as_bytes().read(buffer)),
        }
    }
}

#[test]
fn a_pause_ends_an_answer_only_after_a_sure_fault() {
    for (before, after, is_right) in [
        ("DR\n", "RRDD\n", false),
        ("push 0 0\npush 1 1\n", "pop\n", false),
        ("RRDD\nSegmentation fault\n", "RRDD\n", false),
        ("(0,0) (0,1) (0,2)\n", "(1,2) (2,2)\n", true),
        ("(2,2) (1,2) (0,2)\n", "(0,1) (0,0)\n", true),
        ("(0,0)\n(1,0)\n(0,1)\n(0,2)\n(1,2)\n(2,2)\n", "Path: RRDD\n", true),
        ("push 0 0\n", "push 0 1\npush 0 2\npush 1 2\npush 2 2\n", true),
        ("RR", "DD\n", true),
        ("(0,0) (0,1) (1,1) (1", ",2) (2,2)\n", false),
        ("(0,0) (0,1) (0,2) (1", ",2) (2,2)\n", true),
        ("(0,0)\n(0,1)\n(1,1)\n", "(1,2)\n(2,2)\n", false),
    ] {
        let parts = [before, "", after];
        let report = check_stream(&maze(FORK), Pausing(parts.iter()), &Terms::default(), &<_>::default()).unwrap();
        assert_eq!((report.is_right(), report.is_whole), (is_right, is_right), "{before}");
    }
}

#[test]
fn a_pause_before_the_end_of_a_line_does_not_repeat_its_event() {
    // Only the first MiB of an answer is kept. The pause comes after that.
    let chatter = "still working on it\n".repeat(1000);
    let mut parts = vec!["push (0,0)\npush (0,1)\n"];
    parts.extend([&chatter[..]; 60]);
    parts.extend(["push (0,2)\npush (1,2)", "", "\npush (2,2)\n"]);
    let report = check_stream(&maze(FORK), Pausing(parts.iter()), &Terms::default(), &<_>::default()).unwrap();
    assert_eq!((report.faults, report.solutions), (vec![], 1));
}

#[test]
fn endless_other_text_does_not_hide_a_fault() {
    for line in ["working\n", "\n", " "] {
        let mut answer = "DR\n".as_bytes().chain(Endless(line.as_bytes(), 0));
        let report = check_stream(&maze(FORK), &mut answer, &Terms::default(), &<_>::default()).unwrap();
        assert!(!report.is_right() && answer.get_ref().1.1 < 8 << 20, "{line}");
    }
}

#[test]
fn a_longer_path_is_a_sure_fault_once_no_claim_can_excuse_it() {
    let (room, terms) = (maze("S.E ..."), Terms { expect: Expect::Shortest, ..Terms::default() });
    let is_whole = |answer: &mut dyn Read| check_stream(&room, answer, &terms, &<_>::default()).unwrap().is_whole;
    assert!(!is_whole(&mut Pausing(["Shortest: DRRU\n", "", "RR\n"].iter())));
    assert!(is_whole(&mut Pausing(["DRRU\n", "", "Shortest: RR\n"].iter())));
    assert!(!is_whole(&mut Endless(b"Here is the path that was found: DRRU\n", 0)));
}

#[test]
fn a_list_under_a_heading_of_the_search_is_no_path() {
    for heading in ["Cells which I visited:", "程序访问过的点:"] {
        let answer = format!("{heading}\n[(0, 0), (1, 1), (1, 0), (0, 1)]\n{PATH}");
        assert_verdicts(&maze(FORK), Expect::Any, &[(&answer, "right")]);
    }
}

#[test]
fn a_program_that_hangs_after_a_fault_is_judged() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_maze-tui"));
    command.env("MAZE_TUI_LANG", "en");
    command.args(["check", "mazes/all-paths.txt", "-"]).current_dir(env!("CARGO_MANIFEST_DIR"));
    let mut check = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut never_closed = check.stdin.take().unwrap();
    writeln!(never_closed, "DRR").unwrap();
    let output = check.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stdout).unwrap().contains("the wall at (1,1)"));
}
