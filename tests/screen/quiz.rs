//! The quiz, answered from the solver's own trace.

use maze_tui::maze::{Dir, Maze, Moves};
use maze_tui::solver::{Config, EventKind, Method, Mistake, Solver};
use maze_tui::tui::{Opening, Settings, StartOptions};

use crate::harness::{Screen, unsaved};

const ALL_PATHS: &str = include_str!("../../mazes/all-paths.txt");
const LOOP: &str = "S...\n#.#.\n#...\n#E##\n";
const ROOM: &str = "......\n.S....\n......\n..E...\n";
const SWAMP: &str = ".......\n..S99E.\n...99..\n.......\ndigits are costs\n";

fn maze(text: &str) -> Maze {
    text.parse().unwrap()
}

fn begin(opening: Opening, solvers: Vec<Config>) -> Screen {
    let start = StartOptions { quiz: true, ..StartOptions::default() };
    Screen::begin(Settings { solvers, ..Settings::default() }, opening, start, (80, 24))
}

fn quiz(text: &str, method: Method) -> Screen {
    begin(unsaved(maze(text)), vec![Config::new(method)])
}

fn key_for(dir: Dir) -> &'static str {
    ["↑", "↓", "←", "→", "7", "3", "9", "1"][dir as usize]
}

/// The key for each push and backtrack after the start's push.
fn answers(maze: &Maze, config: Config) -> Vec<&'static str> {
    let (mut solver, mut keys) = (Solver::new(maze.clone(), config), Vec::new());
    while let Some(event) = solver.next() {
        match event.kind {
            EventKind::Push if event.depth > 0 => keys.push(key_for(*solver.path().last().unwrap())),
            EventKind::Backtrack => keys.push("Backspace"),
            _ => {}
        }
    }
    keys
}

#[test]
fn the_trace_of_each_stack_solver_is_all_right() {
    let plain = [Method::Backtrack, Method::Marks, Method::Dfs, Method::Idastar].map(Config::new);
    let variants = [Config { prune: true, ..plain[0] }, Config { ties: true, ..plain[1] }];
    for config in plain.into_iter().chain(variants).chain(Mistake::ALL.map(Config::mistaken)) {
        for maze in [maze(LOOP), maze("S.#\n..E\n").with_moves(Moves::Eight)] {
            let (keys, mut screen) = (answers(&maze, config), begin(unsaved(maze), vec![config]));
            screen.shows("quiz · right 0 · wrong 0").burst(&keys.join(" ")).settle();
            screen.shows(&format!("quiz done · right {} · wrong 0", keys.len())).shows("You made no error");
        }
    }
}

#[test]
fn each_wrong_move_gets_its_own_reason_and_is_asked_again() {
    let mut screen = quiz(LOOP, Method::Backtrack);
    screen.is_at("step 2").lacks("is next").lacks("▶ next");
    screen.press("↑").shows("up is outside the maze").press("↓").shows("(1,0) is a wall");
    screen.press("7").shows("never goes").press("Backspace").shows("not tried right yet");
    screen.shows("right 0 · wrong 4").is_at("step 2").press("→").is_at("step 4").shows("right 1 · wrong 4");
    screen.press("←").shows("(0,0) is on the path").press("→").shows("down comes before right in this order");
    screen.press("↓ ↓ ↓ ↓").shows("outside").press("↑").shows("(2,1) is on the path");
    screen.press("Backspace ↓").shows("already tried down");
    quiz("SE.\n", Method::Backtrack).press("→ →").shows("(0,1) is a goal");
    quiz(LOOP, Method::Dfs).press("→ → → ↓ ↓ ← ← ↑ Backspace ↑").shows("already tried up");
    let corner = maze("S#\n..\n.E\n").with_moves(Moves::Octile);
    begin(unsaved(corner), vec![Config::default()]).press("3").shows("cut the corner");
}

#[test]
fn marks_asks_whether_a_mark_is_overwritten() {
    let mut screen = quiz(LOOP, Method::Marks);
    screen.press("Tab Tab Tab").shows("(1,1) has the mark 8. This way would give it 2. Is the mark overwritten?");
    screen.press("n").shows("2 is less than the mark 8").press("Backspace").shows("2 is less than the mark 8");
    screen.press("y y y").shows("right 3 · wrong 2").shows("(2,3) has the mark 5. This way would give it 5");
    screen.press("y").shows("5 is not less than the mark 5").press("→").shows("5 is not less than");
    screen.press("n").shows("last answer was right").shows("next move from (2,2)").press("Backspace").shows("right 5");
}

