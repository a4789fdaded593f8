//! Iterative deepening A*: backtrack, but no further than a bound. Then raise the bound, and begin again.
//!
//! `g` is the cost so far, and `h` is the distance that is left. Each bound is the least `g+h` that the round before
//! refused, so the first goal that is reached is a cheapest.

use crate::solver::EventKind::{Backtrack, Mark, Push, Solution};
use crate::solver::description::{CodeLine, Description, Estimates, Finds, Keeps, Machine, Sentences};
use crate::solver::{Method, Walk};

fn step(walk: &mut Walk) {
    match walk.last_step() {
        // loop: raise bound, explore(start)
        None | Some(Backtrack) if walk.size() == 0 && walk.can_raise_bound() => walk.begin_round(),
        // explore(cell):
        //   mark cell, add it to the path
        Some(Push) => walk.mark_top(),
        //   if cell is a goal: report, stop
        Some(Mark) if walk.is_at_goal() => walk.report(),
        Some(Solution) => walk.finish(),
        //   else try up, down, left, right:
        //     if free and g+h <= bound:
        //       explore(neighbour)
        _ if let Some(next) = walk.next_neighbour_within_bound() => walk.push(next),
        //   unmark cell
        _ if walk.size() > 0 => walk.unmark_and_pop(),
        // The bound kept no cell out, so a higher one would find nothing new.
        _ => walk.finish(),
    }
}

const SENTENCES: Sentences = Sentences {
    frontier: "stack-bound-title",
    leave: "step-return-briefly",
    push_start: "step-first-bound",
    push: "step-push-within-bound",
    mark: "step-mark-on-path",
    ..Sentences::stack("help-solver-idastar", "promise-idastar")
};

impl Method {
    /// Backtracking within a bound that rises: the cheapest, with only the stack in memory.
    pub const Idastar: Method = Method(&Description {
        finds: Finds::FirstShortest,
        weighs: true,
        estimates: Estimates::AsChosen,
        code: &[
            CodeLine::new(0, "code-raise-bound", None),
            CodeLine::new(0, "code-explore", None),
            CodeLine::new(1, "code-mark-and-add", Some(Mark)),
            CodeLine::new(1, "code-report-and-stop", Some(Solution)),
            CodeLine::new(1, "code-else-each-way", None),
            CodeLine::new(2, "code-if-within-bound", None),
            CodeLine::new(3, "code-call", Some(Push)),
            CodeLine::new(1, "code-unmark", Some(Backtrack)),
        ],
        rival: "astar",
        ..Description::new("idastar", Machine::Stack { step, keeps: Keeps::Bound }, SENTENCES)
    });
}
