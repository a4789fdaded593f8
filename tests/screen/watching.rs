//! Playing, stepping and leaping.

use std::time::Duration;

use maze_tui::maze::{Grid, Maze, Pos};
use maze_tui::solver::Method;
use maze_tui::tui::{Leave, Opening, Settings, StartOptions};

use crate::harness::{Screen, bundled, solvers, unsaved};

/// Its first solution lies far more than ten million steps in.
pub fn trap_room() -> Opening {
    unsaved(Maze::new(Grid::new(9, 9).unwrap(), Pos::new(8, 5), [Pos::new(0, 8)]).unwrap())
}

#[test]
fn it_plays_at_ten_steps_a_second_and_pauses_at_each_solution() {
    let mut screen = Screen::begin(Settings::default(), bundled("all-paths.txt"), StartOptions::default(), (80, 24));
    screen.wait(Duration::from_secs(2)).is_at("playing · step 21");
    screen.wait(Duration::from_secs(10)).is_at("paused · step 50 · solution 1 of 8");
    assert_eq!(screen.app.next_due(), None, "paused, it has no reason to wake");
    screen.press("a Space").wait(Duration::from_secs(60)).is_at("done · step 408 · solution 8 of 8");
    assert_eq!(screen.app.next_due(), None);
}

#[test]
fn speed_runs_from_one_step_a_second_to_flat_out() {
    let mut screen = Screen::open(bundled("all-paths.txt"));
    screen
        .press("- - - - - -")
        .shows("1 step a second")
        .press("Space")
        .wait(Duration::from_secs(3))
        .is_at("playing · step 4");
    screen
        .press("a")
        .burst(&"+ ".repeat(20))
        .wait(Duration::from_millis(50))
        .is_at("done · step 408 · solution 8 of 8");
}

#[test]
fn n_visits_the_textbook_solutions_both_ways() {
    let mut screen = Screen::open(bundled("all-paths.txt"));
    let steps = [50, 102, 132, 191, 230, 283, 316, 380];
    for (step, number) in steps.iter().zip(1..) {
        screen.press("n").is_at(&format!("paused · step {step} · solution {number} of 8"));
    }
    screen
        .press(":list Enter")
        .shows("Solution 8: 14 moves shortest")
        .press("Esc n")
        .is_at("done · step 408 · solution 8 of 8");
    for (at, step) in steps.iter().enumerate().rev() {
        screen.press("N").is_at(&format!("step {step} · solution {} of 8", at + 1));
    }
    screen.press("N").is_at("paused · step 0");
}

#[test]
fn a_step_back_restores_every_character_and_colour() {
    let cases = Method::ALL.map(|method| (vec![method], "shortest.txt", "")).into_iter().chain([
        (vec![Method::Backtrack], "all-paths.txt", "t"),
        (vec![Method::Backtrack], "all-paths.txt", "p"),
        (vec![Method::Dfs, Method::Marks], "shortest.txt", ""),
        (vec![Method::Backtrack], "large.txt", ""),
    ]);
    for (methods, name, keys) in cases {
        let mut screen = Screen::with(solvers(&methods), bundled(name));
        screen.press(keys);
        let mut seen = Vec::new();
        while !screen.lines()[0].contains("done") && seen.len() < 420 {
            seen.push(screen.buffer().clone());
            screen.press("→");
        }
        assert!(seen.len() >= 20);
        for (step, before) in seen.iter().enumerate().rev() {
            assert_eq!(screen.press("←").buffer(), before, "{methods:?} on {name}, step {step}");
        }
    }
}

#[test]
fn the_sentence_gives_the_reason() {
    let mut screen = Screen::open(bundled("all-paths.txt"));
    screen.press("g 57 Enter").shows("Dead end at (4,6):").shows("Unmark it, so another route can use it");
    screen.shows("▶ unmark cell").shows("explore(4,7) will return").shows("explore(4,8) went left");
    let mut screen = Screen::with(solvers(&[Method::Marks]), bundled("shortest.txt"));
    screen.resize(160, 48).press("g 55 Enter").shows("Overwrite the mark of (6,7): 13 becomes 11");
    screen.press("→").shows("Dead end at (6,7): depth 12 cannot beat the 12 on the right.").shows("Its mark stays");
    screen.press("End").is_at("done · step 90 · solution 2").shows("13 moves");
}

#[test]
fn coordinates_follow_the_flags() {
    let coords = maze_tui::maze::Coords { xy: true, one_based: true };
    let mut screen = Screen::with(Settings { coords, ..Settings::default() }, bundled("all-paths.txt"));
    screen.press("g 57 Enter").shows("Dead end at (7,5)");
}

#[test]
fn n_leaps_out_of_a_trap_and_stepping_goes_on() {
    let mut screen = Screen::open(trap_room());
    screen.press("g 100000 Enter").shows("Trapped: no way to a goal").shows("░░");
    screen.press("n").shows("paused · step +0 · solution 1 of").lacks("Trapped");
    let landing = screen.buffer().clone();
    screen.press("← ← ←").is_at("step -3").press("→ → → →").shows("step +1 · solution 1");
    assert_eq!(screen.press("←").buffer(), &landing);
    screen.press("N").is_at("paused · step 0");
    screen.press("p n").lacks("step +").shows("solution 1 of");
}

