//! `backtrack`, `marks` and `dfs`: one walk with three rules for marks.

mod inspect;
mod place;
mod prune;
mod reverse;

use std::sync::Arc;

use self::prune::Pruner;
use super::{Config, Event, EventKind, Method};
use crate::maze::{Cell, Maze, Order};

/// A cell on the stack, and how far it is through its directions.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Frame {
    cell: Cell,
    turn: Turn,
}

/// How far a frame is through the order. Bits 0 to 2 count the directions behind it; bits 4 to 7 say,
/// by rank, which it entered. `backtrack` leaves those at 0, since its stack implies them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Turn(u32);

impl Turn {
    #[inline]
    fn tried(self) -> usize {
        self.0 as usize & 7
    }

    fn entered(self, rank: usize) -> bool {
        self.0 >> (4 + rank) & 1 == 1
    }

    #[inline]
    fn past(self, rank: usize, note_entry: bool) -> Turn {
        Turn(self.0 & !7 | (rank as u32 + 1) | u32::from(note_entry) << (4 + rank))
    }
}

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
    maze: Arc<Maze>,
    config: Config,
    /// What each direction adds to a cell, in the order in which they are tried.
    offsets: [u32; 4],
    stack: Vec<Frame>,
    /// Depth + 1, or 0 for no mark: a fresh array then costs nothing until it is touched.
    marks: Vec<u32>,
    latest: Option<Event>,
    pruner: Option<Box<Pruner>>,
}

impl Walk {
    /// A walk at step 0. The method must be one that has a stack.
    pub fn new(maze: Arc<Maze>, config: Config) -> Walk {
        assert!(!config.method.has_queue(), "{} is not a walk", config.method.name());
        Walk {
            offsets: config.order.dirs().map(|dir| maze.offset(dir)),
            stack: Vec::new(),
            marks: vec![0; maze.slots()],
            latest: None,
            pruner: config.prunes().then(|| Box::new(Pruner::new(&maze))),
            config,
            maze,
        }
    }

    #[inline]
    fn neighbour(&self, cell: Cell, rank: usize) -> Cell {
        Cell(cell.0.wrapping_add(self.offsets[rank & 3]))
    }

    /// Whether the top cell may enter its neighbour `next`.
    #[inline(always)]
    fn may_enter(&self, next: Cell) -> bool {
        // "No mark" wraps round to the greatest depth, which alone passes where nothing is overwritten.
        let least = match self.config.method {
            Method::Marks => self.stack.len() as u32 + u32::from(!self.config.ties),
            _ => u32::MAX,
        };
        self.marks[next.index()].wrapping_sub(1) >= least && self.maze.is_open(next)
    }

    /// Enters the next open neighbour of `top`, which has `tried` directions behind it, or backtracks.
    ///
    /// Each direction has a branch of its own, which the processor learns to predict. That measures
    /// three times as fast as a loop or a mask.
    #[inline(always)]
    fn advance(&mut self, top: Cell, tried: usize) -> Event {
        let is_open = |rank: usize| tried <= rank && self.may_enter(self.neighbour(top, rank));
        match () {
            _ if is_open(0) => self.turn_to(0),
            _ if is_open(1) => self.turn_to(1),
            _ if is_open(2) => self.turn_to(2),
            _ if is_open(3) => self.turn_to(3),
            _ => self.pop(),
        }
    }

    #[inline(always)]
    fn turn_to(&mut self, rank: usize) -> Event {
        let top = self.stack.len() - 1;
        let Frame { cell, turn } = self.stack[top];
        self.stack[top].turn = turn.past(rank, self.config.method != Method::Backtrack);
        self.enter(self.neighbour(cell, rank), turn)
    }

    #[inline(always)]
    fn enter(&mut self, cell: Cell, erased: Turn) -> Event {
        let depth = self.stack.len() as u32;
        if self.pruner.is_some() && self.is_hopeless(cell, self.config.order) {
            return Event::new(EventKind::Prune, cell, depth, erased.0);
        }
        self.stack.push(Frame { cell, turn: Turn::default() });
        Event::new(EventKind::Push, cell, depth, erased.0)
    }

