//! All that can be seen of a timeline, and short ways to move one.

use maze_tui::maze::{Dir, Maze};
use maze_tui::solver::{Config, Event, Solver};
use maze_tui::timeline::tree::{self, Branch};
use maze_tui::timeline::{Number, SolutionRecord, Step, Stop, Target, Timeline};

use crate::states::{SolverState, solver_state};

/// How many of the latest events a timeline promises to know.
pub const RECENT: usize = 1024;

#[derive(Debug, Clone, PartialEq)]
pub struct View {
    step: Step,
    number: Option<Number>,
    counters: (Option<u64>, Option<usize>),
    best: Option<Vec<Dir>>,
    solutions: Vec<SolutionRecord>,
    solver: SolverState,
    recent: Vec<Event>,
    tree: Vec<Branch>,
}

pub fn view(timeline: &Timeline) -> View {
    View {
        step: timeline.step(),
        number: timeline.number(),
        counters: (timeline.cells_entered(), timeline.deepest()),
        best: timeline.best().map(<[Dir]>::to_vec),
        solutions: timeline.solutions().iter().rev().take(64).copied().collect(),
        solver: solver_state(timeline.solver()),
        recent: timeline.recent().collect(),
        tree: tree::branches(timeline),
    }
}

pub fn timeline(maze: &Maze, config: Config) -> Timeline {
    Timeline::new(Solver::new(maze.clone(), config))
}

pub fn go(timeline: &mut Timeline, target: Target) -> Step {
    timeline.go(target, Default::default(), &Default::default()).unwrap();
    timeline.step()
}

pub fn at_solutions() -> Stop {
    Stop::Any { solutions: true, cells: Default::default() }
}

pub fn step(step: u64) -> Target {
    Target::Step(Step::Absolute(step))
}

/// The view at step 0 and after each event, going forward one step at a time.
pub fn every_view(timeline: &mut Timeline) -> Vec<View> {
    let mut views = vec![view(timeline)];
    while !timeline.is_done() {
        go(timeline, step(views.len() as u64));
        views.push(view(timeline));
    }
    views
}
