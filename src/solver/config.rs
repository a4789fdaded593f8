//! Which search to run, and how.

use std::fmt;

use crate::maze::Order;

/// A way to search.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Method {
    /// Every solution: a mark is removed on backtracking
    Backtrack,
    /// The shortest, by backtracking: a mark stays, and a smaller depth overwrites it
    Marks,
    /// Depth first, to the first solution: a mark stays for good
    Dfs,
    /// Breadth first: the shortest
    Bfs,
    /// Smallest depth plus distance to a goal first: the shortest
    Astar,
    /// Smallest distance to a goal first
    Greedy,
}

impl Method {
    /// Every method, the two textbook ones first.
    pub const ALL: [Method; 6] = [Self::Backtrack, Self::Marks, Self::Dfs, Self::Bfs, Self::Astar, Self::Greedy];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        ["backtrack", "marks", "dfs", "bfs", "astar", "greedy"][self as usize]
    }

    /// Whether it keeps a queue, not a stack.
    pub fn has_queue(self) -> bool {
        matches!(self, Self::Bfs | Self::Astar | Self::Greedy)
    }

    /// The order that it has unless another is given.
    pub fn default_order(self) -> Order {
        if matches!(self, Self::Marks | Self::Dfs) { Order::URDL } else { Order::UDLR }
    }
}

/// A method with its settings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Config {
    /// The search.
    pub method: Method,
    /// The sequence in which neighbours are tried.
    pub order: Order,
    /// For `backtrack`: skip each cell from which no goal can be reached.
    pub prune: bool,
    /// For `marks`: an equal depth enters too.
    pub ties: bool,
}

impl Config {
    /// `method` in its default order, with no pruning and no ties.
    pub fn new(method: Method) -> Config {
        Config { method, order: method.default_order(), prune: false, ties: false }
    }

    /// Whether pruning is asked for and applies.
    pub fn prunes(self) -> bool {
        self.prune && self.method == Method::Backtrack
    }

    /// Whether ties are asked for and apply.
    pub fn takes_ties(self) -> bool {
        self.ties && self.method == Method::Marks
    }
}

impl fmt::Display for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let extra = [(self.prunes(), " prune"), (self.takes_ties(), " ties")].into_iter().find(|&(on, _)| on);
        write!(f, "{} {}{}", self.method.name(), self.order, extra.map_or("", |(_, word)| word))
    }
}
