//! Which symbols mark the ends.

use super::Role;
use super::candidate::Parsed;
use super::lexicon::{self, Hint, MARKERS};
use super::symbols::{Id, SymbolGrid};

/// The symbols of the start and of the goals. Each may come in both cases.
#[derive(Debug, Clone, Default)]
pub struct Markers {
    pub start: Vec<Id>,
    pub goals: Vec<Id>,
}

impl Markers {
    /// The markers among `ids`: those of the file's legend, or else the usual ones.
    pub fn of(parsed: &Parsed, ids: &[Id]) -> Markers {
        let called =
            |role| parsed.statements.called(role).into_iter().filter(|id| ids.contains(id)).collect::<Vec<_>>();
        let stated = Markers { start: called(Role::Start), goals: called(Role::Goal) };
        stated.or(Markers::usual(&parsed.symbols, ids))
    }

    /// These, and `others` for an end that these leave out. Where these make `E` the start, `S` is left for the goal.
    pub fn or(&self, mut others: Markers) -> Markers {
        let is_pair = !others.start.is_empty() && !others.goals.is_empty();
        if is_pair && (self.start == others.goals || self.goals == others.start) {
            others = Markers { start: others.goals, goals: others.start };
        }
        let either = |own: &[Id], mut other: Vec<Id>| {
            other.retain(|&id| !self.contains(id));
            if own.is_empty() { other } else { own.to_vec() }
        };
        Markers { start: either(&self.start, others.start), goals: either(&self.goals, others.goals) }
    }

    /// A pair, or else a lone start, or else lone goals.
    fn usual(symbols: &SymbolGrid, ids: &[Id]) -> Markers {
        let keys: Vec<(Id, String)> = ids.iter().map(|&id| (id, lexicon::key(&symbols.name(id)))).collect();
        let called = |name: &str| keys.iter().filter(|(_, key)| key == name).map(|&(id, _)| id).collect::<Vec<_>>();
        // Three stands for any more.
        let cells = |ids: &[Id]| ids.iter().flat_map(|&id| symbols.marks(id)).take(3).count();
        let has = |name: &str| !called(name).is_empty();
        let has_floor = ids.iter().any(|&id| symbols.hint(id) < Hint::Unknown);

        // In Pac-Man's layouts the dots are food, and a G is a ghost.
        if cells(&called("p")) == 1 && has("%") && has(".") && (has(lexicon::SPACE) || has("-") || has("g")) {
            return Markers { start: called("p"), goals: called(".") };
        }
        // Other files use these symbols for walls, floor or a drawn path, and then there are many.
        let is_start = |name: &str| match cells(&called(name)) {
            0 => false,
            1 => true,
            many => name == "s" || name == "start" || many == 2 && has_floor,
        };
        let is_goal = |name: &str| match (cells(&called(name)), name) {
            (0, _) => false,
            (1, _) => true,
            (_, "red" | "blue" | "3") => false,
            // Native text may have no floor but its ends.
            (_, "e") => has_floor || ids.iter().all(|id| b"#SE".contains(id)),
            _ => has_floor,
        };
        let starts = || MARKERS.iter().filter(|(start, _)| is_start(start));
        let pair = starts().find_map(|&(start, goals)| Some((start, *goals.iter().find(|goal| is_goal(goal))?)));
        // A lone 2 or colour is a goal as often as a start, and with no start a T may be a tree and a B a block.
        let stands_alone = |name: &str| {
            !lexicon::is_convention(name) && (cells(&called(name)) == 1 || matches!(name, "s" | "e" | "g"))
        };
        let lone_start = || starts().find(|(start, _)| stands_alone(start)).map(|&(start, _)| (start, ""));
        let lone_goal = || {
            let mut goals = MARKERS.iter().flat_map(|&(_, goals)| goals);
            goals.find(|goal| is_goal(goal) && stands_alone(goal)).map(|&goal| ("", goal))
        };
        let (start, goal) = pair.or_else(lone_start).or_else(lone_goal).unwrap_or_default();
        Markers { start: called(start), goals: called(goal) }
    }

    /// Whether the start and the goal may well be the other way round, and no legend says.
    ///
    /// In Spanish, Portuguese and French, `E` is the way in and `S` the way out. And only habit makes 2, or green, the start.
    pub fn may_be_swapped(&self, parsed: &Parsed) -> bool {
        let (symbols, stated) = (&parsed.symbols, &parsed.statements);
        let (&[start], &[goal]) = (&self.start[..], &self.goals[..]) else { return false };
        let has_legend = !stated.called(Role::Start).is_empty() || !stated.called(Role::Goal).is_empty();
        if parsed.is_own || has_legend || symbols.marks(goal).nth(1).is_some() {
            return false;
        }
        let Some((from, to)) = symbols.marks(start).next().zip(symbols.marks(goal).next()) else { return false };
        // Most mazes run from the top to the bottom, or from the left to the right. An end may be just inside the wall.
        let crosses = to.row < 2 && from.row + 2 >= symbols.rows || to.col < 2 && from.col + 2 >= symbols.cols;
        match [start, goal].map(|id| id.to_ascii_uppercase()) {
            [b'S', b'E'] => stated.has_e_for_entrance || crosses && to.row <= from.row && to.col <= from.col,
            [b'2', b'3'] if stated.looks_for_two => true,
            _ => lexicon::is_convention(&symbols.name(start)) && (to.col, to.row) < (from.col, from.row),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.start.is_empty() && self.goals.is_empty()
    }

    pub fn contains(&self, id: Id) -> bool {
        self.start.contains(&id) || self.goals.contains(&id)
    }
}
