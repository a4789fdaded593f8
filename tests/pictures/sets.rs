//! While Kruskal's algorithm runs, no two sets can be taken for one.

use std::sync::Arc;

use maze_tui::generate::{Algorithm, Recipe, record};
use maze_tui::maze::{Cell, Moves};
use maze_tui::picture::{Background, Label, Look, Scene};
use maze_tui::solver::Solver;
use maze_tui::timeline::{Step, Target, Timeline};
use petgraph::unionfind::UnionFind;

/// For each step, the look of each room and a number for the rooms that are connected to it. The way back must give
/// the same looks.
fn rooms_at_each_step(rows: usize, cols: usize) -> Vec<Vec<(Look, usize)>> {
    let recipe = Recipe { algorithm: Algorithm::Kruskal, rows, cols, loops: 0.0, seed: 3 };
    let solver = Solver::of_recording(Arc::new(record(&recipe, Moves::Four, &Default::default()).unwrap()));
    let steps = 0..solver.clone().count() as u64;
    let mut timeline = Timeline::new(solver);
    let mut rooms_at = |step| {
        timeline.go(Target::Step(Step::Absolute(step)), Default::default(), &Default::default()).unwrap();
        let (grid, scene) = (timeline.solver().making().unwrap().grid(), Scene::of(&timeline));
        let mut connected = UnionFind::new(grid.slots());
        for cell in grid.cells().filter(|&cell| grid.is_open(cell)) {
            grid.exits(cell).for_each(|(_, next)| _ = connected.union(cell.index(), next.index()));
        }
        let is_room = |&cell: &Cell| grid.pos(cell).row % 2 == 1 && grid.pos(cell).col % 2 == 1;
        Vec::from_iter(grid.cells().filter(is_room).map(|room| (scene.look(room), connected.find(room.index()))))
    };
    let all = Vec::from_iter(steps.clone().map(&mut rooms_at));
    steps.rev().for_each(|step| assert_eq!(rooms_at(step), all[step as usize], "back at step {step}"));
    all
}

#[test]
fn rooms_have_the_same_label_just_where_they_are_connected() {
    for rooms in rooms_at_each_step(27, 45).iter().step_by(7) {
        for (look, set) in rooms {
            assert!(rooms.iter().all(|(other, its_set)| (other.label == look.label) == (its_set == set)));
        }
    }
}

#[test]
fn in_a_small_maze_each_set_with_a_door_has_a_letter_and_a_colour_of_its_own() {
    for rooms in rooms_at_each_step(15, 21) {
        for (look, set) in &rooms {
            let has_door = rooms.iter().filter(|(_, its_set)| its_set == set).count() > 1;
            assert_eq!(matches!(look.label, Some(Label::Name(_))), has_door);
            assert_eq!(look.background != Background::Floor, has_door);
            let is_alike = |other: &Look| has_door && other.background == look.background;
            assert!(rooms.iter().all(|(other, its_set)| its_set == set || !is_alike(other)));
        }
    }
}
