//! The words for each call on the stack.

use crate::maze::Dir;
use crate::solver::Solver;
use crate::text::tr;

/// `explore(4,7)`, from the text of a cell.
pub fn call(cell: &str) -> String {
    tr!("frame-call", cell = cell)
}

/// A short phrase for each frame. The phrases are made once, so a tall stack costs little more than a short one.
pub struct FrameWords<'a> {
    solver: &'a Solver,
    went: Vec<String>,
    next: Vec<String>,
    at_goal: String,
    returns: String,
    begins: String,
}

impl<'a> FrameWords<'a> {
    /// The words for this solver's stack, as it is now.
    pub fn new(solver: &'a Solver) -> FrameWords<'a> {
        let for_each_dir = |id: &str| Dir::EIGHT.iter().map(|dir| tr!(id, dir = dir)).collect();
        let (went, next) = (for_each_dir("frame-went"), for_each_dir("frame-next"));
        FrameWords {
            solver,
            went,
            next,
            at_goal: tr!("frame-goal"),
            returns: tr!("frame-returns"),
            begins: tr!("frame-begins"),
        }
    }

    /// What the call at `depth` is doing: `went left`, or for the top one `right is next`.
    pub fn of(&self, depth: usize) -> &str {
        let Some(walk) = self.solver.walk() else { return "" };
        let Some(cell) = walk.cell_at(depth) else { return "" };
        match walk.move_at(depth) {
            Some(dir) => &self.went[dir as usize],
            None if self.solver.ends_at(cell) => &self.at_goal,
            // Nobody knows what another program will do, and a search that is over does nothing.
            None if self.solver.acts_played().is_some() || self.solver.has_overflowed() => "",
            None if self.solver.is_about_to_mark_top() => &self.begins,
            None if !self.solver.has_calls() => walk.next_way(depth).map_or("", |dir| &self.next[dir as usize]),
            None => walk.next_way(depth).map_or(&self.returns, |dir| &self.next[dir as usize]),
        }
    }
}
