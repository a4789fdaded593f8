//! Dijkstra's algorithm: the loop in `bfs.rs`, which first visits the cell that was cheapest to reach.
//!
//! No move costs less than 1, so no later route to a visited cell can be cheaper.

use super::bfs;
use crate::solver::description::{Description, Finds, Machine, MayEnter, Priority, Sentences};
use crate::solver::{Method, Outlook, Real};

// take out the least depth
fn priority(cell: Outlook) -> Priority {
    (cell.g.into(), Real::ZERO)
}

impl Method {
    /// Least cost so far first: the cheapest.
    pub const Dijkstra: Method = Method(&Description {
        name: "dijkstra",
        machine: Machine::queue(bfs::step, Some(priority)),
        // if open and depth+1 < mark:
        may_enter: MayEnter::IfShorter,
        finds: Finds::OneShortest,
        weighs: true,
        code: &bfs::code("code-visit-least-depth", "code-if-shorter"),
        sentences: Sentences {
            push: "step-queue-at-depth",
            visit: "step-visit-least-depth",
            ..Sentences::queue("help-solver-dijkstra", "promise-dijkstra")
        },
        rival: "astar",
        ..bfs::BFS
    });
}
