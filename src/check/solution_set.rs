//! The set of solutions that an answer has given, at the same small size for a solution of any length.

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::FxHashMap;

use crate::maze::Dir;

/// The first line of each solution, and a bit for each style in which it was printed.
#[derive(Debug, Default)]
pub struct SolutionSet(FxHashMap<[u64; 2], (u32, u16)>);

/// Up to 42 moves fit as they are. More are hashed to 128 bits, which two paths do not share in practice.
fn key(moves: &[Dir]) -> [u64; 2] {
    if moves.len() <= 42 {
        let packed = moves.iter().fold(1u128, |packed, &dir| packed << 3 | dir as u128);
        return [packed as u64, (packed >> 64) as u64];
    }
    let mut hasher = DefaultHasher::new();
    moves.iter().map(|&dir| dir as u8).collect::<Vec<_>>().hash(&mut hasher);
    let first = hasher.finish();
    hasher.write_u8(0);
    [first, hasher.finish()]
}

impl SolutionSet {
    /// How many different solutions it holds.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Adds a solution. If it was printed before in the same `style`, a number below 16, returns its first line.
    pub fn insert(&mut self, moves: &[Dir], style: u8, line: u32) -> Option<u32> {
        let (first, styles) = self.0.entry(key(moves)).or_insert((line, 0));
        let is_repeat = *styles >> style & 1 == 1;
        *styles |= 1 << style;
        is_repeat.then_some(*first)
    }

    pub fn contains(&self, moves: &[Dir]) -> bool {
        self.0.contains_key(&key(moves))
    }
}
