//! Gives each symbol a role.

use std::cmp::Reverse;

use super::candidate::{EndRule, Parsed};
use super::lexicon::{self, Hint};
use super::markers::Markers;
use super::remarks::Remarks;
use super::shell::quoted;
use super::symbols::{Id, SymbolGrid};
use super::{At, NO_WALLS, Options, Role, binary, costs};
use crate::text::tr;

/// Every symbol that is not named here is floor.
#[derive(Debug, Clone, Default)]
pub struct Roles {
    /// The most frequent first.
    pub walls: Vec<Id>,
    /// Those that flags name, or else the file's own. A flag that gives a position leaves them unused.
    pub markers: Markers,
    /// The symbol that could be the wall instead, where the wall is a guess between two.
    pub rival: Option<Id>,
}

impl Roles {
    pub fn assign(parsed: &Parsed, options: &Options, remarks: &mut Remarks) -> Roles {
        let symbols = &parsed.symbols;
        let stated_walls = match parsed.walls {
            _ if !options.walls.is_empty() => Some(flagged_walls(symbols, &options.walls, remarks)),
            Some(names) => Some(symbols.ids().into_iter().filter(|&id| names.contains(&&*symbols.name(id))).collect()),
            None => parsed.footer.has_costs.then(|| costs::walls(symbols)),
        };
        if let Some((doubt, hint)) = parsed.wall_doubt.as_ref().filter(|_| options.walls.is_empty()) {
            remarks.ask(doubt, hint.clone(), None);
        }
        let flagged = Markers { start: named(symbols, &options.start), goals: named(symbols, &options.goals) };
        let mut rest = symbols.ids();
        rest.retain(|id| !stated_walls.as_ref().is_some_and(|walls| walls.contains(id)));
        rest.retain(|&id| !parsed.footer.has_costs || costs::terrain(id).is_none());

        let own = if parsed.ends == EndRule::Never { Markers::default() } else { Markers::of(parsed, &rest) };
        rest.retain(|&id| !flagged.contains(id) && !own.contains(id));
        let markers = flagged.or(own);

        // A strange symbol that stands only where a flag puts an end is that end's marker.
        let under_ends: Vec<Id> = options.positions().filter_map(|pos| symbols.get(pos)).collect();
        rest.retain(|&id| !(under_ends.contains(&id) && symbols.count(id) == 1 && symbols.hint(id) == Hint::Unknown));

        if parsed.footer.has_costs {
            costs::question_others(symbols, &rest, !options.walls.is_empty(), remarks);
        }

        let mut roles = Roles { markers, ..Roles::default() };
        match stated_walls.or_else(|| walls_by_legend(parsed, &rest, remarks)) {
            Some(walls) => roles.walls = walls,
            None => {
                roles.guess_walls(parsed, options, rest, remarks);
                if let Some(&id) = roles.walls.iter().find(|&&id| parsed.statements.calls_path(id)) {
                    let cause = tr!("read-wall-called-path", symbol = symbols.name(id));
                    remarks.ask(cause, tr!("read-name-the-walls", symbols = symbols.list()), None);
                }
            }
        }
        roles.walls.sort_by_key(|&id| Reverse(symbols.count(id)));
        roles
    }

    /// Finds the walls among `rest`, the symbols that mark no end.
    fn guess_walls(&mut self, parsed: &Parsed, options: &Options, mut rest: Vec<Id>, remarks: &mut Remarks) {
        let symbols = &parsed.symbols;
        self.walls = take_strokes(symbols, &mut rest);
        rest.sort_by_key(|&id| symbols.hint(id));
        let Some((&last, floors)) = rest.split_last() else { return };
        // The likeliest wall, and the likeliest after it.
        let (top, next) = (symbols.hint(last), floors.last().map(|&id| symbols.hint(id)));
        let is_pair = floors.len() == 1;
        if is_pair && (next, top) == (Some(Hint::Zero), Hint::One) {
            let wall = binary::wall(parsed, options, &self.markers, [floors[0], last], remarks);
            self.walls.push(wall);
            self.rival = rest.into_iter().find(|&id| id != wall && !parsed.is_own);
            return;
        }
        let is_clear = |next: Hint| match top {
            _ if !is_pair => next <= Hint::Floor && top >= Hint::Wall,
            Hint::Unknown => next <= Hint::Zero && symbols.count(last) > 1,
            _ => next < top && (next <= Hint::Zero || top == Hint::Solid),
        };
        let is_wall = match next {
            _ if top <= Hint::Floor && !self.walls.is_empty() => false,
            // Inside another kind of wall, lines may be the passages.
            _ if !self.walls.is_empty() && symbols.row(0)[0] == last && top > Hint::Zero => {
                ask(symbols, &[&self.walls[..], &rest].concat(), &mut self.markers, remarks);
                top > Hint::Unknown
            }
            None if top != Hint::Unknown => top > Hint::Unknown,
            Some(Hint::Zero) if is_pair && binary::encloses(symbols, last) => {
                remarks.ask(
                    tr!("read-either-wall", symbols = symbols.list()),
                    binary::either(symbols, [floors[0], last]),
                    None,
                );
                true
            }
            Some(next) if is_pair && next <= Hint::Zero && top >= Hint::Wall => true,
            Some(next) if is_clear(next) => {
                remarks.guess(tr!("read-wall-assumed", symbol = symbols.name(last)));
                true
            }
            _ => {
                self.walls.extend(ask(symbols, &rest, &mut self.markers, remarks));
                return;
            }
        };
        self.walls.extend(is_wall.then_some(last));
        self.rival =
            floors.first().copied().filter(|_| is_pair && is_wall && top < Hint::Wall && next > Some(Hint::Blank));
    }
}

