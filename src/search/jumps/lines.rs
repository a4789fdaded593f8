//! The rows of a grid, or its columns, as bits. A straight jump then passes 64 cells at a time.

use fixedbitset::FixedBitSet;

const BLOCK: usize = usize::BITS as usize;

/// Lines that lie one after another, framed as a [`Grid`](crate::maze::Grid) is. A *place* is an index into them.
#[derive(Debug, Clone)]
pub(super) struct Lines {
    /// The places of one line, with its frame.
    stride: usize,
    open: FixedBitSet,
    /// Where a jump stops: at a wall, at a goal, or where a wall beside the line has just ended. The first is for jumps
    /// to lower places, and the second for jumps to higher ones.
    stops: [FixedBitSet; 2],
}

/// Where a straight jump ends.
#[derive(Debug, Clone, Copy)]
pub(super) struct JumpEnd {
    pub moves: u32,
    pub is_wall: bool,
}

impl Lines {
    pub fn new(open: FixedBitSet, stride: usize) -> Lines {
        let stops = [-1, 1].map(|step| {
            let blocks = (0..open.as_slice().len()).map(|block| stops_from(&open, stride, block * BLOCK, step));
            FixedBitSet::with_capacity_and_blocks(open.len(), blocks)
        });
        Lines { stride, open, stops }
    }

    /// Makes jumps stop at `place`, or takes that back.
    pub fn set_goal(&mut self, place: usize, is_goal: bool) {
        for (stops, step) in self.stops.iter_mut().zip([-1, 1]) {
            stops.set(place, is_goal || stops_from(&self.open, self.stride, place, step) & 1 == 1);
        }
    }

    /// The next stop at a higher place.
    #[inline(always)]
    pub fn ahead(&self, place: usize) -> JumpEnd {
        let (stops, mut block) = (self.stops[1].as_slice(), place / BLOCK);
        let mut bits = stops[block] & !1 << (place % BLOCK);
        while bits == 0 {
            block += 1;
            bits = stops[block];
        }
        let stop = block * BLOCK + bits.trailing_zeros() as usize;
        JumpEnd { moves: (stop - place) as u32, is_wall: !self.open.contains(stop) }
    }

    /// Where a jump from `place` towards the lower places ends.
    #[inline(always)]
    pub fn behind(&self, place: usize) -> JumpEnd {
        let (stops, mut block) = (self.stops[0].as_slice(), place / BLOCK);
        let mut bits = stops[block] & ((1 << (place % BLOCK)) - 1);
        while bits == 0 {
            block -= 1;
            bits = stops[block];
        }
        let stop = block * BLOCK + bits.ilog2() as usize;
        JumpEnd { moves: (place - stop) as u32, is_wall: !self.open.contains(stop) }
    }
}

/// A block of the stops from `place` on, for jumps that go by `step`.
fn stops_from(open: &FixedBitSet, stride: usize, place: usize, step: isize) -> usize {
    let open_at = |offset| block_from(open, place as isize + offset);
    let wall_ends = |side: isize| open_at(side) & !open_at(side - step);
    !open_at(0) | wall_ends(stride as isize) | wall_ends(-(stride as isize))
}

/// A block of the bits from `place` on. Those outside the set are 0.
fn block_from(bits: &FixedBitSet, place: isize) -> usize {
    let block = |at: isize| usize::try_from(at).ok().and_then(|at| bits.as_slice().get(at)).map_or(0, |&block| block);
    let (first, shift) = (place.div_euclid(BLOCK as isize), place.rem_euclid(BLOCK as isize) as u32);
    block(first) >> shift | block(first + 1).unbounded_shl(usize::BITS - shift)
}
