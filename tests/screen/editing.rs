//! The editor.

use crossterm::event::MouseButton::Left;
use maze_tui::maze::Maze;
use tempfile::TempDir;

use crate::harness::{Screen, bundled, file};

/// A maze in a file of its own, open in the editor.
pub struct Draft {
    pub screen: Screen,
    pub folder: TempDir,
}

impl Draft {
    pub fn of(text: &str) -> Draft {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("m.txt"), text).unwrap();
        let mut screen = Screen::open(file(folder.path().join("m.txt")));
        screen.press("e");
        Draft { screen, folder }
    }

    pub fn on_disk(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("m.txt")).unwrap()
    }

    /// What the file holds after these keys and a save.
    pub fn after(&mut self, keys: &str) -> String {
        self.screen.press(keys).press("w");
        self.on_disk()
    }
}

const ROOM: &str = "S...\n....\n...E\n";

#[test]
fn each_edit_updates_the_count_and_the_shortest() {
    let mut screen = Screen::open(bundled("all-paths.txt"));
    screen.press("n e").shows("editing").shows("8 solutions, shortest 14");
    screen.press("g 4,4 Enter Space").is_at("editing · step 0").shows("8 → 2 solutions, shortest 14 → 16");
    screen
        .press("g 5,0 Enter Space")
        .shows("2 → 2 solutions")
        .press("↑ ↑ ↑ ↑ Space")
        .shows("2 → 0 solutions, shortest 16 → none");
    screen.shows("No solution").press("u").shows("0 → 2 solutions, shortest none → 16");
    screen.press("Esc").is_at("paused · step 0").press("n").shows("solution 1 of 2");
}

#[test]
fn a_stale_count_is_never_shown_as_current() {
    let mut screen = Screen::open(crate::harness::unsaved(Maze::room(11, 11).unwrap()));
    screen.press("e").shows("≈1.56e24 solutions").burst("→ Space").frame().shows("≈1.56e24 → ").lacks("→ ≈1.56e24");
    screen.settle().lacks("…").lacks("→ ≈1.56e24");
}

#[test]
fn leaving_with_no_change_keeps_the_run() {
    let mut screen = Screen::open(bundled("all-paths.txt"));
    screen.press("n e ↓ Space u Esc").is_at("paused · step 50 · solution 1 of 8");
}

#[test]
fn ends_move_and_are_protected() {
    let mut draft = Draft::of(ROOM);
    draft.screen.press("Space").shows("The start is there.").press("E").shows("cannot share a cell");
    draft.screen.press("R").shows("The start is there.").press("g 2,3 Enter S").shows("cannot share a cell");
    for key in ["Space", "E", "R", "C"] {
        draft.screen.press(key).shows("A maze needs a goal.");
    }
    assert_eq!(draft.after("↑ E ↓ E ← Space S"), "....\n...E\n..S.\n");
    assert_eq!(draft.after("u"), "S...\n...E\n..#.\n");
}

#[test]
fn rows_and_columns_come_and_go() {
    let mut draft = Draft::of("S.#.\n..#.\n...E\n");
    assert_eq!(draft.after("r"), "S.#.\n..#.\n..#.\n...E\n");
    assert_eq!(draft.after("b"), ".S.#.\n...#.\n...#.\n....E\n");
    assert_eq!(draft.after("→ → → C R"), ".S..\n....\n...E\n");
    assert_eq!(draft.after("u u u u"), "S.#.\n..#.\n...E\n");
    assert_eq!(draft.after("Ctrl-R X"), "S...\n....\n....\n...E\n");
}

#[test]
fn the_pen_draws_one_stroke() {
    let mut draft = Draft::of(ROOM);
    assert_eq!(draft.after("→ d ↓ → d →"), "S#..\n.##.\n...E\n");
    assert_eq!(draft.after("u"), ROOM);
}

#[test]
fn a_fast_drag_leaves_no_gap_and_is_one_undo() {
    let room = Maze::room(8, 10).unwrap().to_string();
    let mut draft = Draft::of(&room);
    let (x, y) = draft.screen.find("S");
    draft.screen.drag(Left, &[(x + 9 * 4, y), (x, y + 7 * 2)]).shows("→ 0 solutions");
    assert_eq!(draft.after("").matches('#').count(), 9 + 7 + 1);
    assert_eq!(draft.after("u"), room);
    draft.screen.press("Ctrl-R").drag(Left, &[(x + 9 * 4, y), (x, y + 7 * 2)]);
    assert_eq!(draft.after(""), room, "a drag from a wall erases");
}

#[test]
fn the_mouse_carries_the_ends() {
    let mut draft = Draft::of(&Maze::room(8, 10).unwrap().to_string());
    let (x, y) = draft.screen.find("S");
    draft.screen.drag(Left, &[(x, y), (x + 4, y), (x + 8, y)]).drag(Left, &[(x + 36, y + 14), (x + 8, y), (x, y)]);
    assert!(draft.after("").starts_with("E.S.......\n"), "{}", draft.on_disk());
    assert_eq!(draft.on_disk().matches(['S', 'E', '#']).count(), 2);
}

#[test]
fn a_generated_maze_is_an_edit_like_any_other() {
    let mut draft = Draft::of(&Maze::room(7, 9).unwrap().to_string());
    draft.screen.press("G Enter").shows("→ 1 solution,").shows("seed").press("u").lacks("m.txt*");
    let mut screen = Screen::open(maze_tui::tui::Opening::Menu);
    screen.press("↑ Enter ↓ x Enter").shows("ROWS").press("9x9 ↓ ↓");
    screen.press("7 ↓ → Enter End").shows("Made by prim, with loops 0 and seed 7.");
}
