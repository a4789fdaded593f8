//! What a generator has just done and why, in words.

use crate::generate::{Change, Deed, Making, Move};
use crate::maze::{Cell, Coords, Dir, Pos};
use crate::text::{count, tr};

/// `4×7`: the rooms of a chamber.
pub fn rooms_in([first, last]: [Pos; 2]) -> String {
    format!("{}×{}", (last.row - first.row) / 2 + 1, (last.col - first.col) / 2 + 1)
}

pub(super) fn latest(making: &Making, coords: Coords) -> String {
    let Some(Move { deed, cell: at, dir }) = making.latest() else { return tr!(making.script().ready) };
    let (grid, list, dir) = (making.grid(), making.list(), dir.unwrap_or(Dir::Up));
    let name = |cell: Cell| coords.show(grid.pos(cell));
    let changed = |change| count(making.changed(change).count());
    let chamber = |id| {
        let corners = making.chambers().next().expect("a chamber is being worked on");
        tr!(id, first = coords.show(corners[0]), last = coords.show(corners[1]), rooms = rooms_in(corners))
    };
    let cell = name(at);
    match deed {
        Deed::FirstCall => tr!("making-first-call", cell = cell),
        Deed::Call => tr!("making-call", cell = cell, dir = dir, from = name(list[list.len() - 2])),
        Deed::Mark => tr!("making-mark", cell = cell, ways = count(making.ways_on(at).len())),
        Deed::Return => match list.last() {
            Some(&caller) => tr!("making-return", cell = cell, caller = name(caller)),
            None => tr!("making-last-return"),
        },
        Deed::FirstRoom => tr!("making-first-room", cell = cell),
        Deed::List if list.is_empty() => tr!("making-frontier-empty"),
        Deed::List => tr!("making-list", cell = cell, rooms = changed(Change::Push)),
        Deed::Pick => tr!("making-pick", cell = cell, rooms = count(list.len() + 1)),
        Deed::Connect => tr!("making-connect", cell = cell, dir = dir),
        Deed::Try => match making.sets().beside(grid.pos(at)) {
            [one, other] if one == other => tr!("making-try-one-set", cell = cell),
            _ => tr!("making-try-two-sets", cell = cell),
        },
        Deed::Join => tr!("making-join", cell = cell, rooms = count(making.sets().of(grid.pos(at)).size)),
        Deed::Keep => tr!("making-keep", cell = cell),
        Deed::FirstPost => tr!("making-first-post", cell = cell),
        Deed::Walk => tr!("making-walk", cell = cell, dir = dir),
        Deed::Cross => tr!("making-cross", cell = cell, dir = dir),
        Deed::Erase => tr!("making-erase", cell = cell, posts = changed(Change::Pop)),
        Deed::Meet => tr!("making-meet", cell = cell, dir = dir),
        Deed::Build => tr!("making-build", cell = cell, cells = changed(Change::Flip)),
        Deed::Chamber => chamber("making-chamber"),
        Deed::Corridor => chamber("making-corridor"),
        Deed::Split if dir == Dir::Down => tr!("making-split-down", cell = cell),
        Deed::Split => tr!("making-split-across", cell = cell),
        Deed::Corner => tr!("making-corner", cell = cell),
        Deed::Edge => tr!("making-edge", cell = cell, dir = dir),
        Deed::Toss => tr!("making-toss", cell = cell, dir = dir),
        Deed::Drop => tr!("making-drop", cell = cell),
        Deed::Break => tr!("making-break", cell = cell),
        Deed::Loop => tr!("making-loop", cell = cell),
        Deed::Widen => tr!("making-widen"),
        Deed::Finish => {
            let recipe = making.recording.recipe;
            let is_perfect = recipe.algorithm.has_rooms() && !making.recording.has_loops;
            tr!(if is_perfect { "making-finish-perfect" } else { "making-finish" })
        }
    }
}
