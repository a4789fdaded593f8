//! Traces: our own solvers', whole and cut short, and those of solvers that prune and shuffle.

use std::fmt::Write;

use maze_tui::check::{Cause, Expect};
use maze_tui::maze::{Cell, Dir, Maze, Order};
use maze_tui::solver::{Config, Event, EventKind, Method, Solver};
use proptest::prelude::*;

use crate::{BEST, EXPECTATIONS, common, first_fault, judge, maze, textbook};

pub fn json(maze: &Maze, events: &[Event]) -> String {
    let line = |(at, event): (usize, &Event)| {
        let (pos, name) = (maze.pos(event.cell), event.kind.name());
        let place = format!(r#","cell":[{},{}],"depth":{}"#, pos.row, pos.col, event.depth);
        format!("{{\"step\":{},\"event\":\"{name}\"{}}}\n", at + 1, if name == "done" { "" } else { &place })
    };
    events.iter().enumerate().map(line).collect()
}

#[test]
fn a_last_line_at_the_end_of_a_buffer_may_be_whole_or_cut() {
    let corridor = Maze::room(1, 13).unwrap();
    let fault = |pushes: usize, last: &str| {
        let trace = (0..pushes).map(|col| format!("push 0 {col}\n")).collect::<String>() + last;
        first_fault(&judge(&corridor, &format!("{trace:>4096}"), Expect::Any))
    };
    assert_eq!(fault(12, "push 0 12"), "none");
    assert_eq!(fault(12, "push 0 1"), "12 unfinished (0,11)");
    assert_eq!(fault(12, "push 0"), "12 unfinished (0,11)");
    assert_eq!(fault(13, "push 0 13"), "14 past-goal (0,13)");
}

/// A solver that shuffles its directions at each cell and skips branches at random.
struct Careless<'a> {
    maze: &'a Maze,
    random: fastrand::Rng,
    /// The chance that it skips a branch with a solution in it.
    slips: f64,
    solutions: Vec<Vec<Dir>>,
    trace: String,
    /// The line of the first `pop` that leaves such a branch behind.
    first_slip: Option<usize>,
}

