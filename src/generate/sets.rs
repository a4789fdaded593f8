//! Which rooms are connected, for showing.
//!
//! The generator's own sets are quicker, because they shorten each path that they follow. That cannot be taken back,
//! and these can.

use crate::maze::{Grid, Pos};

#[derive(Debug, Clone)]
pub(crate) struct Sets {
    rooms: usize,
    rooms_across: usize,
    /// One for each room. It is empty until the first join.
    links: Vec<Link>,
    /// The room that got a parent in each join.
    joined: Vec<u32>,
    tags: Tags,
}

#[derive(Debug, Clone, Copy)]
struct Link {
    parent: u32,
    /// The rooms that hang from this one, with itself.
    size: u32,
    /// It counts only where the size is above 1.
    tag: u32,
}

/// Some rooms that are connected.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Set {
    /// The room that stands for it, counted from 0 in reading order.
    pub root: u32,
    pub size: u32,
    /// For a set of several rooms, a number that no other has now. Tags are used again, so they stay far smaller than
    /// the roots. A join keeps the root and the tag of the larger set.
    pub tag: Option<u32>,
}

/// The tags that no set has: those that were given back, and then all from `unused` up.
#[derive(Debug, Clone, Default)]
struct Tags {
    returned: Vec<u32>,
    unused: u32,
}

impl Tags {
    fn take(&mut self) -> u32 {
        self.returned.pop().unwrap_or_else(|| {
            self.unused += 1;
            self.unused - 1
        })
    }
}

impl Sets {
    /// Each room of `grid` by itself.
    pub fn new(grid: &Grid) -> Sets {
        let [down, across] = [grid.rows(), grid.cols()].map(|size| (size - 1) / 2);
        Sets {
            rooms: down * across,
            rooms_across: across,
            links: Vec::new(),
            joined: Vec::new(),
            tags: Tags::default(),
        }
    }

    /// How many sets there are.
    pub fn count(&self) -> usize {
        self.rooms - self.joined.len()
    }

    /// The set of a room. For a cell between two rooms, it is that of the room above or to the left.
    pub fn of(&self, pos: Pos) -> Set {
        let mut root = ((pos.row - 1) / 2 * self.rooms_across + (pos.col - 1) / 2) as u32;
        while let Some(link) = self.links.get(root as usize).filter(|link| link.parent != root) {
            root = link.parent;
        }
        let link = self.links.get(root as usize).filter(|link| link.size > 1);
        Set { root, size: link.map_or(1, |link| link.size), tag: link.map(|link| link.tag) }
    }

    /// The sets on the two sides of a `wall`.
    pub fn beside(&self, wall: Pos) -> [Set; 2] {
        [self.of(wall), self.of(Pos::new(wall.row | 1, wall.col | 1))]
    }

    pub fn join(&mut self, wall: Pos) {
        if self.links.is_empty() {
            self.links.extend((0..self.rooms as u32).map(|room| Link { parent: room, size: 1, tag: 0 }));
        }
        let [one, other] = self.beside(wall);
        let (larger, smaller) = if one.size < other.size { (other, one) } else { (one, other) };
        let tag = larger.tag.unwrap_or_else(|| self.tags.take());
        self.tags.returned.extend(smaller.tag);
        self.links[larger.root as usize] = Link { parent: larger.root, size: larger.size + smaller.size, tag };
        self.links[smaller.root as usize].parent = larger.root;
        self.joined.push(smaller.root);
    }

    /// Takes back the latest join.
    pub fn undo(&mut self) {
        let room = self.joined.pop().expect("there has been a join");
        let Link { parent, size, .. } = self.links[room as usize];
        self.links[room as usize].parent = room;
        let larger = &mut self.links[parent as usize];
        larger.size -= size;
        if larger.size == 1 {
            self.tags.returned.push(larger.tag);
        } else if size > 1 {
            self.tags.take();
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.links[..]) + size_of_val(&self.joined[..]) + size_of_val(&self.tags.returned[..])
    }
}
