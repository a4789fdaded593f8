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

/// In each word, only the first key is timed. Those after a comma then cancel its work, or close what it opened.
const GROUPS: [(&str, &str); 7] = [
    (
        "looking",
        "Z Z z z L J H K . 0 0 m,m #,Esc !,Esc \\,\\ Y,Y y,y %,Esc ?,Esc :,Esc i ↓,Esc t,t Tab,Esc A,Esc P,Esc",
    ),
    ("stepping", "→ → ← v,Home u,Home f F d D V U x c,Home C X g,Esc + - a,a Space,Space PgDn PgUp b,Home B"),
    ("leaps", "End ← Home r ← → Z Z z z n N Home"),
    ("solvers", "p → → → ←,Home p o O s T,T s s s s s s s s |,| s W"),
    ("the end of a search", "s s s End ← ← → → Z Z z z Home S End ← ← → → Home"),
    (
        "editing",
        "e → ↓ Space u Ctrl-R 5 u E u S u d → d / → Enter o L J o O L J O u Z,Z,Z Space 0 Space f u X u r u a c b R C u",
    ),
    ("files", "w Space w W,Esc P Enter I ↓ f w Esc G,Esc Space Esc q,Esc w M,Esc I Enter,Space"),
];
/// Long work is given this long, and is then cancelled by the keys that follow it.
const PATIENCE: Duration = Duration::from_millis(450);
/// Work that holds back no key is given this long.
const PAUSE: Duration = Duration::from_millis(200);
/// No key comes sooner after the one before than it does when it is held down.
const REPEAT: Duration = Duration::from_millis(30);

/// The seconds of the frame that answers a key, and of the longest that follows it.
#[derive(Clone, Copy)]
struct Frames {
    first: f64,
    longest: f64,
}

pub fn run(_: &Bench) {
    let filling = least_times(101, 5);
    for (side, runs) in [(4001, 3), (15999, 2)] {
        let huge = least_times(side, runs);
        let mut times = huge.iter().zip(&filling).map(|(huge, small)| (huge.first, small.first));
        for (group, words) in GROUPS {
            let mut rows = Vec::from_iter(words.split(' ').map(timed_key).zip(&mut times));
            rows.sort_by(|(_, one), (_, other)| (other.0 / other.1).total_cmp(&(one.0 / one.1)));
            let shown = if std::env::var_os("EVERY_KEY").is_some() { rows.len() } else { 1 };
            for &(key, (huge, small)) in &rows[..shown] {
                let job = format!("The worst key for {group}, {side}×{side}: `{key}`");
                costs(&job, huge, "101×101", small, Goal::AtMost(3.0));
            }
        }
        let (word, frames) = words().zip(huge).max_by(|one, other| one.1.longest.total_cmp(&other.1.longest)).unwrap();
        let job = format!("The longest later frame, {side}×{side}: after `{}`", timed_key(word));
        costs(&job, frames.longest, "a frame at 60 a second", 1.0 / 60.0, Goal::AtMost(3.0));
    }
}

fn words() -> impl Iterator<Item = &'static str> {
    GROUPS.iter().flat_map(|(_, words)| words.split(' '))
}

fn timed_key(word: &str) -> &str {
    word.split(',').next().unwrap()
}

/// The times of each word: the least of a few `runs`, each in a program that has just opened the maze.
fn least_times(side: usize, runs: usize) -> Vec<Frames> {
    let maze = generated(Algorithm::Backtracker, side).to_string();
    let run = |_| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("maze.txt"), &maze).unwrap();
        let mut screen = open(folder.path());
        Vec::from_iter(words().map(|word| time_frames(&mut screen, word)))
    };
    let least = |(a, b): (Frames, Frames)| Frames { first: a.first.min(b.first), longest: a.longest.min(b.longest) };
    (0..runs).map(run).reduce(|one, other| one.into_iter().zip(other).map(least).collect()).unwrap()
}

fn open(folder: &Path) -> Screen {
    let (path, options) = (folder.join("maze.txt"), Options::default());
    let document = Arc::new(Document::open(&path).unwrap());
    let opening = Opening::File { path: Some(path), reading: document.read(&options).ok(), document, options };
    let settings = Settings { recovery: Some(Store::in_folder(folder.join("state"))), ..Settings::default() };
    Screen::open(settings, opening, StartOptions { paused: true, ..StartOptions::default() })
}

fn time_frames(screen: &mut Screen, word: &str) -> Frames {
    std::thread::sleep(REPEAT);
    let began = Instant::now();
    screen.press(timed_key(word));
    let (first, mut longest) = (began.elapsed().as_secs_f64(), 0.0_f64);
    for key in word.split(',').skip(1) {
        longest = longest.max(turn_while(screen, |screen| !screen.app.takes_input() && began.elapsed() < PATIENCE));
        screen.press(key);
    }
    let last =
        turn_while(screen, |screen| !screen.app.takes_input() || screen.app.is_busy() && began.elapsed() < PAUSE);
    Frames { first, longest: longest.max(last) }
}

/// Turns the loop as the real one does, and gives its longest frame.
fn turn_while(screen: &mut Screen, goes_on: impl Fn(&Screen) -> bool) -> f64 {
    let mut longest = Duration::ZERO;
    loop {
        if screen.app.next_due().is_none_or(|due| due > Instant::now()) {
            std::thread::sleep(Duration::from_millis(5));
        }
        let began = Instant::now();
        screen.frame();
        longest = longest.max(began.elapsed());
        if !goes_on(screen) {
            return longest.as_secs_f64();
        }
    }
}
