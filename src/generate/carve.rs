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

/// Takes the walls in random order, and opens each that parts two rooms not yet joined.
pub(super) fn kruskal(site: &mut Site) -> Result<(), Cancelled> {
    let (rows, cols) = site.rooms();
    // A wall is twice the number of the room below it, or one more for the room to its right.
    let is_inner = |&wall: &u32| if wall & 1 == 0 { wall / 2 >= cols as u32 } else { wall / 2 % cols as u32 > 0 };
    let mut walls: Vec<u32> = (0..2 * (rows * cols) as u32).filter(is_inner).collect();
    site.random.shuffle(&mut walls);
    let mut regions = Regions(vec![-1; rows * cols]);
    for wall in walls {
        let room = wall as usize / 2;
        let (dir, other) = if wall & 1 == 0 { (Dir::Up, room - cols) } else { (Dir::Left, room - 1) };
        if regions.join(room, other) {
            site.lay(site.room(room / cols, room % cols), dir, false)?;
        }
    }
    (0..rows).for_each(|row| (0..cols).for_each(|col| site.grid.set_wall(site.room(row, col), false)));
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
            site.lay(site.room(row, col), if up { Dir::Up } else { Dir::Left }, false)?;
        }
    }
    Ok(())
}
