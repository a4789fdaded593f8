//! The flags that choose a solver.

use crate::maze::Order;
use crate::solver::{Config, Method};

/// A solver and its settings.
#[derive(clap::Args)]
#[command(next_help_heading = "Searching")]
pub struct SolverArgs {
    /// The search to run
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub solver: Option<Method>,
    /// The sequence in which neighbours are tried [default: udlr; urdl for marks and dfs]
    #[arg(long, value_name = "udlr")]
    pub order: Option<Order>,
    /// For backtrack: skip each cell from which no goal can be reached
    #[arg(long)]
    pub prune: bool,
    /// For marks: an equal depth enters too, which walks every shortest path
    #[arg(long)]
    pub ties: bool,
}

impl SolverArgs {
    /// The solver asked for, or else `default`.
    pub fn config(&self, default: Method) -> Config {
        let method = self.solver.unwrap_or(default);
        Config { method, order: self.order.unwrap_or(method.default_order()), prune: self.prune, ties: self.ties }
    }
}
