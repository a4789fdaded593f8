//! Greedy best-first search: the loop of `bfs`, which first visits the cell that looks nearest to a goal.
//!
//! ```text
//! add start to the queue, mark it
//! while the queue is not empty:
//!   take out the nearest to a goal
//!   if cell is a goal: report, stop
//!   for up, down, left, right:
//!     if open and not marked:
//!       add neighbour to the queue
//!       mark it with its depth
//! ```

use super::bfs::{self, has_no_mark};
use crate::maze::{Cost, Order};
use crate::solver::Method;
use crate::solver::description::{Description, Finds, Machine, Priority, Sentences};

fn priority(_depth: Cost, distance: Cost) -> Priority {
    (distance, Cost::ZERO)
}

impl Method {
    /// Smallest distance to a goal first.
    pub const Greedy: Method = Method(&Description {
        name: "greedy",
        machine: Machine::Queue { step: |search| bfs::step(search, has_no_mark), priority: Some(priority) },
        may_enter: has_no_mark,
        order: Order::UDLR,
        finds: Finds::AnySolution,
        keeps_marks: true,
        weighs: false,
        code: &bfs::code("code-visit-nearest", "code-if-no-mark"),
        sentences: Sentences {
            push: "step-queue-at-distance",
            visit: "step-visit-nearest",
            entry: "entry-distance",
            entry_in_words: "entry-in-words-distance",
            ..Sentences::queue("help-solver-greedy", "promise-greedy")
        },
        variants: &[],
        rival: "astar",
    });
}
