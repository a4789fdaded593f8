//! The count, solution K and the heat map.

use maze_tui::maze::Maze;

use crate::harness::{Screen, bundled, unsaved};

#[test]
fn any_solution_of_an_open_room_is_a_key_away() {
    let mut screen = Screen::open(bundled("open-room.txt"));
    screen.resize(120, 36).press("n n n").shows("solution 3 of 789,360,053,252");
    screen.press(":counters Enter").shows("Solutions passed: <0.1% of").press("Esc");
    // Each of the rest takes at least four steps, at ten a second.
    screen.shows("10,005 years or more");
    screen
        .press("g #394680026626 Enter")
        .is_at("step +0 · solution 394680026626 of 789,360,053,252")
        .press(":counters Enter")
        .shows("Solutions passed: 50%")
        .press("Esc");
    screen.press("n").shows("solution 394680026627 of").press("N N").shows("solution 394680026625 of");
    screen.press("End").is_at("done · step +0 · solution 789360053252 of 789,360,053,252");
    screen.press("N").shows("paused · step +0 · solution 789360053252 of").press("Home").is_at("step 0");
}

#[test]
fn a_random_solution_is_a_true_one() {
    let mut screen = Screen::open(bundled("all-paths.txt"));
    let mut tops: Vec<String> = (0..200).map(|_| screen.press("r").lines().remove(0)).collect();
    tops.sort();
    tops.dedup();
    assert_eq!(tops.len(), 8);
    assert!(tops.iter().any(|top| top.ends_with("step 380 · solution 8 of 8")));
}

#[test]
fn a_random_solution_that_waits_for_the_count_does_not_outlive_an_edit() {
    let mut screen = Screen::open(unsaved(Maze::room(10, 10).unwrap()));
    screen.burst("e r Esc r e r r r").settle().is_at("editing · step 0").press("Esc").is_at("paused · step 0");
}

#[test]
fn a_huge_count_is_shortened_with_its_digits_a_key_away() {
    let mut screen =
        Screen::open(crate::harness::file(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/counts/braid-101.txt")));
    screen.press("n").is_at("solution 1 of ≈7.25e53").press("#").shows("725,037,455,451,891,590,991");
}

#[test]
fn with_no_count_to_be_had_the_rest_keeps_working() {
    let mut screen = Screen::open(unsaved(Maze::room(60, 60).unwrap()));
    screen
        .press(":counters Enter")
        .shows("count is out of reach")
        .press("Esc End")
        .is_at("done · step +0 · solution last");
    screen.press("N N").is_at("paused · step +0 · solution last-1");
    screen.press("Home g #99999999999999 Enter").is_at("paused · step 0").shows("reach");
    screen.press("r").shows("A fair choice needs the count").press("m").shows("No heat map.");
}

#[test]
fn the_heat_map_gives_each_cell_its_share() {
    let mut screen = Screen::open(bundled("loops.txt"));
    screen.resize(160, 48).press("m").shows("on none").shows("on all").shows("50 50 50");
    screen.press("i →").shows("on every solution").press("↑").shows("on 50.0% of solutions");
    screen.press("Esc m").lacks("on none");
}
