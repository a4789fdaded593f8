//! A*: the loop of `bfs`, which first visits the cell that promises the shortest whole path.
//!
//! ```text
//! add start to the queue, mark it
//! while the queue is not empty:
//!   take out least depth+distance
//!   if cell is a goal: report, stop
//!   for up, down, left, right:
//!     if open and depth+1 < mark:
//!       add neighbour to the queue
//!       mark it with its depth
//! ```

use super::bfs;
use super::marks::is_shorter;
use crate::maze::{Cost, Order};
use crate::solver::Method;
use crate::solver::description::{Description, Finds, Machine, Priority, Sentences};

/// Of two equal sums, the one that is nearer to a goal comes first.
fn priority(depth: Cost, distance: Cost) -> Priority {
    (depth + distance, distance)
}

impl Method {
    /// Smallest depth plus distance to a goal first: the shortest.
    pub const Astar: Method = Method(&Description {
        name: "astar",
        machine: Machine::Queue { step: |search| bfs::step(search, is_shorter), priority: Some(priority) },
        may_enter: is_shorter,
        order: Order::UDLR,
        finds: Finds::OneShortest,
        keeps_marks: true,
        weighs: true,
        code: &bfs::code("code-visit-least-sum", "code-if-shorter"),
        sentences: Sentences {
            push: "step-queue-at-sum",
            visit: "step-visit-least-sum",
            entry: "entry-sum",
            entry_in_words: "entry-in-words-sum",
            ..Sentences::queue("help-solver-astar", "promise-astar")
        },
        variants: &[],
        rival: "bfs",
    });
}
