//! Judging the trace of a search that keeps a queue, or a stack of cells still to visit. Any priority will do.

use rustc_hash::FxHashMap;

use crate::check::judge::order::Precedence;
use crate::check::judge::{Findings, Task, paths, stack};
use crate::check::read::{Event, Printed};
use crate::check::{Fault, Flaw, Point};
use crate::maze::{Cell, Coords, Cost, Dir, Maze};
use crate::solver::EventKind;

/// Whether the trace takes the start out again, and names it, before it pushes the neighbours.
pub fn is_queue(events: impl Iterator<Item = Event>, coords: Coords) -> bool {
    let mut events =
        events.filter(|event| event.kind != EventKind::Mark).map(|event| (event.kind, event.point(coords)));
    match (events.next(), events.next(), events.next()) {
        (_, Some((EventKind::Visit, _)), _) => true,
        (Some((_, start)), Some((EventKind::Backtrack, Some(_))), Some((EventKind::Push, next))) => next != start,
        _ => false,
    }
}

/// One `push`.
#[derive(Debug, Clone, Copy)]
struct Node {
    point: Point,
    cell: Cell,
    parent: Option<usize>,
    depth: usize,
    cost: Cost,
    line: u32,
}

/// Follows the trace of a queue. Each `usize` that stands for a cell is an index into `nodes`.
pub struct Judge<'a> {
    task: Task<'a>,
    maze: &'a Maze,
    /// Each push that reached its cell more cheaply than those before it. So endless pushes take no more memory.
    nodes: Vec<Node>,
    last_push: Option<Node>,
    /// For each cell: its push at the least cost, and how many of its pushes are waiting.
    queued: FxHashMap<Point, (usize, usize)>,
    head: Option<usize>,
    best_goal: Option<usize>,
    /// The direction of the latest push from the head.
    latest: Option<Dir>,
    precedence: Precedence,
    line: u32,
    fault: Option<(Option<Point>, Flaw)>,
}

impl<'a> Judge<'a> {
    pub fn new(task: Task<'a>) -> Judge<'a> {
        let (nodes, queued, precedence, maze) = (Vec::new(), FxHashMap::default(), Precedence::default(), task.maze);
        Judge {
            task,
            maze,
            nodes,
            last_push: None,
            queued,
            head: None,
            best_goal: None,
            latest: None,
            precedence,
            line: 0,
            fault: None,
        }
    }

    pub fn has_fault(&self) -> bool {
        self.fault.is_some()
    }

    pub fn event(&mut self, event: Event) {
        if !self.has_fault() {
            self.line = event.line;
            self.fault = self.apply(event).err().map(|flaw| (event.point(self.task.coords), flaw));
        }
    }

    /// Gives the first fault, or else judges the path that the search found.
    pub fn finish(mut self, is_whole: bool) -> Findings {
        let goal = self.head.filter(|&head| self.is_goal(head)).or(self.best_goal).filter(|_| !self.has_fault());
        let is_unfinished = is_whole && goal.is_none() && self.task.shortest.is_some();
        let fault = self.fault.take().or(is_unfinished.then_some((None, Flaw::NoGoal)));
        let mut judge = paths::Judge::new(self.task);
        let end = goal.or(self.head).map(|end| self.nodes[end]);
        let mut nodes: Vec<Node> = std::iter::successors(end, |node| Some(self.nodes[node.parent?])).collect();
        nodes.reverse();
        let points: Vec<Point> = nodes.iter().map(|node| node.point).collect();
        if !points.is_empty() {
            judge.path(&points, &Printed::default(), |depth| nodes[depth].line);
        }
        let mut found = judge.finish(false);
        if goal.is_none() {
            (found.paths, found.solutions, found.lists_paths) = (0, 0, false);
            found.faults =
                Vec::from_iter(fault.map(|(at, flaw)| Fault::new(self.line, at, flaw, found.recording.acts.len())));
        }
        found.faults.iter_mut().for_each(|fault| fault.path = None);
        Findings { precedence: self.precedence, ..found }
    }

    fn is_goal(&self, node: usize) -> bool {
        self.maze.is_goal(self.nodes[node].cell)
    }

    fn apply(&mut self, event: Event) -> Result<(), Flaw> {
        let point = event.point(self.task.coords);
        let Node { point: top, depth: real, .. } = match event.kind {
            EventKind::Prune | EventKind::Done => return Ok(()),
            EventKind::Push => self.push(point.ok_or(Flaw::NoCell)?, event.line)?,
            EventKind::Visit | EventKind::Backtrack => self.visit(point.ok_or(Flaw::NoCell)?)?,
            EventKind::Mark => self.last_push.ok_or(Flaw::NotQueued)?,
            EventKind::Solution => self.nodes[self.head.filter(|&head| self.is_goal(head)).ok_or(Flaw::Short)?],
        };
        match (point, event.depth) {
            (Some(point), _) if point != top => Err(Flaw::NotTop { top }),
            (_, Some(depth)) if depth != real => Err(Flaw::Depth { real }),
            _ => Ok(()),
        }
    }

    fn push(&mut self, point: Point, line: u32) -> Result<Node, Flaw> {
        let (cell, depth, cost) = match self.head.map(|head| self.nodes[head]) {
            None if point.is_start(self.maze) => (self.maze.start(), 0, Cost::ZERO),
            None => return Err(Flaw::WrongStart { start: Point::of(self.maze, self.maze.start()) }),
            Some(head) => {
                let (dir, cell) = stack::step(self.maze, (head.point, head.cell), point)?;
                self.latest.replace(dir).inspect(|&earlier| self.precedence.saw(earlier, dir));
                (cell, head.depth + 1, head.cost + self.maze.move_cost(dir, cell))
            }
        };
        let (node, index) = (Node { point, cell, parent: self.head, depth, cost, line }, self.nodes.len());
        let (best, waiting) = self.queued.entry(point).or_insert((index, 0));
        *waiting += 1;
        if self.nodes.get(*best).is_none_or(|best| cost < best.cost) {
            *best = index;
            self.nodes.push(node);
            if self.is_goal(index) && self.best_goal.is_none_or(|goal| cost < self.nodes[goal].cost) {
                self.best_goal = Some(index);
            }
        }
        Ok(*self.last_push.insert(node))
    }

    fn visit(&mut self, point: Point) -> Result<Node, Flaw> {
        let (node, waiting) = self.queued.get_mut(&point).ok_or(Flaw::NotQueued)?;
        *waiting = waiting.checked_sub(1).ok_or(Flaw::NotQueued)?;
        self.latest = None;
        Ok(self.nodes[*self.head.insert(*node)])
    }
}
