//! One block, with its edges merged in series and in parallel. Both keep it drawn in the plane.

use crate::count::parts::{Leg, Parts};
use crate::count::sweep::web::{EXIT, Node, Port, SLOTS};
use crate::progress::{Cancelled, Progress};
use crate::search::graph::Graph;

/// The block in hand. Its buffers serve one block after another.
pub struct Block<'a> {
    graph: &'a Graph,
    /// The root is node 0.
    nodes: Vec<Node>,
    legs: Vec<[Leg; EXIT + 1]>,
    /// For each junction of this block, its node. Others hold what an earlier block left.
    numbers: Vec<u32>,
    waiting: Vec<u32>,
}

impl<'a> Block<'a> {
    pub fn new(graph: &'a Graph) -> Block<'a> {
        let numbers = vec![0; graph.junctions().len()];
        Block { graph, nodes: Vec::new(), legs: Vec::new(), numbers, waiting: Vec::new() }
    }

    /// Takes up the block of `root` and `members`. The root's own exit is no part of it.
    pub fn load(
        &mut self,
        root: usize,
        members: &[u32],
        exits: &[Option<Leg>],
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        let graph = self.graph;
        let junction = |node: usize| node.checked_sub(1).map_or(Some(root), |at| Some(*members.get(at)? as usize));
        self.nodes.clear();
        self.legs.clear();
        for (node, at) in (0..).map_while(junction).enumerate() {
            progress.check()?;
            let exit = exits[at].filter(|_| node > 0);
            self.numbers[at] = node as u32;
            self.nodes.push(Node {
                cell: graph.junctions()[at].cell,
                ports: [Port::NONE; 4],
                has_exit: exit.is_some(),
            });
            self.legs.push([Leg::STAY, Leg::STAY, Leg::STAY, Leg::STAY, exit.unwrap_or(Leg::STAY)]);
        }
        for (node, at) in (0..).map_while(junction).enumerate() {
            progress.check()?;
            for (slot, dir) in SLOTS.into_iter().enumerate() {
                let Some(way) = graph.junctions()[at].exit(dir).filter(|way| !way.is_reversed()) else { continue };
                let target = graph.target(way);
                let far = self.numbers[target] as usize;
                if junction(far) == Some(target) {
                    let back =
                        SLOTS.iter().position(|&dir| graph.junctions()[target].exit(dir) == Some(way.reversed()));
                    self.join(Port::new(node, slot), Port::new(far, back.expect("two ends")), Leg::corridor(way));
                }
            }
        }
        Ok(())
    }

    fn far(&self, port: Port) -> Port {
        self.nodes[port.node()].ports[port.slot()]
    }

    /// Makes `leg` the edge from one port to the other.
    fn join(&mut self, from: Port, to: Port, leg: Leg) {
        for (near, far, leg) in [(from, to, leg), (to, from, leg.reversed_if(true))] {
            self.nodes[near.node()].ports[near.slot()] = far;
            self.legs[near.node()][near.slot()] = leg;
        }
    }

    /// Removes the edge at `port`, and gives its leg from there.
    fn cut(&mut self, port: Port) -> Leg {
        let leg = self.legs[port.node()][port.slot()];
        for end in [port, self.far(port)] {
            self.nodes[end.node()].ports[end.slot()] = Port::NONE;
            self.legs[end.node()][end.slot()] = Leg::STAY;
        }
        leg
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
            let Some(twin) = (0..slot).find(|&twin| ports[twin].node() == ports[slot].node()) else { continue };
            let leg = parts.parallel(self.legs[node][twin], self.cut(port));
            self.join(Port::new(node, twin), ports[twin], leg);
            self.waiting.push(ports[twin].node() as u32);
        }
    }

    fn merge_series(&mut self, node: usize, parts: &mut Parts) {
        let mut ports = self.nodes[node].slots().map(|slot| Port::new(node, slot));
        let is_end = node == 0 || self.nodes[node].has_exit;
        if let (false, Some(one), Some(other), None) = (is_end, ports.next(), ports.next(), ports.next()) {
            let (from, to) = (self.far(one), self.far(other));
            let leg = parts.series(self.cut(one).reversed_if(true), self.cut(other));
            self.join(from, to, leg);
            self.waiting.push(from.node() as u32);
        }
    }

    /// The paths from the root, through the block and on by an exit. What did not merge is added to `webs`.
    pub fn leg(
        &mut self,
        parts: &mut Parts,
        webs: &mut Vec<Box<[Node]>>,
        progress: &Progress,
    ) -> Result<Leg, Cancelled> {
        // A sole exit multiplies the count, so its digits need not go through the sweep.
        let mut exits = (0..self.nodes.len()).filter(|&node| self.nodes[node].has_exit);
        let after = match (exits.next(), exits.next()) {
            (Some(node), None) => std::mem::replace(&mut self.legs[node][EXIT], Leg::STAY),
            _ => Leg::STAY,
        };
        let mut slots = self.nodes[0].slots();
        let through = match (slots.next(), slots.next()) {
            (Some(slot), None) => self.legs[0][slot],
            _ => {
                self.compact(progress)?;
                webs.push(self.nodes[..].into());
                parts.web(self.legs[..].into())
            }
        };
        Ok(parts.series(through, after))
    }

    /// Drops the nodes that merged away, and numbers the rest afresh.
    fn compact(&mut self, progress: &Progress) -> Result<(), Cancelled> {
        let mut kept = 0;
        for node in 0..self.nodes.len() {
            progress.check()?;
            let (moved, legs) = (self.nodes[node], self.legs[node]);
            if moved.degree() > 0 {
                (self.nodes[kept], self.legs[kept]) = (moved, legs);
                moved.slots().for_each(|slot| self.join(Port::new(kept, slot), moved.ports[slot], legs[slot]));
                kept += 1;
            }
        }
        self.nodes.truncate(kept);
        self.legs.truncate(kept);
        Ok(())
    }
}