#[test]
fn esc_and_a_key_that_the_terminal_ran_together_are_two_keys() {
    use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
    let mut screen = Screen::open(bundled("all-paths.txt"));
    // Esc and an arrow are read as Esc, [ and a capital, which in the editor would remove a column.
    screen.press("e → → ?").burst("Esc [ C").settle().shows("6×10").shows("cursor (0,3)");
    screen.burst("Esc [ < 0 ; 9 ; 9 M").burst("Esc [ 4 ~").settle().shows("done");
    screen.press("e").send(Event::Key(KeyEvent::new(KeyCode::Char('N'), KeyModifiers::ALT))).settle().shows("step 380");
    screen.press("e").send(Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::ALT | KeyModifiers::CONTROL)));
    assert!(cfg!(windows) || screen.left == Some(Leave::Quit));
}

#[test]
fn the_end_keeps_the_number_of_a_last_solution_that_was_stepped_to() {
    // After the one solution, the search spends for ever in a room that has no other door.
    let maze: Maze = format!("ES#########\n{}", "#..........\n".repeat(9)).parse().unwrap();
    let order = "ldur".parse().unwrap();
    let solvers = vec![maze_tui::solver::Config { order, ..maze_tui::solver::Config::new(Method::Backtrack) }];
    let mut screen = Screen::with(Settings { solvers, ..Settings::default() }, unsaved(maze));
    screen.press("End").shows("done · step +0 · solution 1").press("N").is_at("paused · step 5 · solution 1 of 1");
}

#[test]
fn long_work_shows_progress_and_gives_way_to_keys() {
    let mut screen = Screen::open(bundled("open-room.txt"));
    screen.burst("g 99999999999999 Enter").frame();
    screen.now += Duration::from_secs(1);
    screen.frame().shows("Stepping… 0% Esc cancels.").shows("playing");
    screen.press("Esc").shows("paused").shows("Cancelled.");
    screen.burst("g 99999999999999 Enter").frame().press("Home").is_at("paused · step 0");
    screen.burst("g 99999999999999 Enter q");
    assert_eq!(screen.left, Some(Leave::Quit));
}

#[test]
fn going_too_far_or_nowhere_says_so() {
    let mut screen = Screen::open(bundled("all-paths.txt"));
    screen.press("g 1,000 Enter").shows("The search ends at step 408.");
    screen.press("g #9 Enter").shows("The last solution is number 8.");
    screen.press("Backspace 0 Enter").shows("Solutions are counted from 1.");
    screen
        .press("Esc g x Enter")
        .shows("Type a step")
        .press("Esc s g #9 Enter")
        .shows("The last solution is number 3.");
}

#[test]
fn changing_the_solver_restarts_the_search() {
    let mut screen = Screen::open(bundled("all-paths.txt"));
    screen.press("n s").is_at("step 0").shows("· marks").press("n S").is_at("step 0").shows("· backtrack");
    screen
        .press("n o")
        .is_at("step 0")
        .shows("backtrack · tries up, down, right, left")
        .press("s")
        .shows("marks · tries up, down, right, left");
}

#[test]
fn no_solution_shows_what_the_start_can_reach() {
    Screen::open(bundled("no-solution.txt")).press("m").shows("There is no solution.").lacks("shaded");
    for method in Method::ALL {
        let mut screen = Screen::with(solvers(&[method]), bundled("no-solution.txt"));
        screen.shows("No solution: the start can reach only the 24 shaded cells.").shows("░░");
        screen.press("n").shows("done · step");
        screen.shows(if method == Method::Wall { "met no goal" } else { "Done: there is no solution." });
    }
}

#[test]
fn a_solution_can_be_chosen_from_the_list() {
    let mut screen = Screen::open(bundled("all-paths.txt"));
    screen.press(":list Enter").shows("no solution to list");
    screen.press("End :list Enter Enter").is_at("step 380 · solution 8 of 8");
    screen.press(":list Enter ↓ ↓").shows("▶ Solution 6: 16 moves").press("Enter").is_at("step 283 · solution 6 of 8");
    screen.press(":list Enter 22 Enter").shows("has 22 moves");
    let mut screen = Screen::open(trap_room());
    screen.press("n n n :list Enter ↓ ↓ Enter").shows("step +0 · solution 1 of");
    let mut screen = Screen::open(unsaved(Maze::room(60, 60).unwrap()));
    screen.press("End N N N n n → :list Enter ↓ Enter").is_at("step +0 · solution last-1");
}

#[test]
fn the_menu_opens_every_bundled_maze() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/mazes")).unwrap();
    let mut titles = std::collections::BTreeSet::new();
    for downs in 0..folder.count() {
        let mut screen = Screen::open(Opening::Menu);
        let top = screen.burst(&"↓ ".repeat(downs + 1)).press("Enter").is_at("paused · step 0").lines().remove(0);
        assert_eq!(downs == 0, top.contains("Every path"));
        assert!(titles.insert(top) && !screen.has("guess"));
    }
}
