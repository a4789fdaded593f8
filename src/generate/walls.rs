//! Generators that build walls on open floor.

use std::iter::repeat_n;
use std::ops::Range;

use super::builder::Builder;
use crate::maze::{Dir, Grid, Pos};
use crate::progress::Cancelled;

/// Removes every wall except the border.
fn clear(grid: &mut Grid) {
    for row in 1..grid.rows() - 1 {
        grid.fill_row(row, repeat_n(true, 1).chain(repeat_n(false, grid.cols() - 2)));
    }
}

/// From each post, walks at random until it meets a wall. It erases the loops of that walk, and builds a wall along the
/// rest.
///
/// The walls are then a uniform spanning tree of the posts, so the doors are a uniform spanning tree of the rooms.
/// Walking between rooms would give the same mazes, but would take quadratic time on a long thin grid. A walk between
/// posts is never far from the border.
pub(super) fn wilson(builder: &mut Builder) -> Result<(), Cancelled> {
    clear(&mut builder.grid);
    let (rows, cols) = builder.rooms();
    // The way by which the walk last left each post. Following these skips every loop.
    let mut exits = vec![Dir::Up; builder.grid.slots() / 2];
    for row in 1..rows {
        for col in 1..cols {
            let first = builder.grid.cell(Pos::new(2 * row, 2 * col));
            let mut post = first;
            while builder.grid.is_open(post) {
                let dir = Dir::ALL[builder.random.below(4)];
                exits[post.index() / 2] = dir;
                post = builder.two_steps(post, dir);
            }
            post = first;
            while builder.grid.is_open(post) {
                let dir = exits[post.index() / 2];
                builder.set_cell_and_neighbour(post, dir, true)?;
                post = builder.two_steps(post, dir);
            }
        }
    }
    Ok(())
}

/// Splits each area across its longer side, with a wall that has one door. It stops at areas that are one room wide.
pub(super) fn division(builder: &mut Builder) -> Result<(), Cancelled> {
    clear(&mut builder.grid);
    let (rows, cols) = builder.rooms();
    let mut areas: Vec<[Range<usize>; 2]> = vec![[0..rows, 0..cols]];
    while let Some(area) = areas.pop() {
        let [height, width] = [area[0].len(), area[1].len()];
        if height.min(width) < 2 {
            continue;
        }
        let is_vertical = width > height || width == height && builder.random.chance(0.5);
        let (split, along) = (&area[usize::from(is_vertical)], &area[usize::from(!is_vertical)]);
        let line = split.start + 1 + builder.random.below(split.len() - 1);
        let door = along.start + builder.random.below(along.len());
        // Each post on the line is built together with the wall on its side away from the door.
        let [back, on] = if is_vertical { [Dir::Up, Dir::Down] } else { [Dir::Left, Dir::Right] };
        for post in along.start + 1..along.end {
            let pos = if is_vertical { Pos::new(2 * post, 2 * line) } else { Pos::new(2 * line, 2 * post) };
            builder.set_cell_and_neighbour(builder.grid.cell(pos), if post <= door { back } else { on }, true)?;
        }
        for part in [split.start..line, line..split.end] {
            areas.push(if is_vertical { [along.clone(), part] } else { [part, along.clone()] });
        }
    }
    Ok(())
}
