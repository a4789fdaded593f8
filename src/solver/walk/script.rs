//! Another program's walk, played back as events.

use std::sync::Arc;

use super::{Neighbour, Walk};
use crate::maze::{Cell, Maze, Order};
use crate::solver::description::{Description, Finds, Machine, Sentences};
use crate::solver::methods::backtrack;
use crate::solver::{Config, EventKind};

/// One thing that another program did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Act {
    /// Entered the start, on an empty stack, or an open neighbour of the top that is not on the stack.
    Push(Cell),
    /// Reported the stack as a solution.
    Solution,
    /// Left the top cell.
    Pop,
}

#[derive(Debug, Clone)]
pub(super) struct Script {
    acts: Arc<[Act]>,
    pub played: usize,
}

/// It looks like backtracking, but it promises nothing.
const REPLAY: Description = Description {
    machine: Machine::stack(step),
    finds: Finds::AnySolution,
    sentences: Sentences { promise: "promise-replay", ..backtrack::PLAIN.sentences },
    ..backtrack::PLAIN
};

fn step(walk: &mut Walk) {
    if walk.last_step() == Some(EventKind::Push) {
        return walk.mark_top();
    }
    match walk.script.as_mut().and_then(Script::next_act) {
        Some(Act::Push(_)) if walk.size() == 0 => walk.push_start(),
        Some(Act::Push(cell)) => {
            let dir = walk.maze.dir_between(walk.top().cell, cell).expect("a script moves to neighbours");
            walk.push(Neighbour { index: walk.config.order.rank(dir), cell });
        }
        Some(Act::Solution) if walk.size() > 0 => walk.report(),
        Some(Act::Pop) if walk.size() > 0 => walk.unmark_and_pop(),
        _ => walk.finish(),
    }
}

impl Script {
    fn next_act(&mut self) -> Option<Act> {
        let act = *self.acts.get(self.played)?;
        self.played += 1;
        Some(act)
    }

    /// Takes note that an event of this kind was undone.
    pub fn undo(&mut self, kind: EventKind) {
        if !matches!(kind, EventKind::Mark | EventKind::Done) {
            self.played -= 1;
        }
    }
}

impl Walk {
    /// A playback at step 0. Each of `acts` must be possible when its turn comes.
    pub(in crate::solver) fn replay(maze: Arc<Maze>, order: Order, acts: Arc<[Act]>) -> Walk {
        let config = Config { order, ..Config::default() };
        Walk { script: Some(Script { acts, played: 0 }), ..Walk::described(maze, config, &REPLAY) }
    }

    /// How many acts are behind it, if it is a playback.
    pub(in crate::solver) fn acts_played(&self) -> Option<usize> {
        self.script.as_ref().map(|script| script.played)
    }
}
