//! The state of a search with a queue, and the things that its code can do. Each of them is one event.

mod estimate;
mod priority_queue;
mod view;

use std::num::NonZeroU32;
use std::sync::Arc;

use self::estimate::Estimate;
use self::priority_queue::{PriorityQueue, Queued};
use super::cost::MarkTable;
use super::description::{Description, Machine, MayEnter, Priority};
use super::event::Undo;
use super::{Config, Cost, Event, EventKind};
use crate::maze::{Cell, Dir, Maze};

/// The number of a push, counted from 1. Of two cells with the same priority, the smaller ticket leaves first.
pub(super) type Ticket = NonZeroU32;

/// A search that visits cells from a queue.
#[derive(Debug, Clone)]
pub struct QueueSearch {
    pub(super) maze: Arc<Maze>,
    pub(super) config: Config,
    pub(super) description: &'static Description,
    step: fn(&mut QueueSearch),
    priority: Option<fn(Cost, Cost) -> Priority>,
    estimate: Estimate,
    /// It may also hold old entries. An entry is current only while its cell has that ticket.
    queue: PriorityQueue,
    /// The ticket of each cell that is in the queue.
    tickets: Vec<Option<Ticket>>,
    pushes: u32,
    waiting: usize,
    pub(super) marks: MarkTable,
    /// The move by which each cell was pushed. It means nothing for the start, or before a push.
    moves: Vec<Dir>,
    /// The cell that was visited last.
    head: Option<Cell>,
    latest: Option<Event>,
}

impl QueueSearch {
    /// A search at step 0. The method must be one that has a queue.
    pub(super) fn new(maze: Arc<Maze>, config: Config) -> QueueSearch {
        let description = config.description();
        let Machine::Queue { step, priority } = description.machine else { panic!("{config} has no queue") };
        QueueSearch {
            config,
            description,
            step,
            priority,
            estimate: Estimate::new(&maze),
            queue: PriorityQueue::default(),
            tickets: vec![None; maze.slots()],
            pushes: 0,
            waiting: 0,
            marks: MarkTable::new(&maze),
            moves: bytemuck::zeroed_vec(maze.slots()),
            head: None,
            latest: None,
            maze,
        }
    }

    #[inline]
    pub(super) fn latest_kind(&self) -> Option<EventKind> {
        self.latest.map(|event| event.kind)
    }

    #[inline]
    pub(super) fn is_at_goal(&self) -> bool {
        self.head.is_some_and(|head| self.maze.is_goal(head))
    }

    /// The direction of the head's first open neighbour that may be entered. A neighbour that was pushed is now
    /// refused by its own mark, so nothing needs to remember which were tried.
    #[inline(always)]
    pub(super) fn next_neighbour(&self, may_enter: MayEnter) -> Option<Dir> {
        let (head, cost) = (self.head?, self.next_cost());
        self.config.order.dirs().into_iter().find(|&dir| {
            let cell = self.maze.neighbour(head, dir);
            self.maze.is_open(cell) && may_enter(self.marks.get(cell), cost)
        })
    }

    pub(super) fn push_start(&mut self) {
        self.push_cell(self.maze.start(), Dir::Up);
    }

    #[inline(always)]
    pub(super) fn push(&mut self, dir: Dir) {
        let head = self.head.expect("only a visited cell has neighbours to push");
        self.push_cell(self.maze.neighbour(head, dir), dir);
    }

    #[inline(always)]
    fn push_cell(&mut self, cell: Cell, dir: Dir) {
        let cost = self.next_cost();
        self.pushes += 1;
        let old_ticket = self.set_ticket(cell, Ticket::new(self.pushes), cost);
        let old_move = std::mem::replace(&mut self.moves[cell.index()], dir);
        self.emit(EventKind::Push, cell, cost, Undo::Enqueue(old_ticket, old_move));
    }

    #[inline]
    pub(super) fn mark_pushed(&mut self) {
        let (cell, cost) = (self.latest.expect("a mark follows its push").cell, self.next_cost());
        let old = self.marks.set(cell, Some(cost));
        self.emit(EventKind::Mark, cell, cost, Undo::Mark(old));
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
        self.emit(EventKind::Visit, cell, cost, Undo::Visit(ticket, old_head));
    }

    pub(super) fn report(&mut self) {
        let goal = self.head.expect("a goal is reported after its visit");
        self.emit(EventKind::Solution, goal, self.cost_of(goal), Undo::Nothing);
    }

    pub(super) fn finish(&mut self) {
        self.latest = Some(Event::done(self.maze.start()));
    }

    /// Takes back the latest event. `previous` is the one before it.
    pub(super) fn undo(&mut self, previous: Option<Event>) {
        let Some(Event { cell, undo, .. }) = std::mem::replace(&mut self.latest, previous) else { return };
        match undo {
            Undo::Enqueue(ticket, dir) => {
                self.pushes -= 1;
                self.set_ticket(cell, ticket, self.cost_of(cell));
                self.moves[cell.index()] = dir;
            }
            Undo::Mark(old) => _ = self.marks.set(cell, old),
            Undo::Visit(ticket, head) => {
                self.set_ticket(cell, Some(ticket), self.cost_of(cell));
                self.head = head;
            }
            _ => {}
        }
    }

    /// The memory that a copy takes.
    pub(super) fn bytes(&self) -> usize {
        self.marks.bytes() + size_of_val(&self.tickets[..]) + size_of_val(&self.moves[..]) + self.queue.bytes()
    }

    /// Puts `cell` in the queue with this ticket, or takes it out for `None`. Gives the ticket that it had.
    #[inline(always)]
    fn set_ticket(&mut self, cell: Cell, ticket: Option<Ticket>, cost: Cost) -> Option<Ticket> {
        let old = std::mem::replace(&mut self.tickets[cell.index()], ticket);
        self.waiting = self.waiting + usize::from(ticket.is_some()) - usize::from(old.is_some());
        if let Some(ticket) = ticket {
            let priority = self.priority.map(|priority| priority(cost, self.estimate.of(&self.maze, cell)));
            self.queue.push(Queued { priority: priority.unwrap_or((Cost::ZERO, Cost::ZERO)), ticket, cell });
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

    /// The cost of a cell that is pushed now.
    #[inline]
    fn next_cost(&self) -> Cost {
        self.head.map_or(Cost::ZERO, |head| self.cost_of(head) + Cost::MOVE)
    }

    #[inline]
    fn emit(&mut self, kind: EventKind, cell: Cell, cost: Cost, undo: Undo) {
        self.latest = Some(Event { kind, cell, depth: cost.0, undo });
    }
}

impl Iterator for QueueSearch {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        if self.latest_kind() == Some(EventKind::Done) {
            return None;
        }
        (self.step)(self);
        self.latest
    }
}
