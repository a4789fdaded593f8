//! A selected row of the tree or of the stack.

use std::mem::discriminant;

use ratatui::layout::Position;

use crate::maze::Cell;
use crate::pane::{last_rows, stack};
use crate::solver::Solver;
use crate::timeline::tree::Branch;
use crate::tui::keys::Direction;
use crate::tui::layout::{body, row_at};
use crate::tui::session::Session;

pub enum Selection {
    Branch(usize),
    /// The frame at this depth, or the entry at this place in a queue.
    Frame(usize),
}

impl Selection {
    /// The latest row of the pane after that of `current`. It skips panes that are hidden or empty.
    pub fn in_next_pane(current: Option<&Selection>, session: &Session) -> Option<Selection> {
        let (solver, tree, layout) = (session.player.lead().solver(), &session.tree, &session.view.layout);
        let head = tree.iter().rposition(|branch| branch.on_stack).or(tree.len().checked_sub(1));
        let top = solver.size().checked_sub(1).map(|top| if solver.walk().is_some() { top } else { 0 });
        let stack = layout.boards[0].stack;
        let panes = [(layout.tree, head.map(Selection::Branch)), (stack, top.map(Selection::Frame))];
        let showing = panes.into_iter().filter(|(pane, _)| !pane.is_empty());
        let choices: Vec<Selection> = showing.filter_map(|(_, selection)| selection).collect();
        let place = choices.iter().position(|choice| Some(discriminant(choice)) == current.map(discriminant));
        choices.into_iter().nth(place.map_or(0, |place| place + 1))
    }

    /// The row that is drawn at `at`, while `current` is selected.
    pub fn at(at: Position, current: Option<&Selection>, session: &Session) -> Option<Selection> {
        let layout = &session.view.layout;
        let stack = layout.boards.get(session.player.runs.lead_index())?.stack;
        if let Some(row) = row_at(stack, at) {
            let rows =
                stack::shown(session.player.lead().solver(), body(stack).height, current.and_then(Selection::frame));
            return rows.get(row).copied().map(Selection::Frame);
        }
        let mut rows = last_rows(body(layout.tree).height, session.tree.len(), current.and_then(Selection::branch));
        rows.nth(row_at(layout.tree, at)?).map(Selection::Branch)
    }

    pub fn frame(&self) -> Option<usize> {
        if let Selection::Frame(at) = *self { Some(at) } else { None }
    }

    pub fn branch(&self) -> Option<usize> {
        if let Selection::Branch(at) = *self { Some(at) } else { None }
    }

    /// Moves one row down the pane, or up.
    pub fn move_by(&mut self, direction: Direction, session: &Session) {
        let timeline = session.player.lead();
        match self {
            // A stack is listed from its top, so down the pane is towards depth 0.
            Selection::Frame(depth) if timeline.solver().walk().is_some() => {
                *depth = direction.opposite().next_row(*depth, timeline.solver().size());
            }
            Selection::Frame(at) => *at = direction.next_row(*at, timeline.solver().size()),
            Selection::Branch(at) => *at = direction.next_row(*at, session.tree.len()),
        }
    }

    pub fn cell(&self, solver: &Solver, tree: &[Branch]) -> Option<Cell> {
        match (self, solver.walk()) {
            (Selection::Frame(at), None) => Some(solver.queue().nth(*at)?.cell),
            (Selection::Frame(depth), Some(walk)) => walk.cell_at(*depth),
            (Selection::Branch(at), _) => tree.get(*at)?.cells.last().copied(),
        }
    }

    /// The path to the selected cell: the depth up to which it is on the stack, and its cells after that.
    pub fn path(&self, tree: &[Branch]) -> Option<(usize, Vec<Cell>)> {
        let mut branch = match *self {
            Selection::Frame(depth) => return Some((depth, Vec::new())),
            Selection::Branch(at) => tree.get(at),
        };
        let mut cells = Vec::new();
        while let Some(finished) = branch.filter(|branch| !branch.on_stack) {
            cells.extend(finished.cells.iter().rev());
            branch = finished.parent.map(|parent| &tree[parent]);
        }
        cells.reverse();
        Some((branch.map_or(0, |branch| branch.depth), cells))
    }
}
