//! Unsaved edits outlive the program, and the latest work is what comes back.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use crossterm::event::Event;
use maze_tui::format::recovery::Store;
use maze_tui::format::{At, Document, Options, Scope};
use maze_tui::generate::{Algorithm, Recipe, generate};
use maze_tui::maze::{Maze, Pos};
use maze_tui::progress::Progress;
use maze_tui::tui::{Leave, Opening, Settings};
use tempfile::TempDir;

use crate::harness::{Screen, file};
use crate::model::Model;

const SAVED: &str = "S...\n....\n...E\n";
const ONE_WALL: &str = "S#..\n....\n...E\n";
const TWO_WALLS: &str = "S#..\n#...\n...E\n";
const OFFER: &str = "recovered edits";
const WARNING: &str = "Warning:";
const REPLACE: &str = "may be for a different maze";

/// A folder that holds `m.txt`, and a state folder.
struct Disk {
    folder: TempDir,
    state: TempDir,
}

/// Every file under `folder`.
fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect();
    files.sort();
    files
}

/// A file's text, less the line in which a recovery file says what was edited.
pub fn rows_in(path: &Path) -> Option<String> {
    Some(fs::read_to_string(path).ok()?.split("Unsaved edits to maze ").next()?.into())
}

fn save_as<'a>(screen: &'a mut Screen, key: &str, path: &Path) -> &'a mut Screen {
    screen.press(key).send(Event::Paste(path.to_str().unwrap().into())).press("Enter")
}

#[track_caller]
fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(30), "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// Presses `keys`, and lets enough time pass for any question to appear.
fn press_and_pause<'a>(screen: &'a mut Screen, keys: &str) -> &'a mut Screen {
    screen.burst(keys).frame().now += Duration::from_secs(1);
    screen.settle()
}

impl Disk {
    fn new() -> Disk {
        let disk = Disk { folder: tempfile::tempdir().unwrap(), state: tempfile::tempdir().unwrap() };
        disk.write("m.txt", SAVED);
        disk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        rows_in(&self.path(name)).unwrap()
    }

    /// Writes as another program would. The date is set because the disk's own clock lags.
    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
        File::options().write(true).open(self.path(name)).unwrap().set_modified(SystemTime::now()).unwrap();
    }

    /// The names in the maze's folder.
    fn names(&self) -> Vec<String> {
        files(self.folder.path()).iter().map(|path| path.file_name().unwrap().to_string_lossy().into()).collect()
    }

    fn start(&self, opening: Opening) -> Screen {
        Screen::with(Settings { recovery: Some(Store::in_folder(self.state.path())), ..Settings::default() }, opening)
    }

    fn open(&self) -> Screen {
        self.start(file(self.path("m.txt")))
    }

    /// Opens `m.txt` as `--lines` and `--goal` would.
    fn open_with(&self, lines: Option<&str>, goal: Option<Pos>) -> Screen {
        let scope = Scope { lines: lines.map(|lines| lines.parse().unwrap()), ..Scope::default() };
        let document = Arc::new(Document::open_with(&self.path("m.txt"), scope).unwrap());
        let options = Options { goals: Vec::from_iter(goal.map(At::Pos)), ..Options::default() };
        let reading = Some(document.read(&options).unwrap());
        self.start(Opening::File { path: Some(self.path("m.txt")), document, options, reading })
    }

    /// Ends the program with no question asked, as a signal does, and waits for its lock to go.
    fn kill(&self, screen: Screen) {
        let recovery = screen.app.rescue().map(Result::unwrap);
        drop(screen);
        wait_until("the lock to go", || recovery.iter().all(|path| File::open(path).unwrap().try_lock().is_ok()));
        // The disk's clock moves in steps of up to 10 ms. What is written next must have a later date.
        std::thread::sleep(Duration::from_millis(11));
    }

    fn run_and_kill(&self, keys: &str) {
        self.press_and_kill(self.open(), keys);
    }

    fn press_and_kill(&self, mut screen: Screen, keys: &str) {
        screen.press(keys);
        self.kill(screen);
    }
}

#[test]
fn each_edit_reaches_the_disk_unasked() {
    let disk = Disk::new();
    let mut screen = disk.open();
    for (keys, text) in [("e → Space", Some(ONE_WALL)), ("← ↓ Space", Some(TWO_WALLS)), ("u u", None)] {
        screen.press(keys);
        wait_until(keys, || rows_in(&disk.path("m.txt.recovered")).as_deref() == text);
    }
}

