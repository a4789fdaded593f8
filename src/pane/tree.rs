//! The search tree as an outline: a row for each corridor, indented under the fork that it leaves.

use super::{Phrase, Room, Row, Tone, last_rows};
use crate::maze::{Coords, Grid};
use crate::solver::Solver;
use crate::text::{count, tr};
use crate::timeline::tree::{Branch, BranchEnd};

/// The columns kept for a row's text.
const TEXT_WIDTH: usize = 26;

pub fn title() -> String {
    tr!("tree-title")
}

pub fn rows(tree: &[Branch], solver: &Solver, coords: Coords, room: Room, selected: Option<usize>) -> Vec<Row> {
    if tree.is_empty() {
        let why = if solver.walk().is_some() { tr!("tree-empty") } else { tr!("tree-of-queue") };
        let lines = crate::text::wrap(&why, room.columns.max(1));
        return lines.into_iter().map(|line| vec![Phrase::new(line.into(), Tone::Dim)]).collect();
    }
    let shown = last_rows(room.rows, tree.len(), selected);
    // As the tree gets deeper, the indent first narrows, and then the upper levels are hidden.
    let levels = || tree[shown.clone()].iter().map(|branch| branch.level);
    let (shallowest, deepest) = (levels().min().unwrap_or(0).saturating_sub(1), levels().max().unwrap_or(0));
    let spare = room.columns.saturating_sub(TEXT_WIDTH).max(2);
    let indent = if 2 * (deepest - shallowest) <= spare { 2 } else { 1 };
    let hidden = shallowest.max(deepest.saturating_sub(spare / indent));
    let row = |at: usize| {
        let (text, tone) = describe(&tree[at], solver.maze(), coords);
        let branch = match () {
            _ if selected == Some(at) => Phrase::selected(text, Tone::Lit),
            _ if tree[at].on_stack => Phrase::strong(text, tone),
            _ => Phrase::new(text, tone),
        };
        vec![Phrase::new(guides(tree, at, hidden, indent), Tone::Dim), branch]
    };
    shown.clone().map(row).collect()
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
