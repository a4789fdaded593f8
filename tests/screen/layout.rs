//! What gets the room.

use maze_tui::generate::{Algorithm, Recipe, generate};
use maze_tui::maze::Maze;
use maze_tui::solver::Method;
use maze_tui::tui::{Colours, Opening, Settings, Theme};

use crate::harness::{Screen, bundled, solvers, unsaved};

#[test]
fn a_maze_of_21_by_41_opens_whole() {
    let maze = generate(
        &Recipe { algorithm: Algorithm::Kruskal, rows: 21, cols: 41, loops: 0.0, seed: 1 },
        &Default::default(),
    );
    for method in Method::ALL {
        for colours in [Colours::None, Colours::True] {
            let settings = Settings { theme: Theme { colours, ..Theme::default() }, ..solvers(&[method]) };
            let mut screen = Screen::with(settings, unsaved(maze.clone().unwrap()));
            // Only a view that leaves something out can pan.
            let before = screen.buffer().clone();
            assert_eq!(screen.press("J L").buffer(), &before, "{method:?}");
        }
    }
}

#[test]
fn the_panes_give_way_to_a_maze_that_needs_their_room_until_they_are_asked_for() {
    let mut screen = Screen::open(unsaved(Maze::room(15, 31).unwrap()));
    screen.lacks("stack:").press("\\").shows("stack:").press("\\").lacks("stack:");
}

#[test]
fn the_lit_line_shows_whole_at_every_step_in_every_language() {
    for language in ["pseudo", "C", "python", "java"] {
        let mut screen = Screen::open(bundled("all-paths.txt"));
        screen.press(&format!(":language Space {language} Enter"));
        for _ in 0..60 {
            screen.press("→").shows("▶ ").shows("explore(").lacks("…");
        }
    }
}

#[test]
fn side_by_side_has_the_stack_beside_the_queue() {
    let mut screen = Screen::with(solvers(&[Method::Dfs, Method::Bfs]), bundled("shortest.txt"));
    for (width, height) in [(80, 24), (100, 28), (200, 50)] {
        screen.resize(width, height).press("g 30 Enter").shows("went ").lacks("…");
        assert_eq!(screen.find("stack:").1, screen.find("queue:").1);
    }
}

#[test]
fn the_menu_opens_a_maze_with_its_own_solver_whatever_ran_before() {
    let mut screen = Screen::open(Opening::Menu);
    screen.press("↓ Enter s s s M ↓ ↓ Enter").shows("The shortest path · marks").lacks("guess");
    screen.press("M ↓ Enter").shows("Every path · backtrack");
    Screen::with(solvers(&[Method::Bfs]), Opening::Menu).press("↓ ↓ Enter").shows("The shortest path · bfs");
}

#[test]
fn side_by_side_the_queues_give_way_to_a_maze_that_needs_their_room() {
    let mut screen = Screen::with(solvers(&[Method::Astar, Method::Greedy]), bundled("cup.txt"));
    screen.press("End").lacks("queue:").shows("━━━E").press("\\").shows("queue:");
}

#[test]
fn in_a_maze_that_does_not_fit_each_side_follows_its_own_search() {
    let mut screen = Screen::with(solvers(&[Method::Dfs, Method::Bfs]), unsaved(Maze::room(60, 60).unwrap()));
    screen.press("g 900 Enter").lacks("stack:").shows("54  56  58").shows("S ━━━");
}
