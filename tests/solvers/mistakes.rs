//! The mistaken solvers, against their worked answers and against a recursive program with the same line changed.

use std::collections::HashMap;
use std::sync::Arc;

use maze_tui::maze::{Cell, Maze, Order, Pos};
use maze_tui::solver::EventKind::{Backtrack, Done, Mark, Push, Solution};
use maze_tui::solver::Mistake::{self, *};
use maze_tui::solver::{Config, Solver, parting};
use maze_tui::timeline::{Step, Target, Timeline};
use proptest::prelude::*;

use crate::common::{mazes, orders, outcome, seeded};
use crate::reference::Trace;
use crate::states::solver_state;
use crate::worked::{all_paths, shortest};

struct Program<'a> {
    maze: &'a Maze,
    order: Order,
    mistake: Mistake,
    marks: HashMap<Cell, u32>,
    path: Vec<Cell>,
    trace: Trace,
    printed: Vec<Vec<Cell>>,
}

impl Program<'_> {
    /// Gives `None` where the whole program ends.
    fn explore(&mut self, cell: Cell, depth: u32) -> Option<()> {
        let (maze, mistake) = (self.maze, self.mistake);
        self.trace.push((Push, cell, depth));
        if depth as usize >= maze.cells().filter(|&cell| maze.is_open(cell)).count() && mistake == NoMark {
            return None;
        }
        if mistake != NoMark && (mistake != StartUnmarked || depth > 0) {
            self.marks.insert(cell, depth);
            self.trace.push((Mark, cell, depth));
        }
        self.path.push(cell);
        if maze.is_goal(cell) {
            self.trace.push((Solution, cell, depth));
            self.printed.push(self.path.clone());
            if mistake == StopAtFirst {
                return None;
            }
        }
        if !maze.is_goal(cell) || mistake == PastGoal {
            for dir in self.order.dirs().into_iter().take(if mistake == DirectionLeftOut { 3 } else { 4 }) {
                let next = maze.neighbour(cell, dir);
                if maze.is_open(next) && !self.marks.contains_key(&next) {
                    self.explore(next, depth + 1)?;
                }
            }
        }
        if mistake != NoPop {
            self.path.pop();
        }
        if mistake != NoUnmark && mistake != NoOverwrite {
            self.marks.remove(&cell);
        }
        self.trace.push((Backtrack, cell, depth));
        Some(())
    }
}

/// The events of the solver, and the paths that it reports.
fn run(maze: &Maze, config: Config) -> (Trace, Vec<Vec<Cell>>) {
    let (mut solver, mut trace, mut printed) = (Solver::new(maze.clone(), config), Vec::new(), Vec::new());
    while let Some(event) = solver.next() {
        trace.push((event.kind, event.cell, event.depth));
        if event.kind == Solution {
            printed.push(solver.reported().collect());
        }
    }
    (trace, printed)
}

fn go(timeline: &mut Timeline, step: usize) {
    timeline.go(Target::Step(Step::Absolute(step as u64)), Default::default(), &Default::default()).unwrap();
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn each_does_as_a_program_with_that_line_changed(maze in mazes(4, 4), order in orders()) {
        for mistake in Mistake::ALL {
            let (marks, path, trace, printed) = Default::default();
            let mut program = Program { maze: &maze, order, mistake, marks, path, trace, printed };
            program.explore(maze.start(), 0);
            program.trace.push((Done, maze.start(), 0));
            let config = Config { order, ..Config::mistaken(mistake) };
            prop_assert_eq!(run(&maze, config), (program.trace, program.printed), "{}", config);
        }
    }

    #[test]
    fn each_goes_back_and_forward_at_every_step(maze in mazes(3, 4), order in orders()) {
        for mistake in Mistake::ALL {
            let mut solver = Solver::new(maze.clone(), Config { order, ..Config::mistaken(mistake) });
            let (mut timeline, mut states) = (Timeline::new(solver.clone()), vec![solver_state(&solver)]);
            while solver.next().is_some() {
                states.push(solver_state(&solver));
            }
            for to in (1..states.len()).rev().flat_map(|at| [at, at - 1, at]) {
                go(&mut timeline, to);
                prop_assert_eq!(&solver_state(timeline.solver()), &states[to], "{:?} at {}", mistake, to);
            }
        }
    }
}

