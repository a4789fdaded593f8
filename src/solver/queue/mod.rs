//! The state of a search with a queue, and the things that its code can do. Each of them is one event.

mod path;
mod priority_queue;
mod view;
mod waves;

use std::sync::Arc;

use self::path::Solution;
use self::priority_queue::{PriorityQueue, Queued};
use self::waves::GoalWave;
pub use self::waves::Wave;
use super::deferred::Deferred;
use super::description::{Description, Machine, Priority, Spread};
use super::estimator::Estimator;
use super::undo::{Ticket, Undo};
use super::{Config, Event, EventKind, Outlook, Real};
use crate::maze::{Cell, Cost, CostTable, Dir, Maze};
use crate::memory::Table;
use crate::search::jumps::Jumps;

/// A cell to push, and the direction in which it lies from the head.
#[derive(Debug, Clone, Copy)]
pub(super) struct Successor {
    dir: Dir,
    cell: Cell,
}

/// A search that visits cells from a queue.
#[derive(Debug, Clone)]
pub struct QueueSearch {
    pub(super) maze: Arc<Maze>,
    pub(super) config: Config,
    pub(super) description: &'static Description,
    step: fn(&mut QueueSearch),
    priority: Option<fn(Outlook) -> Priority>,
    pub(super) estimator: Estimator,
    goal_wave: Option<GoalWave>,
    pub(super) jumps: Option<Deferred<Jumps>>,
    /// It may also hold old entries. An entry is current only while its cell has that ticket.
    queue: PriorityQueue,
    /// The ticket of each cell that is in the queue.
    tickets: Table<Option<Ticket>>,
    pushes: u32,
    waiting: usize,
    pub(super) marks: CostTable,
    /// The move by which each cell was pushed. It means nothing for the start, or before a push.
    moves: Table<Dir>,
    /// The depth at which each cell was pushed. It is empty where the marks are depths.
    depths: Table<u32>,
    /// The cell that was visited last.
    head: Option<Cell>,
    /// It is traced when it is first reported, and kept when that is taken back: a search has only the one.
    solution: Option<Solution>,
    latest: Option<Event>,
}

impl QueueSearch {
    /// A search at step 0. `config` must be fitted to the maze, and its method must have a queue.
    pub(super) fn new(maze: Arc<Maze>, config: Config) -> QueueSearch {
        let description = config.description();
        let Machine::Queue { step, priority, spread } = description.machine else { panic!("{config} has no queue") };
        let marks_costs = description.weighs && maze.is_weighted();
        QueueSearch {
            config,
            description,
            step,
            priority,
            estimator: Estimator::new(&maze, config),
            goal_wave: (spread == Spread::FromBothEnds)
                .then(|| GoalWave { cells: Table::new(maze.slots()), waiting: 0 }),
            jumps: (spread == Spread::ByJumps).then(|| Deferred::new(&maze, Jumps::new)),
            queue: PriorityQueue::default(),
            tickets: Table::new(maze.slots()),
            pushes: 0,
            waiting: 0,
            marks: CostTable::new(&maze),
            moves: Table::new(maze.slots()),
            depths: Table::new(if marks_costs { maze.slots() } else { 0 }),
            head: None,
            solution: None,
            latest: None,
            maze,
        }
    }

    #[inline]
    pub(super) fn last_step(&self) -> Option<EventKind> {
        self.latest.map(|event| event.kind)
    }

    #[inline]
    pub(super) fn is_at_goal(&self) -> bool {
        self.head.is_some_and(|head| self.ends_at(head))
    }

    /// Whether a path ends at `cell`. The wave from the goals only begins at one.
    #[inline]
    pub(super) fn ends_at(&self, cell: Cell) -> bool {
        self.maze.is_goal(cell) && self.wave_of(cell) == Wave::Start
    }

    /// The head's first open neighbour that may be entered. A neighbour that was pushed is now refused by its own
    /// mark, so nothing needs to remember which were tried.
    #[inline(always)]
    pub(super) fn next_neighbour(&self) -> Option<Successor> {
        let head = self.head?;
        self.config.order.as_slice().iter().find_map(|&dir| self.admitted(dir, self.open_neighbour(head, dir)?))
    }

