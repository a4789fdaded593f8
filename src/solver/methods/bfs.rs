//! Breadth-first search: visit the cells in the order of their depth, so that the first goal is the nearest.
//!
//! `astar` and `greedy` are this same loop, with another priority in the queue.

use crate::maze::{Cost, Order};
use crate::solver::EventKind::{Mark, Push, Solution, Visit};
use crate::solver::description::{CodeLine, Description, Finds, Machine, MayEnter, Sentences};
use crate::solver::{Method, QueueSearch};

#[inline(always)]
pub(super) fn step(search: &mut QueueSearch, may_enter: MayEnter) {
    match search.latest_kind() {
        // add start to the queue, mark it
        None => search.push_start(),
        //   if cell is a goal: report, stop
        Some(Visit) if search.is_at_goal() => search.report(),
        Some(Solution) => search.finish(),
        //   for up, down, left, right:
        //     if open and not marked:
        //       add neighbour to the queue
        Some(Visit | Mark) if let Some(dir) = search.next_neighbour(may_enter) => search.push(dir),
        //       mark it with its depth
        Some(Push) => search.mark_pushed(),
        // while the queue is not empty:
        //   take out the oldest cell
        _ if search.size() > 0 => search.visit(),
        _ => search.finish(),
    }
}

pub(super) fn has_no_mark(mark: Option<Cost>, _: Cost) -> bool {
    mark.is_none()
}

impl Method {
    /// Breadth first: the fewest moves.
    pub const Bfs: Method = Method(&Description {
        name: "bfs",
        machine: Machine::Queue { step: |search| step(search, has_no_mark), priority: None },
        may_enter: has_no_mark,
        order: Order::UDLR,
        finds: Finds::FewestMoves,
        keeps_marks: true,
        weighs: false,
        code: &code("code-visit-oldest", "code-if-no-mark"),
        sentences: Sentences::queue("help-solver-bfs", "promise-bfs"),
        variants: &[],
        rival: "astar",
    });
}

pub(super) const fn code(visit: &'static str, test: &'static str) -> [CodeLine; 8] {
    [
        CodeLine::new(0, "code-queue-start", None),
        CodeLine::new(0, "code-while-waiting", None),
        CodeLine::new(1, visit, Some(Visit)),
        CodeLine::new(1, "code-report-and-stop", Some(Solution)),
        CodeLine::new(1, "code-each-way", None),
        CodeLine::new(2, test, None),
        CodeLine::new(3, "code-push-on-queue", Some(Push)),
        CodeLine::new(3, "code-mark-with-depth", Some(Mark)),
    ]
}
