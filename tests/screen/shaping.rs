//! The editor's lines, rectangles and fill, and its figures.

use crossterm::event::MouseButton::{Left, Right};
use crossterm::event::MouseEventKind::{Down, Drag, Up};
use maze_tui::generate::{Algorithm, Recipe, generate};
use maze_tui::maze::Maze;
use maze_tui::progress::Progress;
use maze_tui::tui::{Leave, Opening};

use crate::editing::Draft;
use crate::harness::{Screen, bundled, unsaved};

const ROOM: &str = "S....\n.....\n.....\n....E\n";

#[test]
fn each_shape_is_one_undo() {
    for (keys, drawn) in [
        ("↓ / → → → Enter", "S....\n####.\n.....\n....E\n"),
        ("→ / g 2,3 Enter /", "S##..\n..##.\n...#.\n....E\n"),
        ("o g 3,4 Enter o", "S####\n#...#\n#...#\n####E\n"),
        ("↓ → o ↓ → O Enter", "S....\n.##..\n.##..\n....E\n"),
        ("↓ O 7 ↓ → Enter", "S....\n77...\n77...\n....E\ndigits are costs\n"),
        ("↓ f", "S####\n#####\n#####\n####E\n"),
    ] {
        let mut draft = Draft::of(ROOM);
        assert_eq!(draft.after(keys), drawn, "{keys}");
        assert_eq!(draft.after("u").trim_end_matches("digits are costs\n"), ROOM, "{keys}");
        assert_eq!(draft.after("Ctrl-R"), drawn, "{keys}");
    }
}

#[test]
fn a_shape_can_be_floor_and_a_cost_leaves_walls_alone() {
    let mut draft = Draft::of("S####\n#####\n####E\n");
    assert_eq!(draft.after("/ ↓ ↓ Enter / → → → Enter"), "S####\n.####\n....E\n");
    assert_eq!(draft.after("O 3 ↑ ↑ ← Enter"), "S####\n.####\n..33E\ndigits are costs\n");
    draft.screen.press("f").shows("That changed no cell.");
}

#[test]
fn a_shape_on_wall_alone_is_floor_unless_wall_is_chosen() {
    let mut draft = Draft::of("S....\n.###.\n.....\n....E\n");
    assert_eq!(draft.after("↓ → / → Enter"), "S....\n...#.\n.....\n....E\n");
    assert_eq!(draft.after("→ / ↓ Enter"), "S....\n...#.\n...#.\n....E\n");
    assert_eq!(draft.after("/ → Space Enter"), "S....\n...#.\n.....\n....E\n");
}

#[test]
fn a_save_never_leaves_out_a_shape_that_shows() {
    let mut draft = Draft::of(ROOM);
    draft.screen.press("→ Space ↓ / → w").shows("Not saved").shows("m.txt*");
    assert_eq!(draft.after("Enter"), "S#...\n.##..\n.....\n....E\n");
}

fn blank(algorithm: Algorithm) -> Screen {
    let recipe = Recipe { algorithm, rows: 21, cols: 41, loops: 0.0, seed: 0 };
    Screen::open(Opening::Generated(recipe, generate(&recipe, &Progress::default()).unwrap().into()))
}

#[test]
fn a_border_round_open_floor_shuts_nothing_in() {
    let mut screen = blank(Algorithm::Open);
    screen.press("o g 20,40 Enter Enter").shows("shortest 56").shows("0 unreachable");
    screen.press("← E").shows("one of 2 goals");
}

#[test]
fn a_shape_digs_in_solid_wall() {
    blank(Algorithm::Solid).press("O → → ↓").shows("A block of floor").press("Enter").shows("2 loops");
}

#[test]
fn a_click_among_dots_zooms_in_and_the_next_reaches_a_door() {
    let mut screen = blank(Algorithm::Rooms);
    let (x, y) = screen.find("+");
    screen.drag(Left, &[(x + 1, y)]).shows("cursor (0,2)").shows("Zoomed in").lacks("new maze*");
    let (x, y) = screen.find("[]");
    screen.drag(Left, &[(x, y + 1)]).shows("cursor (1,2)").shows("199 unreachable");
}

