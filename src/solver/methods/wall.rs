//! The wall follower: keep the left hand on the wall.
//!
//! It marks nothing, and sees only the cells beside it. It goes once round one wall, so it finds a goal only if that
//! lies along this wall. `walk/hand.rs` has the turns.

use crate::maze::Moves;
use crate::solver::EventKind::{Backtrack, Push, Solution};
use crate::solver::description::{CodeLine, Description, Finds, Keeps, Machine, Needs, Sentences};
use crate::solver::{Method, Walk};

fn step(walk: &mut Walk) {
    // face the first open way of
    //   left, ahead, right, back
    match (walk.last_step(), walk.left_hand_way()) {
        // put the left hand on a wall
        (None, _) => walk.push_start(),
        // until cell is a goal (report):
        (Some(Push), _) if walk.is_at_goal() => walk.report(),
        (Some(Solution), _) | (_, None) => walk.finish(),
        //   if this move is a repeat: stop
        (_, Some(next)) if walk.would_repeat(next) => walk.finish(),
        //   if that cell is on the path:
        //     cut the path back to it
        (_, Some(next)) if walk.is_on_path(next) => walk.cut_back_to(next),
        //   else add it to the path
        (_, Some(next)) => walk.walk_to(next),
    }
}

const SENTENCES: Sentences = Sentences {
    frontier: "stack-path-title",
    ready: "step-hand-ready",
    push_start: "step-hand-start",
    ..Sentences::stack("help-solver-wall", "promise-wall")
};

impl Method {
    /// The left hand on the wall: a solution, or none though one exists.
    pub const Wall: Method = Method(&Description {
        finds: Finds::OneOrNone,
        needs: Some(Needs { test: |maze| maze.moves() == Moves::Four, why: "needs-wall" }),
        code: &[
            CodeLine::new(0, "code-hand-on-wall", None),
            CodeLine::new(0, "code-until-goal", Some(Solution)),
            CodeLine::new(1, "code-face-first-open", None),
            CodeLine::new(2, "code-turns", None),
            CodeLine::new(1, "code-stop-at-repeat", None),
            CodeLine::new(1, "code-if-on-path", None),
            CodeLine::new(2, "code-cut-loop", Some(Backtrack)),
            CodeLine::new(1, "code-else-add", Some(Push)),
        ],
        rival: "dfs",
        ..Description::new("wall", Machine::Stack { step, keeps: Keeps::Hand }, SENTENCES)
    });
}
