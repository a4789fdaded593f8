//! Generators that build walls on open floor.

use std::iter::repeat_n;
use std::ops::Range;

use super::site::Site;
use crate::maze::{Dir, Grid, Pos};
use crate::progress::Cancelled;

/// Leaves only the border standing.
fn clear(grid: &mut Grid) {
    for row in 1..grid.rows() - 1 {
        grid.fill_row(row, repeat_n(true, 1).chain(repeat_n(false, grid.cols() - 2)));
    }
}

/// From each post, wanders until it meets a wall, and builds a wall along that walk with its loops erased.
///
/// The walls are then a uniform spanning tree of the posts, and so the doors are one of the rooms.
/// Walking among the rooms would give the same mazes, but in quadratic time where they are long and
/// thin. A walk among the posts is never far from the border.
pub(super) fn wilson(site: &mut Site) -> Result<(), Cancelled> {
    clear(&mut site.grid);
    let (rows, cols) = site.rooms();
    // The way by which the walk last left each post. Following these skips every loop.
    let mut exits = vec![Dir::Up; site.grid.slots() / 2];
    for row in 1..rows {
        for col in 1..cols {
            let first = site.grid.cell(Pos::new(2 * row, 2 * col));
            let mut post = first;
            while site.grid.is_open(post) {
                let dir = Dir::ALL[site.random.below(4)];
                exits[post.index() / 2] = dir;
                post = site.across(post, dir);
            }
            post = first;
            while site.grid.is_open(post) {
                let dir = exits[post.index() / 2];
                site.lay(post, dir, true)?;
                post = site.across(post, dir);
            }
        }
    }
    Ok(())
}

/// Splits each chamber across its longer side with a wall that has one door, down to corridors.
pub(super) fn division(site: &mut Site) -> Result<(), Cancelled> {
    clear(&mut site.grid);
    let (rows, cols) = site.rooms();
    let mut chambers: Vec<[Range<usize>; 2]> = vec![[0..rows, 0..cols]];
    while let Some(chamber) = chambers.pop() {
        let [height, width] = [chamber[0].len(), chamber[1].len()];
        if height.min(width) < 2 {
            continue;
        }
        let upright = width > height || width == height && site.random.chance(0.5);
        let (split, along) = (&chamber[usize::from(upright)], &chamber[usize::from(!upright)]);
        let line = split.start + 1 + site.random.below(split.len() - 1);
        let door = along.start + site.random.below(along.len());
        // Each post on the line takes the piece of wall on its side away from the door.
        let [back, on] = if upright { [Dir::Up, Dir::Down] } else { [Dir::Left, Dir::Right] };
        for post in along.start + 1..along.end {
            let pos = if upright { Pos::new(2 * post, 2 * line) } else { Pos::new(2 * line, 2 * post) };
            site.lay(site.grid.cell(pos), if post <= door { back } else { on }, true)?;
        }
        for part in [split.start..line, line..split.end] {
            chambers.push(if upright { [along.clone(), part] } else { [part, along.clone()] });
        }
    }
    Ok(())
}
