//! Generators that cut doors into solid wall.

use fixedbitset::FixedBitSet;

use super::site::Site;
use crate::maze::{Dir, Tile};
use crate::progress::Cancelled;

/// Walks on into a new room while there is one, and else goes back.
pub(super) fn backtracker(site: &mut Site) -> Result<(), Cancelled> {
    let (mut room, mut way_back) = (site.any_room(), Vec::new());
    site.grid.set_wall(room, false);
    loop {
        if let Some(dir) = site.towards(room, Tile::Wall) {
            room = site.across(room, dir);
            site.lay(room, dir.opposite(), false)?;
            way_back.push(dir.opposite());
        } else if let Some(dir) = way_back.pop() {
            room = site.across(room, dir);
        } else {
            return Ok(());
        }
    }
}

/// Joins to the maze, each time, a random one of the rooms that border it.
pub(super) fn prim(site: &mut Site) -> Result<(), Cancelled> {
    let (mut room, mut frontier) = (site.any_room(), Vec::new());
    let mut listed = FixedBitSet::with_capacity(site.grid.slots());
    site.grid.set_wall(room, false);
    loop {
        for dir in Dir::ALL {
            let next = site.across(room, dir);
            if site.grid.tile(next) == Tile::Wall && !listed.put(next.index()) {
                frontier.push(next);
            }
        }
        if frontier.is_empty() {
            return Ok(());
        }
        room = frontier.swap_remove(site.random.below(frontier.len()));
        let dir = site.towards(room, Tile::Floor).expect("the frontier borders the maze");
        site.lay(room, dir, false)?;
    }
}

/// Gives each wall a random weight, and from the lightest up opens each that parts two rooms not yet joined.
pub(super) fn kruskal(site: &mut Site) -> Result<(), Cancelled> {
    /// With few weights, the walls of each are met in one sweep through memory. A full shuffle would
    /// miss the cache at every wall of a large maze.
    const WEIGHTS: u8 = 64;
    const DOOR: u8 = u8::MAX;
    let (rows, cols) = site.rooms();
    // For each room, the walls above it and to its left. The border's weight is never reached.
    let mut walls = vec![WEIGHTS; 2 * rows * cols];
    for (row, walls) in walls.chunks_mut(2 * cols).enumerate() {
        let inner = walls.iter_mut().enumerate().filter(|&(at, _)| if at % 2 == 0 { row > 0 } else { at > 1 });
        inner.for_each(|(_, weight)| *weight = site.random.below(WEIGHTS.into()) as u8);
    }
    let (mut regions, mut next) = (Regions(vec![-1; rows * cols]), Vec::new());
    for weight in 0..WEIGHTS {
        site.report(weight.into(), WEIGHTS.into())?;
        next.extend(memchr::memchr_iter(weight, &walls));
        for wall in next.drain(..) {
            if regions.join(wall / 2, wall / 2 - [cols, 1][wall % 2]) {
                walls[wall] = DOOR;
            }
        }
    }
    for (row, walls) in walls.chunks(2 * cols).enumerate() {
        for (col, walls) in walls.chunks(2).enumerate() {
            let room = site.room(row, col);
            site.grid.set_wall(room, false);
            site.grid.set_wall(site.grid.neighbour(room, Dir::Up), walls[0] != DOOR);
            site.grid.set_wall(site.grid.neighbour(room, Dir::Left), walls[1] != DOOR);
        }
    }
    Ok(())
}

/// Union-find: for each room its parent, or for a root, minus the size of its region.
struct Regions(Vec<i32>);

impl Regions {
    #[inline]
    fn root(&mut self, mut room: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.0[room]) {
            let Ok(grandparent) = usize::try_from(self.0[parent]) else { return parent };
            self.0[room] = grandparent as i32;
            room = grandparent;
        }
        room
    }

    /// Makes one region of the two rooms' regions, and says whether they were two.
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
pub(super) fn binary_tree(site: &mut Site) -> Result<(), Cancelled> {
    let (rows, cols) = site.rooms();
    site.grid.set_wall(site.room(0, 0), false);
    for row in 0..rows {
        for col in usize::from(row == 0)..cols {
            let up = col == 0 || row > 0 && site.random.chance(0.5);
            site.lay(site.room(row, col), [Dir::Left, Dir::Up][usize::from(up)], false)?;
        }
    }
    Ok(())
}
