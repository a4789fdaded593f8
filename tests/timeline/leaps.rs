//! When a timeline leaps, and what it then calls its steps and solutions.

use maze_tui::generate::{Algorithm, Recipe, generate};
use maze_tui::maze::{Maze, Order};
use maze_tui::search::list::Solutions;
use maze_tui::solver::{Config, EventKind, Method, Solver, Walk};
use maze_tui::timeline::{Indexer, Poll, Seek, Step, Target, Timeline, tree};

use crate::states::{drawn, native, solver_state};
use crate::view::{RECENT, at_solutions, go, step, timeline, view};

/// An open room in which plain backtracking shuts itself in before its first solution.
fn trap_room(side: usize) -> Maze {
    drawn(&format!("{} ", ".".repeat(side)).repeat(side), (side - 1, 4), &[(0, side - 1)])
}

fn backtrack(maze: &Maze) -> Timeline {
    timeline(maze, Config::new(Method::Backtrack))
}

fn heading(timeline: &mut Timeline, target: Target) -> String {
    let step = go(timeline, target);
    timeline.number().map_or(format!("{step}"), |number| format!("{step} #{number}"))
}

fn relative(step: i64) -> Target {
    Target::Step(Step::Relative(step))
}

#[test]
fn leaps_pass_through_the_solutions_in_order_both_ways() {
    for maze in [trap_room(12), native(include_str!("../counts/braid-101.txt"))] {
        let (mut timeline, mut listing, mut listed) =
            (backtrack(&maze), Solutions::new(&maze, Order::UDLR), Vec::new());
        for number in 1..=30 {
            assert_eq!(heading(&mut timeline, Target::NextSolution), format!("+0 #{number}"));
            listed.push(listing.next_solution().unwrap().to_vec());
            assert_eq!(timeline.solver().path(), listed[number - 1]);
        }
        for number in (1..30).rev() {
            assert_eq!(heading(&mut timeline, Target::PreviousSolution), format!("+0 #{number}"));
            assert_eq!(timeline.solver().path(), listed[number - 1]);
        }
        assert_eq!(heading(&mut timeline, Target::PreviousSolution), "0");
    }
}

#[test]
fn stepping_works_both_ways_straight_after_a_landing() {
    let mut timeline = backtrack(&trap_room(12));
    go(&mut timeline, Target::NextSolution);
    let seen = |timeline: &Timeline| {
        (solver_state(timeline.solver()), timeline.recent().collect::<Vec<_>>(), tree::branches(timeline))
    };
    let landed = seen(&timeline);
    assert_eq!((landed.1.len(), timeline.cells_entered()), (RECENT, None));
    assert_eq!(heading(&mut timeline, relative(-1)), "-1");
    assert_eq!(heading(&mut timeline, Target::NextSolution), "+0 #1");
    assert_eq!(heading(&mut timeline, relative(1)), "+1 #1");
    assert_eq!(heading(&mut timeline, Target::PreviousSolution), "+0 #1");
    for away in [-100_000, 100_000, -3] {
        assert_eq!(go(&mut timeline, relative(away)), Step::Relative(away));
        assert_eq!(heading(&mut timeline, relative(0)), "+0 #1");
        assert!(seen(&timeline) == landed);
    }
    go(&mut timeline, Target::Forward(at_solutions()));
    assert_eq!(heading(&mut timeline, Target::Backward(at_solutions())), "+0 #1");
    assert_eq!(heading(&mut timeline, step(57)), "57");
}

#[test]
fn a_relative_step_beyond_any_run_is_safe_to_seek() {
    let mut timeline = backtrack(&trap_room(12));
    go(&mut timeline, Target::NextSolution);
    for (to, sign) in [(i64::MIN, -1), (i64::MAX, 1)] {
        let mut seek = Seek::start(&mut timeline, relative(to));
        (0..if sign < 0 { 3 } else { 6 }).for_each(|_| _ = seek.poll(&mut timeline));
        assert_eq!(timeline.step().clock().signum(), sign);
    }
}

#[test]
fn the_end_is_counted_from_the_last_until_the_total_is_known() {
    let mut timeline = backtrack(&Maze::room(8, 8).unwrap());
    assert_eq!(heading(&mut timeline, Target::End), "+0 #last");
    assert!(timeline.is_done());
    go(&mut timeline, Target::PreviousSolution);
    let mut mirrored = Solutions::new(timeline.solver().maze(), Order::UDLR.mirrored());
    assert_eq!(timeline.solver().path(), mirrored.next_solution().unwrap());
    assert_eq!(heading(&mut timeline, Target::PreviousSolution), "+0 #last-1");
    timeline.set_total(789_360_053_252_u64.into());
    assert_eq!(heading(&mut timeline, Target::NextSolution), "+0 #789360053252");
    assert_eq!(heading(&mut timeline, Target::NextSolution), "+0 #789360053252");
    assert!(timeline.is_done());
}