#[test]
fn rescued_edits_are_offered_at_the_next_opening() {
    let disk = Disk::new();
    disk.run_and_kill("e → Space");
    disk.open().shows(OFFER).press("n").lacks("m.txt*");
    disk.open().press("y").shows("m.txt*").press("w").shows("Saved");
    assert_eq!((&disk.read("m.txt")[..], disk.path("m.txt.recovered").exists()), (ONE_WALL, false));
    assert!(disk.open().lacks("recovered").app.rescue().is_none());
}

#[test]
fn edits_recovered_twice_leave_nothing_older_behind() {
    let disk = Disk::new();
    disk.run_and_kill("e → Space");
    disk.run_and_kill("y ↓ Space");
    assert_eq!(disk.names(), ["m.txt", "m.txt.recovered"]);
    disk.open().shows(OFFER).lacks(WARNING).press("Enter w").shows("Saved");
    assert_eq!((disk.read("m.txt"), disk.names()), (TWO_WALLS.into(), vec!["m.txt".into()]));
    disk.open().lacks(OFFER);
}

#[test]
fn saving_or_giving_up_the_edits_removes_the_file() {
    for keys in ["w", "W Enter", "q n", "q y", "M n Enter", "u"] {
        let disk = Disk::new();
        let mut screen = disk.open();
        screen.press("e → Space").app.rescue().unwrap().unwrap();
        assert!(screen.press(keys).app.rescue().is_none(), "{keys}");
        assert!(!disk.path("m.txt.recovered").exists(), "{keys}");
    }
}

#[test]
fn after_save_as_the_edits_are_kept_beside_the_new_file() {
    let disk = Disk::new();
    disk.run_and_kill("e → Space W Enter ← ↓ Space");
    assert_eq!(disk.names(), ["m-edited.txt", "m-edited.txt.recovered", "m.txt"]);
    assert_eq!(disk.read("m-edited.txt.recovered"), TWO_WALLS);
}

#[test]
fn older_edits_never_replace_a_newer_file_unasked() {
    let disk = Disk::new();
    disk.run_and_kill("e → Space");
    disk.write("m.txt", "S..E\n");
    // The warning outlasts more edits and another death.
    disk.run_and_kill("Enter ↓ Space");
    let mut screen = disk.open();
    screen.shows(WARNING).press("Enter u Ctrl-R w").shows(REPLACE);
    assert_eq!(disk.read("m.txt"), "S..E\n");
    screen.press("y").shows("Saved");
    assert_eq!(disk.read("m.txt"), TWO_WALLS);
}

#[test]
fn two_programs_on_one_file_keep_their_edits_apart() {
    let disk = Disk::new();
    let mut first = disk.open();
    first.press("e → Space").app.rescue();
    let mut second = disk.open();
    second.lacks(OFFER).press("e → → Space").app.rescue();
    assert_eq!(disk.names(), ["m.txt", "m.txt.recovered", "m.txt.recovered.2"]);
    second.press("w").shows("Saved");
    disk.write("m.txt", &disk.read("m.txt"));
    // This edit comes after the other's save, but was made to the older maze.
    first.press("← ↓ Space");
    disk.kill(first);
    assert_eq!((disk.names().len(), disk.read("m.txt.recovered")), (2, TWO_WALLS.into()));
    disk.open().shows(WARNING);
}

#[test]
fn keys_typed_ahead_never_lose_recovered_edits() {
    for keys in ["e d", "e d y", "d y y y Enter", "d j j j j y", "Enter q n", "Enter u q", "Enter u ↓ Space q n"] {
        let disk = Disk::new();
        disk.run_and_kill("e → Space");
        let mut screen = disk.open();
        // A frame between the keys changes nothing. Only a pause does.
        for key in keys.split(' ') {
            screen.burst(key).frame().now += Duration::from_millis(100);
        }
        disk.kill(screen);
        assert_eq!(disk.read("m.txt.recovered"), ONE_WALL, "{keys}");
    }
}

