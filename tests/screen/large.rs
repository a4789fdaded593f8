//! In a large maze, long work is done on other threads or in slices. It must end as it would in a small one.

use std::fs;

use crossterm::event::Event;
use maze_tui::maze::{Maze, Moves};
use maze_tui::solver::Method;
use tempfile::TempDir;

use crate::harness::{Screen, bundled, file, solvers, unsaved};
use crate::space::snake;

fn open_snake_file(side: usize) -> (Screen, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("snake.txt");
    fs::write(&path, snake(side).to_string()).unwrap();
    (Screen::open(file(&path)), folder)
}

#[test]
fn a_file_is_read_again_under_a_dialog() {
    let (mut screen, _folder) = open_snake_file(201);
    screen.press("I").shows("how to read it").press("Esc").shows("paused");
    // The walls become floor. The keys wait for each reading.
    screen.burst("I ↓ f Enter Space e").settle().shows("editing").shows("shortest 300");
}

#[test]
fn the_floor_of_a_huge_file_is_not_offered_as_an_end() {
    let (mut screen, _folder) = open_snake_file(1501);
    let first = screen.press("I").text();
    assert_eq!(screen.press("Space Space").text(), first);
    screen.press("e").shows("cells are too many to be an end");
}

#[test]
fn going_round_the_roles_of_the_floor_leaves_the_start_alone() {
    let mut screen = Screen::open(bundled("large.txt"));
    let first = screen.press("I ↓").text();
    assert_eq!(screen.press("Space Space Space").text(), first);
}

#[test]
fn a_picture_is_saved_under_a_dialog() {
    let folder = tempfile::tempdir().unwrap();
    let mut screen = Screen::with(solvers(&[Method::Bfs]), unsaved(snake(201)));
    let save = |screen: &mut Screen, name: &str| {
        let path = folder.path().join(name);
        screen.burst("End P").send(Event::Paste(path.to_str().unwrap().into())).burst("Enter").settle();
        fs::read_to_string(path)
    };
    assert!(save(&mut screen, "end.svg").unwrap().contains("done · best 20,300 moves"));
    screen.shows("Saved").shows("done");
    assert!(save(&mut screen, "no/such/folder.svg").is_err());
    screen.lacks("Saved").shows("done").press("Home").is_at("step 0");
}

#[test]
fn jump_points_are_prepared_at_the_first_step() {
    let room = Maze::room(400, 400).unwrap().with_moves(Moves::Octile);
    let mut screen = Screen::with(solvers(&[Method::Jps]), unsaved(room));
    screen.press("→ → → →").is_at("step 4").press("End").shows("399 moves");
}

#[test]
fn the_nearest_of_many_goals_is_estimated_from_the_first_step() {
    let mut rows = vec![format!("{}E", ".".repeat(199)); 200];
    rows[150].replace_range(..1, "S");
    let room: Maze = rows.join("\n").parse().unwrap();
    Screen::with(solvers(&[Method::Idastar]), unsaved(room.clone())).press("→").shows("bound 199");
    Screen::with(solvers(&[Method::Astar]), unsaved(room)).press("End").shows("199 moves");
}

#[test]
fn a_quiz_is_prepared_under_a_dialog() {
    let room = Maze::room(400, 400).unwrap().with_moves(Moves::Octile);
    let mut screen = Screen::with(solvers(&[Method::Jps]), unsaved(room));
    screen.burst(": quiz Enter Enter").settle().shows("right 1");
}

#[test]
fn a_quiz_begins_at_the_start() {
    let mut screen = Screen::open(unsaved(snake(601)));
    screen.press("g 5000 Enter : quiz Enter").shows("begins at the start").press("→").shows("right 1");
}

#[test]
fn after_a_leap_the_timeline_is_in_solution_order() {
    let mut screen = Screen::open(unsaved(snake(3301)));
    screen.settle().shows("steps").press("n").shows("step +0 · solution 1 of 1").shows("━◆─");
}
