//! The state of a search with a stack, and the things that its code can do. Each of them is one event.

mod backwards;
mod history;
mod mistakes;
mod prune;
mod script;
mod stack;
mod view;

use std::sync::Arc;

pub(super) use self::history::WalkSnapshot;
use self::prune::Pruner;
pub use self::script::Act;
use self::script::Script;
pub(super) use self::stack::Tried;
use self::stack::{Frame, Stack};
use super::description::{Description, Finds, Machine, MayEnter};
use super::event::Undo;
use super::methods::backtrack;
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
    step: fn(&mut Walk),
    is_plain_backtrack: bool,
    /// Whether a move adds its own cost to the marks. If not, it adds 1.
    marks_costs: bool,
    mistake: Option<Mistake>,
    /// The number of open cells, for a walk that could go deeper for ever.
    most_cells: Option<usize>,
    stack: Stack,
    pub(super) marks: CostTable,
    latest: Option<Event>,
    /// Made when the method first asks whether it is cut off.
    pruner: Option<Box<Pruner>>,
    /// What to do, where the walk plays back another program's.
    script: Option<Script>,
}

/// A neighbour of the top cell.
#[derive(Debug, Clone, Copy)]
pub(super) struct Neighbour {
    /// The index of its direction in the order.
    pub index: usize,
    cell: Cell,
}

impl Walk {
    /// A walk at step 0. The method must be one that has a stack.
    pub fn new(maze: Arc<Maze>, config: Config) -> Walk {
        Walk::described(maze, config, config.description())
    }

    fn described(maze: Arc<Maze>, config: Config, description: &'static Description) -> Walk {
        let Machine::Stack { step } = description.machine else { panic!("{} has no stack", description.name) };
        let config = Config { order: config.order.fitted(maze.moves()), ..config };
        let marks_costs = description.weighs && maze.is_weighted();
        let is_plain_backtrack = description.finds == Finds::EverySolution && config.variant().is_none();
        let mistake = config.mistake();
        let open_cells = || maze.tiles().iter().filter(|tile| tile.is_open()).count();
        let most_cells = (mistake == Some(Mistake::NoMark)).then(open_cells);
        let (stack, marks) = (Stack::new(&maze, mistake.is_some()), CostTable::new(&maze));
        Walk {
            maze,
            config,
            description,
            step,
            stack,
            is_plain_backtrack,
            marks_costs,
            mistake,
            most_cells,
            marks,
            latest: None,
            pruner: None,
            script: None,
        }
    }

    #[inline]
    pub(super) fn latest_kind(&self) -> Option<EventKind> {
        self.latest.map(|event| event.kind)
    }

    #[inline]
    pub(super) fn is_at_goal(&self) -> bool {
        self.maze.is_goal(self.top().cell)
    }

    /// The first open neighbour that the top cell has not tried yet and may enter.
    #[inline(always)]
    pub(super) fn next_neighbour(&self, may_enter: MayEnter) -> Option<Neighbour> {
        let top = self.stack.top()?;
        let untried = self.config.order.as_slice().iter().enumerate().skip(top.tried.count());
        for (index, &dir) in untried {
            let cell = self.maze.neighbour(top.cell, dir);
            let cost = top.cost + self.step_cost(dir, cell);
            if may_enter(self.marks.get(cell), cost) && self.maze.is_clear(top.cell, dir) {
                return Some(Neighbour { index, cell });
            }
        }
        None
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
        self.stack.set_tried(below.tried.and(index, dir));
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
        if self.latest_kind() == Some(EventKind::Done) {
            return None;
        }
        // Plain backtracking runs for billions of steps. Called by name, its code is compiled into the caller's loop.
        if self.is_plain_backtrack {
            backtrack::step(self)
        } else {
            (self.step)(self)
        }
        self.latest
    }
}
