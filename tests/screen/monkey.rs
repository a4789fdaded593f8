//! Seeded random keys, mouse events, pastes and resizes, through every mode. `MONKEY_RUNS` asks for more.

use std::fs;
use std::time::Duration;

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use maze_tui::Locale;
use maze_tui::format::recovery::Store;
use maze_tui::generate::{Algorithm, Recipe, generate};
use maze_tui::lesson::Lesson;
use maze_tui::maze::{Maze, Moves};
use maze_tui::solver::Method;
use maze_tui::tui::{Colours, Leave, Opening, Settings, StartOptions, Theme, key_named};
use unicode_width::UnicodeWidthChar;

use crate::chinese::in_chinese;
use crate::harness::{Screen, file, solvers};
use crate::making;
use crate::model::Model;

const NAMED: &str = "Space Space ← → → → ↑ ↓ ↓ Home End Tab Enter Enter Esc Esc Backspace PgUp PgDn Ctrl-R Ctrl-C Ctrl-W e n W 1 y ： ？ 、 你";
const FILES: [&str; 10] = [
    include_str!("../../mazes/all-paths.txt"),
    include_str!("../../mazes/shortest.txt"),
    include_str!("../../mazes/large.txt"),
    include_str!("../../mazes/no-solution.txt"),
    "SE\n",
    "S.#99.\n.#5.#.\n#..9.E\ndigits are costs\nmoves 8\n",
    "S..99.\n.#5.#.\n...9.E\ndigits are costs\nmoves octile\n",
    "S.2.\n.#9.\n3..E\ndigits are costs\nmoves down-right\n",
    "S....\n..#..\n....E\nmoves octile\n",
    "kkqkk\nqkqkq\nkkkkk\nqqkqj\nzkkkk\n",
];

/// A maze so large that its work is done on other threads, and in slices.
fn large(seed: u64) -> String {
    let recipe = Recipe { algorithm: Algorithm::Backtracker, rows: 331, cols: 331, loops: 0.001, seed };
    let moves = [Moves::Four, Moves::Octile][seed as usize % 2];
    generate(&recipe, &Default::default()).unwrap().with_moves(moves).to_string()
}

fn mouse(random: &mut fastrand::Rng, (width, height): (u16, u16)) -> Event {
    use MouseEventKind::*;
    let button = [MouseButton::Left, MouseButton::Left, MouseButton::Right][random.usize(..3)];
    let kinds = [Down(button), Down(button), Drag(button), Drag(button), Up(button), ScrollUp, ScrollDown, ScrollLeft];
    let modifiers = [KeyModifiers::NONE, KeyModifiers::CONTROL, KeyModifiers::SHIFT][random.usize(..3)];
    Event::Mouse(MouseEvent {
        kind: kinds[random.usize(..8)],
        column: random.u16(..width + 3),
        // One in four is on the timeline.
        row: if random.u8(..4) == 0 { height.saturating_sub(2) } else { random.u16(..height + 3) },
        modifiers,
    })
}

fn asks_for_name(screen: &Screen) -> bool {
    ["save as", "save a picture", "另存为", "保存图片"].iter().any(|title| screen.has(title))
}

