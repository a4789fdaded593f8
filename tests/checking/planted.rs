//! Solvers with one mistake each, whose real output must be traced to that mistake and to no other.

use maze_tui::check::{Cause, Error, Expect, Flaw};
use maze_tui::maze::{Coords, Dir, Maze, Order};
use maze_tui::solver::{Config, Method, Solver};
use proptest::prelude::*;

use crate::student::{Bug, solve};
use crate::styles::{PLAIN, print};
use crate::{EXPECTATIONS, common, first_fault, judge, maze, textbook, try_judge};

/// The causes named for its paths and for its trace.
fn causes(maze: &Maze, bug: Bug, expect: Expect) -> [Option<Cause>; 2] {
    let output = solve(maze, Order::UDLR, bug);
    // A solver that finds no path prints none. Any other answer must be readable.
    let paths = (!output.paths.is_empty()).then(|| print(&output.paths, PLAIN));
    [paths, Some(output.trace)].map(|answer| judge(maze, &answer?, expect).cause)
}

#[test]
fn an_unmarked_start_gives_20_paths_in_a_room_that_has_12() {
    let room = Maze::room(3, 3).unwrap();
    let report = judge(&room, &print(&solve(&room, Order::UDLR, Bug::StartUnmarked).paths, PLAIN), Expect::All);
    assert_eq!((report.paths, report.solutions, report.faults.len()), (20, 12, 8));
    assert!(report.faults.iter().all(|fault| fault.flaw == Flaw::Repeat));
    assert_eq!(causes(&room, Bug::StartUnmarked, Expect::All), [Some(Cause::StartUnmarked); 2]);
}

#[test]
fn each_mistake_is_named() {
    let (room, two_goals) = (Maze::room(3, 4).unwrap(), maze("S.E. ...E"));
    for (maze, bug, expect, cause) in [
        (&room, Bug::BoundsInclusive, Expect::Any, Cause::Bounds),
        (&maze("S.... ..E.. ..... #####"), Bug::SwappedBounds, Expect::All, Cause::Swapped),
        (&room, Bug::WrapsRows, Expect::All, Cause::Bounds),
        (&two_goals, Bug::PastGoal, Expect::All, Cause::PastGoal),
        (&maze("S.... ..... ..E.. ....."), Bug::VisitedStays, Expect::All, Cause::VisitedStays),
        (&maze("S.#.. .E..."), Bug::SwappedBounds, Expect::Any, Cause::Swapped),
        (&textbook(), Bug::StopsAtFirst, Expect::All, Cause::StopsAtFirst),
    ] {
        let named = causes(maze, bug, expect).map(|named| match named {
            Some(Cause::VisitedStaysOrStops) if bug == Bug::StopsAtFirst => Some(cause),
            _ => named,
        });
        assert_eq!(named, [Some(cause); 2], "{bug:?}");
    }
}

#[test]
fn some_mistakes_show_in_only_one_form() {
    let maze = textbook();
    assert_eq!(causes(&maze, Bug::SwappedBounds, Expect::Any), [None, Some(Cause::Swapped)]);
    assert_eq!(causes(&crate::maze("S.E. .... ...."), Bug::SwappedGoal, Expect::Any)[0], Some(Cause::Swapped));
    assert_eq!(causes(&maze, Bug::BoundsOfCurrent, Expect::Any), [None, Some(Cause::Bounds)]);
    assert_eq!(causes(&maze, Bug::NeverPops, Expect::Any), [Some(Cause::NeverPopped), None]);
    assert_eq!(causes(&maze, Bug::GoalUnpopped, Expect::Any), [None, Some(Cause::GoalUnpopped)]);
    assert_eq!(causes(&maze, Bug::PushesUntested, Expect::Any), [None, Some(Cause::PushedUntested)]);
}

#[test]
fn a_path_that_is_never_popped_is_named_whatever_is_expected() {
    // In the second, the first path is right.
    for maze in [textbook(), Maze::room(2, 2).unwrap()] {
        let output = solve(&maze, Order::UDLR, Bug::NeverPopsAtAll);
        let paths = print(&output.paths, PLAIN);
        for (answer, expect) in
            [&paths, &(output.trace + &paths)].into_iter().flat_map(|a| EXPECTATIONS.map(|e| (a, e)))
        {
            assert_eq!(judge(&maze, answer, expect).cause, Some(Cause::NeverPopped), "{expect:?}\n{answer}");
        }
    }
}

