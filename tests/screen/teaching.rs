//! The debugger's moves, the tree, side by side, and replays.

use std::sync::Arc;

use crossterm::event::MouseButton::{Left, Right};
use maze_tui::check;
use maze_tui::maze::Maze;
use maze_tui::solver::{Config, EventKind, Method, Solver};
use maze_tui::tui::{Settings, StartOptions};

use crate::harness::{Screen, bundled, paused, solvers, unsaved};

fn textbook() -> Maze {
    include_str!("../../mazes/all-paths.txt").parse().unwrap()
}

fn step_of(screen: &Screen) -> usize {
    screen.lines()[0].split("step ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn each_move_lands_where_plain_stepping_says() {
    let maze = textbook();
    let (mut solver, mut best) = (Solver::new(maze.clone(), Config::new(Method::Backtrack)), u32::MAX);
    let (mut forks, mut dead_ends, mut betters, mut step) = (vec![], vec![], vec![], 0);
    while let Some(event) = solver.next() {
        step += 1;
        let ways = maze.exits(event.cell).filter(|&(_, next)| solver.mark(next).is_none()).count();
        match event.kind {
            EventKind::Mark if !maze.is_goal(event.cell) && ways >= 2 => forks.push(step),
            EventKind::Mark if !maze.is_goal(event.cell) && ways == 0 => dead_ends.push(step),
            EventKind::Solution if event.depth < best => {
                best = event.depth;
                betters.push(step);
            }
            _ => {}
        }
    }
    assert_eq!(betters, [50, 102, 380]);
    for (forward, back, steps) in [("f", "F", forks), ("d", "D", dead_ends), ("b", "B", betters)] {
        let mut screen = Screen::open(unsaved(maze.clone()));
        assert_eq!(steps.iter().map(|_| step_of(screen.press(forward))).collect::<Vec<_>>(), steps, "{forward}");
        screen.press("End");
        assert!(steps.iter().rev().all(|&step| step_of(screen.press(back)) == step), "{back}");
        screen.press(back).is_at("step 0").shows("behind");
    }
}

#[test]
fn over_and_out_pair_each_push_with_its_backtrack() {
    let events: Vec<_> = Solver::new(textbook(), Config::new(Method::Backtrack)).collect();
    let mut screen = Screen::open(bundled("all-paths.txt"));
    for (at, push) in events.iter().enumerate().filter(|(_, event)| event.kind == EventKind::Push) {
        let leaves = |event: &maze_tui::solver::Event| event.kind == EventKind::Backtrack && event.depth == push.depth;
        let (pushed, left) = (at + 1, at + 1 + events[at..].iter().position(leaves).unwrap());
        assert_eq!(step_of(screen.press(&format!("g {pushed} Enter v"))), left);
        assert_eq!(step_of(screen.press("V")), pushed);
        assert_eq!(step_of(screen.press("→ U")), pushed);
        assert_eq!(step_of(screen.press("→ u")), left);
    }
}

#[test]
fn breakpoints_stop_play_and_runs_both_ways() {
    let mut screen = Screen::open(bundled("all-paths.txt"));
    screen.press("c").shows("There are no breakpoints").press("i g 5,0 Enter x Esc").shows("●");
    screen.press("Space").wait(std::time::Duration::from_secs(9)).is_at("paused · step 11").shows("call explore(5,0)");
    screen.press("c").shows("There was no breakpoint ahead.");
    screen.press("C").is_at("step 11").press("X").lacks("●");
    let (x, y) = screen.find("S");
    screen.drag(Right, &[(x, y + 4)]).shows("stops when (2,0) is pushed").press("C").is_at("step 5");
}

#[test]
fn inspecting_tells_the_mark_and_the_true_distance() {
    let mut screen = Screen::with(solvers(&[Method::Dfs]), bundled("shortest.txt"));
    screen.resize(160, 48).press("End i").shows("(9,6): a goal, marked 17, true distance 13, on the stack.");
    screen
        .press("←")
        .shows("(9,5) is a wall.")
        .press("g 8,2 Enter")
        .shows("no mark, true distance 8, not on the stack");
    let start = screen.press("Esc").find("S");
    screen.drag(Left, &[start]).shows("(2,0): the start, marked 0, true distance 0, on the stack.");
}

#[test]
fn selecting_a_frame_or_a_branch_lights_its_part_of_the_path() {
    let mut screen = Screen::open(bundled("all-paths.txt"));
    let lit = |screen: &Screen| {
        let maze_tui::picture::Rgb(red, green, blue) =
            maze_tui::picture::Palette::Dark.line(maze_tui::picture::LineKind::Selected);
        screen.buffer().content.iter().filter(|cell| cell.bg == ratatui::style::Color::Rgb(red, green, blue)).count()
    };
    assert_eq!(lit(screen.resize(120, 36).press("g 140 Enter")), 0);
    let whole = lit(screen.press("Tab").shows("(4,5): marked 21, true distance 9,"));
    assert!((1..whole).contains(&lit(screen.press("↓ ↓ ↓ ↓ ↓").shows("(2,8): marked 16"))));
    screen
        .press("Esc t")
        .shows("├─★ down: goal in 22 moves")
        .shows("╰─◆ left: now at (4,5)")
        .shows("✗ down: dead end at (5,0)");
    let dead_end = screen.find("✗ up: dead end at (3,5)");
    assert!(lit(screen.drag(Left, &[dead_end]).shows("(3,5): marked")) > 0);
}

#[test]
fn the_tree_keeps_the_head_in_view_however_long_the_search() {
    let mut screen = Screen::open(bundled("open-room.txt"));
    screen.press("t g 3000001 Enter f").shows("now at").press("g #500000000000 Enter f").shows("now at");
}

#[test]
fn side_by_side_shows_that_a_visited_flag_misses_the_shortest() {
    let mut screen = Screen::with(solvers(&[Method::Dfs, Method::Marks]), bundled("shortest.txt"));
    let dfs = "entered 19 cells · found 17 moves";
    screen.press("n").shows("step 40").shows(&format!("{dfs} {dfs}"));
    screen.press("n").shows("paused · step 63").shows("dfs, done at step 41").lacks("marks, done");
    screen.press("End").shows("done · step 90").shows(&format!("{dfs} entered 29 cells · found 13 moves"));
    screen.press("N N").shows("step 40").press("Tab s").shows("dfs ─").lacks("marks");
    screen.press("o").shows("dfs: up, right, down, left").press("|").lacks("side by side");
    screen.press("S S |").shows("backtrack with pruning");
}

#[test]
fn side_by_side_backtrack_still_leaps() {
    let mut screen = Screen::with(solvers(&[Method::Bfs, Method::Backtrack]), bundled("trap.txt"));
    screen.press("n").shows("solution 1").press("n").shows("paused · step +0 · solution 1 of 1").shows("bfs, done at");
    screen.press("← Tab").shows("step -1").shows("leapt ahead").press("End").shows("done · step +0");
    screen.press("Home →").is_at("paused · step 1").shows("entered 1 cell entered 1 cell");
    let mut screen = Screen::with(solvers(&[Method::Backtrack; 2]), bundled("open-room.txt"));
    screen.press("End").shows("done · step +0").shows("left behind").press("g 9 Enter").lacks("left behind");
}

#[test]
fn a_replay_stops_at_the_first_fault() {
    let (maze, answer) = (textbook(), "DDDDRRRRRRRRDR\nDDRRRR\n");
    let replay = check::replay_stream(&maze, answer.as_bytes(), &Default::default(), &Default::default());
    let begin = StartOptions { replay: Some((Arc::new(replay.unwrap()), "out.txt".into())), ..paused() };
    let mut screen = Screen::begin(Settings::default(), unsaved(maze), begin, (120, 36));
    screen.shows("replay of out.txt").press("n").shows("Line 1: it reports a path to (5,9), of 14 moves.").lacks("✗");
    screen.press("n").shows("done").shows("(2,3)").shows("wall").shows("✗").shows("a right way");
    screen.press("←").lacks("✗").shows("Line 2").press("N N").is_at("step 0");
}
