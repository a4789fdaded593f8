//! Side by side: what heads each side, and its score.

use crate::text::{count, tr};
use crate::timeline::{Step, Timeline};

/// The title of `timeline`, which is one of `sides`.
pub fn title(timeline: &Timeline, sides: &[Timeline]) -> String {
    let config = timeline.solver().config();
    let has_own_order = sides.iter().any(|other| other.solver().config().order != config.order);
    let solver = if has_own_order {
        tr!("versus-with-order", solver = config.title(), order = config.order_in_words())
    } else {
        config.title()
    };
    // The name of a mistake needs the room, and its score says that it is done.
    if timeline.is_done() && config.mistake().is_none() {
        tr!("versus-finished", solver = solver, step = timeline.step())
    } else if sides.iter().any(|other| other.step().is_relative()) && !timeline.step().is_relative() {
        tr!("versus-left-behind", solver = solver)
    } else {
        solver
    }
}

/// One line to compare two solvers by. A leap leaves its figures unknown.
pub fn score(timeline: &Timeline) -> Option<String> {
    let entered = count(timeline.cells_entered()?);
    Some(match timeline.solutions().back() {
        Some(latest) if timeline.solver().maze().is_weighted() => {
            tr!("versus-score-and-cost", entered = entered, cost = latest.least.written())
        }
        Some(latest) => tr!("versus-score-and-moves", entered = entered, moves = count(latest.shortest)),
        None => tr!("versus-score", entered = entered),
    })
}

/// Where two searches are, to put with a picture. After a leap the step is unknown, and left out.
pub fn caption(step: Step) -> String {
    if step.is_relative() { tr!("top-side-by-side") } else { tr!("position-step", step = step) }
}
