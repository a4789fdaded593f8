//! The graph of a core: what is left of a block after its edges have been merged.

use crate::maze::{Cell, Dir};
use crate::progress::{Cancelled, Progress};

/// The directions of a node's four slots, which run clockwise.
pub const SLOTS: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Down, Dir::Left];
/// The slot of a node's way out of the core, towards a goal.
pub const EXIT: usize = 4;
/// The slot by which every path comes into node 0.
pub const ENTRY: usize = 5;

/// One end of an edge: a node and one of its four slots.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Port(u32);

impl Port {
    pub const NONE: Port = Port(u32::MAX);

    pub fn new(node: usize, slot: usize) -> Port {
        Port((node * 4 + slot) as u32)
    }

    pub fn node(self) -> usize {
        self.0 as usize / 4
    }

    pub fn slot(self) -> usize {
        self.0 as usize % 4
    }
}

/// A junction of a core.
#[derive(Debug, Clone, Copy)]
pub struct Node {
    pub cell: Cell,
    /// For each slot, the far end of its edge, or [`Port::NONE`].
    pub ports: [Port; 4],
    /// Whether a path may end here.
    pub has_exit: bool,
}

impl Node {
    /// The slots that hold an edge.
    pub fn slots(self) -> impl Iterator<Item = usize> {
        (0..4).filter(move |&slot| self.ports[slot] != Port::NONE)
    }

    pub fn degree(&self) -> usize {
        self.ports.iter().filter(|&&port| port != Port::NONE).count()
    }

    /// The slots that hold an edge, anticlockwise from `first`.
    pub fn around(self, first: usize) -> impl Iterator<Item = usize> {
        (0..4).map(move |turn| (first + 4 - turn) % 4).filter(move |&slot| self.ports[slot] != Port::NONE)
    }
}

/// A biconnected graph, drawn in the plane. Its paths run from node 0 to any node with an exit.
pub type Core = [Node];

/// The longest face, which is nearly always the outside. It is given as the port by which a walk around it leaves each
/// node.
pub fn outer_face(core: &Core, progress: &Progress) -> Result<Vec<Port>, Cancelled> {
    let next = |port: Port| {
        let far = core[port.node()].ports[port.slot()];
        Port::new(far.node(), core[far.node()].around(far.slot() + 3).next().expect("the edge just taken"))
    };
    let mut walked = vec![false; core.len() * 4];
    let (mut longest, mut face) = (Vec::new(), Vec::new());
    for mut port in core.iter().enumerate().flat_map(|(at, node)| node.slots().map(move |slot| Port::new(at, slot))) {
        progress.check()?;
        face.clear();
        while !std::mem::replace(&mut walked[port.0 as usize], true) {
            face.push(port);
            port = next(port);
        }
        if face.len() > longest.len() {
            std::mem::swap(&mut face, &mut longest);
        }
    }
    Ok(longest)
}
