//! The debugger's moves, against plain stepping.

use std::sync::Arc;

use maze_tui::maze::{Maze, Pos};
use maze_tui::solver::{Config, EventKind, Method, Solver};
use maze_tui::timeline::{Seek, Step, Stop, Target};
use proptest::prelude::*;

use crate::common::{mazes, seeded};
use crate::states::configs;
use crate::view::{at_solutions, go, step, timeline, view};

fn every_stop(maze: &Maze) -> [Stop; 7] {
    let cells = Arc::new([maze.cell(Pos::new(0, 1))].into_iter().collect());
    let breakpoint = Stop::Any { solutions: false, cells };
    [at_solutions(), breakpoint, Stop::Better, Stop::Fork, Stop::DeadEnd, Stop::Leave(3), Stop::Enter(3)]
}

/// Step 0, each step at which `stop` holds, and `done`.
fn places(maze: &Maze, config: Config, stop: &Stop) -> Vec<u64> {
    let (mut solver, mut places, mut shortest) = (Solver::new(maze.clone(), config), vec![0], u32::MAX);
    for at in 1.. {
        let Some(event) = solver.next() else { break };
        let may_enter = |mark| match config.method.name() {
            "marks" | "astar" => event.depth + u32::from(!config.ties) < mark,
            _ => false,
        };
        let ways = || {
            maze.exits(event.cell)
                .filter(|&(_, to)| solver.mark(to).map(|mark| mark.rounded()).is_none_or(may_enter))
                .count()
        };
        let arrival = if crate::states::has_queue(config) { EventKind::Visit } else { EventKind::Mark };
        let arrives = event.kind == arrival && !maze.is_goal(event.cell);
        let holds = match (stop, event.kind) {
            (_, EventKind::Done) | (Stop::Any { solutions: true, .. }, EventKind::Solution) => true,
            (Stop::Any { cells, .. }, EventKind::Push) => cells.contains(&event.cell),
            (Stop::Better, EventKind::Solution) => event.depth < shortest,
            (Stop::Fork, _) => arrives && ways() >= 2,
            (Stop::DeadEnd, _) => arrives && ways() == 0,
            (Stop::Leave(depth), EventKind::Backtrack | EventKind::Prune)
            | (Stop::Enter(depth), EventKind::Push | EventKind::Prune) => event.depth <= *depth,
            _ => false,
        };
        if event.kind == EventKind::Solution {
            shortest = shortest.min(event.depth);
        }
        places.extend(holds.then_some(at));
    }
    places
}

fn assert_stops(maze: &Maze, config: Config, stop: &Stop) {
    let (places, mut timeline) = (places(maze, config, stop), timeline(maze, config));
    let mut views = vec![view(&timeline)];
    for &place in &places[1..] {
        assert_eq!(go(&mut timeline, Target::Forward(stop.clone())), Step::Absolute(place), "{config} {stop:?}");
        views.push(view(&timeline));
    }
    for (&place, seen) in places.iter().zip(&views).rev().skip(1) {
        assert_eq!(go(&mut timeline, Target::Backward(stop.clone())), Step::Absolute(place), "{config} {stop:?}");
        assert!(view(&timeline) == *seen, "{config} {stop:?} at {place}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_stop_is_met_forwards_and_backwards(maze in mazes(4, 4), config in configs()) {
        every_stop(&maze).iter().for_each(|stop| assert_stops(&maze, config, stop));
    }
}

#[test]
fn stops_that_lie_further_apart_than_the_log_is_long() {
    let order = "rdul".parse().unwrap();
    for (maze, method) in [(Maze::room(5, 5), Method::Backtrack), (Maze::room(30, 30), Method::Marks)] {
        let (maze, config) = (maze.unwrap(), Config { order, ..Config::new(method) });
        for stop in [Stop::Better, Stop::Leave(2), Stop::Enter(2)] {
            assert_stops(&maze, config, &stop);
        }
    }
}

#[test]
fn going_forward_from_a_run_back_that_was_dropped_keeps_the_shortest() {
    let (maze, config) = (Maze::room(5, 6).unwrap(), Config::new(Method::Backtrack));
    let (mut stepped, mut dropped) = (timeline(&maze, config), timeline(&maze, config));
    go(&mut dropped, step(600_000));
    let mut seek = Seek::start(&mut dropped, Target::Backward(Stop::Enter(0)));
    (0..30).for_each(|_| _ = seek.poll(&mut dropped));
    let later = dropped.step().clock() as u64 + 10_000;
    go(&mut dropped, step(later));
    go(&mut stepped, step(later));
    assert!(view(&dropped) == view(&stepped));
}
