//! A mistaken solver beside the right one.

use maze_tui::solver::{Config, Mistake};
use maze_tui::tui::Settings;

use crate::harness::{Screen, bundled};

fn beside(name: &str, mistake: Mistake) -> Screen {
    let mistaken = Config::mistaken(mistake);
    Screen::with(Settings { solvers: vec![mistaken, mistaken.corrected()], ..Settings::default() }, bundled(name))
}

#[test]
fn no_unmark_parts_at_a_stale_mark_and_finds_one_of_eight() {
    let mut screen = beside("all-paths.txt", Mistake::NoUnmark);
    screen.shows("(cell keeps its mark) ✗").shows("unmark cell ✓").shows("W goes to the first step");
    screen.press("W").shows("step 68").shows("(4,6) is not on the path, but its old mark keeps the search out");
    assert_eq!(screen.text().matches('✗').count(), 2, "the line and the cell:\n{}", screen.text());
    screen.shows("This alone loses").press("←").lacks("They part").press("End").shows("found 1 of 8");
    screen.press("W").shows("step 68");
}

#[test]
fn no_overwrite_has_seventeen_moves_where_thirteen_will_do() {
    let mut screen = beside("shortest.txt", Mistake::NoOverwrite);
    screen.shows("if open and not marked: ✗").shows("if open and depth+1 < mark: ✓");
    screen.burst("W").settle().shows("step 50").shows("(5,6) keeps its old mark");
    screen.press("End").shows("17 moves, where 13 will do");
}

#[test]
fn each_mistake_is_a_command_and_shows_its_line() {
    for mistake in Mistake::ALL {
        let mut screen = Screen::open(bundled("loops.txt"));
        screen.press(&format!(": mistake Space {} Enter", mistake.name())).shows(mistake.name()).shows("✗").shows("✓");
        assert!(screen.press("W").has("Here they differ") || screen.has("does no harm"), "{}", screen.text());
        screen.press(": mistake Space none Enter").lacks("side by side").press("W").shows("No mistake is running");
    }
}

#[test]
fn a_mistake_that_does_no_harm_says_so_until_the_maze_is_edited() {
    let mut screen = beside("tree.txt", Mistake::NoUnmark);
    screen.press("W").shows("does no harm").press("p").shows("one changed line");
    screen.press("e ↓ Space Esc W").shows("Here they differ");
}
