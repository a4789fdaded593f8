//! A cache of what is drawn over one side's maze and is too slow to work out for each frame.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::maze::{Dir, Maze};
use crate::memory::discard;
use crate::picture::{Route, has_cost_many_steps};
use crate::progress::Cancelled;
use crate::search::leap::{self, Trap};
use crate::solver::Walk;
use crate::timeline::Timeline;
use crate::tui::job::{Job, Waker};
use crate::tui::overview::{Blocks, StackBlocks};

/// In a large maze, looking for a trap takes long. So it waits this long, for a run of keys to end.
const TRAP_DELAY: Duration = Duration::from_millis(150);
/// The cells that the summaries take in for the first frame after a key, and for any frame.
const FIRST_CELLS: usize = 500;
const MOST_CELLS: usize = 1_000_000;

#[derive(Default)]
pub struct Overlay {
    pub route: Option<Arc<Route>>,
    /// The timeline's count of changes when its best path was last taken, to be laid out as the route.
    route_made_at: Option<u64>,
    route_job: Job<Route>,
    pub route_blocks: Job<Blocks>,
    pub stack_blocks: Option<StackBlocks>,
    /// How many cells the summaries took in for the last frame, and whether more are to come.
    summarised: usize,
    is_behind: bool,
    /// The trap that the search is in, once that has cost many steps.
    pub trap: Option<Trap>,
    trap_job: Job<Result<Option<Trap>, Cancelled>>,
    /// How many cells at the bottom of the stack have not changed since `trap_job` began.
    trap_unchanged: usize,
    /// When to look for a trap.
    trap_due: Option<Instant>,
}

impl Overlay {
    pub fn is_working(&self) -> bool {
        self.is_behind
            || self.awaits_route()
            || self.route_blocks.is_working()
            || self.trap_job.is_working()
            || self.trap_due.is_some()
    }

    pub fn awaits_route(&self) -> bool {
        self.route_job.is_working()
    }

    /// Shows a route that is laid out already, or none.
    pub fn show_route(&mut self, route: Option<&Arc<Route>>) {
        (self.route_job, self.route_made_at) = (Job::Idle, None);
        if self.route.as_ref().map(Arc::as_ptr) != route.map(Arc::as_ptr) {
            self.set_route(route.cloned());
        }
    }

    /// Shows `moves` as the route. They are laid out again only when the timeline's best path changes, and the route
    /// before shows until that is done.
    pub fn show_moves(&mut self, timeline: &Timeline, moves: Option<&[Dir]>, waker: &Waker) {
        let Some(moves) = moves else { return self.show_route(None) };
        if self.route_job.is_idle() && self.route_made_at != Some(timeline.best_changes()) {
            let (maze, moves) = (timeline.solver().maze().clone(), moves.to_vec());
            self.route_job = Job::start(maze.is_small(), waker, move |_| Route::new(&maze, moves));
            self.route_made_at = Some(timeline.best_changes());
            self.take_in_route();
        }
    }

    fn take_in_route(&mut self) {
        if let Some(route) = self.route_job.take() {
            self.set_route(Some(Arc::new(route)));
        }
    }

    /// Takes note of how the stack has changed, and looks for a trap if one could have closed.
    pub fn update(&mut self, timeline: &mut Timeline, now: Instant, waker: &Waker) {
        let unchanged = timeline.take_unchanged_depth();
        self.stack_blocks.iter_mut().for_each(|blocks| blocks.note_unchanged(unchanged));
        self.is_behind = false;
        self.take_in_route();
        self.route_blocks.poll();
        self.trap_unchanged = self.trap_unchanged.min(unchanged);

        // A trap holds for as long as the cell by which it was entered stays on the stack.
        let is_left = |trap: &mut Trap| trap.depth >= unchanged || !has_cost_many_steps(trap, timeline);
        self.trap.take_if(|trap| !timeline.can_be_trapped() || is_left(trap)).into_iter().for_each(discard);
        if !timeline.can_be_trapped() {
            (self.trap_job, self.trap_due) = (Job::Idle, None);
            return;
        }
        let quick = timeline.solver().maze().is_small();
        if self.trap.is_none() && unchanged <= timeline.solver().size() {
            self.trap_due.get_or_insert(if quick { now } else { now + TRAP_DELAY });
        }
        if !self.trap_job.is_working()
            && self.trap_due.is_some_and(|due| due <= now)
            && let Some(trail) = timeline.trail(MOST_CELLS)
        {
            let maze = timeline.solver().maze().clone();
            // While the trail is shared, the timeline would have to copy all of it.
            let look = move |progress: &_| leap::trap(&maze, &Arc::unwrap_or_clone(trail), progress);
            (self.trap_job, self.trap_due, self.trap_unchanged) = (Job::start(quick, waker, look), None, usize::MAX);
        }
        if let Some(Ok(Some(trap))) = self.trap_job.take()
            && trap.depth < self.trap_unchanged
            && has_cost_many_steps(&trap, timeline)
        {
            (self.trap, self.trap_due) = (Some(trap), None);
        }
    }

    /// When there is next work to do, unless a job wakes it first.
    pub fn next_due(&self, now: Instant) -> Option<Instant> {
        self.is_behind.then_some(now).or(self.trap_due.filter(|_| !self.trap_job.is_working()))
    }

    /// Updates the summaries for a frame in which a dot is a block of cells. A deep stack takes several frames: the
    /// first is quick, so that the key is answered, and each of the others does more.
    pub fn summarise(&mut self, maze: &Arc<Maze>, walk: Option<&Walk>, waker: &Waker) {
        if let Some(route) = self.route.clone().filter(|_| self.route_blocks.is_idle()) {
            let maze = maze.clone();
            self.route_blocks =
                Job::start(maze.is_small(), waker, move |_| Blocks::of_cells(&maze, maze.walk(route.moves())));
        }
        let allowed = if maze.is_small() { MOST_CELLS } else { (4 * self.summarised).clamp(FIRST_CELLS, MOST_CELLS) };
        self.summarised = walk.map_or(0, |walk| {
            self.stack_blocks.get_or_insert_with(|| StackBlocks::new(maze)).catch_up(maze, walk, allowed)
        });
        self.is_behind = self.summarised == allowed;
    }

    fn set_route(&mut self, route: Option<Arc<Route>>) {
        discard((std::mem::replace(&mut self.route, route), std::mem::take(&mut self.route_blocks)));
    }
}
