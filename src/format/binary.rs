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

    let against_one = match (stated_on(zero), stated_on(one)) {
        (true, false) => None,
        (false, true) if markers.is_empty() && !flags_on_zeros => Some(format!("the stated ends are on {one_name}s")),
        _ if open_corners => Some(format!("both corners are {one_name} and the border is far from closed")),
        _ if ones <= 2 && is_carved(sheet, zero) && !flags_on_zeros => {
            Some(format!("{zero_name}s enclose rooms of {one_name}"))
        }
        _ => None,
    };
    if let Some(why) = against_one {
        remarks.assume(format!("{zero_name} is taken for the wall, since {why}"));
        return zero;
    }
    if ones == 0 && !markers.is_empty() && corners == [zero, zero] {
        remarks.ask(
            format!(
                "the border of {zero_name}s may be a wall or open floor; the symbols are {}",
                sheet.list(&sheet.ids())
            ),
            format!("add --wall {zero_name} or --wall {one_name}"),
            None,
        );
        return zero;
    }
    remarks.assume(format!("{one_name} is taken for the wall, and {zero_name} for floor"));
    one
}

/// Whether the sheet has a generator's pattern: a post of `wall` at every even row and column, a
/// room at every odd one, and enough openings to join the rooms.
fn is_carved(sheet: &Sheet, wall: Id) -> bool {
    let has_shape = [sheet.rows, sheet.cols].iter().all(|&side| side >= 7 && side % 2 == 1);
    let every_other = |first| {
        let in_row = move |row| (first..sheet.cols).step_by(2).map(move |col| sheet.at(Pos::new(row, col)));
        (first..sheet.rows).step_by(2).flat_map(in_row)
    };
    let rooms = (sheet.rows / 2) * (sheet.cols / 2);
    has_shape
        && every_other(0).all(|id| id == wall)
        && every_other(1).all(|id| id != wall)
        && sheet.rows * sheet.cols - sheet.count(wall) >= 2 * rooms - 1
}
