//! Which search to run, and how.

use std::fmt;

use clap::builder::PossibleValue;

use super::description::{Description, Finds, Variant};
use crate::maze::Order;

/// A way to search, such as [`Method::Backtrack`].
#[derive(Clone, Copy)]
pub struct Method(pub(super) &'static Description);

impl Method {
    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The order that it has unless another is given.
    pub fn default_order(self) -> Order {
        self.0.order
    }

    pub(crate) fn has_variant(self, variant: Variant) -> bool {
        self.0.variants.iter().any(|&(known, _)| known == variant)
    }
}

impl Default for Method {
    fn default() -> Method {
        Method::Backtrack
    }
}

impl PartialEq for Method {
    fn eq(&self, other: &Method) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Method {}

impl fmt::Debug for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl clap::ValueEnum for Method {
    fn value_variants<'a>() -> &'a [Method] {
        &Method::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(self.0.sentences.about))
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

    /// The variant that is asked for, if the method has it.
    pub(crate) fn variant(self) -> Option<Variant> {
        self.chosen().map(|(variant, _)| variant)
    }

    pub(crate) fn description(self) -> &'static Description {
        self.chosen().map_or(self.method.0, |(_, description)| description)
    }

    fn chosen(self) -> Option<(Variant, &'static Description)> {
        let is_asked_for = |&(variant, _): &(Variant, _)| match variant {
            Variant::Prune => self.prune,
            Variant::Ties => self.ties,
        };
        self.method.0.variants.iter().copied().find(is_asked_for)
    }

    /// The same, with `variant` switched on or off.
    pub(crate) fn toggled(self, variant: Variant) -> Config {
        match variant {
            Variant::Prune => Config { prune: !self.prune, ..self },
            Variant::Ties => Config { ties: !self.ties, ..self },
        }
    }

    /// Whether its solutions are all of the maze's, in solution order.
    pub(crate) fn finds_every_solution(self) -> bool {
        self.description().finds == Finds::EverySolution
    }

    /// The search that teaches most beside this one.
    pub(crate) fn rival(self) -> Config {
        match Method::ALL.into_iter().find(|rival| rival.name() == self.method.0.rival) {
            Some(method) if method != self.method => Config { method, ..self },
            _ => self.method.0.variants.first().map_or(self, |&(variant, _)| self.toggled(variant)),
        }
    }
}

impl Default for Config {
    fn default() -> Config {
        Config::new(Method::default())
    }
}

impl fmt::Display for Config {
    /// The values of its flags: `backtrack udlr prune`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.method.name(), self.order)?;
        match self.variant() {
            Some(Variant::Prune) => f.write_str(" prune"),
            Some(Variant::Ties) => f.write_str(" ties"),
            None => Ok(()),
        }
    }
}
