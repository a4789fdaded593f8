//! Merges the edges of one block, in series and in parallel. After each merge the graph is still planar.

use crate::count::parts::{Parts, Segment};
use crate::count::sweep::graph::{EXIT, Node, Port, SLOTS};
use crate::progress::{Cancelled, Progress};
use crate::search::graph::Graph;

/// The current block. Its buffers are used again for the next block.
pub struct Block<'a> {
    graph: &'a Graph,
    /// The root is node 0.
    nodes: Vec<Node>,
    segments: Vec<[Segment; EXIT + 1]>,
    /// For each junction of this block, its node. The entries of other junctions are left over from earlier blocks.
    numbers: Vec<u32>,
    waiting: Vec<u32>,
}

impl<'a> Block<'a> {
    pub fn new(graph: &'a Graph) -> Block<'a> {
        let numbers = vec![0; graph.junctions().len()];
        Block { graph, nodes: Vec::new(), segments: Vec::new(), numbers, waiting: Vec::new() }
    }

    /// Loads the block of `root` and `members`. The root's own exit is not part of it.
    pub fn load(
        &mut self,
        root: usize,
        members: &[u32],
        exits: &[Option<Segment>],
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        let graph = self.graph;
        let junction = |node: usize| node.checked_sub(1).map_or(Some(root), |at| Some(*members.get(at)? as usize));
        self.nodes.clear();
        self.segments.clear();
        for (node, at) in (0..).map_while(junction).enumerate() {
            progress.check()?;
            let exit = exits[at].filter(|_| node > 0);
            self.numbers[at] = node as u32;
            self.nodes.push(Node {
                cell: graph.junctions()[at].cell,
                ports: [Port::NONE; 4],
                has_exit: exit.is_some(),
            });
            self.segments.push([Segment::EMPTY; EXIT + 1]);
            self.segments[node][EXIT] = exit.unwrap_or(Segment::EMPTY);
        }
        for (node, at) in (0..).map_while(junction).enumerate() {
            progress.check()?;
            for (slot, dir) in SLOTS.into_iter().enumerate() {
                let Some(way) = graph.exit(at, dir).filter(|way| !way.is_reversed()) else { continue };
                let target = graph.target(way);
                let far = self.numbers[target] as usize;
                if junction(far) == Some(target) {
                    let back = SLOTS.iter().position(|&dir| graph.exit(target, dir) == Some(way.reversed()));
                    self.join(Port::new(node, slot), Port::new(far, back.expect("two ends")), Segment::corridor(way));
                }
            }
        }
        Ok(())
    }

    fn far(&self, port: Port) -> Port {
        self.nodes[port.node()].ports[port.slot()]
    }

    /// Makes `segment` the edge from one port to the other.
    fn join(&mut self, from: Port, to: Port, segment: Segment) {
        for (near, far, segment) in [(from, to, segment), (to, from, segment.reversed_if(true))] {
            self.nodes[near.node()].ports[near.slot()] = far;
            self.segments[near.node()][near.slot()] = segment;
        }
    }

    /// Removes the edge at `port`, and gives its segment from there.
    fn cut(&mut self, port: Port) -> Segment {
        let segment = self.segments[port.node()][port.slot()];
        for end in [port, self.far(port)] {
            self.nodes[end.node()].ports[end.slot()] = Port::NONE;
            self.segments[end.node()][end.slot()] = Segment::EMPTY;
        }
        segment
    }

    /// Merges edges until no two are in series or in parallel.
    pub fn simplify(&mut self, parts: &mut Parts, progress: &Progress) -> Result<(), Cancelled> {
        for first in 0..self.nodes.len() {
            self.waiting.push(first as u32);
            while let Some(node) = self.waiting.pop() {
                progress.check()?;
                self.merge_parallel(node as usize, parts);
                self.merge_series(node as usize, parts);
            }
        }
        Ok(())
    }

    fn merge_parallel(&mut self, node: usize, parts: &mut Parts) {
        for slot in self.nodes[node].slots() {
            let (port, ports) = (Port::new(node, slot), self.nodes[node].ports);
            let Some(duplicate) = (0..slot).find(|&duplicate| ports[duplicate].node() == ports[slot].node()) else {
                continue;
            };
            let segment = parts.parallel(self.segments[node][duplicate], self.cut(port));
            self.join(Port::new(node, duplicate), ports[duplicate], segment);
            self.waiting.push(ports[duplicate].node() as u32);
        }
    }

    fn merge_series(&mut self, node: usize, parts: &mut Parts) {
        let mut ports = self.nodes[node].slots().map(|slot| Port::new(node, slot));
        let is_end = node == 0 || self.nodes[node].has_exit;
        if let (false, Some(one), Some(other), None) = (is_end, ports.next(), ports.next(), ports.next()) {
            let (from, to) = (self.far(one), self.far(other));
            let segment = parts.series(self.cut(one).reversed_if(true), self.cut(other));
            self.join(from, to, segment);
            self.waiting.push(from.node() as u32);
        }
    }

    /// The paths from the root, through the block and out by an exit. If the edges did not all merge, the rest is added
    /// to `cores`.
    pub fn segment(
        &mut self,
        parts: &mut Parts,
        cores: &mut Vec<Box<[Node]>>,
        progress: &Progress,
    ) -> Result<Segment, Cancelled> {
        // If there is only one exit, its count is a factor of the result. Keeping it out of the sweep keeps the numbers
        // small.
        let mut exits = (0..self.nodes.len()).filter(|&node| self.nodes[node].has_exit);
        let after = match (exits.next(), exits.next()) {
            (Some(node), None) => std::mem::replace(&mut self.segments[node][EXIT], Segment::EMPTY),
            _ => Segment::EMPTY,
        };
        let mut slots = self.nodes[0].slots();
        let through = match (slots.next(), slots.next()) {
            (Some(slot), None) => self.segments[0][slot],
            _ => {
                self.compact(progress)?;
                cores.push(self.nodes[..].into());
                parts.core(self.segments[..].into())
            }
        };
        Ok(parts.series(through, after))
    }

    /// Removes the nodes that have no edges left, and numbers the rest again.
    fn compact(&mut self, progress: &Progress) -> Result<(), Cancelled> {
        let mut kept = 0;
        for node in 0..self.nodes.len() {
            progress.check()?;
            let (moved, segments) = (self.nodes[node], self.segments[node]);
            if moved.degree() > 0 {
                (self.nodes[kept], self.segments[kept]) = (moved, segments);
                moved.slots().for_each(|slot| self.join(Port::new(kept, slot), moved.ports[slot], segments[slot]));
                kept += 1;
            }
        }
        self.nodes.truncate(kept);
        self.segments.truncate(kept);
        Ok(())
    }
}
