//! The solvers with every kind of move, and with costs.

use maze_tui::maze::{Cell, Maze, Moves};
use maze_tui::progress::Progress;
use maze_tui::search::leap::{next_solution, trap};
use maze_tui::solver::{Config, EventKind, Method, Solver, Verdict, Walk};
use proptest::prelude::*;

use crate::common::{brute_force, is_close, least_cost, long_orders, seeded, solution_cost, step, varied_mazes};
use crate::reference::{self, Trace, flood, is_shut_in};
use crate::states::solver_state;

const KEEP_MARKS: [Method; 5] = [Method::Marks, Method::Dfs, Method::Bfs, Method::Astar, Method::Greedy];

fn trace(maze: &Maze, config: Config) -> Trace {
    Solver::new(maze.clone(), config).map(|event| (event.kind, event.cell, event.depth)).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn backtracking_follows_the_rules(maze in varied_mazes(3, 4), order in long_orders(), variant: bool) {
        let backtrack = Config { order, prune: variant, ..Config::new(Method::Backtrack) };
        for config in [backtrack, Config { order, ties: variant, ..Config::new(Method::Marks) }] {
            prop_assert_eq!(trace(&maze, config), reference::trace(&maze, config), "{}", config);
        }
    }

    #[test]
    fn the_others_follow_them_and_keep_their_promises(maze in varied_mazes(9, 9), order in long_orders(), many: bool) {
        let spread = maze.cells().filter(|&cell| many && maze.is_open(cell) && cell.0 % 5 == 0);
        let goals: Vec<_> = spread.chain(maze.goals().iter().copied()).map(|goal| maze.pos(goal)).collect();
        let maze = Maze::new(maze.clone().into_grid(), maze.pos(maze.start()), goals).unwrap();
        for config in KEEP_MARKS.map(|method| Config { order, ..Config::new(method) }) {
            prop_assert_eq!(trace(&maze, config), reference::trace(&maze, config), "{}", config);
            let cost = Solver::new(maze.clone(), config).finish().map(|best| solution_cost(&maze, &best).unwrap());
            prop_assert_eq!(cost.is_some(), least_cost(&maze).is_some());
            prop_assert!(![Method::Marks, Method::Astar].contains(&config.method) || is_close(cost, least_cost(&maze)));
        }
    }

    #[test]
    fn backtrack_runs_backwards_and_lands(maze in varied_mazes(3, 3), order in long_orders(), prune: bool) {
        let config = Config { order, prune, ..Config::new(Method::Backtrack) };
        let (mut walk, mut leapt) = (Walk::new(maze.clone().into(), config), Walk::new(maze.into(), config));
        let state = |walk: &Walk| solver_state(&Solver::Walk(walk.clone()));
        let mut states = vec![state(&walk)];
        while let Some(event) = walk.next() {
            states.push(state(&walk));
            if event.kind == EventKind::Solution {
                leapt.land(Some(&Solver::Walk(walk.clone()).path()));
                prop_assert_eq!(state(&leapt), state(&walk));
            }
        }
        for pair in states.windows(2).rev() {
            prop_assert!(walk.back());
            prop_assert_eq!(&state(&walk), &pair[0]);
            walk.next();
            prop_assert_eq!(&state(&walk), &pair[1]);
            walk.back();
        }
    }

    #[test]
    fn leaps_traps_and_refusals_are_right_on_every_stack(maze in varied_mazes(3, 4), order in long_orders()) {
        let (order, progress) = (order.fitted(maze.moves()), Progress::default());
        let (all, mut found) = (brute_force(&maze, order), 0);
        let mut solver = Solver::new(maze.clone(), Config { order, ..Config::new(Method::Backtrack) });
        for _ in 0..600 {
            let Some(event) = solver.next().filter(|_| solver.size() > 0) else { break };
            let (path, tried) = (solver.path(), solver.walk().unwrap().tried());
            let stack: Vec<Cell> = maze.walk(&path).collect();
            found += usize::from(event.kind == EventKind::Push && maze.is_goal(event.cell));
            prop_assert_eq!(next_solution(&maze, order, &path, tried, &progress)?, all.get(found).cloned());
            let depth = (0..stack.len()).find(|&depth| is_shut_in(&maze, stack[depth], &stack[..depth]));
            let expected = depth.map(|depth| (depth, flood(&maze, stack[depth], &stack[..depth]).len()));
            prop_assert_eq!(trap(&maze, &path, &progress)?.map(|trap| (trap.depth, trap.size)), expected);
            for way in solver.refusals() {
                let is_allowed = step(&maze, maze.neighbour(way.cell, way.dir.opposite()), way.dir).is_some();
                prop_assert_eq!(way.verdict == Verdict::OnPath, is_allowed);
                prop_assert_eq!(way.verdict == Verdict::Corner, !is_allowed && maze.is_open(way.cell));
            }
        }
    }
}

#[test]
fn in_the_swamp_the_fewest_moves_are_not_the_cheapest() {
    let swamp: Maze = include_str!("../../mazes/swamp.txt").parse().unwrap();
    let best = |maze: &Maze, method| Solver::new(maze.clone(), Config::new(method)).finish().unwrap();
    for (moves, least) in Moves::ALL.into_iter().zip(["15", "10", "12.657", "43"]) {
        let maze = swamp.clone().with_moves(moves);
        assert_eq!(
            [Method::Marks, Method::Astar].map(|method| maze.cost(&best(&maze, method)).to_string()),
            [least; 2]
        );
    }
    let fewest = best(&swamp, Method::Bfs);
    assert_eq!((fewest.len(), swamp.cost(&fewest).rounded()), (11, 43));
}
