//! What shows of a cell from too far away for any sign. It is quick, because such a view asks for very many cells.

use super::Scene;
use crate::maze::Cell;
use crate::picture::{Background, LineKind};
use crate::solver::{Solver, Wave};

impl Scene<'_> {
    /// The few cells that need their full look in a picture from far away, the most important last. Pruned cells and a
    /// draft's goals are among them only where `each_cell_shows`.
    pub(crate) fn landmarks(&self, each_cell_shows: bool) -> impl Iterator<Item = Cell> + '_ {
        let pruned = self.story.pruned.iter().filter(move |_| each_cell_shows);
        let goals = self.draft_goals.iter().take(if each_cell_shows { usize::MAX } else { 0 });
        pruned.chain(goals).copied().chain([self.start, self.head(), self.fault].into_iter().flatten())
    }

    /// The cells with a line that [`far_line`](Self::far_line) does not know of.
    pub(crate) fn lines_off_the_stack(&self) -> impl Iterator<Item = (Cell, LineKind)> + '_ {
        self.lines.iter().filter(|_| self.heat.is_none()).map(|(&cell, &(_, kind))| (cell, kind))
    }

    /// The line that crosses an open cell, as seen from too far away to tell which way it runs.
    #[inline(always)]
    pub(crate) fn far_line(&self, cell: Cell) -> Option<LineKind> {
        if self.heat.is_some() {
            return None;
        }
        let depth = self.solver.and_then(Solver::walk).and_then(|walk| walk.depth_on_stack(cell));
        depth.map(|depth| self.kind_at(depth)).or_else(|| self.route?.sides(cell).map(|_| LineKind::Route))
    }

    /// Whether any [`far_background`](Self::far_background) can be other than floor.
    pub(crate) fn has_far_backgrounds(&self) -> bool {
        self.is_labelled() || self.trapped.or(self.unreachable).is_some() || self.grid.has_costs()
    }

    /// What fills an open cell, as seen from too far away for any sign or line.
    #[inline(always)]
    pub(crate) fn far_background(&self, cell: Cell) -> Background {
        match (self.heat, self.solver) {
            (Some(heat), _) => Background::Heat(heat.of(cell)),
            (_, Some(solver)) if solver.is_waiting(cell) => Background::Waiting,
            (_, Some(solver))
                if let Some(depth) = self.mark(solver, cell).filter(|_| solver.description().keeps_marks) =>
            {
                // Each of two waves has the colour of the end at which it began.
                match solver.wave(cell) {
                    None => Background::Marked(self.shade(depth.rounded())),
                    Some(Wave::Start) => Background::Marked(0),
                    Some(Wave::Goals) => Background::MarkedFromGoal,
                }
            }
            _ if self.trapped.is_some_and(|cells| cells[cell.index()]) => Background::Trapped,
            _ if self.unreachable.is_some_and(|cells| cells[cell.index()]) => Background::Unreachable,
            _ => Background::Floor,
        }
    }

    /// The shade of a mark. On a long winding path the shades run up and down again, so that they never jump.
    #[inline(always)]
    fn shade(&self, depth: u32) -> u8 {
        let shade = ((u64::from(depth) * self.shades_per_move) >> 16) as u8 % (2 * Background::SHADES);
        shade.min(2 * Background::SHADES - 1 - shade)
    }
}
