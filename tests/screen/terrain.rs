//! Costs and diagonals: how they show, and how they are edited.

use std::fs;

use crossterm::event::MouseButton;
use maze_tui::maze::{Maze, Moves};
use maze_tui::solver::Method;
use maze_tui::tui::{Colours, Settings, Theme};

use crate::harness::{Screen, bundled, file, solvers, unsaved};

fn plain(methods: &[Method]) -> Settings {
    Settings { theme: Theme { colours: Colours::None, ..Theme::default() }, ..solvers(methods) }
}

fn swamp(moves: Moves) -> Maze {
    include_str!("../../mazes/swamp.txt").parse::<Maze>().unwrap().with_moves(moves)
}

#[test]
fn costs_are_painted_by_keys_and_mouse_and_are_undone_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("m.txt");
    fs::write(&path, "S....E\n######\n").unwrap();
    let mut screen = Screen::with(plain(&[Method::Marks]), file(&path));
    screen.press("e → 7").shows("least cost 5 → 11").shows("~7");
    let ((first, row), (goal, _)) = (screen.find("~7"), screen.find("E"));
    let cell = (goal - first) / 4 + 1;
    screen.drag(MouseButton::Left, &[(first + cell, row + 1), (first + 2 * cell, row + 1)]).shows("11 → 23");
    screen.press("u").shows("23 → 11").press("Ctrl-R w");
    assert_eq!(fs::read_to_string(&path).unwrap(), "S777.E\n######\ndigits are costs\n");
}

#[test]
fn a_command_changes_the_moves_and_the_orders_on_offer() {
    let mut screen = Screen::with(plain(&[Method::Marks]), unsaved(swamp(Moves::Four)));
    screen.press(": Moves: Space octile Enter End").shows("marks · octile").shows("12.657");
    screen.press("o").shows("ur,r,dr,d,dl,l,ul,u");
    screen.press(": down-right Space only Enter").shows("marks · down and right");
    screen.press(": Order").shows("(rd)").lacks("udlr");
    screen.press("Esc e u u").shows("least cost 12.657 → 15");
}

#[test]
fn the_best_solution_is_the_cheapest_and_not_the_shortest() {
    let maze: Maze = "S9E\n...\ndigits are costs\n".parse().unwrap();
    let mut screen = Screen::with(plain(&[Method::Backtrack]), unsaved(maze));
    screen.press("End : list Enter").shows("2 moves at a cost of 10");
    let best: Vec<String> = screen.lines().into_iter().filter(|line| line.contains("cheapest")).collect();
    assert!(best.len() == 1 && best[0].contains("4 moves at a cost of 4"), "{}", screen.text());
}

#[test]
fn a_large_cell_shows_g_h_and_f_and_inspection_does_for_a_small_one() {
    let mut screen = Screen::with(plain(&[Method::Astar]), unsaved(swamp(Moves::Four)));
    screen.press("End").lacks("f 19").press("i g 0,3 Enter").shows("costs 9 to enter").shows("g 11 + h 8 = f 19");
    screen.press("Esc").resize(200, 50).shows("g 11").shows("f 19");
}

#[test]
fn a_mark_touches_no_other_number_and_no_sign() {
    let touching = regex_lite::Regex::new(r"\d{3}|\d[◆▲▼◀▶?×↔↕]|[◆▲▼◀▶?×↔↕]\d").unwrap();
    for colours in [Colours::None, Colours::True] {
        let settings = Settings { theme: Theme { colours, ..Theme::default() }, ..solvers(&[Method::Marks]) };
        let mut screen = Screen::with(settings, bundled("shortest.txt"));
        for _ in 0..90 {
            let lines = screen.press("→").lines();
            let maze: Vec<String> = lines[1..16].iter().map(|line| line.chars().take(42).collect()).collect();
            assert!(!touching.is_match(&maze.join("\n")), "{}", screen.text());
        }
    }
}

#[test]
fn an_open_edge_has_a_border_and_a_refusal_there_has_a_cross() {
    let mut screen = Screen::with(plain(&[Method::Backtrack]), unsaved(Maze::room(2, 2).unwrap()));
    screen.press("→ →").shows("╭─").shows("─╮");
    assert!(screen.find("×").1 < screen.find("◆").1, "{}", screen.text());
}

#[test]
fn side_by_side_the_legend_serves_both_solvers() {
    let mut screen = Screen::with(plain(&[Method::Backtrack, Method::Bfs]), bundled("all-paths.txt"));
    screen.press("→").shows("◌ unmarked").shows("○ queued");
}

#[test]
fn every_kind_of_move_draws_at_every_zoom() {
    for (moves, colours) in Moves::ALL.into_iter().flat_map(|moves| [(moves, Colours::None), (moves, Colours::True)]) {
        let settings = Settings { theme: Theme { colours, ..Theme::default() }, ..solvers(&[Method::Marks]) };
        let mut screen = Screen::with(settings, unsaved(swamp(moves)));
        screen.press("g 40 Enter Z Z Z");
        (0..8).for_each(|_| _ = screen.press("z → →").shows("~9"));
    }
}

#[test]
fn a_command_chooses_the_heuristic_of_a_solver_that_takes_one() {
    let mut screen = Screen::with(plain(&[Method::Astar]), unsaved(swamp(Moves::Four)));
    screen.press(": chebyshev Enter End i g 1,0 Enter").shows("chebyshev").shows("g 1 + h 9 = f 10");
    screen.press("Esc : Solver: Space bfs Enter : chebyshev Enter").shows("take a heuristic");
}
