//! The worked answers, and the faults that published versions of these solvers have.

use maze_tui::maze::Maze;
use maze_tui::solver::EventKind::{self, Backtrack, Done, Mark, Push, Solution};
use maze_tui::solver::{Config, Method, Solver};

use crate::common::letters;
use crate::states::{drawn, every_config, native};

/// The step and the length of each solution.
fn solutions(maze: &Maze, config: Config) -> Vec<(usize, u32)> {
    let events = (1..).zip(Solver::new(maze.clone(), config));
    events.filter(|(_, event)| event.kind == Solution).map(|(step, event)| (step, event.depth)).collect()
}

fn count(maze: &Maze, config: Config, kind: EventKind) -> usize {
    Solver::new(maze.clone(), config).filter(|event| event.kind == kind).count()
}

pub fn all_paths() -> Maze {
    native(include_str!("../../mazes/all-paths.txt"))
}

pub fn shortest() -> Maze {
    drawn(&include_str!("../../mazes/shortest.txt").replace(' ', "").replace('1', "#"), (2, 0), &[(9, 6)])
}

#[test]
fn backtrack_on_the_first_textbook_maze() {
    let (maze, config) = (all_paths(), Config::new(Method::Backtrack));
    assert_eq!([Push, Mark, Backtrack, Solution, Done].map(|kind| count(&maze, config, kind)), [133, 133, 133, 8, 1]);
    let expected = [(50, 22), (102, 16), (132, 20), (191, 16), (230, 20), (283, 16), (316, 20), (380, 14)];
    assert_eq!(solutions(&maze, config), expected);
    assert_eq!(letters(&Solver::new(maze, config).finish().unwrap()), "DDDDRRRRRRRRDR");
}

#[test]
fn marks_on_the_second_textbook_maze() {
    let (maze, config) = (shortest(), Config::new(Method::Marks));
    assert_eq!(solutions(&maze, config), [(40, 17), (63, 13)]);
    assert_eq!(Solver::new(maze.clone(), Config { ties: true, ..config }).count(), 93);
    let mut solver = Solver::new(maze.clone(), config);
    assert_eq!(solver.by_ref().count(), 90);
    let classic = |cell| if maze.is_open(cell) { solver.mark(cell).map_or(0, |depth| depth.rounded() + 2) } else { 1 };
    let table: Vec<u32> = maze.cells().map(classic).collect();
    let rows = [[1, 1, 6, 7, 8, 9, 10, 11, 12, 1], [1, 1, 7, 1, 1, 1, 11, 1, 13, 1], [1, 1, 8, 1, 1, 1, 12, 13, 14, 1]];
    assert_eq!((&table[40..70], table[96]), (rows.as_flattened(), 15));
}

#[test]
fn ties_are_exponential_in_an_open_room() {
    let (room, config) = (Maze::room(10, 10).unwrap(), Config::new(Method::Marks));
    let after_the_start = |ties| count(&room, Config { ties, ..config }, Push) - 1;
    assert_eq!([false, true].map(after_the_start), [2_051, 722_368]);
}

#[test]
fn open_rooms_have_their_published_counts_so_no_path_loops_through_the_start() {
    for (side, expected) in (2..).zip([2, 12, 184, 8_512, 1_262_816]) {
        assert_eq!(count(&Maze::room(side, side).unwrap(), Config::new(Method::Backtrack), Solution), expected);
    }
}

#[test]
fn no_move_leaves_the_grid_or_wraps_a_row() {
    for maze in ["#S E#", "#E S#", "S # E", "S#E"].map(native) {
        every_config().into_iter().for_each(|config| assert_eq!(count(&maze, config, Solution), 0, "{config}"));
    }
}

#[test]
fn no_walk_goes_on_past_a_goal() {
    for config in every_config() {
        assert_eq!(count(&native("S.E.E"), config, Push), 3, "{config}");
    }
}

#[test]
fn a_visited_flag_misses_the_shortest() {
    let best = |method| Solver::new(shortest(), Config::new(method)).finish().unwrap().len();
    assert_eq!([Method::Dfs, Method::Marks].map(best), [17, 13]);
}

#[test]
fn rows_and_columns_are_not_swapped() {
    for config in every_config() {
        let best = Solver::new(drawn("..... ####.", (0, 0), &[(1, 4)]), config).finish();
        assert_eq!(letters(&best.unwrap()), "RRRRD");
    }
}

#[test]
fn a_corridor_of_a_million_cells_is_no_trouble() {
    for config in every_config() {
        let best = Solver::new(Maze::room(1, 1_000_000).unwrap(), config).finish();
        assert_eq!(best.map(|moves| moves.len()), Some(999_999), "{config}");
    }
}
