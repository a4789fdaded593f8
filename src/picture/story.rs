//! The signs that tell what the search has just done, and what it does next. They come from the solver's view.

use rustc_hash::FxHashMap;

use super::Sign;
use crate::maze::{Cell, Dir, DirSet, Tile};
use crate::search::leap::Trap;
use crate::solver::{EventKind, Solver, Verdict, Way};
use crate::timeline::Timeline;

/// A cell that was freed or pruned shows it for this many steps.
const REMEMBERED_STEPS: usize = 12;
/// Every dead end is a trap. One is worth showing once the stack has changed this many times inside it.
const COSTLY_TRAP: usize = 150;

/// Whether the search has been in `trap` for long. This depends on the step alone, and not on how it was reached.
pub fn has_cost_many_steps(trap: &Trap, timeline: &Timeline) -> bool {
    let changes = timeline.recent().filter(|event| matches!(event.kind, EventKind::Push | EventKind::Backtrack));
    changes.take_while(|event| event.depth as usize > trap.depth).nth(COSTLY_TRAP - 1).is_some()
}

/// The few cells that have something to tell at one step.
#[derive(Default)]
pub(super) struct Story {
    signs: FxHashMap<Cell, Sign>,
    /// The least and the greatest cell with a sign. Most cells lie outside, and need no look-up.
    bounds: Option<(Cell, Cell)>,
    /// A search that only walks has no marks to remove.
    has_no_marks: bool,
    pub pruned: Vec<Cell>,
    /// Ways that lead off the maze have no cell for their sign. These are the cells from which they lead.
    edges: Vec<(Cell, Dir)>,
}

impl Story {
    pub fn of(timeline: &Timeline) -> Story {
        let (solver, mut story) = (timeline.solver(), Story::default());
        story.has_no_marks = !solver.has_calls() && solver.acts_played().is_none();
        for event in timeline.recent().take(REMEMBERED_STEPS).filter(|event| is_free(solver, event.cell)) {
            match event.kind {
                EventKind::Backtrack => story.add(event.cell, Sign::Freed),
                EventKind::Prune => story.pruned.push(event.cell),
                _ => {}
            }
        }
        if let Some(head) = solver.head().filter(|&head| !solver.ends_at(head) && !solver.is_about_to_mark_top()) {
            story.add_ways(solver, head);
        }
        if solver.is_on(EventKind::Backtrack) {
            // These are the reasons why the cell that was left was a dead end.
            for way in solver.refusals().into_iter().filter(|way| is_refused(way) && Some(way.cell) != solver.head()) {
                story.add_way(solver, way, Sign::Refused(way.dir));
            }
        }
        story
    }

    fn add_ways(&mut self, solver: &Solver, head: Cell) {
        // Nobody knows what another program will do next.
        let can_predict = solver.acts_played().is_none();
        let open = if can_predict { solver.open_ways(head) } else { Vec::new() };
        let (came_from, has_returned) =
            (solver.reached_by(head).map(|dir| dir.opposite()), solver.is_on(EventKind::Backtrack));
        let mut has_next = false;
        for way in solver.ways(head) {
            let sign = match way.verdict {
                _ if open.contains(&way.dir) && has_next => Sign::Later(way.dir),
                _ if open.contains(&way.dir) => Sign::Next(way.dir),
                // A queue shows these cells as waiting.
                Verdict::Tried if solver.walk().is_none() => continue,
                Verdict::Tried if is_free(solver, way.cell) => Sign::Freed,
                Verdict::Tried => Sign::Tried(way.dir),
                Verdict::Current => continue,
                Verdict::Untried if !can_predict => continue,
                // A refusal is shown where it explains the next move. After a return, the crosses are the dead end's.
                _ if has_next || has_returned || Some(way.dir) == came_from => continue,
                _ => Sign::Refused(way.dir),
            };
            has_next |= matches!(sign, Sign::Next(_));
            self.add_way(solver, way, sign);
        }
        if !has_next
            && let Some(front) = solver.queue().next()
            && let Some(dir) = solver.reached_by(front.cell)
        {
            self.add(front.cell, Sign::Next(dir));
        }
    }

    fn add_way(&mut self, solver: &Solver, way: Way, sign: Sign) {
        if solver.maze().tile(way.cell) == Tile::Outside {
            self.edges.push((solver.maze().neighbour(way.cell, way.dir.opposite()), way.dir));
        } else {
            self.add(way.cell, sign);
        }
    }

    #[inline]
    pub fn refused_edges(&self, cell: Cell) -> DirSet {
        self.edges.iter().filter(|&&(from, _)| from == cell).map(|&(_, dir)| dir).collect()
    }

    fn add(&mut self, cell: Cell, sign: Sign) {
        if sign == Sign::Freed && (self.has_no_marks || self.pruned.contains(&cell)) {
            return;
        }
        self.signs.insert(cell, sign);
        self.bounds = Some(self.bounds.map_or((cell, cell), |(least, greatest)| (least.min(cell), greatest.max(cell))));
    }

    pub fn hide_next(&mut self) {
        self.signs.retain(|_, sign| !sign.foretells());
        self.edges.clear();
    }

    #[inline]
    pub fn sign(&self, cell: Cell) -> Option<Sign> {
        self.bounds.filter(|&(least, greatest)| (least..=greatest).contains(&cell))?;
        self.signs.get(&cell).copied()
    }
}

fn is_free(solver: &Solver, cell: Cell) -> bool {
    solver.mark(cell).is_none() && solver.walk().is_none_or(|walk| walk.depth_on_stack(cell).is_none())
}

fn is_refused(way: &Way) -> bool {
    !matches!(way.verdict, Verdict::Untried | Verdict::Current | Verdict::Tried)
}
