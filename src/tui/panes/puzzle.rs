//! The stack or the queue, drawn so that it does not tell what comes next.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::maze::Pos;
use crate::narrator::call;
use crate::pane::{first_rows, stack};
use crate::solver::{Solver, Waiting};
use crate::text::{padded, tr, width};
use crate::tui::layout::room;
use crate::tui::painter::Painter;
use crate::tui::theme::Tone;

/// The queue in reading order, which says nothing of the order in which its cells leave.
pub fn waiting_cells(solver: &Solver) -> Vec<Waiting> {
    let mut cells = Vec::from_iter(solver.queue());
    cells.sort_unstable_by_key(|waiting| waiting.cell);
    cells
}

/// The row of a queue's `chosen` cell stands out.
pub fn draw(painter: &mut Painter, pane: Rect, solver: &Solver, chosen: Option<Pos>) {
    let (theme, coords, maze) = (painter.theme, painter.coords, solver.maze());
    if solver.walk().is_some() {
        let area = painter.title(pane, &stack::title(solver), false);
        let mut rows = stack::rows(solver, coords, room(area), None);
        if let (Some(top), Some(head)) = (rows.first_mut(), solver.head()) {
            top[0].text = tr!("quiz-top-frame", call = call(&coords.show(maze.pos(head))));
        }
        return painter.write_rows(area, rows);
    }
    let area = painter.title(pane, &tr!("quiz-queue-title"), false);
    let (cells, name_width) = (waiting_cells(solver), width(&coords.show(Pos::new(maze.rows() - 1, maze.cols() - 1))));
    let chosen = cells.iter().position(|waiting| Some(maze.pos(waiting.cell)) == chosen);
    let line = |at: usize| {
        let Waiting { cell, mark, distance } = cells[at];
        let (id, name) = (solver.description().sentences.entry, padded(&coords.show(maze.pos(cell)), name_width));
        let entry = tr!(
            solver.worded(id),
            cell = name,
            depth = solver.numbered(mark),
            distance = distance,
            sum = mark + distance
        );
        let text = tr!("quiz-queue-entry", entry = entry, ticket = solver.precedence(cell).map_or(0, |it| it.ticket));
        match Some(at) == chosen {
            true => Line::styled(format!("▶ {text}"), theme.selected(Tone::Lit)),
            false => Line::raw(format!("  {text}")),
        }
    };
    painter.write(area, first_rows(area.height, cells.len(), chosen.unwrap_or(0)).map(line));
}
