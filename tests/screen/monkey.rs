//! Seeded random keys, mouse events, pastes and resizes, through every mode. `MONKEY_RUNS` asks for more.

use std::time::Duration;

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use maze_tui::format::{Document, Options};
use maze_tui::maze::Maze;
use maze_tui::solver::Method;
use maze_tui::tui::{Colours, Opening, Settings, StartOptions, Theme, key_named};

use crate::editing::Draft;
use crate::harness::{Screen, file, solvers};

const NAMED: &str =
    "Space Space ← → → → ↑ ↓ ↓ Home End Tab Enter Enter Esc Esc Backspace PgUp PgDn Ctrl-R Ctrl-C Ctrl-W e n";
const FILES: [&str; 6] = [
    include_str!("../../mazes/all-paths.txt"),
    include_str!("../../mazes/shortest.txt"),
    include_str!("../../mazes/large.txt"),
    include_str!("../../mazes/no-solution.txt"),
    "SE\n",
    "kkqkk\nqkqkq\nkkkkk\nqqkqj\nzkkkk\n",
];

fn mouse(random: &mut fastrand::Rng, (width, height): (u16, u16)) -> Event {
    use MouseEventKind::*;
    let button = [MouseButton::Left, MouseButton::Left, MouseButton::Right][random.usize(..3)];
    let kinds = [Down(button), Down(button), Drag(button), Drag(button), Up(button), ScrollUp, ScrollDown, ScrollLeft];
    let modifiers = [KeyModifiers::NONE, KeyModifiers::CONTROL, KeyModifiers::SHIFT][random.usize(..3)];
    Event::Mouse(MouseEvent {
        kind: kinds[random.usize(..8)],
        column: random.u16(..width + 3),
        row: random.u16(..height + 3),
        modifiers,
    })
}

fn run(seed: u64) {
    let (mut random, folder) = (fastrand::Rng::with_seed(seed), tempfile::tempdir().unwrap());
    let path = folder.path().join("m.txt");
    std::fs::write(&path, FILES[seed as usize % FILES.len()]).unwrap();
    let colours = [Colours::None, Colours::Basic, Colours::Indexed, Colours::True][random.usize(..4)];
    let theme = Theme { colours, ascii: random.u8(..5) == 0, ..Theme::default() };
    let settings = Settings { theme, ..solvers(&[Method::ALL[random.usize(..6).saturating_sub(random.usize(..4))]]) };
    let mut size = (80, 24);
    let opening = if seed % 7 == 6 { Opening::Menu } else { file(&path) };
    let mut screen = Screen::begin(settings, opening, StartOptions::default(), size);
    let named: Vec<&str> = NAMED.split(' ').collect();
    for _ in 0..600 {
        let event = match random.u8(..100) {
            0..2 => {
                size = if random.bool() { (random.u16(..200), random.u16(..60)) } else { (80, 24) };
                screen.resize(size.0, size.1);
                continue;
            }
            2..4 => Event::Paste(
                ["12", "#3", "2,2", "\x1b[2J\n", "迷宫\u{202e}", "99999999999999999999999"][random.usize(..6)].into(),
            ),
            4..24 => mouse(&mut random, size),
            24..55 => Event::Key(key_named(named[random.usize(..named.len())]).unwrap()),
            _ => Event::Key(key_named(&random.char('!'..='~').to_string()).unwrap()),
        };
        screen.send(event);
        screen.now += Duration::from_millis(random.u64(..300));
        // A name typed at random would be a file outside the folder, so those prompts are answered here.
        if size.0 < 40 || size.1 < 12 {
            screen.frame().resize(80, 24);
            size = (80, 24);
        }
        if screen.frame().has("save as") || screen.has("save a picture") {
            let name = folder.path().join(["a.txt", "b.svg", "no/c.txt"][random.usize(..3)]);
            screen.send(Event::Paste(name.to_str().unwrap().into())).burst("Enter").frame();
            if screen.has("save as") || screen.has("save a picture") {
                screen.burst("Esc");
            }
        }
        assert!(!screen.text().replace('\n', "").contains(char::is_control));
        assert!(!theme.ascii || screen.text().is_ascii());
    }
    // Whatever happened, it comes to rest, and an edit that is not on disk can be rescued.
    screen.resize(100, 30).now += Duration::from_secs(1);
    screen.press("Esc Esc Esc Esc Esc");
    assert!(rescued(&screen).is_some() || !screen.lines()[0].contains("* "), "{}", screen.text());
}

/// The maze in the file that a rescue writes.
fn rescued(screen: &Screen) -> Option<Maze> {
    let path = screen.app.rescue()?.unwrap();
    let reading = Document::open(&path).and_then(|document| document.read(&Options::default()));
    std::fs::remove_file(&path).unwrap();
    Some(reading.unwrap().maze)
}

#[test]
fn nothing_panics_or_hangs() {
    let runs = std::env::var("MONKEY_RUNS").map_or(14, |runs| runs.parse().unwrap());
    for seed in 0..runs {
        assert!(std::panic::catch_unwind(|| run(seed)).is_ok(), "seed {seed}");
    }
}

/// What the editor's keys do to a 3×4 maze, written as 12 characters.
struct Model {
    cells: Vec<char>,
    cursor: usize,
    done: Vec<Vec<char>>,
    undone: Vec<Vec<char>>,
}

impl Model {
    fn edit(&mut self, key: &str) {
        let (before, here) = (self.cells.clone(), self.cells[self.cursor]);
        let is_last_goal = here == 'E' && before.iter().filter(|&&cell| cell == 'E').count() == 1;
        self.cells[self.cursor] = match (key, here) {
            (_, 'S') | ("S", 'E') => return,
            _ if is_last_goal => return,
            ("Space", '#') | ("E", 'E') => '.',
            ("Space", _) => '#',
            ("E", _) => 'E',
            _ => {
                *self.cells.iter_mut().find(|cell| **cell == 'S').unwrap() = '.';
                'S'
            }
        };
        self.done.push(before);
        self.undone.clear();
    }

    fn go_back(&mut self, is_undo: bool) {
        let (from, to) = if is_undo { (&mut self.done, &mut self.undone) } else { (&mut self.undone, &mut self.done) };
        to.extend(from.pop().map(|cells| std::mem::replace(&mut self.cells, cells)));
    }

    fn maze(&self) -> Maze {
        self.cells.chunks(4).map(|row| String::from_iter(row) + "\n").collect::<String>().parse().unwrap()
    }
}

#[test]
fn no_edit_is_lost() {
    for seed in 0..10 {
        let (mut random, mut draft) = (fastrand::Rng::with_seed(seed), Draft::of("S...\n....\n...E\n"));
        let mut model = Model { cells: "S..........E".chars().collect(), cursor: 0, done: vec![], undone: vec![] };
        for turn in 0..60 {
            model.cursor = random.usize(..12);
            let keys = ["Space", "Space", "E", "S", "u", "Ctrl-R", "w", "Esc n e", "? Esc"][random.usize(..9)];
            draft
                .screen
                .burst(&format!("g {},{} Enter {keys}", model.cursor / 4, model.cursor % 4))
                .settle_in_no_time();
            match keys {
                "Space" | "E" | "S" => model.edit(keys),
                "u" | "Ctrl-R" => model.go_back(keys == "u"),
                _ => {}
            }
            if turn % 6 == 5 {
                let kept = rescued(&draft.screen).unwrap_or_else(|| draft.on_disk().parse().unwrap());
                assert_eq!(kept, model.maze(), "seed {seed}, turn {turn}");
            }
        }
    }
}
