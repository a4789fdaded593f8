//! Reading any solver between two events: its frontier, its marks, its path, its head, and its reasons.
//!
//! The screen, the pictures and the search tree ask here, and repeat none of a method's rules.

use std::sync::Arc;

use super::description::{Description, Keeps, Machine, Priority, Spread};
use super::undo::Undo;
use super::{Config, Event, EventKind, Finds, Real, Solver, Verdict, Walk, Wave, Way, making};
use crate::generate::{self, Deed};
use crate::maze::{Cell, Cost, Dir, Maze};
use crate::text::{count, tr};

/// A cell in the queue.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Waiting {
    /// Which cell.
    pub cell: Cell,
    /// Its [mark](Solver::mark), or the one that it is about to get.
    pub mark: Cost,
    /// Its distance to the nearest goal, as the search estimates it.
    pub distance: Real,
}

/// What decides when a cell leaves the queue: the least priority, and of equals the least ticket.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Precedence {
    pub priority: Priority,
    /// The number of its push, counted from 1.
    pub ticket: u32,
}

impl Solver {
    /// Whether a cheaper path may exist than the best that this search ends with.
    pub(crate) fn may_miss_the_best(&self) -> bool {
        match self.description().finds {
            Finds::EverySolution | Finds::EveryDistance | Finds::EveryShortest | Finds::TooMuch => false,
            Finds::OneShortest | Finds::FirstShortest => self.config().can_overestimate(self.maze().moves()),
            Finds::FewestMoves => self.maze().is_weighted(),
            Finds::AnySolution | Finds::OneOrNone | Finds::FirstSolution | Finds::NoPromise => true,
        }
    }

    /// Whether it enters a marked cell again by a shorter way, and goes on until no mark can be bettered.
    pub(crate) fn overwrites_marks(&self) -> bool {
        matches!(self.description().finds, Finds::EveryDistance | Finds::EveryShortest)
    }

    /// The maze being searched.
    #[inline]
    pub fn maze(&self) -> &Arc<Maze> {
        match self {
            Solver::Walk(walk) => &walk.maze,
            Solver::Queue(search) => &search.maze,
            Solver::Making(making) => &making.recording.maze,
        }
    }

    /// The method and its settings.
    pub fn config(&self) -> Config {
        match self {
            Solver::Walk(walk) => walk.config,
            Solver::Queue(search) => search.config,
            Solver::Making(_) => Config::default(),
        }
    }

    /// Its name for people.
    pub(crate) fn title(&self) -> String {
        self.making().map_or_else(|| self.config().title(), |making| making.recording.recipe.algorithm.name().into())
    }

