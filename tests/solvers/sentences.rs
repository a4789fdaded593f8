//! What the narrator says of each step.

use std::sync::Arc;

use maze_tui::maze::{Maze, Moves};
use maze_tui::narrator::{FrameWords, Narrator};
use maze_tui::search;
use maze_tui::solver::{Config, EventKind, Method, Mistake, Solver, parting};
use maze_tui::timeline::{Step, Target, Timeline};

use crate::listings::with_mistakes;
use crate::worked::{all_paths, shortest};

fn go(timeline: &mut Timeline, target: Target) {
    timeline.go(target, Default::default(), &Default::default()).unwrap();
}

fn narrator(timeline: &Timeline) -> Narrator<'_> {
    let shortest = search::shortest::shortest(timeline.solver().maze(), &Default::default()).unwrap();
    let shortest = shortest.map(|moves| (moves.len(), timeline.solver().maze().cost(&moves)));
    Narrator { timeline, coords: Default::default(), thin_walls: false, shortest }
}

#[test]
fn each_fits_two_lines_and_names_the_call_or_the_return() {
    for maze in [all_paths(), shortest(), Maze::room(12, 12).unwrap()] {
        for config in with_mistakes() {
            let mut timeline = Timeline::new(Solver::new(maze.clone(), config));
            for step in 0..500 {
                go(&mut timeline, Target::Step(Step::Absolute(step)));
                let (sentence, solver) = (narrator(&timeline).latest().to_lowercase(), timeline.solver());
                assert!(textwrap::wrap(&sentence, 78).len() <= 2, "{sentence}");
                let (Some(event), Some(head), Some(_)) = (solver.latest(), solver.head(), solver.walk()) else {
                    continue;
                };
                let call = format!("explore({},{})", maze.pos(head).row, maze.pos(head).col);
                match event.kind {
                    EventKind::Push => assert!(sentence.contains(&format!("call {call}")), "{sentence}"),
                    EventKind::Backtrack => assert!(sentence.contains(&format!("return to {call}")), "{sentence}"),
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn with_costs_they_speak_of_cost_and_still_fit() {
    let swamp: Maze = include_str!("../../mazes/swamp.txt").parse().unwrap();
    for maze in Moves::ALL.map(|moves| swamp.clone().with_moves(moves)) {
        for config in with_mistakes() {
            let mut timeline = Timeline::new(Solver::new(maze.clone(), config));
            for step in 0..300 {
                go(&mut timeline, Target::Step(Step::Absolute(step)));
                let sentence = narrator(&timeline).latest();
                assert!(textwrap::wrap(&sentence, 78).len() <= 3, "{sentence}");
                assert!(!timeline.solver().marks_costs() || !sentence.contains("depth"), "{sentence}");
            }
        }
    }
    let mut bfs = Timeline::new(Solver::new(swamp, Config::new(Method::Bfs)));
    go(&mut bfs, Target::End);
    let verdict = narrator(&bfs).latest();
    assert!(verdict.contains("11 moves at a cost of 43") && verdict.contains("cheapest costs 15"), "{verdict}");
}

#[test]
fn the_top_frame_foretells_the_next_call() {
    for config in with_mistakes().into_iter().filter(|config| !config.prune) {
        let (mut solver, mut foretold) = (Solver::new(shortest(), config), String::new());
        while let Some(event) = solver.next().filter(|_| solver.walk().is_some()) {
            let (words, depth) = (FrameWords::new(&solver), event.depth as usize);
            match event.kind {
                EventKind::Push if depth > 0 => {
                    let dir = solver.path()[depth - 1];
                    assert_eq!(
                        [foretold.as_str(), words.of(depth - 1)],
                        [format!("{dir} is next"), format!("went {dir}")]
                    );
                }
                EventKind::Backtrack => assert!(["will return", "at a goal"].contains(&&*foretold), "{config}"),
                _ => {}
            }
            foretold = words.of(solver.size().saturating_sub(1)).into();
        }
    }
}

#[test]
fn a_mistake_has_its_parting_and_its_score() {
    let worked = [
        (all_paths(), Mistake::NoUnmark, 8_u8, "(4,6)", "found 1 of 8"),
        (shortest(), Mistake::NoOverwrite, 2, "1 solution, of 13 moves", "17 moves, where 13 will do"),
        (Maze::room(3, 3).unwrap(), Mistake::StartUnmarked, 12, "(0,0) gets no mark", "20 paths, where there are 12"),
        (all_paths(), Mistake::NoMark, 8, "gets no mark", "Stack overflow"),
        (all_paths(), Mistake::NoPop, 8, "still in the path", "dead ends"),
        (all_paths(), Mistake::StopAtFirst, 8, "this one stops", "found 1 of 8"),
    ];
    for (maze, mistake, total, parts, score) in worked {
        let (maze, config) = (Arc::new(maze), Config::mistaken(mistake));
        let mut timeline = Timeline::new(Solver::new(maze.clone(), config));
        go(&mut timeline, Target::End);
        let narrator = narrator(&timeline);
        let said = [narrator.parting(&parting(&maze, config, 1000).unwrap()), narrator.score(Some(&total.into()))];
        println!("{said:#?}");
        assert!(said[0].contains(parts) && said[1].contains(score), "{said:?}");
        assert!(said.iter().all(|sentence| textwrap::wrap(sentence, 78).len() <= 2), "{said:?}");
    }
}
