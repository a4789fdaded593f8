//! The survey of a whole search, against plain stepping.

use maze_tui::maze::{Maze, Pos};
use maze_tui::progress::Progress;
use maze_tui::solver::{Config, Event, EventKind, Method, Solver};
use maze_tui::timeline::{Breakpoints, Survey};

fn steps_of(solver: Solver, holds: impl Fn(Event) -> bool) -> Vec<u64> {
    solver.zip(1..).filter(|&(event, _)| holds(event)).map(|(_, step)| step).collect()
}

#[test]
fn it_finds_the_end_the_solutions_and_the_breakpoints() {
    let maze = Maze::room(4, 4).unwrap();
    let cell = maze.cell(Pos::new(1, 2));
    for method in Method::ALL {
        let solver = || Solver::new(maze.clone(), Config::new(method));
        let breakpoints = Breakpoints::new([cell].into_iter().collect());
        let survey = Survey::of([solver()], &breakpoints, &Progress::default()).unwrap();
        assert_eq!((survey.steps, survey.is_whole), (solver().count() as u64, true));
        assert_eq!(survey.solutions, steps_of(solver(), |event| event.kind == EventKind::Solution));
        assert_eq!(survey.breakpoints, steps_of(solver(), |event| event.kind == EventKind::Push && event.cell == cell));
    }
}

#[test]
fn a_search_with_no_end_in_reach_is_given_up_and_keeps_few_of_its_solutions() {
    let solver = || Solver::new(Maze::room(6, 6).unwrap(), Config::new(Method::Backtrack));
    let survey = Survey::of([solver()], &Breakpoints::default(), &Progress::default()).unwrap();
    assert_eq!((survey.steps, survey.is_whole), (10_000_000, false));
    let all = solver().zip(1..=survey.steps).filter(|(event, _)| event.kind == EventKind::Solution);
    let all: Vec<u64> = all.map(|(_, step)| step).collect();
    assert!(survey.solutions.len() <= 4096 && all.len() > 10_000);
    assert!(survey.solutions.iter().all(|step| all.binary_search(step).is_ok()));
    for step in all {
        let kept = survey.solutions[survey.solutions.partition_point(|&kept| kept <= step) - 1];
        assert!(step - kept < survey.steps / 400, "nothing stands for the solution at step {step}");
    }
}

#[test]
fn it_can_be_cancelled() {
    let progress = Progress::default();
    progress.cancel();
    let solver = Solver::new(Maze::room(8, 8).unwrap(), Config::new(Method::Backtrack));
    assert!(Survey::of([solver], &Breakpoints::default(), &progress).is_err());
}
