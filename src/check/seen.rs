//! The set of solutions that an answer has given, at two bits for each move.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use crate::maze::Dir;

/// A solution in the table. Its hash is kept so that growing the table need not visit the moves.
#[derive(Debug, Clone, Copy)]
struct Slot {
    hash: u32,
    /// Where its record begins.
    at: u32,
}

/// Each solution has a record: its first line, the ways in which it was printed, its length, and its moves.
#[derive(Debug, Default)]
pub struct Seen {
    table: HashTable<Slot>,
    records: Vec<u32>,
}

/// Words before the part of a record that is compared: the line, and the ways.
const HEAD: usize = 2;

fn pack(moves: &[Dir], into: &mut Vec<u32>) {
    into.push(moves.len() as u32);
    into.extend(moves.chunks(16).map(|chunk| chunk.iter().fold(0, |word, &dir| word << 2 | dir as u32)));
}

fn hash(packed: &[u32]) -> u32 {
    FxBuildHasher.hash_one(bytemuck::cast_slice::<u32, u8>(packed)) as u32
}

/// The table looks at both ends of a 64-bit hash.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

fn is_same(records: &[u32], slot: &Slot, hash: u32, packed: &[u32]) -> bool {
    slot.hash == hash && records[slot.at as usize + HEAD..].starts_with(packed)
}

impl Seen {
    /// How many different solutions it holds.
    pub fn len(&self) -> usize {
        self.table.len()
    }

    /// Adds a solution. If it was printed before in the same `way`, a number below 32, gives its first line.
    pub fn insert(&mut self, moves: &[Dir], way: u32, line: u32) -> Option<u32> {
        let at = self.records.len();
        self.records.extend([line, 1 << way]);
        pack(moves, &mut self.records);
        let (records, packed) = (&self.records, &self.records[at + HEAD..]);
        let hash = hash(packed);
        let is_same = |slot: &Slot| is_same(records, slot, hash, packed);
        match self.table.entry(widened(hash), is_same, |slot| widened(slot.hash)) {
            Entry::Vacant(vacant) => {
                vacant.insert(Slot { hash, at: at as u32 });
                None
            }
            Entry::Occupied(occupied) => {
                let first = occupied.get().at as usize;
                self.records.truncate(at);
                let is_repeat = self.records[first + 1] >> way & 1 == 1;
                self.records[first + 1] |= 1 << way;
                is_repeat.then_some(self.records[first])
            }
        }
    }

    pub fn contains(&self, moves: &[Dir]) -> bool {
        let mut packed = Vec::with_capacity(moves.len() / 16 + 2);
        pack(moves, &mut packed);
        let hash = hash(&packed);
        self.table.find(widened(hash), |slot| is_same(&self.records, slot, hash, &packed)).is_some()
    }
}