    /// The head's first neighbour into which its wave can spread.
    pub(super) fn next_in_wave(&self) -> Option<Successor> {
        let head = self.head?;
        self.dirs_from(head).find_map(|dir| self.admitted(dir, self.open_neighbour(head, dir)?))
    }

    /// The first jump point from the head that may be entered.
    pub(super) fn next_jump_point(&self) -> Option<Successor> {
        let head = self.head?;
        self.dirs_from(head).find_map(|dir| self.admitted(dir, self.successor(head, dir)?))
    }

    #[inline(always)]
    fn open_neighbour(&self, head: Cell, dir: Dir) -> Option<Cell> {
        self.maze.is_clear(head, dir).then(|| self.maze.neighbour(head, dir))
    }

    /// The cell that the search looks at from `head` in `dir`: a jump point if it jumps, or else the neighbour.
    fn successor(&self, head: Cell, dir: Dir) -> Option<Cell> {
        let Some(jumps) = &self.jumps else { return self.open_neighbour(head, dir) };
        let is_useful = Jumps::onward(&self.maze, head, self.reached_by(head)).contains(dir);
        Some(is_useful.then(|| jumps.jump(&self.maze, head, dir))??.0)
    }

    /// `cell`, if the method's rule lets the head enter it.
    #[inline(always)]
    fn admitted(&self, dir: Dir, cell: Cell) -> Option<Successor> {
        let may_enter = self.description.may_enter.allows(self.marks.get(cell), self.next_cost(dir, cell));
        may_enter.then_some(Successor { dir, cell })
    }

    pub(super) fn push_start(&mut self) {
        self.push_cell(self.maze.start(), Dir::Up);
    }

    #[inline(always)]
    pub(super) fn push(&mut self, Successor { dir, cell }: Successor) {
        self.push_cell(cell, dir);
    }

    #[inline(always)]
    fn push_cell(&mut self, cell: Cell, dir: Dir) {
        let cost = self.next_cost(dir, cell);
        let depth = match self.jumps {
            // With no costs, each move has added either 1 or √2.
            Some(_) => cost.parts().0 + cost.parts().1,
            None => self.head.map_or(0, |head| self.depth_of(head) + 1),
        };
        self.pushes += 1;
        self.join_wave(cell);
        let old_ticket = self.set_ticket(cell, Ticket::new(self.pushes), cost);
        let old_move = std::mem::replace(&mut self.moves[cell.index()], dir);
        let old_depth = self.set_depth(cell, depth);
        self.emit(EventKind::Push, cell, depth, Undo::Enqueue(old_ticket, old_move, old_depth));
    }

    #[inline]
    pub(super) fn mark_pushed(&mut self) {
        let Event { cell, depth, .. } = self.latest.expect("a mark follows its push");
        let old = self.marks.set(cell, Some(self.next_cost(self.moves[cell.index()], cell)));
        self.emit(EventKind::Mark, cell, depth, Undo::Mark(old));
    }

    /// Takes the first cell from the queue, and makes it the head.
    #[inline(always)]
    pub(super) fn visit(&mut self) {
        let Queued { ticket, cell, .. } = loop {
            let entry = self.queue.pop().expect("each waiting cell has an entry");
            if self.is_current(entry) {
                break entry;
            }
        };
        let cost = self.cost_of(cell);
        self.set_ticket(cell, None, cost);
        let old_head = self.head.replace(cell);
        self.emit(EventKind::Visit, cell, self.depth_of(cell), Undo::Visit(ticket, old_head));
    }

    pub(super) fn report(&mut self) {
        // The path to a visited cell can become shorter, so its moves are counted only now.
        let solution = self.solution.take().unwrap_or_else(|| self.trace_solution());
        self.emit(EventKind::Solution, solution.goal, solution.moves.len() as u32, Undo::Nothing);
        self.solution = Some(solution);
    }

    pub(super) fn finish(&mut self) {
        self.latest = Some(Event::done(self.maze.start()));
    }

