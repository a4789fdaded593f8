//! Backtracking: list every path. A mark means "on the path", so it is removed on the way back.
//!
//! ```text
//! explore(cell):
//!   mark cell, add it to the path
//!   if cell is a goal: report
//!   else try up, down, left, right:
//!     if open and not marked:
//!       explore(neighbour)
//!   take cell off the path
//!   unmark cell
//! ```
//!
//! The screen must stop after each line, and a recursive function cannot do that. So the calls are kept on a stack,
//! and `step` does just one line. The last step tells where in `explore` the search is. Read each arm of the `match`
//! as "after this, do that"; the first arm that fits is taken.
//!
//! The method comes first. After it come its variants, each with one line changed.

use crate::solver::EventKind::{self, Backtrack, Mark, Prune, Push, Solution};
use crate::solver::description::{CodeLine, Description, Finds, Machine, Sentences, Variant, changed};
use crate::solver::{Method, Mistake, Walk};

#[inline(always)]
fn step_after(latest: Option<EventKind>, walk: &mut Walk) {
    match latest {
        // explore(cell):
        None => walk.push_start(),
        //   mark cell, add it to the path
        Some(Push) => walk.mark_top(),
        //   if cell is a goal: report
        Some(Mark) if walk.is_at_goal() => walk.report(),
        //   else try up, down, left, right:
        //     if open and not marked:
        //       explore(neighbour)
        Some(Mark | Backtrack) if let Some(next) = walk.next_unmarked_neighbour() => walk.push(next),
        //   take cell off the path
        //   unmark cell
        _ if walk.size() > 0 => walk.unmark_and_pop(),
        _ => walk.finish(),
    }
}

#[inline(always)]
pub(in crate::solver) fn step(walk: &mut Walk) {
    step_after(walk.last_step(), walk);
}

/// With `--prune`, a cell that cannot lead to a goal is not entered.
fn step_and_prune(walk: &mut Walk) {
    match walk.last_step() {
        None if walk.is_start_cut_off() => walk.prune_start(),
        Some(Mark) if walk.is_at_goal() => walk.report(),
        // if open, free and not cut off:
        Some(Mark | Backtrack | Prune) if let Some(next) = walk.next_unmarked_neighbour() => {
            if walk.is_cut_off(next) {
                walk.prune(next)
            } else {
                walk.push(next)
            }
        }
        _ => step(walk),
    }
}

fn no_unmark(walk: &mut Walk) {
    step(walk);
    // (cell keeps its mark)
    if walk.last_step() == Some(Backtrack) {
        walk.keep_mark();
    }
}

fn start_unmarked(walk: &mut Walk) {
    match walk.last_step() {
        // add cell; mark all but the first
        Some(Push) if walk.size() == 1 => step_after(Some(Mark), walk),
        _ => step(walk),
    }
}

fn no_mark(walk: &mut Walk) {
    match walk.last_step() {
        // A real program crashes when its stack is full.
        _ if walk.is_too_deep() => walk.finish(),
        // add cell to the path (no mark)
        Some(Push) => step_after(Some(Mark), walk),
        _ => step(walk),
    }
}

fn stop_at_first(walk: &mut Walk) {
    match walk.last_step() {
        // if cell is a goal: report, stop
        Some(Solution) => walk.finish(),
        _ => step(walk),
    }
}

fn past_goal(walk: &mut Walk) {
    match walk.last_step() {
        // try up, down, left, right:
        Some(Solution) if let Some(next) = walk.next_unmarked_neighbour() => walk.push(next),
        _ => step(walk),
    }
}

fn direction_left_out(walk: &mut Walk) {
    // else try up, down, left:
    let is_left_out = walk.next_unmarked_neighbour().is_some_and(|next| next.index == walk.dirs().count());
    match walk.last_step() {
        Some(Mark | Backtrack) if is_left_out && !walk.is_at_goal() => walk.unmark_and_pop(),
        _ => step(walk),
    }
}

impl Method {
    /// Every solution: a mark is removed on backtracking.
    pub const Backtrack: Method = Method(&Description {
        is_reversible: true,
        variants: &[
            (Variant::Prune, &PRUNING),
            (Variant::Mistake(Mistake::NoUnmark), &NO_UNMARK),
            (Variant::Mistake(Mistake::StartUnmarked), &START_UNMARKED),
            (Variant::Mistake(Mistake::NoMark), &NO_MARK),
            (Variant::Mistake(Mistake::NoPop), &NO_POP),
            (Variant::Mistake(Mistake::StopAtFirst), &STOP_AT_FIRST),
            (Variant::Mistake(Mistake::PastGoal), &PAST_GOAL),
            (Variant::Mistake(Mistake::DirectionLeftOut), &DIRECTION_LEFT_OUT),
        ],
        ..PLAIN
    });
}

