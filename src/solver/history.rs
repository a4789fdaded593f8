//! What a timeline needs to move any solver through time.

use super::deferred::Deferred;
use super::walk::WalkSnapshot;
use super::{Event, QueueSearch, Solver, Walk};
use crate::generate::Making;

/// A solver's state, to go back to.
#[derive(Debug)]
pub(crate) enum Snapshot {
    Walk(WalkSnapshot),
    Queue(Box<QueueSearch>),
    Making(Box<Making>),
}

impl Solver {
    /// Takes back the latest event. `previous` is the one before it.
    pub(crate) fn undo(&mut self, previous: Option<Event>) {
        match self {
            Solver::Walk(walk) => walk.undo(previous),
            Solver::Queue(search) => search.undo(previous),
            Solver::Making(making) => making.back(),
        }
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        match self {
            Solver::Walk(walk) => Snapshot::Walk(walk.snapshot()),
            Solver::Queue(search) => Snapshot::Queue(Box::new(search.clone())),
            Solver::Making(making) => Snapshot::Making(making.clone()),
        }
    }

    /// The memory that a snapshot would take.
    pub(crate) fn snapshot_bytes(&self) -> usize {
        match self {
            Solver::Walk(walk) => walk.snapshot_bytes(),
            Solver::Queue(search) => search.bytes(),
            Solver::Making(making) => making.bytes(),
        }
    }

    /// Goes to one of its own snapshots, or to step 0 for `None`.
    pub(crate) fn restore(&mut self, snapshot: Option<&Snapshot>) {
        match (self, snapshot) {
            (Solver::Walk(walk), Some(Snapshot::Walk(snapshot))) => walk.restore(snapshot),
            (Solver::Walk(walk), _) => walk.restore(&WalkSnapshot::default()),
            (Solver::Queue(search), Some(Snapshot::Queue(snapshot))) => search.clone_from(snapshot.as_ref()),
            (Solver::Queue(search), _) => search.restart(),
            (Solver::Making(making), Some(Snapshot::Making(snapshot))) => making.clone_from(snapshot),
            (Solver::Making(making), _) => **making = Making::new(making.recording.clone()),
        }
    }

    /// Whether it can go [back](Self::back) with no history, and [land](Walk::land) on a solution.
    pub(crate) fn is_reversible(&self) -> bool {
        self.description().is_reversible
    }

    /// See [`Walk::back`].
    pub(crate) fn back(&mut self) -> bool {
        self.walk_mut().is_some_and(Walk::back)
    }

    /// The stack, for the methods that have one.
    pub(crate) fn walk_mut(&mut self) -> Option<&mut Walk> {
        if let Solver::Walk(walk) = self { Some(walk) } else { None }
    }

    /// Whether it looks ahead, so that one step may search the whole maze.
    pub(crate) fn looks_ahead(&self) -> bool {
        self.description().looks_ahead
    }

    /// Does a slice of the work that its next step needs. Gives whether that step will now be quick.
    pub(crate) fn prepare_step(&mut self) -> bool {
        match self {
            Solver::Walk(walk) if walk.description.looks_ahead => walk.prepare_to_prune(),
            Solver::Walk(walk) => walk.most_cells.as_mut().is_none_or(Deferred::prepare) && walk.prepare_bounds(),
            Solver::Queue(search) => search.jumps.as_mut().is_none_or(Deferred::prepare) && search.estimator.prepare(),
            Solver::Making(_) => true,
        }
    }

    /// Does a slice of the work that [`back`](Self::back) needs. Gives whether that will now be quick.
    pub(crate) fn prepare_back(&mut self) -> bool {
        self.walk_mut().is_none_or(Walk::prepare_to_go_back)
    }

    /// How many cells it has searched in looking ahead.
    pub(crate) fn cells_searched(&self) -> u64 {
        self.walk().map_or(0, |walk| walk.cells_searched())
    }
}