    /// Takes back the latest event. `previous` is the one before it.
    pub(super) fn undo(&mut self, previous: Option<Event>) {
        let Some(Event { cell, undo, .. }) = std::mem::replace(&mut self.latest, previous) else { return };
        match undo {
            Undo::Enqueue(ticket, dir, depth) => {
                self.pushes -= 1;
                self.set_ticket(cell, ticket, self.cost_of(cell));
                self.moves[cell.index()] = dir;
                self.set_depth(cell, depth);
            }
            Undo::Mark(old) => _ = self.marks.set(cell, old),
            Undo::Visit(ticket, head) => {
                self.set_ticket(cell, Some(ticket), self.cost_of(cell));
                self.head = head;
            }
            _ => {}
        }
    }

    /// Goes back to step 0.
    pub(super) fn restart(&mut self) {
        self.tickets.clear();
        self.moves.clear();
        self.depths.clear();
        self.marks.clear();
        self.queue.clear();
        if let Some(wave) = &mut self.goal_wave {
            wave.cells.clear();
            wave.waiting = 0;
        }
        (self.pushes, self.waiting, self.head, self.latest) = (0, 0, None, None);
    }

    /// The memory that a copy takes.
    pub(super) fn bytes(&self) -> usize {
        let tables = self.marks.bytes() + self.tickets.bytes() + self.moves.bytes() + self.depths.bytes();
        tables + self.goal_wave.as_ref().map_or(0, |wave| wave.cells.bytes()) + self.queue.bytes()
    }

    /// Puts `cell` in the queue with this ticket, or takes it out for `None`. Gives the ticket that it had.
    #[inline(always)]
    fn set_ticket(&mut self, cell: Cell, ticket: Option<Ticket>, cost: Cost) -> Option<Ticket> {
        let old = std::mem::replace(&mut self.tickets[cell.index()], ticket);
        self.waiting = self.waiting + usize::from(ticket.is_some()) - usize::from(old.is_some());
        if let Some(wave) = self.goal_wave.as_mut().filter(|wave| wave.cells[cell.index()]) {
            wave.waiting = wave.waiting + usize::from(ticket.is_some()) - usize::from(old.is_some());
        }
        if let Some(ticket) = ticket {
            let priority = self.priority.map(|priority| priority(self.estimator.outlook(&self.maze, cell, cost)));
            self.queue.push(Queued { priority: priority.unwrap_or((Real::ZERO, Real::ZERO)), ticket, cell });
        }
        old
    }

    #[inline]
    fn is_current(&self, entry: Queued) -> bool {
        self.tickets[entry.cell.index()] == Some(entry.ticket)
    }

    #[inline]
    fn cost_of(&self, cell: Cell) -> Cost {
        self.marks.get(cell).unwrap_or(Cost::ZERO)
    }

    /// The cost of `cell`, if it is pushed now by a move in `dir`.
    #[inline]
    fn next_cost(&self, dir: Dir, cell: Cell) -> Cost {
        let Some(head) = self.head else { return Cost::ZERO };
        self.cost_of(head)
            + match self.jumps {
                _ if self.depths.is_empty() => Cost::ONE,
                Some(_) => self.maze.moves().distance(self.maze.pos(head), self.maze.pos(cell)),
                None => self.maze.move_cost(dir, cell),
            }
    }

    #[inline]
    fn depth_of(&self, cell: Cell) -> u32 {
        self.depths.get(cell.index()).copied().unwrap_or_else(|| self.cost_of(cell).rounded())
    }

    /// Gives the depth that was there.
    #[inline]
    fn set_depth(&mut self, cell: Cell, depth: u32) -> u32 {
        self.depths.get_mut(cell.index()).map_or(0, |old| std::mem::replace(old, depth))
    }

    #[inline]
    fn emit(&mut self, kind: EventKind, cell: Cell, depth: u32, undo: Undo) {
        self.latest = Some(Event { kind, cell, depth, undo });
    }
}

impl Iterator for QueueSearch {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        if self.last_step() == Some(EventKind::Done) {
            return None;
        }
        (self.step)(self);
        self.latest
    }
}
