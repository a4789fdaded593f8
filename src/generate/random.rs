//! Random choices that are the same for one seed, in every version.
//!
//! A crate promises only that the raw numbers of a named generator will not change. So every kind of choice is made
//! from those numbers here. Any change to this file changes the maze of every seed.

use rand_core::Rng;
use rand_pcg::Pcg64;

pub(super) struct Random(Pcg64);

impl Random {
    pub fn new(seed: u64) -> Random {
        /// The default stream of the PCG reference code.
        const STREAM: u128 = 0x0a02_bdbf_7bb3_c0a7_ac28_fa16_a64a_bf96;
        Random(Pcg64::new(seed.into(), STREAM))
    }

    /// A number from 0 to `bound - 1`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// True with this probability.
    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        f64::from(self.0.next_u32()) < probability * (1u64 << 32) as f64
    }

    /// The position of a random one of the bits that are set in `mask`. `mask` must not be 0.
    #[inline]
    pub fn set_bit_of(&mut self, mask: u8) -> usize {
        let skipped = self.below(mask.count_ones() as usize);
        (0..skipped).fold(mask, |mask, _| mask & (mask - 1)).trailing_zeros() as usize
    }
}
