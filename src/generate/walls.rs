//! Generators that build walls on open floor.

use std::ops::Range;

use super::builder::Builder;
use super::recorder::Deed;
use super::site::Change;
use crate::maze::{Cell, Dir, Grid, Pos};
use crate::progress::Cancelled;

/// From each post, walks at random until it meets a wall. It erases the loops of that walk, and builds a wall along the
/// rest.
///
/// The walls are then a uniform spanning tree of the posts, so the doors are a uniform spanning tree of the rooms.
/// Walking between rooms would give the same mazes, but would take quadratic time on a long thin grid. A walk between
/// posts is never far from the border.
pub(super) fn wilson(builder: &mut Builder) -> Result<(), Cancelled> {
    let (rows, cols) = builder.rooms();
    // The way by which the walk last left each post. Following these skips every loop.
    let mut exits = vec![Dir::Up; builder.grid.slots() / 2];
    for row in 1..rows {
        for col in 1..cols {
            let first = builder.grid.cell(Pos::new(2 * row, 2 * col));
            if !builder.grid.is_open(first) {
                continue;
            }
            builder.audience.show(move |recorder| recorder.change(Change::Push, first).step(Deed::FirstPost, first));
            let mut post = first;
            while builder.grid.is_open(post) {
                let dir = Dir::ALL[builder.random.below(4)];
                exits[post.index() / 2] = dir;
                post = builder.two_steps(post, dir);
                builder.audience.show(move |recorder| recorder.walk(post, dir));
            }
            post = first;
            while builder.grid.is_open(post) {
                let dir = exits[post.index() / 2];
                builder.set_cell_and_neighbour(post, dir, true)?;
                post = builder.two_steps(post, dir);
            }
            builder.audience.show(move |recorder| recorder.pop(usize::MAX).step(Deed::Build, first));
        }
    }
    Ok(())
}

/// The rows and the columns of some rooms.
type Area = [Range<usize>; 2];

/// The cells of its top left and bottom right rooms.
fn corners(grid: &Grid, [rows, cols]: &Area) -> [Cell; 2] {
    [Pos::new(2 * rows.start + 1, 2 * cols.start + 1), Pos::new(2 * rows.end - 1, 2 * cols.end - 1)]
        .map(|pos| grid.cell(pos))
}

/// Splits each area across its longer side, with a wall that has one door. It stops at areas that are one room wide.
pub(super) fn division(builder: &mut Builder) -> Result<(), Cancelled> {
    let (rows, cols) = builder.rooms();
    let mut areas = Vec::new();
    let push = |builder: &mut Builder, areas: &mut Vec<Area>, area| {
        builder.audience.show(|recorder| {
            corners(&builder.grid, &area)
                .into_iter()
                .fold(recorder, |recorder, cell| recorder.change(Change::Push, cell))
        });
        areas.push(area);
    };
    push(builder, &mut areas, [0..rows, 0..cols]);
    while let Some(area) = areas.pop() {
        let [height, width] = [area[0].len(), area[1].len()];
        if height.min(width) < 2 {
            builder.audience.show(|recorder| recorder.step(Deed::Corridor, corners(&builder.grid, &area)[0]).pop(2));
            continue;
        }
        builder.audience.show(|recorder| recorder.step(Deed::Chamber, corners(&builder.grid, &area)[0]));
        let is_vertical = width > height || width == height && builder.random.chance(0.5);
        let (split, along) = (&area[usize::from(is_vertical)], &area[usize::from(!is_vertical)]);
        let line = split.start + 1 + builder.random.below(split.len() - 1);
        let door = along.start + builder.random.below(along.len());
        // Each post on the line is built together with the wall on its side away from the door.
        let [back, on] = if is_vertical { [Dir::Up, Dir::Down] } else { [Dir::Left, Dir::Right] };
        let at = |along| if is_vertical { Pos::new(along, 2 * line) } else { Pos::new(2 * line, along) };
        for post in along.start + 1..along.end {
            builder.set_cell_and_neighbour(
                builder.grid.cell(at(2 * post)),
                if post <= door { back } else { on },
                true,
            )?;
        }
        builder.audience.show(|recorder| recorder.step_in(Deed::Split, builder.grid.cell(at(2 * door + 1)), on).pop(2));
        for part in [split.start..line, line..split.end] {
            push(builder, &mut areas, if is_vertical { [along.clone(), part] } else { [part, along.clone()] });
        }
    }
    Ok(())
}
