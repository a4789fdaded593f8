//! A stack of cells that is filled with no branches, since a processor cannot predict a maze.

use crate::maze::Cell;

/// Cells leave a pile this many at a time. None of them waits for another's result, so the processor
/// overlaps them; and they are few enough for a search still to dive for its goal.
pub(super) const BATCH: usize = 32;

/// Room for all the neighbours of a batch.
const ROOM: usize = 4 * BATCH;

#[derive(Default)]
pub(super) struct Pile {
    /// The pile, and above it places that mean nothing.
    cells: Vec<Cell>,
    size: usize,
}

/// The free places on top of a [`Pile`], which grows by those filled when this is dropped.
pub(super) struct Top<'a> {
    places: &'a mut [Cell; ROOM],
    filled: usize,
    size: &'a mut usize,
}

impl Pile {
    pub fn is_empty(&self) -> bool {
        self.size == 0
    }

    #[inline(always)]
    pub fn top(&mut self) -> Top<'_> {
        if self.cells.len() < self.size + ROOM {
            self.cells.resize(self.size + 2 * ROOM, Cell(0));
        }
        let places = self.cells[self.size..].first_chunk_mut().expect("room was just made");
        Top { places, filled: 0, size: &mut self.size }
    }

    /// Moves as many of the top cells as fit into `batch`, and gives those.
    #[inline(always)]
    pub fn take<'a>(&mut self, batch: &'a mut [Cell; BATCH]) -> &'a [Cell] {
        let taken = self.size.min(BATCH);
        self.size -= taken;
        batch.copy_from_slice(&self.top().places[..BATCH]);
        &batch[..taken]
    }

    #[inline(always)]
    pub fn retain(&mut self, mut keep: impl FnMut(Cell) -> bool) {
        let (cells, mut kept) = (&mut self.cells[..self.size], 0);
        for at in 0..cells.len() {
            cells[kept] = cells[at];
            kept += usize::from(keep(cells[kept]));
        }
        self.size = kept;
    }
}

impl Top<'_> {
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, cell: Cell) {
        self.places[self.filled % ROOM] = cell;
        self.filled += usize::from(wanted);
    }
}

impl Drop for Top<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.size += self.filled;
    }
}
