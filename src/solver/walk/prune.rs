//! Pruning: whether a cell can still reach a goal, in linear time for each solution and not for each step.

use super::{Neighbour, Walk};
use crate::maze::{Cell, Order};
use crate::progress::Progress;
use crate::search::Probe;
use crate::solver::EventKind;
use crate::solver::undo::Undo;

/// Remembers one solution that begins with the stack. A cell that follows it needs no search.
///
/// A search that succeeds finds the very solution that the walk will come to next. So until the walk gets there, only
/// the cells that are pruned are searched.
#[derive(Debug, Clone)]
pub(super) struct Pruner {
    known_solution: Vec<Cell>,
    probe: Probe,
    cells_searched: u64,
}

impl Pruner {
    /// Takes note that `cell`, from which a goal can be reached, is now on the stack at `depth`.
    pub fn follow(&mut self, cell: Cell, depth: usize) {
        if self.known_solution.get(depth) != Some(&cell) {
            self.known_solution.truncate(depth);
            self.known_solution.push(cell);
        }
    }
}

impl Walk {
    /// Whether the stack cuts `next` off from every goal.
    pub(in crate::solver) fn is_cut_off(&mut self, next: Neighbour) -> bool {
        !self.reaches_goal(next.cell, self.size(), self.config.order)
    }

    pub(in crate::solver) fn is_start_cut_off(&mut self) -> bool {
        !self.reaches_goal(self.maze.start(), 0, self.config.order)
    }

    /// Passes `next` by, as if it had been entered and left.
    pub(in crate::solver) fn prune(&mut self, next: Neighbour) {
        let tried = self.top().tried;
        self.stack.set_tried(tried.after_entering(next.index, self.dir_of(next)));
        self.emit(EventKind::Prune, next.cell, self.size(), Undo::Push(tried));
    }

    pub(in crate::solver) fn prune_start(&mut self) {
        self.emit(EventKind::Prune, self.maze.start(), 0, Undo::Push(Default::default()));
    }

    /// The work that pruning has done so far.
    pub(in crate::solver) fn cells_searched(&self) -> u64 {
        self.pruner.as_ref().map_or(0, |pruner| pruner.cells_searched)
    }

    /// Whether a goal can be reached from `cell`, at `depth` of the stack, without crossing a marked cell. `order` is
    /// mirrored where time runs backwards, so that the solution found is again the next one that the walk will meet.
    pub(super) fn reaches_goal(&mut self, cell: Cell, depth: usize, order: Order) -> bool {
        let pruner = self.pruner.get_or_insert_with(|| {
            let known_solution = self.stack.frames()[..depth].iter().map(|frame| frame.cell).collect();
            Box::new(Pruner { known_solution, probe: Probe::new(&self.maze), cells_searched: 0 })
        });
        if pruner.known_solution.get(depth) == Some(&cell) {
            return true;
        }
        let searched = std::cell::Cell::from_mut(&mut pruner.cells_searched);
        let is_marked = |cell| {
            searched.update(|count| count + 1);
            self.marks.get(cell).is_some()
        };
        let found = pruner.probe.reaches_goal(&self.maze, order, cell, is_marked, &Progress::default()) == Ok(true);
        pruner.probe.clear();
        if found {
            pruner.follow(cell, depth);
            for (at, &dir) in pruner.probe.path.iter().enumerate() {
                pruner.known_solution.push(self.maze.neighbour(pruner.known_solution[depth + at], dir));
            }
        }
        found
    }
}
