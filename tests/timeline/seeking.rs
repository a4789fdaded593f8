//! Going to a step or a solution, near and far.

use std::collections::BTreeMap;

use maze_tui::maze::{Grid, Maze, Order, Pos};
use maze_tui::solver::{Act, Config, EventKind, Method, Mistake, Solver};
use maze_tui::timeline::tree::{self, BranchEnd};
use maze_tui::timeline::{Seek, Step, Target, Timeline};
use proptest::prelude::*;

use crate::common::{is_close, long_orders, mazes, seeded, solution_cost, varied_mazes};
use crate::states::{configs, every_config, native, solver_state};
use crate::view::{RECENT, every_view, go, step, timeline, view};

fn assert_rewinds(mut timeline: Timeline) {
    let views = every_view(&mut timeline);
    for at in (1..views.len()).rev() {
        for to in [at - 1, at, at - 1] {
            go(&mut timeline, step(to as u64));
            assert_eq!(view(&timeline), views[to]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_step_back_restores_everything(maze in mazes(4, 4), config in configs()) {
        assert_rewinds(timeline(&maze, config));
    }

    #[test]
    fn so_it_does_with_any_moves_and_costs(maze in varied_mazes(2, 4), config in configs(), order in long_orders()) {
        assert_rewinds(timeline(&maze, Config { order, ..config }));
    }

    #[test]
    fn so_it_does_with_a_mistake_too(maze in varied_mazes(2, 3), mistake in proptest::sample::select(&Mistake::ALL[..])) {
        assert_rewinds(timeline(&maze, Config::mistaken(mistake)));
    }

    #[test]
    fn the_best_so_far_is_the_cheapest(maze in varied_mazes(4, 5), method in proptest::sample::select(&[Method::Marks, Method::Astar][..])) {
        let mut timeline = timeline(&maze, Config::new(method));
        go(&mut timeline, Target::End);
        let least = crate::common::least_cost(&maze);
        prop_assert!(is_close(timeline.best().and_then(|best| solution_cost(&maze, best)), least));
        prop_assert!(is_close(timeline.solutions().back().map(|latest| latest.least.to_f64()), least));
        assert_rewinds(self::timeline(&maze, Config::new(method)));
    }

    #[test]
    fn so_it_does_where_marks_are_overwritten(maze in mazes(7, 8), config in configs()) {
        let method = if crate::states::has_queue(config) { Method::Astar } else { Method::Marks };
        assert_rewinds(timeline(&maze, Config { order: config.order, ..Config::new(method) }));
    }

    #[test]
    fn the_counters_and_the_tree_agree_with_the_events(maze in mazes(4, 4), config in configs()) {
        let (mut timeline, mut plain) = (timeline(&maze, config), Solver::new(maze.clone(), config));
        let (mut events, mut deepest, mut best) = (Vec::new(), 0, None::<Vec<_>>);
        while let Some(event) = plain.next().filter(|_| events.len() < RECENT) {
            events.push(event);
            go(&mut timeline, step(events.len() as u64));
            deepest = deepest.max(plain.size());
            if event.kind == EventKind::Solution && best.as_ref().is_none_or(|best| plain.path().len() < best.len()) {
                best = Some(plain.path());
            }
            let count = |kind| events.iter().filter(|event| event.kind == kind).count();
            prop_assert_eq!(solver_state(timeline.solver()), solver_state(&plain));
            prop_assert!(timeline.recent().rev().eq(events.iter().copied()));
            prop_assert_eq!((timeline.cells_entered(), timeline.deepest()), (Some(count(EventKind::Push) as u64), Some(deepest)));
            prop_assert_eq!(timeline.best(), best.as_deref().filter(|_| config.method != Method::Backtrack));
            prop_assert_eq!(timeline.solutions().len(), count(EventKind::Solution));
            if !crate::states::has_queue(config) {
                let tree = tree::branches(&timeline);
                let entered = events.iter().filter(|event| matches!(event.kind, EventKind::Push | EventKind::Prune));
                prop_assert!(tree.iter().flat_map(|branch| &branch.cells).eq(entered.map(|event| &event.cell)));
                prop_assert_eq!(tree.iter().filter(|branch| branch.end == BranchEnd::Solution).count(), count(EventKind::Solution));
                prop_assert_eq!(tree.iter().filter(|branch| branch.on_stack).map(|branch| branch.cells.len()).sum::<usize>(), plain.size());
            }
        }
    }
}

/// A maze on which `config` runs for several checkpoints.
fn long_run(config: Config) -> Maze {
    let mut random = fastrand::Rng::with_seed(5);
    let mut shut = |side: usize| {
        let is_near_goal = |pos: Pos| pos.distance(Pos::new(side - 1, side - 1)) == 1;
        let grid =
            Grid::from_fn(side, side, |pos| is_near_goal(pos) || (random.f64() < 0.15 && pos.row % (side - 1) != 0));
        Maze::new(grid.unwrap(), Pos::new(0, 0), [Pos::new(side - 1, side - 1)]).unwrap()
    };
    match config.method.name() {
        "backtrack" => Maze::room(5, 6).unwrap(),
        "marks" => Maze::room(40, 40).unwrap(),
        _ => shut(450),
    }
}

#[test]
fn seeking_equals_stepping_across_checkpoints_and_past_the_log() {
    let mut random = fastrand::Rng::with_seed(1);
    for config in every_config() {
        let maze = long_run(config);
        // Jumps of every size, most of them backwards.
        let mut route = vec![450_000_u64];
        for jump in 0..24 {
            let (from, by) = (route[jump], random.u64(1..4 << (jump % 12 + 6)));
            route.push(if jump % 5 == 4 { from + 2 * by } else { from.saturating_sub(by) });
        }
        let (mut stepped, mut sought) = (timeline(&maze, config), timeline(&maze, config));
        let mut stops = route.clone();
        stops.sort_unstable();
        let views: BTreeMap<_, _> =
            stops.into_iter().map(|at| (at, (go(&mut stepped, step(at)), view(&stepped)))).collect();
        assert_eq!(views[&route[0]].0, Step::Absolute(route[0]), "{config} must run that long");
        for at in route {
            go(&mut sought, step(at));
            assert!(view(&sought) == views[&at].1, "{config} at {at}");
        }
    }
}

#[test]
fn solutions_are_reached_by_number_and_from_their_neighbours() {
    for config in [Config::new(Method::Backtrack), Config { ties: true, ..Config::new(Method::Marks) }] {
        let maze = if config.ties { Maze::room(9, 9) } else { Maze::room(5, 5) }.unwrap();
        let events = (1..).zip(Solver::new(maze.clone(), config));
        let steps: Vec<_> = events
            .filter(|(_, event)| matches!(event.kind, EventKind::Solution | EventKind::Done))
            .map(|(at, _)| Step::Absolute(at))
            .collect();
        let mut timeline = timeline(&maze, config);
        for number in [3000, 2, steps.len() - 1, 70, 8000] {
            assert_eq!(go(&mut timeline, Target::Solution(number.into())), steps[number - 1]);
            assert_eq!(go(&mut timeline, Target::NextSolution), steps[number]);
            assert_eq!(go(&mut timeline, Target::PreviousSolution), steps[number - 1]);
            assert_eq!(go(&mut timeline, Target::PreviousSolution), steps[number - 2]);
        }
        assert_eq!(go(&mut timeline, Target::Solution(u128::MAX.into())), steps[steps.len() - 1]);
        go(&mut timeline, Target::Solution(1_u8.into()));
        assert_eq!(go(&mut timeline, Target::PreviousSolution), Step::Absolute(0));
    }
}

#[test]
fn a_script_plays_and_rewinds() {
    let maze = native("S.. ..E");
    let push = |row, col| Act::Push(maze.cell(Pos::new(row, col)));
    let (down, right) = ([push(1, 0), push(1, 1), push(0, 1), push(0, 2)], [push(0, 1), push(1, 1)]);
    let report = [push(1, 2), Act::Solution];
    let acts = [&[push(0, 0)][..], &down, &report, &[Act::Pop; 6], &[push(0, 0)], &right, &report].concat();
    let script = || Timeline::new(Solver::replay(maze.clone().into(), Order::URDL, acts.clone().into()));
    let mut timeline = script();
    assert_eq!(go(&mut timeline, Target::End), Step::Absolute(29));
    assert_eq!(timeline.solutions().iter().map(|found| found.moves).collect::<Vec<_>>(), [5, 3]);
    assert_eq!(timeline.best().map(crate::common::letters).as_deref(), Some("RDR"));
    assert_rewinds(script());
}

#[test]
fn history_stays_within_its_budget() {
    // A checkpoint of this takes over a megabyte, so the budget is met many times over.
    let maze = Maze::room(500, 500).unwrap();
    let mut timeline = timeline(&maze, Config::new(Method::Marks));
    let mut most = 0;
    for millions in 1..=60 {
        go(&mut timeline, step(millions * 1_000_000));
        most = most.max(timeline.history_bytes());
    }
    assert!((48 << 20..(64 << 20) + 16 * 500 * 500).contains(&most), "{most}");
    let mut plain = Solver::new(maze, Config::new(Method::Marks));
    plain.nth(4_999_999);
    go(&mut timeline, step(5_000_000));
    assert!(solver_state(timeline.solver()) == solver_state(&plain));
}

#[test]
fn pruning_in_a_large_maze_can_be_interrupted_and_takes_the_same_steps() {
    // Down leads into a closed room, and right into the room with the goal.
    let grid =
        Grid::from_fn(150, 150, |pos| pos.col == 75 && pos.row > 0 || pos.row == 1 && pos.col > 0 && pos.col < 75);
    let maze = Maze::new(grid.unwrap(), Pos::new(0, 0), [Pos::new(149, 149)]).unwrap();
    let solver = Solver::new(maze, Config { prune: true, ..Config::default() });
    let mut timeline = Timeline::new(solver.clone());
    for (target, event) in (1..).zip(solver.take(6)) {
        let mut seek = Seek::start(&mut timeline, Target::Step(Step::Absolute(target)));
        seek.poll(&mut timeline);
        let has_looked_far = timeline.step() != Step::Absolute(target);
        assert_eq!(has_looked_far, [1, 3].contains(&target), "step {target}");
        go(&mut timeline, Target::Step(Step::Absolute(target.saturating_sub(2))));
        go(&mut timeline, Target::Step(Step::Absolute(target)));
        assert_eq!(timeline.solver().latest(), Some(event));
    }
}

#[test]
fn going_back_to_step_0_leaves_nothing_in_the_tables_of_a_large_maze() {
    let room = Maze::room(1100, 1100).unwrap();
    for method in [Method::Backtrack, Method::Marks, Method::Bidirectional, Method::Astar] {
        let (mut direct, mut returned) = (timeline(&room, Config::new(method)), timeline(&room, Config::new(method)));
        go(&mut direct, step(3000));
        for to in [60_000, 3000] {
            go(&mut returned, step(to));
        }
        assert!(view(&returned) == view(&direct), "{}", method.name());
    }
}