#[test]
fn keys_typed_ahead_never_overwrite_a_file() {
    let disk = Disk::new();
    let mut screen = disk.open();
    disk.write("m.txt", "S..E\n");
    screen.burst("e → Space w y").settle().shows("has changed on disk").press("Esc W");
    screen
        .send(Event::Paste(disk.path("m.txt").to_str().unwrap().into()))
        .burst("Enter y")
        .settle()
        .shows("y replace it");
    assert_eq!(disk.read("m.txt"), "S..E\n");
}

#[test]
fn deleting_asks_first() {
    let disk = Disk::new();
    disk.run_and_kill("e → Space");
    let mut screen = disk.open();
    screen.press("d").shows("delete the edits").press("Enter n").shows(OFFER);
    assert_eq!(disk.read("m.txt.recovered"), ONE_WALL);
    screen.press("d y").shows("Deleted");
    assert_eq!(disk.names(), ["m.txt"]);
}

#[test]
fn numbered_files_are_offered_the_newest_first() {
    let disk = Disk::new();
    disk.write("m.txt.recovered", ONE_WALL);
    disk.write("m.txt.recovered.2", TWO_WALLS);
    disk.run_and_kill("y w y");
    assert_eq!(disk.read("m.txt"), TWO_WALLS);
    disk.open().shows(WARNING);
}

#[test]
fn a_death_during_a_write_leaves_the_last_whole_maze() {
    let disk = Disk::new();
    for (name, text) in [("", ONE_WALL), (".part", "S#..\n#."), (".2", ""), (".2.part", "S"), (".3", "\0\0\0")] {
        disk.write(&format!("m.txt.recovered{name}"), text);
    }
    disk.open().shows(OFFER).press("y w y");
    assert_eq!(disk.read("m.txt"), ONE_WALL);
    assert_eq!(disk.names(), ["m.txt", "m.txt.recovered.3"], "a file that is not understood is never deleted");
    disk.open().shows("cannot be read");
}

#[test]
fn edits_that_cannot_lie_beside_their_file_go_to_the_state_folder() {
    // Permissions do not stop every user, but a name with no room for the suffix does.
    let (disk, other, name) = (Disk::new(), Disk::new(), "m".repeat(250));
    disk.write(&name, SAVED);
    other.write(&name, SAVED);
    let mut screen = disk.start(file(disk.path(&name)));
    screen.press("e → Space");
    disk.kill(screen);
    assert_eq!(files(disk.state.path()).len(), 1);
    disk.start(file(other.path(&name))).lacks(OFFER);
    disk.start(file(disk.path(&name))).shows(OFFER).press("y w");
    assert_eq!((disk.read(&name), files(disk.state.path())), (ONE_WALL.into(), vec![]));
}

#[test]
fn it_says_when_the_edits_can_be_kept_nowhere() {
    let disk = Disk::new();
    let settings = Settings { recovery: Some(Store::in_folder(disk.path("m.txt"))), ..Settings::default() };
    let mut screen = Screen::with(settings, Opening::Menu);
    screen.press("↓ Enter e → Space");
    wait_until("the warning", || screen.frame().has("a crash would lose these edits"));
    assert!(screen.app.rescue().unwrap().is_err());
}

#[test]
fn a_generated_maze_is_offered_only_its_own_edits() {
    let disk = Disk::new();
    let blank = |rows| {
        let recipe = Recipe { algorithm: Algorithm::Open, rows, cols: 9, loops: 0.0, seed: 0 };
        disk.start(Opening::Generated(recipe, generate(&recipe, &Progress::default()).unwrap().into()))
    };
    disk.press_and_kill(blank(5), "Space");
    let mut other = blank(7);
    other.lacks(OFFER).shows("edits to another maze are kept");
    disk.press_and_kill(other, "Space");
    blank(5).shows(OFFER).press("n").shows("editing");
    blank(5).press("y").shows("new maze* · 5×9");
    assert_eq!(files(disk.state.path()).len(), 2);
}

