//! `dijkstra`, `idastar`, `bidirectional`, `wall` and `jps`, and the heuristics, against independent answers.

use std::collections::HashSet;

use maze_tui::generate::{Algorithm, Recipe, generate};
use maze_tui::maze::{Cell, Dir, Maze, Moves, Order};
use maze_tui::narrator::Narrator;
use maze_tui::search::shortest::shortest;
use maze_tui::solver::{Config, EventKind, Heuristic, Language, Method, Solver, Wave, Weight};
use maze_tui::timeline::{Step, Target, Timeline};
use proptest::prelude::*;
use proptest::sample::select;

use crate::common::{
    brute_force, is_close, least_cost, least_costs, long_orders, mazes, orders, outcome, seeded, solution_cost, step,
    varied_mazes,
};
use crate::states::solver_state;

const FIVE: [Method; 5] = [Method::Dijkstra, Method::Idastar, Method::Bidirectional, Method::Wall, Method::Jps];
const HEURISTICS: [Heuristic; 5] =
    [Heuristic::Manhattan, Heuristic::Octile, Heuristic::Chebyshev, Heuristic::Euclidean, Heuristic::None];

fn bundled(name: &str) -> Maze {
    std::fs::read_to_string(format!("mazes/{name}.txt")).unwrap().parse().unwrap()
}

fn with(method: Method, order: Order) -> Config {
    Config { order, ..Config::new(method) }
}

/// The solution that stepping gives. It must be a real one, which its event describes.
fn solve(maze: &Maze, config: Config) -> Option<Vec<Dir>> {
    let mut solver = Solver::new(maze.clone(), config);
    assert_eq!(solver.config().method, config.method);
    let event = solver.find(|event| event.kind == EventKind::Solution)?;
    let (path, cells) = (solver.path(), maze.walk(&solver.path()).collect::<Vec<_>>());
    assert!(is_close(solution_cost(maze, &path), Some(solver.cost().to_f64())), "{config}\n{maze}");
    assert_eq!((event.cell, event.depth as usize), (cells[path.len()], path.len()));
    assert_eq!(cells.iter().position(|&cell| maze.is_goal(cell)), Some(path.len()));
    assert_eq!(cells.iter().collect::<HashSet<_>>().len(), cells.len());
    assert_eq!(solver.map(|event| event.kind).collect::<Vec<_>>(), [EventKind::Done]);
    Some(path)
}

fn cost(maze: &Maze, config: Config) -> Option<f64> {
    solve(maze, config).and_then(|path| solution_cost(maze, &path))
}

fn number_of(kind: EventKind, maze: &Maze, method: Method) -> usize {
    Solver::new(maze.clone(), Config::new(method)).filter(|event| event.kind == kind).count()
}

fn with_more_goals(maze: Maze, every: u32) -> Maze {
    let spread = maze.cells().filter(|&cell| maze.is_open(cell) && cell.0 % every == 0);
    let goals: Vec<_> = spread.chain(maze.goals().iter().copied()).map(|goal| maze.pos(goal)).collect();
    Maze::new(maze.clone().into_grid(), maze.pos(maze.start()), goals).unwrap()
}

fn go(timeline: &mut Timeline, target: Target) {
    timeline.go(target, Default::default(), &Default::default()).unwrap();
}

fn sentence(timeline: &Timeline) -> String {
    let shortest = shortest(timeline.solver().maze(), &Default::default()).unwrap();
    let shortest = shortest.map(|moves| (moves.len(), timeline.solver().maze().cost(&moves)));
    Narrator { timeline, coords: Default::default(), thin_walls: false, shortest }.latest()
}

