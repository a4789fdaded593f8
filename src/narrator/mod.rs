//! What a search has just done and why, in words.
//!
//! The sentences that differ from one method to another are named in its description, so nothing here knows a method.

mod caption;
mod frames;
mod hand;
mod making;
mod mistakes;
mod results;
mod steps;

pub(crate) use self::caption::{MOST_DIGITS, caption, caption_of_result, caption_of_shortest, with_moves};
pub use self::frames::FrameWords;
pub(crate) use self::frames::call;
pub(crate) use self::making::rooms_in;
use crate::maze::{Cell, Coords, Cost};
use crate::solver::{EventKind, Solver};
use crate::text::{self, count, tr};
use crate::timeline::Timeline;

/// Tells of one timeline.
pub struct Narrator<'a> {
    /// The search.
    pub timeline: &'a Timeline,
    /// How cells are written.
    pub coords: Coords,
    /// Whether the maze was drawn with thin walls, so that lengths are given in rooms too.
    pub thin_walls: bool,
    /// The moves and the cost of the maze's shortest solution, if that is known yet.
    pub shortest: Option<(usize, Cost)>,
}

impl Narrator<'_> {
    /// One or two sentences on the latest event.
    pub fn latest(&self) -> String {
        let solver = self.solver();
        if let Some(making) = solver.making() {
            return making::latest(making, self.coords);
        }
        let Some(event) = solver.latest() else {
            let order: Vec<_> = solver.config().order.dirs().iter().map(ToString::to_string).collect();
            return tr!(
                solver.description().sentences.ready,
                cell = self.cell(solver.maze().start()),
                order = text::list(&order)
            );
        };
        self.step(event)
    }

    /// A sentence on the latest event in a replay of the file `name`. `lines` has the line of that file for each act.
    pub(crate) fn replayed(&self, name: &str, lines: &[u32]) -> String {
        let (Some(event), Some(played)) = (self.solver().latest(), self.solver().acts_played()) else {
            return tr!("replayed-ready", name = name);
        };
        let line = lines[played - 1];
        let (cell, length) = (self.cell(event.cell), self.length(event.depth as usize, self.latest_cost()));
        match event.kind {
            EventKind::Solution => tr!("replayed-report", line = line, cell = cell, length = length),
            EventKind::Backtrack => tr!("replayed-leave", line = line, cell = cell),
            _ => tr!("replayed-enter", line = line, cell = cell, depth = event.depth),
        }
    }

    /// A path's length: `14 moves`, `14 moves through 7 rooms`, or `14 moves at a cost of 20`.
    fn length(&self, moves: usize, cost: Cost) -> String {
        if self.solver().maze().is_weighted() {
            tr!("length-and-cost", moves = count(moves), cost = cost.written())
        } else if self.thin_walls {
            tr!("length-in-rooms", moves = count(moves), rooms = count(self.solver().maze().rooms_on(moves)))
        } else {
            tr!("length-in-moves", moves = count(moves))
        }
    }

    /// The moves and the cost of the best solution so far.
    fn best(&self) -> (usize, Cost) {
        self.timeline.solutions().back().map_or((0, Cost::ZERO), |latest| (latest.shortest as usize, latest.least))
    }

    /// The cost of the latest solution.
    fn latest_cost(&self) -> Cost {
        self.timeline.solutions().back().map_or(Cost::ZERO, |latest| latest.cost)
    }

    /// What another path is compared by: `13`, or `a cost of 15`.
    fn measure(&self, cost: Cost) -> String {
        if self.solver().maze().is_weighted() {
            tr!("measure-cost", cost = cost.written())
        } else {
            text::grouped(cost)
        }
    }

    /// The cost of the maze's shortest solution, if that is known yet.
    fn least(&self) -> Option<Cost> {
        self.shortest.map(|(_, cost)| cost)
    }

    fn solver(&self) -> &Solver {
        self.timeline.solver()
    }

    fn cell(&self, cell: Cell) -> String {
        self.coords.show(self.solver().maze().pos(cell))
    }
}
