//! Saving, quitting, and files that need a person's help.

use std::fs;

use crossterm::event::Event;
use maze_tui::tui::{Leave, Opening};

use crate::editing::Draft;
use crate::harness::{Screen, bundled, file};

const BEFORE: &str = "S..\n..E\n";
const AFTER: &str = "S#.\n..E\n";

fn edited() -> Draft {
    let mut draft = Draft::of(BEFORE);
    draft.screen.press("→ Space").shows("m.txt*");
    draft
}

fn type_path(screen: &mut Screen, path: &std::path::Path) {
    screen.send(Event::Paste(path.to_str().unwrap().into())).press("Enter");
}

#[test]
fn quitting_with_edits_asks() {
    for (keys, left, text) in [
        ("q y", Some(Leave::Quit), AFTER),
        ("q n", Some(Leave::Quit), BEFORE),
        ("q Esc", None, BEFORE),
        ("q q x Enter", None, BEFORE),
        ("Esc Ctrl-C Ctrl-C", Some(Leave::Abandon), BEFORE),
        ("Ctrl-S q", Some(Leave::Quit), AFTER),
        ("u q", Some(Leave::Quit), BEFORE),
        ("M", None, BEFORE),
    ] {
        let mut draft = edited();
        assert_eq!((draft.screen.press(keys).left, &draft.on_disk()[..]), (left, text), "{keys}");
    }
}

#[test]
fn saving_keeps_the_files_own_symbols() {
    let mut draft = Draft::of("My maze\r\n0, 0, 0\r\n1, 1, 0\r\n0, 0, 0\r\n");
    assert_eq!(draft.after("↓ Space"), "My maze\r\n0, 0, 0\r\n0, 1, 0\r\n0, 0, 0\r\n");
    draft.screen.press("r w").shows("save as").press("Enter").shows("Saved m-edited.txt.");
    assert_eq!(fs::read_to_string(draft.folder.path().join("m-edited.txt")).unwrap(), "S..\n.#.\n...\n..E\n");
}

#[test]
fn a_file_that_changed_on_disk_is_not_overwritten_unasked() {
    let mut draft = edited();
    fs::write(draft.folder.path().join("m.txt"), "S.E\n").unwrap();
    draft.screen.press("w").shows("has changed on disk").press("Esc");
    assert_eq!(draft.on_disk(), "S.E\n");
    draft.screen.press("w y").shows("Saved");
    assert_eq!(draft.on_disk(), AFTER);
}

#[test]
fn a_failed_save_keeps_the_edits_and_does_not_quit() {
    let mut draft = edited();
    let other = draft.folder.path().join("other.txt");
    fs::write(&other, "precious").unwrap();
    type_path(draft.screen.press("W"), &draft.folder.path().join("no/such/folder.txt"));
    type_path(draft.screen.shows("Not saved").shows("m.txt*"), &other);
    draft.screen.shows("y replace it").press("Esc q").shows("Save the changes");
    assert_eq!((draft.screen.left, &fs::read_to_string(&other).unwrap()[..]), (None, "precious"));
}

#[test]
fn a_maze_with_no_file_asks_for_a_name() {
    let folder = tempfile::tempdir().unwrap();
    let mut screen = Screen::open(Opening::Menu);
    screen.press("↓ Enter e ↓ Space q y").shows("This maze has no file yet.");
    type_path(&mut screen, &folder.path().join("mine.txt"));
    assert_eq!(screen.left, Some(Leave::Quit));
    assert!(fs::read_to_string(folder.path().join("mine.txt")).unwrap().starts_with("S#########\n##"));
}

#[test]
fn a_missing_file_offers_a_new_maze() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new.txt");
    assert_eq!(Screen::open(Opening::Missing(path.clone())).press("n").left, Some(Leave::Quit));
    assert!(!path.exists());
    Screen::open(Opening::Missing(path.clone())).shows("new.txt does not exist").press("y → Space w").shows("Saved");
    assert!(fs::read_to_string(&path).unwrap().starts_with("###########\n#S#......"));
}

