//! Watching a maze being made, and the dialog for a new one.

use std::fs;
use std::sync::Arc;
use std::time::Duration;

use crossterm::event::{Event, MouseButton};
use maze_tui::generate::{Algorithm, Recipe, generate, record};
use maze_tui::maze::Moves;
use maze_tui::progress::Progress;
use maze_tui::tui::{Colours, Opening, Settings, StartOptions, Theme};

use crate::harness::{Screen, paused};

/// What opens the making of `recipe`, paused.
pub fn opening(recipe: Recipe) -> (Opening, StartOptions) {
    let recording = Arc::new(record(&recipe, Moves::Four, &Progress::default()).unwrap());
    (Opening::Generated(recipe, recording.maze.clone()), StartOptions { making: Some(recording), ..paused() })
}

fn recipe(algorithm: Algorithm) -> Recipe {
    Recipe { algorithm, rows: 11, cols: 17, loops: 0.0, seed: 7 }
}

fn without_colour() -> Settings {
    Settings { theme: Theme { colours: Colours::None, ..Theme::default() }, ..Settings::default() }
}

fn watching(recipe: Recipe) -> Screen {
    let (opening, start) = opening(recipe);
    Screen::begin(without_colour(), opening, start, (80, 24))
}

fn saved(screen: &mut Screen) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new.txt");
    screen.press("w").send(Event::Paste(path.to_str().unwrap().into())).press("Enter");
    fs::read_to_string(path).unwrap()
}

#[test]
fn each_algorithm_shows_what_it_keeps_in_mind() {
    let screens = Algorithm::ALL.map(|algorithm| {
        let step = if algorithm == Algorithm::Division { 8 } else { 29 };
        watching(recipe(algorithm)).press(&format!("g {step} Enter")).text()
    });
    insta::assert_snapshot!("making", screens.join("\n\n"));
}

#[test]
fn every_step_has_a_whole_sentence_and_looks_the_same_on_the_way_back() {
    for algorithm in Algorithm::ALL {
        let mut screen = watching(Recipe { rows: 8, cols: 9, loops: 0.4, ..recipe(algorithm) });
        let mut seen = Vec::new();
        while !screen.lines()[0].contains("done") {
            seen.push(screen.lacks("…").lacks("{").text());
            screen.press("→");
        }
        for expected in seen.iter().rev() {
            assert_eq!(&screen.press("←").text(), expected);
        }
    }
}

#[test]
fn it_plays_to_its_end_and_one_key_solves_it() {
    let mut screen = watching(recipe(Algorithm::Backtracker));
    screen.shows("the walk that solves a maze").press("Space").wait(Duration::from_secs(20));
    // A call, a mark and a return for each of 40 rooms, and then the start and the goal.
    screen.is_at("done · step 121").shows("exactly one solution").shows("Enter solves it");
    screen
        .press("g 500 Enter")
        .shows("finished at step 121")
        .press("?")
        .shows("Solve the")
        .lacks("previous solution")
        .press("Esc");
    screen.press("Enter").shows("backtracker · dfs").wait(Duration::from_secs(60)).shows("solution 1");
}

#[test]
fn the_finished_maze_is_saved_and_edited_from_any_step() {
    let maze = generate(&recipe(Algorithm::Prim), &Progress::default()).unwrap().to_string();
    let mut screen = watching(recipe(Algorithm::Prim));
    assert_eq!(saved(screen.press("→ → →")), maze);
    screen
        .shows("frontier")
        .press("e")
        .shows("editing")
        .shows("1 solution")
        .press("Esc")
        .shows("backtrack")
        .lacks("frontier");
}

#[test]
fn the_debuggers_keys_work_on_the_backtracker() {
    let mut screen = watching(recipe(Algorithm::Backtracker));
    screen.press("d").shows("It is a dead end").press("F").shows("It is a fork").press("u").shows("Return to explore");
    screen.press("Home → → → x Home c").is_at("step 3");
    screen.press("n").shows("That key is for a search").is_at("step 3");
    watching(recipe(Algorithm::Prim)).press("d").shows("That key is for a search").is_at("step 0");
}

#[test]
fn a_click_on_the_timeline_goes_there() {
    let mut screen = watching(recipe(Algorithm::Backtracker));
    let (column, row) = screen.find("121 steps");
    screen.drag(MouseButton::Left, &[(5, row), (column, row)]).is_at("done · step 121");
}

#[test]
fn the_dialog_previews_the_maze_that_it_makes() {
    let mut screen = Screen::with(without_colour(), Opening::Menu);
    screen.press("↑ Enter → ↓ 11x17 ↓ ↓ 7");
    insta::assert_snapshot!("new_maze", screen.text());
    screen.press("Enter").shows("making it from seed 7");
    assert_eq!(saved(&mut screen), generate(&recipe(Algorithm::Prim), &Progress::default()).unwrap().to_string());
    screen.press("G").shows("◀ prim ▶").shows("11x17");
    screen.press("↓ 99x201").shows("its top left corner").press("0 0").shows("a smaller sample");
    screen.press("0 0 0 Enter").shows("256,000,000");
}

#[test]
fn the_menu_shows_the_ways_to_a_new_maze() {
    Screen::open(Opening::Menu).shows("A new maze").shows("A generated maze").press("G").shows("◀ backtracker ▶");
}

#[test]
fn a_legend_among_dots_has_only_what_dots_show() {
    let mut screen = watching(Recipe { rows: 21, cols: 41, ..recipe(Algorithm::Wilson) });
    screen.shows("• walk").lacks("erased").press("z").shows("━━ walk").shows("erased");
}

#[test]
fn a_blank_maze_opens_in_the_editor() {
    for (keys, maze) in
        [("←", "#S###\n#.#.#\n###E#\n"), ("← ←", "S####\n#####\n####E\n"), ("← ← ←", "S....\n.....\n....E\n")]
    {
        let mut screen = Screen::open(Opening::Menu);
        screen.press("↑ Enter").press(keys).lacks("seed").press("↓ 3x5 Enter").shows("editing");
        assert_eq!(saved(&mut screen), maze);
    }
}