#[test]
fn a_fill_stops_at_another_ground_and_at_corners() {
    let mut draft = Draft::of("S.#..\n.#..5\n#..5E\ndigits are costs\n");
    assert_eq!(draft.after("g 0,3 Enter f"), "S.###\n.###5\n###5E\ndigits are costs\n");
    assert_eq!(draft.after("f"), "S....\n....5\n...5E\ndigits are costs\n");
    assert_eq!(draft.after("2 ← f"), "S222.\n22225\n2225E\ndigits are costs\n");
}

#[test]
fn a_shape_shows_before_it_is_laid_and_can_be_given_up() {
    let mut draft = Draft::of(ROOM);
    draft.screen.press("↓ o ↓ → →").shows("A rectangle of wall, 2×3.").shows("####").lacks("m.txt*");
    draft.screen.press("Esc").shows("editing").lacks("#").press("u").shows("nothing to undo");
}

#[test]
fn the_mouse_draws_shapes_and_fills() {
    let room = Maze::room(8, 10).unwrap().to_string();
    let mut draft = Draft::of(&room);
    let (x, y) = draft.screen.find("S");
    let at = |row: u16, col: u16| (x + 4 * col, y + 2 * row);
    draft
        .screen
        .press("o")
        .mouse(Down(Left), at(1, 1))
        .mouse(Drag(Left), at(6, 8))
        .settle()
        .shows("6×8")
        .lacks("m.txt*");
    draft.screen.mouse(Drag(Left), at(4, 5)).mouse(Up(Left), at(4, 5)).settle().shows("6 unreachable");
    draft.screen.shows("draw the next one").lacks("1×1");
    draft.screen.drag(Left, &[at(6, 1), at(6, 3)]).drag(Right, &[at(2, 2)]).shows("0 unreachable");
    assert_eq!(draft.after("").matches('#').count(), 4 * 5 + 3);
    assert_eq!(draft.after("u u u"), room);
}

#[test]
fn the_figures_follow_each_edit() {
    let mut draft = Draft::of("S...E\n#.###\n#...#\n###.#\n.####\n");
    draft
        .screen
        .shows("1 unreachable, 1 dead end, 0 loops, 1 decision, longest false branch 5")
        .shows("╱╱ unreachable")
        .lacks("░");
    draft.screen.press("g 1,3 Enter Space").shows("1 dead end, 1 loop, 2 decisions, longest false branch 3");
    draft.screen.press("↑ Space").shows("2 unreachable, 3 dead ends, 0 loops").lacks("decision");
}

#[test]
fn the_table_of_solvers_fits_the_screen() {
    let mut screen = Screen::open(bundled("all-paths.txt"));
    screen.press("%").shows("Open cells").shows("bidirectional").press("Esc").lacks("Open cells");
    screen.press("e g 4,4 Enter Space %").shows("Moves in the best solution 16");
    Screen::open(bundled("swamp.txt")).resize(60, 24).press("%").shows("not the best").lacks("…");
}

/// Such a maze is changed and saved by jobs, so keys that are typed ahead must wait for them.
#[test]
fn a_large_maze_takes_keys_in_their_order() {
    let room = Maze::room(150, 160).unwrap().with_moves(maze_tui::maze::Moves::DownRight).to_string();
    let mut draft = Draft::of(&room);
    draft.screen.burst("↓ Space r → O g 99,98 Enter Enter Space X u C w").settle();
    assert_eq!(draft.on_disk().matches('#').count(), 1 + 98 * 97);
    draft.screen.burst("u u u u u").settle().shows("m.txt*").burst("w q").settle();
    assert_eq!((draft.on_disk(), draft.screen.left), (room, Some(Leave::Quit)));

    let mut screen = Screen::open(unsaved(Maze::room(150, 160).unwrap().with_moves(maze_tui::maze::Moves::DownRight)));
    screen.burst("e ↓ f q").settle().shows("unsaved");
}
