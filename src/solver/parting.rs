//! Where a mistaken solver first differs from the right one, and what it loses there.

use std::sync::Arc;

use super::{Config, Event, EventKind, Mistake, Solver};
use crate::maze::{Cell, Cost, Maze};

/// The first step at which a mistake shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Parting {
    /// The mistake.
    pub mistake: Mistake,
    /// The number of the step, from 1.
    pub step: u64,
    /// What the right solver does at that step.
    pub right: Event,
    /// What the mistaken one does.
    pub wrong: Event,
    /// The cell to point at, such as the one whose stale mark keeps the mistaken solver out.
    pub cell: Cell,
    /// That stale mark.
    pub stale_mark: Option<Cost>,
    /// The mark that the right solver gives to that cell.
    pub new_mark: Option<Cost>,
    /// What the right solver finds in a cell that the mistaken one does not enter.
    pub lost: Option<Lost>,
}

/// The solutions that are found during one call.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Lost {
    /// How many.
    pub solutions: u64,
    /// The cost and the moves of the shortest of them.
    pub shortest: Option<(Cost, u32)>,
    /// Whether the call returned within the steps allowed. If not, there may be more.
    pub is_complete: bool,
}

/// Runs `config` beside the right solver. Gives `None` if it has no mistake, or if that does not show in `most_steps`.
/// At most as many steps again go into counting what is lost.
pub fn parting(maze: &Arc<Maze>, config: Config, most_steps: u64) -> Option<Parting> {
    let mistake = config.mistake()?;
    let mut right_solver = Solver::new(maze.clone(), config.corrected());
    let mut wrong_solver = Solver::new(maze.clone(), config);
    let mut first_left = None;
    for step in 1..=most_steps {
        let (right, wrong) = (right_solver.next()?, wrong_solver.next()?);
        let parting =
            Parting { mistake, step, right, wrong, cell: right.cell, stale_mark: None, new_mark: None, lost: None };
        if (right.kind, right.cell) != (wrong.kind, wrong.cell) {
            if right.kind != EventKind::Push {
                return Some(parting);
            }
            let new_mark = right_solver.new_mark();
            let lost = Some(found_during(right, &mut right_solver, most_steps));
            return Some(Parting { stale_mark: wrong_solver.mark(right.cell), new_mark, lost, ..parting });
        }
        match (right.kind, first_left) {
            (EventKind::Backtrack, None) => first_left = Some(right.cell),
            (EventKind::Solution, Some(cell)) if config.reports_dead_ends() => {
                return Some(Parting { cell, ..parting });
            }
            _ => {}
        }
    }
    None
}

/// Steps on until the `call` that `solver` has just made returns.
fn found_during(call: Event, solver: &mut Solver, most_steps: u64) -> Lost {
    let mut lost = Lost::default();
    for _ in 0..most_steps {
        let Some(event) = solver.next() else { break };
        match event.kind {
            EventKind::Backtrack if event.depth == call.depth => return Lost { is_complete: true, ..lost },
            EventKind::Solution => {
                lost.solutions += 1;
                lost.shortest = lost.shortest.into_iter().chain([(solver.cost(), event.depth)]).min();
            }
            _ => {}
        }
    }
    lost
}
