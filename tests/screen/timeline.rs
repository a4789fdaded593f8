//! The timeline: what it shows, and clicking and dragging on it.

use crossterm::event::MouseButton::Left;
use crossterm::event::MouseEventKind::{Down, Drag, Up};
use maze_tui::maze::Maze;
use maze_tui::solver::Method;
use maze_tui::timeline::Step;

use crate::harness::{Screen, bundled, solvers, unsaved};

/// The timeline's row at 80×24.
const ROW: u16 = 22;

fn columns(screen: &Screen, sign: char) -> Vec<u16> {
    let line = screen.lines().remove(ROW.into());
    line.chars().zip(0..).filter(|&(letter, _)| letter == sign).map(|(_, column)| column).collect()
}

#[test]
fn a_click_on_a_star_goes_to_that_solution() {
    let mut screen = Screen::open(bundled("all-paths.txt"));
    let stars = columns(screen.shows("408 steps"), '★');
    assert_eq!(stars.len(), 8);
    for (&column, step) in stars.iter().zip([50, 102, 132, 191, 230, 283, 316, 380]).rev() {
        assert_eq!(screen.drag(Left, &[(column, ROW)]).app.step(), Step::Absolute(step));
        assert_eq!(columns(&screen, '◆'), [column]);
    }
}

#[test]
fn the_present_stays_under_the_mouse_and_the_ends_are_the_ends() {
    let mut screen = Screen::open(bundled("all-paths.txt"));
    for column in 1..65 {
        assert_eq!(columns(screen.drag(Left, &[(30, ROW), (column, 5)]), '◆'), [column]);
    }
    screen.drag(Left, &[(30, ROW), (79, ROW)]).is_at("done · step 408 · solution 8 of 8");
    screen.drag(Left, &[(30, ROW), (0, ROW)]).is_at("paused · step 0");
}

#[test]
fn breakpoints_show_where_they_are_pushed() {
    let mut screen = Screen::open(bundled("all-paths.txt"));
    let breakpoints = columns(screen.press("i g 5,0 Enter x Esc"), '●');
    assert_eq!(breakpoints.len(), 1);
    screen.drag(Left, &[(breakpoints[0], ROW)]).is_at("step 11");
    assert!(columns(screen.press("Home X"), '●').is_empty());
}

#[test]
fn it_follows_the_solver_and_the_edits() {
    let mut screen = Screen::with(solvers(&[Method::Dfs]), bundled("shortest.txt"));
    screen.shows("41 steps").press(":compare Space marks Enter").shows("90 steps");
    let mut screen = Screen::open(bundled("all-paths.txt"));
    assert_eq!(columns(screen.press("e g 4,4 Enter Space Esc").lacks("408 steps"), '★').len(), 2);
}

#[test]
fn with_the_end_out_of_reach_it_is_in_solution_order() {
    let mut screen = Screen::open(bundled("open-room.txt"));
    // The line has 51 columns, so the 26th is its middle.
    screen.shows("10,005 years or more").drag(Left, &[(26, ROW)]).shows("solution 394680026627 of");
    assert_eq!(columns(screen.shows("5,002 years or more"), '◆'), [26]);
    screen.drag(Left, &[(70, ROW)]).shows("done").drag(Left, &[(1, ROW)]).is_at("paused · step 0");
}

#[test]
fn with_no_count_either_it_shows_the_first_steps() {
    let mut screen = Screen::open(unsaved(Maze::room(60, 60).unwrap()));
    screen.shows("the first 10,000,000 steps").drag(Left, &[(70, ROW)]).shows("step 10,000,000");
}

#[test]
fn a_drag_does_not_wait_for_the_seek_before_it() {
    let mut screen = Screen::open(unsaved(Maze::room(60, 60).unwrap()));
    screen.mouse(Down(Left), (50, ROW)).frame();
    for column in (2..50).rev() {
        assert_eq!(columns(screen.mouse(Drag(Left), (column, ROW)).frame(), '◆'), [column]);
    }
    screen.mouse(Up(Left), (1, ROW)).settle().is_at("paused · step 0");
}
