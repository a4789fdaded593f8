//! Keys that come while earlier keys are still at work.

use std::time::Duration;

use crossterm::event::Event;
use maze_tui::maze::Maze;
use maze_tui::solver::Method;
use maze_tui::tui::Leave;

use crate::harness::{Screen, bundled, solvers, unsaved};
use crate::watching::trap_room;

/// Each is one or more keys. In the open room, some of them take several frames, or leap on another thread.
#[rustfmt::skip]
const COMMANDS: &[&str] = &[
    "→", "→", "←", "n", "n", "N", "End", "Home", "f", "D", "x", "i", "Tab", "↑", "↓", "t", "s S", "o", "z", "Z", "L",
    "Esc", "? Esc", "A Enter", "g 300 Enter", "g 400000 Enter", "g #1 Enter",
];
/// An edit starts a new count in the background, and keys do not wait for that. So an edit comes last in its burst.
const LAST: [&str; 3] = ["→", "e → Space Esc", "e ↓ Space u Esc"];

#[test]
fn a_burst_of_keys_ends_as_the_same_keys_typed_slowly() {
    for seed in 0..16 {
        let mut random = fastrand::Rng::with_seed(seed);
        // In the open room the first burst begins with a leap, so the keys after it must wait.
        let open = || match seed % 4 {
            0 => Screen::open(bundled("all-paths.txt")),
            1 => Screen::with(solvers(&[Method::Dfs, Method::Marks]), bundled("shortest.txt")),
            _ => Screen::open(unsaved(Maze::room(7, 7).unwrap())),
        };
        let (mut slow, mut fast) = (open(), open());
        for (round, last) in LAST.into_iter().enumerate() {
            let leap = (round == 0 && seed % 4 >= 2).then_some("g #100000000 Enter");
            let commands = (0..6).map(|_| COMMANDS[random.usize(..COMMANDS.len())]);
            let keys = leap.into_iter().chain(commands).chain([last]).collect::<Vec<_>>().join(" ");
            keys.split(' ').for_each(|word| _ = slow.burst(word).settle_in_no_time());
            fast.burst(&keys).settle_in_no_time();
            assert_eq!(fast.text(), slow.text(), "seed {seed}: {keys}");
            assert_eq!(fast.buffer(), slow.buffer(), "seed {seed}: {keys}");
        }
    }
}

#[test]
fn keys_that_come_in_a_burst_all_count() {
    let mut screen = Screen::open(trap_room());
    screen.burst("n n n n N → → ←").settle().shows("step +1 · solution 3 of");
    Screen::open(trap_room()).burst("n").burst(&"l ".repeat(400)).settle().shows("step +400 ");
}

#[test]
fn a_picture_that_is_typed_ahead_shows_the_solution() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("quick.svg");
    let mut screen = Screen::open(bundled("open-room.txt"));
    screen.burst("g #1000000000 Enter P").send(Event::Paste(path.to_str().unwrap().into())).burst("Enter q");
    assert_eq!(screen.left, None, "it quits only after the picture is saved");
    assert_eq!(screen.settle().left, Some(Leave::Quit));
    assert!(std::fs::read_to_string(&path).unwrap().contains("solution 1000000000 ·"));
}

#[test]
fn keys_wait_for_a_maze_that_is_being_generated() {
    let mut screen = Screen::open(bundled("all-paths.txt"));
    screen.burst("G ↓").burst(&"Backspace ".repeat(5)).burst("401x401 Enter e").settle();
    screen.shows("401×401").shows("editing");
}

/// A seek that never ends, with `waiting` typed ahead of it, one second later.
fn stuck(waiting: &str) -> Screen {
    let mut screen = Screen::open(bundled("open-room.txt"));
    screen.burst("g 99999999999999 Enter").burst(waiting).frame().now += Duration::from_secs(1);
    screen.frame();
    screen
}

#[test]
fn esc_and_quitting_go_before_the_keys_that_wait() {
    stuck("→ e").shows("Stepping…").burst("Esc").frame().shows("Cancelled.").settle().shows("paused");
    for key in ["q", "Ctrl-C"] {
        assert_eq!(stuck("→ e").burst(key).left, Some(Leave::Quit), "{key}");
    }
    assert_eq!(stuck("→ Ctrl-C").left, Some(Leave::Quit));
    assert_eq!(stuck("→").burst("Ctrl-Z").left, Some(Leave::Suspend));
    stuck("Esc").shows("Cancelled.");
    assert_eq!(stuck("P").burst("q").left, None, "this q may be part of a name");
}

#[test]
fn the_view_and_the_help_answer_during_long_work() {
    stuck("").burst("\\").frame().lacks("counters").shows("Stepping…").burst("?").frame().shows("Play or pause");
    stuck("").burst("Space").settle().shows("paused");
}
