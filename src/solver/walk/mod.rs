//! The state of a search with a stack, and the things that its code can do. Each of them is one event.

mod backwards;
mod bound;
mod hand;
mod history;
mod mistakes;
mod prune;
mod script;
mod stack;
mod view;

use std::sync::Arc;

use self::bound::Bounds;
use self::hand::Hand;
pub(crate) use self::hand::Turn;
pub(super) use self::history::WalkSnapshot;
use self::prune::Pruner;
pub use self::script::Act;
use self::script::Script;
use self::stack::{Frame, Stack};
use super::deferred::Deferred;
use super::description::{Description, Keeps, Machine};
use super::methods::backtrack;
use super::undo::{Tried, Undo};
use super::{Config, Event, EventKind, Mistake};
use crate::maze::{Cell, Cost, CostTable, Dir, Maze};

/// A depth-first search with an explicit stack.
///
/// ```
/// use maze_tui::maze::Maze;
/// use maze_tui::solver::{Config, Method, Walk};
///
/// let mut walk = Walk::new(Maze::room(2, 2)?.into(), Config::new(Method::Backtrack));
/// let fourth = walk.nth(3);
/// walk.next();
/// walk.back();
/// assert_eq!((walk.latest(), walk.size()), (fourth, 2));
/// # anyhow::Ok(())
/// ```
#[derive(Debug, Clone)]
pub struct Walk {
    pub(super) maze: Arc<Maze>,
    pub(super) config: Config,
    pub(super) description: &'static Description,
    /// `None` for [`Machine::Backtracking`].
    step: Option<fn(&mut Walk)>,
    /// Whether a move adds its own cost to the marks. If not, it adds 1.
    marks_costs: bool,
    mistake: Option<Mistake>,
    /// The number of open cells, for a walk that could go deeper for ever.
    pub(super) most_cells: Option<Deferred<usize>>,
    stack: Stack,
    pub(super) marks: CostTable,
    latest: Option<Event>,
    pruner: Option<Box<Pruner>>,
    /// What to do, where the walk plays back another program's.
    script: Option<Script>,
    bounds: Option<Box<Bounds>>,
    hand: Option<Box<Hand>>,
}

/// A neighbour of the top cell.
#[derive(Debug, Clone, Copy)]
pub(super) struct Neighbour {
    /// The index of its direction in the order.
    pub index: usize,
    cell: Cell,
}

impl Walk {
    /// A walk at step 0.
    ///
    /// # Panics
    ///
    /// If the method has a queue. [`Solver::new`](super::Solver::new) takes any method.
    pub fn new(maze: Arc<Maze>, config: Config) -> Walk {
        let description = config.fitted(&maze).description();
        Walk::described(maze, config, description)
    }

    fn described(maze: Arc<Maze>, config: Config, description: &'static Description) -> Walk {
        let (step, keeps) = match description.machine {
            Machine::Backtracking => (None, Keeps::Nothing),
            Machine::Stack { step, keeps } => (Some(step), keeps),
            Machine::Queue { .. } | Machine::Recording => panic!("{} has no stack", description.name),
        };
        let config = config.fitted(&maze);
        let bounds = (keeps == Keeps::Bound).then(|| Bounds::new(&maze, config).into());
        let hand = (keeps == Keeps::Hand).then(|| Hand::new(&maze, config.order).into());
        let pruner = description.looks_ahead.then(|| Pruner::new(&maze).into());
        let marks_costs = description.weighs && maze.is_weighted();
        let mistake = config.mistake();
        let open_cells = |maze: &Maze| maze.tiles().iter().filter(|tile| tile.is_open()).count();
        let most_cells = (mistake == Some(Mistake::NoMark)).then(|| Deferred::new(&maze, open_cells));
        let (stack, marks) = (Stack::new(&maze, mistake.is_some()), CostTable::new(&maze));
        Walk {
            maze,
            config,
            description,
            step,
            stack,
            marks_costs,
            mistake,
            most_cells,
            marks,
            latest: None,
            pruner,
            script: None,
            bounds,
            hand,
        }
    }

    #[inline]
    pub(super) fn last_step(&self) -> Option<EventKind> {
        self.latest.map(|event| event.kind)
    }

    #[inline]
    pub(super) fn is_at_goal(&self) -> bool {
        self.maze.is_goal(self.top().cell)
    }

