//! Backtracking: list every path. A mark means "on the path", so it is removed on the way back.

use crate::maze::Order;
use crate::solver::EventKind::{Backtrack, Mark, Prune, Push, Solution};
use crate::solver::description::{CodeLine, Description, Finds, Machine, Sentences, Variant};
use crate::solver::{Cost, Method, Walk};

#[inline(always)]
pub(in crate::solver) fn step(walk: &mut Walk) {
    match walk.latest_kind() {
        None => walk.push_start(),
        // mark the top cell
        Some(Push) => walk.mark_top(),
        // if it is a goal: report
        Some(Mark) if walk.is_at_goal() => walk.report(),
        // else for each open neighbour:
        //   if it has no mark:
        //     push it and explore it
        Some(Mark | Backtrack | Prune) if let Some(next) = walk.next_neighbour(may_enter) => walk.push(next),
        // no way left: unmark it, pop
        _ if walk.size() > 0 => walk.unmark_and_pop(),
        _ => walk.finish(),
    }
}

fn may_enter(mark: Option<Cost>, _: Cost) -> bool {
    mark.is_none()
}

/// With `--prune`, a push is taken back at once where it cannot lead to a goal.
fn step_and_prune(walk: &mut Walk) {
    step(walk);
    // if unmarked, not cut off:
    if walk.latest_kind() == Some(Push) && walk.is_cut_off() {
        walk.prune();
    }
}

impl Method {
    /// Every solution: a mark is removed on backtracking.
    pub const Backtrack: Method = Method(&Description { variants: &[(Variant::Prune, &PRUNING)], ..PLAIN });
}

pub(in crate::solver) const PLAIN: Description = Description {
    name: "backtrack",
    machine: Machine::Stack { step },
    may_enter,
    order: Order::UDLR,
    finds: Finds::EverySolution,
    keeps_marks: false,
    code: &code("code-if-no-mark"),
    sentences: Sentences {
        mark: "step-mark-on-path",
        ..Sentences::stack("help-solver-backtrack", "promise-backtrack")
    },
    variants: &[],
    rival: "backtrack",
};

const PRUNING: Description = Description {
    machine: Machine::Stack { step: step_and_prune },
    code: &code("code-if-not-cut-off"),
    sentences: Sentences { promise: "promise-backtrack-prune", ..PLAIN.sentences },
    ..PLAIN
};

const fn code(test: &'static str) -> [CodeLine; 6] {
    [
        CodeLine::new(0, "code-mark-top", Some(Mark)),
        CodeLine::new(0, "code-report", Some(Solution)),
        CodeLine::new(0, "code-each-neighbour", None),
        CodeLine::new(1, test, Some(Prune)),
        CodeLine::new(2, "code-push-and-explore", Some(Push)),
        CodeLine::new(0, "code-unmark-and-pop", Some(Backtrack)),
    ]
}