fn last_sentence(maze: &Maze, config: Config) -> String {
    let mut timeline = Timeline::new(Solver::new(maze.clone(), config));
    go(&mut timeline, Target::End);
    sentence(&timeline)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn dijkstra_visits_by_true_cost_and_then_by_push(maze in varied_mazes(9, 9), order in long_orders()) {
        let (config, costs) = (with(Method::Dijkstra, order), least_costs(&maze));
        prop_assert!(is_close(cost(&maze, config), least_cost(&maze)));
        let (mut solver, mut pushes, mut visits) = (Solver::new(maze, config), Vec::new(), Vec::new());
        while let Some(event) = solver.next() {
            pushes.extend((event.kind == EventKind::Push).then_some(event.cell));
            if event.kind == EventKind::Visit {
                let mark = solver.mark(event.cell).unwrap();
                prop_assert!(is_close(Some(mark.to_f64()), costs.get(&event.cell).copied()));
                visits.push((mark, pushes.iter().rposition(|&cell| cell == event.cell)));
            }
        }
        prop_assert!(visits.is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn idastar_finds_the_first_of_the_cheapest(maze in varied_mazes(3, 4), order in long_orders(), heuristic in select(&HEURISTICS[..])) {
        let config = Config { heuristic: Some(heuristic), ..with(Method::Idastar, order) };
        let (all, least) = (brute_force(&maze, order.fitted(maze.moves())), least_cost(&maze));
        let first = all.into_iter().find(|path| is_close(solution_cost(&maze, path), least));
        let found = solve(&maze, config);
        prop_assert_eq!(found.is_some(), first.is_some());
        prop_assert!(config.can_overestimate(maze.moves()) || found == first);
    }

    #[test]
    fn two_waves_find_the_fewest_moves_a_level_each_in_turn(maze in varied_mazes(12, 12), order in long_orders(), every in 9..200_u32) {
        let (maze, config) = (with_more_goals(maze, every), with(Method::Bidirectional, order));
        let onward = |&cell: &Cell| Dir::EIGHT.into_iter().filter_map(|dir| Some(step(&maze, cell, dir)?.0)).collect::<Vec<_>>();
        let theirs = pathfinding::prelude::bfs(&maze.start(), onward, |&cell| maze.is_goal(cell));
        prop_assert_eq!(solve(&maze, config).map(|path| path.len() + 1), theirs.map(|cells| cells.len()));
        let (mut solver, mut turns) = (Solver::new(maze, config), Vec::new());
        while let Some(visit) = solver.find(|event| event.kind == EventKind::Visit) {
            turns.push(2 * visit.depth + u32::from(solver.wave(visit.cell) == Some(Wave::Goals)));
        }
        prop_assert!(turns.windows(2).all(|pair| pair[1] == pair[0] || pair[1] == pair[0] + 1), "{:?}", turns);
    }

    #[test]
    fn jps_finds_the_least_cost(maze in mazes(24, 24), order in long_orders(), every in 30..2000_u32) {
        let maze = with_more_goals(maze, every).with_moves(Moves::Octile);
        prop_assert!(is_close(cost(&maze, with(Method::Jps, order)), least_cost(&maze)));
    }

    #[test]
    fn the_wall_follower_ends_and_any_path_is_real(maze in mazes(9, 9), order in orders()) {
        prop_assert!(solve(&maze, with(Method::Wall, order)).is_none() || least_cost(&maze).is_some());
        // It makes each move along the wall at most once, after at most one straight line to that wall.
        let pushes = Solver::new(maze.clone(), with(Method::Wall, order)).filter(|event| event.kind == EventKind::Push);
        prop_assert!(pushes.take(1000).count() <= 5 * maze.cells().count());
    }

    #[test]
    fn with_no_loops_it_finds_the_one_solution(seed: u64, order in orders()) {
        let recipe = Recipe { algorithm: Algorithm::Backtracker, rows: 11, cols: 13, loops: 0.0, seed };
        let maze = generate(&recipe, &Default::default()).unwrap();
        prop_assert_eq!(Vec::from_iter(solve(&maze, with(Method::Wall, order))), brute_force(&maze, order));
    }

    #[test]
    fn astar_keeps_its_promise_unless_it_says_that_it_has_none(
        maze in varied_mazes(9, 9),
        every in 4..100_u32,
        heuristic in select(&HEURISTICS[..]),
        weight in select(&["0", "0.5", "1", "1.1", "3"][..]),
    ) {
        let maze = with_more_goals(maze, every);
        let config = Config { heuristic: Some(heuristic), weight: weight.parse().unwrap(), ..Config::new(Method::Astar) };
        let (found, least) = (cost(&maze, config), least_cost(&maze));
        prop_assert_eq!(found.is_some(), least.is_some());
        prop_assert!(config.can_overestimate(maze.moves()) || is_close(found, least));

        let mut solver = Solver::new(maze.clone(), config);
        solver.by_ref().for_each(drop);
        for (cell, outlook) in maze.cells().filter_map(|cell| Some((maze.pos(cell), solver.outlook(cell)?))) {
            let distances = maze.goals().iter().map(|&goal| {
                let (a, b) = (cell.row.abs_diff(maze.pos(goal).row) as f64, cell.col.abs_diff(maze.pos(goal).col) as f64);
                [a + b, a.max(b) + (2_f64.sqrt() - 1.0) * a.min(b), a.max(b), a.hypot(b), 0.0][heuristic as usize]
            });
            let h = distances.fold(f64::MAX, f64::min) * weight.parse::<f64>().unwrap();
            prop_assert!(is_close(Some(outlook.h.to_f64()), Some(h)));
            prop_assert!(is_close(Some(outlook.f.to_f64()), Some(outlook.g.to_f64() + h)));
        }
    }

    #[test]
    fn back_then_forward_restores_every_step(maze in varied_mazes(4, 5), plain in mazes(6, 6), order in long_orders(), method in select(&FIVE[..])) {
        let maze = [maze, plain.clone(), plain.with_moves(Moves::Octile)].into_iter().find(|maze| method.suits(maze)).unwrap();
        let mut timeline = Timeline::new(Solver::new(maze.clone(), with(method, order)));
        let mut state_at = |step: usize| {
            go(&mut timeline, Target::Step(Step::Absolute(step as u64)));
            let solver = timeline.solver();
            (solver_state(solver), solver.bound(), maze.cells().map(|cell| solver.wave(cell)).collect::<Vec<_>>(), sentence(&timeline))
        };
        let steps = Solver::new(maze.clone(), with(method, order)).take(120).count();
        let states: Vec<_> = (0..=steps).map(&mut state_at).collect();
        let to_and_fro = (1..=steps).rev().flat_map(|at| [at - 1, at, at - 1]);
        for at in to_and_fro.chain([steps, 0, steps / 2]) {
            prop_assert_eq!(&state_at(at), &states[at], "step {}", at);
        }
    }
}

#[test]
fn a_long_search_comes_back_through_its_checkpoints() {
    let recipe = Recipe { algorithm: Algorithm::Backtracker, rows: 401, cols: 401, loops: 0.0, seed: 3 };
    let maze = generate(&recipe, &Default::default()).unwrap();
    for config in [Method::Idastar, Method::Wall, Method::Bidirectional].map(Config::new) {
        let events: Vec<_> = Solver::new(maze.clone(), config).take(150_000).collect();
        let mut timeline = Timeline::new(Solver::new(maze.clone(), config));
        for at in [events.len(), events.len() / 2, events.len() - 1, 1, events.len() / 3] {
            go(&mut timeline, Target::Step(Step::Absolute(at as u64)));
            assert_eq!(timeline.solver().latest(), Some(events[at - 1]), "{config}");
        }
    }
}

#[test]
fn the_heuristics_that_can_overestimate() {
    let over = |moves| {
        let config = |heuristic| Config { heuristic: Some(heuristic), ..Config::new(Method::Astar) };
        HEURISTICS
            .into_iter()
            .filter(|&one| config(one).can_overestimate(moves))
            .map(Heuristic::name)
            .collect::<Vec<_>>()
    };
    let expected: [Vec<&str>; 4] = [vec![], vec!["manhattan", "octile", "euclidean"], vec!["manhattan"], vec![]];
    assert_eq!(Moves::ALL.map(over), expected);
    assert!(["-1", "nan", "inf", "1001", "1.0001", ""].iter().all(|text| text.parse::<Weight>().is_err()));
}

#[test]
fn their_code_and_their_sentences_fit() {
    for maze in ["swamp", "island", "cup", "field", "no-solution"].map(bundled) {
        for config in FIVE.map(Config::new).into_iter().filter(|config| config.method.suits(&maze)) {
            let mut timeline = Timeline::new(Solver::new(maze.clone(), config));
            for step in 0..250 {
                go(&mut timeline, Target::Step(Step::Absolute(step)));
                let (said, code) = (sentence(&timeline), timeline.solver().listing(Language::Pseudo));
                assert!(textwrap::wrap(&said, 78).len() <= 2, "{said}");
                assert!(code.len() <= 8 && code.iter().all(|line| line.text.len() <= 34), "{code:?}");
                let is_working = step > 0 && !timeline.is_done();
                assert_eq!(code.iter().filter(|line| line.is_lit).count(), usize::from(is_working), "{said}");
            }
        }
    }
}

#[test]
fn in_the_swamp_each_finds_what_it_promises() {
    let swamp = bundled("swamp");
    for (moves, least) in Moves::ALL.into_iter().zip(["15", "10", "12.657", "43"]) {
        let maze = swamp.clone().with_moves(moves);
        for method in [Method::Dijkstra, Method::Idastar] {
            assert_eq!(maze.cost(&solve(&maze, Config::new(method)).unwrap()).to_string(), least);
        }
    }
    assert_eq!(solve(&swamp, Config::new(Method::Bidirectional)).unwrap().len(), 11);
    let hasty = Config { weight: "20".parse().unwrap(), ..Config::new(Method::Astar) };
    assert!(Solver::new(swamp.clone(), hasty).promise().starts_with("No promise"));
    assert!(last_sentence(&swamp, hasty).contains("missed by 28: the best path has a cost of 15"));
}

#[test]
fn the_cup_fools_greedy() {
    let cup = bundled("cup");
    assert!(cost(&cup, Config::new(Method::Greedy)) > least_cost(&cup));
    let visits = Solver::new(cup.clone(), Config::new(Method::Greedy)).filter(|event| event.kind == EventKind::Visit);
    let inside =
        visits.map(|event| cup.pos(event.cell)).filter(|pos| (3..7).contains(&pos.row) && (7..13).contains(&pos.col));
    assert_eq!(inside.count(), 24);
}

#[test]
fn the_island_defeats_the_wall_follower_and_it_says_so() {
    let (island, wall) = (bundled("island"), Config::new(Method::Wall));
    assert!(solve(&island, wall).is_none() && least_cost(&island).is_some());
    assert!(last_sentence(&island, wall).contains("But there is a solution"));
    for flags in ["--format=cells", "--all", "--solution=1"] {
        let (code, out, error) = outcome(&["solve", "mazes/island.txt", "--solver", "wall", flags], "");
        assert!(code == 1 && out.is_empty() && error.contains("but the maze has one"), "{error}");
    }
}

#[test]
fn it_is_the_left_hand() {
    let room = Maze::room(3, 3).unwrap();
    assert_eq!(solve(&room, Config::new(Method::Wall)).unwrap(), [Dir::Right, Dir::Right, Dir::Down, Dir::Down]);
}

#[test]
fn on_open_ground_jps_pushes_few_cells() {
    let field = bundled("field");
    assert!(is_close(cost(&field, Config::new(Method::Jps)), least_cost(&field)));
    assert!(5 * number_of(EventKind::Push, &field, Method::Jps) < number_of(EventKind::Push, &field, Method::Astar));
}

#[test]
fn solve_does_not_step_idastar_where_the_answer_is_known() {
    let floor = format!("{}\n", ".".repeat(30)).repeat(30);
    let shut = format!("S{}\n{floor}{}\nE{0}\n", ".".repeat(29), "#".repeat(30));
    for flags in ["--all", "--all-shortest", "--solution=1", "--format=table", "--moves=8 --heuristic=manhattan"] {
        let args: Vec<_> = "solve - --solver idastar".split(' ').chain(flags.split(' ')).collect();
        assert_eq!(outcome(&args, shut.as_str()).0, 1, "{flags}");
    }
    let open = shut.replace('#', ".");
    let (_, moves, _) = outcome(&["solve", "-", "--solver=idastar", "--heuristic=none", "--format=moves"], open);
    assert_eq!(moves.trim(), "D".repeat(32));
}

#[test]
fn a_combination_that_makes_no_sense_is_refused() {
    let cases = [
        ("cup.txt --solver wall --moves 8", "needs --moves 4"),
        ("cup.txt --solver jps", "needs --moves octile"),
        ("swamp.txt --solver jps --moves octile", "no costs"),
        ("cup.txt --solver bfs --heuristic none", "no use for --heuristic"),
        ("field.txt --solver jps --heuristic octile", "no use for --heuristic"),
        ("cup.txt --solver greedy --weight 2", "no use for --weight"),
        ("cup.txt --solver astar --weight 2 --heuristic none", "no estimate"),
        ("cup.txt --solver astar --weight -1", "from 0 to 1000"),
    ];
    for (flags, why) in cases {
        for command in ["solve", "trace"] {
            let line = format!("{command} mazes/{flags}");
            let (code, out, error) = outcome(&line.split(' ').collect::<Vec<_>>(), "");
            assert!(code == 2 && out.is_empty() && error.contains(why), "{line}: {error}");
        }
    }
}
