//! Which digit of a 0/1 grid is the wall. It is 1, unless the file shows otherwise.
//!
//! The border's majority says nothing in a grid with no border. Nor does a solution prove a reading, since a ring
//! of wall joins the corners: only the lack of one counts, against it.

use super::candidate::Parsed;
use super::markers::Markers;
use super::remarks::Remarks;
use super::shell::quoted;
use super::symbols::{Id, SymbolGrid};
use super::{At, Options};
use crate::maze::Pos;
use crate::text::tr;

pub fn wall(parsed: &Parsed, options: &Options, markers: &Markers, [zero, one]: [Id; 2], remarks: &mut Remarks) -> Id {
    let (symbols, stated) = (&parsed.symbols, &parsed.statements);
    let (zero_name, one_name) = (symbols.name(zero), symbols.name(one));
    let in_border = |id| symbols.border().filter(move |&pos| symbols.at(pos) == id);
    let (zeros, ones) = (in_border(zero).count(), in_border(one).count());
    let [first, last] = symbols.corners();
    let corners = [first, last].map(|pos| symbols.at(pos));

    let is_placed = matches!(options.start, Some(At::Pos(_))) && options.positions().count() > 1;
    let flags_on_zeros = is_placed && options.positions().all(|pos| symbols.get(pos) == Some(zero));
    let stated_on = |floor| markers.is_empty() && !stated.fits(|pos| symbols.get(pos).map(|id| id == floor)).is_empty();
    let has_ends = !markers.is_empty() || !stated.is_silent() || options.start.is_some() || !options.goals.is_empty();
    let has_open_border = corners == [one, one] && markers.is_empty() && zeros > 2 && zeros * 3 > ones;
    let joins_corners = || symbols.reach(first, |id| id == one).contains(symbols.index(last));

    let is_mirrored =
        |pos: Pos| symbols.at(pos) == if pos.row == pos.col { zero } else { symbols.at(Pos::new(pos.col, pos.row)) };
    if !parsed.is_own && symbols.rows == symbols.cols && symbols.rows > 4 && symbols.positions().all(is_mirrored) {
        remarks.ask(tr!("read-adjacency-matrix"), either(symbols, [zero, one]), None);
    }

    // The wall, and the note that says why. With no note it is only the likelier one.
    let usual = || (one, Some(tr!("read-one-is-wall", zero = zero_name, one = one_name)));
    let zero_since = |id| (zero, Some(tr!(id, zero = zero_name, one = one_name)));
    let (wall, note) = match (stated_on(zero), stated_on(one)) {
        _ if flags_on_zeros => usual(),
        (true, false) => usual(),
        (false, true) if stated.has_both_ends() && zeros > 2 => zero_since("read-zero-by-ends"),
        (false, true) if zeros > 0 => (zero, None),
        (true, true) if ones > 2 && zeros > 2 && stated.may_count_from_one => (one, None),
        _ if has_open_border && (parsed.is_own || joins_corners()) => zero_since("read-zero-by-corners"),
        _ if has_open_border => (one, None),
        _ if ones <= 2 && symbols.is_carved(zero) => zero_since("read-zero-by-rooms"),
        _ if corners == [zero, zero] && ones == 0 && !markers.is_empty() => (zero, None),
        _ if corners == [zero, zero] && encloses(symbols, one) => match parsed.is_own {
            true => (one, Some(tr!("read-one-is-wall-unless", zero = zero_name, one = one_name))),
            false => (zero, None),
        },
        // With nothing else to go by, 1s in the corners are an outer wall only if it has two ways in, or none.
        _ if !has_ends && corners == [one, one] => {
            let gaps: Vec<Pos> = in_border(zero).collect();
            let all_lead_in = gaps.iter().all(|&gap| symbols.neighbours(gap).any(|pos| symbols.at(pos) == zero));
            match gaps[..] {
                [] => usual(),
                [a, b] if all_lead_in && a.distance(b) > 1 => usual(),
                _ => {
                    let hint = tr!("read-corners-or-gaps", zero = zero_name, one = one_name);
                    remarks.ask(tr!("read-either-wall", symbols = symbols.list()), hint, None);
                    return if all_lead_in { one } else { zero };
                }
            }
        }
        _ => usual(),
    };
    match note {
        Some(note) => remarks.guess(note),
        None => remarks.ask(tr!("read-either-wall", symbols = symbols.list()), either(symbols, [zero, one]), None),
    }
    wall
}

/// The hint that offers each of two symbols as the wall.
pub fn either(symbols: &SymbolGrid, pair: [Id; 2]) -> String {
    let [first, second] = pair.map(|id| quoted(&symbols.name(id)));
    tr!("read-either-wall-hint", first = first, second = second)
}

/// Whether the cells with `floor` could be the passages inside an outer wall: many, mostly joined, and few in the border.
pub fn encloses(symbols @ SymbolGrid { rows, cols, .. }: &SymbolGrid, floor: Id) -> bool {
    let (cells, gaps) = (symbols.count(floor), symbols.border().filter(|&pos| symbols.at(pos) == floor).count());
    let is_joined = |pos| symbols.reach(pos, |id| id == floor).count_ones(..) > cells * 2 / 3;
    // One corridor across a large grid fills little of it.
    let are_many = || cells * 4 >= (rows - 2) * (cols - 2) || cells >= *rows.max(cols);
    let has_room = *rows.min(cols) >= 5 && gaps * 4 <= rows + cols + 4 && are_many();
    has_room && symbols.places(floor).step_by(cells.div_ceil(3)).any(is_joined)
}
