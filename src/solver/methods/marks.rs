//! Depth marks: find the shortest path by backtracking. A mark stays, but a smaller depth overwrites it.

use crate::maze::Order;
use crate::solver::EventKind::{Backtrack, Mark, Push, Solution};
use crate::solver::description::{CodeLine, Description, Finds, Machine, MayEnter, Sentences, Variant, changed};
use crate::solver::{Method, Mistake, Walk};

fn step(walk: &mut Walk) {
    match walk.last_step() {
        // explore(cell, depth):
        None => walk.push_start(),
        //   mark cell with depth
        Some(Push) => walk.mark_top(),
        //   if cell is a goal: keep the best
        Some(Mark) if walk.is_at_goal() => walk.report(),
        //   else try up, right, down, left:
        //     if open and depth+1 < mark:
        //       explore(neighbour, depth+1)
        Some(Mark | Backtrack) if let Some(next) = walk.next_neighbour() => walk.push(next),
        //   return; the mark stays
        _ if walk.size() > 0 => walk.pop(),
        _ => walk.finish(),
    }
}

impl Method {
    /// The shortest, by backtracking: a mark stays, and a smaller depth overwrites it.
    pub const Marks: Method = Method(&Description {
        variants: &[(Variant::Ties, &TIES), (Variant::Mistake(Mistake::NoOverwrite), &NO_OVERWRITE)],
        ..PLAIN
    });
}

const PLAIN: Description = Description {
    may_enter: MayEnter::IfShorter,
    order: Order::URDL,
    finds: Finds::EveryDistance,
    keeps_marks: true,
    weighs: true,
    code: &CODE,
    rival: "dfs",
    ..Description::new("marks", Machine::stack(step), SENTENCES)
};

const SENTENCES: Sentences = Sentences {
    refused: "refused-no-shorter",
    leave: "step-return-depth-stays",
    ..Sentences::stack("help-solver-marks", "promise-marks")
};

const TIES: Description = Description {
    // if open and depth+1 <= mark:
    may_enter: MayEnter::IfAsShort,
    finds: Finds::EveryShortest,
    code: &changed(CODE, 4, "code-if-as-short"),
    sentences: Sentences { promise: "promise-marks-ties", ..PLAIN.sentences },
    ..PLAIN
};

const NO_OVERWRITE: Description = Description {
    finds: Finds::NoPromise,
    // if open and not marked:
    may_enter: MayEnter::IfUnmarked,
    code: &changed(CODE, 4, "code-if-no-mark"),
    sentences: Sentences {
        about: "help-mistake-no-overwrite",
        promise: "promise-no-overwrite",
        refused: "refused-stale",
        leave: "step-return-for-good",
        mark: "step-mark-for-good",
        ..PLAIN.sentences
    },
    ..PLAIN
};

const CODE: [CodeLine; 7] = [
    CodeLine::new(0, "code-explore-at-depth", None),
    CodeLine::new(1, "code-mark-cell-with-depth", Some(Mark)),
    CodeLine::new(1, "code-keep-best", Some(Solution)),
    CodeLine::new(1, "code-else-each-way", None),
    CodeLine::new(2, "code-if-shorter", None),
    CodeLine::new(3, "code-call-deeper", Some(Push)),
    CodeLine::new(1, "code-return", Some(Backtrack)),
];
