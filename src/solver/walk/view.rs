//! Reading a walk between two events.

use super::{Frame, Walk};
use crate::maze::{Cell, Cost, Dir};
use crate::solver::undo::Undo;
use crate::solver::{Event, Verdict, Way};

impl Walk {
    /// The event that made the present state; `None` at step 0.
    #[inline]
    pub fn latest(&self) -> Option<Event> {
        self.latest
    }

    /// The number of cells on the stack.
    #[inline]
    pub fn size(&self) -> usize {
        self.stack.frames().len()
    }

    /// The cell at this depth of the stack.
    #[inline]
    pub fn cell_at(&self, depth: usize) -> Option<Cell> {
        self.stack.frames().get(depth).map(|frame| frame.cell)
    }

    /// The depth at which `cell` is on the stack, in constant time. Where a mistake has put it there more than once,
    /// this is the top if it is there, and otherwise the least.
    #[inline]
    pub fn depth_on_stack(&self, cell: Cell) -> Option<usize> {
        let least = self.stack.depth_of(cell)?;
        Some(if self.top().cell == cell { self.size() - 1 } else { least })
    }

    /// The move from the cell at `depth` to the one above it on the stack.
    #[inline]
    pub fn move_at(&self, depth: usize) -> Option<Dir> {
        (depth + 1 < self.size()).then(|| self.config.order.dirs()[self.stack.frames()[depth].tried.count() - 1])
    }

    /// The cost in the top frame.
    pub(in crate::solver) fn top_cost(&self) -> Cost {
        self.stack.top().map_or(Cost::ZERO, |top| top.cost)
    }

    /// The cost in the frame at `depth`. If that has just left the stack, `cell` must be the one that it had.
    pub(in crate::solver) fn cost_at(&self, depth: usize, cell: Cell) -> Cost {
        self.stack.frames().get(depth).map_or_else(|| self.next_cost(cell), |frame| frame.cost)
    }

    /// How many directions of the order the top cell has behind it.
    pub fn tried(&self) -> usize {
        self.stack.top().map_or(0, |top| top.tried.count())
    }

    /// What became of each direction of the frame at `depth`, in the order in which they are tried.
    pub(in crate::solver) fn ways(&self, depth: usize) -> impl Iterator<Item = Way> + '_ {
        let Frame { cell, tried, .. } = self.stack.frames()[depth];
        let by_hand = self.hand.as_ref().map_or(Vec::new(), |hand| self.ways_by_hand(hand, depth));
        let in_order = self.dirs().filter(|_| self.hand.is_none()).enumerate().map(move |(index, dir)| {
            let way = |verdict| Way { dir, cell: self.maze.neighbour(cell, dir), verdict };
            if self.move_at(depth) == Some(dir) {
                way(Verdict::Current)
            } else if tried.entered.contains(dir) {
                way(Verdict::Tried)
            } else if index >= tried.count() {
                way(Verdict::Untried)
            } else {
                self.refusal(cell, depth, dir)
            }
        });
        in_order.chain(by_hand)
    }

    /// The first direction that the frame at `depth` has not tried, and could enter with the marks as they are now.
    pub(crate) fn next_way(&self, depth: usize) -> Option<Dir> {
        self.open_ways(depth).next()
    }

    /// Every direction that the frame at `depth` has not tried, and could enter with the marks as they are now.
    pub(in crate::solver) fn open_ways(&self, depth: usize) -> impl Iterator<Item = Dir> + '_ {
        let Frame { cell, cost, .. } = self.stack.frames()[depth];
        let goes_on = !self.ends_at(cell);
        let may_enter = move |way: &Way| {
            let cost = cost + self.step_cost(way.dir, way.cell);
            self.maze.can_move(cell, way.dir)
                && self.description.may_enter.allows(self.marks.get(way.cell), cost)
                && self.sum_past_bound(way.cell, cost).is_none()
        };
        self.ways(depth)
            .filter(move |way| goes_on && way.verdict == Verdict::Untried && may_enter(way))
            .map(|way| way.dir)
    }

    /// The neighbours that were refused between the event before and the latest.
    pub(in crate::solver) fn refusals(&self) -> Vec<Way> {
        let Some(Event { cell, depth, undo, .. }) = self.latest else { return Vec::new() };
        let depth = depth as usize;
        match undo {
            _ if self.hand.is_some() => Vec::new(),
            Undo::Push(before) if depth > 0 => {
                let entered = self.stack.frames()[depth - 1].tried.count() - 1;
                self.ways(depth - 1).take(entered).skip(before.count()).collect()
            }
            Undo::Pop(before) if !self.ends_at(cell) => {
                let left = self.dirs().skip(before.count());
                left.map(|dir| self.refusal(cell, depth, dir)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Why `from`, at `depth`, did not enter its neighbour in `dir`.
    fn refusal(&self, from: Cell, depth: usize, dir: Dir) -> Way {
        let cell = self.maze.neighbour(from, dir);
        let verdict = Verdict::of_move(&self.maze, from, dir).unwrap_or_else(|| match self.marks.get(cell) {
            _ if self.stack.depth_of(cell).is_some_and(|at| at < depth) => Verdict::OnPath,
            Some(mark) => Verdict::Marked(mark),
            None if self.bounds.is_some() => Verdict::TooFar,
            // Only another program passes a free cell by.
            None => Verdict::Tried,
        });
        Way { dir, cell, verdict }
    }
}
