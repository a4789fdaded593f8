//! Every key in a huge maze, beside the same key in a maze that fills the screen. Each is timed at its first press, from
//! the key to the finished frame, with a file to save to and a recovery file.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use maze_tui::format::recovery::Store;
use maze_tui::format::{Document, Options};
use maze_tui::generate::Algorithm;
use maze_tui::tui::{Opening, Settings, StartOptions};

use crate::measure::{Bench, Goal, costs};
use crate::screen::Screen;
use crate::stepping::generated;

/// In each word, only the first key is timed. Those after a comma then close what it opened.
const GROUPS: [(&str, &str); 5] = [
    (
        "looking",
        "Z Z Z z 0 L J H K . 0 m,m #,Esc !,Esc \\,\\ Y,Y y,y %,Esc ?,Esc :,Esc i ↓,Esc t,t Tab,Esc A,Esc P,Esc",
    ),
    (
        "stepping",
        "→ → ← f F d D v V u U x c,Home C X g,Esc + - a,a Space,Space PgDn PgUp b,Home B n,Home N End,Home r,Home",
    ),
    ("solvers", "p → → → ←,Home p o O s T,T s s s s s s s s |,| S W"),
    (
        "editing",
        "e → ↓ Space u Ctrl-R 5 u E u S u d → d / → Enter o L J o O L J O u Z,Z,Z Space 0 Space f u X u r u a c b R C u",
    ),
    ("files", "w Space w W,Esc I,Esc G,Esc Space Esc q,Esc w M,Esc"),
];
/// Long work is given this long, and is then cancelled by the keys that follow it.
const PATIENCE: Duration = Duration::from_millis(450);
const RUNS: usize = 3;

pub fn run(_: &Bench) {
    let filling = least_times(&generated(Algorithm::Backtracker, 81).to_string());
    for side in [4001, 15999] {
        let mut times = least_times(&generated(Algorithm::Backtracker, side).to_string()).into_iter().zip(&filling);
        for (group, words) in GROUPS {
            let mut rows = Vec::from_iter(words.split(' ').zip(&mut times));
            rows.sort_by(|(_, one), (_, other)| (other.0 / other.1).total_cmp(&(one.0 / one.1)));
            let shown = if std::env::var_os("EVERY_KEY").is_some() { rows.len() } else { 1 };
            for &(word, (huge, &small)) in &rows[..shown] {
                let key = word.split(',').next().unwrap();
                let job = format!("The worst key for {group}, {side}×{side}: `{key}`");
                costs(&job, huge, "81×81", small, Goal::AtMost(3.0));
            }
        }
    }
}

/// The time of each word in the groups: the least of a few runs, each in a program that has just opened the maze.
fn least_times(maze: &str) -> Vec<f64> {
    let run = |_| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("maze.txt"), maze).unwrap();
        let mut screen = open(folder.path());
        let words = GROUPS.iter().flat_map(|(_, words)| words.split(' '));
        Vec::from_iter(words.map(|word| time_first_key(&mut screen, word)))
    };
    let least = |one: Vec<f64>, other: Vec<f64>| one.into_iter().zip(other).map(|(a, b)| a.min(b)).collect();
    (0..RUNS).map(run).reduce(least).unwrap()
}

fn open(folder: &Path) -> Screen {
    let (path, options) = (folder.join("maze.txt"), Options::default());
    let document = Arc::new(Document::open(&path).unwrap());
    let opening = Opening::File { path: Some(path), reading: document.read(&options).ok(), document, options };
    let settings = Settings { recovery: Some(Store::in_folder(folder.join("state"))), ..Settings::default() };
    Screen::open(settings, opening, StartOptions { paused: true, ..StartOptions::default() })
}

fn time_first_key(screen: &mut Screen, word: &str) -> f64 {
    let (mut keys, began) = (word.split(','), Instant::now());
    screen.press(keys.next().unwrap());
    let time = began.elapsed().as_secs_f64();
    for key in keys {
        turn_while(screen, |screen| !screen.app.takes_input() && began.elapsed() < PATIENCE);
        screen.press(key);
    }
    turn_while(screen, |screen| !screen.app.takes_input() || screen.app.is_busy() && began.elapsed() < PATIENCE);
    time
}

/// Turns the loop at about the pace of a screen.
fn turn_while(screen: &mut Screen, goes_on: impl Fn(&Screen) -> bool) {
    loop {
        std::thread::sleep(Duration::from_millis(5));
        screen.frame();
        if !goes_on(screen) {
            return;
        }
    }
}
