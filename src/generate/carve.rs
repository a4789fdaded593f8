//! Generators that cut doors into solid wall.

use fixedbitset::FixedBitSet;

use super::builder::Builder;
use super::recorder::Deed;
use super::site::Change;
use crate::maze::{Dir, Pos, Tile};
use crate::progress::Cancelled;

/// Moves to a random new room while there is one, and otherwise backtracks.
pub(super) fn backtracker(builder: &mut Builder) -> Result<(), Cancelled> {
    let (mut room, mut way_back) = (builder.random_room(), Vec::new());
    builder.audience.show(move |recorder| recorder.change(Change::Push, room).step(Deed::FirstCall, room));
    loop {
        builder.set_wall(room, false);
        builder.audience.show(move |recorder| recorder.step(Deed::Mark, room));
        builder.count_room()?;
        let dir = loop {
            if let Some(dir) = builder.random_dir_to(room, Tile::Wall) {
                break dir;
            }
            builder.audience.show(move |recorder| recorder.pop(1).step(Deed::Return, room));
            let Some(back) = way_back.pop() else { return Ok(()) };
            room = builder.two_steps(room, back);
        };
        builder.set_wall(builder.grid.neighbour(room, dir), false);
        room = builder.two_steps(room, dir);
        way_back.push(dir.opposite());
        builder.audience.show(move |recorder| recorder.change(Change::Push, room).step_in(Deed::Call, room, dir));
    }
}

/// Repeatedly picks a random room next to the maze so far, and joins it to the maze.
pub(super) fn prim(builder: &mut Builder) -> Result<(), Cancelled> {
    let (mut room, mut frontier) = (builder.random_room(), Vec::new());
    let mut listed = FixedBitSet::with_capacity(builder.grid.slots());
    builder.set_wall(room, false);
    builder.audience.show(move |recorder| recorder.step(Deed::FirstRoom, room));
    loop {
        for dir in Dir::ALL {
            let next = builder.two_steps(room, dir);
            if builder.grid.tile(next) == Tile::Wall && !listed.put(next.index()) {
                frontier.push(next);
                builder.audience.show(move |recorder| recorder.change(Change::Push, next));
            }
        }
        builder.audience.show(move |recorder| recorder.step(Deed::List, room));
        if frontier.is_empty() {
            return Ok(());
        }
        room = frontier.swap_remove(builder.random.below(frontier.len()));
        builder.audience.show(move |recorder| recorder.change(Change::Take, room).step(Deed::Pick, room));
        let dir = builder.random_dir_to(room, Tile::Floor).expect("the frontier borders the maze");
        builder.set_cell_and_neighbour(room, dir, false)?;
        builder.audience.show(move |recorder| recorder.step_in(Deed::Connect, room, dir));
    }
}

/// Gives each wall a random weight. From the lightest up, it opens each wall between two rooms that are not yet
/// connected.
pub(super) fn kruskal(builder: &mut Builder) -> Result<(), Cancelled> {
    /// With few weights, one pass through memory finds all the walls of one weight. A full shuffle would miss the cache
    /// at every wall of a large maze.
    const WEIGHTS: u8 = 64;
    const DOOR: u8 = u8::MAX;
    let (rows, cols) = builder.rooms();
    // For each room, the weights of the walls above it and to its left. The outer wall gets `WEIGHTS`, so it is never
    // opened.
    let mut walls = vec![WEIGHTS; 2 * rows * cols];
    for (row, walls) in walls.chunks_mut(2 * cols).enumerate() {
        let inner = walls.iter_mut().enumerate().filter(|&(at, _)| if at % 2 == 0 { row > 0 } else { at > 1 });
        inner.for_each(|(_, weight)| *weight = builder.random.below(WEIGHTS.into()) as u8);
    }
    let (mut regions, mut next) = (UnionFind(vec![-1; rows * cols]), Vec::new());
    for weight in 0..WEIGHTS {
        builder.report(weight.into(), WEIGHTS.into())?;
        next.extend(memchr::memchr_iter(weight, &walls));
        for wall in next.drain(..) {
            let opens = regions.join(wall / 2, wall / 2 - [cols, 1][wall % 2]);
            if opens {
                walls[wall] = DOOR;
            }
            let grid = &builder.grid;
            builder.audience.show(move |recorder| {
                let room = grid.cell(Pos::new(wall / 2 / cols * 2 + 1, wall / 2 % cols * 2 + 1));
                let cell = grid.neighbour(room, [Dir::Up, Dir::Left][wall % 2]);
                match recorder.step(Deed::Try, cell) {
                    recorder if opens => {
                        recorder.set_wall(cell, false).change(Change::Join, cell).step(Deed::Join, cell)
                    }
                    recorder => recorder.step(Deed::Keep, cell),
                }
            });
        }
    }
    for (row, walls) in walls.chunks(2 * cols).enumerate() {
        for (col, walls) in walls.chunks(2).enumerate() {
            let room = builder.room(row, col);
            builder.grid.set_wall(builder.grid.neighbour(room, Dir::Up), walls[0] != DOOR);
            builder.grid.set_wall(builder.grid.neighbour(room, Dir::Left), walls[1] != DOOR);
        }
    }
    Ok(())
}

/// The connected regions. Each room holds its parent. A root holds the size of its region, as a negative number.
struct UnionFind(Vec<i32>);

impl UnionFind {
    #[inline]
    fn root(&mut self, mut room: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.0[room]) {
            let Ok(grandparent) = usize::try_from(self.0[parent]) else { return parent };
            self.0[room] = grandparent as i32;
            room = grandparent;
        }
        room
    }

    /// Merges the regions of the two rooms. Returns false if they were already the same.
    #[inline]
    fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        if one != other {
            let (larger, smaller) = if self.0[one] < self.0[other] { (one, other) } else { (other, one) };
            self.0[larger] += self.0[smaller];
            self.0[smaller] = larger as i32;
        }
        one != other
    }
}

/// Opens each room upwards or to the left.
pub(super) fn binary_tree(builder: &mut Builder) -> Result<(), Cancelled> {
    let (rows, cols) = builder.rooms();
    let corner = builder.room(0, 0);
    builder.set_wall(corner, false);
    builder.audience.show(move |recorder| recorder.step(Deed::Corner, corner));
    for row in 0..rows {
        for col in usize::from(row == 0)..cols {
            let up = col == 0 || row > 0 && builder.random.chance(0.5);
            let (room, dir) = (builder.room(row, col), [Dir::Left, Dir::Up][usize::from(up)]);
            builder.set_cell_and_neighbour(room, dir, false)?;
            builder.audience.show(move |recorder| {
                recorder.step_in(if row.min(col) == 0 { Deed::Edge } else { Deed::Toss }, room, dir)
            });
        }
    }
    Ok(())
}
