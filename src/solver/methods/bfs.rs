//! Breadth-first search: visit the cells in the order of their depth, so that the first goal is the nearest.
//!
//! `dijkstra`, `astar` and `greedy` are this same loop, with another priority in the queue.

use crate::solver::EventKind::{Mark, Push, Solution, Visit};
use crate::solver::description::{CodeLine, Description, Finds, Machine, Sentences};
use crate::solver::{Method, QueueSearch};

pub(super) fn step(search: &mut QueueSearch) {
    match search.last_step() {
        // add start to the queue, mark it
        None => search.push_start(),
        // while the queue is not empty:
        //   take out the oldest cell
        //   (The loop comes round to these lines in the last two arms, when no neighbour is left.)
        //   if cell is a goal: report, stop
        Some(Visit) if search.is_at_goal() => search.report(),
        Some(Solution) => search.finish(),
        //   for up, down, left, right:
        //     if open and not marked:
        //       add neighbour to the queue
        Some(Visit | Mark) if let Some(next) = search.next_neighbour() => search.push(next),
        //       mark it with its depth
        Some(Push) => search.mark_pushed(),
        _ if search.size() > 0 => search.visit(),
        _ => search.finish(),
    }
}

impl Method {
    /// Breadth first: the fewest moves.
    pub const Bfs: Method = Method(&BFS);
}

pub(super) const BFS: Description = Description {
    finds: Finds::FewestMoves,
    keeps_marks: true,
    code: &code("code-visit-oldest", "code-if-no-mark"),
    rival: "astar",
    ..Description::new("bfs", Machine::queue(step, None), Sentences::queue("help-solver-bfs", "promise-bfs"))
};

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
