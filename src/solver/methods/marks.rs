//! Depth marks: find the shortest path by backtracking. A mark stays, but a smaller depth overwrites it.

use crate::maze::Order;
use crate::solver::EventKind::{Backtrack, Mark, Push, Solution};
use crate::solver::description::{CodeLine, Description, Finds, Machine, MayEnter, Sentences, Variant};
use crate::solver::{Cost, Method, Walk};

#[inline(always)]
fn step(walk: &mut Walk, may_enter: MayEnter) {
    match walk.latest_kind() {
        None => walk.push_start(),
        // mark the top with its depth
        Some(Push) => walk.mark_top(),
        // if a goal: keep the best
        Some(Mark) if walk.is_at_goal() => walk.report(),
        // else for each open neighbour:
        //   if depth+1 < its mark:
        //     push it and explore it
        Some(Mark | Backtrack) if let Some(next) = walk.next_neighbour(may_enter) => walk.push(next),
        // no way left: pop, mark stays
        _ if walk.size() > 0 => walk.pop(),
        _ => walk.finish(),
    }
}

pub(super) fn is_shorter(mark: Option<Cost>, new_depth: Cost) -> bool {
    mark.is_none_or(|mark| new_depth < mark)
}

/// The rule of `--ties`:
/// if depth+1 <= its mark:
fn is_as_short(mark: Option<Cost>, new_depth: Cost) -> bool {
    mark.is_none_or(|mark| new_depth <= mark)
}

impl Method {
    /// The shortest, by backtracking: a mark stays, and a smaller depth overwrites it.
    pub const Marks: Method = Method(&Description { variants: &[(Variant::Ties, &TIES)], ..PLAIN });
}

const PLAIN: Description = Description {
    name: "marks",
    machine: Machine::Stack { step: |walk| step(walk, is_shorter) },
    may_enter: is_shorter,
    order: Order::URDL,
    finds: Finds::EveryDistance,
    keeps_marks: true,
    code: &code("code-if-shorter"),
    sentences: Sentences { refused: "refused-no-shorter", ..Sentences::stack("help-solver-marks", "promise-marks") },
    variants: &[],
    rival: "dfs",
};

const TIES: Description = Description {
    machine: Machine::Stack { step: |walk| step(walk, is_as_short) },
    may_enter: is_as_short,
    finds: Finds::EveryShortest,
    code: &code("code-if-as-short"),
    sentences: Sentences { promise: "promise-marks-ties", ..PLAIN.sentences },
    ..PLAIN
};

const fn code(test: &'static str) -> [CodeLine; 6] {
    [
        CodeLine::new(0, "code-mark-top-with-depth", Some(Mark)),
        CodeLine::new(0, "code-keep-best", Some(Solution)),
        CodeLine::new(0, "code-each-neighbour", None),
        CodeLine::new(1, test, None),
        CodeLine::new(2, "code-push-and-explore", Some(Push)),
        CodeLine::new(0, "code-pop", Some(Backtrack)),
    ]
}
