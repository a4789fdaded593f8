//! Walls as thin lines, and what must stay readable on a small screen.

use maze_tui::maze::Maze;
use maze_tui::solver::Method;
use maze_tui::tui::{Colours, Settings, Theme};

use crate::harness::{Screen, bundled, solvers, unsaved};

fn with(colours: Colours, method: Method) -> Settings {
    Settings { theme: Theme { colours, ..Theme::default() }, ..solvers(&[method]) }
}

#[test]
fn one_key_draws_walls_as_lines_in_a_search_and_in_the_editor() {
    let maze: Maze = "#####\n#S#E#\n#.#.#\n#...#\n#####".parse().unwrap();
    for (colours, corner) in [(Colours::True, "┌─"), (Colours::None, "╔═")] {
        let mut screen = Screen::with(with(colours, Method::Bfs), unsaved(maze.clone()));
        screen.lacks(corner).press("Y").shows(corner).press("g 5 Enter").shows(corner).shows("◆");
        screen.press("e").shows(corner).press("Y").lacks(corner);
    }
}

#[test]
fn thin_walls_draw_at_every_zoom_and_size() {
    let ascii = Settings { theme: Theme { ascii: true, ..Theme::default() }, ..solvers(&[Method::Bfs]) };
    for settings in [with(Colours::True, Method::Bfs), with(Colours::None, Method::Bfs), ascii] {
        let mut screen = Screen::with(settings, bundled("large.txt"));
        screen.press("g 90 Enter 0 Y").shows("Zoomed in").press("0");
        for keys in ["z"; 5] {
            screen.press(keys).resize(9, 5).resize(33, 11).resize(80, 24);
        }
        screen.lacks("█").lacks("??");
    }
}

#[test]
fn a_long_legend_takes_a_second_row_and_the_mark_in_the_sentence_shows() {
    let mut screen = Screen::with(with(Colours::True, Method::Dijkstra), bundled("swamp.txt"));
    screen
        .press("g 60 Enter")
        .shows("Mark (4,6) with its cost, 10")
        .shows("cost so far")
        .shows("refused")
        .shows("later");
    let head_row = usize::from(screen.find("◆").1);
    assert!(screen.lines()[head_row].chars().take(44).collect::<String>().contains("10"), "{}", screen.text());
}

#[test]
fn a_cross_hides_no_number_of_a_ruler() {
    let maze = Maze::room(9, 9).unwrap();
    let mut screen = Screen::with(with(Colours::True, Method::Backtrack), unsaved(maze));
    let numbers = |screen: &Screen| {
        let rows = screen.lines()[1..17].iter().map(|line| line.chars().take(42).collect()).collect::<Vec<String>>();
        rows.concat().matches(char::is_numeric).count()
    };
    let (all, mut crosses) = (numbers(&screen), 0);
    for _ in 0..60 {
        crosses += screen.press("→").text().matches('×').count() - 1;
        assert_eq!(numbers(&screen), all, "{}", screen.text());
    }
    assert!(crosses > 0);
}
