//! A search with what the screen lays over it: the best path, and the region in which it is trapped.

use crate::picture::{Route, Scene, has_cost_many_steps};
use crate::progress::{Cancelled, Progress};
use crate::search::leap::{Trap, trap};
use crate::search::shortest::shortest;
use crate::timeline::Timeline;

/// All that a picture of one step needs.
pub struct Stage<'a> {
    timeline: &'a Timeline,
    route: Option<Route>,
    trap: Option<Trap>,
}

impl<'a> Stage<'a> {
    /// Works out the overlays for the step where `timeline` is, in time linear in the maze.
    pub fn of(timeline: &'a Timeline, progress: &Progress) -> Result<Stage<'a>, Cancelled> {
        let solver = timeline.solver();
        // A solver that can leap keeps no best path, so a shortest one is shown at its end.
        let is_over = timeline.can_leap() && timeline.is_done();
        let best = if is_over { shortest(solver.maze(), progress)? } else { timeline.route().map(<[_]>::to_vec) };
        let route = best.map(|moves| Route::new(solver.maze(), moves));

        let trap = if timeline.can_be_trapped() { trap(solver.maze(), &solver.path(), progress)? } else { None };
        Ok(Stage { timeline, route, trap: trap.filter(|trap| has_cost_many_steps(trap, timeline)) })
    }

    /// What there is to see.
    pub fn scene(&self) -> Scene<'_> {
        let mut scene = Scene::of(self.timeline);
        scene.trace_back(usize::MAX);
        scene.route = self.route.as_ref();
        scene.trapped = self.trap.as_ref().map(|trap| &trap.cells);
        scene
    }
}
