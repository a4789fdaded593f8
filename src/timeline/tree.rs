//! A bounded window on the tree of the recursion, with corridors folded.
//!
//! It is built afresh from the top of the stack and the [recent](Timeline::recent) events, read
//! backwards: a `backtrack` then opens a finished child, and its `push` closes it.

use super::{RECENT, Timeline};
use crate::maze::{Cell, Dir};
use crate::solver::{EventKind, Solver, Walk};

/// How a branch ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BranchEnd {
    /// At a fork, whose branches follow.
    Fork,
    /// At the head of the search.
    Head,
    /// At a goal.
    Solution,
    /// With no way on.
    DeadEnd,
    /// Before it began.
    Pruned,
}

/// A corridor of the search, from a fork to the next fork or to a leaf.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Branch {
    /// The branch from whose fork it grows.
    pub parent: Option<usize>,
    /// The forks above it, within the window.
    pub level: usize,
    /// Whether no later branch grows from the same fork.
    pub is_last: bool,
    /// Its first move; `None` at the root.
    pub dir: Option<Dir>,
    /// Its cells.
    pub cells: Vec<Cell>,
    /// The depth of the last of them.
    pub depth: usize,
    /// How it ends.
    pub end: BranchEnd,
    /// Whether it is part of the current path.
    pub on_stack: bool,
    /// Whether a solution has been found at or below it, within the window.
    pub has_solution: bool,
}

/// One cell of the tree. Its children are linked from the earliest.
#[derive(Debug, Clone, Copy)]
struct Node {
    cell: Cell,
    depth: usize,
    parent: usize,
    first_child: Option<usize>,
    next_sibling: Option<usize>,
    end: BranchEnd,
    on_stack: bool,
}

/// Node 0 stands above the oldest frame in the window.
struct Nodes(Vec<Node>);

impl Nodes {
    fn prepend(&mut self, parent: usize, cell: Cell, depth: usize, end: BranchEnd, on_stack: bool) -> usize {
        let at = self.0.len();
        let next_sibling = self.0[parent].first_child.replace(at);
        self.0.push(Node { cell, depth, parent, first_child: None, next_sibling, end, on_stack });
        at
    }

    fn of(timeline: &Timeline, walk: &Walk) -> Nodes {
        let cell = timeline.solver().maze().start();
        let root = Node {
            cell,
            depth: 0,
            parent: 0,
            first_child: None,
            next_sibling: None,
            end: BranchEnd::Fork,
            on_stack: true,
        };
        let (mut nodes, mut at) = (Nodes(vec![root]), 0);
        // The recent events hold too few pushes to reach below these frames.
        for depth in walk.size().saturating_sub(RECENT / 2 + 2)..walk.size() {
            at = nodes.prepend(at, walk.cell_at(depth).unwrap_or(cell), depth, BranchEnd::Head, true);
        }
        for event in timeline.recent() {
            let depth = event.depth as usize;
            match event.kind {
                EventKind::Backtrack => at = nodes.prepend(at, event.cell, depth, BranchEnd::DeadEnd, false),
                EventKind::Prune => _ = nodes.prepend(at, event.cell, depth, BranchEnd::Pruned, false),
                EventKind::Solution => nodes.0[at].end = BranchEnd::Solution,
                EventKind::Push => at = nodes.0[at].parent,
                _ => {}
            }
        }
        nodes
    }

    /// The one child into which a corridor goes on from `node`.
    fn corridor_from(&self, node: Node, solver: &Solver) -> Option<Node> {
        let child = self.0[node.first_child?];
        let forks_later = || node.on_stack && solver.ways_left(node.cell) > 0;
        (child.next_sibling.is_none() && child.on_stack == node.on_stack && !forks_later()).then_some(child)
    }
}

/// The latest branches of the search, each before those that grow from it. The head is at the
/// end of the last that is on the stack. A queue solver has none.
pub fn branches(timeline: &Timeline) -> Vec<Branch> {
    let solver = timeline.solver();
    let Some(walk) = solver.walk() else { return Vec::new() };
    let nodes = Nodes::of(timeline, walk);
    let mut branches: Vec<Branch> = Vec::new();
    let mut waiting: Vec<(usize, Option<usize>)> = nodes.0[0].first_child.map(|at| (at, None)).into_iter().collect();
    while let Some((at, parent)) = waiting.pop() {
        let (first, mut last) = (nodes.0[at], nodes.0[at]);
        let mut cells = vec![first.cell];
        while let Some(next) = nodes.corridor_from(last, solver) {
            cells.push(next.cell);
            last = next;
        }
        waiting.extend(first.next_sibling.map(|sibling| (sibling, parent)));
        waiting.extend(last.first_child.map(|child| (child, Some(branches.len()))));
        let is_head = last.on_stack && last.depth + 1 == walk.size();
        branches.push(Branch {
            parent,
            level: parent.map_or(0, |parent| branches[parent].level + 1),
            is_last: first.next_sibling.is_none(),
            dir: parent.and_then(|_| solver.maze().dir_between(nodes.0[first.parent].cell, first.cell)),
            cells,
            depth: last.depth,
            end: if last.first_child.is_some() && !is_head { BranchEnd::Fork } else { last.end },
            on_stack: last.on_stack,
            has_solution: last.end == BranchEnd::Solution,
        });
    }
    for at in (0..branches.len()).rev() {
        if let (true, Some(parent)) = (branches[at].has_solution, branches[at].parent) {
            branches[parent].has_solution = true;
        }
    }
    branches
}