/// The symbols that `ends` name.
fn named<'a>(symbols: &SymbolGrid, ends: impl IntoIterator<Item = &'a At>) -> Vec<Id> {
    let find = |at: &At| if let At::Symbol(text) = at { symbols.find(text) } else { None };
    ends.into_iter().filter_map(find).collect()
}

fn flagged_walls(symbols: &SymbolGrid, names: &[String], remarks: &mut Remarks) -> Vec<Id> {
    let names = || names.iter().filter(|&name| name != NO_WALLS);
    let found: Vec<Id> = names().filter_map(|name| symbols.find(name)).collect();
    let ids = symbols.ids();
    let could_have_walls = ids.iter().filter(|&&id| !lexicon::is_marker(&symbols.name(id))).count() > 1;
    for name in names().filter(|name| symbols.find(name).is_none()) {
        let absent = tr!("read-no-such-wall", symbol = lexicon::name(name));
        if found.is_empty() && could_have_walls {
            remarks.ask(absent, tr!("read-name-the-walls", symbols = symbols.list()), None);
        } else {
            remarks.notes.push(absent);
        }
    }
    ids.into_iter().filter(|id| found.contains(id)).collect()
}

/// The walls among `rest`, if a legend leaves no symbol in doubt.
fn walls_by_legend(parsed: &Parsed, rest: &[Id], remarks: &mut Remarks) -> Option<Vec<Id>> {
    let symbols = &parsed.symbols;
    let [walls, floors] = [Role::Wall, Role::Floor].map(|role| parsed.statements.called(role));
    let is_wall = |id: &Id| walls.contains(id) && !floors.contains(id);
    let is_floor = |id: &Id| floors.contains(id) && !walls.contains(id);
    let found: Vec<Id> = match *rest {
        _ if !rest.iter().any(|id| walls.contains(id) || floors.contains(id)) => return None,
        [a, b] if is_wall(&a) && !walls.contains(&b) || is_floor(&b) && !floors.contains(&a) => vec![a],
        [a, b] if is_wall(&b) && !walls.contains(&a) || is_floor(&a) && !floors.contains(&b) => vec![b],
        [a, b] => {
            remarks.ask(tr!("read-legend-disagrees"), binary::either(symbols, [a.min(b), a.max(b)]), None);
            return None;
        }
        _ if rest.iter().any(is_wall) && rest.iter().all(|id| is_wall(id) || is_floor(id)) => {
            rest.iter().copied().filter(is_wall).collect()
        }
        _ => return None,
    };
    remarks.notes.extend(found.iter().map(|&id| tr!("read-wall-by-legend", symbol = symbols.name(id))));
    Some(found)
}

/// Removes the symbols that draw lines, which are all walls where there are vertical ones among them.
fn take_strokes(symbols: &SymbolGrid, rest: &mut Vec<Id>) -> Vec<Id> {
    let is_box = |id| symbols.name(id).starts_with(lexicon::is_box_drawing);
    let is_framed = rest.contains(&b'|') && rest.iter().any(|id| b"-_=".contains(id));
    rest.extract_if(.., |&mut id| is_box(id) || is_framed && b"|-_=+".contains(&id)).collect()
}

/// Asks what the symbols mean. The flags name only what has evidence, and leave the rest to be filled in.
/// `rest` has its likeliest wall last. For a dialog to show, it guesses the `markers` and returns a wall.
fn ask(symbols: &SymbolGrid, rest: &[Id], markers: &mut Markers, remarks: &mut Remarks) -> Option<Id> {
    let is_lone = |&id: &Id| symbols.count(id) == 1 && (Hint::Zero..Hint::Solid).contains(&symbols.hint(id));
    let (mut lone, common): (Vec<Id>, Vec<Id>) = rest.iter().partition(|id| is_lone(id));
    let place = |id| symbols.places(id).next();
    lone.sort_by_key(|&id| place(id));
    let name = |id| quoted(&symbols.name(id));
    // A 0 or an o in the corner may be an outer wall.
    let is_floor = |id| symbols.hint(id) < Hint::Zero || symbols.hint(id) == Hint::Zero && symbols.row(0)[0] != id;
    let wall = match common[..] {
        [floor, wall] if is_floor(floor) && symbols.hint(wall) >= Hint::Wall => name(wall),
        _ => "SYMBOL".into(),
    };
    let hint = match lone[..] {
        [a, b] if markers.is_empty() => {
            *markers = Markers { start: vec![a], goals: vec![b] };
            tr!("read-symbols-hint-two-ends", wall = wall, first = name(a), second = name(b))
        }
        _ if markers.start.is_empty() || markers.goals.is_empty() => tr!("read-symbols-hint-ends", wall = wall),
        _ => tr!("read-symbols-hint", wall = wall),
    };
    let digits = rest.iter().filter(|&&id| costs::terrain(id).is_some() && symbols.count(id) > 1).count();
    let hint = if digits > 2 { tr!("read-symbols-hint-costs", hint = hint) } else { hint };
    let rarest = lone.first().copied().or(rest.iter().copied().min_by_key(|&id| symbols.count(id)));
    remarks.ask(tr!("read-symbols-unclear", symbols = symbols.list()), hint, rarest.and_then(place));
    common.last().copied().filter(|&id| symbols.hint(id) > Hint::Zero)
}