#[test]
fn a_direction_that_is_left_out_is_named() {
    let said = |maze: &Maze, answer: &str, expect| judge(maze, answer, expect).cause.unwrap().to_string();
    let no_up = |maze: &Maze| print(&solve(maze, Order::UDLR, Bug::NeverTries(Dir::Up)).paths, PLAIN);
    let (room, book) = (Maze::room(3, 3).unwrap(), textbook());
    assert_eq!(said(&room, &no_up(&room), Expect::All), "your search never tries up: try every direction");
    assert!(said(&room, "DDRR DRDR DRRD RDDR RDRD RRDD", Expect::All).contains("never tries up or left:"));
    // Its one path is also the first in the order down, right.
    assert!(said(&book, &no_up(&book), Expect::All).starts_with("your search never tries up, or "));
}

#[test]
fn a_flag_that_stays_set_hides_the_shortest_path() {
    let maze = textbook();
    let report = judge(&maze, &print(&solve(&maze, Order::UDLR, Bug::VisitedStays).paths, PLAIN), Expect::Shortest);
    assert_eq!(report.faults[0].flaw, Flaw::Longer { moves: 22, shortest: 14 });
    assert_eq!(report.cause, Some(Cause::VisitedStaysOrStops));
    assert_eq!(causes(&maze, Bug::VisitedStays, Expect::Shortest)[1], Some(Cause::VisitedStays));
}

#[test]
fn recursion_that_overflows_is_told_from_recursion_that_never_ends() {
    let corridor = Maze::room(1, 3000).unwrap();
    let trace = solve(&corridor, Order::UDLR, Bug::Overflows(997)).trace;
    let report = judge(&corridor, &trace, Expect::Any);
    assert_eq!((first_fault(&report).as_str(), report.cause), ("997 unfinished (0,996)", Some(Cause::Overflow)));

    let events: Vec<_> = Solver::new(corridor.clone(), Config::new(Method::Backtrack)).take(4000).collect();
    assert_eq!(judge(&corridor, &crate::traces::json(&corridor, &events), Expect::Any).cause, None);

    let python = "Traceback (most recent call last):\n  File \"m.py\", line 9, in go\n    for d in (0,1), (1,0):\n\
                  RecursionError: maximum recursion depth exceeded\n";
    let java = "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Main.go(Main.java:12)\n";
    for message in [python, java] {
        let report = judge(&corridor, message, Expect::Any);
        assert_eq!((report.faults[0].flaw.name(), report.cause), ("crash", Some(Cause::Overflow)));
        assert_eq!(judge(&textbook(), message, Expect::Any).cause, Some(Cause::Endless));
    }
}

#[test]
fn counting_from_1_is_accepted_and_column_first_is_asked_about() {
    let (maze, given) = (textbook(), Coords::default());
    for (xy, one_based, flags) in [(true, false, "--xy"), (false, true, ""), (true, true, "--xy --one-based")] {
        let (coords, base) = (Coords { xy, one_based }, isize::from(one_based));
        let mut paths = solve(&maze, Order::UDLR, Bug::None).paths;
        for (row, col) in paths.iter_mut().flatten() {
            (*row, *col) = if xy { (*col + base, *row + base) } else { (*row + base, *col + base) };
        }
        match try_judge(&maze, &print(&paths, PLAIN), Expect::All) {
            Ok(report) => assert!(!xy && report.is_right() && report.coords == coords),
            Err(error) => assert!(xy && error.to_string().contains(&format!("with {flags}.")), "{error}"),
        }
        let report = judge(&maze, &print(&paths[1..], PLAIN), Expect::All);
        assert_eq!(report.missing.unwrap().count(), Some(1u32.into()));
        assert_eq!(report.cause, xy.then_some(Cause::Notation { coords, given }));
    }
}