    /// Whether pruning refuses `cell` as the next on the stack. `order` is the way that time runs.
    #[inline(never)]
    fn is_hopeless(&mut self, cell: Cell, order: Order) -> bool {
        let (marks, depth) = (&self.marks, self.stack.len());
        let on_stack = |cell: Cell| marks[cell.index()] != 0;
        self.pruner.as_mut().is_some_and(|pruner| !pruner.is_live(&self.maze, order, cell, depth, on_stack))
    }

    #[inline(always)]
    fn pop(&mut self) -> Event {
        let Some(Frame { cell, turn }) = self.stack.pop() else { return self.finish() };
        if self.config.method == Method::Backtrack {
            self.marks[cell.index()] = 0;
        }
        Event::new(EventKind::Backtrack, cell, self.stack.len() as u32, turn.0)
    }

    fn finish(&self) -> Event {
        Event::new(EventKind::Done, self.maze.start(), 0, 0)
    }

    /// Does what another program did, in place of what the rules say. `None` ends the walk.
    pub(super) fn obey(&mut self, act: Option<super::Act>) -> Event {
        let event = match (act, self.head()) {
            (Some(super::Act::Push(cell)), None) => self.enter(cell, Turn::default()),
            (Some(super::Act::Push(cell)), Some(top)) => {
                let rank =
                    (0..4).find(|&rank| self.neighbour(top, rank) == cell).expect("a script moves to neighbours");
                let depth = self.stack.len() - 1;
                let turn = self.stack[depth].turn;
                self.stack[depth].turn = turn.past(rank, true);
                self.enter(cell, turn)
            }
            (Some(super::Act::Solution), Some(top)) => {
                Event::new(EventKind::Solution, top, self.stack.len() as u32 - 1, 0)
            }
            (Some(super::Act::Pop), _) => self.pop(),
            _ => self.finish(),
        };
        *self.latest.insert(event)
    }
}

impl Walk {
    /// Steps on to `done`, or until `stops` says so, given an event and the size of the stack.
    ///
    /// The phases follow in the order in which they come, so that a long run has no dispatch in it.
    #[inline(always)]
    pub(super) fn run(&mut self, mut stops: impl FnMut(Event, usize) -> bool) {
        let mut last;
        macro_rules! give {
            ($event:expr) => {{
                last = $event;
                if stops(last, self.stack.len()) || last.kind == EventKind::Done {
                    return self.latest = Some(last);
                }
            }};
        }
        match self.latest {
            None => give!(self.enter(self.maze.start(), Turn::default())),
            Some(Event { kind: EventKind::Done, .. }) => return,
            Some(latest) => last = latest,
        }
        loop {
            if last.kind == EventKind::Push {
                let old = std::mem::replace(&mut self.marks[last.cell.index()], last.depth + 1);
                give!(Event::new(EventKind::Mark, last.cell, last.depth, old));
            }
            if last.kind == EventKind::Mark && self.maze.is_goal(last.cell) {
                give!(Event::new(EventKind::Solution, last.cell, last.depth, 0));
            }
            if last.kind == EventKind::Solution {
                give!(if self.config.method == Method::Dfs { self.finish() } else { self.pop() });
            }
            if last.kind == EventKind::Mark {
                give!(self.advance(last.cell, 0));
            }
            while last.kind != EventKind::Push {
                match self.stack.last() {
                    Some(&Frame { cell, turn }) => give!(self.advance(cell, turn.tried())),
                    None => give!(self.finish()),
                }
            }
        }
    }
}

impl Iterator for Walk {
    type Item = Event;

    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        let mut given = None;
        self.run(|event, _| given.replace(event).is_none());
        given
    }

    /// Twice as fast as a loop over `next`. `for_each`, `count` and `sum` come here.
    #[inline]
    fn fold<B, F: FnMut(B, Event) -> B>(mut self, first: B, mut combine: F) -> B {
        let mut folded = Some(first);
        self.run(|event, _| {
            folded = folded.take().map(|so_far| combine(so_far, event));
            false
        });
        folded.expect("each event puts it back")
    }
}
