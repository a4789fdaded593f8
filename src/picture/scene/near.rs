//! The rules that give each cell its full look.

use super::Scene;
use crate::count::Share;
use crate::maze::{Cell, DirSet, Moves, Terrain};
use crate::picture::{Background, Label, LineKind, Look, Marker, Sign};
use crate::solver::{Solver, Walk};

impl Scene<'_> {
    /// How `cell` looks.
    #[inline]
    #[doc(hidden)]
    pub fn look(&self, cell: Cell) -> Look {
        if let Some(making) = &self.making {
            return making.look(cell);
        }
        let tile = self.grid.tile(cell);
        let mut look = Look::bare(if tile.is_open() { self.far_background(cell) } else { Background::Wall });
        look.terrain = self.grid.terrain(cell);
        look.marker = self.end(cell);
        if let Background::Heat(share) = look.background {
            look.terrain = Terrain::PLAIN;
            look.label = match share {
                Share::Some(share) => Some(Label::Percent(((share * 100.0).round() as u8).clamp(1, 99))),
                Share::None | Share::All => None,
            };
        } else if tile.is_open() {
            self.add_search(cell, &mut look);
        } else if self.heat.is_none() {
            look.sign = self.story.sign(cell);
        }
        if self.fault == Some(cell) {
            look.marker = Some(Marker::Fault);
        }
        look
    }

    #[inline]
    fn add_search(&self, cell: Cell, look: &mut Look) {
        look.route = self.route.and_then(|route| route.sides(cell));
        let Some(solver) = self.solver else { return };
        look.path = self.lines.get(&cell).copied().or_else(|| self.on_stack(solver.walk()?, cell));
        if self.story.pruned.contains(&cell) {
            look.background = Background::Trapped;
        }
        let is_bare = look.line().is_none() && look.marker.is_none();
        look.sign = match self.story.sign(cell) {
            Some(Sign::Freed) if !is_bare => None,
            // A jump point was not reached from the cell next to it.
            None if is_bare && solver.walk().is_none() && !solver.jumps() => {
                solver.reached_by(cell).map(Sign::ReachedBy)
            }
            sign => sign,
        };
        if self.is_labelled() {
            look.label = self.label(solver, cell);
            look.is_spoken_of = solver.latest().is_some_and(|event| event.cell == cell);
        }
        look.refused_edges = self.story.refused_edges(cell);
        if solver.latest().is_some_and(|event| event.cell == cell && event.overwrote().is_some()) {
            look.background = Background::Overwritten;
        } else if self.head() == Some(cell) {
            let is_goal = solver.maze().is_goal(cell);
            look.marker = Some(if is_goal { Marker::HeadOnGoal } else { Marker::Head });
        }
    }

    #[inline]
    fn label(&self, solver: &Solver, cell: Cell) -> Option<Label> {
        if let Some(outlook) = solver.outlook(cell) {
            return Some(Label::Estimate(outlook.g, outlook.h));
        }
        let has_decimals = solver.maze().moves() == Moves::Octile && solver.marks_costs();
        let mark = solver.numbered(self.mark(solver, cell)?);
        Some(if has_decimals { Label::Cost(mark.into()) } else { Label::Whole(mark.rounded()) })
    }

    #[inline]
    fn on_stack(&self, walk: &Walk, cell: Cell) -> Option<(DirSet, LineKind)> {
        let depth = walk.depth_on_stack(cell)?;
        let back = depth.checked_sub(1).and_then(|below| walk.move_at(below)).map(|dir| dir.opposite());
        Some((DirSet::default().with(back).with(walk.move_at(depth)), self.kind_at(depth)))
    }
}
