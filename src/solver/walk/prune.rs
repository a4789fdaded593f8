//! Pruning: whether a cell can still reach a goal, in linear time for each solution and not for each step.

use super::{Neighbour, Walk};
use crate::maze::{Cell, Maze, Order};
use crate::search::Probe;
use crate::solver::EventKind;
use crate::solver::undo::Undo;

/// The moves that a search makes between two looks at the keyboard.
const SLICE: usize = 4096;

/// Remembers one solution that begins with the stack. A cell that follows it needs no search.
///
/// A search that succeeds finds the very solution that the walk will come to next. So until the walk gets there, only
/// the cells that are pruned are searched.
#[derive(Debug, Clone)]
pub(super) struct Pruner {
    known_solution: Vec<Cell>,
    probe: Probe,
    search: Search,
    /// Whether that search is for a step back.
    is_backwards: bool,
    cells_searched: u64,
}

/// How far the search for the next step is.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Search {
    None,
    Begun,
    Failed,
    /// Its path is being added to the known solution.
    Found,
}

impl Pruner {
    pub fn new(maze: &Maze) -> Pruner {
        let probe = Probe::without_marks(maze);
        Pruner { known_solution: Vec::new(), probe, search: Search::None, is_backwards: false, cells_searched: 0 }
    }

    /// Forgets a search that was begun for the other direction of time.
    fn turn(&mut self, backwards: bool) {
        if std::mem::replace(&mut self.is_backwards, backwards) != backwards {
            self.search = Search::None;
        }
    }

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
        let answer = self.search_ahead(cell, depth, order, None, usize::MAX);
        self.forget_search_ahead();
        answer == Some(true)
    }

    /// Does a slice of the search that the next step needs. Gives whether that step will now be quick.
    pub(in crate::solver) fn prepare_to_prune(&mut self) -> bool {
        self.pruner.iter_mut().for_each(|pruner| pruner.turn(false));
        let next = match self.last_step() {
            None => Some(self.maze.start()),
            Some(EventKind::Mark) if self.is_at_goal() => None,
            Some(EventKind::Mark | EventKind::Backtrack | EventKind::Prune) => {
                self.next_unmarked_neighbour().map(|next| next.cell)
            }
            Some(_) => None,
        };
        next.is_none_or(|cell| self.search_ahead(cell, self.size(), self.config.order, None, SLICE).is_some())
    }

    /// Does a slice of the search that [`back`](Self::back) needs, to tell whether the neighbour that was tried before
    /// the latest event was pruned. Gives whether that step back will now be quick.
    pub(in crate::solver) fn prepare_to_go_back(&mut self) -> bool {
        let Some((event, pruner)) = self.latest.zip(self.pruner.as_mut()) else { return true };
        pruner.turn(true);
        let depth = event.depth as usize;
        let (from, tried, depth) = match event.undo {
            Undo::Push(tried) if depth > 0 => (self.stack.frames()[depth - 1].cell, tried, depth),
            Undo::Pop(tried) => {
                pruner.follow(event.cell, depth);
                (event.cell, tried, depth + 1)
            }
            _ if event.kind != EventKind::Done => return true,
            _ => return self.search_ahead(self.maze.start(), 0, self.config.order.mirrored(), None, SLICE).is_some(),
        };
        let Some(index) = tried.count().checked_sub(1) else { return true };
        let cell = self.maze.neighbour(from, self.config.order.dirs()[index]);
        self.search_ahead(cell, depth, self.config.order.mirrored(), Some(from), SLICE).is_some()
    }

    /// Takes back the latest event, but keeps the search that was prepared for that.
    pub(super) fn undo_as_prepared(&mut self) {
        let prepared = self.pruner.as_ref().filter(|pruner| pruner.is_backwards).map(|pruner| pruner.search);
        self.undo(None);
        if let Some((pruner, search)) = self.pruner.as_mut().zip(prepared) {
            pruner.search = search;
        }
    }

    /// A search that has begun is only for the stack as it is now.
    pub(super) fn forget_search_ahead(&mut self) {
        self.pruner.iter_mut().for_each(|pruner| pruner.search = Search::None);
    }

    /// Works on [`reaches_goal`](Self::reaches_goal) for at most this many `moves`, as if `barred` were marked too. Gives
    /// the answer once it has it.
    fn search_ahead(
        &mut self,
        cell: Cell,
        depth: usize,
        order: Order,
        barred: Option<Cell>,
        moves: usize,
    ) -> Option<bool> {
        let pruner = self.pruner.as_mut().expect("only a method that looks ahead asks");
        if !pruner.probe.grow(&self.maze, moves) {
            return None;
        }
        let searched = std::cell::Cell::from_mut(&mut pruner.cells_searched);
        let is_marked = |cell| {
            searched.update(|count| count + 1);
            self.marks.get(cell).is_some() || barred == Some(cell)
        };
        if pruner.search == Search::None {
            if pruner.known_solution.get(depth) == Some(&cell) {
                return Some(true);
            }
            pruner.probe.clear();
            pruner.search =
                if pruner.probe.begin(&self.maze, cell, is_marked) { Search::Begun } else { Search::Failed };
        }
        if pruner.search == Search::Begun {
            let mut left = 0..moves;
            let found = pruner.probe.go_on(&self.maze, order, is_marked, || left.next().map(drop).ok_or(())).ok()?;
            pruner.search = if found { Search::Found } else { Search::Failed };
            if found {
                pruner.follow(cell, depth);
            }
        }
        if pruner.search == Search::Failed {
            return Some(false);
        }
        let rest = &pruner.probe.path[pruner.known_solution.len() - depth - 1..];
        for &dir in rest.iter().take(moves) {
            pruner
                .known_solution
                .push(self.maze.neighbour(pruner.known_solution[pruner.known_solution.len() - 1], dir));
        }
        (rest.len() <= moves).then_some(true)
    }
}
