//! The search tree as an outline: a row for each corridor, indented under the fork that it leaves.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::maze::{Coords, Grid};
use crate::solver::Solver;
use crate::text::{count, tr};
use crate::timeline::tree::{Branch, BranchEnd};
use crate::tui::layout::last_rows;
use crate::tui::painter::Painter;
use crate::tui::theme::Tone;

/// The columns kept for a row's text.
const TEXT_WIDTH: usize = 26;

pub fn draw(painter: &mut Painter, pane: Rect, tree: &[Branch], solver: &Solver, selected: Option<usize>) {
    let (theme, coords) = (painter.theme, painter.coords);
    let area = painter.title(pane, &tr!("tree-title"), selected.is_some());
    if tree.is_empty() {
        return painter
            .write_dim(area, &if solver.walk().is_some() { tr!("tree-empty") } else { tr!("tree-of-queue") });
    }
    let rows = last_rows(pane, tree.len(), selected);
    // As the tree gets deeper, the indent first narrows, and then the upper levels are hidden.
    let levels = || tree[rows.clone()].iter().map(|branch| branch.level);
    let (shallowest, deepest) = (levels().min().unwrap_or(0).saturating_sub(1), levels().max().unwrap_or(0));
    let room = usize::from(area.width).saturating_sub(TEXT_WIDTH).max(2);
    let indent = if 2 * (deepest - shallowest) <= room { 2 } else { 1 };
    let hidden = shallowest.max(deepest.saturating_sub(room / indent));
    let lines = rows.clone().map(|at| {
        let (text, tone) = describe(&tree[at], solver.maze(), coords);
        let style = match () {
            _ if selected == Some(at) => theme.selected(Tone::Lit),
            _ if tree[at].on_stack => theme.strong(tone),
            _ => theme.tone(tone),
        };
        Line::from_iter([
            Span::styled(guides(tree, at, hidden, indent), theme.tone(Tone::Dim)),
            Span::styled(text, style),
        ])
    });
    painter.write(area, lines);
}

/// The lines to the left of a branch, for the levels past `hidden`.
fn guides(tree: &[Branch], at: usize, hidden: usize, indent: usize) -> String {
    let lineage = std::iter::successors(Some(&tree[at]), |branch| Some(&tree[branch.parent?]));
    let shown = lineage.take_while(|branch| branch.level > hidden).enumerate();
    let mut parts: Vec<&str> = shown
        .map(|(above, branch)| match (above, branch.is_last) {
            (0, true) => "╰─",
            (0, false) => "├─",
            (_, true) => "  ",
            (_, false) => "│ ",
        })
        .collect();
    parts.reverse();
    parts.iter().flat_map(|part| part.chars().take(indent)).collect()
}

fn describe(branch: &Branch, grid: &Grid, coords: Coords) -> (String, Tone) {
    let cell = coords.show(grid.pos(branch.cells[branch.cells.len() - 1]));
    let (sign, id) = match branch.end {
        BranchEnd::Fork => ('○', "tree-fork"),
        BranchEnd::Head => ('◆', "tree-head"),
        BranchEnd::Solution => ('★', "tree-solution"),
        BranchEnd::DeadEnd => ('✗', "tree-dead-end"),
        BranchEnd::Pruned => ('×', "tree-pruned"),
    };
    let dir = branch.dir.map_or_else(|| tr!("tree-start"), |dir| dir.to_string());
    let tone = match branch {
        Branch { end: BranchEnd::Solution, .. } => Tone::Good,
        Branch { on_stack: true, .. } => Tone::Accent,
        Branch { has_solution: true, .. } => Tone::Plain,
        _ => Tone::Dim,
    };
    (format!("{sign} {}", tr!(id, dir = dir, cell = cell, moves = count(branch.depth))), tone)
}
