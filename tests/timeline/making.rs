//! The making of a maze on a timeline: it rewinds exactly, it is true at each step, and it ends at the seed's maze.

use std::collections::BTreeSet;
use std::sync::Arc;

use maze_tui::generate::{Algorithm, Recipe, generate, record};
use maze_tui::maze::{Cell, Grid, Moves, Pos};
use maze_tui::picture::{Background, Look, Scene};
use maze_tui::progress::Progress;
use maze_tui::solver::{Event, EventKind, Language, ListingLine, Solver};
use maze_tui::timeline::{Step, Target, Timeline};
use petgraph::algo::{connected_components, has_path_connecting};
use petgraph::graphmap::UnGraphMap;

fn timeline(recipe: Recipe) -> Timeline {
    let recording = record(&recipe, Moves::Four, &Progress::default()).unwrap();
    Timeline::new(Solver::of_recording(Arc::new(recording)))
}

fn go(timeline: &mut Timeline, step: usize) {
    timeline.go(Target::Step(Step::Absolute(step as u64)), Default::default(), &Progress::default()).unwrap();
}

fn grid(timeline: &Timeline) -> &Grid {
    timeline.solver().making().unwrap().grid()
}

fn walls(grid: &Grid) -> BTreeSet<Cell> {
    grid.cells().filter(|&cell| !grid.is_open(cell)).collect()
}

fn looks(timeline: &Timeline) -> Vec<Look> {
    let scene = Scene::of(timeline);
    grid(timeline).cells().map(|cell| scene.look(cell)).collect()
}

fn state(timeline: &Timeline) -> (Option<Event>, Grid, Vec<Cell>, Vec<Look>, Vec<ListingLine>, String) {
    let solver = timeline.solver();
    let (list, code) = (solver.making().unwrap().list().to_vec(), solver.listing(Language::Pseudo));
    (solver.latest(), grid(timeline).clone(), list, looks(timeline), code, solver.frontier_title())
}

/// Calls `check` after each step but the last, with the text of the first lit line.
fn at_each_step(algorithm: Algorithm, mut check: impl FnMut(&Timeline, &str)) {
    for seed in 0..4 {
        let mut timeline = timeline(Recipe { algorithm, rows: 11, cols: 13, loops: 0.0, seed });
        for step in 1.. {
            go(&mut timeline, step);
            if timeline.is_done() {
                break;
            }
            let code = timeline.solver().listing(Language::Pseudo);
            check(&timeline, code.iter().find(|line| line.is_lit).expect("a lit line").text.trim());
        }
    }
}

#[test]
fn back_then_forward_at_every_step_changes_nothing() {
    let sizes = [(3, 3, 0.0), (4, 4, 1.0), (3, 12, 0.0), (9, 11, 0.0), (10, 11, 0.3), (9, 12, 0.3), (10, 12, 0.0)];
    for algorithm in Algorithm::ALL {
        for ((rows, cols, loops), seed) in sizes.into_iter().zip(0..) {
            let recipe = Recipe { algorithm, rows, cols, loops, seed };
            let mut timeline = timeline(recipe);
            let mut states = vec![state(&timeline)];
            while !timeline.is_done() {
                let step = states.len();
                go(&mut timeline, step);
                states.push(state(&timeline));
                for step in [step - 1, step] {
                    go(&mut timeline, step);
                    assert_eq!(state(&timeline), states[step], "{recipe:?}, step {step}");
                }
            }
            let maze = generate(&recipe, &Progress::default()).unwrap();
            assert_eq!((&**timeline.solver().maze(), walls(grid(&timeline))), (&maze, walls(&maze)), "{recipe:?}");
            for (step, expected) in states.iter().enumerate().rev() {
                go(&mut timeline, step);
                assert_eq!(&state(&timeline), expected, "{recipe:?}, back at step {step}");
            }
        }
    }
}

#[test]
fn a_step_far_back_is_the_same_by_a_checkpoint() {
    for algorithm in Algorithm::ALL {
        let recipe = Recipe { algorithm, rows: 701, cols: 700, loops: 0.1, seed: 1 };
        let (mut direct, mut roundabout) = (timeline(recipe), timeline(recipe));
        go(&mut roundabout, usize::MAX);
        let late = roundabout.step().clock() as usize - 40_000;
        for step in [10, late] {
            go(&mut direct, step);
            go(&mut roundabout, step);
            assert!(state(&direct) == state(&roundabout), "{}, step {step}", algorithm.name());
        }
    }
}

