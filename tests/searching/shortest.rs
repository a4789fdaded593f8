use maze_tui::maze::{Cell, Cost, Dir, Maze, Pos};
use maze_tui::progress::{Cancelled, Progress};
use maze_tui::search::shortest::{distances, shortest};
use pathfinding::prelude::dijkstra_all;
use proptest::prelude::*;

use crate::common::{is_close, least_cost, least_costs, mazes, seeded, shortest_length, solution_cost, varied_mazes};

fn is_solution(maze: &Maze, moves: &[Dir]) -> bool {
    maze.walk(moves).enumerate().all(|(at, cell)| maze.is_open(cell) && maze.is_goal(cell) == (at == moves.len()))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn it_is_as_short_as_pathfinding_finds(maze in mazes(40, 40)) {
        let moves = shortest(&maze, &Progress::default()).unwrap();
        prop_assert_eq!(moves.as_ref().map(Vec::len), shortest_length(&maze));
        prop_assert!(moves.is_none_or(|moves| is_solution(&maze, &moves)));
    }

    #[test]
    fn with_any_moves_and_costs_it_is_as_cheap_as_pathfinding_finds(maze in varied_mazes(40, 40)) {
        let moves = shortest(&maze, &Progress::default()).unwrap();
        prop_assert!(is_close(moves.as_ref().map(|moves| solution_cost(&maze, moves).unwrap()), least_cost(&maze)));
        prop_assert!(is_close(moves.map(|moves| maze.cost(&moves).to_f64()), least_cost(&maze)));
        let (ours, theirs) = (distances(&maze, &Progress::default()).unwrap(), least_costs(&maze));
        for cell in maze.cells() {
            prop_assert!(is_close(ours.cost(cell).map(Cost::to_f64), theirs.get(&cell).copied()));
        }
    }

    #[test]
    fn distances_agree_with_pathfinding(maze in mazes(15, 15)) {
        let onward = |&cell: &Cell| maze.exits(cell).filter(|_| !maze.is_goal(cell)).map(|(_, to)| (to, 1u32)).collect::<Vec<_>>();
        let (ours, theirs) = (distances(&maze, &Progress::default()).unwrap(), dijkstra_all(&maze.start(), onward));
        for cell in maze.cells() {
            let expected = if cell == maze.start() { Some(0) } else { theirs.get(&cell).map(|&(_, moves)| moves) };
            prop_assert_eq!(ours.cost(cell), expected.map(Cost::whole));
        }
    }
}

#[test]
fn the_nearest_of_thousands_of_goals_is_found() {
    let goals = (0..5000).map(|col| Pos::new(99, col));
    let maze = Maze::new(Maze::room(100, 5000).unwrap().into_grid(), Pos::new(0, 70), goals).unwrap();
    assert_eq!(shortest(&maze, &Progress::default()), Ok(Some(vec![Dir::Down; 99])));
}

#[test]
fn a_start_that_is_a_goal_needs_no_move() {
    assert_eq!(shortest(&Maze::room(1, 1).unwrap(), &Progress::default()), Ok(Some(Vec::new())));
}

#[test]
fn both_can_be_cancelled() {
    let (room, progress) = (Maze::room(9, 9).unwrap(), Progress::default());
    progress.cancel();
    assert_eq!(shortest(&room, &progress), Err(Cancelled));
    assert_eq!(distances(&room, &progress), Err(Cancelled));
}
