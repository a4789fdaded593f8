//! The set of solutions that an answer has given, at two bits for each move.

use std::cell::OnceCell;
use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use crate::maze::Dir;

/// A solution in the hash table. Its hash is stored, so the table can grow without reading the moves again.
#[derive(Debug, Clone, Copy)]
struct Slot {
    hash: u32,
    /// Where its record begins.
    at: u32,
}

/// Each solution has a record: its first line, the styles in which it was printed, its length, and its moves.
#[derive(Debug, Default)]
pub struct SolutionSet {
    records: Vec<u32>,
    len: usize,
    /// Built when it is first needed. A right answer whose paths are sorted never needs it.
    table: OnceCell<HashTable<Slot>>,
}

/// A record begins with this many words that are not compared: the line and the styles.
const HEAD: usize = 2;
const MOVES_PER_WORD: usize = 16;

fn pack(moves: &[Dir], into: &mut Vec<u32>) {
    into.push(moves.len() as u32);
    let word = |moves: &[Dir]| moves.iter().zip(0..).fold(0, |word, (&dir, at)| word | (dir as u32) << (2 * at));
    let (whole, rest) = moves.as_chunks::<MOVES_PER_WORD>();
    into.extend(whole.iter().map(|moves| word(moves)));
    // The last word overlaps the one before it, because a fixed number of moves can be packed with no loop.
    into.extend(
        (!rest.is_empty()).then(|| moves.last_chunk::<MOVES_PER_WORD>().map_or_else(|| word(rest), |last| word(last))),
    );
}

fn hash(packed: &[u32]) -> u32 {
    FxBuildHasher.hash_one(bytemuck::cast_slice::<u32, u8>(packed)) as u32
}

/// The hash table uses both the high and the low bits of a 64-bit hash.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

fn is_same(records: &[u32], slot: &Slot, hash: u32, packed: &[u32]) -> bool {
    slot.hash == hash && records[slot.at as usize + HEAD..].starts_with(packed)
}

impl SolutionSet {
    /// How many different solutions it holds.
    pub fn len(&self) -> usize {
        self.len
    }

    fn table(&self) -> &HashTable<Slot> {
        self.table.get_or_init(|| {
            let (mut table, mut at) = (HashTable::with_capacity(self.len), 0);
            while let Some(&moves) = self.records.get(at + HEAD) {
                let end = at + HEAD + 1 + (moves as usize).div_ceil(MOVES_PER_WORD);
                let hash = hash(&self.records[at + HEAD..end]);
                table.insert_unique(widened(hash), Slot { hash, at: at as u32 }, |slot| widened(slot.hash));
                at = end;
            }
            table
        })
    }

    /// Adds a solution. If it was printed before in the same `style`, which is a number below 32, returns its first
    /// line. Pass `is_new` if the solution is known to be new, which saves building the hash table.
    pub fn insert(&mut self, moves: &[Dir], style: u32, line: u32, is_new: bool) -> Option<u32> {
        if !is_new {
            self.table();
        }
        let at = self.records.len();
        self.records.extend([line, 1 << style]);
        pack(moves, &mut self.records);
        self.len += 1;
        let table = self.table.get_mut()?;
        let (records, packed) = (&self.records, &self.records[at + HEAD..]);
        let hash = hash(packed);
        let is_same = |slot: &Slot| is_same(records, slot, hash, packed);
        match table.entry(widened(hash), is_same, |slot| widened(slot.hash)) {
            Entry::Vacant(vacant) => {
                vacant.insert(Slot { hash, at: at as u32 });
                None
            }
            Entry::Occupied(occupied) => {
                let first = occupied.get().at as usize;
                self.records.truncate(at);
                self.len -= 1;
                let is_repeat = self.records[first + 1] >> style & 1 == 1;
                self.records[first + 1] |= 1 << style;
                is_repeat.then_some(self.records[first])
            }
        }
    }

    pub fn contains(&self, moves: &[Dir]) -> bool {
        let mut packed = Vec::with_capacity(moves.len() / MOVES_PER_WORD + 2);
        pack(moves, &mut packed);
        let hash = hash(&packed);
        self.table().find(widened(hash), |slot| is_same(&self.records, slot, hash, &packed)).is_some()
    }
}
