//! Snapshots, sizes and colours.

use maze_tui::picture::Palette;
use maze_tui::tui::{Colours, Opening, Settings, Theme};
use ratatui::style::Color;

use maze_tui::solver::Method;

use crate::harness::{Screen, bundled, solvers};

/// A name, the solvers, the maze and the keys that lead to a screen.
const SCENES: &[(&str, &[Method], &str, &str)] = &[
    ("backtrack", &[Method::Backtrack], "all-paths.txt", "g 57 Enter"),
    ("marks", &[Method::Marks], "shortest.txt", "g 55 Enter"),
    ("astar", &[Method::Astar], "detour.txt", "g 50 Enter"),
    ("tree", &[Method::Backtrack], "all-paths.txt", "t g 140 Enter"),
    ("versus", &[Method::Dfs, Method::Marks], "shortest.txt", "End"),
    ("editor", &[Method::Backtrack], "all-paths.txt", "e g 4,4 Enter Space"),
    ("heat", &[Method::Backtrack], "several-goals.txt", "m"),
    ("whole", &[Method::Backtrack], "large.txt", "g 900 Enter 0"),
    ("help", &[Method::Backtrack], "trap.txt", "g 400 Enter ?"),
    ("menu", &[Method::Backtrack], "", "↓"),
];

fn scenes(theme: Theme) -> impl Iterator<Item = (&'static str, Screen)> {
    SCENES.iter().map(move |&(name, methods, maze, keys)| {
        let opening = if maze.is_empty() { Opening::Menu } else { bundled(maze) };
        let mut screen = Screen::with(Settings { theme, ..solvers(methods) }, opening);
        screen.press(keys);
        (name, screen)
    })
}

fn theme(colours: Colours) -> Theme {
    Theme { colours, ..Theme::default() }
}

#[test]
fn without_colour_the_characters_tell_everything() {
    for (name, mut screen) in scenes(theme(Colours::None)) {
        insta::assert_snapshot!(format!("{name}-80x24"), screen.text());
        insta::assert_snapshot!(format!("{name}-160x48"), screen.resize(160, 48).text());
        assert!(screen.buffer().content.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    }
}

/// Text leaves out styles, so this gives each background colour a letter, in the order of meeting.
#[test]
fn the_painted_maze_has_its_colours_in_the_right_places() {
    for (name, screen) in scenes(theme(Colours::True)).take(2) {
        let mut colours = vec![Color::Reset];
        let mut letter = |colour| {
            let at = colours.iter().position(|&known| known == colour).unwrap_or(colours.len());
            colours.extend((at == colours.len()).then_some(colour));
            char::from(b" abcdefghijklmnopqrstuvwxyz"[at])
        };
        let rows =
            screen.buffer().content.chunks(80).map(|row| row.iter().map(|cell| letter(cell.bg)).collect::<String>());
        let map: Vec<String> = rows.map(|row| row.trim_end().into()).collect();
        let key: Vec<String> =
            colours[1..].iter().zip('a'..).map(|(colour, letter)| format!("{letter} {colour}")).collect();
        insta::assert_snapshot!(format!("{name}-colours"), format!("{}\n{}", map.join("\n"), key.join("\n")));
    }
}

#[test]
fn no_colour_is_used_that_the_terminal_lacks() {
    for (name, screen) in scenes(theme(Colours::Indexed)) {
        let mut colours = screen.buffer().content.iter().flat_map(|cell| [cell.fg, cell.bg]);
        assert!(!colours.any(|colour| matches!(colour, Color::Rgb(..))), "{name}");
    }
    for (name, screen) in scenes(theme(Colours::Basic)) {
        let is_basic = |colour| !matches!(colour, Color::Rgb(..) | Color::Indexed(_));
        assert!(screen.buffer().content.iter().all(|cell| is_basic(cell.fg) && cell.bg == Color::Reset), "{name}");
    }
}

#[test]
fn ascii_has_a_stand_in_for_every_character() {
    let plain = scenes(theme(Colours::None));
    for ((name, screen), (_, plain)) in scenes(Theme { ascii: true, ..Theme::default() }).zip(plain) {
        assert!(screen.text().is_ascii(), "{name}");
        assert_eq!(screen.text().matches('?').count(), plain.text().matches('?').count(), "{name}:\n{}", screen.text());
    }
}

#[test]
fn every_size_draws_and_keeps_the_run() {
    for theme in [Theme { palette: Palette::Light, ..Theme::default() }, theme(Colours::None)] {
        for (name, mut screen) in scenes(theme) {
            let before = screen.lines().remove(0);
            for width in [0, 1, 2, 3, 5, 9, 19, 20, 33, 50, 69, 70, 79, 131, 300] {
                for height in [0, 1, 2, 3, 4, 5, 7, 8, 11, 16, 20, 23, 35, 90] {
                    let shown =
                        screen.resize(width, height).buffer().content.iter().any(|cell| *cell != Default::default());
                    assert!(shown || width * height == 0, "{name} is blank at {width}x{height}");
                }
            }
            assert_eq!(screen.resize(80, 24).lines()[0], before);
        }
    }
}

#[test]
fn a_number_is_never_cut_without_a_sign() {
    let mut screen = Screen::with(solvers(&[Method::Dfs, Method::Marks]), bundled("shortest.txt"));
    screen.press("End");
    for width in 4..80 {
        let text = screen.resize(width, 30).text();
        let mut values = text.split("best ").skip(1).filter(|rest| rest.starts_with('1'));
        assert!(values.all(|rest| ["17", "13", "1…"].iter().any(|whole| rest.starts_with(whole))), "{text}");
    }
}

#[test]
fn the_state_outranks_the_name_for_room() {
    let name = "a very long name for a file that holds a maze, far too long for any top line.txt";
    let mut screen =
        Screen::open(Opening::Maze(name.into(), include_str!("../../mazes/all-paths.txt").parse().unwrap()));
    screen.press("n").is_at("paused · step 50 · solution 1 of 8").shows("line.txt");
    screen.resize(30, 10).is_at("paused · step 50 · solution 1");
}
