//! Depth-first search: find any path. A mark stays for good, so each cell is entered at most once.

use crate::maze::Order;
use crate::solver::EventKind::{Backtrack, Mark, Push, Solution};
use crate::solver::description::{CodeLine, Description, Finds, Machine, Sentences};
use crate::solver::{Method, Walk};

fn step(walk: &mut Walk) {
    match walk.last_step() {
        // explore(cell):
        None => walk.push_start(),
        //   mark cell
        Some(Push) => walk.mark_top(),
        //   if cell is a goal: report, stop
        Some(Mark) if walk.is_at_goal() => walk.report(),
        Some(Solution) => walk.finish(),
        //   else try up, right, down, left:
        //     if open and not marked:
        //       explore(neighbour)
        _ if let Some(next) = walk.next_unmarked_neighbour() => walk.push(next),
        //   return; the mark stays
        _ if walk.size() > 0 => walk.pop(),
        _ => walk.finish(),
    }
}

const SENTENCES: Sentences = Sentences {
    mark: "step-mark-for-good",
    leave: "step-return-for-good",
    ..Sentences::stack("help-solver-dfs", "promise-dfs")
};

impl Method {
    /// Depth first, to the first solution: a mark stays for good.
    pub const Dfs: Method = Method(&Description {
        order: Order::URDL,
        finds: Finds::AnySolution,
        keeps_marks: true,
        code: &[
            CodeLine::new(0, "code-explore", None),
            CodeLine::new(1, "code-mark", Some(Mark)),
            CodeLine::new(1, "code-report-and-stop", Some(Solution)),
            CodeLine::new(1, "code-else-each-way", None),
            CodeLine::new(2, "code-if-no-mark", None),
            CodeLine::new(3, "code-call", Some(Push)),
            CodeLine::new(1, "code-return", Some(Backtrack)),
        ],
        rival: "marks",
        ..Description::new("dfs", Machine::stack(step), SENTENCES)
    });
}
