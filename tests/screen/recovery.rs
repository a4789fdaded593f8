//! Unsaved edits outlive the program, and the latest work is what comes back.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use crossterm::event::Event;
use maze_tui::format::recovery::Store;
use maze_tui::tui::{Leave, Opening, Settings};
use tempfile::TempDir;

use crate::harness::{Screen, file};
use crate::model::Model;

const SAVED: &str = "S...\n....\n...E\n";
const ONE_WALL: &str = "S#..\n....\n...E\n";
const TWO_WALLS: &str = "S#..\n#...\n...E\n";
const OFFER: &str = "recovered edits";
const WARNING: &str = "is newer than";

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
        fs::read_to_string(self.path(name)).unwrap()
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

    /// Ends the program with no question asked, as a signal does, and waits for its lock to go.
    fn kill(&self, screen: Screen) {
        let recovery = screen.app.rescue().map(Result::unwrap);
        drop(screen);
        wait_until("the lock to go", || recovery.iter().all(|path| File::open(path).unwrap().try_lock().is_ok()));
        // The disk's clock moves in steps of up to 10 ms. What is written next must have a later date.
        std::thread::sleep(Duration::from_millis(11));
    }

    fn run_and_kill(&self, keys: &str) {
        let mut screen = self.open();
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
        wait_until(keys, || fs::read_to_string(disk.path("m.txt.recovered")).ok().as_deref() == text);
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
    screen.shows(WARNING).press("Enter u Ctrl-R w").shows("Overwrite it?");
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
        .shows("Replace it?");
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
    disk.run_and_kill("y w");
    assert_eq!(disk.read("m.txt"), TWO_WALLS);
    disk.open().shows(WARNING);
}

#[test]
fn a_death_during_a_write_leaves_the_last_whole_maze() {
    let disk = Disk::new();
    for (name, text) in [("", ONE_WALL), (".part", "S#..\n#."), (".2", ""), (".2.part", "S"), (".3", "\0\0\0")] {
        disk.write(&format!("m.txt.recovered{name}"), text);
    }
    disk.open().shows(OFFER).press("y w");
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
    screen.press("Enter e → Space");
    wait_until("the warning", || screen.frame().has("a crash would lose these edits"));
    assert!(screen.app.rescue().unwrap().is_err());
}

#[test]
fn the_menu_offers_edits_to_mazes_with_no_file() {
    let piped = |disk: &Disk| match file(disk.path("m.txt")) {
        Opening::File { document, options, reading, .. } => Opening::File { path: None, document, options, reading },
        _ => unreachable!(),
    };
    for (name, keys) in [
        ("all-paths.txt", "Enter e → Space"),
        ("new maze", "↑ ↑ Enter → Space"),
        ("backtracker", "↑ Enter Enter e r"),
        ("standard input", "e → Space"),
    ] {
        let disk = Disk::new();
        let mut screen = disk.start(if name == "standard input" { piped(&disk) } else { Opening::Menu });
        let edited = fs::read_to_string(screen.press(keys).app.rescue().unwrap().unwrap()).unwrap();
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
    let in_state = disk.start(Opening::Menu).press("Enter e → Space").app.rescue().unwrap().unwrap();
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

/// What should be on the disk, by the manual's rules.
struct Expected {
    saved: String,
    /// The edits that were left behind, the newest last, and whether the file is newer than each.
    left: Vec<(String, bool)>,
}

/// One run of the program: a random answer to any offer, random edits and saves, and a random end.
fn live_once(disk: &Disk, expected: &mut Expected, random: &mut fastrand::Rng) {
    let (mut screen, mut model) = (disk.open(), Model::new(&expected.saved));
    while expected.left.pop_if(|(text, _)| *text == expected.saved).is_some() {}
    assert_eq!(screen.has(OFFER), !expected.left.is_empty(), "{}", screen.text());
    let (mut is_outdated, mut is_recovered) = (false, false);
    if let Some((text, is_older)) = expected.left.last().cloned() {
        assert_eq!(screen.has(WARNING), is_older, "{}", screen.text());
        if random.u8(..4) == 0 {
            screen.press("n e");
        } else {
            screen.press("Enter");
            model.replace(&text);
            expected.left.pop();
            (is_outdated, is_recovered) = (is_older, true);
        }
    } else {
        screen.press("e");
    }
    for _ in 0..random.usize(..8) {
        let before = model.text();
        if random.u8(..6) > 0 {
            screen.burst(&model.edit_at_random(random)).settle_in_no_time().app.rescue();
            if is_recovered && model.text() == expected.saved {
                expected.left.push((before, is_outdated));
                is_recovered = false;
            }
        } else if before != expected.saved {
            assert_eq!(press_and_pause(&mut screen, "w").has("Overwrite it?"), is_outdated);
            screen.press(if is_outdated { "y" } else { "" }).shows("Saved");
            (expected.saved, is_outdated, is_recovered) = (before, false, false);
            expected.left.iter_mut().for_each(|(_, is_older)| *is_older = true);
        }
        assert_eq!(disk.read("m.txt"), expected.saved);
    }
    if model.text() != expected.saved {
        if random.u8(..5) == 0 {
            assert_eq!(press_and_pause(&mut screen, "q").press("n").left, Some(Leave::Quit));
        } else {
            expected.left.push((model.text(), is_outdated));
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
