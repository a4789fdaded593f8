//! Choosing among the solvers, and the mazes that were made for them.

use maze_tui::solver::{Config, Method};
use maze_tui::tui::{Opening, Settings};

use crate::harness::{Screen, bundled, solvers};

#[test]
fn each_opens_whole_from_the_menu_and_makes_its_point() {
    let lessons = [
        ("A swamp · dijkstra", "a cost of 15"),
        ("A cup · greedy", "misses one of 19"),
        ("An island · wall", "But there is"),
        ("Open ground · jps", "is the least"),
    ];
    for (row, (title, point)) in (10..).zip(lessons) {
        let mut screen = Screen::open(Opening::Menu);
        screen.press(&("↓ ".repeat(row) + "Enter Home")).shows(title).shows("goal");
        // Only a view that leaves something out can pan.
        let before = screen.buffer().clone();
        assert_eq!(screen.press("J L").buffer(), &before, "{title}");
        screen.press("End");
        assert!(screen.text().split_whitespace().collect::<Vec<_>>().join(" ").contains(point), "{}", screen.text());
    }
}

#[test]
fn a_solver_that_does_not_suit_the_maze_is_skipped_or_refused() {
    Screen::with(solvers(&[Method::Bidirectional]), bundled("cup.txt"))
        .press("s")
        .shows("· wall")
        .press("s")
        .shows("· backtrack");
    let mut screen = Screen::with(solvers(&[Method::Bidirectional]), bundled("field.txt"));
    screen.press("s").shows("· jps").press("e → 7 Esc").shows("· astar");
    screen.press(": jps Enter").shows("jps needs");
}

#[test]
fn a_lost_promise_stays_in_view_until_the_miss_is_known() {
    let hasty = Config { weight: "20".parse().unwrap(), ..Config::new(Method::Astar) };
    let mut screen = Screen::with(Settings { solvers: vec![hasty], ..Settings::default() }, bundled("swamp.txt"));
    screen.press("→ → →").shows("No promise of a shortest path").press("End").shows("missed by");
}

#[test]
fn the_stack_shows_the_bound_and_the_wall_follower_makes_no_calls() {
    let mut screen = Screen::with(solvers(&[Method::Idastar]), bundled("swamp.txt"));
    screen.lacks(", bound").press("→").shows("1 call, bound 11").press("←").lacks(", bound");
    Screen::with(solvers(&[Method::Wall]), bundled("island.txt")).press("→ →").shows("path: 2 cells").lacks("explore");
}

#[test]
fn marks_that_count_from_two_are_those_of_the_table() {
    let config = Config { marks_from: 2, ..Config::new(Method::Marks) };
    let settings = Settings { solvers: vec![config], ..Settings::default() };
    let mut screen = Screen::with(settings, bundled("shortest.txt"));
    screen.press("→ →").shows("with its depth, 2: the start has 2");
    screen.press("g 51 Enter").shows("17 becomes 11").press("End i g 9,6 Enter").shows("marked 15, true distance 13");
    screen.press("Esc : Solver Space bfs Enter → →").shows("(2,0) depth 2");
    screen.press(": Solver Space astar Enter → →").shows("depth 0 + distance");
}

#[test]
fn a_wall_follower_that_fails_shows_where_it_has_walked() {
    let mut screen = Screen::with(solvers(&[Method::Wall]), bundled("island.txt"));
    screen.press("End").shows("met no goal").shows("━━ walk").shows("┗━━━━━━━━━━━━━━━┛");
    screen.press("←").lacks("━━ walk");
}

#[test]
fn comparing_keeps_the_step() {
    let mut screen = Screen::open(bundled("all-paths.txt"));
    screen.press("g 20 Enter |").shows("side by side").is_at("paused · step 20");
    screen.press("→ |").lacks("side by side").is_at("paused · step 21");
    screen.press("Space |").shows("side by side").shows("playing · step 2");
}
