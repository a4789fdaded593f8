//! Depth marks: find the shortest path by backtracking. A mark stays, but a smaller depth overwrites it.

use crate::maze::{Cost, Order};
use crate::solver::EventKind::{Backtrack, Mark, Push, Solution};
use crate::solver::description::{CodeLine, Description, Finds, Machine, MayEnter, Sentences, Variant, changed};
use crate::solver::{Method, Mistake, Walk};

#[inline(always)]
fn step(walk: &mut Walk, may_enter: MayEnter) {
    match walk.latest_kind() {
        // explore(cell, depth):
        None => walk.push_start(),
        //   mark cell with depth
        Some(Push) => walk.mark_top(),
        //   if cell is a goal: keep the best
        Some(Mark) if walk.is_at_goal() => walk.report(),
        //   else for up, right, down, left:
        //     if open and depth+1 < mark:
        //       explore(neighbour, depth+1)
        Some(Mark | Backtrack) if let Some(next) = walk.next_neighbour(may_enter) => walk.push(next),
        //   return; the mark stays
        _ if walk.size() > 0 => walk.pop(),
        _ => walk.finish(),
    }
}

pub(super) fn is_shorter(mark: Option<Cost>, new_depth: Cost) -> bool {
    mark.is_none_or(|mark| new_depth < mark)
}

/// The rule of `--ties`:
/// if open and depth+1 <= mark:
fn is_as_short(mark: Option<Cost>, new_depth: Cost) -> bool {
    mark.is_none_or(|mark| new_depth <= mark)
}

/// The mistake `no-overwrite`:
/// if open and not marked:
fn has_no_mark(mark: Option<Cost>, _: Cost) -> bool {
    mark.is_none()
}

impl Method {
    /// The shortest, by backtracking: a mark stays, and a smaller depth overwrites it.
    pub const Marks: Method = Method(&Description {
        variants: &[(Variant::Ties, &TIES), (Variant::Mistake(Mistake::NoOverwrite), &NO_OVERWRITE)],
        ..PLAIN
    });
}

const PLAIN: Description = Description {
    name: "marks",
    machine: Machine::Stack { step: |walk| step(walk, is_shorter) },
    may_enter: is_shorter,
    order: Order::URDL,
    finds: Finds::EveryDistance,
    keeps_marks: true,
    weighs: true,
    code: &CODE,
    sentences: Sentences {
        refused: "refused-no-shorter",
        leave: "step-return-depth-stays",
        ..Sentences::stack("help-solver-marks", "promise-marks")
    },
    variants: &[],
    rival: "dfs",
};

const TIES: Description = Description {
    machine: Machine::Stack { step: |walk| step(walk, is_as_short) },
    may_enter: is_as_short,
    finds: Finds::EveryShortest,
    code: &changed(CODE, 4, "code-if-as-short"),
    sentences: Sentences { promise: "promise-marks-ties", ..PLAIN.sentences },
    ..PLAIN
};

const NO_OVERWRITE: Description = Description {
    machine: Machine::Stack { step: |walk| step(walk, has_no_mark) },
    finds: Finds::NoPromise,
    may_enter: has_no_mark,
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