#[test]
fn each_comes_back_from_a_checkpoint() {
    for mistake in Mistake::ALL.into_iter().filter(|&mistake| mistake != StopAtFirst) {
        let side = if [NoUnmark, NoOverwrite, NoMark].contains(&mistake) { 560 } else { 9 };
        let room = Maze::room(side, side).unwrap().into_grid();
        let maze = Maze::new(room, Pos::new(1, side - 2), [Pos::new(side - 1, side - 1)]).unwrap();
        let mut solver = Solver::new(maze, Config::mistaken(mistake));
        let mut timeline = Timeline::new(solver.clone());
        go(&mut timeline, 900_000);
        go(&mut timeline, 70_001);
        solver.nth(70_000).unwrap();
        assert!(solver_state(timeline.solver()) == solver_state(&solver), "{mistake:?}");
    }
}

#[test]
fn the_two_textbook_mistakes() {
    let worked = [(all_paths(), NoUnmark, 92, 22, 68, (4, 6)), (shortest(), NoOverwrite, 71, 17, 50, (5, 6))];
    for (maze, mistake, steps, moves, step, (row, col)) in worked {
        let (maze, config) = (Arc::new(maze), Config::mistaken(mistake));
        let (trace, printed) = run(&maze, config);
        assert_eq!((trace.len(), printed.len(), printed[0].len() - 1), (steps, 1, moves));
        let found = parting(&maze, config, 1000).unwrap();
        assert_eq!((found.step, maze.pos(found.cell)), (step, Pos::new(row, col)));
        assert!(found.stale_mark.is_some());
        assert_eq!(parting(&maze, config, step - 1), None);
    }
}

#[test]
fn the_other_worked_answers() {
    let printed = |maze: &Maze, mistake| run(maze, Config::mistaken(mistake)).1;
    let maze = all_paths();
    assert_eq!(printed(&Maze::room(3, 3).unwrap(), StartUnmarked).len(), 20);
    assert!(printed(&maze, NoPop)[0].contains(&maze.cell(Pos::new(5, 0))));
    assert_eq!(printed(&maze, StopAtFirst).len(), 1);
    let mut solver = Solver::new(maze, Config::mistaken(NoMark));
    assert_eq!(solver.finish(), None);
    assert!(solver.has_overflowed());
}

#[test]
fn the_commands_print_what_the_program_would() {
    let solve = |flags: &[&str]| outcome(&[&["solve", "-", "--mistake"], flags].concat(), "S.E\n.##\n");
    assert_eq!(solve(&["no-pop"]).1, "1: (0,0) (1,0) (0,1) (0,2)\n");
    assert_eq!(solve(&["no-pop", "--all", "--format", "moves"]).1, "DRR\n");
    let json = "{\"index\":\"1\",\"moves\":3,\"path\":[[0,0],[1,0],[0,1],[0,2]]}\n";
    assert_eq!(solve(&["no-pop", "--format", "json"]).1, json);
    assert_eq!(solve(&["start-unmarked", "--all", "--format", "moves"]).1, "DURR\nRR\n");
    let (code, out, notes) = solve(&["no-mark"]);
    assert!(code == 1 && out.is_empty() && notes.contains("stack overflow"), "{notes}");
    for (flags, why) in [(["no-unmark", "--solver=bfs"], "in backtrack"), (["no-overwrite", "--ties"], "--ties")] {
        let (code, _, notes) = solve(&flags);
        assert!(code == 2 && notes.contains(why), "{notes}");
    }
    assert_eq!(outcome(&["trace", "mazes/all-paths.txt", "--mistake", "no-unmark"], "").1.lines().count(), 92);
}
