//! A*: the loop in `bfs.rs`, which first visits the cell that promises the shortest whole path.
//!
//! `g` is the cost so far, `h` is the distance that is left, and `f` is their sum.

use super::bfs;
use crate::solver::description::{Description, Estimates, Finds, Machine, MayEnter, Priority, Sentences};
use crate::solver::{Method, Outlook};

// take out least depth+distance
pub(super) fn priority(cell: Outlook) -> Priority {
    // Of two equal sums, the one that is nearer to a goal comes first.
    (cell.f, cell.h)
}

impl Method {
    /// Smallest depth plus distance to a goal first: the shortest.
    pub const Astar: Method = Method(&ASTAR);
}

pub(super) const ASTAR: Description = Description {
    name: "astar",
    machine: Machine::queue(bfs::step, Some(priority)),
    // if open and depth+1 < mark:
    may_enter: MayEnter::IfShorter,
    finds: Finds::OneShortest,
    weighs: true,
    estimates: Estimates::WithWeight,
    code: &bfs::code("code-visit-least-sum", "code-if-shorter"),
    sentences: Sentences {
        push: "step-queue-at-sum",
        visit: "step-visit-least-sum",
        entry: "entry-sum",
        entry_in_words: "entry-in-words-sum",
        ..Sentences::queue("help-solver-astar", "promise-astar")
    },
    rival: "bfs",
    ..bfs::BFS
};
