//! Which search to run, and how.

use std::fmt;

use clap::builder::PossibleValue;

use super::description::{Description, Estimates, Finds, Variant};
use super::{Heuristic, Mistake, Weight};
use crate::maze::{Dir, Maze, Moves, Order};
use crate::text::tr;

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

    /// Whether it can search `maze`. Some methods need one kind of moves, or no costs.
    pub fn suits(self, maze: &Maze) -> bool {
        self.0.needs.is_none_or(|needs| (needs.test)(maze))
    }

    /// Refuses a maze that it does not [suit](Self::suits), and says why.
    pub(crate) fn check(self, maze: &Maze) -> Result<(), String> {
        self.0.needs.filter(|_| !self.suits(maze)).map_or(Ok(()), |needs| Err(tr!(needs.why)))
    }

    pub(crate) fn takes_heuristic(self) -> bool {
        self.0.estimates >= Estimates::AsChosen
    }

    pub(crate) fn takes_weight(self) -> bool {
        self.0.estimates == Estimates::WithWeight
    }

    fn rival(self) -> Method {
        Method::ALL.into_iter().find(|rival| rival.name() == self.0.rival).expect("a rival is a method")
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
    /// One wrong line. It counts only with its own [method](Mistake::method), and then `prune` and `ties` do not.
    pub mistake: Option<Mistake>,
    /// For `astar`, `greedy` and `idastar`: the estimate. With none, it is the [tightest](Heuristic::tightest).
    pub heuristic: Option<Heuristic>,
    /// For `astar`: the number by which the estimate is multiplied.
    pub weight: Weight,
    /// The number that is shown for the start, where marks are plain depths. It changes no event.
    pub marks_from: u8,
}

impl Config {
    /// `method` in its default order, with no line changed.
    pub fn new(method: Method) -> Config {
        Config {
            method,
            order: method.default_order(),
            prune: false,
            ties: false,
            mistake: None,
            heuristic: None,
            weight: Weight::ONE,
            marks_from: 0,
        }
    }

    /// What runs in `maze`. The order is [fitted](Order::fitted) to its moves, and a method that does not
    /// [suit](Method::suits) it gives way to one that does.
    pub fn fitted(self, maze: &Maze) -> Config {
        let method = if self.method.suits(maze) { self.method } else { self.method.rival() };
        Config { method, order: self.order.fitted(maze.moves()), ..self }
    }

    /// The heuristic that is in effect with these moves.
    pub(crate) fn heuristic_for(self, moves: Moves) -> Heuristic {
        let is_blind = self.method.0.estimates == Estimates::Nothing;
        self.chosen_heuristic().unwrap_or(if is_blind { Heuristic::None } else { Heuristic::tightest(moves) })
    }

    fn chosen_heuristic(self) -> Option<Heuristic> {
        self.heuristic.filter(|_| self.method.takes_heuristic())
    }

    pub(super) fn chosen_weight(self) -> Option<Weight> {
        Some(self.weight).filter(|&weight| self.method.takes_weight() && weight != Weight::ONE)
    }

    /// Whether its heuristic or weight has cost it the promise of a shortest path, with these moves.
    pub fn can_overestimate(self, moves: Moves) -> bool {
        matches!(self.description().finds, Finds::OneShortest | Finds::FirstShortest)
            && self.heuristic_for(moves).can_overestimate(self.chosen_weight().unwrap_or(Weight::ONE), moves)
    }

    /// Whether it can end with no solution in a maze that has one.
    pub(crate) fn can_miss(self) -> bool {
        matches!(self.description().finds, Finds::OneOrNone | Finds::NoPromise)
    }

    /// The method in which `mistake` is made, with that mistake, in its default order.
    pub fn mistaken(mistake: Mistake) -> Config {
        Config { mistake: Some(mistake), ..Config::new(mistake.method()) }
    }

    /// The mistake that is in effect.
    pub fn mistake(self) -> Option<Mistake> {
        self.mistake.filter(|mistake| mistake.method() == self.method)
    }

    /// `method` with no line changed, to put beside this solver: it has the same order and the same numbers.
    pub(crate) fn plain(self, method: Method) -> Config {
        Config { order: self.order, marks_from: self.marks_from, ..Config::new(method) }
    }

    /// The right solver for a mistaken one. Any other stays as it is.
    pub fn corrected(self) -> Config {
        if self.mistake().is_some() { self.plain(self.method) } else { self }
    }

    /// Whether what it [reports](super::Solver::reported) is more than its stack.
    pub(crate) fn reports_dead_ends(self) -> bool {
        self.mistake() == Some(Mistake::NoPop)
    }

    /// Its name for people: `backtrack with pruning`.
    pub fn title(self) -> String {
        let solver = self.method.name();
        match self.variant() {
            None => match (self.chosen_heuristic().map(Heuristic::name), self.chosen_weight()) {
                (None, None) => solver.into(),
                (Some(heuristic), None) => tr!("solver-with-heuristic", solver = solver, heuristic = heuristic),
                (None, Some(weight)) => tr!("solver-with-weight", solver = solver, weight = weight),
                (Some(heuristic), Some(weight)) => {
                    tr!("solver-with-both", solver = solver, heuristic = heuristic, weight = weight)
                }
            },
            Some(Variant::Prune) => tr!("solver-with-pruning", solver = solver),
            Some(Variant::Ties) => tr!("solver-with-ties", solver = solver),
            Some(Variant::Mistake(mistake)) => tr!("solver-with-mistake", solver = solver, mistake = mistake.name()),
        }
    }

    /// Its order for people: `up, down, left, right`.
    pub(crate) fn order_in_words(self) -> String {
        in_words(self.order.dirs())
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
            Variant::Mistake(mistake) => self.mistake == Some(mistake),
        };
        // The mistakes come last in the list, and win.
        self.method.0.variants.iter().copied().rfind(is_asked_for)
    }

    /// This solver with `variant` switched on or off.
    pub(crate) fn toggled(self, variant: Variant) -> Config {
        match variant {
            Variant::Prune => Config { prune: !self.prune, ..self },
            Variant::Ties => Config { ties: !self.ties, ..self },
            Variant::Mistake(mistake) => Config { mistake: self.mistake.xor(Some(mistake)), ..self },
        }
    }

    /// Whether its solutions are all of the maze's, in solution order.
    pub(crate) fn finds_every_solution(self) -> bool {
        self.description().finds == Finds::EverySolution
    }

    /// The search that teaches most beside this one.
    pub(crate) fn rival(self) -> Config {
        match self.method.rival() {
            _ if self.mistake().is_some() => self.corrected(),
            _ if self.chosen_heuristic().is_some() || self.chosen_weight().is_some() => self.plain(self.method),
            method if method != self.method => Config { method, ..self },
            _ => self.method.0.variants.first().map_or(self, |&(variant, _)| self.toggled(variant)),
        }
    }
}

/// `up, down, left`.
pub(super) fn in_words(dirs: impl IntoIterator<Item = Dir>) -> String {
    let words = dirs.into_iter().map(|dir| dir.to_string());
    words.reduce(|first, rest| tr!("list-more", first = first, rest = rest)).unwrap_or_default()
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
        self.variant().map_or(Ok(()), |variant| write!(f, " {}", variant.name()))?;
        self.chosen_heuristic().map_or(Ok(()), |heuristic| write!(f, " {}", heuristic.name()))?;
        self.chosen_weight().map_or(Ok(()), |weight| write!(f, " weight {weight}"))
    }
}
