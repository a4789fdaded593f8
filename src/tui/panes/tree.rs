//! The search tree.

use ratatui::layout::Rect;

use crate::pane::tree;
use crate::solver::Solver;
use crate::timeline::tree::Branch;
use crate::tui::layout::room;
use crate::tui::painter::Painter;

pub fn draw(painter: &mut Painter, pane: Rect, branches: &[Branch], solver: &Solver, selected: Option<usize>) {
    let area = painter.title(pane, &tree::title(), selected.is_some());
    painter.write_rows(area, tree::rows(branches, solver, painter.coords, room(area), selected));
}
