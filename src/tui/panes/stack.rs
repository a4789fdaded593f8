//! The stack or the queue.

use ratatui::layout::Rect;

use crate::pane::stack;
use crate::solver::Solver;
use crate::tui::layout::room;
use crate::tui::painter::Painter;

pub fn draw(painter: &mut Painter, pane: Rect, solver: &Solver, selected: Option<usize>) {
    let area = painter.title(pane, &stack::title(solver), selected.is_some());
    painter.write_rows(area, stack::rows(solver, painter.coords, room(area), selected));
}