#[test]
fn an_ambiguous_file_gets_a_dialog() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("odd.txt");
    fs::write(&path, "kkqkk\nqkqkq\nkkkkk\nqqkqj\nzkkkk\n").unwrap();
    let mut screen = Screen::open(file(&path));
    screen.shows("how to read it").shows("×16").shows("×7");
    screen.press("f ↓ w ↓ f ↓ f Tab g 0,2 Enter S").shows("That is a wall.");
    screen
        .press("← S → → E g 4,4 Enter E")
        .shows("Enter opens the maze")
        .press("Enter Home n")
        .shows("solution 1 of 2")
        .shows("12 moves");
    screen.press("I").shows("how to read it").press("Esc").shows("solution 1 of 2");
    screen.press("e ← Space w").shows("Saved");
    assert!(fs::read_to_string(&path).unwrap().starts_with("qkqkk\n"));
}

#[test]
fn enter_accepts_a_guess_that_a_command_would_ask_about() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("odd.txt");
    fs::write(&path, "++#++C\n+##+#+\n++++#+\nM#++++\n").unwrap();
    let mut screen = Screen::open(file(&path));
    screen.resize(160, 48).shows("Enter opens the maze").press("Enter").lacks("how to read it");
    screen.shows("To read it this way next time: --wall").shows(if cfg!(windows) { r##""#""## } else { "'#'" });
}

#[test]
fn one_key_turns_the_markers_round() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("entrada.txt");
    fs::write(&path, "######\n#E   #\n# ## #\n#   S#\n######\n").unwrap();
    let mut screen = Screen::open(file(&path));
    screen.resize(160, 48).shows("'S' may be the start or the goal");
    screen.press("↓ ↓ s Enter").shows("--start E --goal S");
}

#[test]
fn a_wrong_guess_can_be_mended() {
    let mut screen = Screen::open(bundled("shortest.txt"));
    screen.shows("Press I if this guess is wrong.").press("I Tab → S Enter").shows("Call explore(2,1)");
}

#[test]
fn a_key_saves_a_picture_of_the_view() {
    let folder = tempfile::tempdir().unwrap();
    let (svg, png) = (folder.path().join("view.svg"), folder.path().join("view.png"));
    let mut screen = Screen::open(bundled("large.txt"));
    type_path(screen.press("g 900 Enter P"), &svg);
    let text = fs::read_to_string(&svg).unwrap();
    assert!(roxmltree::Document::parse(&text).is_ok() && text.contains("large.txt · backtrack udlr · step 900"));
    type_path(screen.press("P"), &png);
    assert_eq!(image::image_dimensions(&png).unwrap(), (1920, 1080));
    type_path(screen.press("→ P"), &svg);
    screen.shows("y replace it").press("n");
    assert_eq!(fs::read_to_string(&svg).unwrap(), text);
    screen.press("P x.doc Enter").shows("must end in .svg or .png");
}

#[test]
fn a_picture_has_the_panes_that_are_open_and_both_sides() {
    let folder = tempfile::tempdir().unwrap();
    let mut screen = Screen::open(bundled("all-paths.txt"));
    let mut saved = |name: &str, keys: &str| {
        type_path(screen.press(keys).press("P"), &folder.path().join(name));
        let text = fs::read_to_string(folder.path().join(name)).unwrap();
        ["stack: 2 calls", "search tree", "Go down", "with pruning"].map(|words| text.contains(words))
    };
    assert_eq!(saved("one.svg", "g 3 Enter"), [true, false, true, false]);
    assert_eq!(saved("tree.svg", "t"), [true, true, true, false]);
    assert_eq!(saved("two.svg", "t | g 3 Enter"), [true, false, true, true]);
    assert_eq!(saved("editor.svg", "e"), [false; 4]);
}

#[test]
fn control_characters_in_a_name_never_reach_the_screen() {
    let mut screen = Screen::open(Opening::Missing("a\x1b[2J\x07\u{9b}b.txt".into()));
    for keys in ["", "y", "W"] {
        assert!(!screen.press(keys).shows("a�[2J��b").text().replace('\n', "").contains(char::is_control));
    }
}

#[test]
fn a_file_of_several_grids_gets_a_list() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("two.txt");
    let (first, second) = ("One\nS#.\n...\n.#E\n", "Two\nS...\n.##.\n...E\n");
    fs::write(&path, [first, second].concat()).unwrap();
    let mut screen = Screen::open(file(&path));
    screen.shows("3×4").shows("Line 6: a second grid begins here.").press("Enter").shows("--lines 6..8");
    screen.press("I").shows("lines 2..4").press("↓").shows("3×3").press("Enter").shows("--lines 2..4");
    screen.press("e → Space w").shows("Saved");
    assert_eq!(fs::read_to_string(&path).unwrap(), [&first.replace("S#", "S."), second].concat());
}