fn floor(grid: &Grid) -> UnGraphMap<Cell, ()> {
    let mut graph = UnGraphMap::new();
    for cell in grid.cells().filter(|&cell| grid.is_open(cell)) {
        graph.add_node(cell);
        graph.extend(grid.exits(cell).map(|(_, next)| (cell, next)));
    }
    graph
}

fn rooms(grid: &Grid) -> impl Iterator<Item = Cell> {
    grid.cells().filter(|&cell| grid.pos(cell).row % 2 == 1 && grid.pos(cell).col % 2 == 1)
}

fn are_next_rooms(grid: &Grid, one: Cell, other: Cell) -> bool {
    let (one, other) = (grid.pos(one), grid.pos(other));
    [(0, 2), (2, 0)].contains(&(one.row.abs_diff(other.row), one.col.abs_diff(other.col)))
}

fn between(grid: &Grid, one: Cell, other: Cell) -> Cell {
    let (one, other) = (grid.pos(one), grid.pos(other));
    grid.cell(Pos::new((one.row + other.row) / 2, (one.col + other.col) / 2))
}

#[test]
fn the_backtrackers_stack_is_a_corridor_and_it_returns_only_when_stuck() {
    at_each_step(Algorithm::Backtracker, |timeline, _| {
        let (grid, event) = (grid(timeline), timeline.solver().latest().unwrap());
        for pair in timeline.solver().making().unwrap().list().windows(2) {
            assert!(are_next_rooms(grid, pair[0], pair[1]) && grid.is_open(between(grid, pair[0], pair[1])));
        }
        let has_way_on = rooms(grid).any(|room| !grid.is_open(room) && are_next_rooms(grid, room, event.cell));
        assert!(!(event.kind == EventKind::Backtrack && has_way_on));
    });
}

#[test]
fn prims_frontier_is_the_solid_rooms_next_to_the_maze() {
    let mut checked = 0;
    at_each_step(Algorithm::Prim, |timeline, line| {
        let grid = grid(timeline);
        let is_next_to_maze = |room| rooms(grid).any(|other| grid.is_open(other) && are_next_rooms(grid, room, other));
        if line.starts_with("add neighbours") {
            let shown = grid.cells().zip(looks(timeline)).filter(|(_, look)| look.background == Background::Waiting);
            let frontier = rooms(grid).filter(|&room| !grid.is_open(room) && is_next_to_maze(room));
            assert!(shown.map(|(cell, _)| cell).eq(frontier));
            checked += 1;
        }
    });
    assert_eq!(checked, 4 * 30);
}

#[test]
fn kruskals_sets_are_the_connected_parts() {
    at_each_step(Algorithm::Kruskal, |timeline, _| {
        let (grid, scene) = (grid(timeline), Scene::of(timeline));
        let graph = floor(grid);
        assert_eq!(timeline.solver().size(), connected_components(&graph));
        let name = |room| (scene.look(room).label, scene.look(room).background);
        let first = rooms(grid).next().unwrap();
        for room in rooms(grid) {
            assert_eq!(name(room) == name(first), has_path_connecting(&graph, first, room, None));
        }
    });
}

/// The walk is shown by erasing loops, and the generator builds by following the last exit from each post.
#[test]
fn wilson_builds_the_walk_that_was_shown() {
    let (mut with_walk, mut built, mut erased) = (BTreeSet::new(), 0, 0);
    at_each_step(Algorithm::Wilson, |timeline, line| {
        let grid = grid(timeline);
        if line.starts_with("build") {
            assert_eq!(walls(grid), with_walk);
            built += 1;
        }
        erased += usize::from(line.starts_with("erase"));
        let on_line = grid.cells().zip(looks(timeline)).filter(|(_, look)| look.path.is_some()).map(|(cell, _)| cell);
        with_walk = on_line.chain(walls(grid)).collect();
    });
    assert!(built > 20 && erased > 10, "{built} {erased}");
}

#[test]
fn division_builds_only_in_the_chamber_that_was_shown() {
    let (mut before, mut chamber) = (BTreeSet::new(), BTreeSet::new());
    at_each_step(Algorithm::Division, |timeline, line| {
        let (grid, now) = (grid(timeline), walls(grid(timeline)));
        assert!(!line.starts_with("build") || (now.len() > before.len() && (&now - &before).is_subset(&chamber)));
        assert_eq!(connected_components(&floor(grid)), 1);
        let tinted = grid.cells().zip(looks(timeline)).filter(|(_, look)| look.background == Background::Marked(0));
        (before, chamber) = (now, tinted.map(|(cell, _)| cell).collect());
    });
}