    #[inline]
    pub(crate) fn description(&self) -> &'static Description {
        match self {
            Solver::Walk(walk) => walk.description,
            Solver::Queue(search) => search.description,
            Solver::Making(_) => &making::DESCRIPTION,
        }
    }

    /// The event that made the present state; `None` at step 0.
    #[inline]
    pub fn latest(&self) -> Option<Event> {
        match self {
            Solver::Walk(walk) => walk.latest(),
            Solver::Queue(search) => search.latest(),
            Solver::Making(making) => making::latest(making),
        }
    }

    /// Whether the latest event is of this kind.
    #[inline]
    pub fn is_on(&self, kind: EventKind) -> bool {
        self.latest().is_some_and(|event| event.kind == kind)
    }

    /// Whether its marks are costs that can differ from depths.
    #[inline]
    pub fn marks_costs(&self) -> bool {
        self.description().weighs && self.maze().is_weighted()
    }

    /// The mark of `cell`: its depth, or its cost so far if the solver [marks costs](Self::marks_costs).
    #[inline]
    pub fn mark(&self, cell: Cell) -> Option<Cost> {
        let marks = match self {
            Solver::Walk(walk) => &walk.marks,
            Solver::Queue(search) => &search.marks,
            Solver::Making(_) => return None,
        };
        marks.get(cell)
    }

    /// The mark that the route of the latest event gives to its cell. After a `push`, the cell does not have it yet.
    pub(crate) fn new_mark(&self) -> Option<Cost> {
        let event = self.latest()?;
        Some(match self {
            _ if !self.marks_costs() => Cost::whole(event.depth),
            Solver::Walk(walk) => walk.cost_at(event.depth as usize, event.cell),
            Solver::Queue(search) => search.cost_now(event.cell),
            Solver::Making(_) => return None,
        })
    }

    /// The mark that a refused `way` would have given to its cell.
    pub(crate) fn refused_mark(&self, way: Way) -> Option<Cost> {
        let (walk, event) = (self.walk()?, self.latest()?);
        let from = match event.kind {
            EventKind::Backtrack => self.new_mark()?,
            _ => walk.cost_at((event.depth as usize).checked_sub(1)?, event.cell),
        };
        Some(from + walk.step_cost(way.dir, way.cell))
    }

    /// The cost of its [`path`](Self::path).
    pub fn cost(&self) -> Cost {
        match self {
            Solver::Walk(walk) if self.marks_costs() || !self.maze().is_weighted() => walk.top_cost(),
            _ => self.maze().cost(&self.path()),
        }
    }

    /// The number of cells on the stack or in the queue.
    #[inline]
    pub fn size(&self) -> usize {
        match self {
            Solver::Walk(walk) => walk.size(),
            Solver::Queue(search) => search.size(),
            Solver::Making(making) => making::size(making),
        }
    }

    /// The stack, for the methods that have one.
    #[inline]
    pub fn walk(&self) -> Option<&Walk> {
        if let Solver::Walk(walk) = self { Some(walk) } else { None }
    }

    /// The queue, from the cell that leaves next. It is empty for a method with a stack.
    pub fn queue(&self) -> impl Iterator<Item = Waiting> + '_ {
        let search = if let Solver::Queue(search) = self { Some(search) } else { None };
        search.into_iter().flat_map(|search| search.queue())
    }

    /// What decides when `cell` leaves the queue, if it is there.
    pub(crate) fn precedence(&self, cell: Cell) -> Option<Precedence> {
        if let Solver::Queue(search) = self { search.precedence(cell) } else { None }
    }

    /// Whether anything but their age sorts the cells of its queue.
    pub(crate) fn has_priorities(&self) -> bool {
        matches!(self.description().machine, Machine::Queue { priority: Some(_), .. })
    }

    /// Whether `cell` is in the queue.
    #[inline]
    pub fn is_waiting(&self, cell: Cell) -> bool {
        matches!(self, Solver::Queue(search) if search.is_waiting(cell))
    }

    /// Whether `cell` is on the stack or in the queue.
    pub(crate) fn in_frontier(&self, cell: Cell) -> bool {
        self.is_waiting(cell) || self.walk().is_some_and(|walk| walk.depth_on_stack(cell).is_some())
    }

    /// The title of its stack or queue: `stack: 3 calls`.
    pub fn frontier_title(&self) -> String {
        let (size, bound) = (count(self.size()), self.bound().unwrap_or_default());
        tr!(self.making().map_or(self.description().sentences.frontier, making::title), size = size, bound = bound)
    }

    /// Whether the cells on its stack are calls of a function that it knows.
    pub(crate) fn has_calls(&self) -> bool {
        if let Some(making) = self.making() {
            return making.script().keeps == generate::Keeps::Stack;
        }
        self.acts_played().is_none()
            && matches!(
                self.description().machine,
                Machine::Backtracking | Machine::Stack { keeps: Keeps::Nothing | Keeps::Bound, .. }
            )
    }

    /// The cell whose neighbours are being tried: the top of the stack, or the last one visited.
    #[inline]
    pub fn head(&self) -> Option<Cell> {
        match self {
            Solver::Walk(walk) => walk.cell_at(walk.size().checked_sub(1)?),
            Solver::Queue(search) => search.head(),
            Solver::Making(making) => making.latest().map(|latest| latest.cell),
        }
    }

    /// Whether the latest event brought the search to a new head, none of whose neighbours has been tried.
    #[inline]
    pub(crate) fn has_arrived(&self) -> bool {
        match self {
            Solver::Walk(walk) if self.is_on(EventKind::Push) => !walk.marks_depth(walk.size() - 1),
            Solver::Walk(_) => self.is_on(EventKind::Mark),
            Solver::Queue(_) => self.is_on(EventKind::Visit),
            Solver::Making(making) => making.is_on(Deed::Mark),
        }
    }

    /// Whether a call has just begun, and will mark its cell before it looks at any neighbour.
    pub(crate) fn is_about_to_mark_top(&self) -> bool {
        self.walk().is_some() && self.is_on(EventKind::Push) && !self.has_arrived()
    }

    /// See [`Walk::failed_walk`].
    pub(crate) fn failed_walk(&self) -> Option<&[Dir]> {
        self.walk()?.failed_walk()
    }

    /// Whether it has ended because its stack grew deeper than any path could be.
    pub fn has_overflowed(&self) -> bool {
        self.is_on(EventKind::Done) && self.walk().is_some_and(Walk::is_too_deep)
    }

    /// Whether the latest event is the return of a call that made no call itself.
    pub(crate) fn has_left_dead_end(&self) -> bool {
        self.latest().is_some_and(|event| matches!(event.undo, Undo::Pop(tried) if tried.count() == 0))
    }

    /// Whether it tries no neighbour of `cell`, because a path ends there.
    pub(crate) fn ends_at(&self, cell: Cell) -> bool {
        match self {
            Solver::Walk(walk) => walk.ends_at(cell),
            Solver::Queue(search) => search.ends_at(cell),
            Solver::Making(_) => false,
        }
    }

    /// After a `solution` event, the cells that the program prints. They are those of its [`path`](Self::path),
    /// unless it has the mistake [`NoPop`](super::Mistake::NoPop). Then there can be very many.
    pub fn reported(&self) -> impl Iterator<Item = Cell> + '_ {
        std::iter::once(self.maze().start()).chain(self.reported_moves().map(|(_, cell)| cell))
    }

    /// The [reported](Self::reported) cells without the start, each with the move by which it was entered.
    pub(crate) fn reported_moves(&self) -> Box<dyn Iterator<Item = (Dir, Cell)> + '_> {
        match self {
            Solver::Walk(walk) if walk.config.reports_dead_ends() => Box::new(walk.every_move()),
            _ => Box::new(self.path().into_iter().scan(self.maze().start(), |cell, dir| {
                *cell = self.maze().neighbour(*cell, dir);
                Some((dir, *cell))
            })),
        }
    }

    /// The cost of those moves.
    pub(crate) fn reported_cost(&self) -> Cost {
        self.reported_moves().map(|(dir, cell)| self.maze().move_cost(dir, cell)).sum()
    }

    /// The moves to the [`head`](Self::head). After a `solution` event, that solution.
    pub fn path(&self) -> Vec<Dir> {
        self.path_from(0)
    }

    /// The [`path`](Self::path) without its first `depth` moves.
    pub(super) fn path_from(&self, depth: usize) -> Vec<Dir> {
        match self {
            Solver::Walk(walk) => (depth..).map_while(|depth| walk.move_at(depth)).collect(),
            Solver::Queue(search) => search.path().into_iter().skip(depth).collect(),
            Solver::Making(_) => Vec::new(),
        }
    }

    /// The move by which the search came to `cell`. A stack knows that only for the cells that are on it.
    #[inline]
    pub fn reached_by(&self, cell: Cell) -> Option<Dir> {
        match self {
            Solver::Walk(walk) => walk.move_at(walk.depth_on_stack(cell)?.checked_sub(1)?),
            Solver::Queue(search) => search.reached_by(cell),
            Solver::Making(_) => None,
        }
    }

    /// The cells from the head of a queue search back to where its wave began, each with the move that entered it. No
    /// cell of a jump is left out. Once two waves have met, they are the cells of the solution, from its goal.
    pub(crate) fn way_back(&self) -> impl Iterator<Item = (Cell, Option<Dir>)> + '_ {
        let search = if let Solver::Queue(search) = self { Some(search) } else { None };
        search.into_iter().flat_map(|search| search.way_back())
    }

    /// Whether it spreads from the goals too.
    #[inline]
    pub(crate) fn has_two_waves(&self) -> bool {
        matches!(self.description().machine, Machine::Queue { spread: Spread::FromBothEnds, .. })
    }

    /// Which of two waves has reached `cell`.
    #[inline]
    pub fn wave(&self, cell: Cell) -> Option<Wave> {
        match self {
            Solver::Queue(search) if self.has_two_waves() && search.has_reached(cell) => Some(search.wave_of(cell)),
            _ => None,
        }
    }

    /// Whether the head touches the other wave.
    pub(crate) fn have_waves_met(&self) -> bool {
        matches!(self, Solver::Queue(search) if search.meeting().is_some())
    }

    /// Whether it pushes jump points, and passes over the cells between them.
    #[inline]
    pub fn jumps(&self) -> bool {
        matches!(self.description().machine, Machine::Queue { spread: Spread::ByJumps, .. })
    }

    /// The directions from `cell`, in the order in which they are tried. Only the head and the cells on a stack have
    /// any.
    pub fn ways(&self, cell: Cell) -> Vec<Way> {
        match self {
            Solver::Walk(walk) if let Some(depth) = walk.depth_on_stack(cell) => walk.ways(depth).collect(),
            Solver::Queue(search) if search.head() == Some(cell) => search.ways(cell).collect(),
            _ => Vec::new(),
        }
    }

    /// The directions from `cell` that are still to come and could be entered, with the marks as they are now. A goal
    /// has none.
    pub(crate) fn open_ways(&self, cell: Cell) -> Vec<Dir> {
        match self {
            _ if self.ends_at(cell) => Vec::new(),
            Solver::Making(making) => making.ways_on(cell),
            Solver::Walk(walk) if let Some(depth) = walk.depth_on_stack(cell) => walk.open_ways(depth).collect(),
            Solver::Queue(search) if search.head() == Some(cell) => {
                search.ways(cell).filter(|way| way.verdict == Verdict::Untried).map(|way| way.dir).collect()
            }
            _ => Vec::new(),
        }
    }

    /// How many directions from `cell` are still to come and could be entered.
    pub fn ways_left(&self, cell: Cell) -> usize {
        self.open_ways(cell).len()
    }

    /// The reason for the latest `push`, `prune` or `backtrack` on a stack: the ways that were refused just before it.
    pub fn refusals(&self) -> Vec<Way> {
        self.walk().map_or(Vec::new(), Walk::refusals)
    }

    /// How many of another program's acts have been played, if this is a [replay](Self::replay).
    pub(crate) fn acts_played(&self) -> Option<usize> {
        self.walk()?.acts_played()
    }
}
