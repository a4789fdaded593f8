//! Which digit of a 0/1 grid is the wall. It is 1, unless the file shows otherwise.
//!
//! Two tempting tests are left out. The border's majority says nothing in a grid with no border,
//! and both readings can be solvable, since a ring of wall joins the corners.

use super::family::Found;
use super::markers::Markers;
use super::remarks::Remarks;
use super::sheet::{Id, Sheet};
use super::{At, Options};
use crate::maze::Pos;

pub fn wall(found: &Found, options: &Options, markers: &Markers, [zero, one]: [Id; 2], remarks: &mut Remarks) -> Id {
    let sheet = &found.sheet;
    let (zero_name, one_name) = (sheet.name(zero), sheet.name(one));
    let in_border = |id| sheet.border().filter(|&pos| sheet.at(pos) == id).count();
    let (zeros, ones) = (in_border(zero), in_border(one));
    let corners = sheet.corners().map(|pos| sheet.at(pos));

    let is_placed = matches!(options.start, Some(At::Pos(_))) && options.positions().count() > 1;
    let flags_on_zeros = is_placed && options.positions().all(|pos| sheet.get(pos) == Some(zero));
    let open_corners = markers.is_empty() && corners == [one, one] && zeros > 2 && zeros * 3 > ones && !flags_on_zeros;
    let stated_on = |floor| !found.header.fits(|pos| sheet.get(pos) == Some(floor)).is_empty();

    let either = format!("add --wall {zero_name} or --wall {one_name}");
    let legend = found.header.legend;
    if legend == [true, true] {
        remarks.ask(format!("the file calls both {zero_name} and {one_name} the wall"), &either, None);
    }

    let against_one = match (stated_on(zero), stated_on(one)) {
        _ if legend == [true, false] => Some("the file says so".into()),
        _ if legend[1] => None,
        (true, false) => None,
        (false, true) if markers.is_empty() && !flags_on_zeros => Some(format!("the stated ends are on {one_name}s")),
        _ if open_corners => Some(format!("both corners are {one_name} and the border is far from closed")),
        _ if ones <= 2 && sheet.is_carved(zero) && !flags_on_zeros => {
            Some(format!("{zero_name}s enclose rooms of {one_name}"))
        }
        _ => None,
    };
    if let Some(why) = against_one {
        remarks.assume(format!("{zero_name} is taken for the wall, since {why}"));
        return zero;
    }
    if !legend[1] && ones == 0 && !markers.is_empty() && corners == [zero, zero] {
        remarks.ask(
            format!(
                "the border of {zero_name}s may be a wall or open floor; the symbols are {}",
                sheet.list(&sheet.ids())
            ),
            either,
            None,
        );
        return zero;
    }
    // With nothing else to go by, 1s in the corners are an outer wall only if it has two ways in, or none.
    let has_ends =
        !markers.is_empty() || !found.header.is_silent() || options.start.is_some() || !options.goals.is_empty();
    if !legend[1] && !has_ends && corners == [one, one] {
        let gaps: Vec<Pos> = sheet.border().filter(|&pos| sheet.at(pos) == zero).collect();
        let all_lead_in = gaps.iter().all(|&gap| leads_in(sheet, gap));
        if !gaps.is_empty() && !matches!(gaps[..], [a, b] if all_lead_in && a.distance(b) > 1) {
            remarks.ask(
                format!("either digit may be the wall: the symbols are {}", sheet.list(&sheet.ids())),
                format!(
                    "add --wall {zero_name} to go from corner to corner on the {one_name}s, \
                     or --wall {one_name} with --start ROW,COL and --goal ROW,COL"
                ),
                None,
            );
            return if all_lead_in { one } else { zero };
        }
    }
    remarks.assume(format!("{one_name} is taken for the wall, and {zero_name} for floor"));
    one
}

/// Whether `gap`, in the border, has more of its kind beside it, as a way into a maze has.
fn leads_in(sheet: &Sheet, gap @ Pos { row, col }: Pos) -> bool {
    let beside = [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
    beside.into_iter().any(|(row, col)| sheet.get(Pos::new(row, col)) == Some(sheet.at(gap)))
}
