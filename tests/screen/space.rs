//! Zooming, panning and mazes larger than the screen.

use crossterm::event::{MouseButton, MouseEventKind};
use maze_tui::maze::{Grid, Maze, Pos};
use maze_tui::picture::{LineKind, Marker, Palette, Rgb};
use maze_tui::solver::Method;
use ratatui::style::Color;

use crate::harness::{Screen, bundled, solvers, unsaved};

/// One corridor that winds down through every other row.
pub fn snake(side: usize) -> Maze {
    let is_wall = |pos: Pos| pos.row % 2 == 1 && pos.col != if pos.row % 4 == 1 { side - 1 } else { 0 };
    Maze::new(Grid::from_fn(side, side, is_wall).unwrap(), Pos::new(0, 0), [Pos::new(side - 1, side / 2)]).unwrap()
}

fn count(screen: &Screen, Rgb(red, green, blue): Rgb) -> usize {
    let colour = Color::Rgb(red, green, blue);
    screen.buffer().content.iter().filter(|cell| cell.fg == colour || cell.bg == colour).count()
}

#[test]
fn the_head_and_the_path_show_at_every_zoom() {
    let mut screen = Screen::open(unsaved(snake(501)));
    screen.press("g 100000 Enter").press(&"z ".repeat(8));
    for _ in 0..14 {
        assert!(count(screen.press("Z"), Palette::Dark.marker(Marker::Head)) > 0, "{}", screen.text());
        assert!(count(&screen, Palette::Dark.line(LineKind::Path)) > 0, "{}", screen.text());
    }
    assert!(count(&screen, Palette::Dark.marker(Marker::Goal)) > 0, "all of it shows");
}

#[test]
fn the_overview_keeps_up_with_the_stack() {
    let look = |keys: &str| Screen::open(unsaved(snake(501))).press(keys).buffer().clone();
    let direct = look("g 60000 Enter 0");
    assert_eq!(look("0 End g 200000 Enter g 60001 Enter ←"), direct);
    assert_eq!(look("0 g 200000 Enter 0 g 60000 Enter 0"), direct);
}

#[test]
fn keys_drag_and_wheel_pan_until_told_to_follow() {
    let mut screen = Screen::open(bundled("large.txt"));
    let home = screen.buffer().clone();
    let ruler = |screen: &Screen| screen.lines()[3].split_whitespace().next().unwrap().to_string();
    assert_eq!(ruler(screen.press("J").shows("follows the head again")), "4");
    assert_eq!(ruler(screen.mouse(MouseEventKind::ScrollDown, (9, 9)).frame()), "7");
    assert_eq!(ruler(screen.drag(MouseButton::Left, &[(9, 15), (9, 12), (9, 5)])), "17");
    assert_eq!(ruler(screen.press("→ →")), "17");
    assert_eq!(screen.press("← ← .").buffer(), &home);
}

#[test]
fn a_large_trap_is_found_in_the_background() {
    let maze = Maze::new(Grid::new(400, 400).unwrap(), Pos::new(399, 200), [Pos::new(0, 399)]).unwrap();
    let mut screen = Screen::open(unsaved(maze));
    screen.press("g 500 Enter").lacks("Trapped").press("g 5000 Enter").shows("from the 80,000");
    screen.press("g 500 Enter").lacks("Trapped").press("n").shows("solution 1");
}

#[test]
fn editing_works_at_any_zoom() {
    let mut screen = Screen::open(unsaved(snake(501)));
    screen.press("e").shows("1 solution, shortest 125,750").press("0 g 1,0 Enter Space").shows("125,750 → 124,750");
    screen.press("z z z z z u").shows("124,750 → 125,750").shows("cursor (1,0)");
}

#[test]
fn the_view_does_not_chase_the_head_of_a_wave() {
    let maze = Maze::new(Grid::new(200, 200).unwrap(), Pos::new(100, 100), [Pos::new(0, 0)]).unwrap();
    let mut screen = Screen::with(solvers(&[Method::Bfs]), unsaved(maze));
    let column_ruler = |screen: &Screen| screen.lines().into_iter().find(|line| line.contains(" 100 ")).unwrap();
    let ruler = |screen: &Screen| column_ruler(screen).chars().take(30).collect::<String>();
    // By now the wave is taller than the view.
    let first = ruler(screen.press("g 600 Enter"));
    for _ in 0..150 {
        assert_eq!(ruler(screen.press("→")), first);
    }
}
