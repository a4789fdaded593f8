//! The cut between swept nodes and the rest, and how taking one more node changes it.

use super::space::{MAX_WIDTH, Space, most_states};
use super::web::{Port, Web};

/// A node that may be swept next, and the run of cut edges that lead to it.
#[derive(Debug, Clone, Copy)]
pub struct Window {
    /// The first of those edges at the node. For the first node of all, the edge that becomes the leftmost.
    pub port: Port,
    /// Where the run begins in the cut.
    pub at: u8,
    /// Its length.
    pub ins: u8,
    /// The node's other edges, which take the run's place.
    pub outs: u8,
}

impl Window {
    /// The window that begins a sweep at `port`. Both ends of the cut lie in the face clockwise from it.
    pub fn first(web: &Web, port: Port) -> Window {
        Window { port, at: 0, ins: 0, outs: web[port.node()].degree() as u8 }
    }

    /// The slots of the node's edges: those that come in, left to right, and then those that go out.
    pub fn slots(self, web: &Web) -> [u8; 4] {
        let (ins, degree) = (usize::from(self.ins), usize::from(self.ins + self.outs));
        let mut slots = [0; 4];
        for (turn, slot) in web[self.port.node()].around(self.port.slot()).enumerate() {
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
    fn stars(self) -> [u8; 2] {
        [self.exits_left == 0, self.exit_seen].map(|exited| u8::from(self.entered) + u8::from(exited))
    }
}

/// The cut edges, from left to right.
#[derive(Debug, Clone, Copy)]
pub struct Frontier {
    width: usize,
    /// The end of each that is not yet swept.
    ports: [Port; MAX_WIDTH],
    /// For each gap, the fewest swept nodes that a line from it to the rim must pass through.
    depths: [u8; MAX_WIDTH + 1],
    ends: Ends,
}

impl Frontier {
    /// The frontier before any node is swept.
    pub fn new(web: &Web) -> Frontier {
        let exits_left = web.iter().filter(|node| node.has_exit).count() as u32;
        let ends = Ends { entered: false, exit_seen: false, exits_left, star_height: 0 };
        Frontier { width: 0, ports: [Port::NONE; MAX_WIDTH], depths: [0; MAX_WIDTH + 1], ends }
    }

    /// Whether node 0 has been swept.
    pub fn entered(&self) -> bool {
        self.ends.entered
    }

    /// The nodes whose cut edges lie side by side, and that leave a cut narrow enough to hold.
    ///
    /// In a plane graph some node's edges always do, and sweeping only those keeps arcs from crossing.
    pub fn windows<'a>(&'a self, web: &'a Web) -> impl Iterator<Item = Window> + 'a {
        let mut end = 0;
        self.ports[..self.width].chunk_by(|a, b| a.node() == b.node()).filter_map(move |run| {
            let (at, node) = (end, run[0].node());
            end += run.len();
            let outs = web[node].degree() - run.len();
            let together =
                self.ports.iter().map(|port| u32::from(port.node() == node)).sum::<u32>() == run.len() as u32;
            let window = Window { port: run[0], at: at as u8, ins: run.len() as u8, outs: outs as u8 };
            (together && self.width - run.len() + outs <= MAX_WIDTH).then_some(window)
        })
    }

    fn depth(&self, window: Window) -> u8 {
        self.depths[usize::from(window.at)..=usize::from(window.at + window.ins)].iter().fold(u8::MAX, |a, &b| a.min(b))
    }

    fn ends_after(&self, web: &Web, window: Window) -> Ends {
        let (is_entry, has_exit) = (window.port.node() == 0, web[window.port.node()].has_exit);
        if !is_entry && !has_exit {
            return self.ends;
        }
        Ends {
            entered: self.ends.entered || is_entry,
            exit_seen: self.ends.exit_seen || has_exit,
            exits_left: self.ends.exits_left - u32::from(has_exit),
            star_height: self.ends.star_height.max(self.depth(window)),
        }
    }

    /// A quick upper bound on the states that [`advance`](Self::advance) would leave.
    pub fn states_after(&self, web: &Web, window: Window) -> f64 {
        let ends = self.ends_after(web, window);
        most_states(self.width + usize::from(window.outs) - usize::from(window.ins), ends.star_height, ends.stars())
    }

    /// Sweeps the node of `window`.
    pub fn advance(&mut self, web: &Web, window: Window) {
        let [at, ins, outs] = [window.at, window.ins, window.outs].map(usize::from);
        let (width, depth) = (self.width - ins + outs, self.depth(window));
        self.ends = self.ends_after(web, window);
        self.ports.copy_within(at + ins..self.width, at + outs);
        self.ports[width..].fill(Port::NONE);
        for (port, &slot) in self.ports[at..at + outs].iter_mut().zip(&window.slots(web)[ins..]) {
            *port = web[window.port.node()].ports[usize::from(slot)];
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
    pub fn space(&self) -> Space {
        // Bounds that bind nothing are cut back, so that levels with the same states compare equal.
        let heights = std::array::from_fn(|gap| self.depths[gap].min(gap.min(self.width.saturating_sub(gap)) as u8));
        let star_height = self.ends.star_height.min(self.width as u8 / 2);
        Space { width: self.width as u8, heights, star_height, stars: self.ends.stars() }
    }
}
