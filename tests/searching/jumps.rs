use maze_tui::maze::{Cell, Cost, Dir, Maze, Moves, Pos};
use maze_tui::search::jumps::{Jumps, least_costs};
use pathfinding::prelude::dijkstra;
use proptest::prelude::*;

use crate::common::{self, is_close, least_cost, mazes, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn many_searches_agree_with_pathfinding(maze in prop_oneof![mazes(12, 12), mazes(5, 200), mazes(200, 5)]) {
        let (start, grid) = (maze.pos(maze.start()), maze.with_moves(Moves::Octile).into_grid());
        // No search stops at the goal of this maze, because it lies on the start.
        let nowhere = Maze::new(grid.clone(), start, [start]).unwrap();
        let onward = |&cell: &Cell| {
            let steps = Dir::EIGHT.into_iter().filter_map(|dir| common::step(&nowhere, cell, dir));
            steps.map(|(to, cost)| (to, (cost * 1e12) as u64)).collect::<Vec<_>>()
        };
        let theirs = pathfinding::prelude::dijkstra_all(&nowhere.start(), onward);
        let pairs: Vec<_> = grid.cells().map(|cell| [start, grid.pos(cell)]).collect();
        for (cell, ours) in grid.cells().zip(least_costs(&grid, &pairs)) {
            let expected = theirs.get(&cell).map(|&(_, cost)| cost as f64 / 1e12);
            prop_assert!(is_close(ours.map(Cost::to_f64), expected.or((cell == nowhere.start()).then_some(0.0))));
        }
    }

    #[test]
    fn single_jumps_lead_to_the_nearest_goal(maze in mazes(30, 30)) {
        let maze = maze.with_moves(Moves::Octile);
        let jumps = Jumps::new(&maze);
        let onward = |&(cell, arrived): &(Cell, Option<Dir>)| {
            let jump = |dir| jumps.jump(&maze, cell, dir).map(|(to, moves)| (to, dir, Moves::Octile.length(dir) * moves));
            let found = Jumps::onward(&maze, cell, arrived).into_iter().filter_map(jump);
            found.map(|(to, dir, cost)| ((to, Some(dir)), (cost.to_f64() * 1e12) as u64)).collect::<Vec<_>>()
        };
        let found = dijkstra(&(maze.start(), None), onward, |&(cell, _)| maze.is_goal(cell));
        prop_assert!(is_close(found.map(|(_, cost)| cost as f64 / 1e12), least_cost(&maze)));
    }
}

#[test]
fn no_path_leads_outside_the_grid() {
    let (room, corner) = (Maze::room(3, 3).unwrap().with_moves(Moves::Octile), Pos::new(0, 0));
    let pairs = [[corner, Pos::new(0, 5)], [Pos::new(90, 0), corner], [corner, Pos::new(0, 2)]];
    assert_eq!(least_costs(&room, &pairs), [None, None, Some(Cost::whole(2))]);
}

#[test]
fn a_jump_may_cost_more_than_the_queue_has_buckets() {
    let (wall, floor) = ("#".repeat(999), ".".repeat(999));
    let bend: Maze = format!("S{floor}\n{wall}.\nE{floor}\n").parse().unwrap();
    let ends = [bend.start(), bend.goals()[0]].map(|cell| bend.pos(cell));
    assert_eq!(least_costs(&bend.with_moves(Moves::Octile).into_grid(), &[ends]), [Some(Cost::whole(2000))]);
}
