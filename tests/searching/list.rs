use maze_tui::maze::{Dir, Grid, Maze, Moves, Order, Pos};
use maze_tui::progress::Progress;
use maze_tui::search::leap;
use maze_tui::search::list::Solutions;
use proptest::prelude::*;

use crate::common::{
    brute_force, is_close, least_cost, long_orders, mazes, orders, seeded, solution_cost, varied_mazes,
};

/// The first `limit` solutions. It also holds each to what it claims to share with the one before.
fn listed(mut solutions: Solutions, limit: usize) -> Vec<Vec<Dir>> {
    let mut found: Vec<Vec<Dir>> = Vec::new();
    while found.len() < limit {
        let Some((moves, shared)) = solutions.next_change() else {
            assert_eq!(solutions.next_solution(), None);
            break;
        };
        let common = found.last().map_or(0, |last| last.iter().zip(moves).take_while(|(a, b)| a == b).count());
        assert_eq!(shared, common);
        found.push(moves.to_vec());
    }
    found
}

fn leaps(maze: &Maze, order: Order, limit: usize) -> Vec<Vec<Dir>> {
    let progress = Progress::default();
    let next = |moves: &Vec<Dir>| leap::next_solution(maze, order, moves, 0, &progress).unwrap();
    std::iter::successors(leap::first_solution(maze, order, &progress).unwrap(), next).take(limit).collect()
}

fn count(mut solutions: Solutions) -> usize {
    std::iter::from_fn(|| solutions.next_solution().map(drop)).count()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn all_are_those_of_plain_backtracking(maze in mazes(5, 6), order in orders()) {
        prop_assert_eq!(listed(Solutions::new(&maze, order), usize::MAX), brute_force(&maze, order));
    }

    #[test]
    fn the_shortest_are_among_them_in_order(maze in mazes(5, 6), order in orders()) {
        let mut expected = brute_force(&maze, order);
        let least = expected.iter().map(Vec::len).min();
        expected.retain(|moves| Some(moves.len()) == least);
        prop_assert_eq!(listed(Solutions::shortest(&maze, order), usize::MAX), expected);
    }

    #[test]
    fn any_moves_and_costs_are_listed_as_by_brute_force(maze in varied_mazes(3, 5), order in long_orders()) {
        let mut expected = brute_force(&maze, order.fitted(maze.moves()));
        prop_assert_eq!(&listed(Solutions::new(&maze, order), usize::MAX), &expected);
        prop_assert_eq!(&leaps(&maze, order, 200), &expected[..expected.len().min(200)]);
        let least = least_cost(&maze);
        expected.retain(|moves| is_close(solution_cost(&maze, moves), least));
        prop_assert_eq!(listed(Solutions::shortest(&maze, order), usize::MAX), expected);
    }

    #[test]
    fn larger_mazes_with_any_moves_agree_with_the_leap(maze in varied_mazes(20, 20), order in long_orders()) {
        prop_assert_eq!(listed(Solutions::new(&maze, order), 40), leaps(&maze, order, 40));
    }

    #[test]
    fn larger_mazes_agree_with_the_leap(maze in mazes(25, 25), order in orders()) {
        prop_assert_eq!(listed(Solutions::new(&maze, order), 60), leaps(&maze, order, 60));
    }
}

#[test]
fn rooms_have_their_published_counts() {
    for (side, all, shortest) in [(1, 1, 1), (2, 2, 2), (3, 12, 6), (4, 184, 20), (5, 8512, 70), (6, 1_262_816, 252)] {
        let room = Maze::room(side, side).unwrap();
        assert_eq!(count(Solutions::new(&room, Order::UDLR)), all);
        assert_eq!(count(Solutions::shortest(&room, Order::URDL)), shortest);
    }
}

#[test]
fn rooms_with_eight_moves_have_the_counts_of_oeis_a140518() {
    for (side, all) in [(2, 5), (3, 235), (4, 96_371)] {
        assert_eq!(count(Solutions::new(&Maze::room(side, side).unwrap().with_moves(Moves::Eight), Order::UDLR)), all);
    }
}

#[test]
fn traps_do_not_hold_it() {
    let room = Maze::new(Maze::room(8, 8).unwrap().into_grid(), Pos::new(7, 4), [Pos::new(0, 7)]).unwrap();
    let braid: Maze = include_str!("../counts/braid-101.txt").parse().unwrap();
    for maze in [room, braid] {
        for order in Order::all() {
            assert_eq!(listed(Solutions::new(&maze, order), 100), leaps(&maze, order, 100));
        }
    }
}

#[test]
fn a_room_off_the_way_is_not_searched_for_each_solution() {
    // A door leads from the 6×6 room to one of 90,000 cells.
    let grid = Grid::from_fn(307, 300, |Pos { row, col }| row == 6 && col != 2 || row < 6 && col > 5).unwrap();
    let maze = Maze::new(grid, Pos::new(0, 0), [Pos::new(5, 5)]).unwrap();
    assert_eq!(count(Solutions::new(&maze, Order::UDLR)), 1_262_816);
}

#[test]
fn huge_rooms_are_listed_with_a_graph_or_without() {
    for side in [1000, 1500] {
        let room = Maze::room(side, side).unwrap();
        assert!(listed(Solutions::new(&room, Order::UDLR), 3) == leaps(&room, Order::UDLR, 3));
    }
}