#[test]
fn the_menu_offers_edits_to_mazes_with_no_file() {
    let piped = |disk: &Disk| match file(disk.path("m.txt")) {
        Opening::File { document, options, reading, .. } => Opening::File { path: None, document, options, reading },
        _ => unreachable!(),
    };
    for (name, keys) in [
        ("all-paths.txt", "↓ Enter e → Space"),
        ("new maze", "↑ ↑ Enter Enter → Space"),
        ("backtracker", "↑ Enter Enter e r"),
        ("standard input", "e → Space"),
    ] {
        let disk = Disk::new();
        let mut screen = disk.start(if name == "standard input" { piped(&disk) } else { Opening::Menu });
        let edited = rows_in(&screen.press(keys).app.rescue().unwrap().unwrap()).unwrap();
        disk.start(Opening::Menu).lacks("recover");
        disk.kill(screen);
        let mut screen = disk.start(Opening::Menu);
        screen.shows(&format!("Edits to \"{name}\"")).press("Enter").shows(OFFER).press("y").shows(&format!("{name}*"));
        screen.press("w").send(Event::Paste(disk.path("kept.txt").to_str().unwrap().into())).press("Enter");
        assert_eq!((disk.read("kept.txt"), files(disk.state.path())), (edited, vec![]));
    }
}

#[cfg(unix)]
#[test]
fn only_the_user_can_read_a_recovery_file() {
    use std::os::unix::fs::PermissionsExt;
    let disk = Disk::new();
    let rights_of_others = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o077;
    let beside = disk.open().press("e → Space").app.rescue().unwrap().unwrap();
    let in_state = disk.start(Opening::Menu).press("↓ Enter e → Space").app.rescue().unwrap().unwrap();
    assert_eq!([&beside, &in_state, in_state.parent().unwrap()].map(rights_of_others), [0; 3]);
}

#[test]
fn a_deleted_file_is_saved_again() {
    for (keys, text) in [("w", SAVED), ("e → Space w", ONE_WALL)] {
        let disk = Disk::new();
        let mut screen = disk.open();
        screen.press("w").shows("no changes to save");
        fs::remove_file(disk.path("m.txt")).unwrap();
        screen.press(keys).shows("Saved m.txt.");
        assert_eq!(disk.read("m.txt"), text);
    }
}

const ARRAY: &str = "[3][4] = {\n{0,0,0,0},\n{0,1,1,0},\n{0,0,0,0}\n};\n";

#[test]
fn edits_to_one_array_never_replace_another_unasked() {
    for second in [ARRAY.replace("0,1,1,0", "0,1,0,0"), ARRAY.into()] {
        let (disk, text) = (Disk::new(), format!("int maze{ARRAY}int maze2{second}"));
        disk.write("m.txt", &text);
        disk.press_and_kill(disk.open_with(Some("2..4"), None), "e → Space");
        let mut screen = disk.open_with(Some("7..9"), None);
        screen.shows(WARNING).shows("--lines 2..4").press("y w").shows(REPLACE).press("Esc");
        // After the undo these are edits to the second array, so they must not pass for edits to the first.
        disk.press_and_kill(screen, "u → → Space");
        assert_eq!(disk.read("m.txt"), text);
        disk.open_with(Some("2..4"), None).shows(OFFER).lacks(WARNING).press("y w").shows("Saved");
        assert_eq!(disk.read("m.txt"), text.replacen("{0,0", "{0,1", 1));
        disk.open_with(Some("2..4"), None).shows(WARNING);
    }
}

#[test]
fn edits_to_a_grid_chosen_on_the_screen_are_known_as_such() {
    let disk = Disk::new();
    disk.write("m.txt", &format!("int maze{ARRAY}int maze2{}", ARRAY.replace("0,1,1,0", "0,1,0,0")));
    disk.run_and_kill("Enter e → Space");
    disk.open().press("↓ Enter").shows(WARNING).shows("--lines").press("y w").shows(REPLACE);
}

#[test]
fn the_maze_decides_the_warning_and_its_date_does_not() {
    for (text, date, warns) in
        [("S..E\n", SystemTime::UNIX_EPOCH, true), (SAVED, SystemTime::now() + Duration::from_secs(999), false)]
    {
        let disk = Disk::new();
        disk.run_and_kill("e → Space");
        disk.write("m.txt", text);
        File::options().write(true).open(disk.path("m.txt")).unwrap().set_modified(date).unwrap();
        let mut screen = disk.open();
        assert_eq!([screen.has(WARNING), screen.press("y w").has(REPLACE)], [warns; 2]);
        assert_eq!(disk.read("m.txt"), if warns { text } else { ONE_WALL });
    }
}