const CODE: [CodeLine; 8] = [
    CodeLine::new(0, "code-explore", None),
    CodeLine::new(1, "code-mark-and-add", Some(Mark)),
    CodeLine::new(1, "code-report", Some(Solution)),
    CodeLine::new(1, "code-else-each-way", None),
    CodeLine::new(2, "code-if-no-mark", Some(Prune)),
    CodeLine::new(3, "code-call", Some(Push)),
    CodeLine::new(1, "code-take-off", None),
    CodeLine::new(1, "code-unmark", Some(Backtrack)),
];

pub(in crate::solver) const PLAIN: Description = Description {
    finds: Finds::EverySolution,
    code: &CODE,
    ..Description::new("backtrack", Machine::Backtracking, SENTENCES)
};

const SENTENCES: Sentences =
    Sentences { mark: "step-mark-on-path", ..Sentences::stack("help-solver-backtrack", "promise-backtrack") };

const PRUNING: Description = Description {
    machine: Machine::stack(step_and_prune),
    is_reversible: true,
    looks_ahead: true,
    code: &changed(CODE, 4, "code-if-not-cut-off"),
    sentences: Sentences { promise: "promise-backtrack-prune", ..PLAIN.sentences },
    ..PLAIN
};

const NO_UNMARK: Description = Description {
    machine: Machine::stack(no_unmark),
    finds: Finds::NoPromise,
    keeps_marks: true,
    code: &changed(CODE, 7, "code-no-unmark"),
    sentences: Sentences {
        about: "help-mistake-no-unmark",
        promise: "promise-no-unmark",
        leave: "step-return-stale",
        refused: "refused-stale",
        ..PLAIN.sentences
    },
    ..PLAIN
};

const START_UNMARKED: Description = Description {
    machine: Machine::stack(start_unmarked),
    finds: Finds::TooMuch,
    code: &changed(CODE, 1, "code-start-unmarked"),
    sentences: Sentences {
        about: "help-mistake-start-unmarked",
        promise: "promise-start-unmarked",
        push_start: "step-push-start-unmarked",
        ..PLAIN.sentences
    },
    ..PLAIN
};

const NO_MARK: Description = Description {
    machine: Machine::stack(no_mark),
    finds: Finds::NoPromise,
    code: &changed(CODE, 1, "code-no-mark"),
    sentences: Sentences {
        about: "help-mistake-no-mark",
        promise: "promise-no-mark",
        push_start: "step-push-start-unmarked",
        push: "step-push-unmarked",
        leave: "step-return",
        ..PLAIN.sentences
    },
    ..PLAIN
};

// (cell stays in the path)
// That changes no event, only what is reported: see `Walk::every_move`.
const NO_POP: Description = Description {
    finds: Finds::NoPromise,
    code: &changed(CODE, 6, "code-no-pop"),
    sentences: Sentences {
        about: "help-mistake-no-pop",
        promise: "promise-no-pop",
        leave: "step-return-unpopped",
        ..PLAIN.sentences
    },
    ..PLAIN
};

const STOP_AT_FIRST: Description = Description {
    machine: Machine::stack(stop_at_first),
    finds: Finds::FirstSolution,
    code: &changed(CODE, 2, "code-report-and-stop"),
    sentences: Sentences { about: "help-mistake-stop-at-first", promise: "promise-stop-at-first", ..PLAIN.sentences },
    ..PLAIN
};

const PAST_GOAL: Description = Description {
    machine: Machine::stack(past_goal),
    finds: Finds::TooMuch,
    code: &changed(CODE, 3, "code-try-each-way"),
    sentences: Sentences { about: "help-mistake-past-goal", promise: "promise-past-goal", ..PLAIN.sentences },
    ..PLAIN
};

const DIRECTION_LEFT_OUT: Description = Description {
    machine: Machine::stack(direction_left_out),
    finds: Finds::NoPromise,
    code: &changed(CODE, 3, "code-else-fewer-ways"),
    sentences: Sentences {
        about: "help-mistake-direction-left-out",
        promise: "promise-direction-left-out",
        ..PLAIN.sentences
    },
    ..PLAIN
};
