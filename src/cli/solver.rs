//! The flags that choose a solver, and a step or a solution in its search.

use anyhow::{Error, ensure};
use num_bigint::BigUint;

use super::output;
use crate::maze::{Maze, Order};
use crate::solver::{Config, Heuristic, Method, Mistake, Variant, Weight};
use crate::text::{list, tr, ungrouped};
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
    prune: bool,
    #[arg(long, help = "help-ties")]
    ties: bool,
    #[arg(long, value_name = "NAME", ignore_case = true, help = "help-mistake")]
    pub mistake: Option<Mistake>,
    #[arg(long, value_name = "NAME", ignore_case = true, help = "help-heuristic")]
    heuristic: Option<Heuristic>,
    #[arg(long, value_name = "W", allow_negative_numbers = true, help = "help-weight")]
    weight: Option<Weight>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=9), help = "help-marks-from")]
    marks_from: Option<u8>,
}

impl SolverArgs {
    /// The solver that the flags choose, or `default`. Prints a note for each flag that this solver ignores.
    pub fn config(&self, default: Method, maze: &Maze) -> anyhow::Result<Config> {
        Ok(self.configs(default, None, maze)?[0])
    }

    /// That solver, and after it the one that `--versus` names, if there is one.
    pub fn configs(&self, default: Method, versus: Option<Method>, maze: &Maze) -> anyhow::Result<Vec<Config>> {
        self.check(versus, maze)?;
        let first = self.quiet_config(default)?;
        let configs: Vec<Config> = std::iter::once(first).chain(versus.map(|method| beside(first, method))).collect();
        let methods: Vec<Method> = configs.iter().map(|config| config.method).collect();
        self.check_estimate(&methods)?;
        configs.iter().filter_map(|config| config.lost_promise(maze.moves())).for_each(output::note);
        if self.prune && !methods.iter().any(|method| method.has_variant(Variant::Prune)) {
            output::note(tr!("flag-unused-prune"));
        }
        if self.ties && !methods.iter().any(|method| method.has_variant(Variant::Ties)) {
            output::note(tr!("flag-unused-ties"));
        }
        Ok(configs)
    }

    /// Refuses flags that make no sense in `maze`.
    pub fn check(&self, versus: Option<Method>, maze: &Maze) -> anyhow::Result<()> {
        self.solver.iter().chain(&versus).try_for_each(|method| method.check(maze)).map_err(Error::msg)?;
        if let Some(order) = self.order {
            let (moves, has_diagonals) = (maze.moves(), order.dirs().iter().any(|dir| dir.is_diagonal()));
            let fits = order.covers(moves) && has_diagonals == moves.has_diagonals();
            ensure!(
                fits,
                tr!("flag-order-of-other-moves", order = order, moves = moves, usual = Order::UDLR.fitted(moves))
            );
        }
        Ok(())
    }

    /// Refuses a heuristic or a weight that none of `methods` can use.
    pub fn check_estimate(&self, methods: &[Method]) -> anyhow::Result<()> {
        let check = |flag: &str, is_given: bool, takes: fn(Method) -> bool| {
            let able: Vec<_> = Method::ALL
                .into_iter()
                .filter(|&method| takes(method))
                .map(|method| method.name().to_owned())
                .collect();
            let refusal = tr!("flag-needs-estimate", flag = flag, solver = methods[0].name(), solvers = list(&able));
            ensure!(
                !is_given || methods.iter().copied().any(takes),
                tr!("flag-try-solver", refusal = refusal, solver = &able[0])
            );
            Ok(())
        };
        check("heuristic", self.heuristic.is_some(), Method::takes_heuristic)?;
        check("weight", self.weight.is_some(), Method::takes_weight)?;
        ensure!(self.weight.is_none() || self.heuristic != Some(Heuristic::None), tr!("flag-weight-of-nothing"));
        Ok(())
    }

    /// Like [`config`](Self::config), but prints nothing. On the screen the user can change to a solver that does use
    /// those flags.
    pub fn quiet_config(&self, default: Method) -> anyhow::Result<Config> {
        let method = self.solver.or(self.mistake.map(Mistake::method)).unwrap_or(default);
        if let Some(mistake) = self.mistake {
            let (needed, mistake) = (mistake.method().name(), mistake.name());
            let solver = method.name();
            ensure!(solver == needed, tr!("mistake-needs-solver", mistake = mistake, needed = needed, solver = solver));
            ensure!(!self.prune, tr!("mistake-with-variant", mistake = mistake, flag = Variant::Prune.name()));
            ensure!(!self.ties, tr!("mistake-with-variant", mistake = mistake, flag = Variant::Ties.name()));
        }
        let order = self.order.unwrap_or(method.default_order());
        Ok(Config {
            method,
            order,
            prune: self.prune,
            ties: self.ties,
            mistake: self.mistake,
            heuristic: self.heuristic,
            weight: self.weight.unwrap_or(Weight::ONE),
            marks_from: self.marks_from.unwrap_or(0),
        })
    }
}

/// The solver that `--versus` puts beside `first`. Against itself, a solver is shown with and without its other flags.
pub fn beside(first: Config, method: Method) -> Config {
    if method == first.method { first.plain(method) } else { Config { method, mistake: None, ..first } }
}

/// Where `--step` or `--solution` points, if either was given.
pub fn target(step: Option<u64>, solution: Option<&BigUint>) -> Option<Target> {
    step.map(|step| Target::Step(Step::Absolute(step))).or(solution.cloned().map(Target::Solution))
}

/// Reads the K of `--solution K`.
pub fn solution_number(text: &str) -> Result<BigUint, String> {
    ungrouped(text).filter(|number| *number != BigUint::ZERO).ok_or_else(|| tr!("flag-bad-solution"))
}

/// Reads the N of `--step N`.
pub fn step_number(text: &str) -> Result<u64, String> {
    ungrouped(text).ok_or_else(|| tr!("flag-bad-step"))
}