#[test]
fn edits_made_under_a_flag_never_move_an_end_unasked() {
    let disk = Disk::new();
    disk.press_and_kill(disk.open_with(None, Some(Pos::new(2, 0))), "e → Space");
    disk.open().shows(WARNING).shows("--goal 2,0").press("y w").shows(REPLACE);
    assert_eq!(disk.read("m.txt"), SAVED);
}

#[test]
fn a_flag_that_looks_like_the_edits_does_not_delete_them() {
    let disk = Disk::new();
    disk.write("m.txt.recovered", "S...\n....\nE...\n");
    disk.open_with(None, Some(Pos::new(2, 0))).lacks(OFFER);
    disk.open().shows(OFFER);
}

#[test]
fn a_recovery_file_opens_as_a_maze() {
    let disk = Disk::new();
    for (goal, rows) in
        [(Pos::new(2, 0), "S#..\n....\nE...\n"), (Pos::new(0, 0), "S#..\n....\n....\nS is also a goal\n")]
    {
        let mut screen = disk.open_with(None, Some(goal));
        let path = screen.press("Esc e → Space").app.rescue().unwrap().unwrap();
        let text = fs::read_to_string(path).unwrap();
        assert!(text.ends_with(&format!(" --goal {},0\n", goal.row)), "{text}");
        assert_eq!(text.parse::<Maze>().unwrap(), rows.parse().unwrap());
    }
}

#[test]
fn the_offer_tells_the_age_of_the_edits() {
    for (seconds, age) in
        [(0, "less than a minute ago"), (300, "5 minutes ago"), (11_000, "3 hours ago"), (350_000, "4 days ago")]
    {
        let disk = Disk::new();
        let date = SystemTime::now() - Duration::from_secs(seconds);
        disk.write("m.txt.recovered", ONE_WALL);
        File::options().write(true).open(disk.path("m.txt.recovered")).unwrap().set_modified(date).unwrap();
        disk.open().shows(age);
    }
}

#[test]
fn a_maze_is_never_saved_under_the_name_of_a_recovery_file() {
    for name in ["m.txt.recovered", "m.txt.recovered.2", "m.txt.recovered.part", "other.RECOVERED"] {
        let disk = Disk::new();
        let mut screen = disk.open();
        screen.press("e → Space").app.rescue();
        save_as(&mut screen, "W", &disk.path(name)).shows("Not saved").shows("m.txt*").app.rescue();
        assert_eq!((disk.names().len(), disk.read("m.txt.recovered")), (2, ONE_WALL.into()));
    }
}

#[cfg(unix)]
#[test]
fn edits_in_a_folder_that_was_renamed_are_in_the_menu() {
    let (disk, other) = (Disk::new(), Disk::new());
    let mut screen = disk.open();
    screen.press("e → Space").app.rescue();
    fs::rename(disk.folder.path(), other.path("moved")).unwrap();
    disk.press_and_kill(screen, "← ↓ Space");
    let mut screen = disk.start(Opening::Menu);
    save_as(screen.shows("recover m.txt").press("Enter").shows(OFFER).press("y"), "w", &other.path("kept.txt"));
    assert_eq!((other.read("kept.txt"), files(disk.state.path())), (TWO_WALLS.into(), vec![]));
}

#[cfg(unix)]
#[test]
fn a_recovery_file_that_someone_removed_or_replaced_is_written_again() {
    for stranger in [None, Some("S.E\n")] {
        let disk = Disk::new();
        let mut screen = disk.open();
        fs::remove_file(screen.press("e → Space").app.rescue().unwrap().unwrap()).unwrap();
        stranger.inspect(|text| disk.write("m.txt.recovered", text));
        assert_eq!(rows_in(&screen.app.rescue().unwrap().unwrap()).unwrap(), ONE_WALL);
        screen.press("w");
        assert_eq!(rows_in(&disk.path("m.txt.recovered")).as_deref(), stranger);
    }
}

#[test]
fn a_save_under_a_new_name_says_where() {
    let (disk, other) = (Disk::new(), tempfile::tempdir().unwrap());
    let mut screen = disk.open();
    save_as(screen.resize(200, 24), "e W", &other.path().join("m.txt")).shows(other.path().to_str().unwrap());
}

