//! Answers as acts for the screen.

use std::sync::Arc;

use maze_tui::check::{Expect, Replay, replay_stream};
use maze_tui::maze::{Maze, Order, Pos};
use maze_tui::solver::{Act, Config, EventKind, Method, Solver};
use proptest::prelude::*;

use crate::student::{Bug, solve};
use crate::styles::{PLAIN, print};
use crate::{EXPECTATIONS, common, maze, textbook, traces, try_judge};

fn play(maze: &Maze, answer: &str, expect: Expect) -> Option<Replay> {
    replay_stream(maze, answer.as_bytes(), &maze_tui::check::Terms { expect, ..<_>::default() }, &<_>::default()).ok()
}

/// The solutions that the acts report, and the path that they leave standing. It panics at an illegal act.
fn run(maze: &Maze, acts: &[Act]) -> (Vec<String>, String) {
    let mut solver = Solver::replay(Arc::new(maze.clone()), Order::UDLR, acts.into());
    let (mut solutions, mut standing) = (Vec::new(), Vec::new());
    while let Some(event) = solver.next().filter(|event| event.kind != EventKind::Done) {
        standing = solver.path();
        let cells: std::collections::HashSet<_> = maze.walk(&standing).filter(|&cell| maze.is_open(cell)).collect();
        assert_eq!(cells.len(), standing.len() + 1);
        if event.kind == EventKind::Solution {
            solutions.push(common::letters(&standing));
        }
    }
    (solutions, common::letters(&standing))
}

#[test]
fn a_replay_stops_at_the_fault_and_shows_the_way_on() {
    let maze = textbook();
    let Replay { acts, lines, ending, .. } = play(&maze, "DDDDRRRRRRRRDR\nnext\nDDRRR\nU", Expect::Any).unwrap();
    assert_eq!(run(&maze, &acts), (vec!["DDDDRRRRRRRRDR".into()], "DDRR".into()));
    assert_eq!((lines[0], lines[acts.len() - 1], ending.at), (1, 3, Some(Pos::new(2, 3))));
    assert_eq!(ending.sentence, "Line 3: path 2 goes from (2,2) into the wall at (2,3); it should backtrack to (2,0).");
    assert_eq!(common::letters(&ending.instead), "DDDDRRRRRRRRDR");
}

#[test]
fn a_replay_says_what_should_have_happened() {
    let said = |answer| play(&maze("S.E. ##.."), answer, Expect::Any).unwrap().ending.sentence;
    assert!(said("RD").ends_with("; it should go right from (0,1)."), "{}", said("RD"));
    assert!(said("RRR").contains("; it should stop there. Likely cause: your walk goes on"), "{}", said("RRR"));
}

#[test]
fn a_replay_shows_what_was_left_out() {
    let maze = maze("S.E ...");
    for (answer, expect, standing, instead) in [
        ("DRRU", Expect::Shortest, "DRRU", "RR"),
        ("DRUR\nDRRU\nRR", Expect::All, "RR", "RDRU"),
        ("push 0 0\npush 0 1\npush 0 2\npop\npop", Expect::All, "R", "RDRU"),
        ("push 0 0\npush 0 1\npush 0 2", Expect::All, "RR", "RDRU"),
    ] {
        let Replay { acts, ending, .. } = play(&maze, answer, expect).unwrap();
        assert_eq!((run(&maze, &acts).1, common::letters(&ending.instead)), (standing.into(), instead.into()));
    }
}

#[test]
fn a_queue_is_played_as_the_path_that_it_found() {
    let maze = textbook();
    let events: Vec<_> = Solver::new(maze.clone(), Config::new(Method::Bfs)).collect();
    let replay = play(&maze, &traces::json(&maze, &events), Expect::Shortest).unwrap();
    assert_eq!((replay.ending.right, run(&maze, &replay.acts).0), (true, vec!["DDDDRRRRRRRRDR".into()]));
}

fn holds_together(maze: &Maze, answer: &str) -> Result<(), TestCaseError> {
    let solutions = common::brute_force(maze, Order::UDLR);
    for expect in EXPECTATIONS {
        let (replay, report) = (play(maze, answer, expect), try_judge(maze, answer, expect).ok());
        prop_assert_eq!(replay.is_some(), report.is_some(), "an answer can be played if it can be judged");
        let Some((Replay { acts, lines, ending, .. }, report)) = replay.zip(report) else { continue };
        prop_assert_eq!(report.lines(maze, "maze.txt")[0].starts_with("Right"), report.is_right());
        prop_assert_eq!((acts.len(), ending.right), (lines.len(), report.is_right()));
        prop_assert!(ending.instead.is_empty() || solutions.contains(&ending.instead), "{maze}\n{answer}");
        prop_assert!(ending.sentence.len() <= 240, "{}", ending.sentence);
        let played = run(maze, &acts).0;
        prop_assert!(played.iter().all(|played| solutions.iter().any(|moves| common::letters(moves) == *played)));
    }
    Ok(())
}

const SCRAPS: &[&str] = &[
    "(",
    ")",
    "[",
    "]",
    ",",
    " ",
    "\n",
    "\n",
    "\r",
    "0",
    "1",
    "2",
    "-",
    "->",
    ":",
    "(0,0)",
    "(0,1)",
    "(1,0)",
    "(1,1)",
    "D",
    "R",
    "UL",
    "RDRDRD",
    "S",
    "we",
    "push ",
    "\npush 0 0",
    "\npush 0 1",
    "\npop",
    "\npop 0 0",
    "Path",
    "best",
    "é",
    "（",
    "\x1b[",
    "x=",
    "99999999999",
    "down",
    "no path",
    "\n{\"event\":\"visit\",\"cell\":[0,0]}\n",
    "\n{\"event\":\"mark\",\"cell\":[-2147483648,0]}\n",
];

proptest! {
    #![proptest_config(common::seeded(60))]

    #[test]
    fn faulty_solvers_give_legal_acts(maze in common::mazes(3, 3), order in common::orders()) {
        use Bug::*;
        for bug in [None, StartUnmarked, BoundsInclusive, PastGoal, VisitedStays, NeverPops, GoalUnpopped, Overflows(3)] {
            let output = solve(&maze, order, bug);
            holds_together(&maze, &print(&output.paths, PLAIN))?;
            prop_assert!(play(&maze, &output.trace, Expect::Any).is_some(), "{bug:?}\n{maze}");
            holds_together(&maze, &output.trace)?;
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(3000))]

    #[test]
    fn any_text_gives_legal_acts_or_an_error(scraps in prop::collection::vec(prop::sample::select(SCRAPS), 0..25)) {
        holds_together(&maze("S.# ..E"), &scraps.concat())?;
    }
}