#[test]
fn a_notation_names_just_the_flags_that_must_change() {
    let all =
        [(false, false), (false, true), (true, false), (true, true)].map(|(xy, one_based)| Coords { xy, one_based });
    for (fits, given) in all.into_iter().flat_map(|a| all.map(|b| (a, b))).filter(|(a, b)| a != b) {
        let said = Error::Notation { fits, given }.to_string();
        let named = ["--xy", "--one-based"].map(|words| said.contains(words));
        assert_eq!(named, [fits.xy != given.xy, fits.one_based != given.one_based], "{said}");
    }
}

#[test]
fn a_slip_with_no_pattern_gets_no_cause() {
    let some = "DDDDRRRRRRRRDR\nDDDDRRRURDRRRRDR\nDDDDRRRURRDRRRDR";
    for (answer, expect) in [
        ("DDRRRRRRRRDDDR", Expect::Any),
        ("(0,0) (1,0) (3,0) (4,0)", Expect::Any),
        ("DDDDRRRRLRRRRRDR", Expect::Any),
        ("DDDDRRR", Expect::Any),
        ("UUU", Expect::Any),
        (some, Expect::All),
        ("DDDDRRRURDRRRRDR", Expect::Shortest),
    ] {
        let report = judge(&textbook(), answer, expect);
        assert_eq!((report.is_right(), report.cause), (false, None), "{answer}");
    }
}

proptest! {
    #![proptest_config(common::seeded(400))]

    #[test]
    fn no_mistake_is_taken_for_another(maze in common::mazes(3, 4), order in common::orders()) {
        use Cause::*;
        for (bug, fitting) in [
            (Bug::StartUnmarked, &[StartUnmarked][..]),
            (Bug::BoundsInclusive, &[Bounds]),
            // The jump to the next row can be just that from a dead end.
            (Bug::WrapsRows, &[Bounds, NeverPopped]),
            (Bug::PastGoal, &[PastGoal]),
            (Bug::GoalUnpopped, &[GoalUnpopped]),
            (Bug::PushesUntested, &[PushedUntested, Bounds]),
            (Bug::VisitedStays, &[VisitedStays, VisitedStaysOrStops]),
            (Bug::StopsAtFirst, &[StopsAtFirst, VisitedStaysOrStops]),
        ] {
            let output = solve(&maze, order, bug);
            for (answer, expect) in [(print(&output.paths, PLAIN), Expect::All), (output.trace, Expect::All)] {
                let cause = try_judge(&maze, &answer, expect).ok().and_then(|report| report.cause);
                let fits = |cause| match cause {
                    DirectionLeftOut { or_stays, or_stops, .. } => {
                        or_stays && bug == Bug::VisitedStays || or_stops && bug == Bug::StopsAtFirst
                    }
                    _ => fitting.contains(&cause),
                };
                prop_assert!(cause.is_none_or(fits), "{bug:?} as {cause:?}\n{maze}\n{answer}");
            }
        }
    }

    #[test]
    fn a_direction_left_out_is_never_taken_for_another_mistake(maze in common::mazes(4, 5), order in common::orders()) {
        for (dir, expect) in Dir::ALL.into_iter().flat_map(|dir| [(dir, Expect::All), (dir, Expect::Shortest)]) {
            let mut paths = solve(&maze, order, Bug::NeverTries(dir)).paths;
            if expect == Expect::Shortest {
                paths = paths.into_iter().min_by_key(Vec::len).into_iter().collect();
            }
            let Ok(report) = try_judge(&maze, &print(&paths, PLAIN), expect) else { continue };
            let is_named = matches!(report.cause, Some(Cause::DirectionLeftOut { dirs, .. }) if dirs.contains(dir));
            // Swapped bounds can print the same, and then neither is named.
            let is_unsure = report.cause.is_none() && paths.len() > 1 && maze.rows() != maze.cols();
            prop_assert!(report.is_right() || is_named || is_unsure, "{dir:?}\n{maze}\n{report:?}");
        }
    }

    #[test]
    fn a_right_solver_passes_and_its_order_fits(maze in common::mazes(4, 4), order in common::orders()) {
        let trace = solve(&maze, order, Bug::None).trace;
        for expect in EXPECTATIONS {
            let report = judge(&maze, &trace, expect);
            prop_assert!(report.is_right() && report.orders.as_ref().is_none_or(|orders| orders.contains(&order)), "{maze}\n{report:?}");
        }
    }
}
