//! The leap and the trap, from every stack that backtracking has.

use maze_tui::maze::{Cell, Dir, Maze, Order};
use maze_tui::progress::{Cancelled, Progress};
use maze_tui::search::leap::{first_solution, next_solution, trap};
use maze_tui::solver::{Config, EventKind, Method, Solver, Walk};
use proptest::prelude::*;

use crate::common::{brute_force, mazes, orders, seeded};
use crate::reference::{flood, is_shut_in};
use crate::states::solver_state;

fn path(walk: &Walk) -> Vec<Dir> {
    (0..).map_while(|depth| walk.move_at(depth)).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn leaps_both_ways_give_the_solutions_around_any_stack(maze in mazes(4, 6), order in orders()) {
        let (all, progress) = (brute_force(&maze, order), Progress::default());
        prop_assert_eq!(first_solution(&maze, order, &progress)?, all.first().cloned());
        prop_assert_eq!(first_solution(&maze, order.mirrored(), &progress)?, all.last().cloned());
        let mut walk = Walk::new(maze.clone().into(), Config { order, ..Config::new(Method::Backtrack) });
        let mut behind = 0_usize;
        while let Some(event) = walk.next().filter(|_| walk.size() > 0) {
            behind += usize::from(event.kind == EventKind::Backtrack && maze.is_goal(event.cell));
            let path = path(&walk);
            let on_goal = maze.is_goal(walk.cell_at(path.len()).unwrap());
            let after = next_solution(&maze, order, &path, walk.tried(), &progress)?;
            prop_assert_eq!(after.as_ref(), all.get(behind + usize::from(on_goal)));
            let before = next_solution(&maze, order.mirrored(), &path, 4 - walk.tried(), &progress)?;
            prop_assert_eq!(before.as_ref(), all[..behind].last());
        }
    }

    #[test]
    fn a_landing_is_the_state_that_stepping_has_there(maze in mazes(4, 5), order in orders(), prune: bool) {
        let config = Config { order, prune, ..Config::new(Method::Backtrack) };
        let (mut stepped, mut leapt) = (Walk::new(maze.clone().into(), config), Walk::new(maze.into(), config));
        let state = |walk: &Walk| solver_state(&Solver::Walk(walk.clone()));
        while let Some(event) = stepped.find(|event| matches!(event.kind, EventKind::Solution | EventKind::Done)) {
            let solution = (event.kind == EventKind::Solution).then(|| path(&stepped));
            leapt.land(solution.as_deref());
            prop_assert_eq!(state(&leapt), state(&stepped));
            let mut earlier = stepped.clone();
            for _ in 0..20 {
                prop_assert_eq!((leapt.back(), leapt.latest()), (earlier.back(), earlier.latest()));
            }
            leapt.land(solution.as_deref());
            prop_assert!(leapt.by_ref().take(20).eq(stepped.clone().take(20)));
        }
    }

    #[test]
    fn a_trap_is_what_a_flood_finds(maze in mazes(7, 7), order in orders()) {
        let mut walk = Walk::new(maze.clone().into(), Config { order, ..Config::new(Method::Backtrack) });
        for _ in 0..80 {
            let Some(_) = walk.find(|event| event.kind == EventKind::Mark) else { break };
            let path = path(&walk);
            let stack: Vec<Cell> = maze.walk(&path).collect();
            let depth = (0..stack.len()).find(|&depth| is_shut_in(&maze, stack[depth], &stack[..depth]));
            let expected = depth.map(|depth| (depth, flood(&maze, stack[depth], &stack[..depth])));
            let found = trap(&maze, &path, &Progress::default())?;
            prop_assert_eq!(found.as_ref().map(|trap| trap.size), expected.as_ref().map(|(_, cells)| cells.len()));
            let found = found.map(|trap| (trap.depth, trap.cells.ones().map(|at| Cell(at as u32)).collect()));
            prop_assert_eq!(found, expected);
        }
    }
}

#[test]
fn a_leap_can_be_cancelled() {
    let (room, progress) = (Maze::room(9, 9).unwrap(), Progress::default());
    progress.cancel();
    assert_eq!(first_solution(&room, Order::UDLR, &progress), Err(Cancelled));
}
