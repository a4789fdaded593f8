//! New ground for any number of cells, in little memory.

use super::{Cell, Grid, Maze, Terrain, Tile};

/// What a cell is made of, whether or not it is the start or a goal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    /// A wall.
    Wall,
    /// Floor with this cost.
    Floor(Terrain),
}

impl Ground {
    /// Floor that costs 1.
    pub const PLAIN: Ground = Ground::Floor(Terrain::PLAIN);
}

impl Grid {
    /// What `cell` is made of.
    #[inline]
    pub(crate) fn ground(&self, cell: Cell) -> Ground {
        if self.is_open(cell) { Ground::Floor(self.terrain(cell)) } else { Ground::Wall }
    }
}

/// Different cells of one grid, each with a ground. Cells that come in reading order take about two bits each.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Patch {
    layers: Vec<(Ground, Vec<Group>)>,
    size: usize,
}

/// Some of 32 slots in a row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Group {
    first: u32,
    /// A bit for each slot from `first` on.
    members: u32,
}

impl Group {
    fn cells(self) -> impl Iterator<Item = Cell> {
        let without_lowest = |&members: &u32| Some(members & (members - 1)).filter(|&rest| rest != 0);
        std::iter::successors(Some(self.members), without_lowest)
            .map(move |members| Cell(self.first + members.trailing_zeros()))
    }
}

impl Patch {
    /// The number of its cells.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Each cell with its ground.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Ground)> + '_ {
        self.layers
            .iter()
            .flat_map(|(ground, groups)| groups.iter().flat_map(|group| group.cells()).map(move |cell| (cell, *ground)))
    }

    #[inline]
    fn add(&mut self, cell: Cell, ground: Ground) {
        let layer = self.layers.iter().position(|&(known, _)| known == ground).unwrap_or_else(|| {
            self.layers.push((ground, Vec::new()));
            self.layers.len() - 1
        });
        let groups = &mut self.layers[layer].1;
        match groups.last_mut().filter(|group| cell.0.wrapping_sub(group.first) < u32::BITS) {
            Some(group) => group.members |= 1 << (cell.0 - group.first),
            None => groups.push(Group { first: cell.0, members: 1 }),
        }
        self.size += 1;
    }
}

impl FromIterator<(Cell, Ground)> for Patch {
    fn from_iter<I: IntoIterator<Item = (Cell, Ground)>>(cells: I) -> Patch {
        let mut patch = Patch::default();
        cells.into_iter().for_each(|(cell, ground)| patch.add(cell, ground));
        patch
    }
}

impl Maze {
    /// The patch that takes away all walls and costs.
    #[doc(hidden)]
    pub fn clearing(&self) -> Patch {
        self.cells().filter(|&cell| self.ground(cell) != Ground::PLAIN).map(|cell| (cell, Ground::PLAIN)).collect()
    }

    /// Lays `patch`, and gives the patch that takes it back. The start and the goals never become walls.
    pub(super) fn lay(&mut self, patch: &Patch) -> Patch {
        patch.cells().map(|(cell, ground)| (cell, self.set_ground(cell, ground))).collect()
    }

    /// Gives the ground that was there.
    #[inline]
    fn set_ground(&mut self, cell: Cell, ground: Ground) -> Ground {
        let old = self.ground(cell);
        match ground {
            Ground::Wall if self.is_end(cell) => {}
            Ground::Wall => self.grid.set_wall(cell, true),
            Ground::Floor(terrain) => {
                if old == Ground::Wall {
                    self.grid.set(cell, Tile::Floor);
                }
                if terrain != self.terrain(cell) {
                    self.grid.set_terrain(cell, terrain);
                }
            }
        }
        old
    }
}
