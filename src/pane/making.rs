//! What a generator keeps in mind: its stack, frontier, walk or chambers, or the walls that it has still to try.

use super::{Phrase, Room, Row, Tone, longest_name};
use crate::generate::{Deed, Keeps, Making};
use crate::maze::{Cell, Coords};
use crate::narrator::{call, rooms_in};
use crate::text::{padded, tr, width};

/// As many rows as fit, from the one that matters most.
pub(super) fn rows(making: &Making, coords: Coords, room: Room) -> Vec<Row> {
    let (grid, list) = (making.grid(), making.list());
    let name = |cell: Cell| coords.show(grid.pos(cell));
    let longest = width(&longest_name(grid, coords));
    let went = |at: usize| {
        let dir = list.get(at + 1).and_then(|&next| making.dir_between(list[at], next));
        dir.map_or(String::new(), |dir| tr!("frame-went", dir = dir))
    };
    let latest_first = (0..list.len()).rev();
    let entries: Box<dyn Iterator<Item = (String, String)>> = match making.keeps() {
        Keeps::Stack => {
            Box::new(latest_first.map(|at| (padded(&call(&name(list[at])), width(&call("")) + longest + 2), went(at))))
        }
        Keeps::Walk => Box::new(latest_first.map(|at| (padded(&name(list[at]), longest + 2), went(at)))),
        Keeps::Frontier => Box::new(latest_first.map(|at| (name(list[at]), String::new()))),
        Keeps::Chambers => Box::new(making.chambers().map(|corners| {
            (padded(&coords.show(corners[0]), longest + 2), tr!("making-entry-chamber", rooms = rooms_in(corners)))
        })),
        Keeps::Sets => {
            let steps = making.latest().into_iter().chain(making.coming());
            let decisions = steps.filter(|step| step.deed != Deed::Try);
            Box::new(decisions.take_while(|step| matches!(step.deed, Deed::Join | Deed::Keep)).map(|step| {
                let id = match making.sets().beside(grid.pos(step.cell)) {
                    _ if grid.is_open(step.cell) => "making-entry-opened",
                    [one, other] if one == other => "making-entry-one-set",
                    _ => "making-entry-two-sets",
                };
                (padded(&name(step.cell), longest + 2), tr!(id))
            }))
        }
        Keeps::Nothing => Box::new(std::iter::empty()),
    };
    // A frontier has no order, so none of its rooms is the next.
    let has_order = making.keeps() != Keeps::Frontier;
    let rows = entries.take(room.rows.into()).enumerate().map(|(at, (name, words))| match at {
        0 if has_order => vec![Phrase::strong(name + &words, Tone::Accent)],
        _ => vec![Phrase::new(name, Tone::Plain), Phrase::new(words, Tone::Dim)],
    });
    rows.collect()
}
