//! Bidirectional search: breadth first from the start and from the goals, until the two waves meet.
//!
//! The waves share one queue. A level of one wave joins the queue behind a level of the other, so they take turns.

use super::bfs;
use crate::solver::EventKind::{Mark, Push, Solution, Visit};
use crate::solver::description::{CodeLine, Description, Machine, Sentences, Spread};
use crate::solver::{Method, QueueSearch};

fn step(search: &mut QueueSearch) {
    match search.last_step() {
        // add start and goals to the queue
        None => search.push_start(),
        Some(Mark) if let Some(goal) = search.next_goal() => search.push_goal(goal),
        // while both waves have cells:
        //   take out the oldest cell
        //   (The loop comes round to these lines in the last two arms, when no neighbour is left.)
        //   if the waves touch: report, stop
        Some(Visit) if search.meeting().is_some() || search.is_at_goal() => search.report(),
        Some(Solution) => search.finish(),
        //   for each neighbour:
        //     if open and not marked:
        //       add neighbour to the queue
        Some(Visit | Mark) if let Some(next) = search.next_in_wave() => search.push(next),
        //       mark it with its depth
        Some(Push) => search.mark_pushed(),
        _ if search.can_waves_meet() => search.visit(),
        _ => search.finish(),
    }
}

impl Method {
    /// Breadth first from both ends: the fewest moves.
    pub const Bidirectional: Method = Method(&Description {
        name: "bidirectional",
        machine: Machine::Queue { step, priority: None, spread: Spread::FromBothEnds },
        code: &[
            CodeLine::new(0, "code-queue-both-ends", None),
            CodeLine::new(0, "code-while-both-wait", None),
            CodeLine::new(1, "code-visit-oldest", Some(Visit)),
            CodeLine::new(1, "code-report-meeting", Some(Solution)),
            CodeLine::new(1, "code-each-neighbour", None),
            CodeLine::new(2, "code-if-no-mark", None),
            CodeLine::new(3, "code-push-on-queue", Some(Push)),
            CodeLine::new(3, "code-mark-with-depth", Some(Mark)),
        ],
        sentences: Sentences {
            push_start: "step-wave-begins",
            visit: "step-wave-visit",
            solution: "step-waves-meet",
            ..Sentences::queue("help-solver-bidirectional", "promise-bidirectional")
        },
        rival: "bfs",
        ..bfs::BFS
    });
}
