//! A stack of cells whose push has no branch. A processor cannot predict the walls of a maze, so branches are slow.

use crate::maze::Cell;

/// Cells are popped this many at a time. They do not depend on each other, so the processor works on several at once.
/// With many more, the search would no longer head straight for the goal.
pub(super) const BATCH: usize = 32;

/// Room for all the neighbours of a batch.
const ROOM: usize = 4 * BATCH;

#[derive(Default)]
pub(super) struct Stack {
    /// The first `size` of these are the stack. The rest is free space.
    cells: Vec<Cell>,
    size: usize,
}

/// Pushes cells into the free space of a [`Stack`]. The size of the stack is updated when this is dropped.
pub(super) struct Pusher<'a> {
    places: &'a mut [Cell; ROOM],
    filled: usize,
    size: &'a mut usize,
}

impl Stack {
    pub fn is_empty(&self) -> bool {
        self.size == 0
    }

    #[inline(always)]
    pub fn pusher(&mut self) -> Pusher<'_> {
        if self.cells.len() < self.size + ROOM {
            self.cells.resize(self.size + 2 * ROOM, Cell(0));
        }
        let places = self.cells[self.size..].first_chunk_mut().expect("room was just made");
        Pusher { places, filled: 0, size: &mut self.size }
    }

    /// Moves as many of the top cells as fit into `batch`, and gives those.
    #[inline(always)]
    pub fn take<'a>(&mut self, batch: &'a mut [Cell; BATCH]) -> &'a [Cell] {
        let taken = self.size.min(BATCH);
        self.size -= taken;
        batch.copy_from_slice(&self.pusher().places[..BATCH]);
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

impl Pusher<'_> {
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, cell: Cell) {
        self.places[self.filled % ROOM] = cell;
        self.filled += usize::from(wanted);
    }
}

impl Drop for Pusher<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.size += self.filled;
    }
}
