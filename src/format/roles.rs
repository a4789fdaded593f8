//! The third step: gives each symbol a role.

use super::family::Found;
use super::lexicon::{self, Hint};
use super::markers::Markers;
use super::remarks::{Remarks, quoted};
use super::sheet::{Id, Sheet};
use super::{At, NO_WALLS, Options, binary};

/// Every symbol that is not named here is floor.
#[derive(Debug, Clone, Default)]
pub struct Roles {
    /// The most frequent first.
    pub walls: Vec<Id>,
    /// Those that flags name, or else the file's own. A flag that gives a position leaves them unused.
    pub markers: Markers,
}

impl Roles {
    pub fn assign(found: &Found, options: &Options, remarks: &mut Remarks) -> Roles {
        let sheet = &found.sheet;
        let stated_walls = match found.walls {
            _ if !options.walls.is_empty() => Some(flagged_walls(sheet, &options.walls, remarks)),
            Some(names) => Some(sheet.ids().into_iter().filter(|&id| names.contains(&&*sheet.name(id))).collect()),
            None => None,
        };
        let flagged = Markers { start: symbols(sheet, &options.start), goals: symbols(sheet, &options.goals) };
        let mut rest = sheet.ids();
        rest.retain(|id| !stated_walls.as_ref().is_some_and(|walls| walls.contains(id)));

        let own = if found.has_ends { Markers::among(sheet, &rest) } else { Markers::default() };
        rest.retain(|&id| !flagged.contains(id) && !own.contains(id));
        let either = |flags: &[Id], mut own: Vec<Id>| {
            own.retain(|&id| !flagged.contains(id));
            if flags.is_empty() { own } else { flags.to_vec() }
        };
        let markers = Markers { start: either(&flagged.start, own.start), goals: either(&flagged.goals, own.goals) };

        // A strange symbol that stands only where a flag puts an end is that end's marker.
        let under_ends: Vec<Id> = options.positions().filter_map(|pos| sheet.get(pos)).collect();
        rest.retain(|&id| !(under_ends.contains(&id) && sheet.count(id) == 1 && hint(sheet, id) == Hint::Unknown));

        let walls = stated_walls.unwrap_or_else(|| guess_walls(found, options, &markers, rest, remarks));
        Roles { walls, markers }
    }
}

fn hint(sheet: &Sheet, id: Id) -> Hint {
    lexicon::hint(&sheet.name(id))
}

fn symbols<'a>(sheet: &Sheet, ends: impl IntoIterator<Item = &'a At>) -> Vec<Id> {
    let find = |at: &At| if let At::Symbol(text) = at { sheet.find(text) } else { None };
    ends.into_iter().filter_map(find).collect()
}

fn flagged_walls(sheet: &Sheet, names: &[String], remarks: &mut Remarks) -> Vec<Id> {
    let names = || names.iter().filter(|&name| name != NO_WALLS);
    let named: Vec<Id> = names().filter_map(|name| sheet.find(name)).collect();
    let ids = sheet.ids();
    let could_have_walls = ids.iter().filter(|&&id| !lexicon::is_marker(&sheet.name(id))).count() > 1;
    for name in names().filter(|name| sheet.find(name).is_none()) {
        let absent = format!("no cell holds the wall symbol '{}'", lexicon::name(name));
        if named.is_empty() && could_have_walls {
            remarks.ask(absent, format!("give --wall one of {}", sheet.list(&ids)), None);
        } else {
            remarks.assume(absent);
        }
    }
    ids.into_iter().filter(|id| named.contains(id)).collect()
}

/// The walls among `rest`, the symbols that mark no end.
fn guess_walls(
    found: &Found,
    options: &Options,
    markers: &Markers,
    mut rest: Vec<Id>,
    remarks: &mut Remarks,
) -> Vec<Id> {
    let sheet = &found.sheet;
    let mut strokes = take_strokes(sheet, &mut rest);
    rest.sort_by_key(|&id| hint(sheet, id));
    let Some((&last, floors)) = rest.split_last() else { return strokes };
    // The likeliest wall, and the likeliest after it.
    let (top, next) = (hint(sheet, last), floors.last().map(|&id| hint(sheet, id)));
    let is_pair = floors.len() == 1;
    if is_pair && (next, top) == (Some(Hint::Zero), Hint::One) {
        strokes.push(binary::wall(found, options, markers, [floors[0], last], remarks));
        return strokes;
    }
    let is_clear = |next: Hint| match top {
        _ if !is_pair => next <= Hint::Floor && top >= Hint::Wall,
        Hint::Unknown => next <= Hint::Zero && sheet.count(last) > 1,
        _ => next < top && (next <= Hint::Zero || top == Hint::Solid),
    };
    let is_wall = match next {
        _ if top <= Hint::Floor && !strokes.is_empty() => false,
        None if top != Hint::Unknown => top > Hint::Unknown,
        Some(next) if is_pair && next <= Hint::Zero && top >= Hint::Wall => true,
        Some(next) if is_clear(next) => {
            remarks.assume(format!("'{}' is taken for the wall, and all else for floor", sheet.name(last)));
            true
        }
        _ => {
            ask(sheet, &rest, markers, remarks);
            top > Hint::Zero
        }
    };
    strokes.extend(is_wall.then_some(last));
    strokes.sort_by_key(|&id| std::cmp::Reverse(sheet.count(id)));
    strokes
}

/// Removes the symbols that draw lines, which are all walls where there are upright ones among them.
fn take_strokes(sheet: &Sheet, rest: &mut Vec<Id>) -> Vec<Id> {
    let is_box = |id| sheet.name(id).starts_with(lexicon::is_box_drawing);
    let is_framed = rest.contains(&b'|') && rest.iter().any(|id| b"-_=".contains(id));
    rest.extract_if(.., |&mut id| is_box(id) || is_framed && b"|-_=+".contains(&id)).collect()
}

/// `rest` has its likeliest wall last.
fn ask(sheet: &Sheet, rest: &[Id], markers: &Markers, remarks: &mut Remarks) {
    let is_strange = |&id: &Id| sheet.count(id) == 1 && (Hint::Zero..Hint::Solid).contains(&hint(sheet, id));
    let mut strange: Vec<Id> = rest.iter().copied().filter(is_strange).collect();
    let place = |id| sheet.places(id).next();
    strange.sort_by_key(|&id| place(id));
    let wall = rest.iter().rfind(|id| !strange.contains(id)).or(rest.last());
    let mut example: String = wall.iter().map(|&&id| format!("--wall {}", quoted(&sheet.name(id)))).collect();
    let open_ends = [("start", &markers.start), ("goal", &markers.goals)].into_iter().filter(|(_, ids)| ids.is_empty());
    // A lone mark in the lower half is more likely the goal.
    let is_goal =
        markers.is_empty() && matches!(strange[..], [id] if place(id).is_some_and(|pos| pos.row * 2 >= sheet.rows));
    for ((flag, _), &id) in open_ends.skip(usize::from(is_goal)).zip(&strange) {
        example += &format!(" --{flag} {}", quoted(&sheet.name(id)));
    }
    let rarest = strange.first().copied().or(rest.iter().copied().min_by_key(|&id| sheet.count(id)));
    remarks.ask(
        format!("cannot tell what the symbols mean: {}", sheet.list(&sheet.ids())),
        format!("name the walls with --wall and the ends with --start and --goal, such as {example}"),
        rarest.and_then(place),
    );
}