#[cfg(unix)]
#[test]
fn a_file_and_a_link_to_it_share_their_edits() {
    for (edited, opened) in [("link", "m.txt"), ("m.txt", "link")] {
        let disk = Disk::new();
        std::os::unix::fs::symlink("m.txt", disk.path("link")).unwrap();
        disk.press_and_kill(disk.start(file(disk.path(edited))), "e → Space");
        disk.start(file(disk.path(opened))).shows(OFFER).press("y w");
        assert_eq!((disk.read("m.txt"), disk.names().len()), (ONE_WALL.into(), 2));
    }
}

#[test]
fn quitting_says_that_it_deletes_recovered_edits() {
    let disk = Disk::new();
    disk.run_and_kill("e → Space");
    disk.open().press("y q").shows("n delete the edits");
}

#[test]
fn yes_twice_never_overwrites_other_work() {
    let disk = Disk::new();
    let mut screen = disk.open();
    disk.write("m.txt", "S..E\n");
    assert_eq!((screen.press("e → Space q y y").left, disk.read("m.txt")), (None, "S..E\n".into()));
    assert_eq!((screen.press("d").left, disk.read("m.txt")), (Some(Leave::Quit), ONE_WALL.into()));
}

/// What should be on the disk, by the manual's rules.
struct Expected {
    saved: String,
    /// The edits that were left behind, the newest last, and the maze that each was made to.
    left: Vec<(String, Option<String>)>,
}

/// One run of the program: a random answer to any offer, random edits and saves, and a random end.
fn live_once(disk: &Disk, expected: &mut Expected, random: &mut fastrand::Rng) {
    let (mut screen, mut model) = (disk.open(), Model::new(&expected.saved));
    let mut base = Some(expected.saved.clone());
    // The search goes from the newest, and stops at edits to this maze. It removes saved edits on its way.
    let fitting = expected.left.iter().rposition(|(text, edited)| *text != expected.saved && *edited == base);
    expected.left.extract_if(fitting.unwrap_or(0).., |(text, _)| *text == expected.saved).for_each(drop);
    assert_eq!(screen.has(OFFER), !expected.left.is_empty(), "{}", screen.text());
    let mut is_recovered = false;
    if let Some(offered) = fitting.or(expected.left.len().checked_sub(1)) {
        assert_eq!(screen.has(WARNING), fitting.is_none(), "{}", screen.text());
        if random.u8(..4) == 0 {
            screen.press("n e");
        } else {
            screen.press("Enter");
            let (text, edited) = expected.left.remove(offered);
            model.replace(&text);
            (base, is_recovered) = (edited, true);
        }
    } else {
        screen.press("e");
    }
    for _ in 0..random.usize(..8) {
        let before = model.text();
        if random.u8(..6) > 0 {
            screen.burst(&model.edit_at_random(random)).settle_in_no_time().app.rescue();
            if is_recovered && model.text() == expected.saved {
                expected.left.push((before, base.clone()));
                (base, is_recovered) = (base.filter(|base| *base == expected.saved), false);
            }
        } else if before != expected.saved {
            let asks = base.as_ref() != Some(&expected.saved);
            assert_eq!(press_and_pause(&mut screen, "w").has(REPLACE), asks);
            screen.press(if asks { "y" } else { "" }).shows("Saved");
            (base, expected.saved, is_recovered) = (Some(before.clone()), before, false);
        }
        assert_eq!(disk.read("m.txt"), expected.saved);
    }
    if model.text() != expected.saved {
        if random.u8(..5) == 0 {
            assert_eq!(press_and_pause(&mut screen, "q").press("n").left, Some(Leave::Quit));
        } else {
            expected.left.push((model.text(), base));
        }
    }
    disk.kill(screen);
}

#[test]
fn after_any_edits_kills_recoveries_and_saves_the_latest_work_comes_back() {
    for seed in 0..12 {
        println!("seed {seed}");
        let (disk, mut random) = (Disk::new(), fastrand::Rng::with_seed(seed));
        let mut expected = Expected { saved: SAVED.into(), left: Vec::new() };
        for _ in 0..10 {
            live_once(&disk, &mut expected, &mut random);
            let mut on_disk: Vec<String> = disk.names()[1..].iter().map(|name| disk.read(name)).collect();
            let mut left: Vec<String> = expected.left.iter().map(|(text, _)| text.clone()).collect();
            on_disk.sort();
            left.sort();
            assert_eq!(on_disk, left);
        }
    }
}