/// Where it `is_making`, it watches a generator, and goes back to that soon after a key has ended it.
fn run(seed: u64, is_making: bool) {
    let (mut random, folder) = (fastrand::Rng::with_seed(seed), tempfile::tempdir().unwrap());
    let path = folder.path().join("m.txt");
    fs::write(&path, FILES.get(seed as usize % (FILES.len() + 1)).map_or_else(|| large(seed), |&text| text.into()))
        .unwrap();
    let colours = [Colours::None, Colours::Basic, Colours::Indexed, Colours::True][random.usize(..4)];
    let theme = Theme { colours, ascii: random.u8(..5) == 0, ..Theme::default() };
    let settings = Settings {
        theme,
        recovery: with_recovery(&folder).recovery,
        ..solvers(&[Method::ALL[random.usize(..Method::ALL.len()).saturating_sub(random.usize(..4))]])
    };
    let (mut size, is_chinese) = ((80, 24), Locale::current() != Locale::ENGLISH);
    let begin = |size| {
        if is_making {
            let (algorithm, side) = (Algorithm::ALL[seed as usize % 7], [3, 8, 13, 170][seed as usize % 4]);
            let (opening, start) = making::opening(Recipe { algorithm, rows: side, cols: side + 7, loops: 0.1, seed });
            return Screen::begin(settings.clone(), opening, start, size);
        }
        let opening = match seed % 7 {
            6 => Opening::Menu,
            2 | 5 => Opening::Lesson(Lesson::built_in().nth(seed as usize / 3 % 5).unwrap()),
            _ => file(&path),
        };
        Screen::begin(settings.clone(), opening, StartOptions { quiz: seed % 7 == 3, ..StartOptions::default() }, size)
    };
    let mut screen = begin(size);
    let named: Vec<&str> = NAMED.split(' ').collect();
    for turn in 1..=600 {
        if matches!(screen.left, Some(Leave::Quit | Leave::Abandon)) || (is_making && turn % 40 == 0) {
            screen.app.rescue();
            screen = begin(size);
        }
        let event = match random.u8(..100) {
            0..2 => {
                size = if random.bool() { (random.u16(..200), random.u16(..60)) } else { (80, 24) };
                screen.resize(size.0, size.1);
                continue;
            }
            2..4 => Event::Paste(
                ["12", "#3", "2,2", "\x1b[2J\n", "迷宫\u{202e}", "99999999999999999999999"][random.usize(..6)].into(),
            ),
            // Any command, wherever it is in the list.
            4..9 if !screen.app.is_busy() => {
                screen.burst(&format!(": {}{}", "PgDn ".repeat(random.usize(..8)), "↓ ".repeat(random.usize(..14))));
                Event::Key(key_named("Enter").unwrap())
            }
            9 if !screen.app.is_busy() => {
                screen.burst(&format!(": Moves {}", "↓ ".repeat(random.usize(..4))));
                Event::Key(key_named("Enter").unwrap())
            }
            10..12 if !screen.app.is_busy() => {
                let mistake = format!("mistake {}", "↓ ".repeat(random.usize(..9)));
                screen.burst(&format!(": {}", if random.bool() { "quiz" } else { &mistake }));
                Event::Key(key_named("Enter").unwrap())
            }
            // A tool of the editor, which the next events then move, finish or disturb.
            12..15 if !screen.app.is_busy() => {
                screen.burst("e");
                Event::Key(key_named(["/", "o", "O", "f"][random.usize(..4)]).unwrap())
            }
            4..24 => mouse(&mut random, size),
            24..55 => Event::Key(key_named(named[random.usize(..named.len())]).unwrap()),
            _ => Event::Key(key_named(&random.char('!'..='~').to_string()).unwrap()),
        };
        // An Enter that waits could accept a name before it has been replaced below.
        if screen.app.takes_input() || event != Event::Key(key_named("Enter").unwrap()) {
            screen.send(event);
        }
        screen.now += Duration::from_millis(random.u64(..300));
        // A name typed at random would be a file outside the folder, so those prompts are answered here.
        if size.0 < 40 || size.1 < 12 {
            screen.frame().resize(80, 24);
            size = (80, 24);
        }
        // Work gets a moment to end, or in a large maze nearly every key would only wait.
        for _ in (0..5).take_while(|_| !screen.frame().app.takes_input()) {
            std::thread::sleep(Duration::from_millis(1));
        }
        if screen.app.takes_input() && asks_for_name(&screen) {
            let name = folder.path().join(["a.txt", "b.svg", "no/c.txt"][random.usize(..3)]);
            screen.send(Event::Paste(name.to_str().unwrap().into())).burst("Enter").frame();
            if asks_for_name(&screen) {
                screen.burst("Esc");
            }
        }
        assert!(!screen.text().replace('\n', "").contains(char::is_control));
        assert!(!theme.ascii || screen.text().chars().all(|c| c.is_ascii() || is_chinese && c.width() == Some(2)));
    }
    // Whatever happened, it comes to rest, and an edit that is not on disk can be rescued.
    screen.resize(100, 30).now += Duration::from_secs(1);
    screen.press("Esc Esc Esc Esc Esc");
    let rescued = screen.app.rescue().map(Result::unwrap);
    assert!(
        rescued.is_some() || screen.left == Some(Leave::Quit) || !screen.lines()[0].contains("* "),
        "{}",
        screen.text()
    );
    rescued.inspect(|path| _ = fs::read_to_string(path).unwrap().parse::<Maze>().unwrap());
}

fn with_recovery(folder: &tempfile::TempDir) -> Settings {
    Settings { recovery: Some(Store::in_folder(folder.path().join("state"))), ..Settings::default() }
}

#[test]
fn nothing_panics_or_hangs() {
    let runs = std::env::var("MONKEY_RUNS").map_or(20, |runs| runs.parse().unwrap());
    for seed in 0..runs {
        assert!(std::panic::catch_unwind(|| run(seed, false)).is_ok(), "seed {seed}");
    }
    for seed in 0..runs * 7 / 20 {
        assert!(std::panic::catch_unwind(|| run(seed, true)).is_ok(), "making, seed {seed}");
    }
}

#[test]
fn nothing_panics_or_hangs_in_chinese() {
    let runs = std::env::var("MONKEY_RUNS").map_or(8, |runs| runs.parse().unwrap());
    for seed in 1000..1000 + runs {
        assert!(std::panic::catch_unwind(|| in_chinese(|| run(seed, seed % 8 == 5))).is_ok(), "seed {seed}");
    }
}

/// Keys that must change no maze. Each begins and ends in the editor.
const DETOURS: [&str; 10] =
    ["w", "o ↓ → Esc", "/ ↓ u", "Esc n e", "? Esc", "q Esc", "W Esc", "G Esc", "z Z Z 0 .", "Esc → ← t t e"];

#[test]
fn every_edit_is_kept_as_the_model_makes_it() {
    const ROOM: &str = "S...\n.##.\n...E\n";
    for seed in 0..10 {
        let (mut random, folder) = (fastrand::Rng::with_seed(seed), tempfile::tempdir().unwrap());
        let (path, mut model) = (folder.path().join("m.txt"), Model::new(ROOM));
        fs::write(&path, ROOM).unwrap();
        let mut screen = Screen::with(with_recovery(&folder), file(&path));
        screen.press("e");
        for turn in 0..60 {
            let keys = match random.u8(..4) {
                // With nothing to save, `q` would quit.
                0 if screen.has("m.txt*") => DETOURS[random.usize(..DETOURS.len())].into(),
                _ => model.edit_at_random(&mut random),
            };
            let kept = screen.burst(&keys).settle_in_no_time().app.rescue().map_or(path.clone(), Result::unwrap);
            assert_eq!(crate::recovery::rows_in(&kept).unwrap(), model.text(), "seed {seed}, turn {turn}: {keys}");
            assert_eq!(screen.has("m.txt*"), fs::read_to_string(&path).unwrap() != model.text());
        }
    }
}
