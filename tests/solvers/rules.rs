//! Random mazes: each solver against the reference and against other crates.

use std::collections::BTreeSet;
use std::hash::RandomState;

use maze_tui::maze::{Cell, Maze};
use maze_tui::solver::{Config, EventKind, Method, Solver, Verdict, Way};
use petgraph::{algo::all_simple_paths, graphmap::DiGraphMap};
use proptest::prelude::*;

use crate::common::{mazes, orders, seeded, shortest_length};
use crate::reference::{self, Trace};
use crate::states::{PLAIN_METHODS, configs, every_config, solver_state};

fn trace(maze: &Maze, config: Config) -> Trace {
    Solver::new(maze.clone(), config).map(|event| (event.kind, event.cell, event.depth)).collect()
}

fn with_goals(maze: &Maze, goals: impl Iterator<Item = Cell>) -> Maze {
    Maze::new(maze.clone().into_grid(), maze.pos(maze.start()), goals.map(|cell| maze.pos(cell))).unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_solver_follows_the_rules(maze in mazes(5, 5), order in orders()) {
        for config in every_config().into_iter().map(|config| Config { order, ..config }) {
            prop_assert_eq!(trace(&maze, config), reference::trace(&maze, config), "{}", config);
        }
    }

    #[test]
    fn those_that_keep_marks_follow_them_on_larger_mazes(maze in mazes(16, 20), order in orders(), many: bool) {
        let spread = maze.cells().filter(|&cell| maze.is_open(cell) && cell.0 % 17 == 0);
        let maze = with_goals(&maze, spread.filter(|_| many).chain(maze.goals().iter().copied()));
        for config in PLAIN_METHODS[1..].iter().map(|&method| Config { order, ..Config::new(method) }) {
            prop_assert_eq!(trace(&maze, config), reference::trace(&maze, config), "{}", config);
        }
    }

    #[test]
    fn pruning_follows_them_on_larger_mazes(maze in mazes(6, 6), order in orders()) {
        prop_assume!(maze.cells().filter(|&cell| maze.is_open(cell)).count() <= 27);
        let config = Config { order, prune: true, ..Config::new(Method::Backtrack) };
        prop_assert_eq!(trace(&maze, config), reference::trace(&maze, config));
    }

    #[test]
    fn a_start_on_a_goal_is_one_solution_of_no_moves(maze in mazes(4, 4), config in configs()) {
        let maze = with_goals(&maze, maze.goals().iter().copied().chain([maze.start()]));
        prop_assert_eq!(trace(&maze, config), reference::trace(&maze, config));
        prop_assert_eq!(Solver::new(maze, config).finish(), Some(Vec::new()));
    }

    #[test]
    fn backtrack_finds_the_paths_that_petgraph_does(maze in mazes(4, 5), order in orders(), prune: bool) {
        let sources = maze.cells().filter(|&cell| maze.is_open(cell) && !maze.is_goal(cell));
        let mut graph: DiGraphMap<Cell, ()> = sources.flat_map(|from| maze.exits(from).map(move |(_, to)| (from, to))).collect();
        graph.add_node(maze.start());
        let to_goal = |&goal| all_simple_paths::<Vec<Cell>, _, RandomState>(&graph, maze.start(), goal, 0, None);
        let expected: BTreeSet<_> = maze.goals().iter().flat_map(to_goal).collect();
        let mut solver = Solver::new(maze.clone(), Config { order, prune, ..Config::new(Method::Backtrack) });
        let mut found = BTreeSet::new();
        while solver.any(|event| event.kind == EventKind::Solution) {
            prop_assert!(found.insert(maze.walk(&solver.path()).collect::<Vec<_>>()));
        }
        prop_assert_eq!(found, expected);
    }

    #[test]
    fn the_best_is_a_solution_and_shortest_where_promised(maze in mazes(16, 16), order in orders()) {
        let shortest = shortest_length(&maze);
        for &method in &PLAIN_METHODS[1..] {
            let best = Solver::new(maze.clone(), Config { order, ..Config::new(method) }).finish();
            prop_assert_eq!(best.is_some(), shortest.is_some());
            let Some(best) = best else { continue };
            let cells: Vec<Cell> = maze.walk(&best).collect();
            prop_assert!(cells.iter().all(|&cell| maze.is_open(cell)));
            prop_assert_eq!(cells.iter().position(|&cell| maze.is_goal(cell)), Some(best.len()));
            prop_assert!([Method::Dfs, Method::Greedy].contains(&method) || Some(best.len()) == shortest);
        }
    }

    #[test]
    fn the_queue_is_shown_in_the_order_in_which_it_leaves(maze in mazes(9, 9), config in configs()) {
        let Solver::Queue(mut search) = Solver::new(maze, config) else { return Ok(()) };
        loop {
            let queue: Vec<_> = search.queue().collect();
            prop_assert_eq!(queue.len(), search.size());
            let Some(event) = search.next() else { break };
            if event.kind == EventKind::Visit {
                prop_assert_eq!((event.cell, event.depth), (queue[0].cell, queue[0].mark.rounded()));
                prop_assert_eq!(search.queue().collect::<Vec<_>>(), &queue[1..]);
            }
        }
    }

    #[test]
    fn each_refusal_has_its_true_reason(maze in mazes(4, 5), config in configs()) {
        let mut solver = Solver::new(maze.clone(), config);
        while let Some(event) = solver.next() {
            let Some(walk) = solver.walk() else { break };
            for Way { cell, verdict, .. } in solver.refusals() {
                let is_true = match verdict {
                    Verdict::Outside | Verdict::Wall => !maze.is_open(cell),
                    Verdict::OnPath => (0..walk.size()).any(|depth| walk.cell_at(depth) == Some(cell)),
                    Verdict::Marked(mark) => solver.mark(cell) == Some(mark),
                    _ => false,
                };
                prop_assert!(is_true, "{verdict:?} at {event:?}");
            }
        }
    }

    #[test]
    fn backtrack_runs_backwards_with_no_history(maze in mazes(4, 5), order in orders(), prune: bool) {
        let mut solver = Solver::new(maze, Config { order, prune, ..Config::new(Method::Backtrack) });
        let back = |solver: &mut Solver| if let Solver::Walk(walk) = solver { walk.back() } else { false };
        let mut states = vec![solver_state(&solver)];
        while solver.next().is_some() {
            states.push(solver_state(&solver));
        }
        for pair in states.windows(2).rev() {
            prop_assert!(back(&mut solver));
            prop_assert_eq!(&solver_state(&solver), &pair[0]);
            solver.next();
            prop_assert_eq!(&solver_state(&solver), &pair[1]);
            back(&mut solver);
        }
        prop_assert!(!back(&mut solver));
    }
}