#[test]
fn a_queue_asks_which_cell_leaves() {
    let mut screen = quiz(ROOM, Method::Bfs);
    screen.shows("Which cell leaves").press("Enter").shows("right 1").lacks("first in line");
    screen.press("↓ Enter").shows("(0,1) was added before (1,0)").press("↑ Enter").shows("right 2 · wrong 1");
    let mut screen = quiz(SWAMP, Method::Astar);
    screen.press("Enter ↓ ↓ Enter").shows("(1,3) has 11, but (0,2) has only 5");
    screen.press("↓ Enter").shows("(2,2) and (0,2) are equal, so the one that was added first");
}

#[test]
fn it_says_where_there_can_be_no_quiz() {
    for method in Method::ALL.into_iter().filter(|method| method.suits(&maze(LOOP))) {
        let has_none = [Method::Wall, Method::Bidirectional].contains(&method);
        quiz(LOOP, method).shows(if has_none { "There is no quiz for" } else { "quiz · right 0" });
    }
    quiz(LOOP, Method::Idastar).press("→ →").shows("more than the bound, 4");
}

#[test]
fn one_key_skips_the_corridor() {
    let mut screen = quiz(ALL_PATHS, Method::Backtrack);
    screen.press("Tab").shows("next move from (2,0)").press("Tab").shows("from (4,0)").shows("right 0 · wrong 0");
    quiz("S..E\n", Method::Backtrack).press("Tab").shows("quiz done");
}

#[test]
fn it_begins_at_any_step_and_leaves_the_search_there() {
    let mut screen = Screen::open(unsaved(maze(ALL_PATHS)));
    screen.press("| g 5 Enter : quiz Enter").shows("quiz · right 0").is_at("step 6").lacks("side by side");
    screen.press("↓ Esc").shows("1 right, 0 wrong").press("Esc").shows("paused").is_at("step 8");
    screen.press("End : quiz Enter").shows("begins at its start").is_at("step 2");
    let mut screen = Screen::open(unsaved(Maze::room(8, 8).unwrap()));
    screen.press("End N : quiz Enter Backspace").shows("right 1 · wrong 0");
}

#[test]
fn the_end_names_the_most_common_error_and_offers_a_maze_for_it() {
    let mut screen = quiz(LOOP, Method::Marks);
    screen.press("↑ Tab Tab Tab n n y Esc").shows("1 right, 3 wrong");
    screen.shows("2 times: when to overwrite").shows("Enter gives you a new maze");
    screen.press("Enter").shows("Practice").shows("quiz · right 0 · wrong 0");
    let asked = (0..30).filter(|_| screen.press("Tab").has("overwritten?")).count();
    assert!(asked >= 4, "{asked}");
}

#[test]
fn a_new_maze_does_not_lose_edits() {
    let mut screen = Screen::open(unsaved(maze(LOOP)));
    screen.press("e → → Space Esc : quiz Enter → Esc Enter").lacks("Practice").shows("maze*");
}

#[test]
fn the_score_in_words_agrees_with_the_top_line() {
    let mut screen = quiz(ALL_PATHS, Method::Backtrack);
    screen.press("↑ → Backspace ↓ ↑ Tab → ↓ Tab ↑ Tab ← Esc").shows("right 2 · wrong 7");
    screen.shows("Your answers: 2 right, 7 wrong.").shows("most common error").shows("gives you a new maze");
}

#[test]
fn a_practice_maze_is_short_enough_to_finish() {
    let methods = [Method::Backtrack, Method::Marks, Method::Dfs, Method::Idastar];
    for like in [maze(ALL_PATHS), maze(LOOP).with_moves(Moves::Eight)] {
        for config in methods.map(Config::new).into_iter().chain(Mistake::ALL.map(Config::mistaken)) {
            let mut screen = begin(unsaved(like.clone()), vec![config]);
            screen.press("Backspace Esc Enter").shows("Practice").press("Esc End").shows("done");
            let top = screen.lines().remove(0);
            let steps = top.split(' ').skip_while(|&word| word != "step").find_map(|word| word.parse::<u64>().ok());
            let least = if config.mistake().is_some() { 1 } else { 12 };
            assert!(steps.is_some_and(|steps| (least..=150).contains(&steps)), "{config}:\n{}", screen.text());
        }
    }
}

#[test]
fn what_is_said_of_an_answer_is_no_answer_to_the_question() {
    let mut screen = quiz(LOOP, Method::Marks);
    screen.press("Tab Tab Tab n").shows("Wrong: 2 is less").lacks("No:");
    screen.press("y").shows("Is the mark overwritten?").shows("Your last answer was right. This is a new question.");
    screen.lacks("Yes:").lacks("overwrote");
}
