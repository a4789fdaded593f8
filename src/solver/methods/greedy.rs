//! Greedy best-first search: the loop in `bfs.rs`, which first visits the cell that looks nearest to a goal.

use super::bfs;
use crate::solver::description::{Description, Estimates, Finds, Machine, Priority, Sentences};
use crate::solver::{Method, Outlook, Real};

// take out the nearest to a goal
fn priority(cell: Outlook) -> Priority {
    (cell.h, Real::ZERO)
}

impl Method {
    /// Smallest distance to a goal first.
    pub const Greedy: Method = Method(&Description {
        name: "greedy",
        machine: Machine::queue(bfs::step, Some(priority)),
        finds: Finds::AnySolution,
        estimates: Estimates::AsChosen,
        code: &bfs::code("code-visit-nearest", "code-if-no-mark"),
        sentences: Sentences {
            push: "step-queue-at-distance",
            visit: "step-visit-nearest",
            entry: "entry-distance",
            entry_in_words: "entry-in-words-distance",
            ..Sentences::queue("help-solver-greedy", "promise-greedy")
        },
        rival: "astar",
        ..bfs::BFS
    });
}
