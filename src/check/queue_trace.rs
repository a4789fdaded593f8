//! Judging the trace of a search that keeps a queue, or a stack of cells still to visit. Any priority will do.

use rustc_hash::FxHashMap;

use super::findings::{Findings, Task};
use super::order::Precedence;
use super::read::{Event, PrintedPath, Trace};
use super::{Fault, Flaw, Point, paths, stack};
use crate::maze::{Cell, Dir, Maze};
use crate::progress::Cancelled;
use crate::solver::EventKind;

/// Whether the trace takes the start out again, and names it, before it pushes the neighbours.
pub fn is_queue(trace: &Trace) -> bool {
    let mut events = trace.events().filter(|event| event.kind != EventKind::Mark);
    match (events.next(), events.next(), events.next()) {
        (_, Some(Event { kind: EventKind::Visit, .. }), _) => true,
        (Some(start), Some(pop), Some(push)) => {
            let kinds = (pop.kind, push.kind);
            kinds == (EventKind::Backtrack, EventKind::Push) && pop.point.is_some() && push.point != start.point
        }
        _ => false,
    }
}

/// Finds the first fault of a trace, or else judges the path that it found.
pub fn judge(task: Task, trace: &Trace) -> Result<Findings, Cancelled> {
    let mut search = Judge::new(task.maze);
    let (mut line, mut fault) = (0, None);
    for event in trace.events() {
        task.progress.check()?;
        line = event.line;
        if let Err(flaw) = search.apply(event) {
            fault = Some((event.point, flaw));
            break;
        }
    }
    let goal = search.head.filter(|&head| search.is_goal(head)).or(search.best_goal).filter(|_| fault.is_none());
    if goal.is_none() && task.shortest.is_some() {
        fault = fault.or(Some((None, Flaw::NoGoal)));
    }
    let mut path_judge = paths::Judge::new(task);
    goal.or(search.head).inspect(|&end| path_judge.path(&search.path_to(end)));
    let mut found = path_judge.finish();
    if goal.is_none() {
        (found.paths, found.solutions) = (0, 0);
        found.faults =
            fault.map(|(at, flaw)| Fault::new(line, at, flaw, found.recording.acts.len())).into_iter().collect();
    }
    found.faults.iter_mut().for_each(|fault| fault.path = None);
    Ok(Findings { precedence: search.precedence, ..found })
}

/// One `push`.
#[derive(Debug, Clone, Copy)]
struct Node {
    point: Point,
    cell: Cell,
    parent: Option<usize>,
    depth: usize,
    line: u32,
}

/// Follows the trace of a queue. Each `usize` that stands for a cell is an index into `nodes`.
struct Judge<'a> {
    maze: &'a Maze,
    nodes: Vec<Node>,
    /// For each cell: its push at the smallest depth, and how many of its pushes are waiting.
    queued: FxHashMap<Point, (usize, usize)>,
    head: Option<usize>,
    best_goal: Option<usize>,
    /// The direction of the latest push from the head.
    latest: Option<Dir>,
    precedence: Precedence,
}

impl<'a> Judge<'a> {
    fn new(maze: &'a Maze) -> Judge<'a> {
        let (nodes, queued, precedence) = Default::default();
        Judge { maze, nodes, queued, head: None, best_goal: None, latest: None, precedence }
    }

    fn is_goal(&self, node: usize) -> bool {
        self.maze.is_goal(self.nodes[node].cell)
    }

    fn apply(&mut self, event: Event) -> Result<(), Flaw> {
        let node = match event.kind {
            EventKind::Prune | EventKind::Done => return Ok(()),
            EventKind::Push => self.push(event.point.ok_or(Flaw::NoCell)?, event.line)?,
            EventKind::Visit | EventKind::Backtrack => self.visit(event.point.ok_or(Flaw::NoCell)?)?,
            EventKind::Mark => self.nodes.len().checked_sub(1).ok_or(Flaw::NotQueued)?,
            EventKind::Solution => self.head.filter(|&head| self.is_goal(head)).ok_or(Flaw::Short)?,
        };
        let Node { point: top, depth: real, .. } = self.nodes[node];
        match (event.point, event.depth) {
            (Some(point), _) if point != top => Err(Flaw::NotTop { top }),
            (_, Some(depth)) if depth != real => Err(Flaw::Depth { real }),
            _ => Ok(()),
        }
    }

    fn push(&mut self, point: Point, line: u32) -> Result<usize, Flaw> {
        let (cell, depth) = match self.head.map(|head| self.nodes[head]) {
            None if point.is_start(self.maze) => (self.maze.start(), 0),
            None => return Err(Flaw::WrongStart { start: Point::of(self.maze, self.maze.start()) }),
            Some(head) => {
                let (dir, cell) = stack::step(self.maze, (head.point, head.cell), point)?;
                self.latest.replace(dir).inspect(|&earlier| self.precedence.saw(earlier, dir));
                (cell, head.depth + 1)
            }
        };
        let node = self.nodes.len();
        self.nodes.push(Node { point, cell, parent: self.head, depth, line });
        let (best, waiting) = self.queued.entry(point).or_insert((node, 0));
        *waiting += 1;
        if depth < self.nodes[*best].depth {
            *best = node;
        }
        if self.is_goal(node) && self.best_goal.is_none_or(|goal| depth < self.nodes[goal].depth) {
            self.best_goal = Some(node);
        }
        Ok(node)
    }

    fn visit(&mut self, point: Point) -> Result<usize, Flaw> {
        let (node, waiting) = self.queued.get_mut(&point).ok_or(Flaw::NotQueued)?;
        *waiting = waiting.checked_sub(1).ok_or(Flaw::NotQueued)?;
        self.latest = None;
        Ok(*self.head.insert(*node))
    }

    fn path_to(&self, end: usize) -> PrintedPath {
        let back = std::iter::successors(Some(self.nodes[end]), |node| Some(self.nodes[node.parent?]));
        let (mut points, mut lines): (Vec<_>, Vec<_>) = back.map(|node| (node.point, node.line)).unzip();
        points.reverse();
        lines.reverse();
        PrintedPath { points, lines, ..PrintedPath::default() }
    }
}
