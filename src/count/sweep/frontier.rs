//! The cut between swept nodes and the rest, and how taking one more node changes it.

use super::graph::{Core, Port};
use super::space::StateSpace;
use super::words::{MAX_HEIGHT, MAX_WIDTH, Words};

/// A node that may be swept next, and the run of cut edges that lead to it.
#[derive(Debug, Clone, Copy)]
pub struct Window {
    /// The first of those edges, at the node. The first node of a sweep has none, so there it is the edge that becomes
    /// the leftmost.
    pub port: Port,
    /// Where the run begins in the cut.
    pub at: u8,
    /// The length of the run.
    pub ins: u8,
    /// The node's other edges, which take the run's place.
    pub outs: u8,
}

impl Window {
    /// The window that begins a sweep at `port`. Both ends of the cut lie in the face clockwise from it.
    pub fn first(core: &Core, port: Port) -> Window {
        Window { port, at: 0, ins: 0, outs: core[port.node()].degree() as u8 }
    }

    /// Whether it makes the cut narrower. Nothing is gained by leaving such a node for later.
    pub fn narrows(self) -> bool {
        self.outs < self.ins
    }

    /// The slots of the node's edges: those that come in, left to right, and then those that go out.
    pub fn slots(self, core: &Core) -> [u8; 4] {
        let (ins, degree) = (usize::from(self.ins), usize::from(self.ins + self.outs));
        let mut slots = [0; 4];
        for (turn, slot) in core[self.port.node()].around(self.port.slot()).enumerate() {
            // Anticlockwise from the first edge in come the edges out, and then the other edges in, last first.
            let arm = match turn {
                _ if ins == 0 || turn == 0 => turn,
                _ if turn <= usize::from(self.outs) => ins + turn - 1,
                _ => degree - turn,
            };
            slots[arm] = slot as u8;
        }
        slots
    }
}

/// Which of the path's two ends have been swept.
#[derive(Debug, Clone, Copy)]
struct Ends {
    entered: bool,
    exit_seen: bool,
    exits_left: u32,
    star_height: u8,
}

impl Ends {
    fn pass(&mut self, is_entry: bool, has_exit: bool, depth: u8) {
        self.entered |= is_entry;
        self.exit_seen |= has_exit;
        self.exits_left -= u32::from(has_exit);
        self.star_height = self.star_height.max(depth);
    }

    fn words(self) -> Words {
        let stars = |has_exited| u8::from(self.entered) + u8::from(has_exited);
        let (fewest_stars, most_stars) = (stars(self.exits_left == 0), stars(self.exit_seen));
        Words { fewest_stars, most_stars, star_height: self.star_height.min(MAX_HEIGHT as u8) }
    }
}

/// The cut edges, from left to right.
#[derive(Debug, Clone, Copy)]
pub struct Frontier {
    width: usize,
    /// The end of each that is not yet swept.
    ports: [Port; MAX_WIDTH],
    /// For each gap between cut edges, the fewest swept nodes that a line from it to the outer face must pass through.
    depths: [u8; MAX_WIDTH + 1],
    ends: Ends,
}

impl Frontier {
    /// The frontier before any node is swept.
    pub fn new(core: &Core) -> Frontier {
        let exits_left = core.iter().filter(|node| node.has_exit).count() as u32;
        let ends = Ends { entered: false, exit_seen: false, exits_left, star_height: 0 };
        Frontier { width: 0, ports: [Port::NONE; MAX_WIDTH], depths: [0; MAX_WIDTH + 1], ends }
    }

    /// Whether node 0 has been swept.
    pub fn entered(&self) -> bool {
        self.ends.entered
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// The window for the node at the end of cut edge number `edge`. `None` if the cut edges of that node are not side
    /// by side, or if the next cut would be too wide.
    ///
    /// In a plane graph there is always a node whose cut edges are side by side. Sweeping only such nodes keeps arcs
    /// from crossing.
    #[inline]
    pub fn window(&self, core: &Core, edge: usize) -> Option<Window> {
        let node = self.ports[edge].node();
        let edges =
            self.ports.iter().enumerate().fold(0u32, |set, (at, port)| set | u32::from(port.node() == node) << at);
        let at = edges.trailing_zeros();
        let ins = (edges >> at).trailing_ones();
        let outs = core[node].degree() - ins as usize;
        let fits = edges >> at >> ins == 0 && self.width - ins as usize + outs <= MAX_WIDTH;
        fits.then_some(Window { port: self.ports[at as usize], at: at as u8, ins: ins as u8, outs: outs as u8 })
    }

    /// Every [`window`](Self::window) with at least `ins` edges in, which is 1 or 2.
    #[inline]
    pub fn windows<'a>(&'a self, core: &'a Core, ins: usize) -> impl Iterator<Item = Window> + 'a {
        let is_run = move |&edge: &usize| self.ports[edge].node() == self.ports[edge + 1 - ins].node();
        (ins - 1..self.width).filter(is_run).filter_map(|edge| self.window(core, edge))
    }

    /// Sweeps the node of `window`.
    pub fn advance(&mut self, core: &Core, window: Window) {
        let [at, ins, outs] = [window.at, window.ins, window.outs].map(usize::from);
        let (node, width) = (window.port.node(), self.width - ins + outs);
        let depth = self.depths[at..=at + ins].iter().fold(u8::MAX, |least, &depth| least.min(depth));
        if node == 0 || core[node].has_exit {
            self.ends.pass(node == 0, core[node].has_exit, depth);
        }
        self.ports.copy_within(at + ins..self.width, at + outs);
        self.ports[width..].fill(Port::NONE);
        for (port, &slot) in self.ports[at..at + outs].iter_mut().zip(&window.slots(core)[ins..]) {
            *port = core[node].ports[usize::from(slot)];
        }
        // The gaps on either side stay, and become one where nothing goes out between them.
        let (left, right, beyond) = (self.depths[at], self.depths[at + ins], depth.saturating_add(1));
        self.depths.copy_within(at + ins..=self.width, at + outs);
        self.depths[at..=at + outs].fill(beyond);
        self.depths[at] = self.depths[at].min(left);
        self.depths[at + outs] = self.depths[at + outs].min(right);
        self.width = width;
    }

    /// The states that partial paths can be in here.
    #[inline]
    pub fn space(&self) -> StateSpace {
        StateSpace { width: self.width as u8, words: self.ends.words() }
    }
}
