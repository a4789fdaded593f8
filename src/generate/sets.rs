//! Which rooms are connected, for showing.
//!
//! The generator's own sets are quicker, because they shorten each path that they follow. That cannot be taken back,
//! and these can.

use crate::maze::{Grid, Pos};

#[derive(Debug, Clone)]
pub(crate) struct Sets {
    rooms: usize,
    rooms_across: usize,
    /// For each room, its parent, and the rooms that hang from it with itself. It is empty until the first join.
    links: Vec<Link>,
    /// The room that got a parent in each join.
    joined: Vec<u32>,
}

#[derive(Debug, Clone, Copy)]
struct Link {
    parent: u32,
    size: u32,
}

/// Some rooms that are connected.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Set {
    /// At first the rooms have the numbers from 1, in reading order. A join keeps the number of the larger set.
    pub number: u32,
    pub size: u32,
}

impl Sets {
    /// Each room of `grid` by itself.
    pub fn new(grid: &Grid) -> Sets {
        let [down, across] = [grid.rows(), grid.cols()].map(|size| (size - 1) / 2);
        Sets { rooms: down * across, rooms_across: across, links: Vec::new(), joined: Vec::new() }
    }

    /// How many sets there are.
    pub fn count(&self) -> usize {
        self.rooms - self.joined.len()
    }

    /// The set of a room. For a cell between two rooms, it is that of the room above or to the left.
    pub fn of(&self, pos: Pos) -> Set {
        let mut room = ((pos.row - 1) / 2 * self.rooms_across + (pos.col - 1) / 2) as u32;
        while let Some(link) = self.links.get(room as usize).filter(|link| link.parent != room) {
            room = link.parent;
        }
        Set { number: room + 1, size: self.links.get(room as usize).map_or(1, |link| link.size) }
    }

    /// The sets on the two sides of a `wall`.
    pub fn beside(&self, wall: Pos) -> [Set; 2] {
        [self.of(wall), self.of(Pos::new(wall.row | 1, wall.col | 1))]
    }

    pub fn join(&mut self, wall: Pos) {
        if self.links.is_empty() {
            self.links.extend((0..self.rooms as u32).map(|room| Link { parent: room, size: 1 }));
        }
        let [one, other] = self.beside(wall);
        let (larger, smaller) = if one.size < other.size { (other, one) } else { (one, other) };
        self.links[larger.number as usize - 1].size += smaller.size;
        self.links[smaller.number as usize - 1].parent = larger.number - 1;
        self.joined.push(smaller.number - 1);
    }

    /// Takes back the latest join.
    pub fn undo(&mut self) {
        let room = self.joined.pop().expect("there has been a join");
        let Link { parent, size } = self.links[room as usize];
        self.links[parent as usize].size -= size;
        self.links[room as usize].parent = room;
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.links[..]) + size_of_val(&self.joined[..])
    }
}
