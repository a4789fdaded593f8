//! The signs on the maze agree with what the search then does.

use maze_tui::export::Stage;
use maze_tui::maze::{Cell, Maze, Pos};
use maze_tui::picture::{Background, Look, Scene, Sign};
use maze_tui::solver::{Config, EventKind, Method, Mistake, Solver};
use maze_tui::timeline::{Step, Target, Timeline};
use proptest::prelude::*;

use crate::common::{mazes, seeded};
use crate::states::configs;

fn go(timeline: &mut Timeline, step: u64) {
    timeline.go(Target::Step(Step::Absolute(step)), Default::default(), &Default::default()).unwrap();
}

fn backtracking(maze: &str) -> (Maze, Timeline) {
    let maze: Maze = maze.parse().unwrap();
    (maze.clone(), Timeline::new(Solver::new(maze, Config::new(Method::Backtrack))))
}

fn right_or_mistaken() -> impl Strategy<Value = Config> {
    prop_oneof![3 => configs(), 1 => proptest::sample::select(Mistake::ALL.to_vec()).prop_map(Config::mistaken)]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_sign_predicts_wrongly(maze in mazes(5, 6), config in right_or_mistaken()) {
        let events: Vec<_> = Solver::new(maze.clone(), config).take(150).collect();
        let mut timeline = Timeline::new(Solver::new(maze.clone(), config));
        for step in 1..events.len() {
            go(&mut timeline, step as u64);
            let Some(coming) = events[step..].iter().find(|event| !matches!(event.kind, EventKind::Mark | EventKind::Solution))
            else {
                break;
            };
            let scene = Scene::of(&timeline);
            let with = |is_wanted: fn(Sign) -> bool| -> Vec<Cell> {
                maze.cells().filter(|&cell| scene.look(cell).sign.is_some_and(is_wanted)).collect()
            };
            let next = with(|sign| matches!(sign, Sign::Next(_)));
            let is_first_visit = coming.kind == EventKind::Visit && coming.depth == 0;
            let goes_on = matches!(coming.kind, EventKind::Push | EventKind::Prune | EventKind::Visit) && !is_first_visit;
            // A new call marks its cell first. Until then, an arrow would be one step early.
            let goes_on = goes_on && (timeline.solver().walk().is_none() || events[step].kind != EventKind::Mark);
            // A search that never marks is stopped from outside, by the size of its stack.
            if config.mistake != Some(Mistake::NoMark) || coming.kind != EventKind::Done {
                prop_assert_eq!(next, Vec::from_iter(goes_on.then_some(coming.cell)), "at step {}", step);
            }
            prop_assert!(with(|sign| sign == Sign::Freed).iter().all(|&cell| timeline.solver().mark(cell).is_none()));
        }
    }
}

#[test]
fn a_dead_end_is_floor_again_and_shows_what_closed_it() {
    let (maze, mut timeline) = backtracking(include_str!("../../mazes/all-paths.txt"));
    go(&mut timeline, 57);
    let scene = Scene::of(&timeline);
    let look = |row, col| scene.look(maze.cell(Pos::new(row, col)));
    assert_eq!(look(4, 6), Look { sign: Some(Sign::Freed), ..Look::bare(Background::Floor) });
    for (row, col) in [(3, 6), (5, 6), (4, 5)] {
        assert!(matches!(look(row, col).sign, Some(Sign::Refused(_))));
    }
}

#[test]
fn a_trap_is_shaded_only_once_it_has_cost_many_steps() {
    let is_shaded = |text: &str, step| {
        let (maze, mut timeline) = backtracking(text);
        go(&mut timeline, step);
        let stage = Stage::of(&timeline, &Default::default()).unwrap();
        let scene = stage.scene();
        maze.cells().any(|cell| scene.look(cell).background == Background::Trapped)
    };
    assert!(!(0..408).any(|step| is_shaded(include_str!("../../mazes/all-paths.txt"), step)));
    let trap = include_str!("../../mazes/trap.txt");
    assert_eq!([is_shaded(trap, 60), is_shaded(trap, 400)], [false, true]);
}
