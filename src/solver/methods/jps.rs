//! Jump point search: A* that jumps along a line, and adds only the cells at which a cheapest path may have to turn.
//!
//! `search/jumps` says what a jump point is, and finds them.

use super::astar;
use crate::maze::Moves;
use crate::solver::EventKind::{Mark, Push, Solution, Visit};
use crate::solver::description::{CodeLine, Description, Estimates, Machine, Needs, Sentences, Spread};
use crate::solver::{Method, QueueSearch};

fn step(search: &mut QueueSearch) {
    match search.last_step() {
        // add start to the queue, mark it
        None => search.push_start(),
        // while the queue is not empty:
        //   take out least cost+distance
        //   (The loop comes round to these lines in the last two arms, when no jump is left.)
        //   if cell is a goal: report, stop
        Some(Visit) if search.is_at_goal() => search.report(),
        Some(Solution) => search.finish(),
        //   jump in each useful direction:
        //     if it lands, and cost < mark:
        //       add jump point to the queue
        Some(Visit | Mark) if let Some(next) = search.next_jump_point() => search.push(next),
        //       mark it with its cost
        Some(Push) => search.mark_pushed(),
        _ if search.size() > 0 => search.visit(),
        _ => search.finish(),
    }
}

impl Method {
    /// Jump point search: the cheapest, for octile moves with no costs.
    pub const Jps: Method = Method(&Description {
        name: "jps",
        machine: Machine::Queue { step, priority: Some(astar::priority), spread: Spread::ByJumps },
        estimates: Estimates::Tightest,
        needs: Some(Needs { test: |maze| maze.moves() == Moves::Octile && !maze.has_costs(), why: "needs-jps" }),
        code: &[
            CodeLine::new(0, "code-queue-start", None),
            CodeLine::new(0, "code-while-waiting", None),
            CodeLine::new(1, "cost-code-visit-least-sum", Some(Visit)),
            CodeLine::new(1, "code-report-and-stop", Some(Solution)),
            CodeLine::new(1, "code-each-jump", None),
            CodeLine::new(2, "code-if-jump-lands", None),
            CodeLine::new(3, "code-push-jump-point", Some(Push)),
            CodeLine::new(3, "cost-code-mark", Some(Mark)),
        ],
        sentences: Sentences {
            about: "help-solver-jps",
            promise: "promise-jps",
            push: "step-jump",
            push_again: "step-jump-again",
            ways_on: "step-jump-points-to-push",
            no_way_on: "step-no-jump-point",
            ..astar::ASTAR.sentences
        },
        rival: "astar",
        ..astar::ASTAR
    });
}
