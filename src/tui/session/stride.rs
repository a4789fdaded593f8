//! Where each kind of step leads.

use crate::solver::{EventKind, Solver};
use crate::timeline::{Breakpoints, Stop, Target};
use crate::tui::keys::Direction::{self, Back, Forward};
use crate::tui::keys::StepKind;

/// `None` for a step of one event.
pub fn target(kind: StepKind, direction: Direction, solver: &Solver, breakpoints: &Breakpoints) -> Option<Target> {
    let (size, has_pushed) = (solver.size() as u32, solver.is_on(EventKind::Push));
    let top = size.saturating_sub(1);
    // Just after a push, "this subtree" is the new cell's; otherwise it is the top cell's next child's.
    let subtree = if has_pushed { top } else { size };
    let stop = match (kind, direction) {
        (StepKind::Event, _) => return None,
        (StepKind::Solution, Forward) => return Some(Target::NextSolution),
        (StepKind::Solution, Back) => return Some(Target::PreviousSolution),
        (StepKind::Better, _) => Stop::Better,
        (StepKind::Fork, _) => Stop::Fork,
        (StepKind::DeadEnd, _) => Stop::DeadEnd,
        (StepKind::Breakpoint, _) => Stop::Any { solutions: false, cells: breakpoints.clone() },
        (StepKind::Over, Forward) => Stop::Leave(subtree),
        (StepKind::Over, Back) => Stop::Enter(subtree),
        (StepKind::Out, Forward) => Stop::Leave(top),
        (StepKind::Out, Back) => Stop::Enter(top.saturating_sub(has_pushed.into())),
    };
    Some(if direction == Forward { Target::Forward(stop) } else { Target::Backward(stop) })
}