impl Careless<'_> {
    fn explore(&mut self, cell: Cell, moves: &[Dir]) {
        let (maze, pos) = (self.maze, self.maze.pos(cell));
        writeln!(self.trace, "push {} {}", pos.row, pos.col).unwrap();
        let is_new = |&(_, next): &(Dir, Cell)| !maze.is_goal(cell) && maze.walk(moves).all(|on| on != next);
        let (mut exits, mut slipped) = (maze.exits(cell).filter(is_new).collect::<Vec<_>>(), false);
        self.random.shuffle(&mut exits);
        for (dir, next) in exits {
            let moves = [moves, &[dir]].concat();
            let is_live = self.solutions.iter().any(|solution| solution.starts_with(&moves));
            if self.random.f64() < if is_live { self.slips } else { 0.5 } {
                slipped |= is_live;
            } else {
                self.explore(next, &moves);
            }
        }
        self.trace.push_str("pop\n");
        if slipped && self.first_slip.is_none() {
            self.first_slip = Some(self.trace.lines().count());
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn our_traces_pass_exactly_when_they_have_what_is_expected(
        maze in common::mazes(4, 5),
        order in common::orders(),
        flag: bool,
        cut in 0.0..2.0,
    ) {
        let (total, shortest) = (common::brute_force(&maze, order).len(), common::shortest_length(&maze));
        for method in [Method::Backtrack, Method::Marks, Method::Dfs, Method::Bfs, Method::Astar, Method::Greedy] {
            let mut events: Vec<_> = Solver::new(maze.clone(), Config { order, prune: flag, ties: flag, ..Config::new(method) }).collect();
            events.truncate(1 + (events.len() as f64 * cut) as usize);
            let arrives = |event: &&Event| event.kind == EventKind::Push && maze.is_goal(event.cell);
            let depths: Vec<usize> = events.iter().filter(arrives).map(|event| event.depth as usize).collect();
            for expect in EXPECTATIONS {
                let report = judge(&maze, &json(&maze, &events), expect);
                let is_right = match expect {
                    Expect::Any => total == 0 || !depths.is_empty(),
                    Expect::Shortest if method == Method::Greedy && depths.len() > 1 => continue,
                    Expect::Shortest => depths.iter().min().copied() == shortest,
                    Expect::All if [Method::Bfs, Method::Astar, Method::Greedy].contains(&method) => depths.len().min(1) == total,
                    Expect::All => depths.len() == total,
                };
                prop_assert_eq!(report.is_right(), is_right, "{:?} {:?}\n{}\n{:?}", method, expect, maze, report);
                prop_assert!(report.orders.as_ref().is_none_or(|orders| orders.contains(&order)));
                let innocent = |cause| matches!(cause, Cause::StopsAtFirst | Cause::VisitedStaysOrStops)
                    || matches!(cause, Cause::VisitedStays | Cause::DirectionLeftOut { .. }) && method != Method::Backtrack
                    || matches!(cause, Cause::DirectionLeftOut { or_stops: true, .. });
                prop_assert!(report.cause.is_none_or(innocent), "{method:?} {expect:?}\n{maze}\n{report:?}");
            }
        }
    }

    #[test]
    fn pruning_is_at_fault_just_where_it_loses_a_solution(maze in common::mazes(5, 5), seed: u64, slips in -0.1..0.1) {
        let (random, solutions) = (fastrand::Rng::with_seed(seed), common::brute_force(&maze, Order::UDLR));
        let mut solver = Careless { maze: &maze, random, slips, solutions, trace: String::new(), first_slip: None };
        solver.explore(maze.start(), &[]);
        let report = judge(&maze, &solver.trace, Expect::All);
        prop_assert_eq!(report.faults.first().map(|fault| fault.line as usize), solver.first_slip);
    }
}

#[test]
fn the_first_broken_rule_is_found() {
    let maze = maze("S.# ..E .#.");
    for (trace, fault) in [
        ("push 0 1", "1 wrong-start (0,1)"),
        ("push 0 0;push 0 1;push 0 2", "3 wall (0,2)"),
        ("hello;push 0 0;;push -1 0", "4 outside (-1,0)"),
        ("push 0 0;push 1 1", "2 jump (1,1)"),
        ("push 0 0;push 0 1;push 0 0", "3 repeat (0,0)"),
        ("push 0 0;push 0 1;push 1 1;push 1 2;push 2 2", "5 past-goal (2,2)"),
        ("push 0 0;push 0 1;push 1 1;push 1 2;pop;pop;pop;pop;pop", "9 inconsistent -"),
        ("push 0 0;push 0 1;pop 1 1", "3 inconsistent (1,1)"),
        ("push 0 0;push 1 0;push 2 0;pop;push 2 0", "5 duplicate (2,0)"),
        ("push 0 0;push 1", "2 unreadable -"),
        (r#"{"event":"PUSH","cell":[0.0,0.0]};{"event":"mark","cell":[0]}"#, "2 unreadable -"),
        ("push 0 0;push 0 1;pop;pop", "3 untried (0,1)"),
        ("push 0 0;push 0 1", "2 unfinished (0,1)"),
        ("push 0 0;pop 0 0;push 0 1;push 1 0;pop 1 1", "5 inconsistent (1,1)"),
        ("push 0 0;pop 0 0;push 0 1;pop 0 1;push 0 2", "5 wall (0,2)"),
        ("push 0 0;push 0 1;push 1 1;push 1 2;Path: (0,0) (1,1) (1,2);pop", "5 jump (1,1)"),
        (r#"push 0 0;{"event":"solution","cell":[0,0]}"#, "2 short (0,0)"),
        (r#"{"event":"push","cell":[0,0],"depth":1}"#, "1 inconsistent (0,0)"),
    ] {
        assert_eq!(first_fault(&judge(&maze, &trace.replace(';', "\n"), Expect::Any)), fault, "{trace}");
    }
}

#[test]
fn traces_are_read_as_people_print_them() {
    for trace in [
        "PUSH (0, 0)\r\n  Push (0, 1)\r\n    push: 0,2\r\nfound it\r\n    POP\r\n  pop (0, 1)\r\npop",
        "[debug] push row=0 col=0\n2: pushing 0 1\nstep 3 push [0][2]\npush count: 3\nnothing to pop here\npop count = 0",
        "push 0 0\nstack: (0,0)\npush 0 1\nstack: (0,0) (0,1)\npush 0 2\nstack: (0,0) (0,1) (0,2)\npop\npop\npop\n",
        "push 0 0\npop 0 0\npush 0 1\npop 0 1\npush 0 2\npop 0 2\n",
        "push #1 (0,0)\npush 0 1 (depth 1)\npush depth 2: (0,2)",
    ] {
        let report = judge(&maze("S.E"), trace, Expect::All);
        assert!(report.is_right(), "{trace}\n{report:?}");
    }
    assert!(judge(&textbook(), &format!("push 0 0\npush 4 4\n{BEST}"), Expect::Shortest).is_right());
    assert_eq!(judge(&maze("S.E"), "push 0 0\npop\npush 0 1\npop\npush 0 2\n", Expect::Any).cause, Some(Cause::Queue));
}

#[test]
fn paths_printed_with_a_trace_are_judged_by_their_best_or_their_claim() {
    let trace = "push 0 0\npush 0 1\npush 0 2\npop\n";
    for (paths, fault) in [("DRRU\nRR", "none"), ("DRRU", "5 longer (0,2)"), ("RR\nBest: DRRU", "6 longer (0,2)")] {
        assert_eq!(first_fault(&judge(&maze("S.E ..."), &format!("{trace}{paths}"), Expect::Shortest)), fault);
    }
}