#[test]
fn the_clock_is_absolute_within_ten_million_steps_of_a_known_one() {
    let (maze, mut timeline) = (Maze::room(6, 6).unwrap(), backtrack(&Maze::room(6, 6).unwrap()));
    let plain = (1..).zip(Solver::new(maze, Config::new(Method::Backtrack))).take(20_100_000);
    let steps: Vec<u64> = plain.filter(|(_, event)| event.kind == EventKind::Solution).map(|(at, _)| at).collect();
    let within = steps.partition_point(|&at| at <= 10_000_000);
    assert_eq!(go(&mut timeline, Target::Solution(within.into())), Step::Absolute(steps[within - 1]));
    let beyond = steps.partition_point(|&at| at <= steps[within - 1] + 10_000_000) + 1;
    assert_eq!(heading(&mut timeline, Target::Solution(beyond.into())), format!("+0 #{beyond}"));
    assert_eq!(go(&mut timeline, Target::PreviousSolution), Step::Absolute(steps[beyond - 2]));
}

#[test]
fn the_end_of_a_maze_with_no_solution_has_no_number() {
    let mut timeline = backtrack(&drawn(&"........#. ".repeat(8), (0, 0), &[(0, 9)]));
    for target in [Target::NextSolution, Target::End] {
        assert_eq!((heading(&mut timeline, target), timeline.is_done()), ("+0".into(), true));
        assert_eq!(heading(&mut timeline, Target::PreviousSolution), "0");
    }
}

#[test]
fn a_room_of_a_million_cells_is_leapt_through() {
    let maze = Maze::room(1000, 1000).unwrap();
    for prune in [false, true] {
        let mut timeline = timeline(&maze, Config { prune, ..Config::new(Method::Backtrack) });
        let mut listing = Solutions::new(&maze, Order::UDLR);
        for _ in 0..3 {
            go(&mut timeline, Target::NextSolution);
            assert!(timeline.solver().path() == listing.next_solution().unwrap());
        }
        assert!(heading(&mut timeline, Target::PreviousSolution).ends_with("#2"));
    }
}

#[test]
fn the_trap_in_a_room_of_eight_is_just_within_reach() {
    let (maze, mut timeline) = (trap_room(8), backtrack(&trap_room(8)));
    let mut plain = Solver::new(maze, Config::new(Method::Backtrack));
    let before = plain.position(|event| event.kind == EventKind::Solution).unwrap() as u64;
    assert_eq!(go(&mut timeline, Target::NextSolution), Step::Absolute(before + 1));
    assert_eq!(timeline.solver().path(), plain.path());
}

#[test]
fn a_long_landing_is_finished_by_the_seek_that_interrupts_it() {
    let maze = trap_room(120);
    let (mut whole, mut interrupted) = (backtrack(&maze), backtrack(&maze));
    go(&mut whole, Target::NextSolution);
    let mut seek = Seek::start(&mut interrupted, Target::NextSolution);
    let leap = std::iter::repeat_with(|| seek.poll(&mut interrupted)).find(|poll| !matches!(poll, Poll::Pending));
    let Some(Poll::Leap(leap)) = leap else { panic!("it stepped there") };
    let landing = leap.compute(&Indexer::new(maze.into(), Default::default()), &Default::default()).unwrap();
    Seek::finish_leap(&mut interrupted, landing);
    assert!(interrupted.solver().size() < whole.solver().size());
    go(&mut interrupted, relative(0));
    assert!(view(&interrupted) == view(&whole));
}

#[test]
fn steps_back_with_pruning_are_the_same_when_their_searches_are_sliced() {
    for seed in 0..3 {
        let recipe = Recipe { algorithm: Algorithm::Backtracker, rows: 301, cols: 301, loops: 0.004, seed };
        let (maze, config) =
            (generate(&recipe, &Default::default()).unwrap(), Config { prune: true, ..Config::default() });
        let mut sliced = timeline(&maze, config);
        assert_eq!(heading(&mut sliced, Target::Solution(3_000_000u32.into())), "+0 #3000000");
        let mut whole = Walk::new(maze.into(), config);
        whole.land(Some(&sliced.solver().path()));
        for back in [-3000, -20_000] {
            let steps = sliced.step().clock() - back;
            assert!((0..steps).all(|_| whole.back()));
            go(&mut sliced, relative(back));
            assert!(solver_state(sliced.solver()) == solver_state(&Solver::Walk(whole.clone())), "seed {seed}");
        }
    }
}