    /// The first open neighbour that the top cell has not tried yet, and that the method's rule lets it enter.
    #[inline(always)]
    pub(super) fn next_neighbour(&self) -> Option<Neighbour> {
        self.next_neighbour_that(|cell, cost| self.description.may_enter.allows(self.marks.get(cell), cost))
    }

    /// The first open neighbour that the top cell has not tried yet, and that has no mark.
    #[inline(always)]
    pub(super) fn next_unmarked_neighbour(&self) -> Option<Neighbour> {
        self.next_neighbour_that(|cell, _| self.marks.get(cell).is_none())
    }

    /// `may_enter` is given each open neighbour that is still untried, and the mark that it would get.
    #[inline(always)]
    fn next_neighbour_that(&self, mut may_enter: impl FnMut(Cell, Cost) -> bool) -> Option<Neighbour> {
        let (top, dirs) = (self.stack.top()?, self.config.order.as_slice());
        // A loop of a fixed length is unrolled, and a processor predicts a branch for each direction much better.
        for index in 0..Dir::EIGHT.len() {
            let dir = *dirs.get(index)?;
            let (cell, is_untried) = (self.maze.neighbour(top.cell, dir), index >= top.tried.count());
            if is_untried && self.maze.is_clear(top.cell, dir) && may_enter(cell, top.cost + self.step_cost(dir, cell))
            {
                return Some(Neighbour { index, cell });
            }
        }
        None
    }

    #[inline(always)]
    fn dir_of(&self, neighbour: Neighbour) -> Dir {
        self.config.order.as_slice()[neighbour.index]
    }

    /// What a move in `dir` that enters `cell` adds to a mark.
    #[inline(always)]
    pub(super) fn step_cost(&self, dir: Dir, cell: Cell) -> Cost {
        if self.marks_costs { self.maze.move_cost(dir, cell) } else { Cost::ONE }
    }

    pub(super) fn push_start(&mut self) {
        let cell = self.maze.start();
        self.stack.push(Frame { cell, cost: Cost::ZERO, tried: Tried::default() });
        self.emit(EventKind::Push, cell, 0, Undo::Push(Tried::default()));
    }

    #[inline(always)]
    pub(super) fn push(&mut self, Neighbour { index, cell }: Neighbour) {
        let (below, dir) = (self.top(), self.config.order.as_slice()[index]);
        self.stack.set_tried(below.tried.after_entering(index, dir));
        self.stack.push(Frame { cell, cost: below.cost + self.step_cost(dir, cell), tried: Tried::default() });
        self.emit(EventKind::Push, cell, self.size() - 1, Undo::Push(below.tried));
    }

    #[inline]
    pub(super) fn mark_top(&mut self) {
        let top = self.top();
        let old = self.marks.set(top.cell, Some(top.cost));
        self.emit(EventKind::Mark, top.cell, self.size() - 1, Undo::Mark(old));
    }

    pub(super) fn report(&mut self) {
        self.emit(EventKind::Solution, self.top().cell, self.size() - 1, Undo::Nothing);
    }

    #[inline]
    pub(super) fn unmark_and_pop(&mut self) {
        self.marks.set(self.top().cell, None);
        self.pop();
    }

    #[inline]
    pub(super) fn pop(&mut self) {
        let top = self.top();
        self.stack.pop();
        self.emit(EventKind::Backtrack, top.cell, self.size(), Undo::Pop(top.tried));
    }

    /// Gives the cell that has just left the stack its mark again.
    pub(super) fn keep_mark(&mut self) {
        let cell = self.latest.expect("a cell has left the stack").cell;
        self.marks.set(cell, Some(self.next_cost(cell)));
    }

    pub(super) fn finish(&mut self) {
        self.latest = Some(Event::done(self.maze.start()));
    }

    #[inline]
    fn top(&self) -> Frame {
        self.stack.top().expect("a method asks for the top only where there is one")
    }

    #[inline]
    fn emit(&mut self, kind: EventKind, cell: Cell, depth: usize, undo: Undo) {
        self.latest = Some(Event { kind, cell, depth: depth as u32, undo });
    }
}

impl Iterator for Walk {
    type Item = Event;

    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        if self.last_step() == Some(EventKind::Done) {
            return None;
        }
        match self.step {
            Some(step) => step(self),
            None => backtrack::step(self),
        }
        self.latest
    }
}
