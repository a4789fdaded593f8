//! The flags that choose a solver, and a place in its search.

use num_bigint::BigUint;

use super::output;
use crate::maze::Order;
use crate::solver::{Config, Method};
use crate::text::ungrouped;
use crate::timeline::{Step, Target};

/// A solver and its settings.
#[derive(clap::Args)]
#[command(next_help_heading = "help-heading-searching")]
pub struct SolverArgs {
    #[arg(long, value_name = "NAME", ignore_case = true, help = "help-solver")]
    pub solver: Option<Method>,
    #[arg(long, value_name = "udlr", help = "help-order")]
    pub order: Option<Order>,
    #[arg(long, help = "help-prune")]
    pub prune: bool,
    #[arg(long, help = "help-ties")]
    pub ties: bool,
}

impl SolverArgs {
    /// The solver asked for, or else `default`, with a note on any flag that it does not use.
    pub fn config(&self, default: Method) -> Config {
        let config = self.quiet_config(default);
        if config.prune != config.prunes() {
            output::note("note: --prune changes only --solver backtrack");
        }
        if config.ties != config.takes_ties() {
            output::note("note: --ties changes only --solver marks");
        }
        config
    }

    /// The same with no notes, for the screen, where another solver may yet use those flags.
    pub fn quiet_config(&self, default: Method) -> Config {
        let method = self.solver.unwrap_or(default);
        Config { method, order: self.order.unwrap_or(method.default_order()), prune: self.prune, ties: self.ties }
    }
}

/// Where `--step` or `--solution` points, if either was given.
pub fn target(step: Option<u64>, solution: Option<&BigUint>) -> Option<Target> {
    step.map(|step| Target::Step(Step::Absolute(step))).or(solution.cloned().map(Target::Solution))
}

/// Reads the K of `--solution K`.
pub fn solution_number(text: &str) -> Result<BigUint, &'static str> {
    ungrouped(text).filter(|number| *number != BigUint::ZERO).ok_or("solutions are numbered 1, 2, 3 and so on")
}

/// Reads the N of `--step N`.
pub fn step_number(text: &str) -> Result<u64, &'static str> {
    ungrouped(text).ok_or("steps are numbered 0, 1, 2 and so on")
}
